"""Convolution and pooling. tinygrad's `conv2d` and 2-D pools take any number of spatial axes."""

from functools import partial
from typing import Any

from gradspec.codegen.templates import Assembled, Code, Template, per_axis
from refgrad.ops.windows.general import convolution_padding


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


def _max_unpool(
    axes: int, x: Code, indices: Code, kernel_size: Any, stride: Any, padding: Any, output_size: Any
) -> str:
    options = f"{per_axis(kernel_size, axes)}, {stride=}, dilation=1, {padding=}, {output_size=}"
    if x.ndim == axes + 2:
        return f"{x}.max_unpool2d({indices}, {options})"
    # It takes the first two axes for the batch and the channels.
    return f"{x}.unsqueeze(0).max_unpool2d({indices}.unsqueeze(0), {options}).squeeze(0)"


def _im2col(x: Code, kernel_size: Any, dilation: Any, padding: Any, stride: Any) -> str:
    top, left = per_axis(padding, 2)
    source = f"{x}.pad({(left, left, top, top)})"
    along = zip(*(per_axis(option, 2) for option in (kernel_size, dilation, stride)), strict=True)
    for axis, (taps, gap, step) in enumerate(along, x.ndim - 2):
        source += f".unfold({axis}, {gap * (taps - 1) + 1}, {step})"
        source += f"[..., ::{gap}]" if gap > 1 else ""
    batch = "b " * (x.ndim - 3)
    return f"{source}.rearrange('{batch}c h w i j -> {batch}(c i j) (h w)')"


def _convolve(x: Code, y: Code, mode: str) -> str:
    signal, kernel = (x, y) if x.shape >= y.shape else (y, x)
    padding = tuple(n for taps in kernel.shape[::-1] for n in convolution_padding(mode, taps))
    flipped = f"{kernel}.flip({tuple(range(x.ndim))})"
    return f"{signal}[None, None].conv2d({flipped}[None, None], {padding=})[0, 0]"


_TRANSPOSED = (
    "{x}.conv_transpose2d({weight}, {bias}, groups={groups}, stride={stride}, "
    "dilation={dilation}, padding={padding}, output_padding={output_padding})"
)

TEMPLATES: dict[str, Template] = {
    **{f"conv{axes}d": _convolution for axes in (1, 2, 3)},
    **{f"conv_transpose{axes}d": _TRANSPOSED for axes in (1, 2, 3)},
    **{f"avg_pool{axes}d": partial(_avg_pool, axes) for axes in (1, 2, 3)},
    **{f"max_pool{axes}d": partial(_max_pool, axes) for axes in (1, 2, 3)},
    **{f"max_unpool{axes}d": partial(_max_unpool, axes) for axes in (1, 2, 3)},
    "im2col": Assembled(_im2col),
    "convolve": Assembled(_convolve),
}
