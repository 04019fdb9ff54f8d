"""Trigonometric and hyperbolic functions other than `sin`, `cos` and `tanh`, and the inverses."""

from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import atan2, cos, equal, sin, unary, where
from refgrad.ops.facts import (
    NON_NEGATIVE,
    POSITIVE,
)
from refgrad.primitives import elementwise, trigonometric
from refgrad.primitives.choices import branch
from refgrad.tensors import Tensor

acos = unary(trigonometric.acos)
acosh = unary(trigonometric.acosh)
asin = unary(trigonometric.asin)
asinh = unary(trigonometric.asinh)
atanh = unary(trigonometric.atanh)
cosh = unary(trigonometric.cosh, result_range=POSITIVE)
sinh = unary(trigonometric.sinh)


@op
def tan(x: Tensor) -> Tensor:
    return sin(x) / cos(x)


@op
def atan(x: Tensor) -> Tensor:
    return atan2(x, 1)


@op(result_range=NON_NEGATIVE)
def hypot(x: Tensor, y: Tensor) -> Tensor:
    at_origin = where(equal(x, 0), equal(y, 0), False)
    # At the origin, the subgradients of every norm lie among those of the 1-norm.
    # Choices on one margin share their weights, so each coordinate gets a margin of its own.
    across, up = (branch(where(at_origin, 0, 1), z, -z, cusp=True) for z in (x, y))
    return where(at_origin, across + up, elementwise.hypot(where(at_origin, 1, x), y))
