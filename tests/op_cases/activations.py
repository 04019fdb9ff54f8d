import numpy as np

from op_cases.common import CUBE, ONE, SCALAR, F, X, by_torch, case
from refgrad_helpers import values

WIDE = 5 * CUBE


def first_draw(x, lower, upper, training):
    slopes = lower + (upper - lower) * np.random.default_rng([0, 0]).random(x.shape)
    return np.where(x > 0, x, slopes * x)


def cases():
    for name in ("hardsigmoid", "hardswish", "mish", "relu6", "selu", "softsign", "tanhshrink"):
        yield case(name, by_torch(getattr(F, name)), WIDE)
    yield case("log_sigmoid", by_torch(F.logsigmoid), X)
    yield case("celu", by_torch(F.celu), X, alpha=-1.5)
    yield case("hardtanh", by_torch(F.hardtanh), CUBE, min_val=-0.5, max_val=1.25)
    for name in ("hardshrink", "softshrink"):
        yield from (case(name, by_torch(getattr(F, name)), X, lambd=width) for width in (1.0, 0.0))
    for x, weight in [(CUBE, values(3)), (X, SCALAR), (-abs(SCALAR), ONE)]:
        yield case("prelu", by_torch(F.prelu), np.asarray(x), weight)
    yield case("rrelu", by_torch(F.rrelu), X)
    yield case("rrelu", first_draw, X, lower=0.25, upper=0.75, training=True)
    yield case("glu", by_torch(lambda x, axis: F.glu(x, axis)), CUBE, axis=0)
