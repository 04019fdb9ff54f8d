"""The common activations, and softmax."""

import math

from refgrad.core import is_complex
from refgrad.ops.define import choose, one_axis, op
from refgrad.ops.elementwise.basic import (
    abs,
    erfc,
    exp,
    expm1,
    logaddexp,
    sign,
    stop_gradient,
    tanh,
    where,
)
from refgrad.ops.facts import (
    BETWEEN_MINUS_ONE_AND_ONE,
    NON_NEGATIVE,
    Interval,
)
from refgrad.ops.reductions.basic import detached_max, sum
from refgrad.ops.shape.basic import split
from refgrad.primitives import elementwise as primitive
from refgrad.primitives import trigonometric
from refgrad.primitives.choices import branch
from refgrad.tensors import Tensor

_SELU_ALPHA = 1.6732632423543772
_SELU_SCALE = 1.0507009873554805


@op(result_range=NON_NEGATIVE, masks=("x",), absorbs_masks=True)
def relu(x: Tensor) -> Tensor:
    return branch(x, x, 0)


@op
def leaky_relu(x: Tensor, *, negative_slope: float = 0.01) -> Tensor:
    return branch(x, x, x * negative_slope)


@op
def elu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    # The side not taken must stay finite, or its zero weight would turn into NaN.
    return branch(x, x, alpha * expm1(where(x > 0, 0, x)))


@op
def celu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    if not alpha:
        raise ValueError("alpha must not be zero")
    return branch(x, x, alpha * expm1(where(x > 0, 0, x) / alpha))


@op
def selu(x: Tensor) -> Tensor:
    return _SELU_SCALE * elu(x, alpha=_SELU_ALPHA)


@op(
    result_range=Interval(0, 1, low_open=True, high_open=True),
    masks=("x",),
    absorbs_masks=True,
    takes_complex=True,
)
def sigmoid(x: Tensor) -> Tensor:
    return primitive.sigmoid(x)


@op
def silu(x: Tensor) -> Tensor:
    return x * sigmoid(x)


@op
def gelu(x: Tensor, *, approximate: str = "none") -> Tensor:
    # 1 + erf(u) and 1 + tanh(u) would cancel in the left tail.
    gates = {
        "none": lambda: erfc(x * -math.sqrt(0.5)) / 2,
        "tanh": lambda: sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x * x * x)),
    }
    return x * choose("approximate", approximate, gates)()


@op(masks=("x",), absorbs_masks=True)
def softplus(x: Tensor, *, beta: float = 1.0, threshold: float = 40.0) -> Tensor:
    if not beta:
        raise ValueError("beta must not be zero")
    scaled = x * beta
    curve = logaddexp(scaled, 0) / beta
    if threshold >= 40:
        # Switching to the line would change no bit of a float64, but lose the second derivative.
        return curve
    # At the threshold the value is the curve's, and the slope of either side is valid.
    parallel = stop_gradient(curve) + (x - stop_gradient(x))
    below = branch(scaled - threshold, parallel, curve, ("slope of 1", "curve's slope"))
    return where(scaled > threshold, x, below)


@op
def log_sigmoid(x: Tensor) -> Tensor:
    return -softplus(-x)


@op(takes_complex=True)
def tanhshrink(x: Tensor) -> Tensor:
    return trigonometric.tanhshrink(x)


@op
def mish(x: Tensor) -> Tensor:
    return x * tanh(softplus(x))


@op(result_range=BETWEEN_MINUS_ONE_AND_ONE, takes_complex=True)
def softsign(x: Tensor) -> Tensor:
    divisor = 1 + abs(x)
    if is_complex(x.dtype):
        return x / divisor
    # The two terms of the quotient rule would cancel for large x.
    return where(divisor < 2.1, x / divisor, sign(x) * (1 - 1 / divisor))


@op(pointwise=False)
def glu(x: Tensor, *, axis: int = -1) -> Tensor:
    half, odd = divmod(x.shape[one_axis(axis, x.ndim)], 2)
    if odd:
        raise ValueError(f"axis {axis} of shape {x.shape} must have an even size")
    signal, gate = split(x, sizes=(half, half), axis=axis)
    return signal * sigmoid(gate)


def _shifted(x: Tensor, axis: int) -> Tensor:
    return x - detached_max(x, axis)


@op(pointwise=False, scalar_has_an_axis=True, masks=("x",), absorbs_masks=True, takes_a_dtype=True)
def softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    weights = exp(_shifted(x, axis))
    return weights / sum(weights, axis=axis, keepdims=True)


@op(pointwise=False, scalar_has_an_axis=True, masks=("x",), takes_a_dtype=True)
def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    shifted = _shifted(x, axis)
    return shifted - primitive.log(sum(exp(shifted), axis=axis, keepdims=True))
