"""Average and max pooling. The input may have no batch axis."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from math import prod
from typing import TypeAlias

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.define import op
from refgrad.ops.facts import (
    as_sizes,
)
from refgrad.ops.windows.tables import (
    KernelAxis,
    Sizes,
    Windows,
    kernel_axes,
    per_axis,
    table_size,
    windows,
)
from refgrad.primitives.choices import largest
from refgrad.primitives.structure import add_up
from refgrad.tensors import Tensor

OutputSize: TypeAlias = int | Sequence[int | None]
"""The size of an adaptive pool's result. None keeps the size of that axis."""


def _extent(x: Tensor, rank: int) -> Shape:
    if x.ndim not in (rank + 1, rank + 2):
        raise ValueError(f"x must have {rank + 1} or {rank + 2} axes, not shape {x.shape}")
    return x.shape[-rank:]


def _pooled_axes(
    rank: int, kernel: Sizes, stride: Sizes | None, padding: Sizes, dilation: Sizes = 1
) -> list[KernelAxis]:
    along = kernel_axes(rank, kernel, kernel if stride is None else stride, padding, dilation)
    if any(2 * axis.pad > axis.taps for axis in along):
        raise ValueError(f"padding {padding} is too wide for a kernel of size {kernel}")
    return along


def _coordinates(extent: Shape, along: Sequence[KernelAxis], ceil_mode: bool) -> list[Array]:
    pairs = zip(along, extent, strict=True)
    return [axis.coordinates(axis.window_count(size, ceil_mode)) for axis, size in pairs]


def _table_size(
    rank: int,
    x: Shape,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    dilation: Sizes = 1,
) -> int:
    return table_size(x[-rank:], kernel_size, stride, padding, dilation)


def _average(
    x: Tensor, along: Sequence[KernelAxis], ceil_mode: bool, with_padding: bool, divisor: int | None
) -> Tensor:
    if divisor == 0:
        raise ValueError("divisor_override must not be zero")
    extent = _extent(x, len(along))
    coordinates = _coordinates(extent, along, ceil_mode)
    # The part of a last window that extends beyond the padding is never counted.
    margins = [axis.pad if with_padding else 0 for axis in along]
    counts = (
        np.sum((at >= -margin) & (at < size + margin), -1, dtype=float)
        for at, size, margin in zip(coordinates, extent, margins, strict=True)
    )
    totals = add_up(windows(extent, coordinates).read(x, 0), [-1])
    return totals / (divisor or reduce(np.multiply.outer, counts))


@op(table_size=partial(_table_size, 1))
def avg_pool1d(
    x: Tensor,
    *,
    kernel_size: Sizes,
    stride: Sizes | None = None,
    padding: Sizes = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Tensor:
    return _average(
        x, _pooled_axes(1, kernel_size, stride, padding), ceil_mode, count_include_pad, None
    )


def _average_pool(rank: int) -> Callable[..., Tensor]:
    def function(
        x: Tensor,
        *,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        along = _pooled_axes(rank, kernel_size, stride, padding)
        return _average(x, along, ceil_mode, count_include_pad, divisor_override)

    function.__name__ = function.__qualname__ = f"avg_pool{rank}d"
    return op(function, table_size=partial(_table_size, rank))


def _max_pool(rank: int) -> Callable[..., Tensor]:
    def function(
        x: Tensor,
        *,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        dilation: Sizes = 1,
        ceil_mode: bool = False,
    ) -> Tensor:
        extent, along = _extent(x, rank), _pooled_axes(rank, kernel_size, stride, padding, dilation)
        table = windows(extent, _coordinates(extent, along, ceil_mode))
        if not table.inside.any(-1).all():
            raise ValueError(f"with dilation {dilation}, a window holds nothing but padding")
        return largest(table.read(x, -np.inf))

    function.__name__ = function.__qualname__ = f"max_pool{rank}d"
    return op(function, table_size=partial(_table_size, rank), masks=("x",))


avg_pool2d, avg_pool3d = map(_average_pool, (2, 3))
max_pool1d, max_pool2d, max_pool3d = map(_max_pool, (1, 2, 3))


def _adaptive_windows(extent: Shape, output_size: OutputSize) -> Windows:
    """Make windows that cover every element their share of an axis touches. They may overlap."""
    if not all(extent):
        raise ValueError(f"an image of size {extent} has nothing to pool")
    wanted = output_size if isinstance(output_size, Sequence) else [output_size] * len(extent)
    if len(wanted) != len(extent):
        raise ValueError(f"output_size must name {len(extent)} sizes, not {output_size}")
    filled = [size if count is None else count for size, count in zip(extent, wanted, strict=True)]
    coordinates = []
    for size, count in zip(extent, per_axis("output_size", filled, len(extent), 1), strict=True):
        edges = np.arange(count + 1)[:, None] * size
        starts, ends = edges[:-1] // count, -(-edges[1:] // count)
        at = starts + np.arange(np.max(ends - starts))
        coordinates.append(np.where(at < ends, at, -1))
    return windows(extent, coordinates)


def adaptive_average(x: Tensor, rank: int, output_size: OutputSize) -> Tensor:
    table = _adaptive_windows(_extent(x, rank), output_size)
    counts: Array = table.inside.sum(-1, dtype=float)
    return add_up(table.read(x, 0), [-1]) / counts


def _adaptive_table_size(rank: int, x: Shape, output_size: OutputSize) -> int:
    counts = zip(x[-rank:], as_sizes(output_size, rank), strict=False)
    return prod(size + 2 * abs(count or size) for size, count in counts)


@op(table_size=partial(_adaptive_table_size, 2))
def adaptive_avg_pool2d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return adaptive_average(x, 2, output_size)


@op(table_size=partial(_adaptive_table_size, 2), masks=("x",))
def adaptive_max_pool2d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return largest(_adaptive_windows(_extent(x, 2), output_size).read(x, -np.inf))


@op(table_size=partial(_adaptive_table_size, 3), masks=("x",))
def adaptive_max_pool3d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return largest(_adaptive_windows(_extent(x, 3), output_size).read(x, -np.inf))
