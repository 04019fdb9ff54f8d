"""The eigenvalues and eigenvectors of a general complex matrix.

Neither has a derivative where two eigenvalues are equal. There, a rounding error in the matrix
may even move them by its square root.
"""

import numpy as np

from refgrad.core import Array, OnComplex, Primitive
from refgrad.primitives.elementwise import where
from refgrad.primitives.lapack import iterating
from refgrad.primitives.linalg import adjoint, as_column, as_row, diagonal_of, inverse
from refgrad.primitives.parts import conjugate, imaginary_part, real_part
from refgrad.primitives.spectral import fixed_normal, oriented
from refgrad.primitives.structure import add_up
from refgrad.tensors import Tensor, apply

SLANT = np.exp(-0.5j)
"""Eigenvalues ascend in this direction. Along the real axis, each conjugate pair would be a tie."""


def _decomposed(a: Array) -> tuple[Array, Array]:
    values, vectors = np.linalg.eig(a)
    order = np.argsort((values * SLANT).real)
    columns = np.take_along_axis(vectors, order[..., None, :], -1)
    return np.take_along_axis(values, order, -1), oriented(columns)


def _values_vjp(g: Tensor, a: Tensor) -> Tensor:
    back = adjoint(apply(GENERAL_EIGENVECTORS, a))
    return (inverse(back) * as_row(g)) @ back


def _vectors_vjp(g: Tensor, a: Tensor, out: Tensor) -> Tensor:
    back, normal = adjoint(out), fixed_normal(a.shape[-1])[:, None]
    # A vector keeps its length and its orientation, so no part of `g` along it counts.
    along = diagonal_of(back @ g)
    turned = imaginary_part(along) / real_part(add_up(normal * out, [-2]))
    across = g - out * as_row(real_part(along)) - 1j * normal * as_row(turned)
    conjugates = conjugate(apply(GENERAL_EIGENVALUES, a))
    is_own = np.eye(a.shape[-1], dtype=bool)
    gaps = where(is_own, 1, as_row(conjugates) - as_column(conjugates))
    return inverse(back) @ (where(is_own, 0, back @ across) / gaps) @ back


GENERAL_EIGENVALUES: Primitive = iterating(
    "general_eigenvalues",
    lambda a: _decomposed(a)[0],
    _values_vjp,
    1,
    shape=lambda a: a[:-1],
    on_complex=OnComplex.OWN_RULES,
)

GENERAL_EIGENVECTORS: Primitive = iterating(
    "general_eigenvectors",
    lambda a: _decomposed(a)[1],
    _vectors_vjp,
    2,
    shape=lambda a: a,
    on_complex=OnComplex.OWN_RULES,
)
