"""The `Framework` for PyTorch."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch

from gradspec.backends.framework import (
    GAP_VALUE,
    Backward,
    BackwardOptions,
    Device,
    FlatFunction,
    Framework,
    Function,
    OpSummary,
    PreHook,
    Tensors,
)
from gradspec.backends.pairs import as_numbers
from gradspec.backends.torch.check import graph as torch_graph
from gradspec.backends.torch.check.advice import CAUSES, COMPLEX_CONVENTION, MISSING_RULES
from gradspec.backends.torch.check.assertions import try_assertions
from gradspec.backends.torch.check.custom_ops import wrong_metadata
from gradspec.backends.torch.check.dispatch import ops_of
from gradspec.backends.torch.check.interfaces import Autograd, Func
from gradspec.backends.torch.check.leaves import ddp_bypassed, swapped_values
from gradspec.backends.torch.check.modes import as_one_graph, recomputed, static
from gradspec.backends.torch.runtime import autograd_nodes
from gradspec.backends.torch.target import TorchTarget
from gradspec.program.dtypes import Array
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_COMPLEX = (torch.complex128, torch.complex64)
_FLOATS = (torch.float64, torch.float32, torch.float16, torch.bfloat16, *_COMPLEX)
_CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}


def _is_distributed(tensor: Any) -> bool:
    return hasattr(tensor, "device_mesh")


def _strided(tensor: Any, strides: Sequence[int]) -> Any:
    """Copy a tensor with given strides. A view would add a backward op that could itself fail."""
    size = 1 + sum((n - 1) * stride for n, stride in zip(tensor.shape, strides, strict=True))
    # A kernel that ignores strides reads the gaps, and must not find an index out of range there.
    is_index = tensor.numel() and not (tensor.is_floating_point() or tensor.is_complex())
    gap = min(GAP_VALUE, int(tensor.max())) if is_index else GAP_VALUE
    memory, copy = tensor.new_full([max(size, 2 * tensor.numel())], gap), tensor.clone()
    places = torch.arange(len(memory), device=tensor.device).as_strided(tensor.shape, strides)
    memory[places.flatten()] = tensor.detach().flatten()
    copy.data = memory.as_strided(tensor.shape, strides)
    return copy


class Torch(Framework):
    target = TorchTarget({"version": str(torch.__version__)})
    module_tables = ("_parameters", "_buffers", "_modules")
    forwarding_functions = ("__torch_dispatch__",)
    has_conjugate_views = True
    complex_convention = COMPLEX_CONVENTION
    interfaces = (Autograd(), Func())
    missing_rules, causes = MISSING_RULES, CAUSES
    swapped_values = staticmethod(swapped_values)
    ddp_bypassed = staticmethod(ddp_bypassed)
    wrong_metadata = staticmethod(wrong_metadata)

    def is_tensor(self, node: Any) -> bool:
        return isinstance(node, torch.Tensor)

    def is_float(self, node: Any) -> bool:
        return isinstance(node, torch.Tensor) and node.dtype in _FLOATS

    def is_complex(self, node: Any) -> bool:
        return isinstance(node, torch.Tensor) and node.dtype in _COMPLEX

    def is_parameter(self, tensor: Any) -> bool:
        return isinstance(tensor, torch.nn.Parameter)

    def is_on_cpu(self, tensor: Any) -> bool:
        return bool(tensor.is_cpu)

    def device(self, tensor: Any) -> Device | None:
        kind = tensor.device.type
        return Device(kind, tensor.device.index or 0, torch.get_device_module(kind).device_count())

    def wait_for_device(self, tensor: Any) -> None:
        if not tensor.is_cpu:
            torch.accelerator.synchronize(tensor.device)
        elif torch.cuda.is_initialized():  # A function may move its arguments there itself.
            torch.cuda.synchronize()

    def try_assertions(self, function: Function, tensors: Sequence[Any]) -> bool:
        return try_assertions(lambda: function(*tensors))

    def is_module(self, node: Any) -> bool:
        return isinstance(node, torch.nn.Module)

    def unsupported_reason(self, module: Any) -> str | None:
        if isinstance(module, torch.jit.ScriptModule):
            return "TorchScript hides its parameters, so check the module that it was made from"
        if any(map(torch.nn.parameter.is_lazy, module._parameters.values())):
            return "its parameters are lazy, so call it once first"
        return None

    def is_generator(self, node: Any) -> bool:
        return isinstance(node, torch.Generator)

    def is_compiled(self, node: Any) -> bool:
        own = getattr(node, "__dict__", {}) if callable(node) else {}
        return "_torchdynamo_orig_callable" in own

    def uncompiled(self) -> Any:
        return torch.compiler.set_stance("force_eager")

    def is_trainable(self, tensor: Any) -> bool:
        return bool(tensor.requires_grad)

    def can_rebuild(self, tensor: Any) -> bool:
        is_dense = tensor.layout == torch.strided and not (tensor.is_nested or tensor.is_meta)
        is_plain = not (_is_distributed(tensor) or torch.nn.parameter.is_lazy(tensor))
        return is_dense and is_plain and super().can_rebuild(tensor)

    def dtype(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("torch.")

    def numpy(self, tensor: Any) -> Array:
        tensor = tensor.detach().to_dense().cpu()
        tensor = torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
        tensor = tensor.double() if tensor.is_floating_point() else tensor
        return np.array(tensor.numpy(force=True), order="C")

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        numbers = as_numbers(values, dtype)
        tensor = torch.tensor(numbers, dtype=getattr(torch, dtype), device=like.device)
        form = _CHANNELS_LAST.get(tensor.ndim)
        # Keep channels-last: the caller chose it, and some kernels are written for it.
        if form and not like.is_contiguous() and like.is_contiguous(memory_format=form):
            return tensor.contiguous(memory_format=form)
        return tensor.contiguous()

    def leaf(self, tensor: Any, like: Any, is_differentiated: bool) -> Any:
        if self.is_parameter(like):
            if type(like) is torch.nn.Parameter or _is_distributed(tensor):
                return torch.nn.Parameter(tensor, is_differentiated)
            tensor = tensor.as_subclass(type(like)).detach_()
        return tensor.requires_grad_(is_differentiated)

    def copy_hooks(self, original: Any, tensor: Any) -> None:
        for hook in (original._backward_hooks or {}).values():
            tensor.register_hook(hook)

    def can_swap_values(self, original: Any) -> bool:
        return bool(original.is_leaf)

    def ddp_world_size(self, module: Any) -> int:
        is_wrapper = isinstance(module, torch.nn.parallel.DistributedDataParallel)
        return int(module.process_group.size()) if is_wrapper else 0

    def all_gather(self, module: Any, value: Any) -> list[Any]:
        values: list[Any] = [None] * self.ddp_world_size(module)
        torch.distributed.all_gather_object(values, value, module.process_group)
        return values

    def with_layout(self, tensor: Any, layout: str) -> Any:
        if layout == "conjugate" and tensor.is_complex():
            return tensor.conj().clone().conj()
        if layout in ("contiguous", "dense", "conjugate") or not tensor.ndim or not tensor.numel():
            return tensor.clone()
        if layout == "expanded":
            # With memory behind it, a kernel that ignores strides is wrong, but does not crash.
            return _strided(tensor.flatten()[0].expand(tensor.shape), [0] * tensor.ndim)
        if layout == "transposed":
            return _strided(tensor, torch.empty(tensor.shape[::-1], device="meta").stride()[::-1])
        return _strided(tensor, tuple(2 * stride for stride in tensor.stride()))

    def is_dense(self, tensor: Any) -> bool:
        form = _CHANNELS_LAST.get(tensor.ndim, torch.contiguous_format)
        is_contiguous = tensor.is_contiguous() or tensor.is_contiguous(memory_format=form)
        return bool(is_contiguous and not tensor.is_conj())

    def strided_like(self, tensor: Any, like: Any) -> Any:
        if self.is_dense(like) or _is_distributed(tensor):
            return tensor.clone()
        if like.is_conj():
            return self.strided_like(tensor.conj().resolve_conj(), like.detach().conj()).conj()
        if tensor.shape == like.shape:
            # Elements that share memory, as after `expand`, cannot hold different values.
            copy = _strided(tensor, like.stride())
            if torch.equal(copy, tensor):
                return copy
        order = sorted(range(like.ndim), key=lambda axis: -like.stride(axis))
        return _strided(tensor, torch.empty_permuted(tensor.shape, order, device="meta").stride())

    def version(self, tensor: Any) -> int:
        return int(tensor._version)

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        if "static" in mode:
            return static(flat, mode.variant("static"), "recompute" in mode, evidence)
        if "recompute" in mode:
            return recomputed(flat, mode.variant("recompute") == "reentrant", evidence)
        return flat

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        if "static" in mode and ("recompute", "reentrant") in mode.parts:
            return "torch.compile has no reentrant checkpoint"
        return None

    def lacks_derivative(self, derivative: Further, mode: Mode) -> str | None:
        if derivative == Further.SECOND_ORDER and "static" in mode:
            return "torch.compile has no double backward"
        if derivative == Further.SECOND_ORDER and ("recompute", "reentrant") in mode.parts:
            return "a reentrant checkpoint has no double backward"
        return None

    def around(self, function: Function, mode: Mode, evidence: set[str]) -> Function:
        if "static" not in mode:
            return super().around(function, mode, evidence)
        return as_one_graph(function, mode.variant("static"), "recompute" in mode, evidence)

    def with_saving_op(self, output: Any) -> Any:
        return torch.where(output != 0 if output.is_complex() else output > 0, output, output)

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        outputs = function(*tensors)

        def backward(cotangents: Tensors) -> Tensors:
            ends, seeds = [outputs[name] for name in cotangents], list(cotangents.values())
            return torch_graph.accumulated(ends, seeds, leaves, options.repeats)

        return outputs, backward

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        return torch_graph.handwritten(function(*tensors).values())

    def other_leaves(self, outputs: Tensors, known: Collection[Any]) -> dict[Any, Any]:
        found = torch_graph.leaves_of(autograd_nodes(outputs.values()))
        own = set(map(id, known))
        return {id(leaf): leaf for leaf in found if id(leaf) not in own}

    def reentrant_regions(self, outputs: Tensors) -> int:
        graph = autograd_nodes(outputs.values())
        return sum(node.name() == torch_graph.REENTRANT for node in graph)

    def ops(self, function: Function, tensors: Sequence[Any]) -> OpSummary:
        return ops_of(lambda: function(*tensors))

    def cotangent(self, values: Array, output: Any) -> Any:
        whole = self.tensor(values, self.dtype(output), output)
        if not _is_distributed(output):
            return whole
        (placement,) = output.placements
        return self.distribute(whole, getattr(placement, "dim", None), output.device_mesh)

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        from torch.distributed.tensor import Replicate, Shard, distribute_tensor

        placement = Replicate() if axis is None else Shard(axis)
        tensor = tensor.to(mesh.device_type)  # To this rank's own device of that kind.
        return distribute_tensor(tensor, mesh, [placement], src_data_rank=None)

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        return tuple(tensor.to_local().shape)

    def rank_values(self, tensor: Any) -> list[Array]:
        return [self.numpy(tensor.detach().full_tensor() if _is_distributed(tensor) else tensor)]

    def seed(self, seed: int) -> None:
        # `torch.manual_seed` would also leave a seed behind for a GPU that is not yet in use.
        torch.default_generator.manual_seed(seed)
        if torch.cuda.is_initialized():
            torch.cuda.manual_seed_all(seed)

    @contextmanager
    def state_preserved(self) -> Iterator[None]:
        in_use = torch.cuda.is_initialized()
        devices = range(torch.cuda.device_count() if in_use else 0)
        with torch.random.fork_rng(devices), torch.inference_mode(False), torch.enable_grad():
            yield

    def add_pre_hook(self, module: Any, hook: PreHook) -> Any:
        return module.register_forward_pre_hook(lambda _, *call: hook(*call), with_kwargs=True)

    def settings(self) -> dict[str, Any]:
        return {"dtype": torch.get_default_dtype()}

    def apply_settings(self, settings: Mapping[str, Any]) -> None:
        torch.set_default_dtype(settings["dtype"])


FRAMEWORK = Torch()
