"""What a check needs from a framework."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from gradspec.backends.bundled import BundledTarget
from gradspec.program.dtypes import FORMATS, Array
from gradspec.program.modes import RANKS, Mode

Tensors: TypeAlias = dict[str, Any]
Function: TypeAlias = Callable[..., Tensors]
Pull: TypeAlias = Callable[[Tensors], Tensors]
"""From the outputs' cotangents to the leaves' gradients, which may be None."""


class Branch(NamedTuple):
    """One level of a container."""

    steps: list[str]
    items: list[Any]
    join: Callable[[list[Any]], Any]


class BackwardOptions(NamedTuple):
    """How a backward pass is run."""

    repeats: bool
    """Whether the pull may be called twice."""
    accumulates: bool
    """Whether it must go through `.grad`, as the caller's own `backward()` does."""


class Ops(NamedTuple):
    """What the framework's own ops in a forward pass show. A compiled kernel shows nothing."""

    formats: frozenset[str] = frozenset()
    """The float dtypes of their results, and "tf32" if a product may use it."""
    has_exp: bool = False
    asserts_range: bool = False
    """Whether one fails an assertion for a probability outside [0, 1]."""


def _invoke(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    return fn(*args, **kwargs)


@dataclass(frozen=True)
class Flat:
    """A function from tensors to its float outputs, in three parts that can be treated apart."""

    build: Callable[[Sequence[Any]], tuple[Any, list[Any], dict[str, Any]]]
    floats: Callable[[Any], Tensors]
    invoke: Callable[[Any, Sequence[Any], Mapping[str, Any]], Any] = _invoke

    def __call__(self, *tensors: Any) -> Tensors:
        return self.floats(self.invoke(*self.build(tensors)))


class Framework(ABC):
    name: str
    target: BundledTarget
    variants: Mapping[str, Sequence[str]]
    """For each feature, its variants with the default first."""
    module_tables: Sequence[str] = ()
    """The attributes in which a module keeps its parameters, buffers and layers."""
    is_mutable = True
    """Whether tensors can be written to."""
    has_strides = True
    gives_none = True
    """Whether a gradient that a function does not give can be told from one of zeros."""
    freezes_parameters_singly = True
    """Whether its own layers are right with only some of their parameters frozen."""
    accumulates_only_once = False
    """Whether a second `backward()` through a custom function ends the process."""
    compiler_keeps_tensors = False
    """Whether compiled code goes on using the very tensors that it was traced with."""
    adds_into_cotangents = False
    """Whether the engine itself writes, without a version bump, to one that a node passes on."""

    @abstractmethod
    def is_tensor(self, node: Any) -> bool: ...

    @abstractmethod
    def dtype(self, tensor: Any) -> str: ...

    @abstractmethod
    def numpy(self, tensor: Any) -> Array:
        """A copy, with floats as float64."""

    @abstractmethod
    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        """A new tensor on the device of `like`."""

    @abstractmethod
    def transformed(self, flat: Flat, mode: Mode, seen: set[str]) -> Function:
        """It adds a feature to `seen` when there is evidence that the feature took effect."""

    @abstractmethod
    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, how: BackwardOptions
    ) -> tuple[Tensors, Pull]: ...

    @abstractmethod
    def handwritten(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        """The names of the custom backward functions in a call, by what identifies their code."""

    @abstractmethod
    def is_on_cpu(self, tensor: Any) -> bool: ...

    def anchored(self, output: Any) -> Any:
        """The same values, through an op whose backward needs them."""
        raise NotImplementedError

    def distribute(self, tensor: Any, axis: int | None, mesh: Any) -> Any:
        raise NotImplementedError

    def local_shape(self, tensor: Any) -> tuple[int, ...]:
        raise NotImplementedError

    def views(self, tensor: Any) -> list[Array]:
        """The whole of a distributed tensor, as each rank of this process sees it."""
        raise NotImplementedError

    @abstractmethod
    def cotangent(self, values: Array, output: Any) -> Any:
        """A tensor with the dtype and the placement of an output."""

    def is_float(self, node: Any) -> bool:
        return self.is_tensor(node) and self.dtype(node) in FORMATS

    def is_complex(self, node: Any) -> bool:
        return self.is_tensor(node) and "complex" in str(node.dtype)

    def parts(self, tensor: Any) -> tuple[Any, Any]:
        """The real and the imaginary one."""
        return tensor.real, tensor.imag

    def can_stand_in(self, tensor: Any) -> bool:
        """Whether a tensor can be made again from its values and its dtype."""
        return self.is_float(tensor) or self.dtype(tensor).startswith(("int", "uint", "bool"))

    def branch(self, node: Any) -> Branch | None:
        """A container that only the framework can open."""
        return None

    def is_module(self, node: Any) -> bool:
        return False

    def unfit(self, module: Any) -> str | None:
        """Why a module cannot be given stand-ins for its tensors."""
        return None

    def is_generator(self, node: Any) -> bool:
        return False

    def is_compiled(self, node: Any) -> bool:
        """Whether a callable has a cache of compiled code, which other calls would disturb."""
        return False

    def uncompiled(self) -> AbstractContextManager[Any]:
        """Makes such callables run their Python code."""
        return nullcontext()

    def is_trainable(self, tensor: Any) -> bool:
        """Whether a tensor takes part in differentiation."""
        return True

    def asks_for_gradient(self, tensor: Any) -> bool:
        """In a framework without `requires_grad`, an argument does not say."""
        return self.is_mutable and self.is_trainable(tensor)

    def other_leaves(self, outputs: Tensors, known: Collection[Any]) -> dict[Any, Any]:
        """By identity, what keeps alive each leaf behind the outputs that is not a known one."""
        return {}

    def can_lend(self, original: Any) -> bool:
        """Whether `lent` works for one of the caller's tensors."""
        return False

    def lent(self, original: Any, tensor: Any) -> AbstractContextManager[Any]:
        """Gives the caller's leaf other values and no gradient, and then its own back."""
        raise NotImplementedError

    def copy_hooks(self, original: Any, tensor: Any) -> None:
        """Those that map a gradient to a gradient, if the framework shows them."""
        return

    def is_parameter(self, tensor: Any) -> bool:
        return False

    def ranks_of(self, module: Any) -> int:
        """Over how many ranks a data-parallel wrapper reduces gradients. 0 for another module."""
        return 0

    def gathered(self, module: Any, value: Any) -> list[Any]:
        """The value that each rank of a data-parallel wrapper gives."""
        raise NotImplementedError

    def bypassed(self, module: Any) -> AbstractContextManager[Any]:
        """Makes a data-parallel wrapper call the module inside it, and nothing else."""
        raise NotImplementedError

    def reentrant_regions(self, outputs: Tensors) -> int:
        """The number of reentrant checkpoints among the nodes behind some outputs."""
        return 0

    def ops(self, function: Function, tensors: Sequence[Any]) -> Ops:
        return Ops()

    def strided_like(self, tensor: Any, like: Any) -> Any:
        """A differentiable copy with the strides of `like`, as far as shape and values allow."""
        return self.laid_out(tensor, "contiguous")

    def is_dense(self, tensor: Any) -> bool:
        """Whether `strided_like` would give it the strides of a new tensor."""
        return True

    def wrong_metadata(self, run: Callable[[], Any]) -> str | None:
        """What a custom op in an eager run tells the compiler wrongly about its outputs."""
        return None

    def leaf(self, tensor: Any, like: Any, is_differentiated: bool) -> Any:
        """A tensor without a history, and a parameter if `like` is one."""
        return tensor

    def reloaded(self, old: Any, new: Any) -> Any:
        """The stand-in for a later call of a compiled function, whose first call found `old`."""
        return new

    def laid_out(self, tensor: Any, layout: str) -> Any:
        """A differentiable copy: "contiguous" or "dense", "transposed", "sliced" or "expanded"."""
        return tensor

    def version(self, tensor: Any) -> int:
        """The count of in-place updates that the framework knows of."""
        return 0

    def can_repeat(self, outputs: Tensors) -> bool:
        """Whether it is safe to try a second backward pass."""
        return self.is_mutable

    def draws(self, function: Function, tensors: Sequence[Any]) -> bool:
        """Whether a function draws random numbers that `seed` has no hold on."""
        return False

    def seed(self, seed: int) -> None:
        return None

    def preserved(self) -> AbstractContextManager[Any]:
        """Switches gradients on, and gives back any state that a check changes."""
        return nullcontext()

    def widened(self, is_needed: bool) -> AbstractContextManager[Any]:
        """Allows float64, if that is needed."""
        return nullcontext()

    def on_call(self, module: Any, hook: Callable[[Sequence[Any], Mapping[str, Any]], None]) -> Any:
        """Shows a module's arguments to `hook`, until `remove` is called on the result."""
        raise NotImplementedError

    def is_refusal(self, error: Exception) -> bool:
        return self.target.is_refusal(str(error))

    def cannot_split(self, size: int, ranks: int) -> str | None:
        return "a rank's shard would be empty" if size < ranks else None

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        """Why a mode cannot run whatever the function is."""
        return None

    def fault_with_strides(self, mode: Mode) -> str | None:
        """What the framework itself is shown to get wrong, in a mode, for a strided input."""
        return None

    def resolved(self, mode: Mode) -> Mode:
        return Mode(tuple((f, v or next(iter(self.variants[f]), "")) for f, v in mode.parts))

    def needs_plain_pickling(self, node: Any) -> bool:
        """Whether an object is its attributes, and its class's own `__new__` would stop pickle."""
        return False

    def prelude(self) -> str:
        """What a rank runs first."""
        return self.target.prelude((RANKS,))

    def settings(self) -> dict[str, Any]:
        """What a rank must know of the caller's configuration."""
        return {}

    def join(self, settings: Mapping[str, Any], prelude: Mapping[str, Any]) -> Any:
        """In a rank: takes on the settings, and gives the mesh, from the prelude's names."""
        return prelude["mesh"]
