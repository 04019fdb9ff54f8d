"""Eigenvalues of the symmetric part of a matrix, singular values, and their vectors.

Where two values are equal, their vectors can be any basis of a plane. The gradient of the values
then exists only if both have the same cotangent, and the gradient of the vectors does not exist.
"""

from functools import partial

import numpy as np

from refgrad.core import Array, OnComplex, Primitive
from refgrad.primitives.elementwise import where
from refgrad.primitives.indexing import gather
from refgrad.primitives.lapack import distance_to_singular, iterating, singular_values
from refgrad.primitives.linalg import (
    adjoint,
    as_column,
    as_row,
    per_matrix,
    symmetric_part,
    symmetric_values,
    unstacked,
)
from refgrad.primitives.marks import regular
from refgrad.tensors import Tensor, apply

_spectral = partial(iterating, on_complex=OnComplex.OWN_RULES)


def _steps(x: Tensor, direction: int) -> Tensor:
    """Return the difference from each element to its neighbour, or 1 if it has no neighbour."""
    size = x.shape[-1]
    neighbour = np.arange(size) + direction
    exists = (neighbour >= 0) & (neighbour < size)
    return where(exists, gather(np.where(exists, neighbour, 0), x) - x, 1)


def where_simple(vectors: Tensor, values: Tensor) -> Tensor:
    """Mark the columns of `vectors` that belong to a repeated value as arbitrary."""
    for direction in (1, -1):
        vectors = regular(vectors, as_row(_steps(values, direction)))
    return vectors


def _where_shared(g: Tensor, values: Tensor) -> Tensor:
    for direction in (1, -1):
        g = regular(g, _steps(values, direction), _steps(g, direction))
    return g


def _over_gaps(a: Tensor, values: Tensor) -> Tensor:
    """Divide element [i, j] by values[j] - values[i], and set the diagonal to zero."""
    diagonal = np.eye(values.shape[-1], dtype=bool)
    gaps = where(diagonal, 1, as_row(values) - as_column(values))
    return regular(where(diagonal, 0, a) / gaps, gaps)


def fixed_normal(size: int) -> Array:
    return np.exp(-np.sqrt(np.arange(size) + 1))


def oriented(vectors: Array) -> Array:
    """Give each column the sign or phase that makes its product with a fixed vector positive.

    LAPACK's own signs are discontinuous at ordinary matrices.
    """
    side = (fixed_normal(vectors.shape[-2]) @ vectors)[..., None, :]
    return np.asarray(vectors * np.where(side == 0, 1, np.conj(np.sign(side))))


def _eigenvalues_vjp(g: Tensor, a: Tensor, out: Tensor) -> Tensor:
    vectors = apply(EIGENVECTORS, a)
    return (vectors * as_row(_where_shared(g, out))) @ adjoint(vectors)


def _eigenvectors_vjp(g: Tensor, a: Tensor, out: Tensor) -> Tensor:
    turn = _over_gaps(adjoint(out) @ g, apply(EIGENVALUES, a))
    return symmetric_part(out @ turn @ adjoint(out))


EIGENVALUES: Primitive = _spectral(
    "eigenvalues",
    lambda a: np.linalg.eigvalsh(symmetric_values(a)),
    _eigenvalues_vjp,
    1,
    gives="real",
    shape=lambda a: a[:-1],
)

EIGENVECTORS: Primitive = _spectral(
    "eigenvectors",
    lambda a: oriented(np.linalg.eigh(symmetric_values(a)).eigenvectors),
    _eigenvectors_vjp,
    2,
    shape=lambda a: a,
)


def _stacked_vectors(a: Array) -> Array:
    """Stack U on top of V. Computed separately, their columns could have mismatched signs."""
    u, _, vh = np.linalg.svd(a, full_matrices=False)
    return oriented(np.concatenate([u, np.conj(vh.mT)], -2))


def singular_vectors(a: Tensor) -> tuple[Tensor, Tensor]:
    return unstacked(apply(SINGULAR_VECTORS, a), a.shape[-2])


def _skew(a: Tensor) -> Tensor:
    return (a - adjoint(a)) / 2


def _from_frames(
    u: Tensor, v: Tensor, values: Tensor, inner: Tensor, for_u: Tensor, for_v: Tensor
) -> Tensor:
    """Return `u @ inner @ v.T`, plus the term for rotating the longer vectors out of their span."""
    gradient = u @ inner @ adjoint(v)
    if u.shape[-2] == v.shape[-2]:
        return gradient
    is_tall = u.shape[-2] > v.shape[-2]
    long, short, g = (u, v, for_u) if is_tall else (v, u, for_v)
    outward = ((g - long @ (adjoint(long) @ g)) / as_row(values)) @ adjoint(short)
    return gradient + (outward if is_tall else adjoint(outward))


def _singular_values_vjp(g: Tensor, a: Tensor, out: Tensor) -> Tensor:
    u, v = singular_vectors(a)
    # A singular value is a magnitude, so it has a kink at zero.
    return (u * as_row(regular(_where_shared(g, out), out, g))) @ adjoint(v)


def _singular_vectors_vjp(g: Tensor, a: Tensor, out: Tensor) -> Tensor:
    (u, v), (for_u, for_v) = unstacked(out, a.shape[-2]), unstacked(g, a.shape[-2])
    values = apply(SINGULAR_VALUES, a)
    left, right = _skew(adjoint(u) @ for_u), _skew(adjoint(v) @ for_v)
    # The usual divisor, a difference of squares, is factored so that no square overflows.
    sums = as_row(values) + as_column(values)
    inner = _over_gaps(left + right, values) + regular((left - right) / sums, sums)
    return _from_frames(u, v, values, inner, for_u, for_v)


SINGULAR_VALUES: Primitive = _spectral(
    "singular_values",
    singular_values,
    _singular_values_vjp,
    1,
    gives="real",
    shape=lambda a: (*a[:-2], min(a[-2:])),
)

SINGULAR_VECTORS: Primitive = _spectral(
    "singular_vectors",
    _stacked_vectors,
    _singular_vectors_vjp,
    2,
    shape=lambda a: (*a[:-2], sum(a[-2:]), min(a[-2:])),
)


def _polar(a: Array) -> Array:
    u, _, vh = np.linalg.svd(a, full_matrices=False)
    return np.asarray(u @ vh)


def _polar_vjp(g: Tensor, a: Tensor) -> Tensor:
    (u, v), values = singular_vectors(a), apply(SINGULAR_VALUES, a)
    inner = 2 * _skew(adjoint(u) @ g @ v) / (as_row(values) + as_column(values))
    return _from_frames(u, v, values, inner, g @ v, adjoint(g) @ u)


# Both are smooth at repeated singular values, though the values and vectors are not.
POLAR = _spectral("polar", _polar, _polar_vjp, 2, shape=lambda a: a, reach=distance_to_singular)
NUCLEAR = _spectral(
    "nuclear",
    lambda a: singular_values(a).sum(-1),
    lambda g, a: per_matrix(g) * apply(POLAR, a),
    0,
    gives="real",
    shape=lambda a: a[:-2],
)
