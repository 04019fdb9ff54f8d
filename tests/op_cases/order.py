import numpy as np
import torch

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, X, by_torch, case
from refgrad_helpers import values


def median(x, axis=None, keepdims=False, interpolation="lower"):
    return np.quantile(x, 0.5, axis, method=interpolation, keepdims=keepdims)


def quantile(x, q, axis=None, keepdims=False, interpolation="linear"):
    return np.quantile(x, q, axis, method=interpolation, keepdims=keepdims)


def topk(x, k, axis=-1, largest=True):
    return torch.topk(x, k, axis, largest).values


def kthvalue(x, k, axis=-1, keepdims=False):
    return torch.kthvalue(x, k, axis, keepdims).values


def diff(x, prepend=None, append=None, axis=-1, n=1):
    return torch.diff(x, n, axis, prepend, append)


def cases():
    yield case("median", median, X)
    yield case("median", median, X, axis=1, interpolation="midpoint")
    yield case("median", median, CUBE, axis=(2, 0), keepdims=True, interpolation="midpoint")
    yield case("median", median, SCALAR)
    levels = np.array([0.1, 0.47, 0.9])
    for way in ("linear", "lower", "higher", "midpoint", "nearest"):
        yield case("quantile", quantile, values(4, 2), levels, axis=0, interpolation=way)
    yield case("quantile", quantile, CUBE, np.array(0.3), axis=(0, 1), keepdims=True)
    yield case("quantile", quantile, ONE, levels)
    yield case("topk", by_torch(topk), X, k=2)
    yield case("topk", by_torch(topk), X, k=1, axis=0, largest=False)
    yield case("topk", by_torch(topk), X, k=0)
    yield case("kthvalue", by_torch(kthvalue), X, k=3)
    yield case("kthvalue", by_torch(kthvalue), CUBE, k=2, axis=1, keepdims=True)
    scans = {"cummax": np.maximum, "cummin": np.minimum, "logcumsumexp": np.logaddexp}
    for name, ufunc in scans.items():
        yield case(name, ufunc.accumulate, values(5, 2), axis=0)
        yield case(name, ufunc.accumulate, EMPTY, axis=0)
    yield case("diff", by_torch(diff), X)
    yield case("diff", by_torch(diff), X, values(1, 3), values(2, 3, seed=2), axis=0, n=2)
    yield case("diff", by_torch(diff), X, n=4)
    for name in ("nansum", "nanmean"):
        yield case(name, getattr(np, name), np.where(np.eye(2, 3), np.nan, X))
        yield case(
            name, getattr(np, name), np.where(np.eye(2, 3), np.nan, X), axis=0, keepdims=True
        )
