"""The steps of a script, beyond the op calls of `ir.Node`. Every tensor is known by its name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from gradspec.program.ir import Input, Node

Names: TypeAlias = tuple[str, ...]
Placement: TypeAlias = int | Literal["replicate", "partial"]
"""An integer is the axis that is split."""
Layout: TypeAlias = tuple[Placement, ...]
"""A placement for each dimension of the mesh."""


@dataclass(frozen=True)
class Call:
    """A result without a name is one for which the function returns None."""

    function: str
    arguments: Names
    results: tuple[str | None, ...]
    origin: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Vjp:
    """Call a function on copies without history, and differentiate that call alone."""

    function: str
    arguments: Names
    cotangents: Names
    results: Names


@dataclass(frozen=True)
class Jvp:
    """Call a function, moving some arguments. The results are its own, then their tangents."""

    function: str
    arguments: Names
    moved: Names
    tangents: Names
    results: Names


@dataclass(frozen=True)
class Grad:
    """Gradients as tensors that can be differentiated in turn. No input's own gradient changes."""

    outputs: Names
    cotangents: Names
    inputs: Names
    results: Names
    fills: bool = False
    """Whether an input that the outputs do not depend on gets zeros, and is no error."""


@dataclass(frozen=True)
class Backward:
    """Add to the gradient of every input. Without cotangents, the one output is a scalar."""

    outputs: Names
    cotangents: Names
    retain: bool = False


Verb: TypeAlias = Literal[
    "read_gradient",  # The result is the input's gradient as it stands, or None.
    "clear",  # Forget the input's gradient.
    "hook",  # Pass the gradient through options["function"]. The result is a handle.
    "unhook",  # Remove a hook by its handle.
    "watch",  # A hook that changes nothing. The result is a list of the gradients that it sees.
    "watched",  # The last gradient in such a list, or None.
    "multiply_in_place",  # By a second argument, or by the number options["y"].
    "add_in_place",
    "to_local",  # These three act only in sharded modes. Options: "layout", and the whole "shape".
    "from_local",
    "redistribute",
    "optimizer",  # SGD for the arguments, with options["rate"]. The result is a handle.
    "descend",  # One step of an optimizer, whose handle is the first argument. It then clears.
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
    """`autocast` has options["dtype"]. `train` only groups the steps of one training run."""

    kind: Literal["no_grad", "autocast", "may_raise", "train"]
    steps: tuple[Step, ...]
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Observe:
    """Report a tensor as it stands, to be judged. `of` is the tensor whose derivative it tells."""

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
    """It returns a tuple. A name that it neither takes nor makes is an input of the script."""

    name: str
    parameters: Names
    steps: tuple[Step, ...]
    results: tuple[str | None, ...]
    types: Mapping[str, Input] = field(compare=False)
    marks: frozenset[str] = frozenset()
    """ "static" and "recompute": the modes that act on this function."""
    custom: Custom | None = None
    asides: Names = ()
    """Results that are only there to be shown, and never get a cotangent."""
    other_types: tuple[Mapping[str, Input], ...] = field(default=(), compare=False)
    """`types` are those of its first call. These are of calls on other shapes or dtypes."""


@dataclass(frozen=True)
class Custom:
    """`backward` takes the saved tensors, then a cotangent for each result.

    It returns a gradient or None for each parameter; for one in `if_needed`, None unless the
    framework says of the saved parameter that it needs a gradient.
    """

    saved: Names
    backward: Function
    if_needed: Names = ()
    is_surrogate: bool = False


def flattened(steps: Iterable[Step]) -> Iterator[Step]:
    """Each step, and after each block the steps inside it."""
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
