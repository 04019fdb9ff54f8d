from against_opinfo.translation import functional, named

_RESIZINGS = "nearest nearest-exact linear bilinear bicubic trilinear area"
_FUNCTIONAL = {
    "pixel_shuffle": named("pixel_shuffle"),
    "pixel_unshuffle": named("pixel_unshuffle"),
    "channel_shuffle": named("channel_shuffle", "groups"),
    **{f"interpolate.{mode}": named("interpolate", "size") for mode in _RESIZINGS.split()},
    "grid_sample": named("grid_sample", "grid"),
}
TRANSLATIONS = functional(_FUNCTIONAL)
