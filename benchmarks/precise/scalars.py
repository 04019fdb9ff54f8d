"""The elementwise primitives in mpmath, from their definitions.

Where IEEE arithmetic gives NaN or infinity so do these, though mpmath would go complex or raise.
"""

import operator
from functools import lru_cache

from mpmath import mp

_LARGEST_EXPONENT = 10**6
"""Beyond it `exp` counts as 0 or infinite: the sine of such a result would never finish."""


def _signed_infinity(x):
    return mp.inf * mp.sign(x) if x else mp.nan


def _divide(x, y):
    return x / y if y else _signed_infinity(x)


def _exp(x):
    return mp.exp(x if abs(x) < _LARGEST_EXPONENT else _signed_infinity(x))


def _power(x, y):
    return mp.inf if not x and y < 0 else mp.power(x, y)


def _logaddexp(x, y):
    return x + mp.ln2 if x == y else max(x, y) + mp.log1p(_exp(-abs(x - y)))


def _trunc(x):
    return mp.floor(x) if x > 0 else mp.ceil(x)


def _lgamma(x):
    return mp.inf if x <= 0 and mp.isint(x) else mp.re(mp.loggamma(x))


def _ndtri(x):
    if not 0 < x < 1:
        return _signed_infinity(x - 0.5) if x in (0, 1) else mp.nan
    with mp.extraprec(-int(mp.mag(x))):
        return mp.sqrt(2) * mp.erfinv(2 * x - 1)


def _erfcx(x, times):
    if x <= 10:
        return mp.diff(lambda x: _exp(x * x) * mp.erfc(x), x, times)
    tail = mp.hyperu(mp.mpf(times + 1) / 2, 0.5, x * x) / mp.sqrt(mp.pi)
    return (-1) ** times * mp.factorial(times) * tail


def _incomplete_gamma(a, x, upper, times):
    limits = (x, mp.inf) if upper else (0, x)
    return mp.diff(lambda a: mp.gammainc(a, *limits, regularized=True), a, times)


def _branch(margin, x, y, **_):
    return mp.nan if mp.isnan(margin) and x != y else x if margin > 0 else y


def _real(function):
    """Remembered, since a difference moves one element and leaves the others as they were."""

    @lru_cache(4096)
    def at(precision, *operands, **params):
        if any(map(mp.isnan, operands)):
            return mp.nan
        try:
            result = function(*operands, **params)
        except (ValueError, ZeroDivisionError):  # A pole without a sign, or beyond the domain.
            return mp.nan
        return mp.nan if mp.im(result) else mp.re(result)

    return lambda *operands, **params: at(mp.prec, *operands, **params)


_SAME_NAME = (
    "log log1p sqrt sin cos tanh erf erfc erfinv hypot atan2 asin acos atanh acosh asinh sinh cosh "
    "floor"
)
_COSTLY = {
    **{name: getattr(mp, name) for name in _SAME_NAME.split()},
    "power": _power,
    "exp": _exp,
    "expm1": lambda x: mp.expm1(x) if abs(x) < 1 else _exp(x) - 1,
    "sigmoid": lambda x: 1 / (1 + _exp(-x)),
    "logaddexp": _logaddexp,
    "tanhshrink": lambda x: x - mp.tanh(x),
    "lgamma": _lgamma,
    "polygamma": lambda x, order: mp.psi(order, x),
    "bessel_i": lambda x, order: mp.besseli(order, x),
    "sinc": lambda x, order: mp.diff(mp.sincpi, x, order),
    "xlogy": lambda x, y: x * mp.log(y) if x else x,
    "xlog1py": lambda x, y: x * mp.log1p(y) if x else x,
    "cbrt": lambda x: mp.sign(x) * mp.cbrt(abs(x)),
    "ndtri": _ndtri,
    "erfcx": _erfcx,
    "scaled_bessel_i": lambda x, order, times: mp.diff(
        lambda x: mp.exp(-x) * mp.besseli(order, x), x, times
    ),
    "lgamma_rise": lambda x, step, times: mp.diff(
        lambda x: mp.loggamma(x + step) - mp.loggamma(x), x, times
    ),
    "gamma_density": lambda a, x, times, power: mp.diff(
        lambda a: _power(x, a - power) * mp.exp(-x) * mp.rgamma(a), a, times
    ),
    "incomplete_gamma": _incomplete_gamma,
    "nearest": mp.nint,
    "trunc": _trunc,
    "fmod": lambda x, y: x if mp.isinf(y) else x - y * _trunc(x / y),
}

SCALARS = {
    **{name: _real(function) for name, function in _COSTLY.items()},
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": _divide,
    "branch": _branch,
    "roundoff": lambda x, promoted: mp.zero,
}
