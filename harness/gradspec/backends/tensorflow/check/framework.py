"""The `Framework` for TensorFlow."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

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
from gradspec.backends.pairs import as_numbers, as_pairs, part_dtype
from gradspec.backends.subclass_hook import subclass_hook
from gradspec.backends.tensorflow.check import internals, modes
from gradspec.backends.tensorflow.check.interfaces import (
    CAUSES,
    COMPLEX_CONVENTION,
    MISSING_RULES,
    Tapes,
)
from gradspec.backends.tensorflow.devices import selection
from gradspec.backends.tensorflow.runtime import dense
from gradspec.backends.tensorflow.target import IMPORTS, TensorFlowTarget
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Array, numpy_type
from gradspec.program.further import Further
from gradspec.program.modes import RANKS, Mode

_DENSE = (tf.Tensor, tf.Variable)
_COMPOSITE = (tf.SparseTensor, tf.RaggedTensor, tf.IndexedSlices)
_AXIS = "ranks"
_TAPE = "_gradspec_tape"
"""The attribute of an output that holds the tape from which it can get a gradient."""
_ORIGINAL = "_gradspec_original"
"""The attribute of a variable that holds the caller's, for which it stands in."""
_DRAWS = re.compile("Random|Normal|Multinomial|Sampler|Fractional|Distorted")
_MAY_USE_SEED = re.compile(f"^(?!Stateless).*({_DRAWS.pattern})|Rng|^__|PartitionedCall")
"""The ops that have random state, and those that run a graph, whose own ops are not seen."""
_PRODUCTS = re.compile("MatMul|Conv|Einsum")
_NOT_TRACEABLE = (tf.errors.OperatorNotAllowedInGraphError, tf.errors.UnimplementedError)


def _on_mesh(tensors: Sequence[Any]) -> AbstractContextManager[Any]:
    """Let an op without inputs, such as `tf.zeros`, run on the mesh of distributed tensors."""
    first = next(filter(dtensor.is_dtensor, tensors), None)
    return nullcontext() if first is None else dtensor.default_mesh(_layout(first).mesh)


def _layout(tensor: Any) -> Any:
    return dtensor.fetch_layout(tensor)


def _packed(values: Any, layout: Any) -> Any:
    axis = next((n for n, name in enumerate(layout.sharding_specs) if name == _AXIS), None)
    parts = [values] * RANKS if axis is None else np.split(values, RANKS, axis)
    return dtensor.pack([tf.constant(part) for part in parts], layout)


def _reset(generator: Any, seed: int) -> None:
    """Seed with one op. `reset_from_seed` runs many, and each is slow after `set_seed`."""
    generator.state.assign(np.full(generator.state.shape, seed, np.int64))


