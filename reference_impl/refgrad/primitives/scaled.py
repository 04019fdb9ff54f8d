"""Special functions with their exponential growth divided out.

The product rule would subtract nearly equal terms in the tails. So each function takes the number
of `times` that it is differentiated, and computes that derivative from terms of one sign.
"""

import math
from typing import Any

import numpy as np
import scipy  # It loads `special`, which is slow, only when that is used.

from refgrad.core import Array
from refgrad.primitives.elementwise import Elementwise, elementwise
from refgrad.primitives.quadrature import NODES, WEIGHTS, summed_where

_TWO_BY_ROOT_PI = 2 / math.sqrt(math.pi)
_ANGLES = (np.arange(40) + 0.5) * np.pi / 40
_ASYMPTOTIC_FROM = 30
_ASYMPTOTIC_TERMS = 30


def _erfcx_value(x: Array) -> Any:
    # SciPy rounds x * x under the exponential. The square of a float32 is exact.
    left = np.clip(x, -30, 0)
    head = left.astype(np.float32).astype(left.dtype)
    growth = np.exp(head * head) * np.exp((left - head) * (left + head))
    right = scipy.special.erfcx(np.abs(x))
    return np.where(x < 0, 2 * growth - right, right)


def _erfcx(x: Array, times: int) -> Any:
    value = _erfcx_value(x)
    if not times:
        return value

    def integrand(x: Array) -> Any:
        """erfcx is a multiple of the integral of exp(-t * t - 2 * x * t) over positive t."""
        scale = 1 / (1 + 2 * x)
        t = NODES * scale
        return WEIGHTS * np.exp(-t * (t + 2 * x)) * (-2 * t) ** times * scale

    before, slope = value, 2 * x * value - _TWO_BY_ROOT_PI
    for n in range(1, times):
        before, slope = slope, 2 * x * slope + 2 * n * before
    integral = summed_where((x > 0) & (x < np.inf), integrand, x)
    return np.where(x > 0, _TWO_BY_ROOT_PI * integral, slope)


def _scaled_bessel_i(x: Array, order: int, times: int) -> Any:
    """Compute a derivative of exp(-x) * I(x), for an order of 0 or 1 and an x of at least 0."""
    if not times:
        return (scipy.special.i0e, scipy.special.i1e)[order](x)
    drop = -2 * np.sin(_ANGLES / 2) ** 2
    weights = drop**times * np.cos(order * _ANGLES) / len(_ANGLES)
    k = np.arange(_ASYMPTOTIC_TERMS)
    ratios = ((2 * k[1:] - 1) ** 2 - 4 * order**2) / (8 * k[1:])
    series = np.cumprod([1 / math.sqrt(2 * math.pi), *ratios])
    for n in range(times):
        series = series * -(k + 0.5 + n)
    is_far = x > _ASYMPTOTIC_FROM
    # The midpoint rule converges geometrically, since the integrand is periodic in the angle.
    near = summed_where(~is_far, lambda x: weights * np.exp(x * drop), x)
    return near + summed_where(is_far, lambda x: series * x ** -(k + 0.5 + times), x)


erfcx: Elementwise = elementwise(
    "erfcx",
    _erfcx,
    lambda g, x, times: g * erfcx(x, times=times + 1),
    reach=lambda x: [np.maximum(1, x / 2)],
)
scaled_bessel_i: Elementwise = elementwise(
    "scaled_bessel_i",
    _scaled_bessel_i,
    lambda g, x, order, times: g * scaled_bessel_i(x, order=order, times=times + 1),
    reach=lambda x: [np.maximum(1, x / 2)],
)
