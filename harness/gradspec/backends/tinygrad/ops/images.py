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


def _pixel_unshuffle(x: Code, downscale_factor: int) -> str:
    (*batch, depth, height, width), factor = x.shape, downscale_factor
    rows, columns = height // factor, width // factor
    cells = (*batch, depth, rows, factor, columns, factor)
    order, whole = (*range(x.ndim - 2), -3, -1, -4, -2), (*batch, depth * factor**2, rows, columns)
    return f"{x}.reshape({cells}).permute({order}).reshape({whole})"


def _channel_shuffle(x: Code, groups: int) -> str:
    return f"{x}.unflatten(1, {(groups, x.shape[1] // groups)}).transpose(1, 2).flatten(1, 2)"


TEMPLATES: dict[str, Template] = {
    "interpolate": _interpolate,
    "pixel_shuffle": Assembled(_pixel_shuffle),
    "pixel_unshuffle": Assembled(_pixel_unshuffle),
    "channel_shuffle": Assembled(_channel_shuffle),
}