class TensorFlow(Framework):
    target = TensorFlowTarget({"version": str(tf.__version__)})
    private_prefix = "_self_"
    forwarding_functions = ("region", "tf__traced")
    has_strides = False
    marks_arguments = False
    complex_convention = COMPLEX_CONVENTION
    interfaces = (Tapes(),)
    missing_rules, causes = MISSING_RULES, CAUSES
    redraws_when_recomputing = "tf.recompute_grad draws its random numbers again"
    out_of_reach = (
        "it is a trainable variable that the check cannot find, or that each call creates. Call a"
        " module once so that it has its variables, and pass it as fn or as an argument."
        " Distributed variables cannot be checked"
    )
    uncompiled = staticmethod(modes.functions_run_eagerly)
    unwrapped = staticmethod(internals.unwrapped)

    def is_tensor(self, node: Any) -> bool:
        """Exclude strings and resources: they have no values to vary, and are passed on."""
        is_kind = isinstance(node, _DENSE + _COMPOSITE)
        return is_kind and bool(node.dtype.is_numeric or node.dtype.is_bool)

    def is_float(self, node: Any) -> bool:
        return isinstance(node, _DENSE) and super().is_float(node)

    def can_rebuild(self, tensor: Any) -> bool:
        if isinstance(tensor, (*_COMPOSITE, tf.distribute.DistributedValues)):
            return False
        return not dtensor.is_dtensor(tensor) and super().can_rebuild(tensor)

    def is_module(self, node: Any) -> bool:
        return isinstance(node, tf.Module)

    def is_parameter(self, tensor: Any) -> bool:
        return isinstance(tensor, tf.Variable) and bool(tensor.trainable)

    def is_trainable(self, tensor: Any) -> bool:
        """A plain tensor is a constant, unless it is an output that a tape has recorded."""
        if not modes.has_gradient(tensor):
            return False
        return isinstance(tensor, _COMPOSITE) or self.is_parameter(tensor) or hasattr(tensor, _TAPE)

    def is_bound_when_compiled(self, tensor: Any) -> bool:
        return isinstance(tensor, tf.Variable)

    def is_compiled(self, node: Any) -> bool:
        kinds = type(node).__mro__ if callable(node) or self.is_module(node) else ()
        members = (x for kind in kinds for x in vars(kind).values())
        compiled = tf.types.experimental.PolymorphicFunction
        return any(isinstance(x, compiled) for x in (node, *members))

    def is_generator(self, node: Any) -> bool:
        return isinstance(node, tf.random.Generator)

    def seedable(self, generator: Any) -> Any:
        state = generator.state
        seed = partial(_reset, generator)
        return SimpleNamespace(seed=seed, getstate=state.numpy, setstate=state.assign)

    def is_on_cpu(self, tensor: Any) -> bool:
        return bool(tf.DeviceSpec.from_string(tensor.device).device_type == "CPU")

    def dtype(self, tensor: Any) -> str:
        return str(tensor.dtype.name)

    def numpy(self, tensor: Any) -> Array:
        if self.is_complex(tensor):
            return as_pairs(np.asarray(tensor.numpy()))
        return np.array(tensor.numpy(), np.float64 if self.is_float(tensor) else None)

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        with tf.device(like.device):  # A constant is on the host until an op copies it.
            return tf.identity(np.array(as_numbers(values, dtype), numpy_type(dtype)))

    def leaf(self, tensor: Any, like: Any, is_differentiated: bool) -> Any:
        if not isinstance(like, tf.Variable):
            return tensor
        trainable = is_differentiated or like.trainable
        name = like.name.partition(":")[0]  # In a graph, `variables=` is sorted by name.
        if dtensor.is_dtensor(tensor):
            return dtensor.DVariable(tensor, trainable=trainable, name=name)
        with tf.device(tensor.device):
            variable = tf.Variable(tensor, trainable=trainable, name=name)
        setattr(variable, _ORIGINAL, like)
        return variable

    def copy(self, tensor: Any) -> Any:
        return tensor

    def copy_into(self, old: Any, new: Any) -> Any:
        old.assign(new)
        return old

    def attributes(self, tensor: Any) -> Mapping[str, Any]:
        return {}

    def version(self, tensor: Any) -> int:
        """Only `assign` changes a value, and it cannot harm a value that the tape has saved."""
        return hash(np.asarray(tensor).tobytes()) if isinstance(tensor, tf.Variable) else 0

    @contextmanager
    def swapped_values(self, original: Any, tensor: Any) -> Iterator[Any]:
        values = original.read_value()
        try:
            original.assign(tensor)
            yield original
        finally:
            original.assign(values)

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        if mode.is_dynamic:
            return "a user's function is traced only for fixed sizes in TensorFlow"
        return self.target.lacks(mode) if "sharded" in mode else None

    def lacks_derivative(self, derivative: Further, mode: Mode) -> str | None:
        if derivative == Further.SECOND_ORDER and "recompute" in mode:
            return "tf.recompute_grad has no second derivative"
        return None

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        is_own = "static" in mode and flat.calls_user_code
        function = modes.with_autograph(flat) if is_own else flat
        if "static" in mode:
            uses_xla = mode.variant("static") == "xla"
            return modes.static(function, uses_xla, "recompute" in mode, evidence)
        return modes.recomputed(function, evidence) if "recompute" in mode else function

    def around(self, function: Function, mode: Mode, evidence: set[str]) -> Function:
        if "static" in mode:  # The variables are arguments here, which no other trace may keep.
            function = modes.functions_run_eagerly()(function)
        return super().around(function, mode, evidence)

    def with_saving_op(self, output: Any) -> Any:
        return output  # `tf.recompute_grad` calls the function again whatever it has saved.

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        outputs = {}
        with _on_mesh(tensors), tf.GradientTape(persistent=options.repeats) as tape:
            tape.watch(list(leaves.values()) or list(filter(modes.has_gradient, tensors)))
            for name, y in function(*tensors).items():
                outputs[name] = tf.identity(y)
                if internals.is_recorded(outputs[name]):
                    setattr(outputs[name], _TAPE, tape)
        held = [x for x in leaves.values() if not any(x is passed for passed in tensors)]
        replaced = {id(getattr(x, _ORIGINAL, None)) for x in held}
        if any(id(x) in replaced for x in tape.watched_variables()):
            raise Unsupported("a graph, as of a SavedModel, reads a variable that was replaced")

        def backward(cotangents: Tensors) -> Tensors:
            ends, seeds = [outputs[name] for name in cotangents], list(cotangents.values())
            with _on_mesh(tensors):
                return {name: dense(x) for name, x in tape.gradient(ends, leaves, seeds).items()}

        return outputs, backward

    def leaves_out_of_reach(
        self, function: Function, tensors: Sequence[Any], known: Collection[Any]
    ) -> dict[Any, Any]:
        with tf.GradientTape() as tape:
            function(*tensors)
        own = set(map(id, known))
        others = (x for x in tape.watched_variables() if id(x) not in own and modes.has_gradient(x))
        return {(x.name, tuple(x.shape)): x for x in others}  # Each call may create its own.

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        with modes.functions_run_eagerly():
            return internals.custom_gradients(lambda: function(*tensors))

    def ops(self, function: Function, tensors: Sequence[Any]) -> OpSummary:
        with modes.functions_run_eagerly():
            found = internals.ops_of(lambda: function(*tensors))
        kinds = {kind for kind, _ in found}
        formats = {part_dtype(y.dtype.name) for _, outputs in found for y in outputs}
        on_gpu = (k for k, outputs in found if any("GPU" in y.device for y in outputs))
        may_round = tf.config.experimental.tensor_float_32_execution_enabled()
        if may_round and any(map(_PRODUCTS.search, on_gpu)):
            formats.add("tf32")
        may_draw = any(map(_MAY_USE_SEED.search, kinds))
        return OpSummary(frozenset(formats), "Exp" in kinds, may_draw=may_draw)

    def has_own_randomness(self, function: Function, tensors: Sequence[Any]) -> bool:
        with modes.functions_run_eagerly():
            found = internals.ops_of(lambda: function(*tensors))
        return any(_DRAWS.search(kind) for kind, _ in found)

    def cotangent(self, values: Array, output: Any) -> Any:
        dtype = self.dtype(output)
        if not dtensor.is_dtensor(output):
            return self.tensor(values, dtype, output)
        return _packed(np.array(as_numbers(values, dtype), numpy_type(dtype)), _layout(output))

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        names = [_AXIS if n == axis else dtensor.UNSHARDED for n in range(len(tensor.shape))]
        return _packed(tensor.numpy(), dtensor.Layout(names, mesh))

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        return tuple(dtensor.unpack(tensor)[0].shape)

    def rank_values(self, tensor: Any) -> list[Array]:
        if not dtensor.is_dtensor(tensor):
            return [self.numpy(tensor)]
        parts, names = list(map(self.numpy, dtensor.unpack(tensor))), _layout(tensor).sharding_specs
        return [np.concatenate(parts, names.index(_AXIS))] if _AXIS in names else parts

    def cannot_split(self, size: int, ranks: int) -> str | None:
        reason = "DTensor has no unequal shards"
        return reason if size % ranks else super().cannot_split(size, ranks)

    def seed(self, seed: int) -> None:
        tf.random.set_seed(seed)
        _reset(tf.random.get_global_generator(), seed)

    @contextmanager
    def state_preserved(self) -> Iterator[None]:
        with ExitStack() as stack:
            state = tf.random.get_global_generator().state
            stack.callback(state.assign, state.numpy())
            stack.enter_context(internals.global_seed_preserved())
            if tf.debugging.is_traceback_filtering_enabled():  # Its errors would seem to be ours.
                stack.callback(tf.debugging.enable_traceback_filtering)
                tf.debugging.disable_traceback_filtering()
            yield

    def add_pre_hook(self, module: Any, hook: PreHook) -> Any:
        return subclass_hook(module, hook)

    def is_refusal(self, error: Exception) -> bool:
        return isinstance(error, _NOT_TRACEABLE) or super().is_refusal(error)

    def prelude(self) -> str:
        """Split the CPU into one device for each rank."""
        return "\n".join([IMPORTS, *selection(self.target, RANKS)])

    def mesh(self, prelude: Mapping[str, Any]) -> Any:
        return dtensor.create_mesh([(_AXIS, RANKS)], device_type="CPU")


FRAMEWORK = TensorFlow()
