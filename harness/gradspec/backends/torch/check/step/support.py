"""The `StepSupport` for PyTorch."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any
from unittest import mock

import torch
import torch._dynamo.config
import torch._inductor.config
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.utils import parametrize

from gradspec.backends.torch.check.step import copying, groups
from gradspec.backends.torch.check.step.access import TorchAccess, has_memory, is_distributed
from gradspec.backends.torch.check.step.dispatch import StepMode, product_settings
from gradspec.backends.torch.check.step.hooks import StepHooks
from gradspec.backends.torch.check.step.layers import traced
from gradspec.backends.torch.check.step.made import made_modules
from gradspec.program.dtypes import Array
from gradspec.recording.holders import HolderTracker
from gradspec.recording.result import ModelTensor, Recording
from gradspec.recording.setup import Setup
from gradspec.recording.support import StepFunction, StepSupport, loss_values

_RECOMPILES = 1024
"""Past its limit, Dynamo would quietly run a step's compiled code uncompiled."""


@contextmanager
def _settings(setup: Setup, is_on_cpu: bool) -> Iterator[None]:
    """Apply the global settings that a run needs, and undo those that a step may change."""
    with ExitStack() as stack:
        stack.callback(torch.set_default_dtype, torch.get_default_dtype())
        stack.callback(_restore_threads, torch.get_num_threads())
        stack.callback(
            torch.set_anomaly_enabled,
            torch.is_anomaly_enabled(),
            torch.is_anomaly_check_nan_enabled(),
        )
        stack.callback(torch.set_deterministic_debug_mode, torch.get_deterministic_debug_mode())
        for setting in product_settings().values():
            stack.callback(_restore_precision, setting, setting.fp32_precision)
        limits = {"recompile_limit": _RECOMPILES, "accumulated_recompile_limit": _RECOMPILES}
        stack.enter_context(torch._dynamo.config.patch(limits))
        # Inductor's own generator is hidden inside its kernels.
        stack.enter_context(torch._inductor.config.patch(fallback_random=True))
        if setup.keeps_compiled:
            stack.enter_context(_without_autocast())
        if (setup.precision and not setup.keeps_compiled) or setup.traces_layers:
            # Compiled code has its dtypes built in, and calls no hooks.
            stack.enter_context(torch.compiler.set_stance("force_eager"))
        if setup.fixes_randomness and not is_on_cpu:
            stack.enter_context(sdpa_kernel(SDPBackend.MATH))  # Fused kernels hide their masks.
        yield


def _without_autocast() -> AbstractContextManager[Any]:
    enable = torch.set_autocast_enabled

    def keep_off(*args: Any) -> None:
        # A graph that turns autocast on is cached, so it must be compiled as it is written.
        enable(*args[:-1], args[-1] and torch.compiler.is_compiling())

    return mock.patch.object(torch, "set_autocast_enabled", keep_off)


def _restore_threads(count: int) -> None:
    if torch.get_num_threads() != count:  # Setting it in any case would rebuild the thread pool.
        torch.set_num_threads(count)


def _restore_precision(setting: Any, precision: str) -> None:
    # Assigning in any case would make PyTorch's older way of reading this setting raise.
    if setting.fp32_precision != precision:
        setting.fp32_precision = precision


def _is_fully_sharded(module: Any) -> bool:
    fsdp = sys.modules.get("torch.distributed.fsdp")  # Importing it is slow.
    return bool(fsdp and isinstance(module, fsdp.FSDPModule))


@contextmanager
def _buffers_kept(model: Any) -> Iterator[None]:
    """A step may call the caller's own model, as a teacher, and so update its batch norms."""
    dense = (x for x in model.buffers() if x.layout == torch.strided and has_memory(x))
    saved = [(x, x.detach().clone()) for x in dense if not x.is_inference()]
    try:
        yield
    finally:
        for buffer, values in saved:
            if buffer.shape == values.shape and not torch.equal(buffer, values):
                buffer.data.copy_(values)


