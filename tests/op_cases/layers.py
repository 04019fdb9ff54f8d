import numpy as np

from op_cases.common import CUBE, EMPTY, SCALAR, F, by_torch, case
from refgrad_helpers import values


def dropout(x, p=0.5, training=True):
    kept = np.random.default_rng([0, 0]).random(x.shape) >= p
    return x * kept / (1 - p or 1) if training else x


def cases():
    attention = by_torch(F.scaled_dot_product_attention)
    name, qkv = "scaled_dot_product_attention", (CUBE, values(2, 5, 4), values(2, 5, 2))
    yield case(name, attention, *qkv, is_causal=True, scale=0.7)
    yield case(name, attention, *qkv, values(3, 5))
    yield case(name, attention, *qkv, np.tri(3, 5, 1, dtype=bool))
    yield case(name, attention, values(1, 3, 0), values(1, 2, 0), values(1, 2, 2))
    for options in [{}, {"p": 0.3}, {"p": 0}, {"p": 1}, {"training": False}]:
        yield case("dropout", dropout, CUBE, **options)
    yield from (case("dropout", dropout, x) for x in (SCALAR, EMPTY))
