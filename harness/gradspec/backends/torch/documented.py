"""The faults that PyTorch's own docs allow."""

from collections.abc import Sequence

import numpy as np

import refgrad
from gradspec.codegen.documented import Citation, Fault, powered_norms
from gradspec.program.dtypes import Array
from gradspec.program.ir import Node

EXTREMAL_VALUES = Citation(
    "PyTorch's docs allow a result to overflow if large inputs overflow an intermediate, "
    "here the sum of powers in a norm.",
    "https://docs.pytorch.org/docs/stable/notes/numerical_accuracy.html#extremal-values",
)


def citation(fault: Fault) -> Citation | None:
    # The square of 300 overflows float16, but 300 is no extremal value.
    if fault.kind == "nan" and fault.is_extreme and np.isinf(powered_norms(fault.case)).any():
        return EXTREMAL_VALUES
    return None


def leaves_open(node: Node, arguments: Sequence[Array]) -> str | None:
    """Say why PyTorch's docs define no result for a call, or return None if they do.

    They call the gradient of lp_pool2d undefined where a window's powers add up to zero, and set it
    to zero. That is a valid subgradient for a norm, but not for a plain sum.
    """
    if node.op != "lp_pool2d" or node.options["norm_type"] != 1:
        return None
    (x,) = arguments
    sums, sizes = (refgrad.lp_pool2d(own, **node.options).numpy() for own in (x, np.abs(x)))
    # Even in half precision, the sum is taken in float32.
    may_cancel = (np.abs(sums) <= 4 * np.finfo(np.float32).eps * sizes).any()
    return "PyTorch documents no gradient for a window that sums to zero" if may_cancel else None
