"""The steps of a script other than op calls (`ir.Node`). Steps refer to tensors by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from gradspec.program.ir import Input, Node

Names: TypeAlias = tuple[str, ...]
Placement: TypeAlias = int | Literal["replicate", "partial"]
"""An integer means that the tensor is split along that axis."""
Layout: TypeAlias = tuple[Placement, ...]
"""A placement for each dimension of the mesh."""


@dataclass(frozen=True)
class Call:
    """A call of one of the script's functions. A result is None where the function returns None."""

    function: str
    arguments: Names
    results: tuple[str | None, ...]
    origin: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Vjp:
    """Call a function on detached copies of its arguments, and differentiate that call alone."""

    function: str
    arguments: Names
    cotangents: Names
    results: Names


@dataclass(frozen=True)
class Jvp:
    """Call a function with tangents for the `moved` arguments. It gives outputs, then tangents."""

    function: str
    arguments: Names
    moved: Names
    tangents: Names
    results: Names


@dataclass(frozen=True)
class Grad:
    """Compute gradients that can be differentiated again, without changing any `.grad`."""

    outputs: Names
    cotangents: Names
    inputs: Names
    results: Names
    fills: bool = False
    """If true, an input on which no output depends gets zeros. Otherwise it is an error."""


@dataclass(frozen=True)
class Backward:
    """Accumulate into the gradient of every input. Without cotangents, the output is one scalar."""

    outputs: Names
    cotangents: Names
    retain: bool = False


Verb: TypeAlias = Literal[
    "read_gradient",  # Gives the input's current gradient, or None.
    "clear",  # Resets the input's gradient.
    "hook",  # Passes the gradient through options["function"]. Gives a handle.
    "unhook",  # Removes the hook with this handle.
    "watch",  # Registers a hook that changes nothing. Gives the list of gradients that it receives.
    "watched",  # Gives the last gradient in such a list, or None.
    "multiply_in_place",  # Multiplies by a second argument, or by the number options["y"].
    "add_in_place",
    "to_local",  # These three act only in sharded modes. Options: "layout", and the global "shape".
    "from_local",
    "redistribute",
    "optimizer",  # Makes SGD for the arguments, with options["rate"]. Gives a handle.
    "descend",  # Steps the optimizer in the first argument, then resets the gradients.
]
IN_PLACE = ("multiply_in_place", "add_in_place")
PLACING = ("to_local", "from_local", "redistribute")


@dataclass(frozen=True)
class Action:
    verb: Verb
    arguments: Names
    results: Names = ()
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Block:
    """Steps inside a context. `autocast` has options["dtype"], and `train` only groups steps."""

    kind: Literal["no_grad", "autocast", "may_raise", "train"]
    steps: tuple[Step, ...]
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Observe:
    """Report a tensor's current value for comparison. If it is a derivative, `of` says of what."""

    key: str
    name: str
    role: Literal["output", "gradient", "tangent", "trained"] = "output"
    of: str = ""


@dataclass(frozen=True)
class ObserveLayout:
    """Report how a tensor is distributed. A layout of None stands for a local tensor."""

    key: str
    name: str
    allowed: tuple[Layout | None, ...]


Step: TypeAlias = (
    Node | Call | Vjp | Jvp | Grad | Backward | Action | Block | Observe | ObserveLayout
)


@dataclass(frozen=True)
class Function:
    """A function that returns a tuple. Names that it does not define are inputs of the script."""

    name: str
    parameters: Names
    steps: tuple[Step, ...]
    results: tuple[str | None, ...]
    types: Mapping[str, Input] = field(compare=False)
    marks: frozenset[str] = frozenset()
    """The modes that apply to this function: "static", "recompute" or both."""
    custom: Custom | None = None
    asides: Names = ()
    """Results that are returned only to be observed, and never get a cotangent."""
    other_types: tuple[Mapping[str, Input], ...] = field(default=(), compare=False)
    """The types in calls with other shapes or dtypes. `types` holds those of the first call."""

    @property
    def with_backward(self) -> tuple[Function, ...]:
        return (self, self.custom.backward) if self.custom else (self,)


@dataclass(frozen=True)
class Custom:
    """A hand-written backward, which takes the saved tensors and a cotangent for each result.

    It returns a gradient or None for each parameter. For a parameter in `if_needed`, it returns
    None unless the framework reports that the saved parameter needs a gradient.
    """

    saved: Names
    backward: Function
    if_needed: Names = ()
    is_surrogate: bool = False


def flattened(steps: Iterable[Step]) -> Iterator[Step]:
    """Yield each step, and after each block the steps inside it."""
    for step in steps:
        yield step
        if isinstance(step, Block):
            yield from flattened(step.steps)


def reads(step: Step) -> Names:
    match step:
        case Node():
            return tuple(step.reads)
        case Call() | Action():
            return step.arguments
        case Vjp():
            return (*step.arguments, *step.cotangents)
        case Jvp():
            return (*step.arguments, *step.tangents)
        case Grad():
            return (*step.outputs, *step.cotangents, *step.inputs)
        case Backward():
            return (*step.outputs, *step.cotangents)
        case Observe() | ObserveLayout():
            return (step.name,)
    return ()


def makes(step: Step) -> Names:
    return tuple(name for name in getattr(step, "results", ()) if name)


def callee(step: Step) -> str | None:
    if isinstance(step, Call | Vjp | Jvp):
        return step.function
    return step.options.get("function") if isinstance(step, Action) else None
