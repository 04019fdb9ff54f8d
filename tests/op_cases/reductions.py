import math

import numpy as np
from scipy import special

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, F, X, by_torch, case
from refgrad_helpers import positive, values

REDUCTIONS = {
    "logsumexp": special.logsumexp,
    "max": np.max,
    "mean": np.mean,
    "min": np.min,
    "prod": np.prod,
    "std": np.std,
    "sum": np.sum,
    "var": np.var,
    "vector_norm": np.linalg.vector_norm,
}


ALONG_AN_AXIS = {
    "cumprod": np.cumprod,
    "cumsum": np.cumsum,
    "flip": np.flip,
    "log_softmax": by_torch(lambda x, axis: F.log_softmax(x, axis)),
    "softmax": by_torch(lambda x, axis: F.softmax(x, axis)),
    "sort": np.sort,
}


def cases():
    for name, expected in REDUCTIONS.items():
        yield case(name, expected, X)
        yield case(name, expected, CUBE, axis=(2, 0), keepdims=True)
        yield case(name, expected, CUBE, axis=-2)
        yield case(name, expected, EMPTY, axis=1)
        if name not in ("std", "var"):
            yield case(name, expected, SCALAR)
            yield case(name, expected, values(2, 1), axis=1)
    for name in ("sum", "prod", "vector_norm"):
        yield case(name, REDUCTIONS[name], EMPTY, axis=0, keepdims=True)
    for name, expected in ALONG_AN_AXIS.items():
        yield case(name, expected, values(5, 2, 2), axis=0)
        yield case(name, expected, ONE, axis=0)
        if not name.endswith("softmax"):  # Those refuse an empty axis.
            yield case(name, expected, EMPTY, axis=0)
        yield case(name, expected, EMPTY, axis=-1)
    for order in (1, 1.5, 3, math.inf, -math.inf):
        yield case("vector_norm", np.linalg.vector_norm, X, axis=1, ord=order)
    yield case("std", np.std, X, axis=1, correction=1)
    yield case("var", np.var, X, correction=1.5)
    yield case("var", np.var, SCALAR)
    yield case("sum", np.sum, X, axis=())
    yield case("sum", np.sum, X, axis=np.int64(1))
    yield case("sum", np.sum, X > 0, axis=0)
    yield case("cumsum", np.cumsum, X > 0, axis=0)
    yield case(
        "logsumexp", lambda x, w, axis: special.logsumexp(x, axis, w), X, positive(3), axis=1
    )
    yield case("sort", lambda x, descending: np.sort(x)[:, ::-1], X, descending=True)
