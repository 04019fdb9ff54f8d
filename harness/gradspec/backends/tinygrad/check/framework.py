"""The `Framework` for tinygrad."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import metadata
from types import FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
import tinygrad
from tinygrad import Context, Tensor, dtypes

from gradspec.backends.framework import (
    Backward,
    BackwardOptions,
    FlatFunction,
    Framework,
    Function,
    OpSummary,
    PreHook,
    Tensors,
)
from gradspec.backends.subclass_hook import subclass_hook
from gradspec.backends.tinygrad.check import passes
from gradspec.backends.tinygrad.target import TinygradTarget
from gradspec.program.dtypes import FORMATS, Array
from gradspec.program.modes import Mode

_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
_DTYPE_NAMES = {getattr(dtypes, name): name for name in (*FORMATS, *_INTEGERS, "bool")}
_FUNCTION_CLASS = type(tinygrad.function(lambda: None))
_SEARCH_DEPTH = 8
_LACKING = {
    "recompute": "tinygrad has no checkpointing",
    "sharded": "gradspec.check does not shard tinygrad's tensors",
}


def _attributes(node: Any) -> Mapping[str, Any]:
    is_code = isinstance(node, type | ModuleType | FunctionType | MethodType)
    return {} if is_code else getattr(node, "__dict__", {})


def _holds_tensor(root: Any) -> bool:
    """Search like `nn.state.get_state_dict`, which would not end on an object with cycles."""
    level, visited = list(_attributes(root).values()), {id(root)}
    for _ in range(_SEARCH_DEPTH):
        if any(isinstance(node, Tensor) for node in level):
            return True
        nodes = {id(node): node for node in level if id(node) not in visited}
        visited.update(nodes)
        level = []
        for node in nodes.values():
            table = node if isinstance(node, dict) else _attributes(node)
            level += node if isinstance(node, list | tuple) else table.values()
    return False


def _uops(function: Function, tensors: Sequence[Any]) -> list[Any]:
    return [uop for x in passes.call(function, tensors).values() for uop in x.uop.toposort()]


class Tinygrad(Framework):
    target = TinygradTarget(
        {"version": metadata.version("tinygrad"), "dtypes": FORMATS, "target": "", "cause": None}
    )
    has_strides = False
    has_none_gradients = False

    def is_tensor(self, node: Any) -> bool:
        return isinstance(node, Tensor)

    def is_module(self, node: Any) -> bool:
        """tinygrad has no module class: any object with tensors among its attributes is a model."""
        return isinstance(node, _FUNCTION_CLASS) or _holds_tensor(node)

    def is_trainable(self, tensor: Any) -> bool:
        """A tensor without a device is a constant, for which `backward` gives no gradient."""
        return bool(tensor.is_param and tensor.device and tensor.is_floating_point())

    def asks_for_gradient(self, tensor: Any) -> bool:
        return False

    def can_rebuild(self, tensor: Any) -> bool:
        return not isinstance(tensor.device, tuple) and super().can_rebuild(tensor)

    def is_on_cpu(self, tensor: Any) -> bool:
        return str(tensor.device).startswith(("CPU", "PYTHON"))

    def dtype(self, tensor: Any) -> str:
        return _DTYPE_NAMES.get(tensor.dtype, str(tensor.dtype))

    def numpy(self, tensor: Any) -> Array:
        return np.array(tensor.numpy(), np.float64 if self.is_float(tensor) else None)

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        return passes.from_numpy(np.asarray(values), dtype, like.device).realize()

    def cotangent(self, values: Array, output: Any) -> Any:
        return passes.from_numpy(np.asarray(values), output.dtype, output.device)

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        return next((reason for feature, reason in _LACKING.items() if feature in mode), None)

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        return passes.Jitted(flat, evidence) if "static" in mode else flat

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        if isinstance(function, passes.Jitted):
            return function.forward(tensors, leaves)
        return passes.eager(function, tensors, leaves)

    def can_repeat(self, outputs: Tensors) -> bool:
        return False

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        rules = filter(None, (getattr(x.arg, "grad_fxn", None) for x in _uops(function, tensors)))
        plain = (rule.func if isinstance(rule, partial) else rule for rule in rules)
        return {getattr(f, "__code__", f): getattr(f, "__name__", "a grad_fxn") for f in plain}

    def ops(self, function: Function, tensors: Sequence[Any]) -> OpSummary:
        uops = _uops(function, tensors)
        formats = {_DTYPE_NAMES.get(uop.dtype, "") for uop in uops} & FORMATS.keys()
        return OpSummary(frozenset(formats), has_exp=any(uop.op.name == "EXP2" for uop in uops))

    def is_refusal(self, error: Exception) -> bool:
        return isinstance(error, tinygrad.engine.jit.JitError) or super().is_refusal(error)

    def seed(self, seed: int) -> None:
        Tensor.manual_seed(seed)

    @contextmanager
    def state_preserved(self) -> Iterator[None]:
        # tinygrad has no public way to save its random state.
        state = Tensor._seed, Tensor._device_seeds, Tensor._device_rng_counters
        try:
            with Context(PARALLEL=0):  # Its pool of compiling processes would outlive the check.
                yield
        finally:
            Tensor._seed, Tensor._device_seeds, Tensor._device_rng_counters = state

    def add_pre_hook(self, module: Any, hook: PreHook) -> Any:
        return subclass_hook(module, hook)


FRAMEWORK = Tinygrad()
