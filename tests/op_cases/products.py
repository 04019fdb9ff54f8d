import numpy as np
import torch

from op_cases.common import CUBE, SCALAR, X, Y, by_torch, case
from refgrad_helpers import values


def einsum(*operands, equation):
    return np.einsum(equation, *operands)


def cases():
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
