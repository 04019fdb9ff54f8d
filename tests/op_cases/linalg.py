import numpy as np
import scipy.linalg
from scipy.spatial.distance import cdist

import refgrad as rg
from op_cases.common import CUBE, ONE, SCALAR, F, X, Y, by_torch, case, torch
from refgrad.primitives.eigen import SLANT
from refgrad.primitives.spectral import oriented
from refgrad_helpers import invertible, values


def matrices():
    for left, right in [
        ((2, 1, 2, 3), (3, 3, 2)),
        ((3,), (2, 3, 4)),
        ((2, 2, 3), (3,)),
        ((3,), (3,)),
        ((2, 0), (0, 3)),
        ((0, 2), (2, 1)),
    ]:
        yield case("matmul", np.matmul, values(*left), values(*right, seed=1))
    yield case("matmul", np.matmul, X, np.arange(3))
    yield case("outer", np.outer, values(2), values(3))
    yield case("outer", np.outer, values(0), ONE)
    yield case("linear", by_torch(F.linear), CUBE, values(2, 4), values(2))
    yield case("linear", by_torch(F.linear), values(3), X)
    for shape in [(2, 3, 3), (1, 1), (0, 0), (0, 2, 2)]:
        yield case("det", np.linalg.det, values(*shape))
        yield case("inv", np.linalg.inv, invertible(*shape))
    yield case("solve", np.linalg.solve, invertible(2, 3, 3), values(3))
    yield case("solve", np.linalg.solve, invertible(3, 3), CUBE)


def einsum(*operands, equation):
    return np.einsum(equation, *operands)


def products():
    yield case("vecdot", np.linalg.vecdot, X, values(3))
    yield case("vecdot", np.linalg.vecdot, X, Y, axis=0)
    yield case("cross", np.linalg.cross, X, values(3))
    yield case("cross", np.linalg.cross, CUBE, values(3, 1), axis=-2)
    yield case("kron", np.kron, X, values(2))
    yield case("kron", np.kron, SCALAR, values(2, 0))
    yield case("trace", np.linalg.trace, CUBE)
    yield case("trace", np.linalg.trace, X, offset=-1)
    yield case("trace", np.linalg.trace, X, offset=3)
    yield case("addmm", by_torch(torch.addmm), values(2), X, Y.T, beta=0.5, alpha=-2)
    yield case("tensordot", np.tensordot, CUBE, values(3, 4, 2))
    yield case("tensordot", np.tensordot, X, values(2), axes=0)
    yield case("tensordot", np.tensordot, CUBE, values(4, 2), axes=((-1, 0), (0, 1)))
    yield case("einsum", einsum, values(2, 3, 2, 2), equation="ijii->ji")
    yield case("einsum", einsum, values(2, 1, 3), values(3, 2), equation="...j,j...")
    yield case("einsum", einsum, X, Y, values(1), equation="bA, cA, A")


def symmetric(x):
    return (x + x.mT) / 2


def signed_like(vectors, reference):
    return np.sign(np.sum(vectors * reference[..., : vectors.shape[-1]], -2, keepdims=True))


def extended(vectors, reference):
    """Append the reference's extra columns, which are arbitrary, if they are orthonormal."""
    assert np.allclose(reference.mT @ reference, np.eye(reference.shape[-1]), atol=1e-14)
    return np.concatenate([vectors, reference[..., vectors.shape[-1] :]], -1)


def qr(x, **options):
    own, (q, _) = rg.qr(x, **options)[0].numpy(), np.linalg.qr(x)
    q = extended(q * signed_like(q, own), own)
    return q, np.triu(q.mT @ x)


def eigh(x):
    w, v = np.linalg.eigh(symmetric(x))
    return w, v * signed_like(v, rg.eigh(x)[1].numpy())


def svd(x, **options):
    own_u, _, own_vh = (factor.numpy() for factor in rg.svd(x, **options))
    u, s, vh = np.linalg.svd(x, full_matrices=False)
    signs = signed_like(u, own_u)
    return extended(u * signs, own_u), s, extended(vh.mT * signs, own_vh.mT).mT


