"""Activations."""

import math

from refgrad.ops.define import choose, op
from refgrad.ops.elementwise import erfc, exp, expm1, logaddexp, where
from refgrad.ops.reductions import count, peak, sum
from refgrad.primitives import elementwise as primitive
from refgrad.primitives.choices import branch
from refgrad.tensors import Tensor


@op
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


@op
def softplus(x: Tensor, *, beta: float = 1.0, threshold: float = 40.0) -> Tensor:
    if not beta:
        raise ValueError("beta must not be zero")
    scaled = x * beta
    curve = logaddexp(scaled, 0) / beta
    # From 40 on, the line changes no bit of a float64, but would lose the second derivative.
    return curve if threshold >= 40 else where(scaled > threshold, x, curve)


def _shifted(x: Tensor, axis: int) -> Tensor:
    if not count(x, axis):
        raise ValueError("there is no distribution over an empty axis")
    return x - peak(x, axis)


@op
def softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    weights = exp(_shifted(x, axis))
    return weights / sum(weights, axis=axis, keepdims=True)


@op
def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    shifted = _shifted(x, axis)
    return shifted - primitive.log(sum(exp(shifted), axis=axis, keepdims=True))