class TorchSteps(StepSupport):
    preloaded = "gradspec.backends.torch.check.step.preload"
    compiler_files = (
        "torch/_dynamo/convert_frame.py",
        "torch/_inductor/compile_fx.py",
        "torch/utils/cpp_extension.py",
        "triton/compiler/",
        "triton/runtime/autotuner.py",
    )

    def owns(self, model: Any) -> bool:
        return isinstance(model, torch.nn.Module)

    def tensors(self, model: Any) -> list[ModelTensor]:
        wrappers = (
            x for x in model.modules() if isinstance(x, torch.nn.parallel.DistributedDataParallel)
        )
        if next(wrappers, None) is not None or any(map(is_distributed, model.parameters())):
            raise TypeError("it is already wrapped or sharded; do that inside step")
        if any(map(torch.nn.parameter.is_lazy, model.parameters())):
            raise TypeError("its parameters are lazy, so call it once first")
        if not all(map(has_memory, model.parameters())):
            raise TypeError("its parameters have no values, as on the meta device")
        return TorchAccess().model_tensors(model)

    def record(
        self, function: StepFunction, model: Any, batch: Any, setup: Setup
    ) -> list[Recording]:
        access = TorchAccess()
        own, own_batch = copying.copied(model, batch, setup.precision)
        access.prepare(own, setup)
        tracker = HolderTracker(access, own, model, setup)
        hooks = StepHooks(access, tracker, setup.loss_scale)
        mode = StepMode(setup, lambda: bool(tracker.running))
        with ExitStack() as stack:
            stack.enter_context(_buffers_kept(model))
            stack.enter_context(_settings(setup, groups.device_of(model).type == "cpu"))
            stack.callback(mode.random.restore_generators)
            layers = None
            if setup.traces_layers:
                layers = stack.enter_context(traced(access, own, lambda: tracker.has_updated))
            stack.enter_context(mode)
            with hooks.installed(), made_modules() as made:
                returned = function(own, own_batch)
            tracker.made = list(made.values())
            for module in dict.fromkeys(x for one in (own, *tracker.made) for x in one.modules()):
                if _is_fully_sharded(module):
                    module.reshard()  # Or it may hold gathered copies, which have no gradient.
            loss = loss_values(returned, lambda x: access.values(x) if torch.is_tensor(x) else None)
            draws, buffers = tuple(mode.random.draws.keys), tracker.changed_buffers()
            holders = tracker.holders()
        recording = Recording(
            loss,
            holders,
            buffers,
            formats=frozenset(mode.formats),
            draws=draws,
            redrew=mode.random.draws.redrew,
            overflowed=mode.overflowed,
            backward_passes=hooks.backward_passes,
            reduces_in_optimizer=mode.reduces_in_optimizer,
            runs_compiled=mode.runs_compiled,
            uses_batch_statistics=mode.uses_batch_statistics,
            recomputes_statistics=mode.recomputes_statistics,
            layers=layers,
        )
        return [recording]

    def prelude(self, ranks: int, model: Any) -> str:
        call = (
            f"from {groups.__name__} import join\njoin({ranks}, {groups.device_of(model).type!r})"
        )
        return call if ranks else ""

    def from_numpy(self, values: Array, model: Any) -> Any:
        tensor = torch.tensor(values, device=groups.device_of(model))
        is_index = not tensor.is_floating_point() and tensor.dtype == torch.int32
        return tensor.long() if is_index else tensor  # PyTorch's losses refuse int32 labels.

    def can_run_here(self) -> bool:
        return not (torch.distributed.is_available() and torch.distributed.is_initialized())

    def single_rank(self, model: Any) -> AbstractContextManager[Any]:
        return groups.single_rank(groups.device_of(model).type)

    def reduction(self, node: Any) -> Any:
        if isinstance(node, torch.nn.Module) and parametrize.is_parametrized(node):
            return object.__new__, (type(node),), vars(node)  # Its own `__getstate__` raises.
        return NotImplemented

    def packed(self, model: Any) -> Any:
        return copying.hooks_of(model)

    def unpacked(self, model: Any, batch: Any, packed: Any) -> tuple[Any, Any]:
        copying.add_hooks(model, packed)
        if groups.device_of(model).type != "cuda":
            return model, batch
        return copying.copied(model, batch, None, torch.device("cuda", torch.cuda.current_device()))


STEPS = TorchSteps()
