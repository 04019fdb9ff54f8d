"""The complex forms of the elementwise primitives whose real formulas do not carry over.

Each takes the principal branch. On a branch cut, the sign of a zero picks the side, and a slope
must take the same side as the value.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy  # It loads `special`, which is slow, only when that is used.

from refgrad.core import Array, OnComplex, Primitive
from refgrad.primitives import elementwise as real
from refgrad.primitives import special, trigonometric
from refgrad.primitives.elementwise import COMPLEX_FORMS, Elementwise, elementwise, equal, where
from refgrad.tensors import Tensor

FUNCTIONS: set[Primitive] = set()
"""All the primitives of this module."""
CUTS: set[Primitive] = set()
"""Those with a branch cut. The `reach` of their first operand is 0 on it."""
_SINC_TERMS = 14


def _holomorphic(
    name: str,
    value: Callable[..., Any],
    *vjp: Callable[..., Any],
    cut: Callable[[Array], Array] | None = None,
    reach: Callable[..., list[Any]] | None = None,
) -> Elementwise:
    reach = reach or (cut and (lambda x: [cut(x)]))
    primitive = elementwise(
        f"complex_{name}", value, *vjp, on_complex=OnComplex.HOLOMORPHIC, reach=reach
    )
    FUNCTIONS.add(primitive)
    if cut:
        CUTS.add(primitive)
    return primitive


def _left_of(end: float) -> Callable[[Array], Array]:
    return lambda x: np.hypot(np.maximum(x.real - end, 0), x.imag)


def _real_beyond_one(x: Array) -> Array:
    return np.asarray(np.hypot(np.maximum(1 - np.abs(x.real), 0), x.imag))


def _imaginary_beyond_one(x: Array) -> Array:
    return np.asarray(np.hypot(np.maximum(1 - np.abs(x.imag), 0), x.real))


def _within_a_period(x: Array, **_: Any) -> list[Any]:
    return [1]


def _poles_of_tanh(x: Array) -> list[Any]:
    return [np.minimum(np.abs(np.cosh(np.clip(x.real, -9, 9) + 1j * x.imag)), 1 + abs(x.real) / 2)]


def _sech_squared(x: Array) -> Array:
    # cosh overflows in the tails, and 1 + exp(-2x) cancels beside a pole.
    is_far, decay = np.abs(x.real) > 1, np.exp(-2 * np.where(x.real < 0, -x, x))
    return np.where(is_far, 4 * decay / (1 + decay) ** 2, np.cosh(np.where(is_far, 0, x)) ** -2)


def _sigmoid(x: Array) -> Array:
    decay = np.exp(np.where(x.real < 0, x, -x))
    return np.asarray(np.where(x.real < 0, decay, 1) / (1 + decay))


def _sinc(x: Array, order: int) -> Array:
    """Compute a derivative of sinc. Near 0 it uses a series, because the closed form cancels."""
    t, closed = np.pi * x, 0
    for k in range(order + 1):
        wave = (np.cos(t) if k % 2 else np.sin(t)) * (-1) ** (k // 2)
        closed = (wave - k * closed) / t
    series = sum(
        (-1) ** ((k + order) // 2) / (math.factorial(k) * (k + order + 1)) * t**k
        for k in range(order % 2, 2 * _SINC_TERMS, 2)
    )
    return np.asarray(np.pi**order * np.where(np.abs(t) < 2, series, closed))


def _power(x: Array, y: Array) -> Array:
    # NumPy gives NaN for every power of 0 whose exponent is not real.
    return np.where((x == 0) & (y.real > 0), 0, np.power(x, y))


def _is_whole(y: Array) -> Array:
    return np.asarray(y == np.round(y.real))


def _power_base_vjp(g: Tensor, x: Tensor, y: Tensor) -> Tensor:
    flat = where(equal(y, 0), equal(x, 0), False)
    return g * y * power(where(flat, 1, x), real.decrement(y))


def _power_exponent_vjp(g: Tensor, x: Tensor, out: Tensor) -> Tensor:
    flat = where(equal(out, 0), equal(x, 0), False)
    return g * out * log(where(flat, 1, x))


log: Elementwise = _holomorphic("log", lambda x: np.log(x), lambda g, x: g / x, cut=_left_of(0))
power: Elementwise = _holomorphic(
    "power",
    _power,
    _power_base_vjp,
    _power_exponent_vjp,
    cut=_left_of(0),
    reach=lambda x, y: [
        np.where(_is_whole(y), np.where(y.real < 0, np.abs(x), np.inf), _left_of(0)(x)),
        1 / np.maximum(np.abs(np.log(np.where(x == 0, 1, x))), 0.25),
    ],
)
exp = _holomorphic("exp", lambda x: np.exp(x), lambda g, out: g * out, reach=_within_a_period)
sin: Elementwise = _holomorphic(
    "sin", lambda x: np.sin(x), lambda g, x: g * cos(x), reach=_within_a_period
)
cos: Elementwise = _holomorphic(
    "cos", lambda x: np.cos(x), lambda g, x: -g * sin(x), reach=_within_a_period
)
sinh: Elementwise = _holomorphic(
    "sinh", lambda x: np.sinh(x), lambda g, x: g * cosh(x), reach=_within_a_period
)
cosh: Elementwise = _holomorphic(
    "cosh", lambda x: np.cosh(x), lambda g, x: g * sinh(x), reach=_within_a_period
)
tanh: Elementwise = _holomorphic(
    "tanh", lambda x: np.tanh(x), lambda g, x: g * _tanh_slope(x), reach=_poles_of_tanh
)
_tanh_slope: Elementwise = _holomorphic(
    "tanh_slope", _sech_squared, lambda g, x, out: -2 * g * out * tanh(x), reach=_poles_of_tanh
)
sinc: Elementwise = _holomorphic(
    "sinc", _sinc, lambda g, x, order: g * sinc(x, order=order + 1), reach=_within_a_period
)
# Dividing twice, by 1 + ix and by 1 - ix, would let the terms of the next derivative cancel near 0.
_one_plus_square = _holomorphic(
    "one_plus_square", lambda x: (x + 1j) * (x - 1j), lambda g, x: g * (2 * x)
)
atan = _holomorphic(
    "atan", lambda x: np.arctan(x), lambda g, x: g / _one_plus_square(x), cut=_imaginary_beyond_one
)

COMPLEX_FORMS |= {
    real.cos: cos,
    real.exp: exp,
    real.expm1: _holomorphic(
        "expm1", lambda x: np.expm1(x), lambda g, x: g * exp(x), reach=_within_a_period
    ),
    real.log: log,
    # NumPy's log1p adds the 1 first.
    real.log1p: _holomorphic(
        "log1p", lambda x: scipy.special.log1p(x), lambda g, x: g / (1 + x), cut=_left_of(-1)
    ),
    real.power: power,
    real.sigmoid: _holomorphic(
        "sigmoid",
        _sigmoid,
        lambda g, x: g * (_tanh_slope(x / 2) / 4),
        reach=lambda x: _poles_of_tanh(x / 2),
    ),
    real.sin: sin,
    real.sqrt: _holomorphic(
        "sqrt", lambda x: np.sqrt(x), lambda g, out: g / (2 * out), cut=_left_of(0)
    ),
    real.tanh: tanh,
    special.sinc: sinc,
    trigonometric.acos: _holomorphic(
        "acos", lambda x: np.arccos(x), lambda g, x: -g / _root_for_asin(x), cut=_real_beyond_one
    ),
    trigonometric.acosh: _holomorphic(
        "acosh", lambda x: np.arccosh(x), lambda g, x: g / _root_for_acosh(x), cut=_left_of(1)
    ),
    trigonometric.asin: _holomorphic(
        "asin", lambda x: np.arcsin(x), lambda g, x: g / _root_for_asin(x), cut=_real_beyond_one
    ),
    trigonometric.asinh: _holomorphic(
        "asinh",
        lambda x: np.arcsinh(x),
        lambda g, x: g / _root_for_asinh(x),
        cut=_imaginary_beyond_one,
    ),
    trigonometric.atanh: _holomorphic(
        "atanh",
        lambda x: np.arctanh(x),
        lambda g, x: g / _one_plus_square(1j * x),
        cut=_real_beyond_one,
    ),
    trigonometric.cosh: cosh,
    trigonometric.sinh: sinh,
    trigonometric.tanhshrink: _holomorphic(
        "tanhshrink",
        trigonometric.tanhshrink.value,
        lambda g, x: g * tanh(x) * tanh(x),
        reach=_poles_of_tanh,
    ),
}


def _shifted(x: Array, by: float) -> Array:
    """Add a real number. `x + by` would add 0 to the imaginary part, and so lose a -0."""
    result = np.array(x)
    result.real += by
    return result


def _one_minus_square_root(x: Array) -> Array:
    return np.asarray(np.sqrt(_shifted(-x, 1)) * np.sqrt(_shifted(x, 1)))


def _turned(x: Array) -> Array:
    """Multiply by i, and keep the signs of zeros."""
    result = np.empty_like(x)
    result.real, result.imag = -x.imag, x.real
    return result


# These are sqrt(1 - x * x), sqrt(1 + x * x) and sqrt(x * x - 1), each with the cut of its function.
_root_for_asin: Elementwise = _holomorphic(
    "root_for_asin", _one_minus_square_root, lambda g, x, out: -g * (x / out), cut=_real_beyond_one
)
_root_for_asinh: Elementwise = _holomorphic(
    "root_for_asinh",
    lambda x: _one_minus_square_root(_turned(x)),
    lambda g, x, out: g * (x / out),
    cut=_imaginary_beyond_one,
)
_root_for_acosh: Elementwise = _holomorphic(
    "root_for_acosh",
    lambda x: np.sqrt(_shifted(x, -1)) * np.sqrt(_shifted(x, 1)),
    lambda g, x, out: g * (x / out),
    cut=_left_of(1),
)
