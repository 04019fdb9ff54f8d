"""Resizing and sampling."""

from collections.abc import Sequence
from typing import Any

from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported


def _interpolate(
    x: Code,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool,
) -> str:
    if mode in ("nearest-exact", "lanczos") or (mode == "nearest" and x.ndim == 3):
        # The docs list the modes. Paddle's error says "'NEAREST' only support 4-D or 5-D tensor".
        raise Unsupported(f"Paddle's interpolate has no mode {mode!r} for {x.ndim} axes")
    sizes = (size,) * (x.ndim - 2) if isinstance(size, int) else size
    return (
        f"F.interpolate({x}, {sizes}, {scale_factor}, {mode!r}, {bool(align_corners)}, "
        f"align_mode=0, recompute_scale_factor={recompute_scale_factor}, antialias={antialias})"
    )


def _grid_sample(x: Code, grid: Code, mode: str, padding_mode: str, align_corners: bool) -> str:
    if mode == "bicubic":
        # Paddle's error names 'bilinear' and 'nearest' as the only modes.
        raise Unsupported("Paddle's grid_sample has no bicubic mode")
    return f"F.grid_sample({x}, {grid}, {mode!r}, {padding_mode!r}, {align_corners})"


def _shuffle(name: str, x: Code, factor: int) -> str:
    if x.ndim != 4:
        # Docs: `x` is a "4-D tensor".
        raise Unsupported(f"Paddle's {name} needs 4 axes")
    return f"F.{name}({x}, {factor})"


def _affine_grid(theta: Code, size: Sequence[int], align_corners: bool) -> str:
    if align_corners and 1 in size[2:]:
        # One pixel cannot lie at both -1 and 1, and the docs do not say where it lies instead.
        raise Unsupported("Paddle defines no aligned corners for an axis of one pixel")
    return f"F.affine_grid({theta}, {list(size)}, {align_corners})"


TEMPLATES: dict[str, Template] = {
    "interpolate": _interpolate,
    "grid_sample": _grid_sample,
    "pixel_shuffle": lambda x, upscale_factor: _shuffle("pixel_shuffle", x, upscale_factor),
    "pixel_unshuffle": lambda x, downscale_factor: _shuffle("pixel_unshuffle", x, downscale_factor),
    "channel_shuffle": lambda x, groups: _shuffle("channel_shuffle", x, groups),
    "affine_grid": _affine_grid,
}
