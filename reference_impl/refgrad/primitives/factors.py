"""Cholesky and QR factorisation, and the logarithm and sign of the determinant."""

import numpy as np

from refgrad.core import Arithmetic, Array
from refgrad.primitives.elementwise import where
from refgrad.primitives.lapack import distance_to_singular, factorising
from refgrad.primitives.linalg import inverse, per_matrix, unstacked
from refgrad.primitives.structure import transpose
from refgrad.tensors import Tensor


def _mirrored(a: Tensor) -> Tensor:
    """Return the symmetric matrix that has the lower triangle of `a`."""
    return where(np.tri(a.shape[-1], dtype=bool), a, transpose(a))


def _cholesky(a: Array) -> Array:
    """Factorise each matrix. NumPy would raise for the batch if one is not positive definite."""
    rest, factor = (a + a.mT) / 2, np.zeros(a.shape)
    for j in range(a.shape[-1]):
        factor[..., j:, j] = column = rest[..., :, 0] / np.sqrt(rest[..., :1, 0])
        rest = rest[..., 1:, 1:] - column[..., 1:, None] * column[..., None, 1:]
    return factor


def _cholesky_vjp(g: Tensor, out: Tensor) -> Tensor:
    undo = inverse(out)
    return transpose(undo) @ (_mirrored(transpose(out) @ g) / 2) @ undo


CHOLESKY = factorising(
    "cholesky", _cholesky, _cholesky_vjp, 2, shape=lambda a: a, reach=distance_to_singular
)
"""The lower Cholesky factor of the symmetric part of a matrix."""


def _stacked_qr(a: Array) -> Array:
    q, r = np.linalg.qr(a)
    signs = np.where(np.linalg.diagonal(r) < 0, -1, 1)
    return np.concatenate([q * signs[..., None, :], r * signs[..., None]], -2)


def _qr_vjp(g: Tensor, out: Tensor) -> Tensor:
    rows = out.shape[-2] - out.shape[-1]
    (q, r), (for_q, for_r) = unstacked(out, rows), unstacked(g, rows)
    middle = _mirrored(r @ transpose(for_r) - transpose(for_q) @ q)
    return (for_q + q @ middle) @ transpose(inverse(r))


QR = factorising(
    "qr",
    _stacked_qr,
    _qr_vjp,
    2,
    Arithmetic.REFLECTS,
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
