import numpy as np

from op_cases.common import CUBE, EMPTY, SCALAR, F, X, Y, by_torch, case
from refgrad_helpers import positive, values


def layer_norm(x, weight=None, bias=None, normalized_shape=None, eps=1e-5):
    return F.layer_norm(x, normalized_shape or x.shape[-1:], weight, bias, eps)


def dropout(x, p=0.5, training=True):
    kept = np.random.default_rng([0, 0]).random(x.shape) >= p
    return x * kept / (1 - p or 1) if training else x


def batch_norm(x, *others, **options):
    return F.batch_norm(x, *(others or (None, None)), **options)


def cases():
    statistics = values(3), positive(3)
    yield case(
        "batch_norm",
        by_torch(batch_norm),
        CUBE,
        *statistics,
        values(3, seed=1),
        positive(3, seed=1),
    )
    yield case("batch_norm", by_torch(batch_norm), EMPTY, *statistics)
    yield case("batch_norm", by_torch(batch_norm), CUBE, training=True, eps=0.1)
    yield case("add_n", lambda *xs: sum(xs), X, Y, X)
    yield case("astype", lambda x, dtype: x.astype(dtype), X, dtype="float64")
    norm, attention = by_torch(layer_norm), by_torch(F.scaled_dot_product_attention)
    affine = values(3, 4), values(3, 4, seed=1)
    yield case("layer_norm", norm, CUBE, *affine, normalized_shape=(3, 4), eps=0.1)
    yield from (case("layer_norm", norm, x) for x in (X, values(2, 1), EMPTY, EMPTY.T))
    name, qkv = "scaled_dot_product_attention", (CUBE, values(2, 5, 4), values(2, 5, 2))
    yield case(name, attention, *qkv, is_causal=True, scale=0.7)
    yield case(name, attention, *qkv, values(3, 5))
    yield case(name, attention, *qkv, np.tri(3, 5, 1, dtype=bool))
    yield case(name, attention, values(1, 3, 0), values(1, 2, 0), values(1, 2, 2))
    for options in [{}, {"p": 0.3}, {"p": 0}, {"p": 1}, {"training": False}]:
        yield case("dropout", dropout, CUBE, **options)
    yield from (case("dropout", dropout, x) for x in (SCALAR, EMPTY))
