"""A primitive that stands for rounding errors which only other implementations make."""

import numpy as np

from refgrad.core import Arithmetic, OnComplex
from refgrad.primitives.elementwise import Elementwise, elementwise
from refgrad.tensors import Operand, Tensor

ROUNDOFF: Elementwise = elementwise(
    "roundoff",
    lambda x, promoted: np.zeros_like(x),
    lambda g, promoted: ROUNDOFF(g, promoted=promoted),
    linear=[(0,)],
    arithmetic=Arithmetic.MOVES,
    on_complex=OnComplex.OWN_RULES,
)


def roundoff(x: Operand, promoted: bool = False) -> Tensor:
    """Return zeros. An interpreter that simulates rounding puts the rounding error of `x` there.

    `promoted` means that half-precision kernels do this part of the arithmetic in float32.
    """
    return ROUNDOFF(x, promoted=promoted)
