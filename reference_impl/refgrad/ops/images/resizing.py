"""`interpolate` and `pixel_shuffle`. The interpolation weights depend only on the sizes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.define import choose, from_last, op, to_last
from refgrad.ops.elementwise.basic import where
from refgrad.ops.facts import (
    as_sizes,
)
from refgrad.ops.windows.pools import adaptive_average
from refgrad.ops.windows.tables import Sizes, per_axis
from refgrad.primitives.indexing import gather
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import add_up, permute, regroup
from refgrad.tensors import Tensor

_Factors: TypeAlias = float | Sequence[float]
_MOST_TAPS = 7
_SLACK = 1e-9
"""A position this close to a whole number counts as that number, so that 6 / 1.2 is 5."""


def _triangle(distance: Array) -> Array:
    return np.asarray(1 - distance)


def _cubic(a: float, distance: Array) -> Array:
    inner, outer = ((a + 2) * distance - 1) * distance - 1, a * (distance - 2) ** 2
    return np.asarray((distance - 1) * np.where(distance < 1, inner, outer))


def _lanczos(distance: Array) -> Array:
    return np.asarray(np.sinc(distance) * np.sinc(distance / 3))


@dataclass(frozen=True)
class _Filter:
    radius: int
    weight: Callable[[Array], Array]


_LINEAR = _Filter(1, _triangle)
_PLAIN = dict.fromkeys(("linear", "bilinear", "trilinear"), _LINEAR) | {
    "bicubic": _Filter(2, partial(_cubic, -0.75))
}
# These are Pillow's filters. Its cubic differs from OpenCV's, which is used above.
_ANTIALIASED = {
    "bilinear": _LINEAR,
    "bicubic": _Filter(2, partial(_cubic, -0.5)),
    "lanczos": _Filter(3, _lanczos),
}
_RANKS = dict.fromkeys(("nearest", "nearest-exact", "area"), (1, 2, 3)) | {
    "linear": (1,),
    "bilinear": (2,),
    "trilinear": (3,),
    "bicubic": (2,),
    "lanczos": (2,),
}


@dataclass(frozen=True)
class _Axis:
    size: int
    count: int
    """The size of the axis in the result."""
    factor: float | None
    """The scale factor, or None if it follows from the two sizes."""

    @property
    def ratio(self) -> tuple[float, float]:
        """Numbers of old and of new pixels that cover the same length."""
        return (1, self.factor) if self.factor else (self.size, self.count)


def _axes(
    extent: Shape, size: Sizes | None, scale_factor: _Factors | None, recompute: bool
) -> list[_Axis]:
    if size is not None and scale_factor is None and not recompute:
        counts = per_axis("size", size, len(extent), 1)
        return [_Axis(old, new, None) for old, new in zip(extent, counts, strict=True)]
    if size is not None or scale_factor is None:
        raise ValueError("give either size or scale_factor, and recompute only the latter")
    factors = scale_factor if isinstance(scale_factor, Sequence) else [scale_factor] * len(extent)
    if len(factors) != len(extent):
        raise ValueError(f"scale_factor must be one or {len(extent)} numbers, not {scale_factor}")
    axes = [
        _Axis(old, math.floor(old * factor), None if recompute else factor)
        for old, factor in zip(extent, factors, strict=True)
    ]
    if any(axis.count < 1 for axis in axes):
        raise ValueError(f"scale_factor {scale_factor} leaves nothing of size {extent}")
    return axes


def _nearest(rows: Tensor, axis: _Axis, offset: float) -> Tensor:
    def pixel(position: Array) -> Array:
        return np.asarray(np.minimum(position, axis.size - 1), np.intp)

    (old, new), centres = axis.ratio, np.arange(axis.count) + offset
    exact = neighbour = pixel(centres * old / new + _SLACK)
    # On the edge of a pixel, the usual ways to compute a position may land in its neighbour.
    for real in (np.float32, np.float64):
        at: Array = centres.astype(real)
        scales = (real(old) / real(new), real(old / new))
        products = [values * scale for values in (at, centres) for scale in scales]
        for position in (*products, at * real(old) / real(new), at / real(new / old)):
            neighbour = np.where(pixel(position) != exact, pixel(position), neighbour)
    picked = gather(exact, rows)
    if (neighbour == exact).all():
        return picked
    # The rounding error depends on `picked` only so that a trace records it.
    error = roundoff(where(False, picked, 1.0 * (neighbour != exact)), promoted=True)
    return where(error >= 0, picked, gather(neighbour, rows))


def _filtered(
    rows: Tensor, axis: _Axis, kernel: _Filter, align_corners: bool, antialias: bool
) -> Tensor:
    (old, new), steps = axis.ratio, np.arange(axis.count)[:, None]
    if align_corners:
        centres = steps * (axis.size - 1) / max(axis.count - 1, 1)
    else:
        centres = (steps + 0.5) * old / new - 0.5
    stretch = max(old / new, 1) if antialias else 1
    reach = kernel.radius * stretch + _SLACK
    # The taps include those at the very end of the filter, which a rounded centre would reach.
    at = np.ceil(centres - reach).astype(np.intp) + np.arange(int(2 * reach) + 1)
    distance = np.abs(at - centres) / stretch
    # Antialiasing drops the taps beyond the image. Otherwise its edge is repeated.
    covered = (np.abs(at - centres) <= reach) & ((at >= 0) & (at < axis.size) | (not antialias))
    weights = np.where(covered & (distance < kernel.radius), kernel.weight(distance), 0)
    if antialias:
        weights = weights / weights.sum(-1, keepdims=True)
    # However small a weight is, it has the rounding errors of the position and of the filter's
    # terms.
    error_scale = covered * (np.abs(centres) / stretch + kernel.radius**2)
    taps = gather(np.clip(at, 0, axis.size - 1).ravel(), rows)
    taps = regroup(taps, rows.shape[:-1] + at.shape)
    return add_up(taps * weights + roundoff(taps, promoted=True) * error_scale, [-1])


def _table_size(x: Shape, size: Sizes | None, scale_factor: _Factors | None, mode: str) -> float:
    extent = x[2:]
    sizes, factors = as_sizes(size, len(extent)), as_sizes(scale_factor, len(extent))
    axes = zip(extent, sizes, factors, strict=False)
    pairs = [(old, abs(new or old * (factor or 1))) for old, new, factor in axes]
    if mode == "area":
        return float(math.prod(old + 2 * new for old, new in pairs))
    return float(_MOST_TAPS * max(map(max, pairs), default=0))


@op(table_size=_table_size)
def interpolate(
    x: Tensor,
    *,
    size: Sizes | None = None,
    scale_factor: _Factors | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    extent = x.shape[2:]
    if len(extent) not in choose("mode", mode, _RANKS) or not all(extent):
        raise ValueError(f"mode {mode!r} does not apply to shape {x.shape}")
    axes = _axes(extent, size, scale_factor, bool(recompute_scale_factor))
    along: Callable[[Tensor, _Axis], Tensor]
    if antialias or mode in _PLAIN | _ANTIALIASED:
        filters = _ANTIALIASED if antialias else _PLAIN
        kernel = choose(f"with antialias={antialias}, mode", mode, filters)
        if antialias and align_corners:
            raise ValueError("antialias is defined only without align_corners")
        along = partial(
            _filtered, kernel=kernel, align_corners=bool(align_corners), antialias=antialias
        )
    elif align_corners is not None:
        raise ValueError(f"align_corners does not apply to mode {mode!r}")
    elif mode == "area":
        return adaptive_average(x, len(extent), [axis.count for axis in axes])
    else:
        along = partial(_nearest, offset=0.5 if mode == "nearest-exact" else 0)
    for index, axis in enumerate(axes, 2):
        x = from_last(along(to_last(x, index), axis), index)
    return x


@op(takes_complex=True)
def pixel_shuffle(x: Tensor, *, upscale_factor: int) -> Tensor:
    factor = upscale_factor
    if x.ndim < 3 or factor < 1 or x.shape[-3] % factor**2:
        raise ValueError(f"the channels of shape {x.shape} do not form squares of side {factor}")
    *batch, channels, height, width = x.shape
    lead = (*batch, channels // factor**2)
    blocks = regroup(x, (*lead, factor, factor, height, width))
    order = [*range(len(lead)), *(len(lead) + axis for axis in (2, 0, 3, 1))]
    return regroup(permute(blocks, order), (*lead, height * factor, width * factor))
