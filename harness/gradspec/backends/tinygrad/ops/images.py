"""Resizing and sampling of images."""

from typing import Any

from gradspec.codegen.templates import Assembled, Code, Template, per_axis
from gradspec.errors import Unsupported

_MODES = {"bilinear": "linear", "trilinear": "linear"}


def _interpolate(x: Code, size: Any, mode: str, align_corners: bool | None) -> str:
    if (mode := _MODES.get(mode, mode)) not in ("linear", "nearest", "nearest-exact"):
        # The docs list the modes.
        raise Unsupported(f"Tensor.interpolate has no mode {mode!r}")
    return f"{x}.interpolate({per_axis(size, x.ndim - 2)}, {mode!r}, {bool(align_corners)})"


def _pixel_shuffle(x: Code, upscale_factor: int) -> str:
    (*batch, depth, height, width), factor = x.shape, upscale_factor
    front = (*batch, depth // factor**2)
    cells, order = (*front, factor, factor, height, width), (*range(len(front)), -2, -4, -1, -3)
    whole = (*front, height * factor, width * factor)
    return f"{x}.reshape({cells}).permute({order}).reshape({whole})"


TEMPLATES: dict[str, Template] = {
    "interpolate": _interpolate,
    "pixel_shuffle": Assembled(_pixel_shuffle),
}
