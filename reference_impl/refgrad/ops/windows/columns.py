"""`im2col`, which lays out each window of an image as a column, and its transpose `col2im`."""

from math import prod

from refgrad.core import Shape
from refgrad.ops.define import op
from refgrad.ops.facts import as_sizes
from refgrad.ops.windows.pools import pooled_extent
from refgrad.ops.windows.tables import Sizes, Windows, kernel_axes, per_axis, table_size, windows
from refgrad.primitives.structure import regroup, transpose
from refgrad.tensors import Tensor


def _table(extent: Shape, kernel: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes) -> Windows:
    along = zip(kernel_axes(2, kernel, stride, padding, dilation), extent, strict=True)
    return windows(extent, [axis.coordinates(axis.window_count(size)) for axis, size in along])


def _read_size(x: Shape, kernel_size: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes) -> int:
    return table_size(x[-2:], kernel_size, stride, padding, dilation)


def _written_size(
    output_size: Sizes, kernel_size: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes
) -> int:
    return table_size(as_sizes(output_size, 2), kernel_size, stride, padding, dilation)


@op(takes_complex=True, table_size=_read_size)
def im2col(
    x: Tensor, *, kernel_size: Sizes, dilation: Sizes = 1, padding: Sizes = 0, stride: Sizes = 1
) -> Tensor:
    """Return a column for each window. It holds the taps of one channel after another."""
    table = _table(pooled_extent(x, 2), kernel_size, stride, padding, dilation)
    (*batch, channels), (*counts, width) = x.shape[:-2], table.positions.shape
    taps = regroup(table.read(x, 0), (*batch, channels, prod(counts), width))
    return regroup(transpose(taps), (*batch, channels * width, prod(counts)))


@op(takes_complex=True, table_size=_written_size)
def col2im(
    x: Tensor,
    *,
    output_size: Sizes,
    kernel_size: Sizes,
    dilation: Sizes = 1,
    padding: Sizes = 0,
    stride: Sizes = 1,
) -> Tensor:
    """Add each column of `x` to its window in an image of zeros."""
    if x.ndim not in (2, 3):
        raise ValueError(f"x must have 2 or 3 axes, not shape {x.shape}")
    extent = per_axis("output_size", output_size, 2, 1)
    table = _table(extent, kernel_size, stride, padding, dilation)
    (*batch, rows, columns), (*counts, width) = x.shape, table.positions.shape
    if rows % width or columns != prod(counts):
        raise ValueError(f"shape {x.shape} does not hold {prod(counts)} windows of {width} taps")
    lead = (*batch, rows // width)
    taps = transpose(regroup(x, (*lead, width, columns)))
    return table.add_back(regroup(taps, (*lead, *counts, width)))
