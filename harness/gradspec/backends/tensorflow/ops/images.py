"""Resizing, and moving pixels between channels and space."""

from math import prod
from typing import Any

from gradspec.backends.tensorflow.ops.shape import from_last, to_last
from gradspec.codegen.templates import Assembled, Code, Template, per_axis
from gradspec.errors import Unsupported

_ANTIALIASED = {"bilinear": "bilinear", "bicubic": "bicubic", "lanczos": "lanczos3"}


def _resize(mode: str, align_corners: bool | None, antialias: bool) -> str:
    """Return the call that resizes, with places for the images and their new size."""
    if antialias:
        return f"tf.image.resize({{}}, {{}}, {_ANTIALIASED[mode]!r}, antialias=True)"
    if mode not in ("nearest", "nearest-exact", "linear", "bilinear"):
        # Its cubic weights come from a table, and its areas count parts of pixels.
        raise Unsupported(f"tf.image has no method that is defined as mode {mode!r} is")
    method = "bilinear" if "linear" in mode else "nearest"
    if align_corners or mode == "nearest":
        return f"tf.compat.v1.image.resize({{}}, {{}}, {method!r}, {bool(align_corners)})"
    return f"tf.image.resize({{}}, {{}}, {method!r}, antialias=False)"


def _interpolate(
    x: Code,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool,
) -> str:
    old = x.shape[2:]
    if len(old) > 2:
        raise Unsupported("tf.image resizes no volumes")
    if x.dtype != "float32" and not mode.startswith("nearest"):
        raise Unsupported("tf.image.resize interpolates in float32, whatever the dtype")
    if size is None:
        exact = [n * scale for n, scale in zip(old, per_axis(scale_factor, len(old)), strict=True)]
        size = tuple(map(int, exact))
        if list(size) != exact and not (recompute_scale_factor or align_corners):
            raise Unsupported("tf.image.resize takes a size, and no scale")
    call, new = _resize(mode, align_corners, antialias), per_axis(size, len(old))
    if len(old) == 1:
        return from_last(call.format(f"{to_last(x, 1)}[:, None]", (1, *new)) + "[:, 0]", 3, 1)
    return from_last(call.format(to_last(x, 1), new), 4, 1)


def _block(factor: int) -> int:
    if factor < 2:
        raise Unsupported("TensorFlow moves blocks of at least 2 by 2 pixels")
    return factor


def _pixel_shuffle(x: Code, upscale_factor: int) -> str:
    """Make an image of each channel of the result, since TensorFlow orders channels otherwise."""
    (*batch, channels, height, width), side = x.shape, _block(upscale_factor)
    lead = (*batch, channels // side**2)
    images = f"tf.transpose(tf.reshape({x}, {(prod(lead), side**2, height, width)}), [0, 2, 3, 1])"
    shape = (*lead, height * side, width * side)
    return f"tf.reshape(tf.nn.depth_to_space({images}, {side}), {shape})"


def _pixel_unshuffle(x: Code, downscale_factor: int) -> str:
    (*batch, channels, height, width), side = x.shape, _block(downscale_factor)
    images = f"tf.reshape({x}, {(prod(batch) * channels, height, width, 1)})"
    shape = (*batch, channels * side**2, height // side, width // side)
    return f"tf.reshape({from_last(f'tf.nn.space_to_depth({images}, {side})', 4, 1)}, {shape})"


def _channel_shuffle(x: Code, groups: int) -> str:
    grouped = f"tf.reshape({x}, {(x.shape[0], groups, x.shape[1] // groups, prod(x.shape[2:]))})"
    return f"tf.reshape(tf.transpose({grouped}, [0, 2, 1, 3]), {x.shape})"


TEMPLATES: dict[str, Template] = {
    "interpolate": _interpolate,
    "pixel_shuffle": _pixel_shuffle,
    "pixel_unshuffle": _pixel_unshuffle,
    "channel_shuffle": Assembled(_channel_shuffle),
}
