"""Writing whole slices, at a vector of indices along one axis."""

import numpy as np

from refgrad.ops.define import choose, one_axis, op
from refgrad.ops.elementwise.basic import where
from refgrad.ops.indexing.basic import positions_of
from refgrad.ops.indexing.updates import put_along_axis, scatter_reduce
from refgrad.primitives.indexing import scatter
from refgrad.primitives.structure import regroup, stretch
from refgrad.tensors import Tensor


def _positions(x: Tensor, indices: Tensor, axis: int, from_end: bool) -> Tensor:
    if indices.ndim > 1:
        raise ValueError(f"indices need at most one axis, not shape {indices.shape}")
    size = x.shape[one_axis(axis, x.ndim)]
    return regroup(positions_of(indices, size, from_end), (indices.size,))


def _along(vector: Tensor, axis: int, rank: int) -> Tensor:
    """Reshape a vector so that it broadcasts along `axis`."""
    return regroup(vector, (vector.size, *(1,) * (rank - 1 - one_axis(axis, rank))))


def _targets(x: Tensor, indices: Tensor, source: Tensor, axis: int, from_end: bool) -> Tensor:
    """Return, for each element of `source`, the position along `axis` to which it goes."""
    axis = one_axis(axis, x.ndim)
    fitting = (*x.shape[:axis], indices.size, *x.shape[axis + 1 :])
    if source.shape != fitting:
        raise ValueError(f"source must have shape {fitting}, not {source.shape}")
    return stretch(_along(_positions(x, indices, axis, from_end), axis, x.ndim), fitting)


@op(masks=("x", "value"))
def index_fill(x: Tensor, indices: Tensor, value: Tensor, *, axis: int = 0) -> Tensor:
    """Fill the slices at `indices`. A repeated index adds nothing to the gradient of `value`."""
    if value.shape:
        raise ValueError(f"value must be a scalar, not of shape {value.shape}")
    index = _positions(x, indices, axis, from_end=True)
    hits = scatter(index, Tensor(np.ones(index.shape, np.int64)), x.shape[axis])
    return where(_along(hits, axis, x.ndim) > 0, value, x)


@op
def index_copy(
    x: Tensor,
    indices: Tensor,
    source: Tensor,
    *,
    axis: int = 0,
    allow_negative_indices: bool = False,
) -> Tensor:
    """Overwrite the slices at `indices`. A slice that is written twice becomes NaN."""
    targets = _targets(x, indices, source, axis, allow_negative_indices)
    return put_along_axis(x, targets, source, axis=axis)


@op(takes_complex=False)
def index_reduce(
    x: Tensor,
    indices: Tensor,
    source: Tensor,
    *,
    reduce: str,
    axis: int = 0,
    include_self: bool = True,
    allow_negative_indices: bool = False,
) -> Tensor:
    """Reduce the slices of `source` into `x`. A slice that no index names keeps its values."""
    choose("reduce", reduce, dict.fromkeys(("prod", "mean", "max", "min")))
    targets = _targets(x, indices, source, axis, allow_negative_indices)
    return scatter_reduce(x, targets, source, axis=axis, reduce=reduce, include_self=include_self)
