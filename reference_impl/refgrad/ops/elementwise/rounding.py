"""Rounding to whole numbers, and remainders.

At a jump, the gradient is that of the value's side.
"""

from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import binary, floor, sign, unary, where
from refgrad.primitives import rounding
from refgrad.tensors import Tensor

fmod = binary(rounding.fmod)
trunc = unary(rounding.trunc)


@op
def ceil(x: Tensor) -> Tensor:
    return -floor(-x)


@op
def round(x: Tensor) -> Tensor:
    """Round to the nearest integer, and a half to the even one."""
    return rounding.nearest(x)


@op
def remainder(x: Tensor, y: Tensor) -> Tensor:
    """Return the remainder with the sign of `y`. That of `fmod` has the sign of `x`."""
    left_over = fmod(x, y)
    return where(left_over * sign(y) < 0, left_over + y, left_over)
