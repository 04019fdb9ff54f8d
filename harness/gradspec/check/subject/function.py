"""Split the function under test into named tensors, and a way to call it with other tensors."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from gradspec.backends.framework import FlatFunction, Framework, OpSummary, Role
from gradspec.backends.pairs import part_dtype, tensor_shape
from gradspec.check.subject import keras_layers, trees
from gradspec.check.subject.captures import Captures
from gradspec.check.subject.closures import Splitter
from gradspec.check.subject.random_state import RandomGenerators
from gradspec.program.dtypes import COMPLEX_DTYPES, FORMATS, Format, Shape


class NothingToCheck(TypeError):
    """The function has no float inputs or outputs, or has tensors of an unsupported kind."""


@dataclass(frozen=True)
class Slot:
    """One tensor that the function is passed or has captured."""

    name: str
    dtype: str
    role: Literal["argument", "parameter", "constant"]
    original: Any
    is_held_constant: bool = False
    """Whether it is a float argument that is not differentiated, such as a mask."""
    requires_grad: bool = False
    """Whether the caller's tensor requires a gradient."""
    is_closed_over: bool = False
    """Whether it belongs to a module that a JAX function closes over."""
    may_be_frozen: bool = False
    """Whether `stop_gradient` is the only way to say that this parameter is not trained."""
    is_seed: bool = False
    """Whether it is the state of a random generator, which follows the seed of each pass."""

    @property
    def is_float(self) -> bool:
        return part_dtype(self.dtype) in FORMATS

    @property
    def is_complex(self) -> bool:
        return self.dtype in COMPLEX_DTYPES

    @property
    def format(self) -> Format:
        return FORMATS[part_dtype(self.dtype)]

    @property
    def is_differentiated(self) -> bool:
        return self.is_float and self.is_watched

    @property
    def is_watched(self) -> bool:
        """False for constants: frameworks update running statistics without a version bump."""
        return self.role != "constant" and not self.is_held_constant


