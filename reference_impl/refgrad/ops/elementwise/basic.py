"""Elementwise mathematics, comparisons and selection."""

import math
from collections.abc import Callable
from typing import Any

from refgrad.core import is_complex
from refgrad.ops.define import op
from refgrad.ops.facts import (
    BETWEEN_MINUS_ONE_AND_ONE,
    NON_NEGATIVE,
    POSITIVE,
)
from refgrad.primitives import elementwise as primitive
from refgrad.primitives.choices import branch
from refgrad.primitives.parts import imaginary_part, real_part
from refgrad.primitives.structure import stretch
from refgrad.tensors import Tensor


def unary(base: primitive.Elementwise, **facts: Any) -> Callable[..., Tensor]:
    def function(x: Tensor) -> Tensor:
        return base(x)

    function.__name__ = function.__qualname__ = base.name
    return op(function, **facts)


def binary(base: primitive.Elementwise, **facts: Any) -> Callable[..., Tensor]:
    def function(x: Tensor, y: Tensor) -> Tensor:
        return base(x, y)

    function.__name__ = function.__qualname__ = base.name
    return op(function, **facts)


cos = unary(primitive.cos, takes_complex=True)
erf = unary(primitive.erf, result_range=BETWEEN_MINUS_ONE_AND_ONE)
erfc = unary(primitive.erfc)
exp = unary(
    primitive.exp, result_range=POSITIVE, masks=("x",), absorbs_masks=True, takes_complex=True
)
expm1 = unary(primitive.expm1, takes_complex=True)
floor = unary(primitive.floor)
log = unary(primitive.log, takes_complex=True)
log1p = unary(primitive.log1p, takes_complex=True)
sin = unary(primitive.sin, takes_complex=True)
sqrt = unary(primitive.sqrt, result_range=NON_NEGATIVE, takes_complex=True)
stop_gradient = unary(primitive.stop_gradient, takes_complex=True)
tanh = unary(
    primitive.tanh,
    result_range=BETWEEN_MINUS_ONE_AND_ONE,
    masks=("x",),
    absorbs_masks=True,
    takes_complex=True,
)

add = binary(primitive.add, linear=True, masks=("x", "y"), takes_complex=True)
atan2 = binary(primitive.atan2)
divide = binary(primitive.divide, takes_complex=True)
equal = binary(primitive.equal, takes_integers=True, takes_complex=True)
greater = binary(primitive.greater, takes_integers=True)
greater_equal = binary(primitive.greater_equal, takes_integers=True)
logaddexp = binary(primitive.logaddexp, masks=("x", "y"))
multiply = binary(primitive.multiply, takes_complex=True)
subtract = binary(primitive.subtract, linear=True, masks=("x",), takes_complex=True)


@op(takes_integers=True)
def less(x: Tensor, y: Tensor) -> Tensor:
    return primitive.greater(y, x)


@op(takes_integers=True)
def less_equal(x: Tensor, y: Tensor) -> Tensor:
    return primitive.greater_equal(y, x)


@op(takes_integers=True, takes_complex=True)
def not_equal(x: Tensor, y: Tensor) -> Tensor:
    return primitive.where(primitive.equal(x, y), False, True)


@op(masks=("x", "y"), takes_complex=True)
def where(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    if condition.dtype != bool:
        raise ValueError(f"the condition must be boolean, not {condition.dtype}")
    return primitive.where(condition, x, y)


@op(masks=("x", "value"), takes_complex=True)
def masked_fill(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    if value.shape:
        raise ValueError(f"value must be a single number, not of shape {value.shape}")
    return where(stretch(mask, x.shape), value, x)


@op(linear=True, takes_complex=True)
def negative(x: Tensor) -> Tensor:
    return -x


@op(takes_complex=True)
def reciprocal(x: Tensor) -> Tensor:
    return 1 / x


@op(result_range=NON_NEGATIVE, takes_complex=True)
def square(x: Tensor) -> Tensor:
    return x * x


@op(takes_complex=True)
def rsqrt(x: Tensor) -> Tensor:
    return 1 / sqrt(x)


@op(takes_complex=True)
def pow(x: Tensor, y: Tensor) -> Tensor:
    result = primitive.power(x, y)
    if not is_complex(result.dtype):
        return result
    # A complex power may be exp(y * log(x)), which at x = 0 is defined only for a positive y.
    is_positive = where(equal(imaginary_part(y), 0), real_part(y) > 0, False)
    return where(where(is_positive, False, equal(x, 0)), math.nan, result)


@op(result_range=POSITIVE, masks=("x",), absorbs_masks=True, takes_complex=True)
def exp2(x: Tensor) -> Tensor:
    return primitive.power(2, x)


@op(takes_complex=True)
def log2(x: Tensor) -> Tensor:
    return log(x) / math.log(2)


@op(takes_complex=True)
def log10(x: Tensor) -> Tensor:
    return log(x) / math.log(10)


@op(takes_complex=True)
def ldexp(x: Tensor, exponent: Tensor) -> Tensor:
    # Scale in two steps, because the whole power may overflow where the result does not.
    half = floor(exponent / 2)
    return x * exp2(half) * exp2(exponent - half)


@op(takes_complex=True)
def lerp(x: Tensor, y: Tensor, weight: Tensor) -> Tensor:
    # Start from the nearer end, or a large x would absorb y at a weight of 1.
    return where(real_part(weight) < 0.5, x + weight * (y - x), y - (1 - weight) * (y - x))


@op(takes_complex=True)
def sign(x: Tensor) -> Tensor:
    if is_complex(x.dtype):
        at_origin = equal(x, 0)
        return primitive.without_slope(x, at_origin) / abs(where(at_origin, 1, x))
    return where(x > 0, 1, where(x < 0, -1, stop_gradient(x)))  # Keeps NaN.


@op(result_range=NON_NEGATIVE, takes_complex=True)
def abs(x: Tensor) -> Tensor:
    return radius(real_part(x), imaginary_part(x)) if is_complex(x.dtype) else branch(x, x, -x)


def radius(x: Tensor, y: Tensor) -> Tensor:
    at_origin = where(equal(x, 0), equal(y, 0), False)
    # At the origin, the subgradients of every norm lie among those of the 1-norm.
    # Choices on one margin share their weights, so each coordinate gets a margin of its own.
    across, up = (branch(where(at_origin, 0, 1), z, -z, cusp=True) for z in (x, y))
    return where(at_origin, across + up, primitive.hypot(where(at_origin, 1, x), y))


@op
def copysign(x: Tensor, y: Tensor) -> Tensor:
    # The reciprocal shows the sign of a zero.
    return abs(x) * where(y + 1 / y < 0, -1, 1)


@op(masks=("x", "y"))
def maximum(x: Tensor, y: Tensor) -> Tensor:
    return branch(x - y, x, y, ("first", "second"))


@op(masks=("x", "y"))
def minimum(x: Tensor, y: Tensor) -> Tensor:
    return branch(y - x, x, y, ("first", "second"))


def _unless_nan(x: Tensor, substitute: Tensor) -> Tensor:
    return where(equal(x, x), x, substitute)


@op
def fmax(x: Tensor, y: Tensor) -> Tensor:
    return maximum(_unless_nan(x, y), _unless_nan(y, x))


@op
def fmin(x: Tensor, y: Tensor) -> Tensor:
    return minimum(_unless_nan(x, y), _unless_nan(y, x))


@op(masks=("x", "min"))
def clip(x: Tensor, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
    if min is not None:
        x = branch(x - min, x, min, ("input", "bound"))
    if max is not None:
        x = branch(max - x, x, max, ("input", "bound"))
    return x
