"""Elementwise mathematics, comparisons and selection."""

from collections.abc import Callable

from refgrad.ops.define import op
from refgrad.primitives import elementwise as primitive
from refgrad.primitives.choices import branch
from refgrad.tensors import Tensor


def _unary(base: primitive.Elementwise) -> Callable[..., Tensor]:
    def function(x: Tensor) -> Tensor:
        return base(x)

    function.__name__ = function.__qualname__ = base.name
    return op(function)


def _binary(base: primitive.Elementwise) -> Callable[..., Tensor]:
    def function(x: Tensor, y: Tensor) -> Tensor:
        return base(x, y)

    function.__name__ = function.__qualname__ = base.name
    return op(function)


cos = _unary(primitive.cos)
erf = _unary(primitive.erf)
erfc = _unary(primitive.erfc)
exp = _unary(primitive.exp)
expm1 = _unary(primitive.expm1)
floor = _unary(primitive.floor)
log = _unary(primitive.log)
log1p = _unary(primitive.log1p)
sin = _unary(primitive.sin)
sqrt = _unary(primitive.sqrt)
stop_gradient = _unary(primitive.stop_gradient)
tanh = _unary(primitive.tanh)

add = _binary(primitive.add)
atan2 = _binary(primitive.atan2)
divide = _binary(primitive.divide)
equal = _binary(primitive.equal)
greater = _binary(primitive.greater)
greater_equal = _binary(primitive.greater_equal)
logaddexp = _binary(primitive.logaddexp)
multiply = _binary(primitive.multiply)
subtract = _binary(primitive.subtract)


@op
def less(x: Tensor, y: Tensor) -> Tensor:
    return primitive.greater(y, x)


@op
def less_equal(x: Tensor, y: Tensor) -> Tensor:
    return primitive.greater_equal(y, x)


@op
def not_equal(x: Tensor, y: Tensor) -> Tensor:
    return primitive.where(primitive.equal(x, y), False, True)


@op
def where(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    if condition.dtype != bool:
        raise ValueError(f"the condition must be boolean, not {condition.dtype}")
    return primitive.where(condition, x, y)


@op
def negative(x: Tensor) -> Tensor:
    return -x


@op
def reciprocal(x: Tensor) -> Tensor:
    return 1 / x


@op
def square(x: Tensor) -> Tensor:
    return x * x


@op
def rsqrt(x: Tensor) -> Tensor:
    return 1 / sqrt(x)


@op
def pow(x: Tensor, y: Tensor) -> Tensor:
    return primitive.power(x, y)


@op
def sign(x: Tensor) -> Tensor:
    return where(x > 0, 1, where(x < 0, -1, stop_gradient(x)))  # Keeps NaN.


@op
def abs(x: Tensor) -> Tensor:
    return branch(x, x, -x)


@op
def maximum(x: Tensor, y: Tensor) -> Tensor:
    return branch(x - y, x, y, ("first", "second"))


@op
def minimum(x: Tensor, y: Tensor) -> Tensor:
    return branch(y - x, x, y, ("first", "second"))


@op
def clip(x: Tensor, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
    if min is not None:
        x = branch(x - min, x, min, ("input", "bound"))
    if max is not None:
        x = branch(max - x, x, max, ("input", "bound"))
    return x
