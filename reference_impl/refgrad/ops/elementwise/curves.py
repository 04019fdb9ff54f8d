"""Curves that are given by coefficients or by points, and are evaluated at each element."""

import math

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import choose, op
from refgrad.ops.elementwise.basic import equal, stop_gradient, where
from refgrad.ops.elementwise.rounding import remainder
from refgrad.ops.facts import LOOP_COST
from refgrad.primitives.choices import branch
from refgrad.primitives.elementwise import convert
from refgrad.primitives.indexing import gather
from refgrad.primitives.positions import POSITIONS
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import add_up, expand, regroup
from refgrad.tensors import Tensor, apply

_EXTRAPOLATED = {
    "none": (False, False),
    "left": (True, False),
    "right": (False, True),
    "both": (True, True),
}


@op(takes_complex=True, pointwise=False, table_size=lambda p: LOOP_COST * math.prod(p))
def polyval(p: Tensor, x: Tensor) -> Tensor:
    """Evaluate the polynomial whose coefficients are `p`, with that of the highest power first."""
    if p.ndim != 1:
        raise ValueError(f"p must be a vector, not of shape {p.shape}")
    result = x * 0 + (p[0] if p.size else add_up(p, [0]))
    for position in range(1, p.size):
        result = result * x + p[position]
    return result


def _segments(count: int, left: bool, right: bool) -> tuple[Array, Array]:
    """List the two points of each segment, and of the two outside. A flat one has a point twice."""
    starts, ends = np.arange(-1, count).clip(min=0), np.arange(count + 1).clip(max=count - 1)
    if left:
        starts[0], ends[0] = starts[1], ends[1]
    if right:
        starts[-1], ends[-1] = starts[-2], ends[-2]
    return starts, ends


def _through_points(x: Tensor, xp: Tensor, fp: Tensor, sides: tuple[bool, bool]) -> Tensor:
    """Interpolate at a vector `x` between sorted points, and give a kink to the nearest point."""
    starts, ends = _segments(xp.size, *sides)
    origins, heights = gather(starts, xp), gather(starts, fp)
    widths = where(starts == ends, 1, gather(ends, xp) - origins)
    rises = where(starts == ends, 0, gather(ends, fp) - heights)

    def on(segment: Tensor) -> Tensor:
        share = (x - gather(segment, origins)) / gather(segment, widths)
        return gather(segment, heights) + share * gather(segment, rises)

    is_passed = expand(x, [-1], [xp.size - 1]) > xp[:-1] / 2 + xp[1:] / 2
    nearest = add_up(convert(is_passed, np.int64), [-1])
    margin = gather(nearest, xp) - x
    result = branch(margin, on(nearest), on(nearest + np.int64(1)), ("left slope", "right slope"))
    # A kernel may reach a point from the one before it, and then rounds at the height of that.
    before = stop_gradient(gather(nearest, heights))
    return result + roundoff(where(equal(margin, 0), before, 0))


@op(pointwise=False, table_size=lambda x, xp: math.prod(x) * math.prod(xp))
def interp(
    x: Tensor,
    xp: Tensor,
    fp: Tensor,
    left: Tensor | None = None,
    right: Tensor | None = None,
    *,
    period: float | None = None,
    extrapolate: str = "none",
) -> Tensor:
    """Interpolate linearly between the points (xp, fp), which may come in any order.

    Beyond them the result is `left` or `right`, or else the nearest height unless that side is
    extrapolated. With a `period`, nothing lies beyond them.
    """
    sides = choose("extrapolate", extrapolate, _EXTRAPOLATED)
    if xp.ndim != 1 or xp.shape != fp.shape or not xp.size:
        raise ValueError(f"xp and fp must be vectors of one size above 0: {xp.shape}, {fp.shape}")
    for name, fill, is_extrapolated in zip(("left", "right"), (left, right), sides, strict=True):
        if fill is not None and fill.shape:
            raise ValueError(f"{name} must be a single number, not of shape {fill.shape}")
        if fill is not None and is_extrapolated:
            raise ValueError(f"the {name} side cannot have a value and be extrapolated")
    if period == 0:
        raise ValueError("period must not be zero")
    flat = regroup(x, (x.size,))
    if period:
        flat, xp = remainder(flat, abs(period)), remainder(xp, abs(period))
    order = apply(POSITIONS, xp, running=False)
    xp, fp = gather(order, xp), gather(order, fp)
    if period:
        turns, places = np.divmod(np.arange(-1, xp.size + 1), xp.size)
        xp, fp = gather(places, xp) + turns * abs(period), gather(places, fp)
    result = _through_points(flat, xp, fp, sides)
    if left is not None and not period:
        result = where(flat < xp[0], left, result)
    if right is not None and not period:
        result = where(flat > xp[-1], right, result)
    return regroup(result, x.shape)
