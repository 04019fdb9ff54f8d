"""The `Framework` for JAX."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import pairwise
from pathlib import Path
from types import MethodType
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.core import jaxprs_in_params

from gradspec.backends.framework import (
    Backward,
    BackwardOptions,
    Branch,
    Device,
    FlatFunction,
    Framework,
    Function,
    OpSummary,
    Role,
    Tensors,
)
from gradspec.backends.jax.check import modules
from gradspec.backends.jax.check.interfaces import (
    CAUSES,
    COMPLEX_CONVENTION,
    MISSING_RULES,
    Transformations,
)
from gradspec.backends.jax.check.placement import device_of, placed_like
from gradspec.backends.jax.check.stops import reaching
from gradspec.backends.jax.runtime import is_compiled, recomputes
from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.pairs import as_numbers, as_pairs, part_dtype
from gradspec.codegen.target import CPU
from gradspec.program.dtypes import Array, numpy_type
from gradspec.program.modes import RANKS, Mode

_NOT_TRACEABLE = (jax.errors.JAXTypeError, jax.errors.JAXIndexError)
_RULE_WRAPPERS = {"wrapped_fun": "jax.custom_gradient", "fn_wrapped": "eqx.filter_custom_vjp"}
_SETTINGS = (
    "jax_enable_x64",
    "jax_default_matmul_precision",
    "jax_default_prng_impl",
    "jax_threefry_partitionable",
    "jax_random_seed_offset",
)
"""Those that change results."""


def _uncached(function: Function) -> Function:
    """Wrap a function in a new one, since JAX caches traces by function identity."""
    return lambda *tensors: function(*tensors)


def _jaxpr(function: Function, tensors: Sequence[Any]) -> Any:
    """Trace a function, or return None if it needs concrete values."""
    try:
        return jax.make_jaxpr(_uncached(function))(*tensors)
    except _NOT_TRACEABLE:
        return None


def _forward_and_backward(function: Function, *inputs: Any) -> Any:
    outputs, backward = jax.vjp(function, *inputs)
    return [x for x in backward(outputs) if x.dtype != jax.dtypes.float0]


def _equations(program: Any) -> Iterator[Any]:
    for equation in program.eqns:
        yield equation
        for inner in jaxprs_in_params(equation.params):
            yield from _equations(inner)


def _wrapped_function(program: Any) -> str | None:
    """Find the user's function behind a decorator that gives all functions the same rule."""
    wrapper = program.debug_info.func_src_info.partition(" at ")[0]
    if wrapper not in _RULE_WRAPPERS:
        return None
    stacks = (x.source_info.traceback for x in program.eqns[:1])
    for inner, outer in pairwise(frame for stack in stacks if stack for frame in stack.frames):
        if outer.function_name.endswith(wrapper):
            return f"{inner.function_name.rpartition('.')[2]} at {inner.file_name}:{inner.line_num}"
    return _RULE_WRAPPERS[wrapper]


def _custom_rules(program: Any) -> Iterator[str]:
    """Yield "name at file:line" for each custom rule, except JAX's own, such as that of relu."""
    for equation in _equations(program):
        if equation.primitive.name.startswith(("custom_vjp_call", "custom_jvp_call")):
            rule = equation.params.get("bwd") or equation.params["call_jaxpr"].jaxpr
            if wrapped := _wrapped_function(equation.params["call_jaxpr"].jaxpr):
                yield wrapped
            elif str(Path(jax.__file__).parent) not in (place := rule.debug_info.func_src_info):
                yield place


