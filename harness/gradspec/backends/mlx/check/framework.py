"""The `Framework` for MLX."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import mlx.core as mx
import numpy as np
from mlx import nn
from mlx.utils import tree_flatten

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
from gradspec.backends.mlx.check import graphs
from gradspec.backends.mlx.check.interfaces import (
    CAUSES,
    COMPLEX_CONVENTION,
    MISSING_RULES,
    Transformations,
    random_key,
)
from gradspec.backends.mlx.check.passes import InMode, callers_code_uncompiled
from gradspec.backends.mlx.runtime import numpy, widened
from gradspec.backends.mlx.target import NOT_SHARDED, MlxTarget
from gradspec.backends.pairs import as_numbers, as_pairs, part_dtype
from gradspec.backends.subclass_hook import subclass_hook
from gradspec.program.dtypes import FORMATS, Array
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_NEEDS_VALUES = "during function transformations like compile or vmap is not allowed"


class Mlx(Framework):
    target = MlxTarget({"version": mx.__version__})
    forwarding_functions = ("forward", "pull", "gradients", "jvp", "batched", "call", "numpy")
    has_strides = False
    has_none_gradients = False
    complex_convention = COMPLEX_CONVENTION
    redraws_when_recomputing = "mx.checkpoint does not restore the random state"
    missing_rules: Mapping[str, str] = MISSING_RULES
    causes = CAUSES
    interfaces = (Transformations(),)

    def is_tensor(self, node: Any) -> bool:
        return isinstance(node, mx.array)

    def is_module(self, node: Any) -> bool:
        return isinstance(node, nn.Module)

    def is_trained(self, tensor: Any, modules: Collection[Any]) -> bool:
        """An array outside a module is a constant, as it is for `nn.value_and_grad`."""
        inner = {id(x) for module in modules for x in module.modules() if x is not module}
        outermost = (module for module in modules if id(module) not in inner)
        return any(
            x is tensor for m in outermost for _, x in tree_flatten(m.trainable_parameters())
        )

    def is_trainable(self, tensor: Any) -> bool:
        return self.is_float(tensor)

    def asks_for_gradient(self, tensor: Any) -> bool:
        return False

    def is_on_cpu(self, tensor: Any) -> bool:
        """An array has no device. The ops on it run on the default one."""
        return bool(mx.default_device().type == mx.cpu)

    def dtype(self, tensor: Any) -> str:
        return graphs.dtype_name(tensor.dtype)

    def numpy(self, tensor: Any) -> Array:
        values = numpy(widened(tensor))
        if self.is_complex(tensor):
            return as_pairs(values)
        return np.array(values, np.float64 if self.is_float(tensor) else None)

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        numbers = np.array(as_numbers(values, dtype), order="C")
        return mx.array(numbers, mx.bool_ if dtype == "bool" else getattr(mx, dtype))

    def cotangent(self, values: Array, output: Any) -> Any:
        return self.tensor(values, self.dtype(output), output)

    def copy(self, tensor: Any) -> Any:
        return mx.array(tensor)

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        if mode.is_dynamic:
            return "a shapeless function is right only if nothing in it depends on a shape"
        return NOT_SHARDED if "sharded" in mode else None

    def lacks_derivative(self, derivative: Further, mode: Mode) -> str | None:
        is_inside = derivative == Further.SECOND_ORDER and "static" in mode
        return (
            "MLX runs a compiled function uncompiled when it differentiates it" * is_inside or None
        )

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        return InMode(flat, mode, evidence)

    def with_saving_op(self, output: Any) -> Any:
        """A checkpoint of MLX always runs its whole function again."""
        return output

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        in_mode = function if isinstance(function, InMode) else InMode(function)
        return in_mode.forward(tensors, leaves, options.reseed)

    def can_repeat(self, outputs: Tensors) -> bool:
        return False

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        return {code: code.co_name for code in graphs.custom_rules(function, tensors)}

    def ops(self, function: Function, tensors: Sequence[Any]) -> OpSummary:
        formats = set(map(part_dtype, graphs.dtypes_in(function, tensors))) & FORMATS.keys()
        text = graphs.graph_text(function, tensors)
        if mx.default_device().type == mx.gpu and any(
            x in text for x in ("Matmul", "AddMM", "Conv")
        ):
            formats.add("tf32")
        return OpSummary(frozenset(formats), has_exp='"Exp"' in text)

    def has_own_randomness(self, function: Function, tensors: Sequence[Any]) -> bool:
        return '"RandomBits"' in graphs.graph_text(function, tensors)

    def is_refusal(self, error: Exception) -> bool:
        return _NEEDS_VALUES in str(error) or super().is_refusal(error)

    def seed(self, seed: int) -> None:
        mx.random.seed(seed)

    @contextmanager
    def state_preserved(self) -> Iterator[None]:
        key = random_key()
        try:
            with callers_code_uncompiled():
                yield
        finally:
            mx.random.seed(key)

    def float64_enabled(self, is_needed: bool) -> AbstractContextManager[Any]:
        """MLX has float64 only on the CPU."""
        return mx.stream(mx.cpu) if is_needed else nullcontext()

    def add_pre_hook(self, module: Any, hook: PreHook) -> Any:
        return subclass_hook(module, hook)


FRAMEWORK = Mlx()
