"""The `Target` for TensorFlow."""

from collections.abc import Mapping, Sequence

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.tensorflow.emitter import TensorFlowEmitter
from gradspec.backends.tensorflow.ops import TEMPLATES
from gradspec.backends.tensorflow.refusals import REFUSAL
from gradspec.program.modes import Mesh

IMPORTS = """\
import os

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

import numpy as np
import tensorflow as tf

tf.config.threading.set_intra_op_parallelism_threads(1)
tf.config.threading.set_inter_op_parallelism_threads(1)
tf.debugging.disable_traceback_filtering()  # Or its own errors seem to be the caller's."""

DESCRIBE = """\
def run():
    return {"version": str(tf.__version__)}"""


class TensorFlowTarget(BundledTarget):
    name = "tensorflow"
    ranks_are_processes = False
    missing_features = ("threads", "forward", "jacrev", "vmap", "scan")
    variants: Mapping[str, Sequence[str]] = {}
    templates = TEMPLATES
    refusal = REFUSAL
    emitter = TensorFlowEmitter

    def prelude(self, mesh: Mesh) -> str:
        return IMPORTS


TARGET = TensorFlowTarget
