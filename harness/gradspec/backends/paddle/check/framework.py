"""The `Framework` for Paddle."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
import paddle

from gradspec.backends.framework import (
    GAP_VALUE,
    Backward,
    BackwardOptions,
    Device,
    FlatFunction,
    Framework,
    Function,
    PreHook,
    Tensors,
)
from gradspec.backends.paddle.check.interfaces import (
    CAUSES,
    COMPLEX_CONVENTION,
    MISSING_RULES,
    Grad,
)
from gradspec.backends.paddle.check.modes import recomputed, scrambles_strides, static, uncompiled
from gradspec.backends.paddle.check.reading import autograd_nodes, dense_values, dtype_name
from gradspec.backends.paddle.target import PaddleTarget
from gradspec.backends.pairs import as_numbers, as_pairs
from gradspec.program.dtypes import COMPLEX_DTYPES, Array
from gradspec.program.further import Further
from gradspec.program.modes import Mode


def _reentrant_regions(outputs: Collection[Any]) -> int:
    return sum("RecomputeFunction" in node.name() for node in autograd_nodes(outputs).values())


class _ReturnCotangent(paddle.autograd.PyLayer):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, output: Any, get_cotangent: Callable[[], Any]) -> Any:
        ctx.get_cotangent = get_cotangent
        return output.clone()

    @staticmethod
    def backward(ctx: Any, _: Any) -> Any:
        return ctx.get_cotangent()


def _backward_root(output: Any, cotangent: Any) -> Any:
    """Return a tensor whose backward passes this exact cotangent object to `output`.

    Paddle copies a cotangent that it is given directly, which hides its strides and any write to
    it. Paddle's own nodes may add into a contiguous cotangent, so they still get a copy. The result
    is always a new tensor, because Paddle cannot differentiate a list that holds one tensor twice.
    """
    is_custom = output.grad_fn is not None and "PyLayer" in output.grad_fn.name()
    if output.is_dist() or (cotangent.is_contiguous() and not is_custom):
        return output.clone()
    return _ReturnCotangent.apply(output, lambda: cotangent)


class Paddle(Framework):
    target: PaddleTarget = PaddleTarget(
        {"version": paddle.__version__, "bfloat16": paddle.amp.is_bfloat16_supported("cpu")}
    )
    variants: Mapping[str, Sequence[str]] = {**target.variants, "static": ("to_static", "dynamic")}
    module_tables = ("_parameters", "_buffers", "_sub_layers")
    adds_into_cotangents = True
    supports_partial_freezing = False  # With its weight frozen, BatchNorm gives its bias nothing.
    accumulates_only_once = True
    compiler_keeps_tensors = True
    complex_convention = COMPLEX_CONVENTION
    interfaces = (Grad(),)
    missing_rules, causes = MISSING_RULES, CAUSES

    def is_tensor(self, node: Any) -> bool:
        return isinstance(node, paddle.Tensor)

    def is_module(self, node: Any) -> bool:
        return isinstance(node, paddle.nn.Layer)

    def is_compiled(self, node: Any) -> bool:
        return isinstance(node, paddle.jit.dy2static.program_translator.StaticFunction)

    def uncompiled(self) -> AbstractContextManager[None]:
        return uncompiled()

    def is_trainable(self, tensor: Any) -> bool:
        return not tensor.stop_gradient

    def can_rebuild(self, tensor: Any) -> bool:
        return tensor.is_dense() and tensor._is_initialized() and super().can_rebuild(tensor)

    def dtype(self, tensor: Any) -> str:
        return dtype_name(tensor)

    def numpy(self, tensor: Any) -> Array:
        values = np.array(dense_values(tensor))
        if self.is_complex(tensor):
            return as_pairs(values)
        return values.astype(np.float64) if self.is_float(tensor) else values

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        carried = np.array(
            as_numbers(values, dtype), dtype.replace("bfloat16", "float32"), order="C"
        )
        return paddle.to_tensor(carried, place=like.place).astype(dtype)

    def leaf(self, tensor: Any, like: Any, is_differentiated: bool) -> Any:
        if self.is_parameter(like):
            # A generated name would change the names of layers that the caller creates later.
            layout = {"process_mesh": tensor.process_mesh, "placements": tensor.placements}
            options = layout if tensor.is_dist() else {}
            tensor = type(like).from_tensor(tensor, name=f"{like.name}.check", **options)
        tensor.stop_gradient = not is_differentiated
        return tensor

    def is_parameter(self, tensor: Any) -> bool:
        return isinstance(tensor, paddle.base.framework.EagerParamBase)

    def is_on_cpu(self, tensor: Any) -> bool:
        return bool(tensor.place.is_cpu_place())

    def device(self, tensor: Any) -> Device | None:
        if not tensor.place.is_gpu_place():
            return None
        return Device("gpu", tensor.place.gpu_device_id(), paddle.device.cuda.device_count())

    def wait_for_device(self, tensor: Any) -> None:
        if not self.is_on_cpu(tensor):
            paddle.device.synchronize()
            super().wait_for_device(tensor)  # It may be on another device than the current one.

    def can_swap_values(self, original: Any) -> bool:
        is_dense = original.grad is None or original.grad.is_dense()
        return bool(original.is_leaf and is_dense and not original.is_dist())

    @contextmanager
    def swapped_values(self, original: Any, tensor: Any) -> Iterator[Any]:
        values, gradient = original.detach(), original.grad
        # Clearing a gradient frees its memory, so the old one is kept as a copy.
        gradient = None if gradient is None else gradient.clone()
        try:
            original.data = tensor.detach()
            yield original
        finally:
            original.data = values
            if original.grad is not None:
                original.clear_gradient(False)
            if gradient is not None:
                original.grad = gradient

    def copy_into(self, old: Any, new: Any) -> Any:
        old.set_value(new)
        old.clear_gradient(False)
        return old

    def with_layout(self, tensor: Any, layout: str) -> Any:
        if layout in ("contiguous", "dense") or not tensor.ndim or not tensor.size:
            return tensor.clone()
        if layout == "expanded":
            return paddle.as_strided(tensor.clone(), tensor.shape, [0] * tensor.ndim)
        if layout == "transposed":
            axes = list(reversed(range(tensor.ndim)))
            return tensor.transpose(axes).contiguous().transpose(axes)
        gap = paddle.full_like(tensor, tensor.dtype == paddle.bool or GAP_VALUE)
        return paddle.stack([gap, tensor], -1)[..., 1]

    def version(self, tensor: Any) -> int:
        return int(tensor.inplace_version)

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        """Put recompute outside to_static: only a reentrant region in that order recomputes."""
        function = static(flat, evidence) if "static" in mode else flat
        return recomputed(function, mode, evidence) if "recompute" in mode else function

    def resolved(self, mode: Mode) -> Mode:
        if "static" in mode and ("recompute", "") in mode.parts:
            mode = Mode(tuple((dict(mode.parts) | {"recompute": "reentrant"}).items()))
        return super().resolved(mode)

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        if mode.is_dynamic:
            return "a user's function is compiled only for fixed sizes in Paddle"
        if "static" in mode and "bfloat16" in dtypes and not self.target.compiles_bfloat16:
            return "compiled bfloat16 goes to oneDNN, which lacks it on this CPU"
        if "sharded" in mode and any(dtype in COMPLEX_DTYPES for dtype in dtypes):
            return "Paddle cannot shard a complex tensor"
        if "static" in mode and "sharded" in mode:
            return "to_static fails on distributed tensors"
        if "static" in mode and ("recompute", "non_reentrant") in mode.parts:
            return "a non-reentrant region around compiled code is not recomputed"
        return None

    def lacks_derivative(self, derivative: Further, mode: Mode) -> str | None:
        if derivative != Further.SECOND_ORDER:
            return f"Paddle has no {'vmap' if derivative == Further.VMAP else 'forward mode'}"
        if "static" in mode:
            return "to_static silently loses second derivatives"
        if "recompute" in mode:
            return "Paddle's recompute silently loses second derivatives"
        return None

    def fault_with_strides(self, mode: Mode) -> str | None:
        if ("recompute", "non_reentrant") in mode.parts and scrambles_strides():
            return (
                "Paddle's non-reentrant recompute scrambles a strided tensor that a PyLayer saves"
            )
        return None

    def with_saving_op(self, output: Any) -> Any:
        return paddle.where(output != 0 if output.is_complex() else output > 0, output, output)

    def can_repeat(self, outputs: Tensors) -> bool:
        """Avoid a second backward pass through a reentrant region, which crashes the process."""
        return not self.reentrant_regions(outputs)

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        paddle.set_grad_enabled(True)  # An error in backward can leave it off.
        outputs = function(*tensors)

        def backward(cotangents: Tensors) -> Tensors:
            ends = [_backward_root(outputs[name], g) for name, g in cotangents.items()]
            seeds = list(cotangents.values())
            starts, is_reentrant = list(leaves.values()), _reentrant_regions(ends)
            if options.accumulates or is_reentrant or any(leaf.is_dist() for leaf in starts):
                for leaf in (leaf for leaf in starts if leaf.grad is not None):
                    leaf.clear_gradient(False)
                paddle.autograd.backward(ends, seeds)
                return {name: leaf.grad for name, leaf in leaves.items()}
            found = paddle.grad(ends, starts, seeds, options.repeats, allow_unused=True)
            return dict(zip(leaves, found, strict=True))

        return outputs, backward

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        names = (node.name() for node in autograd_nodes(function(*tensors).values()).values())
        custom = (name for name in names if "PyLayer" in name and "Recompute" not in name)
        return {name: name.removeprefix("GradNodePyLayer_") for name in custom}

    def other_leaves(self, outputs: Tensors, known: Collection[Any]) -> dict[Any, Any]:
        own = autograd_nodes([leaf.clone() for leaf in known])
        nodes = autograd_nodes(outputs.values()).items()
        ends = {key: node for key, node in nodes if node.name() == "GradNodeAccumulation"}
        return {key: node for key, node in ends.items() if key not in own}

    def reentrant_regions(self, outputs: Tensors) -> int:
        return _reentrant_regions(outputs.values())

    def is_refusal(self, error: Exception) -> bool:
        """Accept the documented rule that a `PyLayer` returns None for a `stop_gradient` input."""
        words = "because it's forward Tensor's stopgradient is true"
        return words in str(error) or super().is_refusal(error)

    def cotangent(self, values: Array, output: Any) -> Any:
        whole = self.tensor(values, self.dtype(output), output)
        if not output.is_dist():
            return whole
        (placement,) = output.placements
        axis = placement.get_dim() if placement.is_shard() else None
        return self.distribute(whole, axis, output.process_mesh)

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        dist = paddle.distributed
        placement = dist.Replicate() if axis is None else dist.Shard(axis)
        return dist.shard_tensor(tensor, mesh, [placement])

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        return tuple(tensor._local_shape)

    def rank_values(self, tensor: Any) -> list[Array]:
        if not tensor.is_dist():
            return [self.numpy(tensor)]
        dist = paddle.distributed
        whole = dist.reshard(tensor.detach(), tensor.process_mesh, [dist.Replicate()])
        values = self.numpy(whole._local_value())
        return [values if tensor.shape else values.reshape(())]  # Paddle stores a mean as 1-d.

    def seed(self, seed: int) -> None:
        paddle.seed(seed)

    @contextmanager
    def state_preserved(self) -> Iterator[None]:
        state = paddle.get_rng_state()
        # With the executor's threads, programs that hold a custom function crash at random.
        serial = "FLAGS_new_executor_serial_run"
        flags = paddle.get_flags([serial])
        paddle.set_flags({serial: True})
        try:
            with paddle.enable_grad():
                yield
        finally:
            paddle.set_flags(flags)
            paddle.set_rng_state(state)

    def add_pre_hook(self, module: Any, hook: PreHook) -> Any:
        return module.register_forward_pre_hook(lambda _, *call: hook(*call), with_kwargs=True)

    def settings(self) -> dict[str, Any]:
        return {"dtype": paddle.get_default_dtype()}

    def apply_settings(self, settings: Mapping[str, Any]) -> None:
        paddle.set_default_dtype(settings["dtype"])


FRAMEWORK = Paddle()
