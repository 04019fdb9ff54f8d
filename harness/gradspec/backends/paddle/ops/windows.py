"""Convolution and pooling."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported

Sizes: TypeAlias = int | Sequence[int]


def _require_batch(x: Code, rank: int) -> None:
    if x.ndim != rank + 2:
        # Docs: the input is [N, C, ...].
        raise Unsupported("Paddle's pooling needs a batch axis")


def _pool(
    name: str,
    x: Code,
    rank: int,
    given: tuple[Sizes, Sizes, Sizes],
    ceil_mode: bool,
    options: str = "",
) -> str:
    """Return source for a pooling call. `given` holds the kernel size, stride and padding."""
    _require_batch(x, rank)
    kernel, steps, pads = ([s] * rank if isinstance(s, int) else list(s) for s in given)
    pooled = f"F.{name}{rank}d({x}, {kernel}, {steps}, {pads}, ceil_mode={ceil_mode}{options})"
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


def _avg_pool1d(
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
) -> str:
    given = kernel_size, stride or kernel_size, padding
    return _pool("avg_pool", x, 1, given, ceil_mode, f", exclusive={not count_include_pad}")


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
        given = kernel_size, stride or kernel_size, padding
        options = f", exclusive={not count_include_pad}, divisor_override={divisor_override}"
        return _pool("avg_pool", x, rank, given, ceil_mode, options)

    return template


def _max_pool(rank: int) -> Template:
    def template(
        x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, ceil_mode: bool
    ) -> str:
        return _pool("max_pool", x, rank, (kernel_size, stride or kernel_size, padding), ceil_mode)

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
