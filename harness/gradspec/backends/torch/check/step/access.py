"""Read and write PyTorch's modules and tensors."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np
import torch

from gradspec.program.dtypes import Array
from gradspec.recording.modules import ModuleAccess
from gradspec.recording.support import BadStep


def is_distributed(tensor: Any) -> bool:
    return hasattr(tensor, "device_mesh")


def is_inexact(node: Any) -> bool:
    return isinstance(node, torch.Tensor) and (node.is_floating_point() or node.is_complex())


def has_memory(tensor: Any) -> bool:
    """FSDP frees the storage of a tensor and keeps its shape. Reading it would crash."""
    if is_distributed(tensor):
        return has_memory(tensor.to_local())
    is_plain = tensor.layout == torch.strided and not hasattr(tensor, "__tensor_flatten__")
    if not is_plain or tensor.is_meta:
        return not tensor.is_meta
    storage = tensor.untyped_storage()
    return storage.device.type != "meta" and bool(storage.nbytes() or not tensor.numel())


def _like(tensor: Any, values: Array) -> Any:
    made = torch.from_numpy(np.require(values, requirements=["C", "W"]))
    return torch.view_as_complex(made) if tensor.is_complex() else made


class TorchAccess(ModuleAccess):
    stepped: Collection[int] = ()
    """The ids of the tensors whose `grad` an optimizer is about to use."""

    def modules(self, model: Any) -> Iterator[tuple[str, Any]]:
        yield from model.named_modules(remove_duplicate=False)

    def parameters(self, module: Any) -> Mapping[str, Any]:
        return {name: x for name, x in module._parameters.items() if is_inexact(x)}

    def buffers(self, module: Any) -> Mapping[str, Any]:
        return {
            name: x
            for name, x in module._buffers.items()
            if x is not None and name not in module._non_persistent_buffers_set and has_memory(x)
            if x.layout == torch.strided  # A graph's adjacency may be far too large when dense.
        }

    def values(self, tensor: Any) -> Array:
        with torch.no_grad():
            tensor = tensor.detach()
            if not has_memory(tensor):
                raise BadStep("a tensor has no memory: it is on the meta device, or was freed")
            if is_distributed(tensor):
                tensor = tensor.full_tensor()
            if hasattr(tensor, "trigger_wait"):  # The result of an asynchronous collective.
                tensor = tensor.wait()
            tensor = tensor if tensor.layout == torch.strided else tensor.to_dense()
            tensor = torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
            if tensor.is_floating_point() and tensor.dtype != torch.float64:
                tensor = tensor.float()
            # After `numpy()` the storage could never be resized, which FSDP does to free it.
            return np.from_dlpack(tensor.as_subclass(torch.Tensor).cpu().resolve_neg())

    def assign(self, tensor: Any, values: Array) -> None:
        tensor.data.copy_(_like(tensor, values))

    def is_parameter(self, tensor: Any) -> bool:
        return isinstance(tensor, torch.nn.Parameter)

    def is_trainable(self, tensor: Any) -> bool:
        return bool(tensor.requires_grad)

    def gradient(self, tensor: Any) -> Any:
        # Megatron-style code adds into `main_grad`, and leaves nothing or a dummy in `grad`.
        main = getattr(tensor, "main_grad", None)
        is_main = isinstance(main, torch.Tensor) and id(tensor) not in self.stepped
        return main if is_main else tensor.grad

    def set_gradient(self, tensor: Any, gradient: Any) -> None:
        if isinstance(gradient, np.ndarray):
            old = tensor.grad
            gradient = _like(tensor, gradient).to(tensor if old is None else old.dtype)
            gradient = gradient.to(tensor.device)
            if old is not None and old.is_sparse:
                gradient = gradient.sparse_mask(old.coalesce())
        tensor.grad = gradient

    def scaled(self, tensor: Any, factor: float) -> Any:
        return tensor.detach() * factor

    def input_axis(self, module: Any, name: str) -> int | None:
        return 1 if isinstance(module, torch.nn.Linear) and name == "weight" else None

    def is_traceable(self, node: Any) -> bool:
        return is_inexact(node)

    def alias(self, tensor: Any) -> Any:
        return tensor.view_as(tensor)
