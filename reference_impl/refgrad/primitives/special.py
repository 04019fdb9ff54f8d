"""Special functions. Where one takes an `order`, its derivative is the same at another order."""

import math
from typing import Any

import numpy as np
import scipy  # It loads `special`, which is slow, only when that is used.

from refgrad.core import Array
from refgrad.primitives.elementwise import Elementwise, elementwise, exp, log, log1p
from refgrad.primitives.trigonometric import ends_at_one

_SINC_TERMS = 14


def _lgamma(x: Array) -> Any:
    # Only the complex routine keeps its relative accuracy at the roots 1 and 2.
    near_roots = scipy.special.loggamma(np.clip(x, 0.5, 2.5) + 0j).real
    return np.where(np.abs(np.abs(x - 1.5) - 0.5) < 0.19, near_roots, scipy.special.gammaln(x))


def _polygamma(x: Array, order: int) -> Any:
    offset = x - np.round(x)
    if not order:
        # SciPy reflects about the pole on the right, which loses digits beside the one on the left.
        return np.where(
            x < 0, scipy.special.psi(1 - x) - np.pi / np.tan(np.pi * offset), scipy.special.psi(x)
        )
    # Left of 0, zeta would add one term for each unit of distance. So take the sum over all
    # integers, which is periodic, less the terms that do not belong.
    power, sign = order + 1, (-1) ** (order + 1)
    periodic = scipy.special.zeta(power, 1 + offset) + sign * scipy.special.zeta(power, 1 - offset)
    reflected = offset**-power + periodic - sign * scipy.special.zeta(power, 1 + np.abs(x))
    return (
        sign
        * math.factorial(order)
        * np.where(x > 0, scipy.special.zeta(power, np.abs(x)), reflected)
    )


def _poles_of_gamma(x: Array) -> list[Any]:
    return [np.abs(x - np.minimum(np.round(x), 0))]


def _bessel_i(x: Array, order: int) -> Any:
    scaled = (
        (scipy.special.i0e, scipy.special.i1e)[order](x)
        if order < 2
        else scipy.special.ive(order, x)
    )
    # exp(|x|) overflows a little before the result does.
    root = np.exp(np.abs(x) / 2)
    return np.where(np.isinf(root), np.sign(x) ** order * root, scaled * root * root)


def _sin_pi(x: Array, quarter_turns: int) -> Any:
    """Compute sin(pi * x + quarter_turns * pi / 2), reducing the argument before rounding it."""
    within_a_turn = np.fmod(x, 2)
    quarters = np.round(2 * within_a_turn)
    angle, quadrant = np.pi * (within_a_turn - quarters / 2), (quarters + quarter_turns) % 4
    return np.where(quadrant % 2, np.cos(angle), np.sin(angle)) * np.where(quadrant < 2, 1, -1)


def _sinc(x: Array, order: int) -> Any:
    """Compute a derivative of sinc. Near 0 it uses a series, because the closed form cancels."""
    t, closed = np.pi * x, 0
    for k in range(order + 1):
        closed = (_sin_pi(x, k) - k * closed) / t
    coefficients = [
        (-1) ** ((k + order) // 2) / (math.factorial(k) * (k + order + 1))
        for k in range(order % 2, 2 * _SINC_TERMS, 2)
    ]
    series = np.polyval(coefficients[::-1], t * t) * t ** (order % 2)
    return np.pi**order * np.where(np.abs(t) < 2, series, closed)


erfinv = elementwise(
    "erfinv",
    lambda x: scipy.special.erfinv(x),
    lambda g, out: g * exp(out * out) * (math.sqrt(math.pi) / 2),
    reach=ends_at_one,
)
lgamma = elementwise(
    "lgamma", _lgamma, lambda g, x: g * polygamma(x, order=0), reach=_poles_of_gamma
)
polygamma: Elementwise = elementwise(
    "polygamma",
    _polygamma,
    lambda g, x, order: g * polygamma(x, order=order + 1),
    reach=_poles_of_gamma,
)
# I0 - I1 / x, the usual derivative of I1, is 0 / 0 at the origin.
bessel_i: Elementwise = elementwise(
    "bessel_i",
    _bessel_i,
    lambda g, x, order: g * (bessel_i(x, order=abs(order - 1)) + bessel_i(x, order=order + 1)) / 2,
    reach=lambda x: [4],
)
sinc: Elementwise = elementwise(
    "sinc", _sinc, lambda g, x, order: g * sinc(x, order=order + 1), reach=lambda x: [1]
)
# Masking x = 0 with `where` would also mask the gradient there, which is log(y).
xlogy = elementwise(
    "xlogy",
    lambda x, y: scipy.special.xlogy(x, y),
    lambda g, y: g * log(y),
    lambda g, x, y: g * (x / y),
    reach=lambda x, y: [None, np.abs(y)],
)
# xlogy(x, 1 + y) would lose a small y.
xlog1py = elementwise(
    "xlog1py",
    lambda x, y: scipy.special.xlog1py(x, y),
    lambda g, y: g * log1p(y),
    lambda g, x, y: g * (x / (1 + y)),
    reach=lambda x, y: [None, np.abs(1 + y)],
)
