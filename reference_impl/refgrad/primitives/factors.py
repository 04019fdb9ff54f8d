"""Cholesky and QR factorisation, and the logarithm and sign of the determinant."""

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex
from refgrad.primitives.elementwise import where
from refgrad.primitives.lapack import distance_to_singular, factorising
from refgrad.primitives.linalg import adjoint, inverse, per_matrix, symmetric_values, unstacked
from refgrad.primitives.parts import real_part
from refgrad.primitives.structure import transpose
from refgrad.tensors import Tensor


def _mirrored(a: Tensor) -> Tensor:
    """Return the symmetric or Hermitian matrix that has the lower triangle of `a`."""
    mirrored = where(np.tri(a.shape[-1], dtype=bool), a, adjoint(a))
    real = real_part(a)
    return mirrored if real is a else where(np.eye(a.shape[-1], dtype=bool), real, mirrored)


def _cholesky(a: Array) -> Array:
    """Factorise each matrix. NumPy would raise for the batch if one is not positive definite."""
    rest, factor = symmetric_values(a), np.zeros(a.shape, np.result_type(a, np.float64))
    for j in range(a.shape[-1]):
        factor[..., j:, j] = column = rest[..., :, 0] / np.sqrt(rest[..., :1, 0].real)
        rest = rest[..., 1:, 1:] - column[..., 1:, None] * np.conj(column[..., None, 1:])
    return factor


def _cholesky_vjp(g: Tensor, out: Tensor) -> Tensor:
    undo = inverse(out)
    return adjoint(undo) @ (_mirrored(adjoint(out) @ g) / 2) @ undo


CHOLESKY = factorising(
    "cholesky",
    _cholesky,
    _cholesky_vjp,
    2,
    shape=lambda a: a,
    reach=distance_to_singular,
    on_complex=OnComplex.OWN_RULES,
)
"""The lower Cholesky factor of the symmetric part of a matrix."""


def _stacked_qr(a: Array) -> Array:
    q, r = np.linalg.qr(a)
    signs = np.where(np.linalg.diagonal(r).real < 0, -1, 1)  # LAPACK makes the diagonal real.
    return np.concatenate([q * signs[..., None, :], r * signs[..., None]], -2)


def _qr_vjp(g: Tensor, out: Tensor) -> Tensor:
    rows = out.shape[-2] - out.shape[-1]
    (q, r), (for_q, for_r) = unstacked(out, rows), unstacked(g, rows)
    middle = _mirrored(r @ adjoint(for_r) - adjoint(for_q) @ q)
    return (for_q + q @ middle) @ adjoint(inverse(r))


QR = factorising(
    "qr",
    _stacked_qr,
    _qr_vjp,
    2,
    Arithmetic.REFLECTS,
    on_complex=OnComplex.OWN_RULES,
    shape=lambda a: (*a[:-2], sum(a[-2:]), a[-1]),
    reach=distance_to_singular,
)
"""Q stacked on top of R, for a tall or square matrix. The diagonal of R is not negative."""

LOG_DET = factorising(
    "log_det",
    lambda a: np.linalg.slogdet(a).logabsdet,
    lambda g, a: per_matrix(g) * transpose(inverse(a)),
    0,
    shape=lambda a: a[:-2],
    reach=distance_to_singular,
)

DET_SIGN = factorising(
    "det_sign",
    lambda a: np.linalg.slogdet(a).sign,
    None,
    0,
    shape=lambda a: a[:-2],
    reach=distance_to_singular,
)


def _complex_log_det(a: Array) -> Array:
    sign, log_size = np.linalg.slogdet(a)
    return np.asarray(log_size + 1j * np.angle(sign))


COMPLEX_LOG_DET = factorising(
    "complex_log_det",
    _complex_log_det,
    lambda g, a: per_matrix(g) * transpose(inverse(a)),
    0,
    shape=lambda a: a[:-2],
    reach=distance_to_singular,
    on_complex=OnComplex.HOLOMORPHIC,
)
"""Its imaginary part jumps by 2 pi at a negative determinant, so use only its exponential."""