def _argument_names(fn: Any, count: int, framework: Framework) -> list[str]:
    owner = getattr(fn, "__self__", None)
    is_custom = isinstance(owner, type) and hasattr(owner, "backward")
    fn = fn.call if keras_layers.is_layer(fn) else fn
    named: Any = owner if is_custom else fn
    try:
        has_forward = is_custom or (framework.is_module(fn) and hasattr(fn, "forward"))
        signature = inspect.signature(named.forward if has_forward else fn)
    except (AttributeError, TypeError, ValueError):
        signature = inspect.Signature()
    parameters = signature.parameters.values()
    names = [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    names = names[1:] if is_custom and names[:1] == ["ctx"] else names
    return [names[n] if n < len(names) else f"args[{n}]" for n in range(count)]


def _name(fn: Any) -> str:
    owner = getattr(fn, "__self__", None)
    return owner.__name__ if isinstance(owner, type) else getattr(fn, "__name__", type(fn).__name__)


def _invoke(context: AbstractContextManager[Any], fn: Any, /, *args: Any, **kwargs: Any) -> Any:
    with context:
        return fn(*args, **kwargs)


class FunctionUnderTest:
    def __init__(
        self,
        framework: Framework,
        fn: Callable[..., Any],
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        ref: Callable[..., Any] | None = None,
        constants: Collection[str] = (),
    ) -> None:
        self.framework, self.fn, self.args, self.kwargs, self.ref = framework, fn, args, kwargs, ref
        self.name, self.constants = _name(fn), constants
        self.unchecked: dict[str, str] = {}
        """The tensors that have a gradient but cannot be checked, each with the reason."""
        self.updated_in_place: Collection[str] = ()
        """The arguments that `fn` updates in place. A recomputed region gets copies of them."""
        self.reentrant_regions = 0
        self.may_draw = True
        """False if neither `fn` nor `ref` uses the framework's global random state."""
        self.ops = OpSummary()
        self.searches_output_objects = True
        """Whether tensors in the attributes of a returned object count as outputs."""
        self.argument_names = _argument_names(fn, len(args), framework)
        self.passed: list[Slot] = []
        """The tensors that are passed to the function. In JAX they include parameters."""
        self._keras_objects: dict[bool, list[Any]] = {False: [], True: []}
        """Those that were met while copying closures, by whether they are in `ref`."""
        positional = zip(self.argument_names, args, strict=True)
        self._args = [self._builder(arg, name, "argument") for name, arg in positional]
        self._kwargs = {key: self._builder(arg, key, "argument") for key, arg in kwargs.items()}
        self._callables = {"fn": self._builder(fn, "", "parameter")}
        self._callables["ref"] = self._builder(ref, "ref", "constant")
        self.captures = self._captures()
        self.generators = RandomGenerators(framework, self.captures.generators)
        self.slots = {slot.name: slot for slot in self.passed}
        self.captured = {name: self._captured_slot(name) for name in self.captures.tensors}
        """The tensors that the function holds itself, by their names in `captures`."""
        self._swapped: dict[str, int] = {}
        """The positions in `passed` of the Keras variables in JAX, which traces only arguments."""
        if framework.copies_closures:
            self._swapped = {key: len(self.passed) + n for n, key in enumerate(self.captured)}
            self.passed, self.captured = [*self.passed, *self.captured.values()], {}
        self.examples = {name: framework.numpy(slot.original) for name, slot in self.slots.items()}
        if not self.differentiated:
            problem = "no float tensor, and no parameter"
            raise NothingToCheck(f"there is nothing to differentiate: {problem}")

    def _builder(self, node: Any, name: str, role: Role) -> trees.Builder:
        """Add a slot for each tensor in `node`, and return a function that rebuilds `node`."""

        def position(tensor: Any, path: str, own: Role, is_closed_over: bool) -> int | None:
            if is_closed_over and path.removeprefix(".") in self.constants:
                return None
            own = role if role == "constant" else own
            return self._position(tensor, path, own, role == "constant", is_closed_over)

        if not self.framework.copies_closures:
            place = partial(self._position, role=role, is_in_ref=role == "constant")
            return trees.builder(node, name, self.framework, place)
        splitter = Splitter(self.framework, position)
        builder = splitter.builder(node, name, role)
        self._keras_objects[role == "constant"] += splitter.keras_objects
        return builder

    def _position(
        self, tensor: Any, path: str, role: Role, is_in_ref: bool, is_closed_over: bool = False
    ) -> int:
        """Return the index of a tensor in `passed`, after adding it if it is new."""
        shape = self.framework.shape
        for index, slot in enumerate(self.passed):
            is_shared = is_in_ref and f"ref.{slot.name}" == path
            if slot.original is tensor or (is_shared and shape(slot.original) == shape(tensor)):
                return index
        dtype = self.framework.dtype(tensor)
        if not self.framework.can_rebuild(tensor):
            problem = "only plain, dense tensors of the usual dtypes can be checked"
            raise NothingToCheck(f"{path}: {problem} ({getattr(tensor, 'dtype', dtype)})")
        path = path.removeprefix(".")
        while any(slot.name == path for slot in self.passed):
            path += "'"
        kind = "parameter" if role == "unmarked" else role
        asks = self.framework.is_trainable(tensor) and (
            kind == "parameter" or self.framework.asks_for_gradient(tensor)
        )
        slot = Slot(path, dtype, kind, tensor, path in self.constants, asks)
        is_optional = is_closed_over or role == "unmarked"
        self.passed.append(replace(slot, is_closed_over=is_closed_over, may_be_frozen=is_optional))
        return len(self.passed) - 1

    def _captures(self) -> Captures:
        captures = Captures(self.framework)
        captures.add(self.fn, "")
        for name, arg in (*zip(self.argument_names, self.args, strict=True), *self.kwargs.items()):
            for path, leaf in trees.leaves(arg, name, self.framework).items():
                captures.add(leaf, path)
                captures.add_attributes(leaf, path)
        captures.add_containers([*self.args, *self.kwargs.values()])
        for node in self._keras_objects[False]:
            captures.add(node, node.name)
        self._own = set(captures.tensors)
        captures.add_ref(self.ref)
        for node in self._keras_objects[True]:
            captures.add(node, f"ref.{node.name}")
        return captures

    def _captured_slot(self, name: str) -> Slot:
        framework, held = self.framework, self.captures.tensors[name]
        tensor, is_parameter = held.tensor, name in self._own and held.is_trained
        if held.variable is None:
            is_parameter = is_parameter and framework.is_trainable(tensor)
            is_parameter &= framework.is_trained(tensor, self.captures.modules.values())
        while name in self.slots:
            name += "'"
        role: Any = "parameter" if is_parameter else "constant"
        is_seed = held.variable is not None and keras_layers.is_seed(held.variable)
        slot = Slot(name, framework.dtype(tensor), role, tensor, requires_grad=is_parameter)
        self.slots[name] = replace(slot, is_seed=is_seed)
        return self.slots[name]

    def with_constants(self, names: Collection[str]) -> "FunctionUnderTest":
        """Return a copy that also holds these arguments constant."""
        held = [*self.constants, *names]
        other = FunctionUnderTest(self.framework, self.fn, self.args, self.kwargs, self.ref, held)
        other.unchecked, other.updated_in_place = self.unchecked, self.updated_in_place
        other.reentrant_regions, other.ops = self.reentrant_regions, self.ops
        other.may_draw = self.may_draw
        return other

    def seed(self, seed: int) -> None:
        """Seed the generators. TensorFlow then rebuilds its kernels, so skip that if possible."""
        self.generators.seed(seed, with_the_framework=self.may_draw)

    def computing_in(self, dtype: str | None) -> AbstractContextManager[Any]:
        """Return a context in which layers with a dtype of their own follow that of the tensors."""
        if dtype is None or keras_layers.backend() != self.framework.name:
            return nullcontext()
        layers, variables = self.captures.keras_layers, self.captures.keras_variables
        return keras_layers.computing_in(dtype, layers, variables.values())

    @property
    def redraws_when_recomputing(self) -> str:
        """Why the function, if it is random, would draw other numbers in a recomputation."""
        has_seeds = self.framework.is_mutable and any(x.is_seed for x in self.slots.values())
        own = "a checkpoint does not restore Keras's seed generators" if has_seeds else ""
        return self.framework.redraws_when_recomputing or own

    @property
    def has_ref(self) -> bool:
        """A module may be a container, and is then false if it has no parameters."""
        return self.ref is not None

    @property
    def as_written(self) -> "FunctionUnderTest":
        """The caller's own function, if this one is derived from it."""
        return self

    @property
    def differentiated(self) -> list[str]:
        return [name for name, slot in self.slots.items() if slot.is_differentiated]

    @property
    def complex_slots(self) -> list[str]:
        """The tensors whose values are pairs."""
        return [name for name, slot in self.slots.items() if slot.is_complex]

    def shape(self, name: str) -> Shape:
        """Return the shape of the caller's tensor."""
        return tensor_shape(self.examples[name], self.slots[name].is_complex)

    @property
    def ddp_wrappers(self) -> list[Any]:
        return list(filter(self.framework.ddp_world_size, self.captures.modules.values()))

    @property
    def may_cross_limits(self) -> bool:
        """Whether it is safe to leave the example's range. On a GPU that can end the process."""
        is_on_cpu = all(self.framework.is_on_cpu(slot.original) for slot in self.slots.values())
        return is_on_cpu and not self.ops.asserts_range

    @property
    def requiring_grad(self) -> list[str]:
        """The tensors for which the caller's own `backward()` would leave a gradient."""
        return [name for name in self.differentiated if self.slots[name].requires_grad]

    def flat(self, which: str, copies: bool = False) -> FlatFunction:
        """Return "fn" or "ref" as a function of the tensors in `passed`.

        With `copies`, the arguments that it updates in place are cloned first.
        """
        framework, callee = self.framework, self._callables[which]
        positional, named = self._args, self._kwargs
        are_copied = [copies and slot.name in self.updated_in_place for slot in self.passed]
        if copies and which == "ref" and framework.is_mutable:  # Only `fn` was inspected.
            are_copied = [slot.role == "argument" for slot in self.passed]

        def build(given: Sequence[Any]) -> tuple[Any, list[Any], dict[str, Any]]:
            tensors = [framework.copy(x) if are_copied[n] else x for n, x in enumerate(given)]
            args = [part(tensors) for part in positional]
            function = callee(tensors)
            if self._swapped:
                held = {key: tensors[n] for key, n in self._swapped.items()}
                function = partial(_invoke, self.captures.replaced(held), function)
            return function, args, {key: part(tensors) for key, part in named.items()}

        def floats(result: Any) -> dict[str, Any]:
            depth = 3 if self.searches_output_objects else 0
            found = trees.deep_leaves(result, "out", framework, depth, has_state=False)
            return {name: x for name, x in found.items() if framework.is_float(x)}

        return FlatFunction(build, floats, calls_user_code=True, captures=self.captures)
