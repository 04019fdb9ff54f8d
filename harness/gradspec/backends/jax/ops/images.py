"""Resizing and sampling."""

from typing import Any

from gradspec.codegen.templates import Assembled, Code, Template, per_axis
from gradspec.errors import Unsupported

HELPERS = (
    """\
@jax.jit(static_argnums=(2, 3, 4))
def assembled_grid_sample(x, grid, order, mode, align_corners):
    def sample(image, points):
        coordinates = [
            points[..., -1 - axis] * ((size - align_corners) / 2) + (size - 1) / 2
            for axis, size in enumerate(image.shape)
        ]
        return jax.scipy.ndimage.map_coordinates(image, coordinates, order, mode)

    batched = jax.vmap(jax.vmap(sample, (0, None)))
    return batched(assembled_wide(x), assembled_wide(grid)).astype(x.dtype)""",
    """\
def assembled_pixel_shuffle(x, factor):
    *batch, channels, height, width = x.shape
    lead = (*batch, channels // factor**2)
    blocks = jnp.moveaxis(x.reshape(*lead, factor, factor, height, width), (-4, -3), (-3, -1))
    return blocks.reshape(*lead, height * factor, width * factor)""",
    """\
def assembled_pixel_unshuffle(x, factor):
    *batch, channels, height, width = x.shape
    rows, columns = height // factor, width // factor
    blocks = x.reshape(*batch, channels, rows, factor, columns, factor)
    moved = jnp.moveaxis(blocks, (-3, -1), (-4, -3))
    return moved.reshape(*batch, channels * factor**2, rows, columns)""",
    """\
def assembled_channel_shuffle(x, groups):
    batch, channels, *extent = x.shape
    return x.reshape(batch, groups, channels // groups, *extent).swapaxes(1, 2).reshape(x.shape)""",
)

_METHODS = {
    "nearest-exact": "nearest",
    **dict.fromkeys(("linear", "bilinear", "trilinear"), "linear"),
    "bicubic": "cubic-pytorch",
    "lanczos": "lanczos3",
}


def _interpolate(
    x: Code,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool,
) -> str:
    if mode not in _METHODS:
        # `jax.image.ResizeMethod` lists the methods.
        raise Unsupported(f"jax.image has no method that is defined as mode {mode!r} is")
    old = x.shape[2:]
    if size is None:
        scales = scale_factor if isinstance(scale_factor, tuple) else (scale_factor,) * len(old)
        size = tuple(int(n * scale) for n, scale in zip(old, scales, strict=True))
    new = per_axis(size, len(old))
    shape, options = x.shape[:2] + new, f"{_METHODS[mode]!r}, antialias={antialias}"
    shifts = (0.0,) * len(old)
    if align_corners:
        if any(n == 1 < m for n, m in zip(old, new, strict=True)):
            # JAX has no align_corners, and the equivalent scale would be infinite.
            raise Unsupported("jax.image cannot align the corners of a single pixel")
        scales = tuple((m - 1) / (n - 1) if m > 1 else 1.0 for n, m in zip(old, new, strict=True))
        shifts = tuple((1 - scale) / 2 for scale in scales)
    elif scale_factor is None or recompute_scale_factor:
        return f"jax.image.resize({x}, {shape}, {options})"
    if mode == "nearest-exact":
        # Docs: scale_and_translate does not support nearest neighbours.
        raise Unsupported("jax.image resizes by nearest neighbour only to a given size")
    geometry = f"{tuple(range(2, x.ndim))}, np.array({scales}), np.array({shifts})"
    return f"jax.image.scale_and_translate({x}, {shape}, {geometry}, {options})"


def _grid_sample(x: Code, grid: Code, mode: str, padding_mode: str, align_corners: bool) -> str:
    if mode == "bicubic":
        # Docs: its order is 0 or 1.
        raise Unsupported("map_coordinates has no cubic interpolation")
    mirror = "mirror" if align_corners else "reflect"
    edges = {"zeros": "constant", "border": "nearest", "reflection": mirror}[padding_mode]
    order = int(mode == "bilinear")
    return f"assembled_grid_sample({x}, {grid}, {order}, {edges!r}, {align_corners})"


TEMPLATES: dict[str, Template] = {
    "interpolate": _interpolate,
    "grid_sample": Assembled(_grid_sample),
    "pixel_shuffle": Assembled("assembled_pixel_shuffle({x}, {upscale_factor})"),
    "pixel_unshuffle": Assembled("assembled_pixel_unshuffle({x}, {downscale_factor})"),
    "channel_shuffle": Assembled("assembled_channel_shuffle({x}, {groups})"),
}