class Jax(Framework):
    target = JaxTarget({"version": jax.__version__})
    is_mutable = False
    copies_closures = True
    has_strides = False
    has_none_gradients = False
    conjugates_gradients = True
    complex_convention = COMPLEX_CONVENTION
    interfaces = (Transformations(),)
    missing_rules, causes = MISSING_RULES, CAUSES

    def is_tensor(self, node: Any) -> bool:
        """Exclude PRNG keys: they have no values to vary, and are passed on unchanged."""
        if isinstance(node, np.ndarray):
            return bool(node.dtype.kind in "fc")  # JAX differentiates NumPy arrays too.
        return isinstance(node, jax.Array) and not jnp.issubdtype(node.dtype, jax.dtypes.prng_key)

    def is_trainable(self, tensor: Any) -> bool:
        return not isinstance(tensor, np.ndarray)

    def branch(self, node: Any) -> Branch | None:
        if isinstance(node, MethodType):
            return Branch([""], [node.__self__], lambda items: MethodType(node.__func__, *items))
        if own := modules.branch(node):
            return own
        if isinstance(node, dict) or not jax.tree_util.is_tree_node(type(node)):
            return None
        found, shape = jax.tree_util.tree_flatten_with_path(node, lambda item: item is not node)
        steps = [jax.tree_util.keystr(path) for path, _ in found]
        return Branch(steps, [item for _, item in found], shape.unflatten)

    def roles(self, node: Any, branch: Branch, outer: Role | None) -> Sequence[Role | None]:
        return modules.roles(node, branch, outer)

    def is_module_without_pytree(self, node: Any) -> bool:
        return modules.is_nnx_module(node)

    def unwrapped(self, node: Any) -> Any:
        return modules.unjitted(node)

    def gradient_paths(self, function: Function, tensors: Sequence[Any]) -> Sequence[str]:
        if (closed := _jaxpr(function, tensors)) is None:
            return super().gradient_paths(function, tensors)
        outputs = [True] * len(closed.jaxpr.outvars)
        used, free = (reaching(closed.jaxpr, outputs, stops) for stops in (True, False))
        pairs = zip(used, free, strict=True)
        return ["open" if b else "stopped" if a else "unused" for a, b in pairs]

    def dtype(self, tensor: Any) -> str:
        is_numpy = isinstance(tensor, np.ndarray)
        return str(jax.dtypes.canonicalize_dtype(tensor.dtype) if is_numpy else tensor.dtype)

    def numpy(self, tensor: Any) -> Array:
        tensor = jnp.asarray(tensor) if isinstance(tensor, np.ndarray) else tensor
        if self.is_complex(tensor):
            return as_pairs(np.asarray(tensor))
        return np.array(tensor, np.float64 if self.is_float(tensor) else None)

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        return placed_like(np.array(as_numbers(values, dtype), numpy_type(dtype)), like)

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        reason = "a user's function is compiled only for fixed sizes in JAX"
        return reason if mode.is_dynamic else None

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        function = _uncached(flat)
        if "recompute" in mode:
            function = jax.checkpoint(function)
        if "static" in mode:
            function = jax.jit(function)
        by_shapes: dict[Any, set[str]] = {}

        def call(*tensors: Any) -> Tensors:
            outputs = function(*tensors)
            key = tuple(jax.ShapeDtypeStruct(x.shape, x.dtype) for x in tensors)
            if key not in by_shapes:
                by_shapes[key] = self._evidence(function, key, mode)
            evidence.update(by_shapes[key])
            return outputs

        return call

    def _evidence(self, function: Function, shapes: Sequence[Any], mode: Mode) -> set[str]:
        found = set()
        if "static" in mode and is_compiled(function, *shapes):
            found.add("static")
        if "recompute" in mode and recomputes(partial(_forward_and_backward, function), *shapes):
            found.add("recompute")
        return found

    def with_saving_op(self, output: Any) -> Any:
        return jnp.where(output.real > 0, output, output)

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        if not leaves:
            return function(*tensors), lambda cotangents: {}
        names = {id(leaf): name for name, leaf in leaves.items()}

        def of_leaves(own: Tensors) -> Tensors:
            return function(*(own[names[id(x)]] if id(x) in names else x for x in tensors))

        outputs, backward = jax.vjp(of_leaves, leaves)
        return outputs, lambda cotangents: backward(cotangents)[0]

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        if (program := _jaxpr(function, tensors)) is None:
            return {}
        return {place: place.partition(" at ")[0] for place in _custom_rules(program)}

    def ops(self, function: Function, tensors: Sequence[Any]) -> OpSummary:
        if (program := _jaxpr(function, tensors)) is None:
            return OpSummary()
        equations = list(_equations(program))
        names = {equation.primitive.name for equation in equations}
        dtypes = {str(getattr(x.aval, "dtype", "")) for e in equations for x in e.outvars}
        formats = set(map(part_dtype, dtypes))
        is_on_gpu = any(device_of(x).platform == "gpu" for x in tensors)
        if is_on_gpu and names & {"dot_general", "conv_general_dilated"}:
            formats.add("tf32")
        return OpSummary(frozenset(formats), has_exp="exp" in names)

    def is_on_cpu(self, tensor: Any) -> bool:
        return bool(device_of(tensor).platform == "cpu")

    def device(self, tensor: Any) -> Device | None:
        devices = jax.devices((own := device_of(tensor)).platform)
        return Device(own.platform, devices.index(own), len(devices))

    def cotangent(self, values: Array, output: Any) -> Any:
        numbers = as_numbers(values, self.dtype(output))
        return jax.device_put(np.array(numbers, output.dtype), output.sharding)

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        parts = [] if axis is None else [*[None] * axis, *mesh.axis_names]
        return jax.device_put(tensor, jax.NamedSharding(mesh, jax.P(*parts)))

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        return tuple(tensor.addressable_shards[0].data.shape)

    def rank_values(self, tensor: Any) -> list[Array]:
        views = [self.numpy(tensor) for _ in tensor.addressable_shards]
        for view, shard in zip(views, tensor.addressable_shards, strict=True):
            view[shard.index] = self.numpy(shard.data)
        return views

    def cannot_split(self, size: int, ranks: int) -> str | None:
        return "JAX has no unequal shards" if size % ranks else super().cannot_split(size, ranks)

    def has_own_randomness(self, function: Function, tensors: Sequence[Any]) -> bool:
        return "random_bits" in str(_jaxpr(function, tensors))

    def float64_enabled(self, is_needed: bool) -> AbstractContextManager[Any]:
        return jax.enable_x64(True) if is_needed else nullcontext()

    def is_refusal(self, error: Exception) -> bool:
        return isinstance(error, _NOT_TRACEABLE) or super().is_refusal(error)

    def needs_plain_pickling(self, node: Any) -> bool:
        return isinstance(node, jax.custom_vjp | jax.custom_jvp)

    def prelude(self) -> str:
        """Create one device per rank, so that a mesh of `jax.devices()` matches the inputs."""
        counting = f'\njax.config.update("jax_num_cpu_devices", {RANKS})'
        return super().prelude() + (counting if self.target.device == CPU else "")

    def settings(self) -> dict[str, Any]:
        return {name: getattr(jax.config, name) for name in _SETTINGS}

    def apply_settings(self, settings: Mapping[str, Any]) -> None:
        for name, value in settings.items():
            jax.config.update(name, value)

    def mesh(self, prelude: Mapping[str, Any]) -> Any:
        first = jax.devices().index(device_of(None))
        return jax.sharding.Mesh(np.array(jax.devices()[first : first + RANKS]), ("ranks",))


FRAMEWORK = Jax()
