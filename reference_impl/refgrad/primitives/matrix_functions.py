"""The pseudo-inverse and the matrix exponential.

Both are primitives so that they stay smooth at repeated eigenvalues or singular values.
"""

import numpy as np

from refgrad.core import Array, OnComplex, Primitive
from refgrad.primitives.elementwise import where
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.lapack import iterating, singular_values
from refgrad.primitives.linalg import adjoint, inverse, per_matrix
from refgrad.primitives.parts import imaginary_part, real_part
from refgrad.primitives.structure import add_up, expand, regroup, transpose
from refgrad.tensors import Tensor, apply

_SERIES_DEGREE = 18
"""1 / 19! is below the roundoff of float64."""


def _pseudo_inverse(a: Array, *, rtol: float | None) -> Array:
    cutoff = max(a.shape[-2:]) * np.finfo(np.float64).eps if rtol is None else rtol
    return np.linalg.pinv(a, rtol=cutoff)


def _distance_to_cutoff(a: Array, *, rtol: float | None) -> list[Array]:
    values, size = singular_values(a), max(*a.shape[-2:], 1)
    if rtol is None:
        # The default cutoff is a size-dependent multiple of epsilon, which differs by library.
        return [values.min(-1, initial=np.inf) / (4 * size**2)]
    return [np.abs(values - rtol * values[..., :1]).min(-1, initial=np.inf) / size]


def _stein(left: Tensor, right: Tensor, constant: Tensor) -> Tensor:
    """Solve the Stein equation `x - left @ x @ right = constant`."""
    *batch, rows, columns = constant.shape
    size = rows * columns
    pairs = expand(left, [-3, -1], [1, 1]) * expand(transpose(right), [-4, -2], [1, 1])
    system = np.eye(size) - regroup(pairs, (*batch, size, size))
    return regroup(inverse(system) @ regroup(constant, (*batch, size, 1)), constant.shape)


def _turning(g: Tensor, a: Tensor, out: Tensor, has_cutoff: bool) -> Tensor:
    """Return the adjoint of the gradient's term for a rotation of the range of `a`."""
    outside = np.eye(a.shape[-2]) - a @ out
    pulled = out @ (adjoint(out) @ g @ outside)
    if not has_cutoff:
        return pulled
    # The formula of Golub and Pereyra stops here. It holds only if the singular values below the
    # cutoff are zero, so the rest corrects for them.
    dropped = outside @ a @ (np.eye(a.shape[-1]) - out @ a)
    pulled = _stein(out @ adjoint(out), dropped @ adjoint(dropped), pulled)
    return pulled + adjoint(dropped) @ adjoint(pulled) @ out


def _pseudo_inverse_vjp(g: Tensor, a: Tensor, out: Tensor, rtol: float | None) -> Tensor:
    on_the_left = _turning(g, a, out, rtol is not None)
    on_the_right = _turning(adjoint(g), adjoint(a), adjoint(out), rtol is not None)
    return adjoint(on_the_left) + on_the_right - adjoint(out) @ g @ adjoint(out)


PSEUDO_INVERSE = iterating(
    "pseudo_inverse",
    _pseudo_inverse,
    _pseudo_inverse_vjp,
    2,
    shape=lambda a, rtol: (*a[:-2], a[-1], a[-2]),
    reach=_distance_to_cutoff,
    on_complex=OnComplex.OWN_RULES,
)


def _exponential(a: Array) -> Array:
    """Scale and square, with a Taylor series. SciPy's `expm` loses more digits."""
    halvings = np.maximum(np.frexp(np.abs(a).sum(-1).max(-1, initial=0))[1], 0)
    small, result = a * np.ldexp(1.0, -halvings[..., None, None]), np.zeros(a.shape)
    for degree in range(_SERIES_DEGREE + 1, 0, -1):
        result = np.eye(a.shape[-1]) + small @ result / degree
    for done in range(halvings.max(initial=0)):
        unfinished = result[halvings > done]
        result[halvings > done] = unfinished @ unfinished
    return result


def _exponential_vjp(g: Tensor, a: Tensor) -> Tensor:
    """Return the upper right block of the exponential of [[a.T, g], [0, a.T]]."""
    *batch, n, _ = a.shape
    blocks = np.arange(4 * n * n).reshape(2, n, 2, n)

    def placed(x: Tensor, row: int, column: int) -> Tensor:
        return scatter(blocks[row, :, column].ravel(), regroup(x, (*batch, n * n)), blocks.size)

    # The block is linear in `g`, so normalise `g`: a large norm would cost accuracy.
    real, imaginary = (where(x < 0, -x, x) for x in (real_part(g), imaginary_part(g)))
    total = per_matrix(add_up(Tensor((real + imaginary).value), [-2, -1]))
    scale = where(total > 0, total, 1)
    whole = placed(transpose(a), 0, 0) + placed(g / scale, 0, 1) + placed(transpose(a), 1, 1)
    result = apply(EXPONENTIAL, regroup(whole, (*batch, 2 * n, 2 * n)))
    corner = gather(blocks[0, :, 1].ravel(), regroup(result, (*batch, blocks.size)))
    return regroup(corner, a.shape) * scale


EXPONENTIAL: Primitive = iterating(
    "exponential",
    _exponential,
    _exponential_vjp,
    2,
    shape=lambda a: a,
    reach=lambda a: [np.ones(a.shape[:-2])],
    on_complex=OnComplex.HOLOMORPHIC,
)
