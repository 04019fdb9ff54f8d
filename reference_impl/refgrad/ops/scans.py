"""Scans that reduce every prefix on its own, and the differences that undo a cumulative sum."""

from collections.abc import Callable

import numpy as np

from refgrad.ops.define import from_last, one_axis, op, to_last
from refgrad.ops.elementwise import where
from refgrad.ops.reductions import logsumexp, max
from refgrad.ops.shape import concat, pick
from refgrad.primitives.structure import expand
from refgrad.tensors import Tensor


def _over_prefixes(reduction: Callable[..., Tensor], x: Tensor, axis: int) -> Tensor:
    """For a reduction that ignores minus infinity."""
    rows = to_last(x, one_axis(axis, x.ndim))
    if not (size := rows.shape[-1]):
        return x
    prefixes = where(np.tri(size, dtype=bool), expand(rows, [-2], [size]), -np.inf)
    return from_last(reduction(prefixes, axis=-1), axis)


@op
def cummax(x: Tensor, *, axis: int = -1) -> Tensor:
    return _over_prefixes(max, x, axis)


@op
def cummin(x: Tensor, *, axis: int = -1) -> Tensor:
    return -cummax(-x, axis=axis)


@op
def logcumsumexp(x: Tensor, *, axis: int = -1) -> Tensor:
    # One shift for the whole axis would underflow every prefix that lies far below the maximum.
    return _over_prefixes(logsumexp, x, axis)


@op
def diff(
    x: Tensor,
    prepend: Tensor | None = None,
    append: Tensor | None = None,
    *,
    axis: int = -1,
    n: int = 1,
) -> Tensor:
    if n < 1:
        raise ValueError(f"n must be at least 1, not {n}")
    x = concat([part for part in (prepend, x, append) if part is not None], axis=axis)
    for _ in range(n):
        positions = np.arange(x.shape[axis])
        x = pick(x, positions[1:], axis) - pick(x, positions[:-1], axis)
    return x
