from functools import partial

from op_cases.common import F, by_torch, case
from refgrad_helpers import values

SIGNAL, PICTURE, VOLUME = values(1, 2, 5), values(1, 2, 4, 5), values(1, 1, 2, 3, 4)


def cases():
    for x, options in [
        (PICTURE, {"size": (7, 3), "mode": "bilinear"}),
        (SIGNAL, {"scale_factor": 1.7}),
        (SIGNAL, {"scale_factor": 1.7, "mode": "nearest-exact", "recompute_scale_factor": True}),
        (SIGNAL, {"scale_factor": 0.7, "mode": "area"}),
        (SIGNAL, {"scale_factor": 1.7, "mode": "linear"}),
        (VOLUME, {"size": (3, 1, 6), "mode": "trilinear", "align_corners": True}),
        (PICTURE, {"scale_factor": (0.75, 1.5), "mode": "bicubic"}),
        *(
            (PICTURE, {"size": (7, 2), "mode": mode, "antialias": True})
            for mode in ("bilinear", "bicubic", "lanczos")
        ),
    ]:
        yield case("interpolate", by_torch(F.interpolate), x, **options)

    sample = by_torch(partial(F.grid_sample, align_corners=False))
    grid = values(1, 2, 3, 2)
    yield case("grid_sample", sample, PICTURE, grid)
    yield case("grid_sample", sample, VOLUME, values(1, 2, 1, 2, 3), padding_mode="border")
    mirrored = {"padding_mode": "reflection", "align_corners": True}
    yield case("grid_sample", sample, PICTURE, 3 * grid, mode="bicubic", **mirrored)
    yield case("grid_sample", sample, PICTURE, 3 * grid, mode="nearest", padding_mode="reflection")
    yield case("pixel_shuffle", by_torch(F.pixel_shuffle), values(2, 8, 1, 3), upscale_factor=2)
    unshuffle = by_torch(F.pixel_unshuffle)
    yield case("pixel_unshuffle", unshuffle, values(2, 2, 2, 6), downscale_factor=2)
    yield case("pixel_unshuffle", unshuffle, values(1, 6, 3), downscale_factor=3)
    yield case("channel_shuffle", by_torch(F.channel_shuffle), values(2, 6, 1, 2), groups=2)
    yield case("channel_shuffle", by_torch(F.channel_shuffle), values(1, 6, 2), groups=3)
    affine = by_torch(partial(F.affine_grid, align_corners=False))
    yield case("affine_grid", affine, values(2, 2, 3), size=(2, 1, 1, 4))
    yield case("affine_grid", affine, values(1, 3, 4), size=(1, 2, 2, 3, 4), align_corners=True)
