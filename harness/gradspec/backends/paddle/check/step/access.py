"""Read and write Paddle's layers and tensors."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import paddle
import paddle.distributed as dist
from paddle.nn.layer.norm import _BatchNormBase

from gradspec.backends.paddle.check.reading import dense_values
from gradspec.program.dtypes import Array
from gradspec.recording.modules import ModuleAccess
from gradspec.recording.support import BadStep

_WITH_STATISTICS = (_BatchNormBase, paddle.nn.BatchNorm, paddle.nn.SpectralNorm)
_STATISTICS = ("_mean", "_variance", "weight_u", "weight_v")
"""Paddle keeps these among the parameters, though the forward pass updates them."""


def is_inexact(node: Any) -> bool:
    return isinstance(node, paddle.Tensor) and (node.is_floating_point() or node.is_complex())


def has_memory(tensor: Any) -> bool:
    """A lazy or cleared tensor has none, and neither has one whose mesh lacks this rank."""
    if tensor.is_dist():
        is_member = dist.get_rank() in tensor.process_mesh.process_ids
        return is_member and (tensor._is_initialized() or 0 in tensor._local_shape)
    return bool(tensor._is_initialized())


def whole(tensor: Any) -> Any:
    """Gather a distributed tensor's shards, and sum its terms if it is `Partial`."""
    if not tensor.is_dist():
        return tensor
    mesh = tensor.process_mesh
    with paddle.no_grad():
        return dist.reshard(tensor.detach(), mesh, [dist.Replicate()] * mesh.ndim)._local_value()


def _is_statistic(layer: Any, name: str) -> bool:
    return name in _STATISTICS and isinstance(layer, _WITH_STATISTICS)


def _like(tensor: Any, values: Array) -> Any:
    made = paddle.to_tensor(values, place=tensor.place)
    made = paddle.as_complex(made) if tensor.is_complex() else made
    # Not `astype`, which is wrapped while a step runs.
    return (
        made if made.dtype == tensor.dtype else paddle.base.core.eager.ops.cast(made, tensor.dtype)
    )


def _with_rows_of(sparse: Any, dense: Any) -> Any:
    """Make a gradient with the rows of a sparse one. A lazy optimizer updates only those."""
    rows = paddle.to_tensor(np.unique(sparse.get_selected_rows().rows()), place=dense.place)
    table = dense.detach()
    table.stop_gradient = False
    with paddle.enable_grad():
        looked_up = paddle.nn.functional.embedding(rows, table, sparse=True)
        return paddle.grad(looked_up, table, dense[rows])[0]


class PaddleAccess(ModuleAccess):
    def __init__(self) -> None:
        self.stepped: dict[int, Any] = {}
        """The gradients that an optimizer is about to use, by the id of their parameter.

        After its `grad_clip`, they may be other tensors than the parameters' own.
        """

    def modules(self, model: Any) -> Iterator[tuple[str, Any]]:
        yield from model.named_sublayers(include_self=True, remove_duplicate=False)

    def parameters(self, module: Any) -> Mapping[str, Any]:
        own = module._parameters.items()
        return {name: x for name, x in own if is_inexact(x) and not _is_statistic(module, name)}

    def buffers(self, module: Any) -> Mapping[str, Any]:
        transient = module._non_persistable_buffer_names_set
        found = {name: x for name, x in module._parameters.items() if _is_statistic(module, name)}
        found |= {name: x for name, x in module._buffers.items() if name not in transient}
        return {name: x for name, x in found.items() if x is not None and has_memory(x)}

    def values(self, tensor: Any) -> Array:
        if not has_memory(tensor):
            raise BadStep("a tensor has no memory: it is lazy, was freed, or is on other ranks")
        own = whole(tensor)
        values = dense_values(own)
        if own.is_floating_point() and own.dtype != paddle.float64:
            values = values.astype(np.float32, copy=False)
        if tensor.is_dist():
            values = values.reshape(tensor.shape)  # Paddle stores a mean with one axis.
        return np.stack([values.real, values.imag], -1) if values.dtype.kind == "c" else values

    def assign(self, tensor: Any, values: Array) -> None:
        tensor.set_value(_like(tensor, values))

    def is_parameter(self, tensor: Any) -> bool:
        return isinstance(tensor, paddle.base.framework.EagerParamBase)

    def is_trainable(self, tensor: Any) -> bool:
        return not tensor.stop_gradient

    def gradient(self, tensor: Any) -> Any:
        if id(tensor) in self.stepped:
            return self.stepped[id(tensor)]
        # Fleet's mixed precision adds into `main_grad`, and frees `grad`.
        held = (getattr(tensor, "main_grad", None), tensor._grad_ivar())
        return next((x for x in held if x is not None and has_memory(x)), None)

    def set_gradient(self, tensor: Any, gradient: Any) -> None:
        if isinstance(gradient, np.ndarray):
            old = self.gradient(tensor)
            gradient = _like(tensor if old is None else old, gradient)
            if old is not None and old.is_selected_rows():
                gradient = _with_rows_of(old, gradient)
            elif tensor.is_dist():
                gradient = dist.shard_tensor(gradient, tensor.process_mesh, tensor.placements)
        self.stepped[id(tensor)] = gradient

    def scaled(self, tensor: Any, factor: float) -> Any:
        with paddle.no_grad():
            return paddle.scale(tensor, factor)

    def input_axis(self, module: Any, name: str) -> int | None:
        return 0 if isinstance(module, paddle.nn.Linear) and name == "weight" else None

    def is_traceable(self, node: Any) -> bool:
        return is_inexact(node) and has_memory(node)

    def alias(self, tensor: Any) -> Any:
        return tensor.clone() if tensor.is_dist() else tensor.reshape(tensor.shape)
