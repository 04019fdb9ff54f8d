"""Resizing and sampling."""

from typing import Any

from gradspec.backends.base import Unsupported
from gradspec.backends.source import literal
from gradspec.backends.templates import Code, Template


def _rounds_factor(x: Code, scale_factor: Any, mode: str, antialias: bool) -> bool:
    """Some kernels copy an axis whose size stays, or repeat one whose size doubles."""
    if mode == "nearest":
        shortcuts: tuple[int, ...] = (1, 2) if x.ndim == 4 else ()
    else:
        shortcuts = (1,) if antialias or mode.endswith("linear") else ()
    factors = scale_factor if isinstance(scale_factor, tuple) else (scale_factor,) * (x.ndim - 2)
    return any(
        factor != whole and int(size * factor) == size * whole and size > 1
        for size, factor in zip(x.shape[2:], factors, strict=True)
        for whole in shortcuts
    )


def _interpolate(
    x: Code,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool,
) -> str:
    uses_factor = scale_factor is not None and not (recompute_scale_factor or align_corners)
    if uses_factor and _rounds_factor(x, scale_factor, mode, antialias):
        raise Unsupported("PyTorch takes a scale_factor for 1 or 2 where that gives the same size")
    options = (size, scale_factor, mode, align_corners, recompute_scale_factor, antialias)
    return f"F.interpolate({x}, {', '.join(map(literal, options))})"


TEMPLATES: dict[str, Template] = {
    "interpolate": _interpolate,
    "grid_sample": "F.grid_sample({x}, {grid}, {mode}, {padding_mode}, {align_corners})",
    "pixel_shuffle": "F.pixel_shuffle({x}, {upscale_factor})",
}
