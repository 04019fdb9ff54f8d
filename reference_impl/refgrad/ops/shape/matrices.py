"""Matrices that are made from a diagonal, or from blocks along it."""

from collections.abc import Sequence

import numpy as np

from refgrad.core import Shape
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import where
from refgrad.ops.shape.basic import concat
from refgrad.ops.shape.copies import pad
from refgrad.ops.shape.diagonals import diag_embed, diagonal
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


def _matrix_size(x: Shape, offset: int) -> int:
    return (x[0] + abs(offset)) ** 2 if len(x) == 1 else 0


@op(table_size=_matrix_size)
def diag(x: Tensor, *, offset: int = 0, padding_value: float = 0.0) -> Tensor:
    """Return a diagonal of a matrix, or a matrix with a vector on that diagonal.

    The other elements of such a matrix are `padding_value`.
    """
    if x.ndim not in (1, 2):
        raise ValueError(f"expected a vector or a matrix, not shape {x.shape}")
    if x.ndim == 2:
        return diagonal(x, offset=offset)
    matrix = diag_embed(x, offset=offset)
    return where(np.eye(matrix.shape[0], k=offset, dtype=bool), matrix, padding_value)


@op
def block_diag(arrays: Sequence[Tensor]) -> Tensor:
    """Put matrices along a diagonal. A vector or a scalar counts as a matrix of one row."""
    if not arrays or any(x.ndim > 2 for x in arrays):
        raise ValueError(f"expected blocks of at most two axes, not {[x.shape for x in arrays]}")
    blocks = [regroup(x, (1, 1, *x.shape)[-2:]) for x in arrays]
    widths = [block.shape[1] for block in blocks]
    rows = [pad(x, pad=(sum(widths[:n]), sum(widths[n + 1 :]))) for n, x in enumerate(blocks)]
    return concat(rows)
