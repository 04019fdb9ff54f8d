"""Matrix factorisations. Results that depend on a convention are marked: see `primitives.marks`."""

import numpy as np

from refgrad.core import is_complex
from refgrad.ops.define import choose, op
from refgrad.ops.linalg.basic import matrices, square_matrices
from refgrad.ops.shape.basic import concat
from refgrad.primitives.elementwise import where, widest
from refgrad.primitives.factors import CHOLESKY, QR
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.linalg import adjoint, as_column, as_row, diagonal_of, unstacked
from refgrad.primitives.marks import FREE_SIGN, regular
from refgrad.primitives.parts import conjugate, imaginary_part, real_part
from refgrad.primitives.spectral import (
    EIGENVALUES,
    EIGENVECTORS,
    SINGULAR_VALUES,
    singular_vectors,
    where_simple,
)
from refgrad.primitives.structure import transpose
from refgrad.tensors import Tensor, apply


def _symmetric(x: Tensor) -> Tensor:
    """Mark the weights of the two triangles as arbitrary, since libraries read one or both.

    So is the gradient for the imaginary part of the diagonal, which a Hermitian matrix lacks.
    """
    signs = FREE_SIGN(real_part(square_matrices(x)))
    weighed = x * (1 + (signs - transpose(signs)) / 2)
    if not is_complex(x.dtype):
        return weighed
    return weighed + where(np.eye(x.shape[-1], dtype=bool), (signs - 1) * imaginary_part(x), 0)


def _completed(vectors: Tensor) -> Tensor:
    """Extend orthonormal columns to a square matrix. Any other extension is equally right."""
    *batch, rows, known = vectors.shape
    if rows == known:
        return vectors
    # Fixed columns in general position make the extension a smooth function of `vectors`.
    generic = np.random.default_rng(0).standard_normal((rows, rows - known))
    further = FREE_SIGN(gather(np.arange(rows - known) % known, vectors)) if known else 1
    whole = concat([vectors, further * np.broadcast_to(generic, (*batch, *generic.shape))], axis=-1)
    extension = gather(np.arange(known, rows), unstacked(apply(QR, whole), rows)[0])
    # Even a single further vector, which is unique up to its phase, may count as a constant.
    fixed = Tensor(extension.value)
    extension = where(FREE_SIGN(real_part(extension)) < 0, fixed, extension)
    joined: Tensor = concat([vectors, extension * FREE_SIGN(extension)], axis=-1)
    return joined


@op
def cholesky(x: Tensor, *, upper: bool = False) -> Tensor:
    """Factorise the symmetric part of `x`. The result is NaN if that is not positive definite."""
    lower = where(
        np.tri(square_matrices(x).shape[-1], dtype=bool), apply(CHOLESKY, _symmetric(x)), 0
    )
    return adjoint(lower) if upper else lower


@op
def qr(x: Tensor, *, mode: str = "reduced") -> tuple[Tensor, Tensor]:
    """Factorise `x`. The derivative exists only if the first min(M, N) columns are independent."""
    is_complete = choose("mode", mode, {"reduced": False, "complete": True})
    x = matrices(x)
    rows, columns = x.shape[-2:]
    q, r = unstacked(apply(QR, gather(np.arange(min(rows, columns)), x)), rows)
    if columns > rows:
        r = concat([r, adjoint(q) @ gather(np.arange(rows, columns), x)], axis=-1)
    signs = FREE_SIGN(diagonal_of(x))
    q, r = (
        q * as_row(signs),
        where(np.tri(columns, r.shape[-2], dtype=bool).T, r * as_column(conjugate(signs)), 0),
    )
    if not is_complete:
        return q, r
    return _completed(q), transpose(scatter(np.arange(r.shape[-2]), transpose(r), rows))


@op
def eigvalsh(x: Tensor) -> Tensor:
    """Return the eigenvalues of the symmetric part of `x`, in ascending order."""
    return apply(EIGENVALUES, _symmetric(x))


@op
def eigh(x: Tensor) -> tuple[Tensor, Tensor]:
    """Return the ascending eigenvalues and the eigenvectors of the symmetric part of `x`."""
    symmetric = _symmetric(x)
    values = apply(EIGENVALUES, symmetric)
    vectors = where_simple(apply(EIGENVECTORS, symmetric), values)
    return values, vectors * as_row(FREE_SIGN(widest(values, vectors)))


@op
def svdvals(x: Tensor) -> Tensor:
    """Return the singular values in descending order."""
    return apply(SINGULAR_VALUES, matrices(x))


@op
def svd(x: Tensor, *, full_matrices: bool = True) -> tuple[Tensor, Tensor, Tensor]:
    """Return `u`, `s` and `vh`, with `s` in descending order."""
    values = svdvals(x)
    signs = as_row(FREE_SIGN(widest(values, x)))
    u, v = (
        regular(where_simple(vectors, values), as_row(values)) * signs
        for vectors in singular_vectors(matrices(x))
    )
    u, v = (_completed(u), _completed(v)) if full_matrices else (u, v)
    return u, values, adjoint(v)
