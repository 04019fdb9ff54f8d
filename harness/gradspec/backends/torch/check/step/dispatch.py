"""Watch every op of a step: for its precision, its random numbers and what it sums over ranks."""

import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from gradspec.backends.torch.check.step.randomness import RandomOps, in_backward
from gradspec.recording.setup import Setup
from gradspec.recording.support import BadStep

_PRODUCTS = {"mm": "matmul", "addmm": "matmul", "bmm": "matmul", "baddbmm": "matmul"}
_PRODUCTS |= {"convolution": "conv", "convolution_backward": "conv"}
_INNER_FORMATS = {"tf32": "tf32", "bf16": "bfloat16"}
_UNSCALE = "_amp_foreach_non_finite_check_and_unscale_"


def _is_coarse(dtype: Any) -> bool:
    return isinstance(dtype, torch.dtype) and dtype.is_floating_point and dtype.itemsize < 4


def _widened(argument: Any) -> Any:
    return torch.float32 if _is_coarse(argument) else argument


def _is_in_compiled_call() -> bool:
    """Dynamo counts what it compiles, but not the calls of what it has cached."""
    frames = traceback.walk_stack(sys._getframe())
    return any(frame.f_code.co_name == "compile_wrapper" for frame, _ in frames)


def product_settings() -> dict[tuple[bool, str], Any]:
    """Return the objects that let a float32 product round lower, by "is on a GPU" and kind."""
    backends = torch.backends
    return {
        (True, "matmul"): backends.cuda.matmul,
        (True, "conv"): backends.cudnn.conv,
        (False, "matmul"): backends.mkldnn.matmul,
        (False, "conv"): backends.mkldnn.conv,
    }


@contextmanager
def _exact(setting: Any) -> Iterator[None]:
    old, setting.fp32_precision = setting.fp32_precision, "ieee"
    try:
        yield
    finally:
        setting.fp32_precision = old


class StepMode(TorchDispatchMode):  # type: ignore[misc]
    supports_higher_order_operators = True

    def __init__(self, setup: Setup, is_updating: Callable[[], bool]) -> None:
        super().__init__()
        self.widens = setup.precision is not None and not setup.keeps_compiled
        self.is_updating = is_updating
        self.random = RandomOps(setup.fixes_randomness)
        self.formats: set[str] = set()
        self.overflowed = self.reduces_in_optimizer = self.runs_compiled = False
        self.uses_batch_statistics = self.recomputes_statistics = False

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        """Without this, `torch.compile` would quietly run the step's code uncompiled."""
        return True

    def __torch_dispatch__(
        self, op: Any, _: Any, args: Sequence[Any] = (), kwargs: Mapping[str, Any] | None = None
    ) -> Any:
        kwargs = kwargs or {}
        if not hasattr(op, "overloadpacket"):
            return op(*args, **kwargs)
        name = op.overloadpacket.__name__
        if self.widens:
            # Autocast, FSDP's mixed precision and `half()` all cast through an argument of an op.
            if op is torch.ops.aten.view.dtype and args[1].itemsize == 2:
                raise BadStep("it reads the bits of half-precision numbers")
            args, kwargs = [*map(_widened, args)], {k: _widened(x) for k, x in kwargs.items()}
        if torch._C._get_dispatch_mode(torch._C._TorchDispatchModeKey.FAKE):
            return op(*args, **kwargs)  # A compiler or DTensor is only working out shapes.
        if torch.Tag.nondeterministic_seeded in op.tags:
            result = self.random.run(op, args, kwargs)
        elif name in _PRODUCTS and args[0].dtype == torch.float32:
            result = self._product(op, _PRODUCTS[name], args, kwargs)
        else:
            result = op(*args, **kwargs)
        if self.widens and name == "lift_fresh" and _is_coarse(result.dtype):
            return result.float()
        self._note(op.namespace, name, args, result)
        return result

    def _product(self, op: Any, kind: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        setting = product_settings()[args[0].is_cuda, kind]
        if format := _INNER_FORMATS.get(setting.fp32_precision):
            if self.widens:
                with _exact(setting):
                    return op(*args, **kwargs)
            self.formats.add(format)
        return op(*args, **kwargs)

    def _note(self, namespace: str, name: str, args: Sequence[Any], result: Any) -> None:
        for x in result if isinstance(result, tuple | list) else (result,):
            if isinstance(x, torch.Tensor) and _is_coarse(x.dtype) and x.numel():
                half = str(x.dtype).removeprefix("torch.")
                self.formats.add(half if x.dtype.itemsize == 2 else "float8")
        if name in _PRODUCTS:
            self.runs_compiled = self.runs_compiled or (not self.widens and _is_in_compiled_call())
        elif name == _UNSCALE:
            self.overflowed |= bool(args[1].any())
        elif "batch_norm" in name and "backward" not in name and any(x is True for x in args):
            self.uses_batch_statistics = True
            self.recomputes_statistics |= in_backward()
        elif "c10d" in namespace and "reduce" in name and self.is_updating():
            self.reduces_in_optimizer = True
