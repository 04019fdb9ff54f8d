"""Sorting and order statistics. The primitive `ordered` decides the gradient at ties."""

from collections.abc import Callable

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import Axes, choose, from_last, one_axis, op, restore_axes, to_last
from refgrad.ops.elementwise.basic import where
from refgrad.ops.reductions.basic import sum
from refgrad.ops.shape.basic import pick
from refgrad.primitives.choices import branch, ordered
from refgrad.primitives.indexing import gather
from refgrad.primitives.structure import expand, permute, regroup, stretch
from refgrad.tensors import Operand, Tensor


def ascending(x: Tensor, axis: Axes) -> Tensor:
    rows = to_last(x, axis)
    if not rows.shape[-1]:
        raise ValueError("an empty axis has no order statistics")
    return ordered(rows)


def _at(rows: Tensor, position: int) -> Tensor:
    return regroup(gather(np.array([position]), rows), rows.shape[:-1])


@op(scalar_has_an_axis=True, masks=("x",))
def topk(x: Tensor, *, k: int, axis: int = -1, largest: bool = True) -> Tensor:
    """Return the `k` most extreme values, the most extreme first, without their indices."""
    if not 0 <= k <= x.shape[one_axis(axis, x.ndim)]:
        raise ValueError(f"k must lie between 0 and {x.shape[axis]}, not {k}")
    return pick(sort(x, axis=axis, descending=largest), np.arange(k), axis)


@op(scalar_has_an_axis=True)
def kthvalue(x: Tensor, *, k: int, axis: int = -1, keepdims: bool = False) -> Tensor:
    """Return the k-th smallest value, counting from 1."""
    if not 1 <= k <= x.shape[one_axis(axis, x.ndim)]:
        raise ValueError(f"k must lie between 1 and {x.shape[axis]}, not {k}")
    return restore_axes(_at(ascending(x, axis), k - 1), x, axis, keepdims)


@op(scalar_has_an_axis=True)
def median(
    x: Tensor, *, axis: Axes = None, keepdims: bool = False, interpolation: str = "lower"
) -> Tensor:
    """Return the median. Of two middle values PyTorch takes the lower, and NumPy the midpoint."""
    averages = choose("interpolation", interpolation, {"lower": False, "midpoint": True})
    rows = ascending(x, axis)
    size = rows.shape[-1]
    middle = _at(rows, (size - 1) // 2)
    if averages and size % 2 == 0:
        middle = middle / 2 + _at(rows, size // 2) / 2
    return restore_axes(middle, x, axis, keepdims)


@op
def quantile(
    x: Tensor,
    q: Tensor,
    *,
    axis: Axes = None,
    keepdims: bool = False,
    interpolation: str = "linear",
) -> Tensor:
    """Return the quantiles, with the axes of `q` first. A `q` outside [0, 1] gives NaN."""
    rows = ascending(x, axis)
    found = quantiles_of_sorted(rows, q, rows.shape[-1] - 1.0, interpolation)
    return regroup(found, (*q.shape, *restore_axes(_at(rows, 0), x, axis, keepdims).shape))


def quantiles_of_sorted(rows: Tensor, q: Tensor, last: Operand, interpolation: str) -> Tensor:
    """Return the quantiles of each row, in the shape `(q.size, ..., 1)`.

    `last` is the rank at which `q` is 1. It is a number, or has the shape `(..., 1, 1)`. From that
    rank on, a row must repeat one element.
    """
    ranks = np.arange(rows.shape[-1])
    levels = regroup(q, (q.size, 1))
    position = levels * last

    def each_level(values: Tensor) -> Tensor:
        return expand(values, [-2], [q.size])

    def at_rank(values: Tensor, passed: Tensor) -> Tensor:
        # Counting the thresholds passed gives a rank in range, however `position` is rounded.
        rank = sum(passed, axis=-1, keepdims=True)
        return gather(stretch(rank, (*values.shape[:-1], 1)), values)

    def lower() -> Tensor:
        return at_rank(each_level(rows), position >= ranks[1:])

    def higher() -> Tensor:
        return at_rank(each_level(rows), position > ranks[:-1])

    def nearest(values: Tensor) -> Tensor:
        halfway = ranks[:-1] + 0.5
        to_even = where(ranks[:-1] % 2 == 1, position >= halfway, position > halfway)
        return at_rank(values, to_even)

    def towards(neighbours: Array, share: Tensor) -> Tensor:
        others = gather(np.clip(neighbours, 0, ranks[-1]), rows)
        return (1 - share) * each_level(rows) + share * each_level(others)

    def linear() -> Tensor:
        # Interpolating from `lower` to `higher` would give `q` no gradient where they coincide.
        beyond = position - ranks
        return nearest(branch(beyond, towards(ranks + 1, beyond), towards(ranks - 1, -beyond)))

    ways: dict[str, Callable[[], Tensor]] = {
        "linear": linear,
        "lower": lower,
        "higher": higher,
        "midpoint": lambda: lower() / 2 + higher() / 2,
        "nearest": lambda: nearest(each_level(rows)),
    }
    found = choose("interpolation", interpolation, ways)()
    found = where(levels < 0, np.nan, where(levels > 1, np.nan, found))
    return permute(found, [rows.ndim - 1, *range(rows.ndim - 1), rows.ndim])


@op(scalar_has_an_axis=True, masks=("x",))
def sort(x: Tensor, *, axis: int = -1, descending: bool = False) -> Tensor:
    rows = to_last(x, one_axis(axis, x.ndim))
    return from_last(-ordered(-rows) if descending else ordered(rows), axis)
