"""Tell TensorFlow's refusals from its other exceptions, which are findings."""

import re
from collections.abc import Sequence

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.program.ir import Node

_REFUSALS = (
    # Not implemented: the op has no kernel for this dtype.
    r"Could not find device for node",
    r"No OpKernel was registered to support Op",
    r"Value for attr '\w+' of \w+ is not in the list of allowed values",
    r"Value passed to parameter '\w+' has DataType \w+ not in list of allowed values",
    r"RFFT requires tf\.float32 or tf\.float64 inputs",
    r"'tensor' must have dtype float32, float64, complex64, or complex128",
    r"Input `a` must have `float`-like `dtype`",
    r"tf\.linalg\.expm does not support matrices of type",
    r"Argument `matrix` must have dtype in",
    r"components have incorrect types: b?float16 b?float16\.",
    # Not implemented: the op has no gradient.
    r"gradient registry has no entry for",
    r"No gradient defined for operation",
    # Not implemented, as each of these errors says.
    r"(svd|SVD) gradient (is|has) not (been )?implemented",
    r"QrGrad not implemented",
    r"Automatic broadcasting not yet implemented",
    r"Current CPU implementations? do(es)? not yet support dilation rates larger than 1",
    r"CPU implementation of Conv3D currently only supports dilated rates of 1",
    r"Gradients for grouped convolutions are not supported on CPU",
    # Limits that TensorFlow checks on purpose: no empty filter, and no parts that overlap.
    r"filter must not have zero elements|filter depth must be strict?ly positive",
    r"boundary -?\d+ is smaller than the previous boundary",
)
REFUSAL = re.compile("|".join(_REFUSALS))


def leaves_open(node: Node, arguments: Sequence[Array]) -> str | None:
    """Say why TensorFlow's docs define no result for a call, or return None if they do."""
    if node.op == "clip" and all(bound is not None for bound in arguments[1:]):
        # Docs: the lower bound "needs to be smaller or equal" to the upper "for correct results".
        is_open = np.any(arguments[1] > arguments[2])
        return "tf.clip_by_value defines no result for bounds that cross" if is_open else None
    return None
