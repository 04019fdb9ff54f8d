"""Functions that distribute a tensor over a mesh, and read its parts back."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from refgrad.core import Array
from refgrad.sharding.array import Sharded
from refgrad.sharding.local import Local
from refgrad.sharding.mesh import Mesh, Partial, Placement, Shard
from refgrad.tensors import Tensor


def distribute(tensor: Tensor, mesh: Mesh, placements: Sequence[Placement]) -> Tensor:
    """Create a leaf that holds the value of `tensor`, distributed over the mesh."""
    if len(placements) != len(mesh.shape):
        raise ValueError(f"distribute: a mesh of shape {mesh.shape} needs one placement per axis")
    if not all(isinstance(placement, Placement) for placement in placements):
        raise ValueError(f"distribute: expected Shard, Replicate or Partial, not {placements}")
    axes = [placement.axis for placement in placements if isinstance(placement, Shard)]
    if len(set(axes)) < len(axes) or not all(0 <= axis < tensor.ndim for axis in axes):
        raise ValueError(f"distribute: cannot split a tensor of shape {tensor.shape} along {axes}")
    return Tensor.leaf(Sharded.on(mesh, tensor.value).placed(placements), tensor.requires_grad)


def from_terms(terms: Sequence[ArrayLike], mesh: Mesh, requires_grad: bool = False) -> Tensor:
    """Create a `Partial` leaf whose value is the sum of one term per rank."""
    arrays = [np.asarray(term) for term in terms]
    if len(arrays) != mesh.size or len({(a.shape, a.dtype) for a in arrays}) != 1:
        raise ValueError(f"from_terms: expected {mesh.size} terms of one shape and dtype")
    placed = (Partial(),) * len(mesh.shape)
    return Tensor.leaf(
        Sharded(mesh, placed, arrays, arrays[0].shape, arrays[0].dtype), requires_grad
    )


def placements(tensor: Tensor) -> tuple[Placement, ...]:
    """Return one placement per dimension of the mesh, or none if the tensor is not distributed."""
    return tensor.value.placements if isinstance(tensor.value, Sharded) else ()


def local_arrays(tensor: Tensor) -> list[Array]:
    """Return the array that each rank holds."""
    value = tensor.value
    return list(value.pieces) if isinstance(value, Sharded | Local) else [tensor.numpy()]


def on_each_rank(tensor: Tensor) -> list[Array]:
    """Return the global value as each rank sees it after gathering."""
    return tensor.value.on_each_rank() if isinstance(tensor.value, Sharded) else [tensor.numpy()]
