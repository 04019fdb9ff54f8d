"""Convolution and pooling."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, per_axis
from gradspec.errors import Unsupported
from refgrad.ops.windows.general import convolution_padding
from refgrad.ops.windows.tables import Sizes


def _require_batch(x: Code, rank: int) -> None:
    if x.ndim != rank + 2:
        # Docs: the input is [N, C, ...].
        raise Unsupported("Paddle's pooling needs a batch axis")


def _pool(
    name: str,
    rank: int,
    x: Code,
    given: Sequence[Sizes],
    ceil_mode: bool,
    options: str = "",
    first: str = "",
) -> str:
    """Return source for a pooling call. `given` holds the kernel size, stride and padding.

    `first` and `options` are further arguments, before and after those.
    """
    _require_batch(x, rank)
    kernel, steps, pads = (list(per_axis(sizes, rank)) for sizes in given)
    pooled = (
        f"F.{name}{rank}d({x}{first}, {kernel}, {steps}, {pads}, ceil_mode={ceil_mode}{options})"
    )
    ends_empty = [
        ceil_mode and -(-(size + 2 * pad - width) // step) * step >= size + pad
        for size, width, step, pad in zip(x.shape[2:], kernel, steps, pads, strict=True)
    ]
    return _with_empty_windows_added(pooled, ends_empty) if any(ends_empty) else pooled


def _with_empty_windows_added(pooled: str, ends_empty: Sequence[bool]) -> str:
    """Drop a last window that holds no element, but still check its value.

    Paddle documents that `ceil_mode` keeps such a window, so its extra size is no bug, although the
    spec has none. It also documents zero padding, so the window must be 0. Adding it to the other
    windows makes any other value, such as NaN, a failure.
    """
    kept = ", ".join(":-1" if is_empty else ":" for is_empty in ends_empty)
    added = "".join(
        f" + __pooled.detach()[{':, ' * axis}-1].sum()"
        for axis, is_empty in enumerate(ends_empty, 2)
        if is_empty
    )
    return f"(__pooled := {pooled})[:, :, {kept}]{added}"


def _avg_pool(
    rank: int,
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None = None,
) -> str:
    given = kernel_size, stride or kernel_size, padding
    override = f", {divisor_override=}" if rank > 1 else ""
    options = f", exclusive={not count_include_pad}{override}"
    return _pool("avg_pool", rank, x, given, ceil_mode, options)


def _max_pool(
    rank: int, x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
) -> str:
    return _pool("max_pool", rank, x, (kernel_size, stride or kernel_size, padding), ceil_mode)


def _lp_pool(
    x: Code,
    norm_type: float,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
) -> str:
    given = kernel_size, stride or kernel_size, padding
    return _pool("lp_pool", 2, x, given, ceil_mode, first=f", {literal(norm_type)}")


def _max_unpool(
    rank: int,
    x: Code,
    indices: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    output_size: Sequence[int] | None,
) -> str:
    _require_batch(x, rank)
    if rank == 1 and output_size:
        # max_unpool1d reads its `output_size` as the whole shape.
        output_size = (*x.shape[:2], output_size[-1])
    options = f"{kernel_size}, {stride}, {padding}, {output_size=}"
    return f"F.max_unpool{rank}d({x}, {indices}, {options})"


def _im2col(x: Code, kernel_size: Sizes, dilation: Sizes, padding: Sizes, stride: Sizes) -> str:
    if x.ndim != 4:
        # Docs: the input is [N, C, H, W].
        raise Unsupported("Paddle's unfold needs a batch axis")
    return f"F.unfold({x}, {kernel_size}, {stride}, {padding}, {dilation})"


def _col2im(
    x: Code, output_size: Sizes, kernel_size: Sizes, dilation: Sizes, padding: Sizes, stride: Sizes
) -> str:
    if x.ndim != 3:
        # Docs: the input is [N, C, L].
        raise Unsupported("Paddle's fold needs a batch axis")
    return f"F.fold({x}, {output_size}, {kernel_size}, {stride}, {padding}, {dilation})"


def _convolve(x: Code, y: Code, mode: str) -> str:
    if x.ndim > 3:
        raise Unsupported("Paddle convolves along at most 3 axes")
    signal, kernel = (x, y) if x.shape >= y.shape else (y, x)
    widths = [n for taps in kernel.shape for n in convolution_padding(mode, taps)]
    flipped = f"{kernel}.flip({list(range(x.ndim))})"
    return f"F.conv{x.ndim}d({signal}[None, None], {flipped}[None, None], padding={widths})[0, 0]"


def _adaptive_pool(kind: str, rank: int, x: Code, output_size: int | Sequence[int | None]) -> str:
    _require_batch(x, rank)
    return f"F.adaptive_{kind}_pool{rank}d({x}, {output_size})"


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
    **{f"conv_transpose{rank}d": _conv_transpose for rank in (1, 2, 3)},
    **{f"avg_pool{rank}d": partial(_avg_pool, rank) for rank in (1, 2, 3)},
    **{f"max_pool{rank}d": partial(_max_pool, rank) for rank in (1, 2, 3)},
    **{f"adaptive_avg_pool{rank}d": partial(_adaptive_pool, "avg", rank) for rank in (1, 2, 3)},
    **{f"adaptive_max_pool{rank}d": partial(_adaptive_pool, "max", rank) for rank in (1, 2, 3)},
    **{f"max_unpool{rank}d": partial(_max_unpool, rank) for rank in (1, 2, 3)},
    "lp_pool2d": _lp_pool,
    "im2col": _im2col,
    "col2im": _col2im,
    "convolve": Assembled(_convolve),
}
