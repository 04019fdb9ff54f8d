"""Reading and writing by index. Negative indices count from the end."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refgrad.core import Shape
from refgrad.graph import Symbol
from refgrad.ops.define import Implied, from_last, one_axis, op, to_last
from refgrad.ops.elementwise.basic import equal, where
from refgrad.ops.reductions.basic import sum
from refgrad.ops.reductions.scans import cumsum
from refgrad.primitives.elementwise import convert
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import expand, regroup, stretch
from refgrad.tensors import Tensor


def require_indices(indices: Tensor) -> Tensor:
    if indices.dtype.kind not in "iu":
        raise ValueError(f"indices must be integers, not {indices.dtype}")
    return indices


def aligned_rows(x: Tensor, indices: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    rows, index = (to_last(t, one_axis(axis, t.ndim)) for t in (x, require_indices(indices)))
    if rows.shape[:-1] != index.shape[:-1]:
        raise ValueError(f"shapes {x.shape} and {indices.shape} must agree except on axis {axis}")
    return rows, index


def _stretched_to(x: Tensor, other: Tensor, kept: int) -> Tensor:
    """Give each axis of size 1, except `kept`, the size that it has in `other`."""
    sizes = enumerate(zip(x.shape, other.shape, strict=True))
    return stretch(x, tuple(m if n == 1 and axis != kept else n for axis, (n, m) in sizes))


def positions_of(indices: Tensor, size: int, from_end: bool = True) -> Tensor:
    """Convert indices to non-negative positions. Raises if one is out of bounds."""
    index = convert(regroup(require_indices(indices), (indices.size,)), np.int64)
    if not from_end:
        index = where(index < 0, np.int64(size), index)
    return regroup(gather(index, Tensor(np.arange(size))), indices.shape)


def block_positions(shape: Shape, start_indices: Tensor, sizes: Sequence[int]) -> Tensor:
    """Return the row-major positions of a block, clamping its start so that it fits."""
    if require_indices(start_indices).shape != (len(shape),):
        raise ValueError(f"start_indices must have shape ({len(shape)},)")
    if len(sizes) != len(shape) or not all(0 <= k <= n for k, n in zip(sizes, shape, strict=True)):
        raise ValueError(f"a block of shape {tuple(sizes)} does not fit into {shape}")
    starts, extent = convert(start_indices, np.int64), np.array(shape, np.int64)
    latest = extent - np.array(sizes, np.int64)
    starts = where(starts < 0, starts + extent, starts)
    starts = where(starts < 0, np.int64(0), where(starts > latest, latest, starts))
    positions = Tensor(np.zeros((), np.int64))
    for axis, size in enumerate(sizes):
        positions = expand(positions * extent[axis] + starts[axis], [-1], [1]) + np.arange(size)
    return positions


@op(view=True, takes_integers=True, masks=("x",))
def getitem(x: Tensor, *, key: Any) -> Tensor:
    positions = np.asarray(np.arange(x.size).reshape(x.shape)[key])
    return regroup(gather(positions.ravel(), regroup(x, (x.size,))), positions.shape)


@op
def take(x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    axis = one_axis(axis, x.ndim)
    taken = gather(regroup(require_indices(indices), (indices.size,)), to_last(x, axis))
    return regroup(from_last(taken, axis), (*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :]))


@op(masks=("x",))
def take_along_axis(x: Tensor, indices: Tensor, *, axis: int = -1) -> Tensor:
    """Take elements along `axis`. On the other axes, `x` and `indices` broadcast."""
    if x.ndim == indices.ndim:
        along = one_axis(axis, x.ndim)
        x, indices = _stretched_to(x, indices, along), _stretched_to(indices, x, along)
    rows, index = aligned_rows(x, indices, axis)
    return from_last(gather(index, rows), axis)


@op
def scatter_add(x: Tensor, indices: Tensor, source: Tensor, *, axis: int = -1) -> Tensor:
    if source.shape != indices.shape:
        raise ValueError(f"source has shape {source.shape}, but indices {indices.shape}")
    rows, index = aligned_rows(x, indices, axis)
    return from_last(rows + scatter(index, to_last(source, axis), rows.shape[-1]), axis)


@op
def dynamic_slice(x: Tensor, start_indices: Tensor, *, slice_sizes: Sequence[int]) -> Tensor:
    return take(regroup(x, (x.size,)), block_positions(x.shape, start_indices, slice_sizes))


@op
def masked_select(x: Tensor, mask: Tensor, *, size: Implied = None) -> Tensor:
    """Select the elements where `mask` is true.

    `size` is the length of the result, which a trace cannot work out. A wrong `size` gives NaN.
    """
    if mask.dtype != bool:
        raise ValueError(f"the mask must be boolean, not {mask.dtype}")
    shape = np.broadcast_shapes(x.shape, mask.shape)
    elements, chosen = (to_last(stretch(t, shape), None) for t in (x, mask))
    total = sum(chosen)
    if size is None:
        if isinstance(total.value, Symbol):
            raise ValueError("the length of the result depends on a traced mask; pass `size`")
        size = int(total.numpy())
    if not 0 <= size <= elements.size:
        raise ValueError(f"size must lie between 0 and {elements.size}, not {size}")
    # Unselected elements go to slot 0, which is then dropped.
    slots = cumsum(chosen) * chosen
    packed = scatter(slots, where(chosen, elements, 0), elements.size + 1)
    return where(equal(total, size), gather(np.arange(1, size + 1), packed), np.nan)
