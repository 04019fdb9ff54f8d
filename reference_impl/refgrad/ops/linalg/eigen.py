"""The eigendecomposition of a general matrix. Its order and its phases are marked as arbitrary."""

import numpy as np

from refgrad.ops.define import op
from refgrad.ops.facts import LOOP_COST, size_along
from refgrad.ops.linalg.basic import square_matrices
from refgrad.ops.linalg.regularity import zero_if_regular
from refgrad.primitives.eigen import GENERAL_EIGENVALUES, GENERAL_EIGENVECTORS
from refgrad.primitives.elementwise import convert, where
from refgrad.primitives.indexing import gather
from refgrad.primitives.linalg import as_row
from refgrad.primitives.marks import FREE_SIGN
from refgrad.primitives.parts import real_part
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor, apply


def _with_distinct_eigenvalues(x: Tensor) -> Tensor:
    """Return complex matrices, each marked as arbitrary if it has an eigenvalue twice."""
    x = convert(square_matrices(x), np.complex128)
    values = apply(GENERAL_EIGENVALUES, Tensor(x.value))
    first, second = np.triu_indices(x.shape[-1], 1)
    return x + zero_if_regular(gather(first, values) - gather(second, values))


def _in_any_order(*parts: Tensor) -> list[Tensor]:
    """Let free signs swap neighbouring columns. Such swaps generate every permutation."""
    signs, size = FREE_SIGN(real_part(parts[0])), parts[0].shape[-1]
    swapped = list(parts)
    for place in range(size - 1):
        order = np.arange(size)
        order[place : place + 2] = place + 1, place
        is_swapped = gather(np.array([place]), signs) < 0
        swapped = [where(is_swapped, gather(order, part), part) for part in swapped]
    return swapped


def _rounds(x: tuple[int, ...]) -> int:
    return size_along(x, -1) * LOOP_COST


@op(gives_complex=True, table_size=_rounds)
def eigvals(x: Tensor) -> Tensor:
    values = apply(GENERAL_EIGENVALUES, _with_distinct_eigenvalues(x))
    return regroup(_in_any_order(as_row(values))[0], values.shape)


@op(gives_complex=True, table_size=_rounds)
def eig(x: Tensor) -> tuple[Tensor, Tensor]:
    """Return the eigenvalues, and eigenvectors of length 1 as columns."""
    x = _with_distinct_eigenvalues(x)
    values = as_row(apply(GENERAL_EIGENVALUES, x))
    values, vectors = _in_any_order(values, apply(GENERAL_EIGENVECTORS, x) * FREE_SIGN(values))
    return regroup(values, x.shape[:-1]), vectors
