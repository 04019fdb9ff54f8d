"""The matrix primitives in mpmath. Each function takes one matrix, as an array of objects."""

import numpy as np
from mpmath import mp

from refgrad.primitives.elimination import eliminate
from refgrad.primitives.spectral import _oriented


def _array(matrix):
    return np.array(matrix.tolist(), object)


def _matrix(array):
    return mp.matrix(array.tolist())


def _det(a):
    """By elimination. `mp.det` raises on a column of zeros."""
    result = mp.one
    while len(a):
        row = max(range(len(a)), key=lambda i: abs(a[i, 0]))
        pivot, others = a[row], np.delete(a, row, 0)
        if not pivot[0]:
            return mp.zero
        result *= pivot[0] * (-1) ** row
        a = others[:, 1:] - np.outer(others[:, 0], pivot[1:] / pivot[0])
    return result


def _solve(a, b):
    if not _det(a):
        raise ZeroDivisionError
    return _array(mp.inverse(_matrix(a))) @ b


def _cholesky(a):
    return _array(mp.cholesky(_matrix((a + a.T) / 2), tol=0))


def _qr(a):
    """Squaring the condition number costs nothing at this precision."""
    lower = _cholesky(a.T @ a)
    return np.concatenate([_solve(lower, a.T).T, lower.T])


def _eigh(a):
    values, vectors = mp.eigsy(_matrix((a + a.T) / 2))
    return _array(values).ravel(), _array(vectors)


def _singular_values(a):
    return _array(mp.svd_r(_matrix(a), compute_uv=False)).ravel()[: min(a.shape)]


def _svd(a):
    if a.shape[0] < a.shape[1]:
        return _svd(a.T)[::-1]
    u, values, vh = map(_array, mp.svd_r(_matrix(a)))
    return u, values.ravel(), vh.T


def _singular_vectors(a):
    u, _, v = _svd(a)
    return _oriented(np.concatenate([u, v]))


def _pseudo_inverse(a, rtol):
    u, values, v = _svd(a)
    cutoff = values[0] * (max(a.shape) * np.finfo(np.float64).eps if rtol is None else rtol)
    return (v * [1 / value if value > cutoff else mp.zero for value in values]) @ u.T


MATRICES = {
    "det": _det,
    "log_det": lambda a: mp.log(abs(_det(a))),
    "det_sign": lambda a: mp.sign(_det(a)),
    "solve": _solve,
    "cholesky": _cholesky,
    "qr": _qr,
    "lu": lambda a: eliminate(a, pivot=False).factors,
    "pivot_leads": lambda a, pivot: eliminate(a, pivot).leads,
    "eigenvalues": lambda a: _eigh(a)[0],
    "eigenvectors": lambda a: _oriented(_eigh(a)[1]),
    "singular_values": _singular_values,
    "singular_vectors": _singular_vectors,
    "nuclear": lambda a: mp.fsum(_singular_values(a)),
    "pseudo_inverse": _pseudo_inverse,
    "exponential": lambda a: _array(mp.expm(_matrix(a))),
}
