"""Short combinations of arithmetic, and the replacement of numbers that are not finite."""

import math

from refgrad.core import is_float
from refgrad.ops.define import op, register
from refgrad.ops.elementwise.basic import equal, logaddexp, stop_gradient, unary, where
from refgrad.ops.elementwise.rounding import trunc
from refgrad.primitives import inverses
from refgrad.tensors import Tensor, as_tensor

cbrt = unary(inverses.cbrt)


@op
def addcmul(x: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: float = 1.0) -> Tensor:
    return x + value * tensor1 * tensor2


@op
def addcdiv(x: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: float = 1.0) -> Tensor:
    return x + value * tensor1 / tensor2


@op(linear=True)
def deg2rad(x: Tensor) -> Tensor:
    return x * (math.pi / 180)


@op(linear=True)
def rad2deg(x: Tensor) -> Tensor:
    return x * (180 / math.pi)


@op
def frac(x: Tensor) -> Tensor:
    return x - trunc(x)


@op(masks=("x", "y"))
def logaddexp2(x: Tensor, y: Tensor) -> Tensor:
    # Scaling two large arguments would round away their difference.
    shift = stop_gradient(where(x > y, x, y))
    shift = where(equal(shift, math.inf), 0, where(equal(shift, -math.inf), 0, shift))
    return shift + logaddexp((x - shift) * math.log(2), (y - shift) * math.log(2)) / math.log(2)


@register
def nan_to_num(
    x: Tensor, *, nan: float = 0.0, posinf: float | None = None, neginf: float | None = None
) -> Tensor:
    """Replace NaN and the infinities, the latter by default with the ends of the dtype's range."""
    import ml_dtypes  # Slow to import, and seldom needed.

    # `@op` would hide the dtype.
    x = as_tensor(x)
    largest = float(ml_dtypes.finfo(x.dtype if is_float(x.dtype) else float).max)
    result = where(equal(x, x), x, nan)
    result = where(equal(x, math.inf), largest if posinf is None else posinf, result)
    return where(equal(x, -math.inf), -largest if neginf is None else neginf, result)
