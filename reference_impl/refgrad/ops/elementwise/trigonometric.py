"""Trigonometric and hyperbolic functions other than `sin`, `cos` and `tanh`, and the inverses."""

from refgrad.core import is_complex
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import atan2, cos, radius, sin, tanh, unary
from refgrad.ops.facts import (
    NON_NEGATIVE,
    POSITIVE,
)
from refgrad.primitives import holomorphic, trigonometric
from refgrad.tensors import Tensor

acos = unary(trigonometric.acos, takes_complex=True)
acosh = unary(trigonometric.acosh, takes_complex=True)
asin = unary(trigonometric.asin, takes_complex=True)
asinh = unary(trigonometric.asinh, takes_complex=True)
atanh = unary(trigonometric.atanh, takes_complex=True)
cosh = unary(trigonometric.cosh, result_range=POSITIVE, takes_complex=True)
sinh = unary(trigonometric.sinh, takes_complex=True)


@op(takes_complex=True)
def tan(x: Tensor) -> Tensor:
    # Far from the real axis, the sine and the cosine overflow, and their quotient does not.
    return -1j * tanh(1j * x) if is_complex(x.dtype) else sin(x) / cos(x)


@op(takes_complex=True)
def atan(x: Tensor) -> Tensor:
    return holomorphic.atan(x) if is_complex(x.dtype) else atan2(x, 1)


@op(result_range=NON_NEGATIVE)
def hypot(x: Tensor, y: Tensor) -> Tensor:
    return radius(x, y)
