import math

import numpy as np

from op_cases.common import CUBE, EMPTY, F, X, Y, by_torch, case, torch
from refgrad_helpers import positive, values


def rms_norm(x, weight=None, normalized_shape=None, eps=1e-5):
    return F.rms_norm(x, normalized_shape or x.shape[-1:], weight, eps)


def group_norm(x, weight=None, bias=None, *, num_groups, eps=1e-5):
    return F.group_norm(x, num_groups, weight, bias, eps)


def instance_norm(x, weight=None, bias=None, eps=1e-5):
    return F.instance_norm(x, weight=weight, bias=bias, eps=eps)


def normalize(x, p=2.0, axis=1, eps=1e-12):
    return F.normalize(x, p, axis, eps)


def cosine_similarity(x1, x2, axis=1, eps=1e-8):
    return F.cosine_similarity(x1, x2, axis, eps)


def layer_norm(x, weight=None, bias=None, normalized_shape=None, eps=1e-5):
    return F.layer_norm(x, normalized_shape or x.shape[-1:], weight, bias, eps)


def batch_norm(x, *others, **options):
    return F.batch_norm(x, *(others or (None, None)), **options)


def weight_norm(x, magnitude, axis=0):
    others = tuple(a for a in range(x.ndim) if axis is None or a != axis % x.ndim)
    return x * np.expand_dims(magnitude, others) / np.sqrt(np.sum(x * x, others, keepdims=True))


def renorm(x, p, axis, max_norm):
    return torch.renorm(x, p, axis, max_norm)


def exact_renorm(x, p, axis, max_norm, eps):
    return x * np.minimum(1, max_norm / np.linalg.norm(x, p, 1 - axis, keepdims=True))


def rescaling_cases():
    yield case("weight_norm", weight_norm, CUBE, values(3), axis=-2)
    yield case("weight_norm", weight_norm, X, values(2))
    yield case("weight_norm", weight_norm, X, values(), axis=None)
    for p in (2.0, 1.0, 0.5, math.inf):
        yield case("renorm", by_torch(renorm), X * [[1], [0.01]], p=p, axis=0, max_norm=0.5)
    yield case("renorm", by_torch(renorm), CUBE, p=3.0, axis=-2, max_norm=0.0)
    yield case("renorm", exact_renorm, X * [1, 0.1, 2], p=2.0, axis=1, max_norm=0.5, eps=0.0)
    response = by_torch(F.local_response_norm)
    yield case("local_response_norm", response, CUBE, size=2, alpha=0.5, beta=2.0, k=0.3)
    yield case("local_response_norm", response, values(1, 4, 2, 2), size=5)
    yield case("local_response_norm", response, values(0, 2, 3), size=3)


def cases():
    yield from rescaling_cases()
    yield case("rms_norm", by_torch(rms_norm), CUBE, values(3, 4), normalized_shape=(3, 4), eps=0.1)
    yield from (case("rms_norm", by_torch(rms_norm), x) for x in (X, EMPTY))
    affine = values(4), values(4, seed=1)
    yield case("group_norm", by_torch(group_norm), values(2, 4, 3), *affine, num_groups=2, eps=0.1)
    yield case("group_norm", by_torch(group_norm), values(2, 6), num_groups=2)
    yield case("instance_norm", by_torch(instance_norm), values(2, 4, 1, 3), *affine, eps=0.1)
    yield case("normalize", by_torch(normalize), CUBE, p=3.0, axis=(0, 2))
    yield case("normalize", by_torch(normalize), X, p=math.inf)
    yield case("normalize", by_torch(normalize), X * [[1], [0.1]], eps=0.5)
    similarity = by_torch(cosine_similarity)
    yield case("cosine_similarity", similarity, X, Y * [[1], [0.1]], eps=0.5)
    yield case("cosine_similarity", similarity, CUBE, values(3, 1), axis=-1)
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
    norm = by_torch(layer_norm)
    affine = values(3, 4), values(3, 4, seed=1)
    yield case("layer_norm", norm, CUBE, *affine, normalized_shape=(3, 4), eps=0.1)
    yield from (case("layer_norm", norm, x) for x in (X, values(2, 1), EMPTY, EMPTY.T))
