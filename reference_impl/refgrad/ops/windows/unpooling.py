"""Max unpooling, which writes each element at its index in a larger image of zeros.

Where two elements of a channel have one index, no framework says which wins, and the result is NaN.
"""

from collections.abc import Callable, Sequence
from math import prod

import numpy as np

from refgrad.core import Shape
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import where
from refgrad.ops.facts import as_sizes, nonzero_product
from refgrad.ops.indexing.basic import positions_of
from refgrad.ops.windows.pools import pooled_extent
from refgrad.ops.windows.tables import Sizes, kernel_axes, per_axis
from refgrad.primitives.indexing import scatter
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


def unpooled_extent(
    extent: Shape,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    output_size: Sequence[int] | None,
) -> Shape:
    """Return the size of the result. `output_size` may start with the batch and the channels."""
    rank = len(extent)
    along = kernel_axes(rank, kernel_size, kernel_size if stride is None else stride, padding, 1)
    usual = tuple(
        (count - 1) * axis.stride + axis.taps - 2 * axis.pad
        for count, axis in zip(extent, along, strict=True)
    )
    if output_size is None:
        if min(*usual, *extent) < 1:
            raise ValueError(f"size {extent} with padding {padding} leaves an empty image")
        return usual
    spatial = output_size[2:] if len(output_size) == rank + 2 else output_size
    given = per_axis("output_size", spatial, rank, 1)
    if any(abs(a - b) >= axis.stride for a, b, axis in zip(given, usual, along, strict=True)):
        raise ValueError(f"output_size {given} must be less than a stride away from {usual}")
    return given


def _max_unpool(rank: int) -> Callable[..., Tensor]:
    def function(
        x: Tensor,
        indices: Tensor,
        *,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        output_size: Sequence[int] | None = None,
    ) -> Tensor:
        pooled, lead = pooled_extent(x, rank), x.shape[:-rank]
        if indices.shape != x.shape:
            raise ValueError(f"x has shape {x.shape}, but indices {indices.shape}")
        extent = unpooled_extent(pooled, kernel_size, stride, padding, output_size)
        size, rows = prod(extent), (*lead, prod(pooled))
        index = regroup(positions_of(indices, size, from_end=False), rows)
        hits = scatter(index, Tensor(np.ones(rows, np.int64)), size)
        written = where(hits > 1, np.nan, scatter(index, regroup(x, rows), size))
        return regroup(written, lead + extent)

    def estimate(x: Shape, kernel_size: Sizes, stride: Sizes | None) -> int:
        kernel, steps = as_sizes(kernel_size, rank), as_sizes(stride or kernel_size, rank)
        along = zip(x[-rank:], kernel, steps, strict=False)
        return nonzero_product([count * step + taps for count, taps, step in along])

    function.__name__ = function.__qualname__ = f"max_unpool{rank}d"
    return op(function, table_size=estimate)


max_unpool1d, max_unpool2d, max_unpool3d = map(_max_unpool, (1, 2, 3))