def factorisations():
    yield case("cholesky", lambda x: np.linalg.cholesky(symmetric(x)), invertible(2, 3, 3))
    yield case(
        "cholesky",
        lambda x, upper: np.linalg.cholesky(symmetric(x)).T,
        invertible(2, 2),
        upper=True,
    )
    for x in (CUBE, X.T, values(0, 2), values(0, 2, 2)):
        yield case("qr", qr, x)
        yield case("svd", svd, x, full_matrices=False)
        yield case("svdvals", np.linalg.svdvals, x)
        yield case("pinv", np.linalg.pinv, x)
    yield case("qr", qr, values(4, 2), mode="complete")
    yield case("svd", svd, values(2, 4))
    yield case("svd", svd, values(3, 3))
    yield case("pinv", np.linalg.pinv, values(4, 3), rtol=0.6)
    for x in (values(2, 3, 3), values(1, 1), values(0, 0)):
        yield case("eigh", eigh, x)
        yield case("eigvalsh", lambda x: np.linalg.eigvalsh(symmetric(x)), x)
        yield case("slogdet", lambda x: tuple(np.linalg.slogdet(x)), x)
        yield case("matrix_exp", by_torch(torch.linalg.matrix_exp), x)
    for n in (5, 0, 1, -2):
        yield case("matrix_power", np.linalg.matrix_power, invertible(2, 2, 2) / 4, n=n)
    yield case("matrix_norm", np.linalg.matrix_norm, CUBE, keepdims=True)
    for ord in ("nuc", 2, -2, 1, -np.inf):
        yield case("matrix_norm", np.linalg.matrix_norm, X, ord=ord)
    yield case(
        "solve_triangular",
        by_torch(torch.linalg.solve_triangular),
        invertible(3, 3),
        CUBE,
        upper=True,
    )
    yield case(
        "solve_triangular",
        by_torch(torch.linalg.solve_triangular),
        values(3, 3),
        X,
        upper=True,
        left=False,
        unitriangular=True,
    )
    yield case(
        "solve_triangular",
        lambda a, b, upper: scipy.linalg.solve_triangular(a, b, lower=True),
        invertible(2, 2),
        X,
        upper=False,
    )
    yield case(
        "cdist",
        lambda x, y, compute_mode: cdist(x, y),
        X,
        values(1, 3),
        compute_mode="use_mm_for_euclid_dist",
    )
    for p in (0, 0.5, 3, np.inf):
        yield case("cdist", by_torch(torch.cdist), values(2, 1, 2), values(3, 2), p=p)


def multilinear():
    yield case("dot", np.dot, values(3), values(3, seed=1))
    yield case("dot", np.dot, values(0), values(0))
    for x, y in [(CUBE, values(2, 4)), (values(3), X), (SCALAR, X), (ONE, ONE)]:
        yield case("inner", np.inner, x, y)
    yield case("addmv", by_torch(torch.addmv), ONE, X, values(3), beta=0.5, alpha=-2)
    yield case("addr", by_torch(torch.addr), values(3), values(2), Y[0], beta=0.5, alpha=-2)
    yield case(
        "baddbmm", by_torch(torch.baddbmm), values(3, 1), CUBE, values(2, 4, 2), beta=0.5, alpha=-2
    )
    yield case("bilinear", by_torch(F.bilinear), X, values(2, 4), CUBE, values(2))
    yield case("bilinear", by_torch(F.bilinear), values(3), values(4), CUBE)
    for chain in [(X, Y.T, values(2, 4)), (values(2), X, Y.T, values(2, seed=1)), (X, values(3))]:
        yield case("multi_dot", lambda *arrays: np.linalg.multi_dot(arrays), *chain)
    yield case("vander", np.vander, values(3))
    yield case("vander", lambda x, n: np.vander(x, n), values(3), n=0)
    yield case("vander", lambda x, **_: x[..., None] ** np.arange(5), X, n=5, increasing=True)


def cho_solve(b, factor, upper=False):
    triangle = np.triu(factor).mT if upper else np.tril(factor)
    return np.linalg.solve(triangle @ triangle.mT, b)


def cho_inverse(factor, upper=False):
    return cho_solve(np.eye(factor.shape[-1]), factor, upper)


def lstsq(a, b, rcond=None, driver=None, residuals=False):
    found = scipy.linalg.lstsq(a, b, rcond, lapack_driver=driver)
    return (found[0], np.atleast_1d(found[1])) if residuals else found[0]


