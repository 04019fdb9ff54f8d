"""Convolution and pooling."""

from collections.abc import Sequence
from typing import TypeAlias

from gradspec.backends.base import Unsupported
from gradspec.backends.templates import Code, Template

Sizes: TypeAlias = int | Sequence[int]


def _pool_arguments(
    x: Code, rank: int, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
) -> str:
    if x.ndim != rank + 2:
        raise Unsupported("Paddle's pooling needs a batch axis")
    kernel, steps, pads = (
        [sizes] * rank if isinstance(sizes, int) else list(sizes)
        for sizes in (kernel_size, stride or kernel_size, padding)
    )
    for size, width, step, pad in zip(x.shape[2:], kernel, steps, pads, strict=True):
        last_start = -(-(size + 2 * pad - width) // step) * step
        if ceil_mode and last_start >= size + pad:
            raise Unsupported("Paddle's ceil_mode keeps a last window that starts beyond the input")
    return f"{x}, {kernel}, {steps}, {pads}, ceil_mode={ceil_mode}"


def _avg_pool(rank: int) -> Template:
    def template(
        x: Code,
        kernel_size: Sizes,
        stride: Sizes | None,
        padding: Sizes,
        ceil_mode: bool,
        count_include_pad: bool,
    ) -> str:
        arguments = _pool_arguments(x, rank, kernel_size, stride, padding, ceil_mode)
        return f"F.avg_pool{rank}d({arguments}, exclusive={not count_include_pad})"

    return template


def _max_pool(rank: int) -> Template:
    def template(
        x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
    ) -> str:
        arguments = _pool_arguments(x, rank, kernel_size, stride, padding, ceil_mode)
        return f"F.max_pool{rank}d({arguments})"

    return template


TEMPLATES: dict[str, Template] = {
    "conv2d": "F.conv2d({x}, {weight}, {bias}, {stride}, {padding}, {dilation}, {groups})",
    "avg_pool2d": _avg_pool(2),
    "max_pool2d": _max_pool(2),
}
