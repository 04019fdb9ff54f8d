"""PyTorch, for a check."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch

from gradspec.backends.torch.dialect import TorchDialect
from gradspec.check.frameworks.base import Flat, Framework, Function, Pull, Tensors
from gradspec.check.frameworks.torch_modes import recomputed, static
from gradspec.program.dtypes import Array
from gradspec.program.modes import Mode

_FLOATS = (torch.float64, torch.float32, torch.float16, torch.bfloat16)
_CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}
_GAP = 7
"""What lies between the elements of a sliced tensor."""


def _is_distributed(tensor: Any) -> bool:
    return hasattr(tensor, "device_mesh")


def _nodes(outputs: Sequence[Any]) -> list[Any]:
    nodes = list({out.grad_fn: None for out in outputs if out.grad_fn})
    known = set(nodes)
    for node in nodes:
        earlier = {function for function, _ in node.next_functions if function} - known
        known |= earlier
        nodes += earlier
    return nodes


def _accumulated(outputs: list[Any], cotangents: list[Any], leaves: Tensors, keep: bool) -> Tensors:
    """A reentrant checkpoint works only with `backward`, which writes to each leaf's `.grad`."""
    reached = [node.variable for node in _nodes(outputs) if hasattr(node, "variable")]
    before = [(leaf, leaf.grad) for leaf in (*reached, *leaves.values())]
    try:
        for leaf, _ in before:
            leaf.grad = None
        torch.autograd.backward(outputs, cotangents, retain_graph=keep)
        return {name: leaf.grad for name, leaf in leaves.items()}
    finally:
        for leaf, gradient in before:
            leaf.grad = gradient


class Torch(Framework):
    name = "torch"
    dialect = TorchDialect({"version": str(torch.__version__)})
    variants = dialect.variants
    module_tables = ("_parameters", "_buffers", "_modules")

    def is_tensor(self, node: Any) -> bool:
        return isinstance(node, torch.Tensor)

    def is_float(self, node: Any) -> bool:
        return isinstance(node, torch.Tensor) and node.dtype in _FLOATS

    def is_module(self, node: Any) -> bool:
        return isinstance(node, torch.nn.Module)

    def unfit(self, module: Any) -> str | None:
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

    def can_stand_in(self, tensor: Any) -> bool:
        is_dense = tensor.layout == torch.strided and not (tensor.is_nested or tensor.is_meta)
        is_plain = not (_is_distributed(tensor) or torch.nn.parameter.is_lazy(tensor))
        return is_dense and is_plain and super().can_stand_in(tensor)

    def dtype(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("torch.")

    def numpy(self, tensor: Any) -> Array:
        tensor = tensor.detach().to_dense().cpu()
        return np.array(
            (tensor.double() if tensor.is_floating_point() else tensor).numpy(), order="C"
        )

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        tensor = torch.tensor(values, dtype=getattr(torch, dtype), device=like.device)
        form = _CHANNELS_LAST.get(tensor.ndim)
        # Such an example is no accident of a view: kernels are written for it.
        if form and not like.is_contiguous() and like.is_contiguous(memory_format=form):
            return tensor.contiguous(memory_format=form)
        return tensor.contiguous()

    def leaf(self, tensor: Any, like: Any, is_differentiated: bool) -> Any:
        if isinstance(like, torch.nn.Parameter):
            return torch.nn.Parameter(tensor, is_differentiated)
        return tensor.requires_grad_(is_differentiated)

    def laid_out(self, tensor: Any, layout: str) -> Any:
        if layout == "contiguous" or not tensor.ndim or not tensor.numel():
            return tensor.clone()
        if layout == "expanded":
            return tensor.flatten()[0].clone().expand(tensor.shape)
        if layout == "transposed":
            strides = torch.empty(tensor.shape[::-1], device="meta").stride()[::-1]
        else:
            strides = tuple(2 * stride for stride in tensor.stride())
        # A view would put a backward op of ours behind the function's, and that one can fail too.
        memory, copy = tensor.new_full([2 * tensor.numel()], _GAP), tensor.clone()
        copy.data = memory.as_strided(tensor.shape, strides).copy_(tensor.detach())
        return copy

    def version(self, tensor: Any) -> int:
        return int(tensor._version)

    def transformed(self, flat: Flat, mode: Mode, seen: set[str]) -> Function:
        function: Function = flat
        if "recompute" in mode:
            function = recomputed(function, mode.variant("recompute") == "reentrant", seen)
        return static(function, mode.variant("static"), seen) if "static" in mode else function

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        if "static" in mode and ("recompute", "reentrant") in mode.parts:
            return "the compiler has one kind of checkpoint only"
        return None

    def anchored(self, output: Any) -> Any:
        return torch.where(output > 0, output, output)

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, repeats: bool
    ) -> tuple[Tensors, Pull]:
        outputs = function(*tensors)

        def pull(cotangents: Tensors) -> Tensors:
            ends, seeds = [outputs[name] for name in cotangents], list(cotangents.values())
            if any(node.name() == "CheckpointFunctionBackward" for node in _nodes(ends)):
                return _accumulated(ends, seeds, leaves, repeats)
            starts = list(leaves.values())
            found = torch.autograd.grad(ends, starts, seeds, repeats, allow_unused=True)
            return dict(zip(leaves, found, strict=True))

        return outputs, pull

    def cotangent(self, values: Array, output: Any) -> Any:
        whole = self.tensor(values, self.dtype(output), output)
        if not _is_distributed(output):
            return whole
        (placement,) = output.placements
        return self.distribute(whole, getattr(placement, "dim", None), output.device_mesh)

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        from torch.distributed.tensor import Replicate, Shard, distribute_tensor

        placement = Replicate() if axis is None else Shard(axis)
        return distribute_tensor(tensor, mesh, [placement], src_data_rank=None)

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        return tuple(tensor.to_local().shape)

    def views(self, tensor: Any) -> list[Array]:
        return [self.numpy(tensor.detach().full_tensor() if _is_distributed(tensor) else tensor)]

    def seed(self, seed: int) -> None:
        # `torch.manual_seed` would also leave a seed behind for a GPU that is not yet in use.
        torch.default_generator.manual_seed(seed)
        if torch.cuda.is_initialized():
            torch.cuda.manual_seed_all(seed)

    @contextmanager
    def preserved(self) -> Iterator[None]:
        in_use = torch.cuda.is_initialized()
        devices = range(torch.cuda.device_count() if in_use else 0)
        with torch.random.fork_rng(devices), torch.inference_mode(False), torch.enable_grad():
            yield

    def on_call(self, module: Any, hook: Callable[[Sequence[Any], Mapping[str, Any]], None]) -> Any:
        return module.register_forward_pre_hook(lambda _, *call: hook(*call), with_kwargs=True)

    def settings(self) -> dict[str, Any]:
        return {"dtype": torch.get_default_dtype()}

    def join(self, settings: Mapping[str, Any], prelude: Mapping[str, Any]) -> Any:
        torch.set_default_dtype(settings["dtype"])
        return prelude["mesh"]


FRAMEWORK = Torch()
