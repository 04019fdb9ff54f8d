"""Convolution and pooling, as gathers of sliding windows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.define import op
from refgrad.ops.elementwise import where
from refgrad.primitives.choices import largest
from refgrad.primitives.indexing import gather
from refgrad.primitives.structure import add_up, regroup, transpose
from refgrad.tensors import Tensor

Sizes: TypeAlias = int | Sequence[int]


@dataclass(frozen=True)
class _Windows:
    """Each table has the axes of the output, then one axis over the taps of a window."""

    positions: Array
    in_input: Array
    in_padding: Array

    def read(self, x: Tensor, fill: float) -> Tensor:
        batch = x.shape[: x.ndim - self.positions.ndim + 1]
        flat = regroup(x, (*batch, prod(x.shape[len(batch) :])))
        taps = regroup(gather(self.positions.ravel(), flat), batch + self.positions.shape)
        return where(self.in_input, taps, fill)


def _per_axis(name: str, value: Sizes, rank: int, least: int) -> Shape:
    sizes = tuple(value) if isinstance(value, Sequence) else (value,) * rank
    if len(sizes) != rank or min(sizes) < least:
        raise ValueError(f"{name} must be one or {rank} integers of at least {least}, not {value}")
    return sizes


def _windows(
    extent: Shape, kernel: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes, ceil_mode: bool
) -> _Windows:
    rank = len(extent)
    settings = zip(
        extent,
        _per_axis("the kernel size", kernel, rank, 1),
        _per_axis("stride", stride, rank, 1),
        _per_axis("padding", padding, rank, 0),
        _per_axis("dilation", dilation, rank, 1),
        strict=True,
    )
    positions, in_input, in_padding = np.array(0), np.array(True), np.array(True)
    for axis, (size, taps, step, pad, gap) in enumerate(settings):
        room = size + 2 * pad - gap * (taps - 1) - 1
        count = (-(-room // step) if ceil_mode else room // step) + 1
        if count < 1 or not size:
            raise ValueError(f"the kernel does not fit an input of size {extent}")
        if ceil_mode and (count - 1) * step >= size + pad:
            count -= 1  # Rounding up never adds a window that starts in the padding.
        shape = [1] * 2 * rank
        shape[axis], shape[rank + axis] = count, taps
        at = (np.arange(count)[:, None] * step + np.arange(taps) * gap - pad).reshape(shape)
        positions = positions * size + np.clip(at, 0, size - 1)
        in_input = in_input & (at >= 0) & (at < size)
        in_padding = in_padding & (at < size + pad)
    tables = (positions, in_input, in_padding)
    return _Windows(*(table.reshape(*positions.shape[:rank], -1) for table in tables))


def _pool_windows(
    x: Tensor,
    rank: int,
    kernel: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    dilation: Sizes,
    ceil_mode: bool,
) -> _Windows:
    if x.ndim not in (rank + 1, rank + 2):
        raise ValueError(f"x must have {rank + 1} or {rank + 2} axes, not shape {x.shape}")
    step = kernel if stride is None else stride
    windows = _windows(x.shape[-rank:], kernel, step, padding, dilation, ceil_mode)
    if np.any(2 * np.array(padding) > kernel) or not windows.in_input.any(-1).all():
        raise ValueError(f"padding {padding} is too wide for a kernel of size {kernel}")
    return windows


@op
def conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    stride: Sizes = 1,
    padding: Sizes = 0,
    dilation: Sizes = 1,
    groups: int = 1,
) -> Tensor:
    if x.ndim != 4 or weight.ndim != 4:
        raise ValueError(f"x and weight must have 4 axes, not shapes {x.shape} and {weight.shape}")
    (batch, channels, *_), (filters, depth, *kernel) = x.shape, weight.shape
    if groups < 1 or channels != depth * groups or filters % groups:
        raise ValueError(f"shapes {x.shape} and {weight.shape} do not fit {groups} groups")
    if bias is not None and bias.shape != (filters,):
        raise ValueError(f"bias must have shape ({filters},), not {bias.shape}")
    taps = _windows(x.shape[2:], kernel, stride, padding, dilation, False).read(x, 0)
    extent, width = taps.shape[2:-1], depth * prod(kernel)
    patches = transpose(regroup(taps, (batch, channels, prod(extent), prod(kernel))))
    patches = regroup(patches, (batch, groups, width, prod(extent)))
    product = regroup(weight, (groups, filters // groups, width)) @ patches
    result = regroup(product, (batch, filters, *extent))
    return result if bias is None else result + regroup(bias, (filters, 1, 1))


@op
def avg_pool2d(
    x: Tensor,
    *,
    kernel_size: Sizes,
    stride: Sizes | None = None,
    padding: Sizes = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Tensor:
    windows = _pool_windows(x, 2, kernel_size, stride, padding, 1, ceil_mode)
    counted = windows.in_padding if count_include_pad else windows.in_input
    divisor: Array = counted.sum(-1).astype(float)
    return add_up(windows.read(x, 0), [-1]) / divisor


@op
def max_pool2d(
    x: Tensor,
    *,
    kernel_size: Sizes,
    stride: Sizes | None = None,
    padding: Sizes = 0,
    dilation: Sizes = 1,
    ceil_mode: bool = False,
) -> Tensor:
    windows = _pool_windows(x, 2, kernel_size, stride, padding, dilation, ceil_mode)
    return largest(windows.read(x, -np.inf))
