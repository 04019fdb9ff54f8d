"""Integrals and derivatives of a function that is known only at sample points."""

from collections.abc import Sequence

import numpy as np

from refgrad.ops.define import Axes, from_last, one_axis, op, to_last
from refgrad.ops.facts import as_sizes
from refgrad.ops.reductions.basic import sum
from refgrad.ops.reductions.scans import cumsum, diff
from refgrad.ops.shape.basic import concat, pick
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


def _areas(y: Tensor, x: Tensor | None, dx: float, axis: int) -> Tensor:
    """Return the area of each trapezoid, along `axis`."""
    axis = one_axis(axis, y.ndim)
    places = np.arange(y.shape[axis])
    heights = (pick(y, places[1:], axis) + pick(y, places[:-1], axis)) / 2
    if x is None:
        return heights * dx
    points = regroup(x, (x.size, *[1] * (y.ndim - axis - 1))) if x.ndim == 1 else x
    from_end = axis - y.ndim
    if not -from_end <= points.ndim <= y.ndim or points.shape[from_end] != len(places):
        raise ValueError(f"x of shape {x.shape} has no point for each of {len(places)} samples")
    return heights * diff(points, axis=from_end)


@op(takes_complex=True)
def trapezoid(y: Tensor, x: Tensor | None = None, *, dx: float = 1.0, axis: int = -1) -> Tensor:
    """Integrate `y` over the points `x`, or without them over steps of `dx`.

    `x` is a vector that lies along `axis`, or it broadcasts with `y`.
    """
    return sum(_areas(y, x, dx, axis), axis=axis)


@op(takes_complex=True)
def cumulative_trapezoid(
    y: Tensor, x: Tensor | None = None, *, dx: float = 1.0, axis: int = -1
) -> Tensor:
    """Return the integral up to each sample but the first. The arguments are as in `trapezoid`."""
    return cumsum(_areas(y, x, dx, axis), axis=axis)


def _even_slopes(rows: Tensor, step: float, edge_order: int) -> Tensor:
    first, last = rows[..., 1:2] - rows[..., :1], rows[..., -1:] - rows[..., -2:-1]
    if edge_order == 2:
        first = 2 * rows[..., 1:2] - 1.5 * rows[..., :1] - rows[..., 2:3] / 2
        last = 1.5 * rows[..., -1:] - 2 * rows[..., -2:-1] + rows[..., -3:-2] / 2
    return concat([first, (rows[..., 2:] - rows[..., :-2]) / 2, last], axis=-1) / step


def _uneven_slopes(rows: Tensor, points: Tensor, edge_order: int) -> Tensor:
    """Return the slope of the parabola through each sample and its neighbours.

    It is a weighted sum of three samples, as in the frameworks, so that it cancels as theirs does.
    """
    steps = diff(points)
    before, after = steps[:-1], steps[1:]
    both = before + after
    left = rows[..., :-2] / (before * both)
    middle = rows[..., 1:-1] / (before * after)
    right = rows[..., 2:] / (after * both)
    inner = (after - before) * middle - after * left + before * right
    if edge_order == 1:
        first = (rows[..., 1:2] - rows[..., :1]) / steps[:1]
        last = (rows[..., -1:] - rows[..., -2:-1]) / steps[-1:]
    else:
        first = (both * middle - (both + before) * left - before * right)[..., :1]
        last = (after * left - both * middle + (both + after) * right)[..., -1:]
    return concat([first, inner, last], axis=-1)


@op(takes_complex=True)
def gradient(
    x: Tensor,
    coordinates: Tensor | None = None,
    *,
    spacing: float | Sequence[float] = 1.0,
    axis: Axes = None,
    edge_order: int = 1,
) -> tuple[Tensor, ...]:
    """Estimate the derivative along each axis by central differences, and one-sided at the ends.

    `spacing` is the step for all axes, or for each. For one axis, `coordinates` may replace it.
    """
    if edge_order not in (1, 2):
        raise ValueError(f"edge_order must be 1 or 2, not {edge_order}")
    named = range(x.ndim) if axis is None else axis if isinstance(axis, Sequence) else [axis]
    axes = [one_axis(each, x.ndim) for each in named]
    steps = as_sizes(spacing, len(axes))
    if len(set(axes)) < len(axes):
        raise ValueError(f"axis {axis!r} names an axis twice")
    if len(steps) != len(axes):
        raise ValueError(f"spacing {spacing} must have a step for each of {len(axes)} axes")
    sizes = tuple(x.shape[each] for each in axes)
    if any(size <= edge_order for size in sizes):
        raise ValueError(f"each axis needs {edge_order + 1} samples, which shape {x.shape} lacks")
    if coordinates is not None and (len(axes) != 1 or coordinates.shape != sizes):
        raise ValueError(f"coordinates of shape {coordinates.shape} do not fit one axis of {sizes}")

    def along(each: int, step: float) -> Tensor:
        rows = to_last(x, each)
        if coordinates is None:
            return from_last(_even_slopes(rows, step, edge_order), each)
        return from_last(_uneven_slopes(rows, coordinates, edge_order), each)

    return tuple(map(along, axes, steps))
