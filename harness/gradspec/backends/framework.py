"""The interface that `gradspec.check` uses to work with a framework's tensors and modules."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, Self, TypeAlias

import numpy as np

from gradspec.backends.autodiff_interface import AutodiffInterface
from gradspec.backends.pairs import part_dtype
from gradspec.codegen.target import Target
from gradspec.program.dtypes import COMPLEX_DTYPES, FORMATS, Array, Shape
from gradspec.program.further import Further
from gradspec.program.modes import FEATURES, RANKS, Mode

Tensors: TypeAlias = dict[str, Any]
Function: TypeAlias = Callable[..., Tensors]
Backward: TypeAlias = Callable[[Tensors], Tensors]
"""A backward pass: it maps the outputs' cotangents to the leaves' gradients, or None."""
PreHook: TypeAlias = Callable[[Sequence[Any], Mapping[str, Any]], None]
Role: TypeAlias = Literal["argument", "parameter", "unmarked", "constant"]
"""What a tensor is for. An "unmarked" one is in a module that does not say what is trained."""
GAP_VALUE = 7
"""The value in the unused memory between the elements of a strided tensor."""


class Branch(NamedTuple):
    """One level of a container: each item's path step, the items, and how to rebuild it."""

    steps: list[str]
    items: list[Any]
    join: Callable[[list[Any]], Any]
    is_mutable: bool = False
    """Whether a call may write to it, so that each call needs a copy even if it holds no tensor."""


class BackwardOptions(NamedTuple):
    """How a backward pass will be run."""

    repeats: bool
    """Whether it may be run twice, so that the graph must be retained."""
    accumulates: bool
    """Whether it must accumulate into `.grad`, as the caller's own `backward()` does."""
    reseed: Callable[[], None] = lambda: None
    """Resets the random generators, for a backward pass that must run the forward pass again."""


class OpSummary(NamedTuple):
    """Facts about the framework ops in a forward pass. Compiled kernels are not visible."""

    formats: frozenset[str] = frozenset()
    """The dtypes of their results, and "tf32" if a matrix product may use TF32."""
    has_exp: bool = False
    asserts_range: bool = False
    """Whether an op fails an assertion for a probability outside [0, 1]."""
    cannot_compile: str = ""
    """Why the static modes cannot run these ops, if they cannot."""
    doubt: str = ""
    """Why even a right function may give wrong numbers here, if it may."""
    may_draw: bool = True
    """False if no op draws random numbers, so that the framework need not be seeded."""


class Device(NamedTuple):
    """An accelerator on which ranks can run."""

    kind: str
    """A name that the backend's `--device` takes, such as "cuda"."""
    number: int
    total: int
    """How many devices of this kind the process sees."""


class HeldTensors(Protocol):
    """The tensors that a function finds in its modules and closures, by name."""

    def current(self) -> Tensors: ...

    def replaced(self, stand_ins: Mapping[str, Any]) -> AbstractContextManager[None]: ...

    def put(self, tensors: Mapping[str, Any]) -> None: ...


