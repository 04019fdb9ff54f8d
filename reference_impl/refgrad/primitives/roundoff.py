"""Rounding errors that every implementation of an op makes, but that no value here shows."""

import numpy as np

from refgrad.core import Arithmetic
from refgrad.primitives.elementwise import Elementwise, elementwise
from refgrad.tensors import Operand, Tensor

ROUNDOFF: Elementwise = elementwise(
    "roundoff",
    lambda x, promoted: np.zeros_like(x),
    lambda g, promoted: ROUNDOFF(g, promoted=promoted),
    linear=[(0,)],
    arithmetic=Arithmetic.MOVES,
)


def roundoff(x: Operand, promoted: bool = False) -> Tensor:
    """Zero. An interpreter that follows rounding errors puts one rounding of `x` in its place.

    `promoted` says that half precision does this piece of arithmetic in float32.
    """
    return ROUNDOFF(x, promoted=promoted)
