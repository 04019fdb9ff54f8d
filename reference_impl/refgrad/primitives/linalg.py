"""Matrix primitives. Operands have the same leading axes."""

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex, Primitive
from refgrad.primitives.indexing import gather
from refgrad.primitives.parts import conjugate
from refgrad.primitives.structure import expand, regroup, transpose
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Tensor, apply

MATMUL: Primitive = Primitive(
    "matmul",
    lambda x, y: x @ y,
    vjp=[
        lambda g, y: apply(MATMUL, g, transpose(y)),
        lambda g, x: apply(MATMUL, transpose(x), g),
    ],
    layout=subscripts("ik,kj->ij", (0,), (1,)),
    arithmetic=Arithmetic.SUMS,
    on_complex=OnComplex.HOLOMORPHIC,
    shape=lambda x, y: (*x[:-1], y[-1]),
)


def diagonal_of(a: Tensor, offset: int = 0) -> Tensor:
    *batch, rows, columns = a.shape
    positions = np.arange(rows * columns).reshape(rows, columns).diagonal(offset)
    return gather(positions, regroup(a, (*batch, rows * columns)))


def as_row(x: Tensor) -> Tensor:
    """Make `x` a row, so that multiplying a matrix by it scales the matrix's columns."""
    return expand(x, [-2], [1])


def as_column(x: Tensor) -> Tensor:
    return expand(x, [-1], [1])


def per_matrix(x: Tensor) -> Tensor:
    return expand(x, [-2, -1], [1, 1])


def unstacked(stacked: Tensor, rows: int) -> tuple[Tensor, Tensor]:
    """Split matrices into their first `rows` rows and the remaining ones."""
    columns, positions = transpose(stacked), np.arange(stacked.shape[-2])
    upper, lower = (
        transpose(gather(part, columns)) for part in (positions[:rows], positions[rows:])
    )
    return upper, lower


def adjoint(a: Tensor) -> Tensor:
    return conjugate(transpose(a))


def symmetric_part(a: Tensor) -> Tensor:
    """Return the symmetric part of a real matrix, or the Hermitian part of a complex one."""
    return (a + adjoint(a)) / 2


def symmetric_values(a: Array) -> Array:
    return np.asarray((a + np.conj(a.mT)) / 2)


def _solve(a: Array, b: Array) -> Array:
    """Solve each system. A singular matrix gives NaN, and leaves the rest of the batch alone."""
    singular = ~np.isfinite(np.linalg.slogdet(a).logabsdet)[..., None, None]
    solution = np.linalg.solve(np.where(singular, np.eye(a.shape[-1]), a), b)
    return np.where(singular, np.nan, solution)


SOLVE: Primitive = Primitive(
    "solve",
    _solve,
    vjp=[
        lambda g, a, out: -apply(MATMUL, apply(SOLVE, transpose(a), g), transpose(out)),
        lambda g, a: apply(SOLVE, transpose(a), g),
    ],
    layout=subscripts("__,_j->_j", (1,)),
    arithmetic=Arithmetic.FACTORS,
    on_complex=OnComplex.HOLOMORPHIC,
    shape=lambda a, b: b,
)


def inverse(a: Tensor) -> Tensor:
    return apply(SOLVE, a, np.broadcast_to(np.eye(a.shape[-1], dtype=a.dtype), a.shape))


def _determinant(a: Array) -> Array:
    """Use SciPy. NumPy goes through a logarithm, and loses digits at extreme magnitudes."""
    from scipy.linalg import det  # Slow to import, and seldom needed.

    return np.asarray(det(a, check_finite=False) if a.size else np.ones(a.shape[:-2], a.dtype))


def _cofactors(a: Tensor) -> Tensor:
    """Compute the cofactors from minors, because det(a) * inv(a).T fails if `a` is singular."""
    *batch, n, _ = a.shape
    if not n:
        return a
    others = np.array([np.delete(np.arange(n), i) for i in range(n)])
    entries = n * others[:, None, :, None] + others[None, :, None, :]
    minors = gather(entries.ravel(), regroup(a, (*batch, n * n)))
    signs = (-1.0) ** np.add.outer(np.arange(n), np.arange(n))
    return apply(DET, regroup(minors, (*batch, *entries.shape))) * signs


DET: Primitive = Primitive(
    "det",
    _determinant,
    vjp=[lambda g, a: expand(g, [-2, -1], a.shape[-2:]) * _cofactors(a)],
    layout=subscripts("__->"),
    arithmetic=Arithmetic.FACTORS,
    on_complex=OnComplex.HOLOMORPHIC,
    shape=lambda a: a[:-2],
)
