"""Matrix products, linear systems and determinants."""

import numpy as np

from refgrad.core import is_complex
from refgrad.ops.define import op
from refgrad.ops.facts import (
    size_along,
)
from refgrad.primitives.elementwise import exp, where, widest
from refgrad.primitives.factors import COMPLEX_LOG_DET, DET_SIGN, LOG_DET
from refgrad.primitives.linalg import DET, MATMUL, SOLVE, as_column, diagonal_of
from refgrad.primitives.parts import imaginary_part, real_part
from refgrad.primitives.structure import expand, regroup, stretch, transpose
from refgrad.tensors import Tensor, apply


def batched(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    x, y = widest(x, y), widest(y, x)
    batch = np.broadcast_shapes(x.shape[:-2], y.shape[:-2])
    return stretch(x, batch + x.shape[-2:]), stretch(y, batch + y.shape[-2:])


def matrices(x: Tensor) -> Tensor:
    if x.ndim < 2:
        raise ValueError(f"expected matrices, not shape {x.shape}")
    return widest(x)


def square_matrices(x: Tensor) -> Tensor:
    if x.ndim < 2 or x.shape[-1] != x.shape[-2]:
        raise ValueError(f"expected square matrices, not shape {x.shape}")
    return widest(x)


@op(autocast=True)
def matmul(x: Tensor, y: Tensor) -> Tensor:
    if not x.ndim or not y.ndim or x.shape[-1] != y.shape[-min(y.ndim, 2)]:
        raise ValueError(f"shapes {x.shape} and {y.shape} do not fit")
    left = x if x.ndim > 1 else expand(x, [0], [1])
    right = y if y.ndim > 1 else expand(y, [1], [1])
    product = apply(MATMUL, *batched(left, right))
    columns = y.shape[-1:] if y.ndim > 1 else ()
    return regroup(product, product.shape[:-2] + x.shape[-2:-1] + columns)


@op
def outer(x: Tensor, y: Tensor) -> Tensor:
    if x.ndim != 1 or y.ndim != 1:
        raise ValueError(f"expected two vectors, not shapes {x.shape} and {y.shape}")
    return expand(x, [1], y.shape) * y


@op(autocast=True)
def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    if weight.ndim != 2 or (bias is not None and bias.shape != weight.shape[:1]):
        raise ValueError("weight must have shape (outputs, inputs), and bias (outputs,)")
    product = x @ transpose(weight)
    return product if bias is None else product + bias


@op
def solve(a: Tensor, b: Tensor) -> Tensor:
    columns = expand(b, [1], [1]) if b.ndim == 1 else b
    if columns.shape[-2:-1] != square_matrices(a).shape[-1:]:
        raise ValueError(f"shapes {a.shape} and {b.shape} do not fit")
    solution = apply(SOLVE, *batched(a, columns))
    return regroup(solution, solution.shape[:-1]) if b.ndim == 1 else solution


@op
def solve_triangular(
    a: Tensor, b: Tensor, *, upper: bool, left: bool = True, unitriangular: bool = False
) -> Tensor:
    """Solve `a @ x = b`, or `x @ a = b` if not `left`. Only one triangle of `a` is read."""
    if square_matrices(a).shape[-1] != matrices(b).shape[-2 if left else -1]:
        raise ValueError(f"shapes {a.shape} and {b.shape} do not fit")
    a, b = batched(a, b)
    if left:
        return _substitute(a, b, upper, unitriangular)
    return transpose(_substitute(transpose(a), transpose(b), not upper, unitriangular))


def _substitute(a: Tensor, b: Tensor, upper: bool, unit: bool) -> Tensor:
    """Solve by substitution, one row at a time. Pivoting would mix rows of different scales."""
    rows = np.arange(a.shape[-1])[:, None]
    strict = where(rows < rows.T if upper else rows > rows.T, a, 0)
    pivots = 1 if unit else as_column(diagonal_of(a))
    solution = where(False, b, 0)
    for row in rows[::-1] if upper else rows:
        solution = solution + where(rows == row, b - strict @ solution, 0) / pivots
    return solution


@op
def inv(x: Tensor) -> Tensor:
    return solve(x, np.eye(square_matrices(x).shape[-1]))


@op(table_size=lambda x: size_along(x, -1) ** 4)
def det(x: Tensor) -> Tensor:
    return apply(DET, square_matrices(x))


@op
def slogdet(x: Tensor) -> tuple[Tensor, Tensor]:
    """Return the sign of the determinant, and the logarithm of its magnitude."""
    if is_complex(x.dtype):
        logarithm = apply(COMPLEX_LOG_DET, square_matrices(x))
        return exp(1j * imaginary_part(logarithm)), real_part(logarithm)
    return apply(DET_SIGN, square_matrices(x)), apply(LOG_DET, square_matrices(x))
