"""Average, max and power pooling. The input may have no batch axis."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from math import prod
from typing import TypeAlias

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import abs as magnitude
from refgrad.ops.elementwise.basic import equal, stop_gradient, where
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
from refgrad.primitives.choices import branch, largest
from refgrad.primitives.structure import add_up, expand
from refgrad.tensors import Tensor

OutputSize: TypeAlias = int | Sequence[int | None]
"""The size of an adaptive pool's result. None keeps the size of that axis."""


def pooled_extent(x: Tensor, rank: int) -> Shape:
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
    extent = pooled_extent(x, len(along))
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
        extent, along = (
            pooled_extent(x, rank),
            _pooled_axes(rank, kernel_size, stride, padding, dilation),
        )
        table = windows(extent, _coordinates(extent, along, ceil_mode))
        if not table.inside.any(-1).all():
            raise ValueError(f"with dilation {dilation}, a window holds nothing but padding")
        return largest(table.read(x, -np.inf))

    function.__name__ = function.__qualname__ = f"max_pool{rank}d"
    return op(function, table_size=partial(_table_size, rank), masks=("x",))


avg_pool2d, avg_pool3d = map(_average_pool, (2, 3))
max_pool1d, max_pool2d, max_pool3d = map(_max_pool, (1, 2, 3))


def _root_of_powers(x: Tensor, table: Windows, power: float) -> Tensor:
    """Return `sum(x ** power) ** (1 / power)` of each window, scaled so that no term overflows."""
    taps, sizes = table.read(x, 0), magnitude(stop_gradient(x))

    def for_each_tap(of_window: Tensor) -> Tensor:
        return expand(of_window, [-1], taps.shape[-1:])

    def root(unit: Tensor) -> Tensor:
        # The derivatives of a power may have a pole at 0, so the padding must not reach it.
        terms = where(table.inside, where(table.inside, unit, 1) ** power, 0)
        return add_up(terms, [-1]) ** (1 / power)

    size = largest(table.read(sizes, 0)) if power > 0 else -largest(table.read(-sizes, -np.inf))
    at_origin = equal(size, 0)
    scale = where(at_origin, 1, size)
    unit = taps / for_each_tap(scale)
    if power < 1:
        return scale * root(unit)
    # At the origin, the subgradients of every norm lie among those of the 1-norm.
    cone = add_up(branch(for_each_tap(size), taps, -taps, cusp=True), [-1])
    return where(at_origin, cone, scale * root(where(for_each_tap(at_origin), 1, unit)))


@op(table_size=partial(_table_size, 2))
def lp_pool2d(
    x: Tensor,
    *,
    norm_type: float,
    kernel_size: Sizes,
    stride: Sizes | None = None,
    padding: Sizes = 0,
    ceil_mode: bool = False,
) -> Tensor:
    """Return `sum(x ** norm_type) ** (1 / norm_type)` of each window.

    The elements keep their signs, so a `norm_type` of 1 gives the plain sum. An infinite one gives
    the largest or the smallest magnitude.
    """
    extent, along = pooled_extent(x, 2), _pooled_axes(2, kernel_size, stride, padding)
    if not (norm_type > 0 or norm_type < 0):
        raise ValueError(f"norm_type must be positive or negative, not {norm_type}")
    if norm_type < 0 and any(axis.pad for axis in along):
        raise ValueError("the zeros of padding have no negative power")
    table = windows(extent, _coordinates(extent, along, ceil_mode))
    if norm_type == np.inf:
        return largest(table.read(magnitude(x), -np.inf))
    if norm_type == -np.inf:
        return -largest(table.read(-magnitude(x), -np.inf))
    if norm_type == 1:
        return add_up(table.read(x, 0), [-1])
    return _root_of_powers(x, table, float(norm_type))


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
    table = _adaptive_windows(pooled_extent(x, rank), output_size)
    counts: Array = table.inside.sum(-1, dtype=float)
    return add_up(table.read(x, 0), [-1]) / counts


def _adaptive_table_size(rank: int, x: Shape, output_size: OutputSize) -> int:
    counts = zip(x[-rank:], as_sizes(output_size, rank), strict=False)
    return prod(size + 2 * abs(count or size) for size, count in counts)


@op(table_size=partial(_adaptive_table_size, 1))
def adaptive_avg_pool1d(x: Tensor, *, output_size: Sizes) -> Tensor:
    return adaptive_average(x, 1, output_size)


@op(table_size=partial(_adaptive_table_size, 2))
def adaptive_avg_pool2d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return adaptive_average(x, 2, output_size)


@op(table_size=partial(_adaptive_table_size, 3))
def adaptive_avg_pool3d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return adaptive_average(x, 3, output_size)


@op(table_size=partial(_adaptive_table_size, 1), masks=("x",))
def adaptive_max_pool1d(x: Tensor, *, output_size: Sizes) -> Tensor:
    return largest(_adaptive_windows(pooled_extent(x, 1), output_size).read(x, -np.inf))


@op(table_size=partial(_adaptive_table_size, 2), masks=("x",))
def adaptive_max_pool2d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return largest(_adaptive_windows(pooled_extent(x, 2), output_size).read(x, -np.inf))


@op(table_size=partial(_adaptive_table_size, 3), masks=("x",))
def adaptive_max_pool3d(x: Tensor, *, output_size: OutputSize) -> Tensor:
    return largest(_adaptive_windows(pooled_extent(x, 3), output_size).read(x, -np.inf))
