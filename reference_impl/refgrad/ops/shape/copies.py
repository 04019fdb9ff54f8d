"""Ops that may read one element several times, so that its gradient is a sum."""

from collections.abc import Callable, Sequence
from math import prod

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.define import choose, from_last, one_axis, op, to_last
from refgrad.ops.elementwise.basic import where
from refgrad.ops.facts import (
    as_sizes,
    nonzero_product,
    size_along,
)
from refgrad.ops.shape.basic import pick
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import permute, regroup
from refgrad.tensors import Tensor


@op(table_size=lambda x, repetitions: prod(x) * nonzero_product(repetitions))
def tile(x: Tensor, *, repetitions: Sequence[int]) -> Tensor:
    if min(repetitions, default=0) < 0:
        raise ValueError(f"repetitions {repetitions} must not be negative")
    x = regroup(x, (1,) * (len(repetitions) - x.ndim) + x.shape)
    for axis, times in enumerate(repetitions, -len(repetitions)):
        x = pick(x, np.tile(np.arange(x.shape[axis]), times), axis)
    return x


def _repeated_size(x: Shape, repeats: int | Sequence[int]) -> float:
    counts = as_sizes(repeats, 1)
    return prod(x) * sum(map(abs, counts)) / max(len(counts), 1)


@op(table_size=_repeated_size)
def repeat(x: Tensor, *, repeats: int | Sequence[int], axis: int | None = None) -> Tensor:
    """Repeat each slice. `repeats` is one count for all slices, or a count for each."""
    if axis is None:
        x, axis = regroup(x, (x.size,)), 0
    return pick(x, np.repeat(np.arange(x.shape[one_axis(axis, x.ndim)]), repeats), axis)


def _unfolded_size(x: Shape, axis: int, size: int, step: int) -> int:
    return size * ((size_along(x, axis) - size) // max(step, 1) + 1)


@op(overlapping=True, table_size=_unfolded_size)
def unfold(x: Tensor, *, axis: int, size: int, step: int) -> Tensor:
    """Return sliding windows. They replace `axis`, and their elements form a new last axis."""
    axis = one_axis(axis, x.ndim)
    if not 0 <= size <= x.shape[axis] or step < 1:
        raise ValueError(f"windows of size {size} and step {step} do not fit {x.shape[axis]}")
    positions = np.arange(0, x.shape[axis] - size + 1, step)[:, None] + np.arange(size)
    rows = to_last(x, axis)
    windows = regroup(gather(positions.ravel(), rows), (*rows.shape[:-1], *positions.shape))
    return permute(windows, [*range(axis), x.ndim - 1, *range(axis, x.ndim - 1), x.ndim])


# For each mode: the widest padding of an axis, and the position that a padded element copies.
_BORDERS: dict[str, tuple[Callable[[int], float], Callable[[Array, int], Array]]] = {
    "reflect": (lambda size: size - 1, lambda at, size: size - 1 - abs(size - 1 - abs(at))),
    "replicate": (lambda size: np.inf if size else 0, lambda at, size: np.clip(at, 0, size - 1)),
    "circular": (lambda size: size, lambda at, size: at % max(size, 1)),
}


def _padded_size(x: Shape, pad: Sequence[int]) -> int:
    widths = zip(x[::-1], pad[::2], pad[1::2], strict=False)
    return nonzero_product([size + before + after for size, before, after in widths])


@op(table_size=_padded_size)
def pad(
    x: Tensor,
    padding_value: Tensor | None = None,
    *,
    pad: Sequence[int],
    mode: str = "constant",
    value: float = 0.0,
) -> Tensor:
    """Pad `x`. `pad` holds the widths before and after each axis, starting with the last axis.

    Constant padding crops where a width is negative. It fills with `value`, or with the tensor
    `padding_value` if that is given.
    """
    border = choose("mode", mode, {"constant": None, **_BORDERS})
    if len(pad) % 2 or len(pad) > 2 * x.ndim:
        raise ValueError(f"pad {pad} must hold two widths each for at most {x.ndim} axes")
    if padding_value is not None and (value or padding_value.shape):
        raise ValueError("padding_value must be a scalar, and takes the place of value")
    if border and (value or padding_value is not None):
        raise ValueError(f"{mode} padding takes no value")
    inside = np.array(True)
    for depth, (before, after) in enumerate(zip(pad[::2], pad[1::2], strict=True)):
        axis = -1 - depth
        size = x.shape[axis]
        at = np.arange(-before, size + after)
        if border:
            widest, copied = border
            if min(before, after) < 0 or max(before, after) > widest(size):
                raise ValueError(f"{mode} padding by {before, after} does not fit size {size}")
            x = pick(x, copied(at, size), axis)
        elif min(before, 0) + min(after, 0) < -size:
            raise ValueError(f"cropping by {before, after} does not fit size {size}")
        else:
            kept = (at >= 0) & (at < size)
            rows = gather(at[kept], to_last(x, axis))
            x = from_last(scatter(np.flatnonzero(kept), rows, len(at)), axis)
            inside = inside & kept.reshape(-1, *(1,) * depth)
    return x if border else where(inside, x, value if padding_value is None else padding_value)