def systems():
    yield case("cholesky_solve", cho_solve, CUBE, invertible(3, 3))
    yield case("cholesky_solve", cho_solve, X, invertible(2, 2, 2), upper=True)
    yield case("cholesky_inverse", cho_inverse, invertible(2, 3, 3))
    yield case("cholesky_inverse", cho_inverse, invertible(2, 2), upper=True)
    yield case("lstsq", lstsq, values(4, 2), values(4, 3), residuals=True)
    yield case("lstsq", lstsq, values(4, 2), values(4), residuals=True)
    yield case("lstsq", lstsq, X, values(2), driver="gelsy")
    yield case("lstsq", lstsq, values(4, 3), values(4, 2), rcond=0.6)
    yield case("lstsq", lambda a, b, **_: lstsq(a, b), X.T, values(3), rcond=0.99, driver="gels")
    yield case("lstsq", lambda a, b: np.linalg.pinv(a) @ b, CUBE, values(1, 3, 2))
    for x in (invertible(2, 3, 3), -invertible(2, 2), values(0, 0)):
        yield case("logdet", lambda x: np.log(np.linalg.det(x)), x)
    yield case("cond", np.linalg.cond, CUBE)
    yield case("cond", np.linalg.cond, X, p=-2)
    for p in ("fro", "nuc", 1, -np.inf):
        yield case("cond", np.linalg.cond, invertible(2, 3, 3), p=p)
    yield case("cond", by_torch(torch.linalg.cond), values(2, 0, 0))
    square = invertible(6, 6)
    yield case("tensorinv", np.linalg.tensorinv, square.reshape(2, 3, 6))
    yield case("tensorinv", np.linalg.tensorinv, square.reshape(6, 3, 2), ind=1)
    yield case("tensorsolve", np.linalg.tensorsolve, square.reshape(2, 3, 3, 2), X)
    moved = square.reshape(6, 2, 3).transpose(2, 0, 1)
    yield case("tensorsolve", np.linalg.tensorsolve, moved, values(6), axes=(2, 0))


def lu_factor(x, pivot=True):
    """A case without pivoting must be one in which SciPy swaps no rows."""
    factors, pivots = scipy.linalg.lu_factor(x)
    return factors, pivots.astype(np.int64) + 1


def packed_factors():
    for x in (values(2, 3, 3), values(4, 2), CUBE):
        yield case("lu", scipy.linalg.lu, x)
        yield case("lu_factor", lu_factor, x)
    yield case("lu", lambda x, pivot: scipy.linalg.lu(x), invertible(3, 3), pivot=False)
    yield case("lu_factor", lu_factor, invertible(3, 3), pivot=False)
    solve = by_torch(
        lambda factors, pivots, b, **options: torch.linalg.lu_solve(
            factors, pivots.int(), b, **options
        )
    )
    for adjoint in (False, True):
        factors, pivots = invertible(2, 3, 3), np.array([[3, 3, 3], [2, 3, 3]])
        yield case("lu_solve", solve, factors[0], pivots[0], CUBE, adjoint=adjoint)
        yield case("lu_solve", solve, factors, pivots, X, left=False, adjoint=adjoint)
    product = by_torch(torch.linalg.householder_product)
    yield case("householder_product", product, CUBE.mT / 2, X / 2)
    yield case("householder_product", product, values(3, 3), values(2))
    yield case("householder_product", product, X.T, values(0))
    for transpose in (False, True):
        ormqr = by_torch(torch.ormqr)
        yield case("ormqr", ormqr, CUBE / 2, X / 2, values(2, 3, 2), transpose=transpose)
        yield case("ormqr", ormqr, X.T, values(2), Y, left=False, transpose=transpose)


def general_eigenpairs(x):
    """SciPy's result, in the reference's order and with its phases."""
    w, v = scipy.linalg.eig(x)
    order = np.argsort((w * SLANT).real)
    return w[order], oriented(v[:, order].astype(complex))


def eigendecompositions():
    for x in (values(4, 4) + np.diag([0, 0, 4, 8]), values(3, 3), values(1, 1)):
        yield case("eig", general_eigenpairs, x)
        yield case("eigvals", lambda x: general_eigenpairs(x)[0], x)


def cases():
    yield from eigendecompositions()
    yield from matrices()
    yield from products()
    yield from factorisations()
    yield from multilinear()
    yield from systems()
    yield from packed_factors()
