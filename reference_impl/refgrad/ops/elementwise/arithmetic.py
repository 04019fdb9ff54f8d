"""Short combinations of arithmetic, and the replacement of numbers that are not finite."""

import math
from functools import partial

from refgrad.core import is_complex, is_float, real_dtype
from refgrad.ops.define import op, register
from refgrad.ops.elementwise.basic import equal, logaddexp, stop_gradient, unary, where
from refgrad.ops.elementwise.rounding import trunc
from refgrad.primitives import inverses
from refgrad.primitives.elementwise import without_slope
from refgrad.primitives.parts import by_parts
from refgrad.tensors import Tensor, as_tensor

cbrt = unary(inverses.cbrt)


@op(takes_complex=True)
def addcmul(x: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: float = 1.0) -> Tensor:
    return x + value * tensor1 * tensor2


@op(takes_complex=True)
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


@partial(register, takes_complex=True)
def nan_to_num(
    x: Tensor, *, nan: float = 0.0, posinf: float | None = None, neginf: float | None = None
) -> Tensor:
    """Replace NaN and the infinities, the latter by default with the ends of the dtype's range."""
    import ml_dtypes  # Slow to import, and seldom needed.

    # `@op` would hide the dtype.
    x = as_tensor(x)
    dtype = real_dtype(x.dtype) if is_float(x.dtype) else float
    largest = float(ml_dtypes.finfo(dtype).max)  # type: ignore[no-untyped-call]

    def replaced(part: Tensor) -> Tensor:
        result = where(equal(part, part), part, nan)
        result = where(equal(part, math.inf), largest if posinf is None else posinf, result)
        found: Tensor = where(
            equal(part, -math.inf), -largest if neginf is None else neginf, result
        )
        return found

    if is_complex(x.dtype):  # A number with a part of NaN may count as NaN as a whole.
        x = without_slope(x, where(equal(x, x), False, True))
    return by_parts(replaced, x)
