"""Pairs of statistics, covariances, the mode, and order statistics that ignore NaN."""

import numpy as np

from refgrad.core import is_complex
from refgrad.ops.define import Axes, choose, op, restore_axes, to_last
from refgrad.ops.elementwise.basic import abs, clip, equal, not_equal, stop_gradient, where
from refgrad.ops.indexing.basic import require_indices
from refgrad.ops.reductions.basic import (
    centred,
    detached_max,
    max,
    mean,
    min,
    sum,
    var,
    vector_norm,
)
from refgrad.ops.reductions.order import ascending, quantiles_of_sorted
from refgrad.ops.reductions.scans import cumsum
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.linalg import adjoint
from refgrad.primitives.parts import by_parts
from refgrad.primitives.structure import expand, regroup, transpose
from refgrad.tensors import Tensor


@op(takes_complex=True, scalar_has_an_axis=True)
def var_mean(
    x: Tensor, *, axis: Axes = None, correction: float = 0, keepdims: bool = False
) -> tuple[Tensor, Tensor]:
    variance = var(x, axis=axis, correction=correction, keepdims=keepdims)
    return variance, mean(x, axis=axis, keepdims=keepdims)


@op(scalar_has_an_axis=True)
def aminmax(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> tuple[Tensor, Tensor]:
    return min(x, axis=axis, keepdims=keepdims), max(x, axis=axis, keepdims=keepdims)


def _variables(x: Tensor, rowvar: bool) -> Tensor:
    """Return a matrix with one row for each variable. A vector is a single variable."""
    if x.ndim > 2:
        raise ValueError(f"x must have at most 2 axes, not shape {x.shape}")
    if x.ndim < 2:
        return regroup(x, (1, x.size))
    return x if rowvar else transpose(x)


def _scalar_if_single(matrix: Tensor) -> Tensor:
    return regroup(matrix, ()) if matrix.size == 1 else matrix


@op(takes_complex=True)
def cov(
    x: Tensor,
    fweights: Tensor | None = None,
    aweights: Tensor | None = None,
    *,
    correction: int = 1,
    rowvar: bool = True,
) -> Tensor:
    """Return the covariance matrix, or a scalar for one variable.

    `fweights` counts how often each observation occurred, and `aweights` says how reliable it is.
    Weights that are negative, or that leave no degree of freedom, give NaN.
    """
    rows = _variables(x, rowvar)
    size = rows.shape[-1]
    if aweights is not None and is_complex(aweights.dtype):
        raise ValueError("aweights must be real")
    given = [weights for weights in (fweights, aweights) if weights is not None]
    if any(weights.shape != (size,) for weights in given):
        raise ValueError(f"weights must have shape {(size,)}, not {[w.shape for w in given]}")
    if not given:
        if size <= correction:
            raise ValueError(f"{size} observations are too few for correction={correction}")
        deviation = centred(rows, -1)
        return _scalar_if_single(deviation @ adjoint(deviation) / (size - correction))
    weights = Tensor(np.ones(size))
    if fweights is not None:
        weights = where(require_indices(fweights) < 0, np.nan, fweights)
    if aweights is not None:
        weights = weights * where(aweights < 0, np.nan, aweights)
    total = sum(weights)
    # If a single weight is not zero, its share is exactly 1, and so the freedom is exactly 0.
    share = weights / total
    freedom = total - correction * (1 if aweights is None else sum(share * aweights))
    # The shift of `centred` could be an outlier whose weight is 0.
    deviation = rows - sum(rows * share, axis=-1, keepdims=True)
    products = (deviation * weights) @ adjoint(deviation)
    return _scalar_if_single(products / where(freedom > 0, freedom, np.nan))


@op(takes_complex=True)
def corrcoef(x: Tensor, *, rowvar: bool = True) -> Tensor:
    """Return the correlation matrix, or a scalar for one variable. A constant one gives NaN."""
    deviation = centred(_variables(x, rowvar), -1)
    unit = deviation / vector_norm(deviation, axis=-1, keepdims=True)
    products = unit @ adjoint(unit)
    # Frameworks document a clip against rounding, which changes the second derivative at 1 and -1.
    # The diagonal is constant, so a clip there would only put every case on a kink.
    is_own = np.eye(products.shape[0], dtype=bool)
    others = by_parts(lambda part: clip(part, -1, 1), where(is_own, 0, products))
    return _scalar_if_single(where(is_own, products, others))


def _reduced_like(column: Tensor, x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return restore_axes(regroup(column, column.shape[:-1]), x, axis, keepdims)


@op(scalar_has_an_axis=True)
def mode(x: Tensor, *, axis: Axes = -1, keepdims: bool = False) -> Tensor:
    """Return the most frequent value, or the smallest of several, without its index.

    The elements that have this value share the gradient, as those of a tied maximum do.
    """
    rows = ascending(x, axis)
    size = rows.shape[-1]
    is_new = not_equal(gather(np.arange(1, size), rows), gather(np.arange(size - 1), rows))
    runs = scatter(np.arange(1, size), cumsum(is_new), size)
    lengths = gather(runs, scatter(runs, Tensor(np.ones(rows.shape, np.int64)), size))
    is_longest = equal(lengths, max(lengths, axis=-1, keepdims=True))
    first = sum(equal(cumsum(is_longest), 0), axis=-1, keepdims=True)
    return _reduced_like(gather(first, rows), x, axis, keepdims)


def _present_in_order(x: Tensor, axis: Axes) -> tuple[Tensor, Tensor]:
    """Sort the elements that are not NaN, and return the rows and the last such rank of each.

    A row repeats its largest element from that rank on. It is NaN if it has no element.
    """
    rows = to_last(x, axis)
    is_present, ranks = equal(rows, rows), np.arange(rows.shape[-1])
    # Each NaN gets its own value above all others, because equal ones would count as a kink.
    above = (detached_max(abs(where(is_present, stop_gradient(rows), 0)), -1) + 1) * (ranks + 2)
    rows = ascending(where(is_present, rows, above), -1)
    count = sum(is_present, axis=-1, keepdims=True)
    last = where(count > 0, count + np.int64(-1), np.int64(0))
    return where(count > 0, gather(where(last < ranks, last, ranks), rows), np.nan), last


@op(scalar_has_an_axis=True)
def nanmedian(
    x: Tensor, *, axis: Axes = None, keepdims: bool = False, interpolation: str = "lower"
) -> Tensor:
    averages = choose("interpolation", interpolation, {"lower": False, "midpoint": True})
    rows, last = _present_in_order(x, axis)
    doubled = 2 * np.arange(1, rows.shape[-1])
    middle = gather(sum(last >= doubled, axis=-1, keepdims=True), rows)
    if averages:
        middle = middle / 2 + gather(sum(last >= doubled - 1, axis=-1, keepdims=True), rows) / 2
    return _reduced_like(middle, x, axis, keepdims)


@op
def nanquantile(
    x: Tensor,
    q: Tensor,
    *,
    axis: Axes = None,
    keepdims: bool = False,
    interpolation: str = "linear",
) -> Tensor:
    """Return the quantiles, with the axes of `q` first. A `q` outside [0, 1] gives NaN."""
    rows, last = _present_in_order(x, axis)
    found = quantiles_of_sorted(rows, q, expand(last, [-1], [1]), interpolation)
    return regroup(found, (*q.shape, *_reduced_like(last, x, axis, keepdims).shape))
