"""The LU factorisation, and the systems that it solves. Pivots count rows from 1, as in LAPACK.

The factors jump where two candidates for a pivot are equally large, and have no derivative where
a pivot is zero. Both cases are marked, so that another implementation may choose otherwise.
"""

import numpy as np

from refgrad.core import is_float
from refgrad.ops.define import op
from refgrad.ops.facts import LOOP_COST, size_along
from refgrad.ops.linalg.basic import batched, matrices, solve_triangular, square_matrices
from refgrad.ops.linalg.regularity import invertible_triangle, zero_if_regular
from refgrad.primitives.elementwise import widest
from refgrad.primitives.elimination import LU, PIVOT_LEADS, PIVOTS, ROW_ORDER, triangles
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.linalg import adjoint
from refgrad.primitives.structure import expand, stretch, transpose
from refgrad.tensors import Tensor, apply


def _swapped(x: Tensor, pivots: Tensor, undo: bool = False) -> Tensor:
    """Apply the swaps to the rows of `x`, or else undo them."""
    rows, columns = x.shape[-2], transpose(x)
    index = stretch(expand(apply(ROW_ORDER, pivots, rows=rows), [-2], [1]), columns.shape)
    return transpose(scatter(index, columns, rows) if undo else gather(index, columns))


def _factorised(x: Tensor, pivot: bool) -> tuple[Tensor, Tensor, Tensor]:
    """Return the packed factors, the pivots, and a zero that is marked if those are in doubt."""
    x = matrices(x)
    if not pivot:
        # Without swaps, L and U can be far larger than `x`, and the errors are relative to them.
        # The difference is exactly zero, but has the rounding errors of such a product.
        lower, upper = triangles(apply(LU, Tensor(x.value)))
        x = x + (lower @ upper - lower @ upper)
    pivots = apply(PIVOTS, x, pivot=pivot)
    zero = zero_if_regular(apply(PIVOT_LEADS, x, pivot=pivot))
    return apply(LU, _swapped(x + zero, pivots)), pivots, zero


@op
def lu_factor(x: Tensor, *, pivot: bool = True) -> tuple[Tensor, Tensor]:
    """Return L below the diagonal and U in the rest of one matrix, and the integer pivots."""
    factors, pivots, _ = _factorised(x, pivot)
    return factors, pivots


@op(table_size=lambda x: size_along(x, -2) ** 2)
def lu(x: Tensor, *, pivot: bool = True) -> tuple[Tensor, Tensor, Tensor]:
    """Return a permutation matrix and the factors L and U. The product of the three is `x`."""
    factors, pivots, zero = _factorised(x, pivot)
    return _swapped(widest(zero + np.eye(x.shape[-2]), x), pivots, undo=True), *triangles(factors)


def _solved(factors: Tensor, pivots: Tensor, b: Tensor, left: bool, of_adjoint: bool) -> Tensor:
    if not left:
        return adjoint(_solved(factors, pivots, adjoint(b), True, not of_adjoint))
    factors, b = batched(factors, b)
    if of_adjoint:
        half = solve_triangular(adjoint(factors), b, upper=False)
        whole = solve_triangular(adjoint(factors), half, upper=True, unitriangular=True)
        return _swapped(whole, pivots, undo=True)
    half = solve_triangular(factors, _swapped(b, pivots), upper=False, unitriangular=True)
    solution: Tensor = solve_triangular(factors, half, upper=True)
    return solution


@op(table_size=lambda factors: size_along(factors, -1) * LOOP_COST)
def lu_solve(
    factors: Tensor, pivots: Tensor, b: Tensor, *, left: bool = True, adjoint: bool = False
) -> Tensor:
    """Solve `a @ x = b`, or `x @ a = b` if not `left`, given the results of `lu_factor(a)`.

    With `adjoint`, the conjugate transpose of `a` takes its place.
    """
    if square_matrices(factors).shape[-1] != matrices(b).shape[-2 if left else -1]:
        raise ValueError(f"shapes {factors.shape} and {b.shape} do not fit")
    if is_float(pivots.dtype) or pivots.shape != factors.shape[:-1]:
        raise ValueError(f"pivots must be integers of shape {factors.shape[:-1]}")
    return _solved(factors if b.size else invertible_triangle(factors), pivots, b, left, adjoint)
