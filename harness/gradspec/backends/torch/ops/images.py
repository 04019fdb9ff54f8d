"""Resizing and sampling."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "interpolate": (
        "F.interpolate({x}, {size}, {scale_factor}, {mode}, {align_corners}, "
        "{recompute_scale_factor}, {antialias})"
    ),
    "grid_sample": "F.grid_sample({x}, {grid}, {mode}, {padding_mode}, {align_corners})",
    "pixel_shuffle": "F.pixel_shuffle({x}, {upscale_factor})",
    "pixel_unshuffle": "F.pixel_unshuffle({x}, {downscale_factor})",
    "channel_shuffle": "F.channel_shuffle({x}, {groups})",
    "affine_grid": "F.affine_grid({theta}, {size}, {align_corners})",
}
