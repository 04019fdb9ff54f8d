"""Convolution and pooling."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from gradspec.backends.base import Unsupported
from gradspec.backends.templates import Code, Template

Sizes: TypeAlias = int | Sequence[int]


def _require_batch(x: Code, rank: int) -> None:
    if x.ndim != rank + 2:
        raise Unsupported("Paddle's pooling needs a batch axis")


def _pool_arguments(
    x: Code, rank: int, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
) -> str:
    _require_batch(x, rank)
    kernel, steps, pads = (
        [sizes] * rank if isinstance(sizes, int) else list(sizes)
        for sizes in (kernel_size, stride or kernel_size, padding)
    )
    for size, width, step, pad in zip(x.shape[2:], kernel, steps, pads, strict=True):
        last_start = -(-(size + 2 * pad - width) // step) * step
        if ceil_mode and last_start >= size + pad:
            raise Unsupported("Paddle's ceil_mode keeps a last window that starts beyond the input")
    return f"{x}, {kernel}, {steps}, {pads}, ceil_mode={ceil_mode}"


def _avg_pool1d(
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
) -> str:
    arguments = _pool_arguments(x, 1, kernel_size, stride, padding, ceil_mode)
    return f"F.avg_pool1d({arguments}, exclusive={not count_include_pad})"


def _avg_pool(rank: int) -> Template:
    def template(
        x: Code,
        kernel_size: Sizes,
        stride: Sizes | None,
        padding: Sizes,
        ceil_mode: bool,
        count_include_pad: bool,
        divisor_override: int | None,
    ) -> str:
        arguments = _pool_arguments(x, rank, kernel_size, stride, padding, ceil_mode)
        options = f"exclusive={not count_include_pad}, divisor_override={divisor_override}"
        return f"F.avg_pool{rank}d({arguments}, {options})"

    return template


def _max_pool(rank: int) -> Template:
    def template(
        x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
    ) -> str:
        arguments = _pool_arguments(x, rank, kernel_size, stride, padding, ceil_mode)
        return f"F.max_pool{rank}d({arguments})"

    return template


def _adaptive_pool(kind: str, rank: int) -> Template:
    def template(x: Code, output_size: int | Sequence[int | None]) -> str:
        _require_batch(x, rank)
        return f"F.adaptive_{kind}_pool{rank}d({x}, {output_size})"

    return template


def _conv_transpose(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    groups: int,
    dilation: Sizes,
) -> str:
    if np.greater_equal(output_padding, stride).any():
        raise Unsupported("Paddle needs an output_padding below the stride, whatever the dilation")
    options = f"{stride}, {padding}, {output_padding}, dilation={dilation}, groups={groups}"
    return f"F.conv{x.ndim - 2}d_transpose({x}, {weight}, {bias}, {options})"


_CONVOLUTION = "{x}, {weight}, {bias}, {stride}, {padding}, {dilation}, {groups}"

TEMPLATES: dict[str, Template] = {
    **{f"conv{rank}d": f"F.conv{rank}d({_CONVOLUTION})" for rank in (1, 2, 3)},
    "conv_transpose1d": _conv_transpose,
    "conv_transpose2d": _conv_transpose,
    "avg_pool1d": _avg_pool1d,
    "avg_pool2d": _avg_pool(2),
    "avg_pool3d": _avg_pool(3),
    **{f"max_pool{rank}d": _max_pool(rank) for rank in (1, 2, 3)},
    "adaptive_avg_pool2d": _adaptive_pool("avg", 2),
    "adaptive_max_pool2d": _adaptive_pool("max", 2),
    "adaptive_max_pool3d": _adaptive_pool("max", 3),
}
