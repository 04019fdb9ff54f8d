"""`grid_sample`, which reads an image at differentiable positions.

Along each axis, every pixel gets a weight from its distance to the position. No index is computed,
so a position on the edge of a cell is a single kink, with a single choice of slope.
"""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import choose, op
from refgrad.ops.elementwise.basic import floor, stop_gradient, where
from refgrad.primitives.choices import branch
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import expand, regroup, transpose
from refgrad.tensors import Tensor

_SWITCH = 0.4713
"""Where to switch between two equivalent formulas. Ordinary cases would hit a round number."""
_CUBIC = -0.75

_Weights: TypeAlias = Callable[[Tensor, Array], Tensor]
"""A function from the offsets to consecutive knots, to the weights of all but the outer two."""


def _nearest(offsets: Tensor, knots: Array) -> Tensor:
    inner = offsets[..., 1:-1]
    # Half way between two knots, the even one wins.
    return where(inner * inner < np.where(knots[1:-1] % 2, 0.25, np.nextafter(0.25, 1)), 1.0, 0.0)


def _linear(offsets: Tensor, _: Array) -> Tensor:
    # Three weights have a kink at each knot. They use one margin, so they share one choice.
    past, short = branch(offsets, offsets, 0), branch(offsets, 0, -offsets)
    rising = past[..., :-2] - 2 * past[..., 1:-1]
    return where(offsets[..., 1:-1] < _SWITCH, rising, short[..., 2:])


def _cubic(offsets: Tensor, _: Array) -> Tensor:
    # The filter is flat at 0, so this absolute value is no kink.
    distance = _magnitude(offsets[..., 1:-1])
    inner = ((_CUBIC + 2) * distance - (_CUBIC + 3)) * distance * distance + 1
    outer = _CUBIC * (distance - 1) * (distance - 2) * (distance - 2)
    return where(distance < 1, inner, where(distance < 2, outer, 0))


def _magnitude(x: Tensor) -> Tensor:
    return where(x < 0, -x, x)


_FILTERS: dict[str, tuple[_Weights, int]] = {
    "bilinear": (_linear, 1),
    "nearest": (_nearest, 1),
    "bicubic": (_cubic, 2),
}


def _reflected(knots: Array, size: int, align_corners: bool) -> Array:
    """Reflect about the centres of the outer pixels if `align_corners`, else about their edges."""
    period = max(2 * size - 2, 1) if align_corners else 2 * size
    return np.asarray(np.minimum(knots % period, (-knots - (not align_corners)) % period))


_PADDINGS: dict[str, Callable[[Array, int, bool], Array]] = {
    "zeros": lambda knots, size, _: knots,
    "border": lambda knots, size, _: np.clip(knots, 0, size - 1),
    "reflection": _reflected,
}


def _pixel_weights(
    coordinate: Tensor, size: int, mode: str, padding_mode: str, align_corners: bool
) -> Tensor:
    """Return the weight of each pixel along one axis of the image, on a new last axis."""
    weigh, radius = choose("mode", mode, _FILTERS)
    pixel_at = choose("padding_mode", padding_mode, _PADDINGS)
    centre, half = (size - 1) / 2, (size - align_corners) / 2
    if padding_mode == "reflection":
        # The mirrored image repeats every 4 units of the grid, and this reduction is exact.
        position = (coordinate - 4 * floor(coordinate / 4 + _SWITCH)) * half + centre
        low, high = centre - 2.25 * half, centre + 2.25 * half
        magnitude = _magnitude(stop_gradient(coordinate)) * half + size
    else:
        # Nothing changes further out, so this clamp is no kink.
        low, high = -radius - _SWITCH, size - 1 + radius + _SWITCH
        position = coordinate * half + centre
        position = where(position < low, low, where(position > high, high, position))
        magnitude = stop_gradient(position) + (radius + 1)
    knots = np.arange(math.floor(low) - radius, math.ceil(high) + radius + 1)
    offsets = expand(position + roundoff(magnitude), [-1], knots.shape) - knots.astype(float)
    weights = weigh(offsets, knots)
    if mode != "nearest":
        # However small a weight is, it has the rounding error of the position, and its first two
        # derivatives have that of the filter's terms. `step` is zero, and gives `scale` those
        # derivatives.
        step = (coordinate - stop_gradient(coordinate)) * (half * radius)
        scale = magnitude + step * (radius + step if mode == "bicubic" else radius)
        error = roundoff(expand(scale, [-1], weights.shape[-1:]))
        weights = weights + where((offsets * offsets)[..., 1:-1] <= radius**2, error, 0)
    pixels = pixel_at(knots[1:-1], size, align_corners)
    folding: Array = 1.0 * (pixels[:, None] == np.arange(size))
    return weights @ folding


@op(table_size=lambda x: 4 * max(x[2:], default=1) ** 2)
def grid_sample(
    x: Tensor,
    grid: Tensor,
    *,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool = False,
) -> Tensor:
    rank = x.ndim - 2
    if rank not in ((2,) if mode == "bicubic" else (2, 3)) or not all(x.shape[2:]):
        raise ValueError(f"mode {mode!r} does not apply to shape {x.shape}")
    (batch, channels, *extent), layout = x.shape, grid.shape[1:-1]
    if grid.shape != (batch, *layout, rank) or len(layout) != rank:
        raise ValueError(f"a grid of shape {grid.shape} does not fit shape {x.shape}")
    count = math.prod(layout)
    points = regroup(grid, (batch, count, rank))
    # The grid names the last axis of the image first.
    weights, *others = (
        _pixel_weights(points[..., -1 - axis], size, mode, padding_mode, bool(align_corners))
        for axis, size in enumerate(extent)
    )
    for along in others:
        product = expand(weights, [-1], along.shape[-1:]) * expand(along, [-2], weights.shape[-1:])
        weights = regroup(product, (batch, count, math.prod(product.shape[-2:])))
    samples = regroup(x, (batch, channels, math.prod(extent))) @ transpose(weights)
    return regroup(samples, (batch, channels, *layout))
