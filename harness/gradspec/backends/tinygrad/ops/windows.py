"""Convolution and pooling. tinygrad's `conv2d` and 2-D pools take any number of spatial axes."""

from functools import partial
from typing import Any

from gradspec.codegen.templates import Code, Template, per_axis


def _convolution(
    x: Code, weight: Code, bias: Code | None, stride: Any, padding: Any, dilation: Any, groups: int
) -> str:
    kernel = weight.shape[2:]
    if padding == "same":
        # List the widths before and after each axis, last axis first. An extra one goes after.
        spans = [d * (k - 1) for d, k in zip(per_axis(dilation, len(kernel)), kernel, strict=True)]
        padding = tuple(width for span in spans[::-1] for width in (span // 2, span - span // 2))
    padding = 0 if padding == "valid" else padding
    return f"{x}.conv2d({weight}, {bias}, {groups=}, {stride=}, {dilation=}, {padding=})"


def _avg_pool(
    axes: int,
    x: Code,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
) -> str:
    options = f"{stride=}, dilation=1, {padding=}, {ceil_mode=}, {count_include_pad=}"
    return f"{x}.avg_pool2d({per_axis(kernel_size, axes)}, {options})"


def _max_pool(
    axes: int, x: Code, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool
) -> str:
    options = f"{stride=}, {dilation=}, {padding=}, {ceil_mode=}"
    return f"{x}.max_pool2d({per_axis(kernel_size, axes)}, {options})"


_TRANSPOSED = (
    "{x}.conv_transpose2d({weight}, {bias}, groups={groups}, stride={stride}, "
    "dilation={dilation}, padding={padding}, output_padding={output_padding})"
)

TEMPLATES: dict[str, Template] = {
    **{f"conv{axes}d": _convolution for axes in (1, 2, 3)},
    **{f"conv_transpose{axes}d": _TRANSPOSED for axes in (1, 2)},
    **{f"avg_pool{axes}d": partial(_avg_pool, axes) for axes in (1, 2, 3)},
    **{f"max_pool{axes}d": partial(_max_pool, axes) for axes in (1, 2, 3)},
}
