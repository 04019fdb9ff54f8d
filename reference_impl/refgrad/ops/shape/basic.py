"""Ops that rearrange elements."""

import operator
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from math import prod

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import Axes, all_axes, from_last, one_axis, op, to_last
from refgrad.ops.elementwise.basic import where
from refgrad.ops.facts import (
    LOOP_COST,
    nonzero_product,
    size_along,
)
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import expand, permute, regroup, stretch, transpose
from refgrad.tensors import Tensor


def pick(x: Tensor, positions: Array, axis: int) -> Tensor:
    """Return the slices at constant positions along one axis."""
    return from_last(gather(positions, to_last(x, one_axis(axis, x.ndim))), axis)


@op(view=True, takes_integers=True, masks=("x",))
def reshape(x: Tensor, *, shape: Sequence[int]) -> Tensor:
    return regroup(x, np.empty(x.shape, []).reshape(shape).shape)


@op(view=True)
def flatten(x: Tensor, *, start_axis: int = 0, end_axis: int = -1) -> Tensor:
    shape = x.shape or (1,)
    start, stop = one_axis(start_axis, len(shape)), one_axis(end_axis, len(shape)) + 1
    if start >= stop:
        raise ValueError(f"start_axis {start_axis} comes after end_axis {end_axis}")
    return regroup(x, (*shape[:start], prod(shape[start:stop]), *shape[stop:]))


@op(view=True)
def squeeze(x: Tensor, *, axis: Axes = None) -> Tensor:
    axes = [a for a in all_axes(axis, x.ndim) if axis is not None or x.shape[a] == 1]
    if any(x.shape[a] != 1 for a in axes):
        raise ValueError(f"axis {axis} of shape {x.shape} must have size 1")
    return regroup(x, tuple(size for a, size in enumerate(x.shape) if a not in axes))


@op(view=True, takes_integers=True, masks=("x",))
def permute_dims(x: Tensor, *, axes: Sequence[int]) -> Tensor:
    if len(all_axes(axes, x.ndim)) != x.ndim:
        raise ValueError(f"axes {axes} must name each of {x.ndim} axes once")
    return permute(x, [axis % x.ndim for axis in axes])


@op(view=True, takes_integers=True, masks=("x",))
def expand_dims(x: Tensor, *, axis: int = 0) -> Tensor:
    return expand(x, [one_axis(axis, x.ndim + 1)], [1])


@op(
    overlapping=True,
    takes_integers=True,
    table_size=lambda shape: nonzero_product(shape),
    masks=("x",),
)
def broadcast_to(x: Tensor, *, shape: Sequence[int]) -> Tensor:
    return stretch(x, tuple(shape))


@op(masks=("arrays",))
def concat(arrays: Sequence[Tensor], *, axis: int = 0) -> Tensor:
    if not arrays:
        raise ValueError("expected at least one array")
    rows = [to_last(x, one_axis(axis, x.ndim)) for x in arrays]
    if len({row.shape[:-1] for row in rows}) != 1:
        raise ValueError(f"shapes {[x.shape for x in arrays]} must agree except on axis {axis}")
    ends = list(accumulate(row.shape[-1] for row in rows))
    placed = [
        scatter(np.arange(end - row.shape[-1], end), row, ends[-1])
        for row, end in zip(rows, ends, strict=True)
    ]
    return from_last(reduce(operator.add, placed), axis)


@op(masks=("arrays",))
def stack(arrays: Sequence[Tensor], *, axis: int = 0) -> Tensor:
    return concat([expand_dims(x, axis=axis) for x in arrays], axis=axis)


@op(view=True)
def split(x: Tensor, *, sizes: Sequence[int], axis: int = 0) -> tuple[Tensor, ...]:
    length = x.shape[one_axis(axis, x.ndim)]
    if sum(sizes) != length or min(sizes) < 0:
        raise ValueError(f"sizes {sizes} must add up to {length}")
    spans = zip(sizes, accumulate(sizes), strict=True)
    return tuple(pick(x, np.arange(end - size, end), axis) for size, end in spans)


@op(view=True, table_size=lambda x, axis: size_along(x, axis) * LOOP_COST)
def unstack(x: Tensor, *, axis: int = 0) -> tuple[Tensor, ...]:
    rows = to_last(x, one_axis(axis, x.ndim))
    slices = (gather(np.array([i]), rows) for i in range(rows.shape[-1]))
    return tuple(regroup(one, rows.shape[:-1]) for one in slices)


@op(takes_integers=True, scalar_has_an_axis=True)
def flip(x: Tensor, *, axis: Axes = None) -> Tensor:
    for each in all_axes(axis, x.ndim):
        x = pick(x, np.arange(x.shape[each])[::-1], each)
    return x


@op
def roll(x: Tensor, *, shift: int | Sequence[int], axis: Axes = None) -> Tensor:
    """Roll `x` along the axes. Without an axis, roll the flattened tensor."""
    rolled = regroup(x, (x.size,)) if axis is None else x
    axes = axis if isinstance(axis, Sequence) else [axis or 0]
    shifts = shift if isinstance(shift, Sequence) else [shift] * len(axes)
    if len(shifts) != len(axes):
        raise ValueError(f"shift {shift} and axis {axis} differ in length")
    for each, by in zip(axes, shifts, strict=True):
        size = rolled.shape[one_axis(each, rolled.ndim)]
        rolled = pick(rolled, np.roll(np.arange(size), by), each)
    return regroup(rolled, x.shape)


@op(masks=("x",))
def tril(x: Tensor, *, k: int = 0) -> Tensor:
    if x.ndim < 2:
        raise ValueError(f"x must be a matrix, not of shape {x.shape}")
    return where(np.tri(x.shape[-2], x.shape[-1], k, dtype=bool), x, 0)


@op(masks=("x",))
def triu(x: Tensor, *, k: int = 0) -> Tensor:
    if x.ndim < 2:
        raise ValueError(f"x must be a matrix, not of shape {x.shape}")
    return where(np.tri(x.shape[-2], x.shape[-1], k - 1, dtype=bool), 0, x)


@op(view=True)
def matrix_transpose(x: Tensor) -> Tensor:
    if x.ndim < 2:
        raise ValueError(f"expected matrices, not shape {x.shape}")
    return transpose(x)
