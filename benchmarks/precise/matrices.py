"""The matrix primitives in mpmath. Each function takes one matrix, as an array of objects."""

import numpy as np
from mpmath import mp

from refgrad.primitives.eigen import SLANT
from refgrad.primitives.elimination import eliminate
from refgrad.primitives.spectral import fixed_normal


def _array(matrix):
    return np.array(matrix.tolist(), object)


def _matrix(array):
    return mp.matrix(array.tolist())


def _adjoint(a):
    return np.conj(a.T)


def _oriented(vectors):
    sides = fixed_normal(len(vectors)) @ vectors
    return vectors * np.array([mp.conj(mp.sign(side)) or 1 for side in sides], object)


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
    return _array(mp.cholesky(_matrix((a + _adjoint(a)) / 2), tol=0))


def _qr(a):
    """Squaring the condition number costs nothing at this precision."""
    lower = _cholesky(_adjoint(a) @ a)
    return np.concatenate([_adjoint(_solve(lower, _adjoint(a))), _adjoint(lower)])


def _eigh(a):
    values, vectors = mp.eigh(_matrix((a + _adjoint(a)) / 2))
    return _array(values).ravel(), _array(vectors)


def _eig(a):
    values, vectors = mp.eig(_matrix(a)) if len(a) > 1 else (a[0], mp.eye(1))
    order = sorted(range(len(a)), key=lambda i: mp.re(values[i] * complex(SLANT)))
    columns = _array(vectors)[:, order]
    lengths = np.array([mp.norm(list(column)) for column in columns.T], object)
    return np.array([values[i] for i in order], object), _oriented(columns / lengths)


def _singular_values(a):
    return _array(mp.svd(_matrix(a), compute_uv=False)).ravel()[: min(a.shape)]


def _svd(a):
    if a.shape[0] < a.shape[1]:
        return _svd(_adjoint(a))[::-1]
    u, values, vh = map(_array, mp.svd(_matrix(a)))
    return u, values.ravel(), _adjoint(vh)


def _singular_vectors(a):
    u, _, v = _svd(a)
    return _oriented(np.concatenate([u, v]))


def _pseudo_inverse(a, rtol):
    u, values, v = _svd(a)
    cutoff = values[0] * (max(a.shape) * np.finfo(np.float64).eps if rtol is None else rtol)
    return (v * [1 / value if value > cutoff else mp.zero for value in values]) @ _adjoint(u)


MATRICES = {
    "det": _det,
    "log_det": lambda a: mp.log(abs(_det(a))),
    "det_sign": lambda a: mp.sign(_det(a)),
    "complex_log_det": lambda a: mp.log(_det(a)),
    "solve": _solve,
    "cholesky": _cholesky,
    "qr": _qr,
    "lu": lambda a: eliminate(a, pivot=False).factors,
    "pivot_leads": lambda a, pivot: eliminate(a, pivot).leads,
    "eigenvalues": lambda a: _eigh(a)[0],
    "eigenvectors": lambda a: _oriented(_eigh(a)[1]),
    "general_eigenvalues": lambda a: _eig(a)[0],
    "general_eigenvectors": lambda a: _eig(a)[1],
    "singular_values": _singular_values,
    "singular_vectors": _singular_vectors,
    "nuclear": lambda a: mp.fsum(_singular_values(a)),
    "pseudo_inverse": _pseudo_inverse,
    "exponential": lambda a: _array(mp.expm(_matrix(a))),
}
