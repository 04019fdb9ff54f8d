import numpy as np

import refgrad as rg
from against_opinfo.translation import (
    Translation,
    functional,
    named,
    plain,
    require,
    vector,
)

_SAME_NAME = """
    matmul outer kron trace matrix_exp linalg.det linalg.inv linalg.slogdet linalg.svdvals linalg.qr
    dot inner logdet linalg.multi_dot linalg.householder_product linalg.eig linalg.eigvals
"""


def _solve(function, a, b):
    if b.ndim > 1 and b.shape == a.shape[:-1]:  # PyTorch reads this as a batch of vectors.
        return function(a, b[..., None])[..., 0]
    return function(a, b)


def _pinv(function, x, rtol=None, hermitian=False):
    require(np.ndim(rtol) == 0 or len(np.unique(rtol)) <= 1, "an rtol for each matrix")
    return function(x, rtol=None if rtol is None else float(np.max(rtol, initial=0)))


def _matrix_norm(function, x, ord, dim, keepdim):
    last = [axis % x.ndim for axis in dim]
    order = [*(axis for axis in range(x.ndim) if axis not in last), *last]
    norm = function(rg.permute_dims(x, axes=order), ord=ord, keepdims=keepdim)
    return rg.permute_dims(norm, axes=np.argsort(order).tolist()) if keepdim else norm


def _einsum(function, operands, equation):
    return function(*operands, equation=equation)


def _lstsq(function, a, b, driver):
    if a.shape[-2] > a.shape[-1] and driver != "gelsy":
        return function(a, b, driver=driver, residuals=True)
    return function(a, b, driver=driver), rg.tensor(np.zeros(0))


def _vander(function, x, N=None):
    return function(vector(x), n=N, increasing=True)


_FUNCTIONAL = {
    "bilinear": named("bilinear", "y weight bias"),
    "linear": named("linear", "weight bias"),
}
TRANSLATIONS = {
    **functional(_FUNCTIONAL),
    **{name: plain(name.rpartition(".")[2]) for name in _SAME_NAME.split()},
    "pinverse": plain("pinv"),
    **dict.fromkeys(("mm", "bmm", "mv"), plain("matmul")),
    **dict.fromkeys(("addmm", "addmm.decomposed"), named("addmm", "a b")),
    "linalg.vecdot": named("vecdot", "y"),
    "linalg.cross": named("cross", "y"),
    "tensordot": Translation("tensordot", lambda f, x, y, dims: f(x, y, axes=dims)),
    "einsum": Translation("einsum", _einsum),
    "cdist": named("cdist", "y p compute_mode"),
    "linalg.solve": Translation("solve", _solve),
    "linalg.solve_triangular": named("solve_triangular", "b"),
    **dict.fromkeys(("cholesky", "linalg.cholesky"), named("cholesky")),
    **{f"linalg.{op}": named(op, drop="UPLO") for op in ("eigh", "eigvalsh")},
    "linalg.svd": named("svd"),
    "linalg.pinv": Translation("pinv", _pinv),
    "linalg.pinv.singular": Translation("pinv", lambda f, a, b: f(a @ rg.matrix_transpose(b))),
    "linalg.matrix_power": named("matrix_power", "n"),
    "linalg.matrix_norm": Translation("matrix_norm", _matrix_norm),
    "addmv": named("addmv", "a v"),
    "addr": named("addr", "u v"),
    "baddbmm": named("baddbmm", "a b"),
    "linalg.vander": Translation("vander", _vander),
    "cholesky_solve": named("cholesky_solve", "factor"),
    "cholesky_inverse": named("cholesky_inverse"),
    "linalg.lstsq.grad_oriented": Translation("lstsq", _lstsq),
    "linalg.cond": named("cond", "p"),
    "linalg.tensorinv": named("tensorinv"),
    "linalg.tensorsolve": Translation("tensorsolve", lambda f, a, b, dims: f(a, b, axes=dims)),
    "linalg.lu": named("lu"),
    "linalg.lu_factor": Translation("lu_factor", lambda f, x, pivot: f(x, pivot=pivot)[0]),
    "linalg.lu_solve": named("lu_solve", "pivots b"),
    "lu_solve": Translation("lu_solve", lambda f, b, factors, pivots: f(factors, pivots, b)),
    "ormqr": named("ormqr", "tau other"),
}
