"""Convolution and pooling."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from gradspec.backends.base import Unsupported
from gradspec.backends.templates import Code, Template

Sizes: TypeAlias = int | Sequence[int]


def _require_batch(x: Code, rank: int) -> None:
    if x.ndim != rank + 2:
        # Docs: the input is [N, C, ...].
        raise Unsupported("Paddle's pooling needs a batch axis")


def _per_axis(
    rank: int, kernel_size: Sizes, stride: Sizes | None, padding: Sizes
) -> list[list[int]]:
    given = (kernel_size, stride or kernel_size, padding)
    return [[sizes] * rank if isinstance(sizes, int) else list(sizes) for sizes in given]


def _pool_arguments(
    x: Code, rank: int, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
) -> str:
    _require_batch(x, rank)
    kernel, steps, pads = _per_axis(rank, kernel_size, stride, padding)
    return f"{x}, {kernel}, {steps}, {pads}, ceil_mode={ceil_mode}"


def _without_padding_windows(
    x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes
) -> str:
    """A subscript that drops a last window which holds only padding, as the spec does.

    Paddle's docs round the size up without that exception. Where padding counts, such a window
    has an average, 0, and is no fault. Any other empty window has no value, and is left to show.
    """
    ends = []
    options = _per_axis(x.ndim - 2, kernel_size, stride, padding)
    for size, width, step, pad in zip(x.shape[2:], *options, strict=True):
        last_start = -(-(size + 2 * pad - width) // step) * step
        ends.append(":-1" if size + pad <= last_start < size + 2 * pad else ":")
    return f"[:, :, {', '.join(ends)}]" * (":-1" in ends)


def _avg_pool1d(
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
) -> str:
    arguments = _pool_arguments(x, 1, kernel_size, stride, padding, ceil_mode)
    kept = _without_padding_windows(x, kernel_size, stride, padding)
    pooled = f"F.avg_pool1d({arguments}, exclusive={not count_include_pad})"
    return pooled + kept * (ceil_mode and count_include_pad)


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
        kept = _without_padding_windows(x, kernel_size, stride, padding)
        has_divisor = count_include_pad or divisor_override is not None
        return f"F.avg_pool{rank}d({arguments}, {options})" + kept * (ceil_mode and has_divisor)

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
    if np.greater(output_padding, stride).any():
        # Docs: each size of the result lies in [least, least + stride], whatever the dilation.
        raise Unsupported("Paddle takes no output_padding above the stride")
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
