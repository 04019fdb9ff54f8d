"""Products of Householder reflectors, stored as LAPACK's QR factorisation leaves them.

Reflector `i` is `I - tau[i] * v @ adjoint(v)`. Its vector `v` is column `i` of `x` below the
diagonal, 1 on it, and 0 above. It is orthogonal only if `tau[i]` is 0 or `2 / |v| ** 2`, but any
`tau` is allowed.
"""

import numpy as np

from refgrad.ops.define import op
from refgrad.ops.facts import LOOP_COST, size_along
from refgrad.ops.linalg.basic import matrices
from refgrad.ops.linalg.regularity import zero_if_regular
from refgrad.primitives.elementwise import where, widest
from refgrad.primitives.indexing import gather
from refgrad.primitives.linalg import adjoint, as_row, diagonal_of
from refgrad.tensors import Tensor


def _reflected(x: Tensor, tau: Tensor, other: Tensor, by_adjoint: bool) -> Tensor:
    """Multiply `other` from the left by the product of the reflectors, or by its adjoint."""
    if not tau.ndim or tau.shape[:-1] != x.shape[:-2] or tau.shape[-1] > min(x.shape[-2:]):
        raise ValueError(f"a tau of shape {tau.shape} does not fit reflectors of shape {x.shape}")
    rows, count, tau = x.shape[-2], tau.shape[-1], widest(tau)
    stored = gather(np.arange(count), x)
    vectors = where(np.tri(rows, count, -1, dtype=bool), stored, np.eye(rows, count))
    # Libraries differentiate by undoing each reflector, and promise nothing if one is singular.
    other = other + zero_if_regular(1 - tau * diagonal_of(adjoint(vectors) @ vectors))
    for index in range(count) if by_adjoint else reversed(range(count)):
        v, scale = gather(np.array([index]), vectors), as_row(gather(np.array([index]), tau))
        other = other - v @ ((adjoint(scale) if by_adjoint else scale) * (adjoint(v) @ other))
    return other


@op(table_size=lambda tau: size_along(tau, -1) * LOOP_COST)
def householder_product(x: Tensor, tau: Tensor) -> Tensor:
    """Return the leading columns of the product of the reflectors, in the shape of `x`."""
    x = matrices(x)
    rows, columns = x.shape[-2:]
    if rows < columns:
        raise ValueError(f"expected at least as many rows as columns, not shape {x.shape}")
    return _reflected(x, tau, where(False, x, np.eye(rows, columns)), by_adjoint=False)


@op(table_size=lambda tau: size_along(tau, -1) * LOOP_COST)
def ormqr(
    x: Tensor, tau: Tensor, other: Tensor, *, left: bool = True, transpose: bool = False
) -> Tensor:
    """Return `q @ other`, or `other @ q` if not `left`, for the product `q` of the reflectors.

    With `transpose`, the conjugate transpose of `q` takes its place.
    """
    x, other = matrices(x), matrices(other)
    if x.shape[:-1] != (*other.shape[:-2], other.shape[-2 if left else -1]):
        raise ValueError(f"shapes {x.shape} and {other.shape} do not fit")
    if left:
        return _reflected(x, tau, other, transpose)
    return adjoint(_reflected(x, tau, adjoint(other), not transpose))
