import numpy as np

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, F, X, by_torch, case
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
    for name in ("elu", "gelu", "leaky_relu", "relu", "sigmoid", "silu", "softplus"):
        yield from (case(name, by_torch(getattr(F, name)), x) for x in (X, SCALAR, EMPTY))
    yield case("elu", by_torch(F.elu), X, alpha=0.3)
    yield case("gelu", by_torch(F.gelu), X, approximate="tanh")
    yield case("leaky_relu", by_torch(F.leaky_relu), X, negative_slope=-2.0)
    yield case("softplus", by_torch(F.softplus), CUBE, beta=2.0, threshold=1.0)
    yield case("threshold", by_torch(F.threshold), CUBE, threshold=0.5, value=-2.0)
    for name in ("softmax", "log_softmax", "softmin"):
        expected = by_torch(lambda x, axis, name=name: getattr(F, name)(x, axis))
        for x, axis in [(values(5, 2, 2), 0), (ONE, 0), (EMPTY, -1)]:
            yield case(name, expected, x, axis=axis)
