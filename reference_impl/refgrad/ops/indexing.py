"""Reading and writing by index. Negative indices count from the end."""

from typing import Any

import numpy as np

from refgrad.ops.define import from_last, one_axis, op, to_last
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


def require_indices(indices: Tensor) -> Tensor:
    if indices.dtype.kind not in "iu":
        raise ValueError(f"indices must be integers, not {indices.dtype}")
    return indices


def _rows(x: Tensor, indices: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    rows, index = (to_last(t, one_axis(axis, t.ndim)) for t in (x, require_indices(indices)))
    if rows.shape[:-1] != index.shape[:-1]:
        raise ValueError(f"shapes {x.shape} and {indices.shape} must agree except on axis {axis}")
    return rows, index


@op
def getitem(x: Tensor, *, key: Any) -> Tensor:
    positions = np.asarray(np.arange(x.size).reshape(x.shape)[key])
    return regroup(gather(positions.ravel(), regroup(x, (x.size,))), positions.shape)


@op
def take(x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    axis = one_axis(axis, x.ndim)
    taken = gather(regroup(require_indices(indices), (indices.size,)), to_last(x, axis))
    return regroup(from_last(taken, axis), (*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :]))


@op
def take_along_axis(x: Tensor, indices: Tensor, *, axis: int = -1) -> Tensor:
    rows, index = _rows(x, indices, axis)
    return from_last(gather(index, rows), axis)


@op
def scatter_add(x: Tensor, indices: Tensor, source: Tensor, *, axis: int = -1) -> Tensor:
    if source.shape != indices.shape:
        raise ValueError(f"source has shape {source.shape}, but indices {indices.shape}")
    rows, index = _rows(x, indices, axis)
    return from_last(rows + scatter(index, to_last(source, axis), rows.shape[-1]), axis)
