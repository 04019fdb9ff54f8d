"""The incomplete gamma functions, and differences of log-gammas.

Each takes the number of `times` that it is differentiated in its first operand.
"""

import math
from typing import Any

import numpy as np
import scipy  # It loads `special`, which is slow, only when that is used.

from refgrad.core import Array
from refgrad.primitives.elementwise import Elementwise, elementwise, equal, where
from refgrad.primitives.quadrature import NODES, WEIGHTS, summed_where
from refgrad.primitives.special import polygamma
from refgrad.tensors import Tensor

STIRLING_FROM = 20.1
"""Above it, Stirling's series gives every digit."""
_BERNOULLI = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6, -3617 / 510)
_STIRLING = [(b / (2 * j * (2 * j - 1)), 1 - 2 * j) for j, b in enumerate(_BERNOULLI, 1)]
"""The factors and exponents of lgamma(x) - (x - 1 / 2) * log(x) + x - log(2 * pi) / 2."""
_EXP_TAIL = [1 / math.factorial(n) for n in range(17, 1, -1)]
_SERIES_STEPS = np.arange(24)


def _differentiated(terms: list[tuple[float, int]], times: int) -> list[tuple[float, int]]:
    return [(c * math.prod(range(q, q - times, -1)), q - times) for c, q in terms]


def _stirling(x: Array, times: int) -> Any:
    return sum(c * x ** float(q) for c, q in _differentiated(_STIRLING, times))


def _lgamma_rise(x: Array, step: Array, times: int) -> Any:
    """Compute a derivative of lgamma(x + step) - lgamma(x), with both arguments large."""
    log_ratio, terms = np.log1p(step / x), _differentiated(_STIRLING, times)
    leading: Any = 0
    if times == 0:
        leading = (x - 0.5) * log_ratio + step * (np.log(x + step) - 1)
    elif times == 1:
        leading, terms = log_ratio, [*terms, (-0.5, -1)]
    else:
        terms += _differentiated([(1, -1), (0.5, -2)], times - 2)
    return leading + sum(c * x ** float(q) * np.expm1(q * log_ratio) for c, q in terms)


def _above_tangent(s: Array) -> Any:
    """Compute exp(s) - 1 - s."""
    return np.where(np.abs(s) < 0.5, s * s * np.polyval(_EXP_TAIL, s), np.expm1(s) - s)


def _poisson(a: Array, x: Array, power: int) -> tuple[Any, Any]:
    """Return x ** (a - power) * exp(-x) / gamma(a + 1), and the slope of its logarithm in `a`."""
    exponent = scipy.special.xlogy(a - power, x) - x - scipy.special.gammaln(a + 1)
    slope = np.log(x) - scipy.special.psi(a + 1)
    # For a large `a` near x, the terms of both cancel.
    is_near = (a > STIRLING_FROM) & (x > a / 4) & (x < 4 * a)
    if np.any(is_near):
        log_ratio = np.log1p((x - a) / a)
        peak = -np.log(2 * np.pi * a) / 2 - _stirling(a, 0) - power * np.log(x)
        exponent = np.where(is_near, peak - a * _above_tangent(log_ratio), exponent)
        slope = np.where(is_near, log_ratio - 0.5 / a - _stirling(a, 1), slope)
    return np.where(np.isposinf(x), 0, np.exp(exponent)), slope


def _factors(a: Array, slope: Array, times: int) -> list[Any]:
    """List the derivatives of `_poisson` in `a`, up to `times`, each divided by the function."""
    of_log = [slope]
    of_log += [
        (-1) ** k * math.factorial(k) * scipy.special.zeta(k + 1, a + 1) for k in range(1, times)
    ]
    factors: list[Any] = [1]
    for n in range(times):
        factors.append(sum(math.comb(n, k) * factors[n - k] * of_log[k] for k in range(n + 1)))
    return factors


def _density_factor(a: Array, slope: Array, times: int) -> Any:
    # The density is a * _poisson. The poles of digamma(a) would cancel for a small `a`.
    factors = _factors(a, slope, times)
    return a * factors[-1] + times * factors[times - 1]


