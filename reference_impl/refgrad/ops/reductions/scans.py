"""Cumulative reductions, and `diff`."""

import builtins
from collections.abc import Callable

import numpy as np

from refgrad.core import Shape
from refgrad.ops.define import from_last, one_axis, op, to_last
from refgrad.ops.elementwise.basic import where
from refgrad.ops.facts import LOOP_COST, size_along
from refgrad.ops.reductions.basic import logsumexp, max, summable
from refgrad.ops.shape.basic import concat, pick
from refgrad.primitives.indexing import gather
from refgrad.primitives.positions import LONG_ROW, by_positions
from refgrad.primitives.structure import CUMSUM, expand
from refgrad.tensors import Tensor, apply


def _prefix_table_size(x: Shape, axis: int) -> int:
    return size_along(x, axis) ** 2


def _running_table_size(x: Shape, axis: int) -> int:
    return 0 if size_along(x, axis) > LONG_ROW else _prefix_table_size(x, axis)


def _over_prefixes(reduction: Callable[..., Tensor], x: Tensor, axis: int) -> Tensor:
    """Reduce each prefix separately. `reduction` must ignore minus infinity."""
    rows = to_last(x, one_axis(axis, x.ndim))
    if not (size := rows.shape[-1]):
        return x
    prefixes = where(np.tri(size, dtype=bool), expand(rows, [-2], [size]), -np.inf)
    return from_last(reduction(prefixes, axis=-1), axis)


@op(table_size=_running_table_size, scalar_has_an_axis=True, masks=("x",))
def cummax(x: Tensor, *, axis: int = -1) -> Tensor:
    if size_along(x.shape, axis) > LONG_ROW:
        return from_last(by_positions(to_last(x, one_axis(axis, x.ndim)), running=True), axis)
    return _over_prefixes(max, x, axis)


@op(table_size=_running_table_size, scalar_has_an_axis=True)
def cummin(x: Tensor, *, axis: int = -1) -> Tensor:
    return -cummax(-x, axis=axis)


@op(table_size=_prefix_table_size, scalar_has_an_axis=True, masks=("x",))
def logcumsumexp(x: Tensor, *, axis: int = -1) -> Tensor:
    # One shift for the whole axis would underflow every prefix that lies far below the maximum.
    return _over_prefixes(logsumexp, x, axis)


@op(table_size=lambda n: n * LOOP_COST, takes_complex=True)
def diff(
    x: Tensor,
    prepend: Tensor | None = None,
    append: Tensor | None = None,
    *,
    axis: int = -1,
    n: int = 1,
) -> Tensor:
    if n < 0:
        raise ValueError(f"n must not be negative, but is {n}")
    if n == 0:
        one_axis(axis, x.ndim)
        return x  # As in NumPy, nothing is prepended or appended.
    x = concat([part for part in (prepend, x, append) if part is not None], axis=axis)
    for _ in range(n):
        positions = np.arange(x.shape[axis])
        x = pick(x, positions[1:], axis) - pick(x, positions[:-1], axis)
    return x


@op(scalar_has_an_axis=True, takes_complex=True, takes_a_dtype=True)
def cumsum(x: Tensor, *, axis: int = -1) -> Tensor:
    rows = to_last(summable(x), one_axis(axis, x.ndim))
    return from_last(apply(CUMSUM, rows, reverse=False), axis)


@op(scalar_has_an_axis=True, takes_complex=True, takes_a_dtype=True)
def cumprod(x: Tensor, *, axis: int = -1) -> Tensor:
    # A doubling scan needs no division, so every derivative is right at a zero.
    rows = to_last(x, one_axis(axis, x.ndim))
    positions = np.arange(rows.shape[-1])
    for step in range(builtins.max(len(positions) - 1, 0).bit_length()):
        earlier = positions - 2**step
        rows = rows * where(earlier >= 0, gather(np.maximum(earlier, 0), rows), 1)
    return from_last(rows, axis)
