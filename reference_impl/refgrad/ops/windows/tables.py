"""Index tables of the elements that each window of a convolution or a pool covers."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, TypeAlias

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.elementwise.basic import where
from refgrad.ops.facts import (
    as_sizes,
)
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor

Sizes: TypeAlias = int | Sequence[int]


@dataclass(frozen=True)
class Windows:
    """The flat position of each tap of each window, and whether that tap is inside the image.

    Both tables have one axis per axis of `extent`, and a last axis for the taps of a window.
    """

    extent: Shape
    positions: Array
    inside: Array

    def read(self, x: Tensor, fill: float) -> Tensor:
        batch = x.shape[: x.ndim - len(self.extent)]
        taps = gather(self.positions.ravel(), regroup(x, (*batch, prod(self.extent))))
        taps = regroup(taps, batch + self.positions.shape)
        return taps if self.inside.all() else where(self.inside, taps, fill)

    def add_back(self, taps: Tensor) -> Tensor:
        """Add each tap back to the element that it reads. This is the transpose of `read`."""
        batch = taps.shape[: -self.positions.ndim]
        flat = regroup(where(self.inside, taps, 0), (*batch, self.positions.size))
        totals = scatter(self.positions.ravel(), flat, prod(self.extent))
        return regroup(totals, batch + self.extent)


def windows(extent: Shape, coordinates: Sequence[Array]) -> Windows:
    """Build the tables from one (window, tap) array of coordinates per axis.

    A coordinate may lie outside the image.
    """
    rank = len(extent)
    positions, inside = np.array(0), np.array(True)
    for axis, (size, table) in enumerate(zip(extent, coordinates, strict=True)):
        shape = [1] * 2 * rank
        shape[axis], shape[rank + axis] = table.shape
        at = table.reshape(shape)
        positions = positions * size + np.clip(at, 0, size - 1)
        inside = inside & (at >= 0) & (at < size)
    merged = (*positions.shape[:rank], prod(positions.shape[rank:]))
    return Windows(extent, positions.reshape(merged), inside.reshape(merged))


def per_axis(name: str, value: Sizes, rank: int, least: int) -> Shape:
    sizes = tuple(value) if isinstance(value, Sequence) else (value,) * rank
    if len(sizes) != rank or not all(
        np.issubdtype(type(size), np.integer) and size >= least for size in sizes
    ):
        raise ValueError(f"{name} must be one or {rank} integers of at least {least}, not {value}")
    return sizes


@dataclass(frozen=True)
class KernelAxis:
    """The size, stride, padding and dilation of a kernel along one axis."""

    taps: int
    stride: int
    pad: int
    dilation: int

    @property
    def span(self) -> int:
        return self.dilation * (self.taps - 1) + 1

    def window_count(self, size: int, ceil_mode: bool = False) -> int:
        room = size + 2 * self.pad - self.span
        count = (-(-room // self.stride) if ceil_mode else room // self.stride) + 1
        if count < 1 or not size:
            raise ValueError(f"the kernel does not fit an axis of size {size}")
        # Rounding up never adds a window that starts in the padding.
        return count - (ceil_mode and (count - 1) * self.stride >= size + self.pad)

    def coordinates(self, count: int) -> Array:
        return (
            np.arange(count)[:, None] * self.stride
            + np.arange(self.taps) * self.dilation
            - self.pad
        )


def kernel_axes(
    rank: int, kernel: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes
) -> list[KernelAxis]:
    return [
        *map(
            KernelAxis,
            per_axis("the kernel size", kernel, rank, 1),
            per_axis("stride", stride, rank, 1),
            per_axis("padding", padding, rank, 0),
            per_axis("dilation", dilation, rank, 1),
        )
    ]


def table_size(extent: Shape, kernel: Any, stride: Any, padding: Any, dilation: Any) -> int:
    """Estimate the size of the table that `windows` builds, without validating the options."""
    options = (as_sizes(x, len(extent)) for x in (kernel, stride or kernel, padding, dilation))
    total = 1
    for size, taps, stride, pad, dilation in zip(extent, *options, strict=False):
        margin = 0 if isinstance(pad, str) else 2 * pad
        count = (
            size
            if pad == "same"
            else (size + margin - dilation * (taps - 1) - 1) // max(stride, 1) + 1
        )
        total *= max(count, 1) * max(taps, 1)
    return total
