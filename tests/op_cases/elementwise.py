import numpy as np
import torch
from scipy import special

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, F, P, X, Y, by_torch, case
from refgrad_helpers import positive, values

UNARY = {
    "abs": np.abs,
    "cos": np.cos,
    "elu": by_torch(F.elu),
    "erf": special.erf,
    "erfc": special.erfc,
    "exp": np.exp,
    "expm1": np.expm1,
    "floor": np.floor,
    "gelu": by_torch(F.gelu),
    "leaky_relu": by_torch(F.leaky_relu),
    "negative": np.negative,
    "reciprocal": np.reciprocal,
    "relu": by_torch(F.relu),
    "sigmoid": by_torch(torch.sigmoid),
    "sign": np.sign,
    "silu": by_torch(F.silu),
    "sin": np.sin,
    "softplus": by_torch(F.softplus),
    "square": np.square,
    "stop_gradient": np.copy,
    "tanh": np.tanh,
}


UNARY_POSITIVE = {"log": np.log, "log1p": np.log1p, "rsqrt": lambda x: x**-0.5, "sqrt": np.sqrt}


COMPARISONS = ["equal", "greater", "greater_equal", "less", "less_equal", "not_equal"]


BINARY = ["add", "atan2", "divide", "logaddexp", "maximum", "minimum", "multiply", "subtract"]


def cases():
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
    yield case("elu", by_torch(F.elu), X, alpha=0.3)
    yield case("gelu", by_torch(F.gelu), X, approximate="tanh")
    yield case("leaky_relu", by_torch(F.leaky_relu), X, negative_slope=-2.0)
    yield case("softplus", by_torch(F.softplus), CUBE, beta=2.0, threshold=1.0)
