"""The steps of a script other than op calls (`ir.Node`). Steps refer to tensors by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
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
    on_tape: bool = False
    """Whether to use dual tensors, in a framework that also has a function for this."""


@dataclass(frozen=True)
class Pullback:
    """Call a function, and differentiate as many of its first results as there are cotangents.

    It gives all results, then a gradient for each `moved` argument, with zeros for an unused one.
    Unlike `Vjp`, it may lie inside any transformation.
    """

    function: str
    arguments: Names
    moved: Names
    cotangents: Names
    results: Names
    on_tape: bool = False
    is_of_a_loss: bool = False
    """Whether to ask for the gradient of the sum of the results times the cotangents."""


@dataclass(frozen=True)
class Jacobians:
    """Give a function's results, then a Jacobian for each of the first `count` and each `moved`."""

    function: str
    arguments: Names
    moved: Names
    count: int
    results: Names
    is_forward: bool = False
    on_tape: bool = False


@dataclass(frozen=True)
class Vmap:
    """Call a function on each sample. An argument whose axis is None is the same for all."""

    function: str
    arguments: Names
    axes: tuple[int | None, ...]
    result_axis: int
    results: Names


@dataclass(frozen=True)
class Cond:
    """Call `function` if a bool scalar is true, and `otherwise` if it is not."""

    function: str
    otherwise: str
    control: str
    operands: Names
    closed: Names
    """Further arguments, which the branches that the framework sees close over."""
    results: Names
    in_python: bool = False


@dataclass(frozen=True)
class Scan:
    """Call `function(*carries, *slices, *closed)` for each index of the leading axis of `scanned`.

    The function returns the next carries, and then results that the step stacks.
    """

    function: str
    carries: Names
    scanned: Names
    closed: Names
    results: Names
    length: int
    reverse: bool = False


@dataclass(frozen=True)
class While:
    """Replace the carries by `function(*carries, *closed)`, as often as an int scalar says."""

    function: str
    control: str
    carries: Names
    closed: Names
    results: Names
    limit: int
    """The largest value of `control`."""
    in_python: bool = False


@dataclass(frozen=True)
class Grad:
    """Compute gradients that can be differentiated again, without changing any `.grad`."""

    outputs: Names
    cotangents: Names
    inputs: Names
    results: Names
    fills: bool = False
    """If true, an input on which no output depends gets zeros. Otherwise it is an error."""
    is_last: bool = False
    """If true, the gradients are not differentiated again, so no graph is recorded for them."""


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
    role: Literal["output", "gradient", "tangent", "derivative", "trained"] = "output"
    """A "derivative" is any that is neither a tangent nor the gradient that a leaf holds."""
    of: str = ""


@dataclass(frozen=True)
class ObserveLayout:
    """Report how a tensor is distributed. A layout of None stands for a local tensor."""

    key: str
    name: str
    allowed: tuple[Layout | None, ...]


Transformed: TypeAlias = Jvp | Pullback | Jacobians | Vmap
ControlFlow: TypeAlias = Cond | Scan | While
_Observing: TypeAlias = Observe | ObserveLayout
Step: TypeAlias = (
    Node | Call | Vjp | Grad | Backward | Action | Block | Transformed | ControlFlow | _Observing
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
        """The function itself, and its hand-written rules."""
        rules = (self.custom.backward, self.custom.jvp) if self.custom else ()
        return (self, *filter(None, rules))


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
    jvp: Function | None = None
    """It takes the saved tensors and a tangent for each float parameter, and gives the results'."""
    composes: bool = False
    """Whether it may lie inside any transformation. It then saves only its parameters."""
    has_batching_rule: bool = False
    """Whether to declare that, being elementwise, it can be called on a whole batch."""


def flattened(steps: Iterable[Step]) -> Iterator[Step]:
    """Yield each step, and after each block the steps inside it."""
    for step in steps:
        yield step
        if isinstance(step, Block):
            yield from flattened(step.steps)


def reads(step: Step) -> Names:
    match step:
        case Node():
            return (*step.reads, *(name for _, name in step.variables))
        case Call() | Action() | Jacobians() | Vmap():
            return step.arguments
        case Cond():
            return (step.control, *step.operands, *step.closed)
        case Scan():
            return (*step.carries, *step.scanned, *step.closed)
        case While():
            return (step.control, *step.carries, *step.closed)
        case Vjp() | Pullback():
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


def callees(step: Step) -> Names:
    if isinstance(step, Cond):
        return step.function, step.otherwise
    if isinstance(step, Action):
        return (step.options["function"],) if "function" in step.options else ()
    return (step.function,) if isinstance(step, Call | Vjp | Transformed | ControlFlow) else ()


def needed_steps(steps: Sequence[Step], names: Iterable[str]) -> tuple[Step, ...]:
    live, kept = set(names), []
    for step in reversed(steps):
        if live.intersection(makes(step)):
            kept.append(step)
            live.update(reads(step))
    return tuple(reversed(kept))
