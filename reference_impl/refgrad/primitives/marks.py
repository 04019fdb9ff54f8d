"""Marks for what the mathematics leaves open. They change no number.

An interpreter that judges another implementation reads them, and does not hold it to the
arbitrary choices made here.
"""

import numpy as np

from refgrad.core import Arithmetic
from refgrad.primitives.elementwise import Elementwise, elementwise
from refgrad.tensors import Operand, Tensor, as_tensor

FREE_SIGN = elementwise(
    "free_sign", lambda like: np.ones_like(like), None, arithmetic=Arithmetic.MARKS
)
"""Ones, each of which could as well be -1."""

_REGULAR: Elementwise = elementwise(
    "regular",
    lambda gap, jump, x: np.broadcast_arrays(gap, jump, x)[-1],
    None,
    None,
    lambda g, gap: regular(g, gap),
    arithmetic=Arithmetic.MARKS,
)


def regular(x: Tensor, gap: Operand, jump: Operand = 1) -> Tensor:
    """`x`, which is arbitrary where `gap` is zero unless `jump` is zero too."""
    return _REGULAR(Tensor(as_tensor(gap).value), Tensor(as_tensor(jump).value), x)
