"""Ops that move, divide or cut axes."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from refgrad.core import Shape
from refgrad.ops.define import all_axes, one_axis, op
from refgrad.ops.facts import LOOP_COST, as_sizes
from refgrad.ops.shape.basic import flip, pick
from refgrad.primitives.structure import permute, regroup
from refgrad.tensors import Tensor


@op(view=True, takes_integers=True, masks=("x",))
def swapaxes(x: Tensor, *, axis1: int, axis2: int) -> Tensor:
    first, second = one_axis(axis1, x.ndim), one_axis(axis2, x.ndim)
    return permute(x, [{first: second, second: first}.get(a, a) for a in range(x.ndim)])


def moved_order(rank: int, source: int | Sequence[int], destination: int | Sequence[int]) -> Shape:
    """Return the permutation that `moveaxis` applies."""
    sources, places = as_sizes(source, 1), as_sizes(destination, 1)
    moved = all_axes(sources, rank)
    if len(moved) != len(all_axes(places, rank)):
        raise ValueError(f"source {source} and destination {destination} differ in length")
    placed = {to % rank: axis % rank for axis, to in zip(sources, places, strict=True)}
    others = (axis for axis in range(rank) if axis not in moved)
    return tuple(placed[to] if to in placed else next(others) for to in range(rank))


@op(view=True, takes_integers=True, masks=("x",))
def moveaxis(x: Tensor, *, source: int | Sequence[int], destination: int | Sequence[int]) -> Tensor:
    """Move axes to new places. The other axes keep their order."""
    return permute(x, moved_order(x.ndim, source, destination))


def unflattened_shape(shape: Shape, axis: int, sizes: Sequence[int]) -> Shape:
    axis = one_axis(axis, len(shape))
    if not sizes or min(sizes) < -1:
        raise ValueError(f"sizes {sizes} must hold at least one size, and none below -1")
    # Only this axis decides a size of -1, which therefore has a meaning if another axis is empty.
    return (*shape[:axis], *np.empty(shape[axis], []).reshape(sizes).shape, *shape[axis + 1 :])


@op(view=True, masks=("x",))
def unflatten(x: Tensor, *, axis: int, sizes: Sequence[int]) -> Tensor:
    """Divide one axis into several. One of the `sizes` may be -1."""
    return regroup(x, unflattened_shape(x.shape, axis, sizes))


@op(masks=("x",))
def rot90(x: Tensor, *, k: int = 1, axes: Sequence[int] = (0, 1)) -> Tensor:
    """Turn `x` by `k` right angles, from the first of the `axes` toward the second."""
    if not isinstance(axes, Sequence) or len(all_axes(axes, x.ndim)) != 2:
        raise ValueError(f"axes {axes} must name two axes")
    for _ in range(k % 4):
        x = swapaxes(flip(x, axis=axes[1]), axis1=axes[0], axis2=axes[1])
    return x


def split_slices(length: int, indices_or_sections: int | Sequence[int]) -> list[slice]:
    """Return the parts into which `array_split` cuts an axis of this length."""
    if isinstance(indices_or_sections, Sequence):
        return [slice(*ends) for ends in pairwise([0, *indices_or_sections, length])]
    if indices_or_sections < 1:
        raise ValueError(f"there must be at least one section, not {indices_or_sections}")
    size, longer = divmod(length, indices_or_sections)
    sizes = (size + (part < longer) for part in range(indices_or_sections))
    return [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]


def _cost_of_parts(indices_or_sections: int | Sequence[int]) -> int:
    if isinstance(indices_or_sections, Sequence):
        return LOOP_COST * len(indices_or_sections)
    return LOOP_COST * indices_or_sections


@op(view=True, table_size=_cost_of_parts)
def array_split(
    x: Tensor, *, indices_or_sections: int | Sequence[int], axis: int = 0
) -> tuple[Tensor, ...]:
    """Cut `x` into a number of sections, the longer ones first, or at the given indices.

    Each pair of indices is read as a slice, so parts overlap if the indices do not ascend.
    """
    positions = np.arange(x.shape[one_axis(axis, x.ndim)])
    parts = split_slices(positions.size, indices_or_sections)
    return tuple(pick(x, positions[part], axis) for part in parts)
