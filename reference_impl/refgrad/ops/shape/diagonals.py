"""Reading and writing one diagonal of a matrix."""

from math import prod

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import all_axes, one_axis, op
from refgrad.ops.facts import (
    size_along,
)
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import permute, regroup
from refgrad.tensors import Tensor


def _matrix_last(axis1: int, axis2: int, rank: int) -> list[int]:
    """Return the permutation that moves these two axes to the end."""
    both = all_axes((axis1, axis2), rank)
    return [
        *(a for a in range(rank) if a not in both),
        *(one_axis(a, rank) for a in (axis1, axis2)),
    ]


def _positions(rows: int, columns: int, offset: int) -> Array:
    return np.flatnonzero(np.eye(rows, columns, offset))


@op(view=True)
def diagonal(x: Tensor, *, offset: int = 0, axis1: int = -2, axis2: int = -1) -> Tensor:
    matrices = permute(x, _matrix_last(axis1, axis2, x.ndim))
    flat = regroup(matrices, (*matrices.shape[:-2], prod(matrices.shape[-2:])))
    return gather(_positions(matrices.shape[-2], matrices.shape[-1], offset), flat)


@op(table_size=lambda x, offset: (size_along(x, -1) + abs(offset)) ** 2)
def diag_embed(x: Tensor, *, offset: int = 0, axis1: int = -2, axis2: int = -1) -> Tensor:
    order = _matrix_last(axis1, axis2, x.ndim + 1)
    size = x.shape[-1] + abs(offset)
    flat = scatter(_positions(size, size, offset), x, size * size)
    return permute(regroup(flat, (*x.shape[:-1], size, size)), np.argsort(order).tolist())