def _invoke(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    return fn(*args, **kwargs)


@dataclass(frozen=True)
class FlatFunction:
    """The user's function as a map from flat tensors to its named float outputs.

    Its three stages (build the arguments, call, collect the outputs) can be replaced one by one.
    """

    build: Callable[[Sequence[Any]], tuple[Any, list[Any], dict[str, Any]]]
    floats: Callable[[Any], Tensors]
    invoke: Callable[[Any, Sequence[Any], Mapping[str, Any]], Any] = _invoke
    calls_user_code: bool = False
    """Whether `build` returns the user's own function, and not one that transforms it."""
    captures: HeldTensors | None = None
    """The tensors that it holds, for a framework that transforms only a function's arguments."""

    def __call__(self, *tensors: Any) -> Tensors:
        return self.floats(self.invoke(*self.build(tensors)))


class Framework(ABC):
    """One framework, as a check sees it. The defaults suit a framework that lacks a feature."""

    target: Target
    default_modes: Sequence[str] = ("eager", "static", "recompute")
    module_tables: Sequence[str] = ()
    """The attributes in which a module keeps its parameters, buffers and submodules."""
    private_prefix: str | None = None
    """The start of the attributes in which a module keeps the framework's own records."""
    forwarding_functions: Sequence[str] = ()
    """The names of its functions that only pass a call on, so that their errors are the user's."""
    is_mutable = True
    """Whether tensors can be written to."""
    marks_arguments = True
    """False if only a variable can ask for a gradient, so that plain tensors are checked too."""
    copies_closures = False
    """Whether modules are immutable, so that a function which closes over one must be copied."""
    has_strides = True
    has_none_gradients = True
    """Whether a missing gradient can be told from a gradient of zeros."""
    supports_partial_freezing = True
    """Whether built-in layers are right when only some of their parameters are frozen."""
    accumulates_only_once = False
    """Whether a second `backward()` through a custom function crashes the process."""
    compiler_keeps_tensors = False
    """Whether compiled code keeps using the tensor objects that it was traced with."""
    adds_into_cotangents = False
    """Whether autograd itself adds into a cotangent in place, without a version bump."""
    has_conjugate_views = False
    """Whether a complex tensor can be a view that is conjugated only when it is read."""
    conjugates_gradients = False
    """Whether the gradient of x + iy is dL/dx - i dL/dy, and not dL/dx + i dL/dy."""
    complex_convention = ""
    """A sentence that tells the author of a backward pass where to conjugate."""
    redraws_when_recomputing = ""
    """Why a random function cannot be recomputed, if the random state is not restored for that."""
    out_of_reach = (
        "it requires a gradient, but the check cannot replace it. Pass it or its module as an"
        " argument, or set requires_grad to False. Distributed parameters cannot be checked"
    )
    """What to say of a leaf that the function uses, and that the check has not found."""
    interfaces: Sequence[AutodiffInterface] = ()
    """Its ways to take further derivatives, with the one that accepts the most ops first."""
    missing_rules: Mapping[str, str] = {}
    """Patterns for the errors which say that an op lacks a rule, each with what to add."""
    causes: Mapping[tuple[Further, str], str] = {}
    """The usual causes when "all" or a "part" of a further derivative is lost."""

    @property
    def name(self) -> str:
        return self.target.name

    @property
    def variants(self) -> Mapping[str, Sequence[str]]:
        """The variants of each feature, with the default first."""
        return {feature: self.target.variants.get(feature, ()) for feature in FEATURES}

    @abstractmethod
    def is_tensor(self, node: Any) -> bool: ...

    @abstractmethod
    def dtype(self, tensor: Any) -> str: ...

    @abstractmethod
    def numpy(self, tensor: Any) -> Array:
        """Return a copy of the values, with floats as float64 and complex numbers as pairs."""

    @abstractmethod
    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        """Make a new tensor on the device of `like`. For a complex dtype, `values` are pairs."""

    @abstractmethod
    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        """Wrap a function for a mode. The wrapper adds each feature that ran to `evidence`."""

    @abstractmethod
    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        """Run the forward pass, and return its outputs with a function for the backward pass."""

    @abstractmethod
    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        """Find the hand-written backward functions of a call. Map a key for each to its name."""

    @abstractmethod
    def is_on_cpu(self, tensor: Any) -> bool: ...

    def device(self, tensor: Any) -> Device | None:
        """Describe the device of a tensor that is not on the CPU, if ranks can run there."""
        return None

    def wait_for_device(self, tensor: Any) -> None:
        """Wait for the kernels on a float tensor's device, and raise if it has stopped working."""
        dtype = part_dtype(self.dtype(tensor))
        self.numpy(self.tensor(np.ones(1), dtype, tensor))

    def try_assertions(self, function: Function, tensors: Sequence[Any]) -> bool:
        """Run a function, but try each op whose kernel asserts on a copy on the CPU first.

        Raise only what such a copy raises. Return whether there was any such op.
        """
        return False

    def with_saving_op(self, output: Any) -> Any:
        """Pass an output through an identity op that saves it, so that it must be recomputed."""
        raise NotImplementedError

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        """Shard a tensor along `axis`, or replicate it if `axis` is None."""
        raise NotImplementedError

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        raise NotImplementedError

    def rank_values(self, tensor: Any) -> list[Array]:
        """Return the full value of a distributed tensor, as each rank of this process sees it."""
        raise NotImplementedError

    @abstractmethod
    def cotangent(self, values: Array, output: Any) -> Any:
        """Make a tensor with the dtype and the placement of `output`."""

    def shape(self, tensor: Any) -> Shape:
        return tuple(tensor.shape)

    def is_float(self, node: Any) -> bool:
        """Whether it is a tensor of real or complex floats."""
        return self.is_tensor(node) and part_dtype(self.dtype(node)) in FORMATS

    def is_complex(self, node: Any) -> bool:
        return self.is_tensor(node) and self.dtype(node) in COMPLEX_DTYPES

    def can_rebuild(self, tensor: Any) -> bool:
        """Whether a tensor can be rebuilt from its values and its dtype."""
        return self.is_float(tensor) or self.dtype(tensor).startswith(("int", "uint", "bool"))

    def branch(self, node: Any) -> Branch | None:
        """Open a container type that only the framework knows, such as a JAX pytree node."""
        return None

    def roles(self, node: Any, branch: Branch, outer: Role | None) -> Sequence[Role | None]:
        """Give the role of each item in a container. None is for what a function closes over."""
        return [outer] * len(branch.items)

    def is_module_without_pytree(self, node: Any) -> bool:
        """Whether the attributes of an object that `branch` does not open keep its role."""
        return False

    def gradient_paths(self, function: Function, tensors: Sequence[Any]) -> Sequence[str]:
        """Say for each tensor whether it is "unused", or "stopped" on purpose, or "open"."""
        return ["open"] * len(tensors)

    def is_module(self, node: Any) -> bool:
        return False

    def unsupported_reason(self, module: Any) -> str | None:
        """Say why a module's tensors cannot be replaced, or return None if they can."""
        return None

    def is_generator(self, node: Any) -> bool:
        return False

    def seedable(self, generator: Any) -> Any:
        """Return a generator with the methods of `torch.Generator` or of `random.Random`."""
        return generator

    def unwrapped(self, node: Any) -> Any:
        """Return the function or container behind one of the framework's wrappers, or None."""
        return None

    def is_bound_when_compiled(self, tensor: Any) -> bool:
        """Whether compiled code holds on to this object, so that it is used itself if it can be."""
        return False

    def is_compiled(self, node: Any) -> bool:
        """Whether a callable caches compiled code, which the check's calls would disturb."""
        return False

    def uncompiled(self) -> AbstractContextManager[Any]:
        """Return a context in which compiled callables run their Python code."""
        return nullcontext()

    def is_trainable(self, tensor: Any) -> bool:
        """Whether a tensor takes part in differentiation."""
        return True

    def is_trained(self, tensor: Any, modules: Collection[Any]) -> bool:
        """Whether a captured tensor is a parameter, if that is up to the modules that hold it."""
        return True

    def asks_for_gradient(self, tensor: Any) -> bool:
        """Whether an argument is marked as requiring a gradient. Some frameworks have no mark."""
        return self.is_mutable and self.is_trainable(tensor)

    def other_leaves(self, outputs: Tensors, known: Collection[Any]) -> dict[Any, Any]:
        """Find the graph's leaves that are not in `known`, as a map from identity to object."""
        return {}

    def leaves_out_of_reach(
        self, function: Function, tensors: Sequence[Any], known: Collection[Any]
    ) -> dict[Any, Any]:
        """Like `other_leaves`, for a framework in which the outputs do not hold their graph."""
        return {}

    def attributes(self, tensor: Any) -> Mapping[str, Any]:
        """Return the attributes that the caller has set on a tensor."""
        return getattr(tensor, "__dict__", {}) if self.is_mutable else {}

    def copy(self, tensor: Any) -> Any:
        """Return a differentiable copy, which a function may update in place."""
        return tensor.clone()

    def can_swap_values(self, original: Any) -> bool:
        """Whether `swapped_values` works for one of the caller's tensors."""
        return False

    def swapped_values(self, original: Any, tensor: Any) -> AbstractContextManager[Any]:
        """Temporarily give the caller's leaf the values of `tensor`, and no gradient."""
        raise NotImplementedError

    def copy_hooks(self, original: Any, tensor: Any) -> None:
        """Copy the gradient hooks of `original` to `tensor`, if the framework exposes them."""
        return

    def is_parameter(self, tensor: Any) -> bool:
        return False

    def ddp_world_size(self, module: Any) -> int:
        """Return the number of ranks of a data-parallel wrapper, or 0 for any other module."""
        return 0

    def all_gather(self, module: Any, value: Any) -> list[Any]:
        """Collect `value` from every rank of a data-parallel wrapper."""
        raise NotImplementedError

    def ddp_bypassed(self, module: Any) -> AbstractContextManager[Any]:
        """Return a context in which a data-parallel wrapper only calls its inner module."""
        raise NotImplementedError

    def reentrant_regions(self, outputs: Tensors) -> int:
        """Count the reentrant checkpoints in the graph of the outputs."""
        return 0

    def ops(self, function: Function, tensors: Sequence[Any]) -> OpSummary:
        return OpSummary()

    def strided_like(self, tensor: Any, like: Any) -> Any:
        """Make a differentiable copy with the layout of `like`, where shape and values allow."""
        return self.with_layout(tensor, "contiguous")

    def is_dense(self, tensor: Any) -> bool:
        """Whether a tensor has the layout of a newly allocated one."""
        return True

    def wrong_metadata(self, run: Callable[[], Any]) -> str | None:
        """Call `run`, and describe any custom op that misreports its outputs to the compiler."""
        return None

    def leaf(self, tensor: Any, like: Any, is_differentiated: bool) -> Any:
        """Turn a new tensor into a leaf, and into a parameter if `like` is one."""
        return tensor

    def copy_into(self, old: Any, new: Any) -> Any:
        """Return `old` with the values of `new`, for compiled code that was traced with `old`."""
        return new

    def with_layout(self, tensor: Any, layout: str) -> Any:
        """Copy differentiably as contiguous, dense, transposed, sliced, expanded or conjugate."""
        return tensor

    def version(self, tensor: Any) -> int:
        """Return the tensor's version counter, which counts in-place updates."""
        return 0

    def can_repeat(self, outputs: Tensors) -> bool:
        """Whether it is safe to try a second backward pass."""
        return self.is_mutable

    def has_own_randomness(self, function: Function, tensors: Sequence[Any]) -> bool:
        """Whether a function draws random numbers that `seed` does not control."""
        return False

    def seed(self, seed: int) -> None:
        return None

    def state_preserved(self) -> AbstractContextManager[Any]:
        """Return a context that enables gradients, and restores global state such as the RNG."""
        return nullcontext()

    def float64_enabled(self, is_needed: bool) -> AbstractContextManager[Any]:
        """Return a context that enables float64, if `is_needed` and it is off by default."""
        return nullcontext()

    def add_pre_hook(self, module: Any, hook: PreHook) -> Any:
        """Pass each call's arguments to `hook`. Return a handle with a `remove` method."""
        raise NotImplementedError

    def is_refusal(self, error: Exception) -> bool:
        return self.target.is_refusal(str(error))

    def cannot_split(self, size: int, ranks: int) -> str | None:
        return "a rank's shard would be empty" if size < ranks else None

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        """Say why a mode cannot run any function, or return None if it can."""
        return None

    def lacks_derivative(self, derivative: Further, mode: Mode) -> str | None:
        """Say why no function has this derivative in a mode, or return None if one can."""
        return None if self.interfaces else f"only the first derivative is checked in {self.name}"

    def around(self, function: Function, mode: Mode, evidence: set[str]) -> Function:
        """Like `transformed`, for a function that itself calls `jvp` or `vmap`."""
        flat = FlatFunction(lambda tensors: (function, list(tensors), {}), dict)
        return self.transformed(flat, mode, evidence) if mode.parts else function

    def fault_with_strides(self, mode: Mode) -> str | None:
        """Describe a bug of the framework with strided inputs in a mode, if a probe shows one."""
        return None

    def resolved(self, mode: Mode) -> Mode:
        """Return the mode with its default variants named."""
        return Mode(tuple((f, v or next(iter(self.variants[f]), "")) for f, v in mode.parts))

    def needs_plain_pickling(self, node: Any) -> bool:
        """Whether an object must be pickled as its attributes, bypassing its own `__new__`."""
        return False

    def prelude(self) -> str:
        """Return the source that each rank runs first."""
        return self.target.prelude((RANKS,))

    def with_ranks_on(self, device: str) -> Self:
        """Return a copy whose `prelude` puts the ranks on this device and the following ones."""
        other = copy.copy(self)
        other.target = copy.copy(self.target)
        other.target.device = device
        return other

    def settings(self) -> dict[str, Any]:
        """Return the caller's global settings that the ranks need."""
        return {}

    def apply_settings(self, settings: Mapping[str, Any]) -> None:
        return

    def mesh(self, prelude: Mapping[str, Any]) -> Any:
        """Return a rank's mesh, given the globals of its prelude."""
        return prelude["mesh"]
