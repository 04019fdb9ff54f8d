import numpy as np
from scipy import special
from scipy.interpolate import make_interp_spline

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, P, X, Y, by_torch, case, torch
from refgrad_helpers import positive, values

UNARY = {
    "abs": np.abs,
    "cos": np.cos,
    "erf": special.erf,
    "erfc": special.erfc,
    "exp": np.exp,
    "expm1": np.expm1,
    "floor": np.floor,
    "negative": np.negative,
    "reciprocal": np.reciprocal,
    "sign": np.sign,
    "sin": np.sin,
    "square": np.square,
    "stop_gradient": np.copy,
    "tanh": np.tanh,
}


UNARY_POSITIVE = {"log": np.log, "log1p": np.log1p, "rsqrt": lambda x: x**-0.5, "sqrt": np.sqrt}


COMPARISONS = ["equal", "greater", "greater_equal", "less", "less_equal", "not_equal"]


BINARY = ["add", "atan2", "divide", "logaddexp", "maximum", "minimum", "multiply", "subtract"]


def arithmetic():
    for name, expected in UNARY.items():
        yield from (case(name, expected, x) for x in (X, SCALAR, EMPTY))
    for name, expected in UNARY_POSITIVE.items():
        yield from (case(name, expected, x) for x in (P, positive(), EMPTY))
    for name in BINARY + COMPARISONS:
        for x, y in [(values(2, 1, 3), values(4, 1)), (SCALAR, Y), (EMPTY, ONE)]:
            yield case(name, getattr(np, name), x, y)
    yield case("pow", np.power, P, values(3))
    yield case("pow", np.power, positive(), SCALAR)
    yield case("pow", np.power, X, np.array([2, 3, -1]))
    yield case("multiply", np.multiply, X, Y > 0)
    yield case("where", np.where, X > 0, values(3), values(2, 1))
    yield case("where", np.where, np.array(True), X, SCALAR)
    yield case("where", np.where, X > 0, X, np.arange(3))
    yield case("clip", np.clip, CUBE, -positive(4), positive(3, 1))
    yield case("clip", np.clip, X, np.array(1.0), np.array(-1.0))
    yield case("clip", np.maximum, X, SCALAR)


INSIDE_ONE = X / 2
BETWEEN_POLES = np.array([-2.4, -0.6, 0.5, 1.1, 3.7])
BY_NUMPY = {
    "acos": INSIDE_ONE,
    "acosh": 1 + P,
    "asin": INSIDE_ONE,
    "asinh": X,
    "atan": X,
    "atanh": INSIDE_ONE,
    "ceil": X,
    "cosh": X,
    "exp2": X,
    "log10": P,
    "log2": P,
    "round": X,
    "sinc": X,
    "sinh": X,
    "tan": INSIDE_ONE,
    "trunc": X,
}
BY_TORCH = {"digamma": BETWEEN_POLES, "erfinv": INSIDE_ONE, "i0": X, "i1": X, "logit": P / 2}


def special_functions():
    for name, x in BY_NUMPY.items():
        yield case(name, getattr(np, name), x)
    for name, x in BY_TORCH.items():
        yield case(name, by_torch(getattr(torch.special, name)), x)
    for name in ("copysign", "fmax", "fmin", "fmod", "hypot", "remainder"):
        yield case(name, getattr(np, name), 3 * X, values(3))
    yield case("lgamma", by_torch(torch.lgamma), BETWEEN_POLES)
    yield case("logit", by_torch(torch.logit), X, eps=0.1)
    yield case("xlogy", special.xlogy, values(3), P)
    yield case("xlog1py", special.xlog1py, values(3), P - 1)
    yield case("ldexp", np.ldexp, X, np.array([3, 0, -3]))
    yield case("lerp", by_torch(torch.lerp), X, values(2, 1), Y)
    yield case("masked_fill", by_torch(torch.masked_fill), X, np.array([True, False, True]), SCALAR)


def distributions():
    for name in ("erfcx", "i0e", "i1e", "log_ndtr", "ndtr"):
        yield from (case(name, getattr(special, name), x) for x in (X, SCALAR, EMPTY))
    yield case("ndtri", special.ndtri, P / 2)
    yield case("entr", special.entr, P)
    for n in (2, 0):
        yield case("polygamma", lambda x, n: special.polygamma(n, x), BETWEEN_POLES, n=n)
    for p in (3, 1):
        yield case("multigammaln", lambda x, p: special.multigammaln(x, p), 1 + P, p=p)
    for name in ("betaln", "gammainc", "gammaincc"):
        for a, x in [(P, positive(3)), (15 * P, 20 * positive(2, 1)), (EMPTY, positive())]:
            yield case(name, getattr(special, name), a, x)
    yield case("betaln", special.betaln, BETWEEN_POLES, np.array([[0.25], [24.25]]))


def combinations():
    for name in ("cbrt", "deg2rad", "rad2deg"):
        yield case(name, getattr(np, name), X)
    yield case("frac", lambda x: np.modf(x)[0], 3 * X)
    yield case("logaddexp2", np.logaddexp2, values(2, 1, 3), values(4, 1))
    for name in ("addcdiv", "addcmul"):
        yield case(name, by_torch(getattr(torch, name)), X, values(3), values(2, 1), value=-0.3)
    yield case("nan_to_num", np.nan_to_num, X)
    broken = np.array([0.5, np.nan, np.inf, -np.inf])
    yield case("nan_to_num", np.nan_to_num, broken, nan=1.5, posinf=-2.0, neginf=3.0)


def extended(x, xp, fp, extrapolate):
    line = make_interp_spline(xp, fp, k=1)
    low, high = {"left": (None, xp[-1]), "right": (xp[0], None), "both": (None, None)}[extrapolate]
    return line(np.clip(x, low, high))


def curves():
    for p, x in [(values(4), X), (ONE, SCALAR), (values(0), X), (values(2), EMPTY)]:
        yield case("polyval", np.polyval, p, x)
    xp, fp = np.array([-0.9, -0.1, 0.15, 1.1]), values(4)
    yield case("interp", np.interp, CUBE, xp, fp)
    yield case("interp", lambda x, xp, fp: np.interp(x, xp[::-1], fp[::-1]), X, xp[::-1], fp)
    yield case("interp", np.interp, CUBE, xp, fp, SCALAR, np.array(4.0))
    yield case("interp", np.interp, X, xp[1:2], ONE)
    yield case("interp", np.interp, EMPTY, xp, fp)
    yield case("interp", np.interp, 3 * X, xp, fp, period=-1.3)
    for side in ("left", "right", "both"):
        yield case("interp", extended, CUBE, xp, fp, extrapolate=side)


def cases():
    yield from distributions()
    yield from combinations()
    yield from curves()
    yield from arithmetic()
    yield from special_functions()
