"""Writing into a copy of a tensor.

Where two values overwrite one element, frameworks do not say which wins, and the result is NaN.
"""

from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np

from refgrad.ops.define import choose, from_last, one_axis, op, to_last
from refgrad.ops.elementwise.basic import equal, where
from refgrad.ops.indexing.basic import aligned_rows, block_positions, positions_of, require_indices
from refgrad.ops.reductions import basic as reductions
from refgrad.ops.shape.basic import concat, unstack
from refgrad.primitives.indexing import scatter
from refgrad.primitives.structure import expand, regroup, stretch, transpose
from refgrad.tensors import Tensor


def _hits(index: Tensor, size: int) -> Tensor:
    return scatter(index, Tensor(np.ones(index.shape, np.int64)), size)


def _overwritten(rows: Tensor, index: Tensor, values: Tensor) -> Tensor:
    hits = _hits(index, rows.shape[-1])
    return where(hits > 1, np.nan, where(hits > 0, scatter(index, values, rows.shape[-1]), rows))


def _with_elements(x: Tensor, positions: Tensor, values: Tensor) -> Tensor:
    """Return `x` with `values` written at `positions`, which count in row-major order."""
    rows, index, flat = (
        regroup(t, (t.size,)) for t in (x, positions, stretch(values, positions.shape))
    )
    return regroup(_overwritten(rows, index, flat), x.shape)


@op
def setitem(x: Tensor, value: Tensor, *, key: Any) -> Tensor:
    return _with_elements(x, Tensor(np.asarray(np.arange(x.size).reshape(x.shape)[key])), value)


@op
def dynamic_update_slice(x: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    return _with_elements(x, block_positions(x.shape, start_indices, update.shape), update)


@op
def put_along_axis(x: Tensor, indices: Tensor, values: Tensor, *, axis: int = -1) -> Tensor:
    rows, index = aligned_rows(x, indices, axis)
    written = to_last(stretch(values, indices.shape), axis)
    return from_last(_overwritten(rows, index, written), axis)


@op
def index_put(x: Tensor, indices: Tensor, values: Tensor, *, accumulate: bool = False) -> Tensor:
    """Return `x` after `x[*indices] = values`. Each slice of `indices` indexes one leading axis."""
    if not require_indices(indices).ndim or not 1 <= indices.shape[0] <= x.ndim:
        raise ValueError(f"indices of shape {indices.shape} must index 1 to {x.ndim} axes")
    indexed, rest = x.shape[: indices.shape[0]], x.shape[indices.shape[0] :]
    index = Tensor(np.zeros((), np.int64))
    for along, size in zip(unstack(indices), indexed, strict=True):
        index = index * np.array(size) + positions_of(along, size)
    written = regroup(stretch(values, (*index.shape, *rest)), (index.size, prod(rest)))
    rows, index = transpose(regroup(x, (prod(indexed), prod(rest)))), regroup(index, (index.size,))
    if accumulate:
        rows = rows + scatter(index, transpose(written), prod(indexed))
    else:
        rows = _overwritten(rows, index, transpose(written))
    return regroup(transpose(rows), x.shape)


@op
def index_add(
    x: Tensor,
    indices: Tensor,
    source: Tensor,
    *,
    axis: int = 0,
    alpha: float = 1.0,
    allow_negative_indices: bool = False,
) -> Tensor:
    axis = one_axis(axis, x.ndim)
    fitting = (*x.shape[:axis], indices.size, *x.shape[axis + 1 :])
    if indices.ndim > 1 or source.shape != fitting:
        raise ValueError(f"indices need at most one axis, and source shape {fitting}")
    index = regroup(positions_of(indices, x.shape[axis], allow_negative_indices), (indices.size,))
    added = scatter(index, to_last(source, axis) * float(alpha), x.shape[axis])
    return x + from_last(added, axis)


# Each reduction, and its identity element.
_REDUCTIONS: dict[str, tuple[Callable[..., Tensor], float]] = {
    "sum": (reductions.sum, 0),
    "prod": (reductions.prod, 1),
    "mean": (reductions.sum, 0),
    "max": (reductions.max, -np.inf),
    "min": (reductions.min, np.inf),
}


@op(takes_complex=False)
def scatter_reduce(
    x: Tensor,
    indices: Tensor,
    source: Tensor,
    *,
    axis: int = -1,
    reduce: str = "sum",
    include_self: bool = True,
    allow_negative_indices: bool = False,
) -> Tensor:
    """Reduce `source` into `x`. An element that no index names always keeps its value."""
    reduction, neutral = choose("reduce", reduce, _REDUCTIONS)
    if source.shape != indices.shape:
        raise ValueError(f"source has shape {source.shape}, but indices {indices.shape}")
    rows, index = aligned_rows(x, indices, axis)
    size = rows.shape[-1]
    index = positions_of(index, size, allow_negative_indices)
    hits = _hits(index, size)
    counts_itself = where(hits > 0, np.bool_(include_self), True)
    arrives = equal(expand(index, [-2], [size]), np.arange(size)[:, None])
    own = expand(where(counts_itself, rows, neutral), [-1], [1])
    others = where(arrives, expand(to_last(source, axis), [-2], [size]), neutral)
    reduced = reduction(concat([own, others], axis=-1), axis=-1)
    return from_last(reduced / (hits + counts_itself) if reduce == "mean" else reduced, axis)
