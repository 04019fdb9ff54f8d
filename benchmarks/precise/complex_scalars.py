"""The elementwise primitives on complex numbers, in mpmath."""

import operator

from mpmath import mp

_LARGEST_ARGUMENT = 10**6
"""Beyond it, an exponential takes too long, and its angle is lost in rounding anyway."""
_PERIODIC = "exp expm1 sin cos sinh cosh tanh sigmoid"
_WITH_A_CUT = "log log1p sqrt asin acos atan asinh acosh atanh"


def _defined(function, largest=mp.inf):
    def at(*operands, **params):
        if not all(mp.isfinite(x) and abs(x) < largest for x in operands):
            return mp.nan
        try:
            return function(*operands, **params)
        except (ValueError, ZeroDivisionError):
            return mp.nan

    return at


COMPLEX_SCALARS = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": _defined(operator.truediv),
    "join": mp.mpc,
    "real": mp.re,
    "imaginary": mp.im,
    "conjugate": mp.conj,
    "undefined_slope": lambda mask, x: x,
    "roundoff": lambda x, promoted: mp.zero,
    **{f"complex_{x}": _defined(getattr(mp, x), _LARGEST_ARGUMENT) for x in _PERIODIC.split()},
    **{f"complex_{x}": _defined(getattr(mp, x)) for x in _WITH_A_CUT.split()},
    "complex_power": _defined(mp.power),
    "complex_sinc": _defined(lambda x, order: mp.sincpi(x)),
    "complex_tanhshrink": _defined(lambda x: x - mp.tanh(x), _LARGEST_ARGUMENT),
}
