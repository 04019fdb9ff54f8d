"""See which formats below float32 a step computes in, and put float32 in their place if asked."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy as np
import paddle
from paddle.base import core

from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.recording.support import BadStep

# The packages have functions under the names of these modules.
AMP = sys.modules["paddle.amp.auto_cast"]
_SCALER = sys.modules["paddle.amp.grad_scaler"]
_CREATION = sys.modules["paddle.tensor.creation"]

_TAKE_A_DTYPE = (
    *("cast", "cast_", "full", "full_", "full_like", "empty", "empty_like", "arange", "eye"),
    *("linspace", "uniform", "gaussian", "sum"),
)
_FORMATS = {"float16": "float16", "fp16": "float16", "bfloat16": "bfloat16", "bf16": "bfloat16"}
_FORMATS |= dict.fromkeys(("float8_e4m3fn", "float8_e5m2", "fp8_e4m3fn", "fp8_e5m2"), "float8")
_ON_A_GPU = SimpleNamespace(_expected_place=SimpleNamespace(is_gpu_place=lambda: True))
_TF32_CAPABILITY = 8
_CPU_HAS_BFLOAT16 = paddle.amp.is_bfloat16_supported("cpu")


def coarse_format(dtype: Any) -> str | None:
    if isinstance(dtype, core.DataType | core.VarDesc.VarType | np.dtype):
        return _FORMATS.get(dtype.name.lower())
    return _FORMATS.get(dtype) if isinstance(dtype, str) else None


def _is_on_cpu() -> bool:
    return bool(paddle.get_device() == "cpu")


@contextmanager
def _scaler_turned_on() -> Iterator[None]:
    """On the CPU `GradScaler` turns itself off, which hides its misuse. Its ops all work there."""

    def scale(scaled: Callable[..., Any], scaler: Any, var: Any) -> Any:
        # Only after `shard_scaler` could it unscale distributed gradients.
        if isinstance(var, paddle.Tensor) and var.is_dist() and "_unscale" not in vars(scaler):
            scaler._enable = scaler._use_dynamic_loss_scaling = False
        return scaled(scaler, var)

    with (
        mock.patch.object(_SCALER, "_dygraph_tracer", lambda: _ON_A_GPU),
        wrapped(_SCALER.AmpScaler, "scale", scale),
    ):
        yield


class Precision:
    def __init__(self, widens: bool) -> None:
        self.widens = widens
        self.formats: set[str] = set()
        self.ignored: set[str] = set()
        """The formats that `auto_cast` was asked for, on a device where it does nothing."""

    @contextmanager
    def installed(self) -> Iterator[None]:
        with ExitStack() as stack:
            for name in _TAKE_A_DTYPE:
                stack.enter_context(wrapped(paddle._C_ops, name, self._with_dtype))
            stack.enter_context(wrapped(_CREATION, "_to_tensor_non_static", self._with_dtype))
            stack.enter_context(wrapped(AMP, "amp_guard", self._auto_cast))
            if _is_on_cpu():
                stack.enter_context(_scaler_turned_on())
            elif paddle.get_device().startswith("gpu") and not paddle.is_compiled_with_rocm():
                stack.enter_context(self._tf32())
            yield

    def _with_dtype(self, op: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        return op(*map(self._seen, args), **{key: self._seen(x) for key, x in kwargs.items()})

    def _seen(self, argument: Any) -> Any:
        if not (format := coarse_format(argument)):
            return argument
        if self.widens:
            return paddle.float32
        is_compiled = not paddle.in_dynamic_mode()
        if format == "bfloat16" and is_compiled and _is_on_cpu() and not _CPU_HAS_BFLOAT16:
            # oneDNN's error would end the caller's process.
            raise BadStep("it compiles bfloat16 code, which this CPU cannot run")
        self.formats.add(format)
        return argument

    @contextmanager
    def _auto_cast(self, guard: Callable[..., Any], *args: Any, **kwargs: Any) -> Iterator[None]:
        call = inspect.signature(guard).bind(*args, **kwargs)
        call.apply_defaults()
        given = call.arguments
        format = coarse_format(given["dtype"])
        if format and given["enable"] and given["level"].upper() != "O0":
            can_compile = format == "bfloat16" and _CPU_HAS_BFLOAT16
            if _is_on_cpu() and (paddle.in_dynamic_mode() or not can_compile):
                self.ignored.add(format)
                given["enable"] = False
            elif self.widens:
                given["enable"] = False
            else:
                self.formats.add(format)
        with guard(**given):
            yield

    @contextmanager
    def _tf32(self) -> Iterator[None]:
        products, convolutions = core.get_cublas_switch(), core.get_cudnn_switch()
        if self.widens:
            core.set_cublas_switch(False)
            core.set_cudnn_switch(False)
        try:
            yield
            is_on = core.get_cublas_switch() or core.get_cudnn_switch()
            if is_on and paddle.device.cuda.get_device_capability()[0] >= _TF32_CAPABILITY:
                self.formats.add("tf32")
        finally:
            core.set_cublas_switch(products)
            core.set_cudnn_switch(convolutions)
