"""Resizing."""

from collections.abc import Sequence

from gradspec.backends.mlx.ops.windows import on_channels_last
from gradspec.codegen.templates import Code, Template, per_axis
from gradspec.errors import Unsupported
from refgrad.ops.windows.tables import Sizes

_MODES = {
    **dict.fromkeys(("linear", "bilinear", "trilinear"), "linear"),
    "nearest": "nearest",
    "bicubic": "cubic",
}


def _interpolate(
    x: Code,
    size: Sizes | None,
    scale_factor: float | Sequence[float] | None,
    mode: str,
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool,
) -> str:
    if mode not in _MODES:
        raise Unsupported(f"nn.Upsample has no mode {mode}")
    own = x.shape[2:]
    if scale_factor is None:
        assert size
        factors = tuple(new / old for new, old in zip(per_axis(size, len(own)), own, strict=True))
    else:
        factors = (
            (*scale_factor,) if isinstance(scale_factor, Sequence) else (scale_factor,) * len(own)
        )
    # Docs: other factors "may differ from PyTorch", whose choice of positions the reference makes.
    # With these, it makes no difference whether the factor is computed again from the sizes.
    ratios = zip(factors, own, strict=True)
    if not all(f % 1 == 0 or (1 / f % 1 == 0 and old * f % 1 == 0) for f, old in ratios):
        raise Unsupported("nn.Upsample defines its positions only for whole ratios of sizes")
    options = f"align_corners={bool(align_corners)}, {antialias=}"
    return on_channels_last(f"nn.Upsample({factors}, {_MODES[mode]!r}, {options})({{}})", x)


TEMPLATES: dict[str, Template] = {"interpolate": _interpolate}
