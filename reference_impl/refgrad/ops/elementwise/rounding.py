"""Rounding to whole numbers, and remainders. On a jump, the gradient is that of the side taken."""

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
    """A half goes to the even neighbour."""
    return rounding.nearest(x)


@op
def remainder(x: Tensor, y: Tensor) -> Tensor:
    """It has the sign of `y`, where `fmod` has that of `x`."""
    left_over = fmod(x, y)
    return where(left_over * sign(y) < 0, left_over + y, left_over)
