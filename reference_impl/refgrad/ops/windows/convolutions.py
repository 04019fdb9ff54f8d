"""Convolutions and their transposes, as matrix products with the windows of the input."""

from collections.abc import Callable
from dataclasses import replace
from math import prod

from refgrad.core import Array, Shape
from refgrad.ops.define import op
from refgrad.ops.windows.tables import Sizes, kernel_axes, per_axis, table_size, windows
from refgrad.primitives.structure import regroup, transpose
from refgrad.tensors import Tensor


def _require_rank(x: Tensor, weight: Tensor, rank: int) -> None:
    if x.ndim != rank + 2 or weight.ndim != rank + 2:
        raise ValueError(
            f"x and weight must have {rank + 2} axes, not shapes {x.shape} and {weight.shape}"
        )


def _biased(result: Tensor, bias: Tensor | None) -> Tensor:
    if bias is None:
        return result
    if bias.shape != result.shape[1:2]:
        raise ValueError(f"bias must have shape {result.shape[1:2]}, not {bias.shape}")
    return result + regroup(bias, bias.shape + (1,) * (result.ndim - 2))


def _coordinates(
    extent: Shape, kernel: Sizes, stride: Sizes, padding: Sizes | str, dilation: Sizes
) -> list[Array]:
    if isinstance(padding, str) and padding not in ("same", "valid"):
        raise ValueError(f"padding must be integers, 'same' or 'valid', not {padding!r}")
    amounts = 0 if isinstance(padding, str) else padding
    along = zip(kernel_axes(len(extent), kernel, stride, amounts, dilation), extent, strict=True)
    if padding != "same":
        return [axis.coordinates(axis.window_count(size)) for axis, size in along]
    if max(per_axis("stride", stride, len(extent), 1)) > 1 or not all(extent):
        raise ValueError("padding 'same' needs a stride of 1 and an image that is not empty")
    # If the total padding is odd, the extra element goes at the end.
    return [replace(axis, pad=(axis.span - 1) // 2).coordinates(size) for axis, size in along]


def _convolution(rank: int) -> Callable[..., Tensor]:
    def function(
        x: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        *,
        stride: Sizes = 1,
        padding: Sizes | str = 0,
        dilation: Sizes = 1,
        groups: int = 1,
    ) -> Tensor:
        _require_rank(x, weight, rank)
        (batch, channels, *_), (filters, depth, *kernel) = x.shape, weight.shape
        if groups < 1 or channels != depth * groups or filters % groups:
            raise ValueError(f"shapes {x.shape} and {weight.shape} do not fit {groups} groups")
        coordinates = _coordinates(x.shape[2:], kernel, stride, padding, dilation)
        taps = windows(x.shape[2:], coordinates).read(x, 0)
        extent, width = taps.shape[2:-1], depth * prod(kernel)
        patches = transpose(regroup(taps, (batch, channels, prod(extent), prod(kernel))))
        patches = regroup(patches, (batch, groups, width, prod(extent)))
        product = regroup(weight, (groups, filters // groups, width)) @ patches
        return _biased(regroup(product, (batch, filters, *extent)), bias)

    def estimate(
        x: Shape, weight: Shape, stride: Sizes, padding: Sizes | str, dilation: Sizes
    ) -> int:
        return table_size(x[-rank:], weight[-rank:], stride, padding, dilation)

    function.__name__ = function.__qualname__ = f"conv{rank}d"
    return op(function, autocast=True, takes_complex=True, table_size=estimate)


def _transposed_convolution(rank: int) -> Callable[..., Tensor]:
    def function(
        x: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        *,
        stride: Sizes = 1,
        padding: Sizes = 0,
        output_padding: Sizes = 0,
        groups: int = 1,
        dilation: Sizes = 1,
    ) -> Tensor:
        _require_rank(x, weight, rank)
        (batch, channels, *input_extent), (_, depth, *kernel) = x.shape, weight.shape
        if groups < 1 or channels != weight.shape[0] or channels % groups:
            raise ValueError(f"shapes {x.shape} and {weight.shape} do not fit {groups} groups")
        extent, coordinates = [], []
        for axis, count, extra in zip(
            kernel_axes(rank, kernel, stride, padding, dilation),
            input_extent,
            per_axis("output_padding", output_padding, rank, 0),
            strict=True,
        ):
            if extra >= max(axis.stride, axis.dilation):
                raise ValueError("output_padding must be less than the stride or the dilation")
            extent.append((count - 1) * axis.stride + axis.span - 2 * axis.pad + extra)
            coordinates.append(axis.coordinates(count))
        if min(*extent, *input_extent) < 1:
            raise ValueError(f"shape {x.shape} with padding {padding} leaves an empty image")
        filters = regroup(weight, (groups, channels // groups, depth * prod(kernel)))
        product = transpose(filters) @ regroup(
            x, (batch, groups, channels // groups, prod(input_extent))
        )
        taps = transpose(
            regroup(product, (batch, groups * depth, prod(kernel), prod(input_extent)))
        )
        taps = regroup(taps, (batch, groups * depth, *input_extent, prod(kernel)))
        return _biased(windows(tuple(extent), coordinates).add_back(taps), bias)

    function.__name__ = function.__qualname__ = f"conv_transpose{rank}d"
    return op(
        function,
        autocast=True,
        takes_complex=True,
        table_size=lambda x, weight: prod(x[-rank:]) * prod(weight[-rank:]),
    )


conv1d, conv2d, conv3d = map(_convolution, (1, 2, 3))
conv_transpose1d, conv_transpose2d, conv_transpose3d = map(_transposed_convolution, (1, 2, 3))
