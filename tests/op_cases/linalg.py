import numpy as np
import scipy.linalg
from scipy.spatial.distance import cdist

import refgrad as rg
from op_cases.common import CUBE, ONE, SCALAR, F, X, Y, by_torch, case, torch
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


def cases():
    yield from matrices()
    yield from products()
    yield from factorisations()
