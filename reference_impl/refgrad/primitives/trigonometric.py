"""Hyperbolic functions, and inverse hyperbolic and trigonometric functions."""

from typing import Any

import numpy as np

from refgrad.core import Array
from refgrad.primitives.elementwise import Elementwise, elementwise, hypot, sqrt, tanh


def ends_at_one(x: Array) -> list[Any]:
    return [np.abs(1 - np.abs(x))]


def _tanhshrink(x: Array) -> Array:
    """Compute x - tanh(x) from Lambert's continued fraction, so that nothing cancels near 0."""
    tail = np.zeros_like(x)
    for odd in range(21, 1, -2):
        tail = x * x / (odd + tail)
    return np.where(np.abs(x) < 1, x * tail / (1 + tail), x - np.tanh(x))


# 1 - x * x would cancel near 1, and the derivative of (1 - x) * (1 + x) near 0.
_one_minus_square = elementwise(
    "one_minus_square", lambda x: (1 - x) * (1 + x), lambda g, x: g * (-2 * x)
)
asin = elementwise(
    "asin", lambda x: np.arcsin(x), lambda g, x: g / sqrt(_one_minus_square(x)), reach=ends_at_one
)
acos = elementwise(
    "acos", lambda x: np.arccos(x), lambda g, x: -g / sqrt(_one_minus_square(x)), reach=ends_at_one
)
atanh = elementwise(
    "atanh", lambda x: np.arctanh(x), lambda g, x: g / _one_minus_square(x), reach=ends_at_one
)
acosh = elementwise(
    "acosh", lambda x: np.arccosh(x), lambda g, x: g / sqrt(x - 1) / sqrt(x + 1), reach=ends_at_one
)
asinh = elementwise(
    "asinh", lambda x: np.arcsinh(x), lambda g, x: g / hypot(x, 1), reach=lambda x: [np.hypot(x, 1)]
)
sinh = elementwise("sinh", lambda x: np.sinh(x), lambda g, x: g * cosh(x), reach=lambda x: [4])
cosh: Elementwise = elementwise(
    "cosh", lambda x: np.cosh(x), lambda g, x: g * sinh(x), reach=lambda x: [4]
)
tanhshrink = elementwise("tanhshrink", _tanhshrink, lambda g, x: g * tanh(x) * tanh(x))