def _scaled(weight: Array, factor: Array) -> Any:
    return np.where(weight == 0, 0, weight * factor)  # A power of x outweighs those of log(x).


def _density(a: Array, x: Array, times: int, power: int) -> Any:
    """Compute a derivative of x ** (a - power) * exp(-x) / gamma(a)."""
    weight, slope = _poisson(a, x, power)
    return _scaled(weight, _density_factor(a, slope, times))


def _incomplete_gamma(a: Array, x: Array, upper: bool, times: int) -> Any:
    def series(a: Array, x: Array) -> Any:
        weight, slope = _poisson(a + _SERIES_STEPS, x, 0)
        return _scaled(weight, _factors(a + _SERIES_STEPS, slope, times)[-1])

    def integrand(a: Array, x: Array) -> Any:
        """The density at x * exp(s), with s leading away from the peak."""
        weight, slope = _poisson(a, x, 0)
        scale = 1 / (np.abs(a - x) + np.sqrt(x))
        s = np.where(x < a, -scale, scale) * NODES
        fall = np.exp((a - x) * s - x * _above_tangent(s))
        return weight * (WEIGHTS * fall * (scale * _density_factor(a, slope + s, times)))

    is_integrated = (x > 1) & np.isfinite(x) & np.isfinite(a)
    tail = summed_where(is_integrated, integrand, a, x)
    # The two functions add up to 1, so their derivatives add up to 0.
    far = np.where((x >= a) == upper, tail, (times == 0) - tail)
    if times:
        near = summed_where(x <= 1, series, a, x) * (-1 if upper else 1)
    else:
        near = scipy.special.gammainc(a, x)
        # SciPy's gammaincc loses two digits near a = 1 / 2, and the complement does for a small a.
        near = np.where(a < 0.3, scipy.special.gammaincc(a, x), 1 - near) if upper else near
    is_defined = (a >= 0) & (x >= 0) & (a + x > 0)
    return np.where(is_defined, np.where(is_integrated, far, near), np.nan)


def _density_x_vjp(g: Tensor, a: Tensor, x: Tensor, times: int, power: int) -> Tensor:
    # x ** 0 is flat, but the power rule would give 0 * inf at x = 0.
    flat = where(equal(a, power), equal(x, 0), False)
    slope = (a - power) * _gamma_density(a, where(flat, 1, x), times=times, power=power + 1)
    if times:
        slope = slope + times * _gamma_density(a, x, times=times - 1, power=power + 1)
    return g * (slope - _gamma_density(a, x, times=times, power=power))


def _incomplete_gamma_x_vjp(g: Tensor, a: Tensor, x: Tensor, upper: bool, times: int) -> Tensor:
    return (-g if upper else g) * _gamma_density(a, x, times=times, power=1)


def _width_of_the_density(a: Array, x: Array) -> list[Any]:
    width = np.maximum(np.sqrt(a + x), np.abs(a - x) / 2)
    return [np.minimum(a, width), np.minimum(x, width)]


lgamma_rise: Elementwise = elementwise(
    "lgamma_rise",
    _lgamma_rise,
    lambda g, x, step, times: g * lgamma_rise(x, step, times=times + 1),
    lambda g, x, step, times: g * polygamma(x + step, order=times),
    reach=lambda x, step: [np.minimum(x, x + step), x + step],
)
_gamma_density: Elementwise = elementwise(
    "gamma_density",
    _density,
    lambda g, a, x, times, power: g * _gamma_density(a, x, times=times + 1, power=power),
    _density_x_vjp,
    reach=_width_of_the_density,
)
incomplete_gamma: Elementwise = elementwise(
    "incomplete_gamma",
    _incomplete_gamma,
    lambda g, a, x, upper, times: g * incomplete_gamma(a, x, upper=upper, times=times + 1),
    _incomplete_gamma_x_vjp,
    reach=_width_of_the_density,
)
