"""Gaussian elimination: the choice of pivots, and the LU factorisation once the rows are in order.

Pivots are LAPACK's: step `i` swaps row `i` with row `pivots[i]`, and rows are counted from 1.
"""

from typing import NamedTuple

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex, Primitive
from refgrad.primitives.elementwise import where
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.lapack import factorising
from refgrad.primitives.linalg import adjoint, inverse, unstacked
from refgrad.primitives.structure import transpose
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Tensor


class Elimination(NamedTuple):
    factors: Array
    pivots: Array
    leads: Array
    """For each step, the magnitude of the pivot minus that of the next candidate, if any."""


def _swap(a: Array, row: int, others: Array) -> None:
    """In each matrix, swap `row` with the row that `others` names for that matrix."""
    index, own = others[..., None, None], a[..., row : row + 1, :].copy()
    a[..., row : row + 1, :] = np.take_along_axis(a, index, -2)
    np.put_along_axis(a, index, own, -2)


def _sizes(x: Array) -> Array:
    """LAPACK ranks complex pivots by the sum of the sizes of their parts, and not by modulus."""
    return np.asarray(np.abs(x / 2 + np.conj(x) / 2) + np.abs(x / 2 - np.conj(x) / 2))


def eliminate(a: Array, pivot: bool) -> Elimination:
    a, steps = a.copy(), (*a.shape[:-2], min(a.shape[-2:]))
    pivots, leads = np.zeros(steps, np.int64), np.zeros(steps, a.real.dtype)
    for j in range(steps[-1]):
        candidates = _sizes(a[..., j : None if pivot else j + 1, j])
        ranked = np.sort(candidates)
        leads[..., j] = ranked[..., -1] - (ranked[..., -2] if ranked.shape[-1] > 1 else 0)
        pivots[..., j] = j + 1 + candidates.argmax(-1)
        _swap(a, j, pivots[..., j] - 1)
        column = a[..., j + 1 :, j]
        column /= np.where(column == 0, 1, a[..., j : j + 1, j])  # A column of zeros is done.
        a[..., j + 1 :, j + 1 :] -= column[..., None] * a[..., j : j + 1, j + 1 :]
    return Elimination(a, pivots, leads)


# It only selects rows. Whether rounding could select others shows in `PIVOT_LEADS`.
PIVOTS = Primitive(
    "pivots",
    lambda a, pivot: eliminate(a, pivot).pivots,
    vjp=[None],
    layout=subscripts("__->_"),
    arithmetic=Arithmetic.MOVES,
    shape=lambda a, pivot: (*a[:-2], min(a[-2:])),
    dtype=lambda pivot: np.int64,
    on_complex=OnComplex.OWN_RULES,
)

PIVOT_LEADS = factorising(
    "pivot_leads",
    lambda a, pivot: eliminate(a, pivot).leads,
    None,
    1,
    shape=lambda a, pivot: (*a[:-2], min(a[-2:])),
    on_complex=OnComplex.OWN_RULES,
    gives="real",
)


def _row_order(pivots: Array, *, rows: int) -> Array:
    if pivots.size and not 1 <= pivots.min() <= pivots.max() <= rows:
        raise IndexError(f"a pivot is out of bounds: the rows are counted from 1 to {rows}")
    order = np.zeros((*pivots.shape[:-1], rows, 1), np.int64) + np.arange(rows)[:, None]
    for step in range(pivots.shape[-1]):
        _swap(order, step, pivots[..., step] - 1)
    return order[..., 0]


ROW_ORDER = Primitive(
    "row_order",
    _row_order,
    vjp=[None],
    layout=subscripts("_->_"),
    arithmetic=Arithmetic.MOVES,
    shape=lambda pivots, rows: (*pivots[:-1], rows),
    dtype=lambda rows: np.int64,
)
"""For each place, the index of the row that the swaps bring there."""


def triangles(factors: Tensor) -> tuple[Tensor, Tensor]:
    """Split packed factors into L, whose diagonal is 1, and U."""
    rows, columns = factors.shape[-2:]
    steps = min(rows, columns)
    left, top = gather(np.arange(steps), factors), unstacked(factors, steps)[0]
    return (
        where(np.tri(rows, steps, -1, dtype=bool), left, np.eye(rows, steps)),
        where(np.tri(steps, columns, -1, dtype=bool), 0, top),
    )


def _lu_vjp(g: Tensor, out: Tensor) -> Tensor:
    """Apply the formula for a square matrix, as if the longer factor were padded by the identity.

    The terms from beyond the square then partly cancel, as they do in other implementations.
    """
    rows, columns = out.shape[-2:]
    steps = np.arange(min(rows, columns))
    lower, upper = map(adjoint, triangles(out))
    for_lower, for_upper = gather(steps, g), unstacked(g, len(steps))[0]
    middle = where(steps[:, None] > steps, lower @ for_lower, for_upper @ upper)
    beyond = where(np.maximum.outer(np.arange(rows), np.arange(columns)) < len(steps), 0, g)
    if rows <= columns:
        corner = (middle - beyond @ upper) @ inverse(unstacked(upper, rows)[0])
        return inverse(lower) @ (beyond + scatter(steps, corner, columns))
    corner = inverse(gather(steps, lower)) @ (middle - lower @ beyond)
    return (beyond + transpose(scatter(steps, transpose(corner), rows))) @ inverse(upper)


LU = factorising(
    "lu",
    lambda a: eliminate(a, False).factors,
    _lu_vjp,
    2,
    shape=lambda a: a,
    on_complex=OnComplex.OWN_RULES,
)
"""L and U without any swaps, packed into one matrix."""
