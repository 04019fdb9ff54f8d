"""Functions of a whole matrix, and pairwise distances between rows."""

import builtins
import math

import numpy as np

from refgrad.ops.define import choose, op, restore_axes
from refgrad.ops.elementwise.basic import abs, where
from refgrad.ops.linalg.basic import batched, inv, matrices, square_matrices
from refgrad.ops.linalg.factorisations import svdvals
from refgrad.ops.reductions.basic import max, min, sum, vector_norm
from refgrad.primitives.indexing import gather
from refgrad.primitives.linalg import per_matrix
from refgrad.primitives.marks import regular
from refgrad.primitives.matrix_functions import EXPONENTIAL, PSEUDO_INVERSE
from refgrad.primitives.spectral import NUCLEAR
from refgrad.primitives.structure import expand, regroup
from refgrad.tensors import Tensor, apply

_COMPUTE_MODES = (
    "use_mm_for_euclid_dist_if_necessary",
    "use_mm_for_euclid_dist",
    "donot_use_mm_for_euclid_dist",
)


def _singular_value(x: Tensor, position: int) -> Tensor:
    if 0 in x.shape[-2:]:
        raise ValueError(f"a matrix of shape {x.shape[-2:]} has no singular value")
    return regroup(gather(np.array([position]), svdvals(x)), x.shape[:-2])


@op(table_size=lambda x: builtins.max(x[-2:], default=1) ** 2)
def pinv(x: Tensor, *, rtol: float | None = None) -> Tensor:
    """Return the pseudo-inverse. Singular values up to `rtol` times the largest count as zero.

    `rtol` defaults to max(M, N) times the epsilon of float64, in which every op computes.
    """
    if rtol is not None and rtol < 0:
        raise ValueError(f"rtol must not be negative, but is {rtol}")
    return apply(PSEUDO_INVERSE, matrices(x), rtol=rtol)


@op
def matrix_exp(x: Tensor) -> Tensor:
    return apply(EXPONENTIAL, square_matrices(x))


@op
def matrix_power(x: Tensor, *, n: int) -> Tensor:
    if not np.issubdtype(type(n), np.integer):
        raise ValueError(f"n must be a whole number, not {n!r}")
    x = square_matrices(x)
    if not n or not x.size:
        identity: Tensor = where(np.zeros(x.shape, bool), x, np.eye(x.shape[-1]))
        return identity
    if n < 0:
        return matrix_power(regular(inv(x), per_matrix(_singular_value(x, -1))), n=-n)
    power = x
    for bit in f"{n:b}"[1:]:
        power = power @ power @ x if bit == "1" else power @ power
    return power


@op
def matrix_norm(x: Tensor, *, keepdims: bool = False, ord: float | str = "fro") -> Tensor:
    x = matrices(x)
    norm: Tensor
    match ord:
        case "fro":
            norm = vector_norm(x, axis=(-2, -1))
        case "nuc":
            norm = apply(NUCLEAR, x)
        case 1 | 2 | math.inf if 0 in x.shape[-2:]:
            norm = sum(abs(x), axis=(-2, -1))
        case 2 | -2:
            norm = _singular_value(x, 0 if ord == 2 else -1)
        case int() | float() if math.fabs(ord) in (1, math.inf):
            totals = sum(abs(x), axis=-2 if math.isfinite(ord) else -1)
            norm = (max if ord > 0 else min)(totals, axis=-1)
        case _:
            raise ValueError(
                f"ord must be 'fro', 'nuc', or 1, 2 or inf of either sign, not {ord!r}"
            )
    return restore_axes(norm, x, (-2, -1), keepdims)


@op(takes_complex=False)
def cdist(x: Tensor, y: Tensor, *, p: float = 2, compute_mode: str = _COMPUTE_MODES[0]) -> Tensor:
    """Return the distance from each row of `x` to each row of `y`. `compute_mode` has no effect."""
    choose("compute_mode", compute_mode, dict.fromkeys(_COMPUTE_MODES))
    if matrices(x).shape[-1] != matrices(y).shape[-1]:
        raise ValueError(f"shapes {x.shape} and {y.shape} do not fit")
    if p < 0:
        raise ValueError(f"p must not be negative, but is {p}")
    x, y = batched(x, y)
    differences = expand(x, [-2], [1]) - expand(y, [-3], [1])
    distances: Tensor = vector_norm(differences, axis=-1, ord=p)
    return distances
