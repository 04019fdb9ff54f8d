"""Broadcasting several tensors against each other, and the sum that undoes a broadcast."""

from collections.abc import Sequence

import numpy as np

from refgrad.core import Shape
from refgrad.ops.define import choose, op
from refgrad.ops.reductions.basic import sum
from refgrad.primitives.structure import regroup, stretch
from refgrad.tensors import Tensor


@op(overlapping=True, masks=("arrays",))
def broadcast_arrays(arrays: Sequence[Tensor]) -> tuple[Tensor, ...]:
    if not arrays:
        raise ValueError("expected at least one array")
    shape = np.broadcast_shapes(*(x.shape for x in arrays))
    return tuple(stretch(x, shape) for x in arrays)


@op(overlapping=True)
def meshgrid(
    arrays: Sequence[Tensor], *, indexing: str = "xy", sparse: bool = False
) -> tuple[Tensor, ...]:
    """Give each vector an axis of its own. A scalar counts as a vector of one element.

    With "xy", the first two axes change places. With `sparse`, the other axes have size 1.
    """
    is_swapped = choose("indexing", indexing, {"xy": True, "ij": False})
    if not arrays or any(x.ndim > 1 for x in arrays):
        raise ValueError(f"expected vectors or scalars, not shapes {[x.shape for x in arrays]}")
    axes = list(range(len(arrays)))
    if is_swapped:
        axes[:2] = axes[:2][::-1]
    lines = tuple(
        regroup(x, tuple(x.size if axis == own else 1 for axis in range(len(arrays))))
        for x, own in zip(arrays, axes, strict=True)
    )
    return lines if sparse else broadcast_arrays(lines)


def broadcast_axes(shape: Shape, size: Sequence[int]) -> tuple[int, ...]:
    """Return the axes of `shape` that broadcasting from `size` adds or stretches."""
    own = dict(enumerate(size, len(shape) - len(size)))
    if len(size) > len(shape) or any(n not in (1, shape[axis]) for axis, n in own.items()):
        raise ValueError(f"size {tuple(size)} does not broadcast to {shape}")
    return tuple(axis for axis, n in enumerate(shape) if own.get(axis) != n)


@op(masks=("x",))
def sum_to_size(x: Tensor, *, size: Sequence[int]) -> Tensor:
    return regroup(sum(x, axis=broadcast_axes(x.shape, size)), tuple(size))
