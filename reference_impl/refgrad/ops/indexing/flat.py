"""Writing at positions that count the elements of a tensor in row-major order."""

from collections.abc import Sequence

import numpy as np

from refgrad.ops.define import all_axes, op, to_last
from refgrad.ops.elementwise.basic import where
from refgrad.ops.indexing.basic import scatter_add
from refgrad.ops.indexing.updates import put_along_axis
from refgrad.ops.reductions.scans import cumsum
from refgrad.ops.shape.strides import strided_positions
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import regroup, stretch
from refgrad.tensors import Tensor


@op
def put(x: Tensor, indices: Tensor, source: Tensor, *, accumulate: bool = False) -> Tensor:
    """Write or add `source` at `indices`. An element that is written twice becomes NaN."""
    if source.size != indices.size:
        raise ValueError(f"source has {source.size} elements, but indices {indices.size}")
    write = scatter_add if accumulate else put_along_axis
    return regroup(write(*(regroup(t, (t.size,)) for t in (x, indices, source))), x.shape)


@op
def masked_scatter(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """Write the first elements of `source`, in order, where `mask` is true.

    `x` and `mask` broadcast. An element for which `source` is too short becomes NaN.
    """
    if mask.dtype != bool:
        raise ValueError(f"the mask must be boolean, not {mask.dtype}")
    shape = np.broadcast_shapes(x.shape, mask.shape)
    elements, chosen = (to_last(stretch(t, shape), None) for t in (x, mask))
    # The elements of `source` count from 1, so that there is a slot 0 to read even if it is empty.
    supply = scatter(np.arange(1, source.size + 1), to_last(source, None), source.size + 1)
    slots = cumsum(chosen)
    is_lacking = slots > source.size
    written = where(is_lacking, np.nan, gather(where(is_lacking, np.int64(0), slots), supply))
    return regroup(where(chosen, written, elements), shape)


@op
def diagonal_scatter(
    x: Tensor, source: Tensor, *, offset: int = 0, axis1: int = 0, axis2: int = 1
) -> Tensor:
    all_axes((axis1, axis2), x.ndim)
    positions = np.diagonal(np.arange(x.size).reshape(x.shape), offset, axis1, axis2)
    if source.shape != positions.shape:
        raise ValueError(f"source has shape {source.shape}, but the diagonal {positions.shape}")
    return put(x, positions.copy(), source)


@op
def as_strided_scatter(
    x: Tensor,
    source: Tensor,
    *,
    size: Sequence[int],
    stride: Sequence[int],
    storage_offset: int = 0,
) -> Tensor:
    """Write `source` to the elements that `as_strided` reads, which must all differ."""
    if source.shape != tuple(size):
        raise ValueError(f"source has shape {source.shape}, but size is {size}")
    positions = strided_positions(x, size, stride, storage_offset)
    if np.unique(positions).size < positions.size:
        raise ValueError(f"size {size} and stride {stride} name an element twice")
    return put(x, positions, source)
