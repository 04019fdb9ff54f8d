"""Reading with strides.

Frameworks count strides in memory, whose layout is theirs to choose. Here they count the elements
of the input in row-major order, which is the memory of a new, contiguous copy.
"""

from collections.abc import Sequence

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import op
from refgrad.ops.facts import nonzero_product
from refgrad.primitives.indexing import gather
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


def strided_positions(x: Tensor, size: Sequence[int], stride: Sequence[int], offset: int) -> Array:
    """Return the row-major position in `x` of each element of a strided view."""
    if len(size) != len(stride):
        raise ValueError(f"size {size} and stride {stride} differ in length")
    if min((*size, *stride, offset)) < 0:
        raise ValueError("size, stride and storage_offset must not be negative")
    positions = np.array(offset, np.int64)
    for count, step in zip(size, stride, strict=True):
        positions = positions[..., None] + step * np.arange(count)
    if positions.size and positions.max() >= x.size:
        raise IndexError(f"position {positions.max()} is out of bounds for {x.size} elements")
    return positions


@op(overlapping=True, table_size=lambda size: nonzero_product(size))
def as_strided(
    x: Tensor, *, size: Sequence[int], stride: Sequence[int], storage_offset: int = 0
) -> Tensor:
    positions = strided_positions(x, size, stride, storage_offset)
    return regroup(gather(positions.ravel(), regroup(x, (x.size,))), positions.shape)
