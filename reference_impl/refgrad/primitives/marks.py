"""Primitives that change no number, but mark a result as arbitrary, like an eigenvector's sign.

A comparison with another implementation reads the marks, and accepts other choices there.
"""

import numpy as np

from refgrad.core import Arithmetic, OnComplex
from refgrad.primitives.elementwise import Elementwise, elementwise
from refgrad.tensors import Operand, Tensor, as_tensor

FREE_SIGN = elementwise(
    "free_sign",
    lambda like: np.ones_like(like),
    None,
    arithmetic=Arithmetic.MARKS,
    on_complex=OnComplex.OWN_RULES,
)
"""A tensor of ones, each of which could equally well be -1, or have any phase if it is complex."""

_REGULAR: Elementwise = elementwise(
    "regular",
    lambda gap, jump, x: np.broadcast_arrays(gap, jump, x)[-1],
    None,
    None,
    lambda g, gap: regular(g, gap),
    arithmetic=Arithmetic.MARKS,
    on_complex=OnComplex.OWN_RULES,
)


def regular(x: Tensor, gap: Operand, jump: Operand = 1) -> Tensor:
    """Return `x`, marked as arbitrary wherever `gap` is zero and `jump` is not."""
    return _REGULAR(Tensor(as_tensor(gap).value), Tensor(as_tensor(jump).value), x)
