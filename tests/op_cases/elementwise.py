import numpy as np
from scipy import special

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


def cases():
    yield from arithmetic()
    yield from special_functions()
