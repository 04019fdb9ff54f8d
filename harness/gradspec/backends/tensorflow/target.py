"""The `Target` for TensorFlow."""

import re
from collections.abc import Mapping, Sequence

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.tensorflow import errors
from gradspec.backends.tensorflow.emitter import TensorFlowEmitter, device_name
from gradspec.backends.tensorflow.layouts import DEVICES, logical_devices
from gradspec.backends.tensorflow.ops import TEMPLATES
from gradspec.backends.tensorflow.refusals import REFUSAL
from gradspec.codegen.target import CPU
from gradspec.program.modes import Mesh, Mode

IMPORTS = """\
import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

tf.debugging.disable_traceback_filtering()  # Or its own errors seem to be the caller's."""

DESCRIBE = """\
def run():
    return {"version": str(tf.__version__)}"""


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
    templates = TEMPLATES
    refusal = re.compile(f"{REFUSAL.pattern}|{errors.LIMITS.pattern}", REFUSAL.flags)
    root_cause = staticmethod(errors.root_cause)
    emitter = TensorFlowEmitter

    def prelude(self, mesh: Mesh) -> str:
        return "\n".join([IMPORTS, "tf.config.threading.set_intra_op_parallelism_threads(1)", "tf.config.threading.set_inter_op_parallelism_threads(1)", logical_devices(DEVICES)])


TARGET = TensorFlowTarget
