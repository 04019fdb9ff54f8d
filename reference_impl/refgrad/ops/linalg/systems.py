"""Linear systems given by a Cholesky factor or by a tensor, least squares, and conditioning."""

import math
from collections.abc import Sequence

import numpy as np

from refgrad.core import is_complex
from refgrad.ops.define import all_axes, choose, op
from refgrad.ops.facts import LOOP_COST, NON_NEGATIVE, size_along
from refgrad.ops.linalg.basic import (
    inv,
    matrices,
    slogdet,
    solve,
    solve_triangular,
    square_matrices,
)
from refgrad.ops.linalg.factorisations import svdvals
from refgrad.ops.linalg.matrix_functions import matrix_norm, pinv
from refgrad.ops.linalg.regularity import invertible_triangle, zero_if_full_rank, zero_if_regular
from refgrad.primitives.elementwise import log, where
from refgrad.primitives.indexing import gather
from refgrad.primitives.linalg import adjoint, as_column, per_matrix
from refgrad.primitives.marks import FREE_SIGN
from refgrad.primitives.parts import imaginary_part, real_part
from refgrad.primitives.structure import add_up, permute, regroup, transpose
from refgrad.tensors import Tensor

_DRIVERS = ("gels", "gelsy", "gelsd", "gelss")
_INVERTING_NORMS = ("fro", "nuc", 1, -1, math.inf, -math.inf)


def _lower_factor(factor: Tensor, upper: bool) -> Tensor:
    """Return the factor as a lower one, marked as arbitrary unless its other triangle is zero.

    Libraries may or may not read that triangle, and may give it any gradient. The same holds for
    the imaginary part of the diagonal. With every free sign at 1, the added term is zero.
    """
    factor = square_matrices(factor)
    lower = adjoint(factor) if upper else factor
    ignored = where(np.tri(lower.shape[-1], dtype=bool), 0, lower)
    if is_complex(lower.dtype):
        ignored = where(np.eye(lower.shape[-1], dtype=bool), imaginary_part(lower), ignored)
    is_read = FREE_SIGN(real_part(lower)) < 0
    return lower + per_matrix(add_up(where(is_read, ignored, 0), [-2, -1]))


@op(table_size=lambda factor: size_along(factor, -1) * LOOP_COST)
def cholesky_solve(b: Tensor, factor: Tensor, *, upper: bool = False) -> Tensor:
    """Solve `a @ x = b`, where `factor` is `cholesky(a, upper=upper)`."""
    lower = _lower_factor(factor, upper)
    if matrices(b).shape[-2] != lower.shape[-1]:
        raise ValueError(f"shapes {b.shape} and {factor.shape} do not fit")
    lower = lower if b.size else invertible_triangle(lower)
    half = solve_triangular(lower, b, upper=False)
    solution: Tensor = solve_triangular(adjoint(lower), half, upper=True)
    return solution


@op(table_size=lambda factor: size_along(factor, -1) * LOOP_COST)
def cholesky_inverse(factor: Tensor, *, upper: bool = False) -> Tensor:
    """Invert `a`, where `factor` is `cholesky(a, upper=upper)`."""
    lower = _lower_factor(factor, upper)
    undo: Tensor = solve_triangular(lower, np.eye(lower.shape[-1]), upper=False)
    return adjoint(undo) @ undo


@op(table_size=lambda a: max(a[-2:], default=1) ** 2)
def lstsq(
    a: Tensor,
    b: Tensor,
    *,
    rcond: float | None = None,
    driver: str | None = None,
    residuals: bool = False,
) -> Tensor | tuple[Tensor, Tensor]:
    """Return the shortest `x` that minimises the norm of `a @ x - b`. `b` may be one vector.

    With `residuals`, also return that squared norm for each column. `rcond` is the `rtol` of
    `pinv`, and a negative one means the default. The LAPACK `driver` has no effect, except that
    "gels" ignores `rcond`.
    """
    if driver is not None:
        choose("driver", driver, dict.fromkeys(_DRIVERS))
    columns = as_column(b) if b.ndim == 1 else b
    if columns.shape[-2:-1] != matrices(a).shape[-2:-1]:
        raise ValueError(f"shapes {a.shape} and {b.shape} do not fit")
    has_cutoff = rcond is not None and rcond >= 0 and driver != "gels"
    found: Tensor = pinv(a, rtol=rcond if has_cutoff else None) @ columns
    solution = regroup(found, found.shape[:-1]) if b.ndim == 1 else found
    if not residuals:
        return solution
    errors = a @ found - columns
    return solution, add_up(real_part(adjoint(errors) * transpose(errors)), [-1])


@op
def logdet(x: Tensor) -> Tensor:
    """Return the logarithm of the determinant, which is NaN if that is negative and real."""
    sign, logarithm = slogdet(x)
    if is_complex(x.dtype):
        return log(sign) + logarithm
    return where(sign < 0, np.nan, logarithm)


@op(result_range=NON_NEGATIVE)
def cond(x: Tensor, *, p: float | str | None = None) -> Tensor:
    """Return the condition number in `matrix_norm` of order `p`, by default 2.

    It is 0 for an empty matrix. `refgrad.cond` is the control flow, so this is only in `OPS`.
    """
    if p not in (None, 2, -2, *_INVERTING_NORMS):
        raise ValueError(f"p must be 'fro', 'nuc', or 1, 2 or inf of either sign, not {p!r}")
    x = square_matrices(x) if p in _INVERTING_NORMS else matrices(x)
    if 0 in x.shape[-2:]:
        return add_up(real_part(x), [-2, -1])
    if p in _INVERTING_NORMS:
        product: Tensor = matrix_norm(x, ord=p) * matrix_norm(inv(x) + zero_if_full_rank(x), ord=p)
        return product
    values = svdvals(x)
    largest, smallest = (gather(np.array([end]), values) for end in (0, -1))
    if p == -2:
        return regroup(smallest / largest, x.shape[:-2])
    return regroup(as_column(largest / smallest) + zero_if_regular(smallest), x.shape[:-2])


def _as_square(x: Tensor, leading: int) -> Tensor:
    """Merge the `leading` first axes into the rows of a matrix, and the rest into its columns."""
    rows, columns = math.prod(x.shape[:leading]), math.prod(x.shape[leading:])
    if leading > x.ndim or rows != columns:
        raise ValueError(f"the first {leading} axes of {x.shape} must hold as much as the others")
    square = matrices(regroup(x, (rows, columns)))
    return square + zero_if_full_rank(square)


@op
def tensorinv(x: Tensor, *, ind: int = 2) -> Tensor:
    """Return the inverse of `x` under `tensordot` over `ind` axes."""
    if not np.issubdtype(type(ind), np.integer) or ind < 1:
        raise ValueError(f"ind must be a positive whole number, not {ind!r}")
    return regroup(inv(_as_square(x, ind)), x.shape[ind:] + x.shape[:ind])


@op
def tensorsolve(a: Tensor, b: Tensor, *, axes: Sequence[int] | None = None) -> Tensor:
    """Solve `tensordot(a, x, axes=x.ndim) = b`. The given `axes` of `a` first move to its end."""
    if axes is not None:
        moved = all_axes(axes, a.ndim)
        kept = [axis for axis in range(a.ndim) if axis not in moved]
        a = permute(a, [*kept, *(axis % a.ndim for axis in axes)])
    if math.prod(a.shape[: b.ndim]) != b.size:
        raise ValueError(f"the leading axes of {a.shape} must hold as much as shape {b.shape}")
    return regroup(solve(_as_square(a, b.ndim), regroup(b, (b.size,))), a.shape[b.ndim :])
