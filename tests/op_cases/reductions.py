import math

import numpy as np
from scipy import integrate, special, stats

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, X, Y, by_torch, case, torch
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
    "sort": np.sort,
}


def reductions():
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
    yield case("add_n", lambda *xs: sum(xs), X, Y, X)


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


def order_statistics_and_scans():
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


def var_mean(x, correction=0, **options):
    return np.var(x, ddof=correction, **options), np.mean(x, **options)


def aminmax(x, **options):
    return np.min(x, **options), np.max(x, **options)


def cov(x, fweights=None, aweights=None, correction=1, rowvar=True):
    return np.cov(x, rowvar=rowvar, ddof=correction, fweights=fweights, aweights=aweights)


def mode(x, axis=-1, keepdims=False):
    return stats.mode(x, axis, keepdims=keepdims).mode


def nanquantile(x, q, axis=None, keepdims=False, interpolation="linear"):
    return np.nanquantile(x, q, axis, method=interpolation, keepdims=keepdims)


def nanmedian(x, interpolation="lower", **options):
    return nanquantile(x, 0.5, interpolation=interpolation, **options)


def statistics():
    yield case("var_mean", var_mean, X)
    yield case("var_mean", var_mean, CUBE, axis=(2, 0), correction=1, keepdims=True)
    yield case("aminmax", aminmax, X)
    yield case("aminmax", aminmax, CUBE, axis=1, keepdims=True)
    samples, counts = values(2, 4), np.array([2, 0, 1, 3])
    yield case("cov", cov, samples)
    yield case("cov", cov, values(4), counts, correction=2)
    yield case("cov", cov, samples.T, counts, positive(4), rowvar=False)
    yield case("corrcoef", np.corrcoef, values(3, 4))
    yield case("corrcoef", np.corrcoef, samples.T, rowvar=False)
    yield case("corrcoef", np.corrcoef, values(4))
    yield case("mode", mode, X)
    yield case("mode", mode, CUBE, axis=1, keepdims=True)
    yield case("mode", mode, ONE, axis=None)
    gappy = np.where(np.tri(3, 5, -1), np.nan, values(3, 5))
    yield case("nanmedian", nanmedian, gappy)
    for way in ("lower", "midpoint"):
        yield case("nanmedian", nanmedian, gappy, axis=1, keepdims=True, interpolation=way)
    levels = np.array([0.1, 0.47, 0.9])
    for way in ("linear", "lower", "higher", "midpoint", "nearest"):
        yield case("nanquantile", nanquantile, gappy, levels, axis=1, interpolation=way)
    yield case("nanquantile", nanquantile, gappy, np.array(0.3), axis=0, keepdims=True)


def gradient(x, coordinates=None, spacing=1.0, **options):
    steps = np.atleast_1d(spacing) if coordinates is None else [coordinates]
    found = np.gradient(x, *steps, **options)
    return found if isinstance(found, tuple) else (found,)


def calculus():
    for name in ("trapezoid", "cumulative_trapezoid"):
        expected = getattr(integrate, name)
        yield case(name, expected, X, Y)
        yield case(name, expected, CUBE, values(3), axis=1)
        yield case(name, expected, X, dx=0.3, axis=0)
        yield case(name, expected, ONE)
    yield case("gradient", gradient, X)
    yield case("gradient", gradient, values(3, 4), spacing=(0.3, -2.0), axis=(1, 0), edge_order=2)
    points = np.array([-1, 0.3, 1, 2.5])
    for order in (1, 2):
        yield case("gradient", gradient, values(4, 2), points, axis=0, edge_order=order)
    yield case("gradient", gradient, values(2), points[:2])


def cases():
    yield from reductions()
    yield from order_statistics_and_scans()
    yield from statistics()
    yield from calculus()
