"""The `Target` for TensorFlow."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.tensorflow import devices, errors
from gradspec.backends.tensorflow.documented import citation
from gradspec.backends.tensorflow.emitter import TensorFlowEmitter
from gradspec.backends.tensorflow.layouts import DEVICES
from gradspec.backends.tensorflow.ops import TEMPLATES
from gradspec.backends.tensorflow.refusals import REFUSAL, leaves_open
from gradspec.backends.tensorflow.short import ASSERTION, TensorFlowWriter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import CPU
from gradspec.errors import Unsupported
from gradspec.program.modes import Mesh, Mode
from gradspec.program.script import Script

IMPORTS = """\
import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

tf.debugging.disable_traceback_filtering()  # Or its own errors seem to be the caller's."""

DESCRIBE = """\
def run():
    return {"version": str(tf.__version__), "keras": tf.keras.backend.backend()}"""


class TensorFlowTarget(BundledTarget):
    name = "tensorflow"
    lacks_devices = None
    device_names: Mapping[str, str] = {"cuda": "gpu"}
    ranks_are_processes = False
    missing_features = ("threads",)
    variants: Mapping[str, Sequence[str]] = {
        "static": ("graph", "xla", "dynamic"),
        "recompute": (),
        "sharded": (),
    }
    differs_from_one = "(tf.constant([{value}], tf.{dtype}) - 1).numpy().item() != 0"
    templates = TEMPLATES
    refusal = re.compile(f"{REFUSAL.pattern}|{errors.LIMITS.pattern}", REFUSAL.flags)
    root_cause = staticmethod(errors.root_cause)
    documented = staticmethod(citation)
    leaves_open = staticmethod(leaves_open)
    emitter = TensorFlowEmitter
    assertion = ASSERTION

    def __init__(self, description: Mapping[str, Any]) -> None:
        super().__init__(description)
        self.keras_backend: str = description.get("keras", self.name)

    def body(self, script: Script, mode: Mode) -> str:
        source = super().body(script, mode)
        if self.keras_backend != self.name and "tf.keras." in source:
            problem = f"the op comes from Keras, which runs on {self.keras_backend}"
            raise Unsupported(f"{problem}: set KERAS_BACKEND=tensorflow")
        return source

    def prelude(self, mesh: Mesh) -> str:
        return "\n".join([IMPORTS, *devices.THREADS, *devices.selection(self, DEVICES)])

    def short_script(self, brief: Brief) -> str:
        script, mode = brief.case.script, brief.case.mode
        self.body(script, mode)  # This refuses the steps that TensorFlow lacks.
        emitter = TensorFlowEmitter(self, script, self.as_run(script, mode))
        return TensorFlowWriter(emitter, brief).source()

    def lacks(self, mode: Mode) -> str | None:
        if "sharded" in mode and self.device != CPU:
            return "gradspec shards TensorFlow's tensors only over logical CPU devices"
        if "sharded" in mode and dict(mode.parts).get("static") in ("xla", "dynamic"):
            return "gradspec runs DTensor only in the variant static:graph"
        return super().lacks(mode)

    def cost(self, mode: Mode) -> int:
        """Charge more for XLA, and for DTensor, which compiles each op even in eager mode."""
        is_compiled = "sharded" in mode or dict(mode.parts).get("static") == "xla"
        return 4 if is_compiled else super().cost(mode)


TARGET = TensorFlowTarget
