"""How a program is called: which derivative is taken, and how its inputs lie in memory."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, TypeAlias, cast, get_args

from gradspec.program.constructs import Construct
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Shape

Transformation: TypeAlias = Literal["reverse", "forward", "jacrev", "jacfwd", "vmap"]
"""A VJP, a JVP, the whole Jacobian by either of them, or a map over a batch."""

REVERSE_STEPS, FORWARD_STEPS = ("reverse", "jacrev"), ("forward", "jacfwd")
HIGHEST_ORDER = 3
MOST_VMAPS = 2


class Derivative(str):
    """A stack of transformations, named from the outside in, as in "vmap over reverse".

    The names are stored in saved cases, results and known failures.
    """

    __slots__ = ()

    REVERSE: ClassVar[Derivative]
    FORWARD: ClassVar[Derivative]
    REVERSE_TWICE: ClassVar[Derivative]
    FORWARD_TWICE: ClassVar[Derivative]

    def __new__(cls, text: str) -> Derivative:
        self, known = super().__new__(cls, text), get_args(Transformation)
        if not set(self.steps).issubset(known):
            raise ValueError(f"expected some of {', '.join(known)}, joined by ' over '")
        if not 1 <= self.order <= HIGHEST_ORDER or self.steps.count("vmap") > MOST_VMAPS:
            limits = f"1 to {HIGHEST_ORDER} derivatives, and at most {MOST_VMAPS} vmaps"
            raise ValueError(f"expected {limits}")
        return self

    @staticmethod
    def of(*steps: str) -> Derivative:
        """Stack transformations, given from the inside out."""
        return Derivative(" over ".join(reversed(steps)))

    @property
    def steps(self) -> tuple[Transformation, ...]:
        """The transformations from the inside out."""
        return cast("tuple[Transformation, ...]", tuple(reversed(self.split(" over "))))

    @property
    def order(self) -> int:
        return sum(step != "vmap" for step in self.steps)

    @property
    def is_second_order(self) -> bool:
        """Whether the order is two or more."""
        return self.order > 1

    @property
    def is_forward(self) -> bool:
        """Whether some transformation is in forward mode."""
        return any(step in FORWARD_STEPS for step in self.steps)

    @property
    def has_jacobian(self) -> bool:
        return "jacrev" in self.steps or "jacfwd" in self.steps

    def nests(self, outer: Iterable[str], inner: Iterable[str]) -> bool:
        """Whether one of the `outer` transformations is applied to one of the `inner` ones."""
        inside = [n for n, step in enumerate(self.steps) if step in inner]
        return bool(inside) and any(step in outer for step in self.steps[inside[0] + 1 :])

    @property
    def complexity(self) -> tuple[bool, int, int, int, str]:
        """Return a sort key that puts the basic derivatives first, and then the simplest."""
        costs = sum(map(get_args(Transformation).index, self.steps))
        return self not in BASIC_DERIVATIVES, self.order, len(self.steps), costs, self


Derivative.REVERSE, Derivative.FORWARD = Derivative("reverse"), Derivative("forward")
Derivative.REVERSE_TWICE = Derivative("reverse over reverse")
Derivative.FORWARD_TWICE = Derivative("forward over forward")
BASIC_DERIVATIVES = (
    *(Derivative.REVERSE, Derivative.FORWARD),
    *(Derivative.REVERSE_TWICE, Derivative.FORWARD_TWICE),
)
"""The derivatives that every run takes of every op, and that the score counts."""


def derivative_names(derivatives: Iterable[str]) -> tuple[str, ...]:
    """List each derivative once, simplest first."""
    return tuple(map(str, sorted(set(map(Derivative, derivatives)), key=lambda x: x.complexity)))


Strides: TypeAlias = Literal["transposed", "channels last", "stepped", "conjugated"]
"""A memory layout: the last two axes swapped, axis 1 last, gaps between the elements, or a lazy
conjugate view of a complex tensor."""


def memory_order(strides: Strides, rank: int) -> tuple[int, ...]:
    """Return the axes, from the one with the largest stride to the one with the smallest."""
    axes = list(range(rank))
    if rank > 1 and strides in ("transposed", "channels last"):
        axes.append(axes.pop(-2 if strides == "transposed" else 1))
    return tuple(axes)


@dataclass(frozen=True)
class Batch:
    """What one `vmap` maps over. An axis past a tensor's rank stands for its last axis."""

    size: int
    inputs: Mapping[str, int] = field(default_factory=dict)
    """The batch axis of each input that has one."""
    seeds: int | None = None
    """The batch axis of the cotangents and tangents of the transformations inside, or None."""
    is_last_in_results: bool = False


Interface: TypeAlias = Literal["usual", "functions", "loss", "tape"]
"""How a derivative is asked for, in a framework that has several ways.

In PyTorch, "functions" is `torch.func`, and "loss" is the same with `grad` of a weighted sum in
place of `vjp`. "tape" is `torch.autograd.grad` and dual tensors. "usual" is `backward()` for a
first or second derivative in reverse mode, and "functions" for any other.
"""


@dataclass(frozen=True)
class Change:
    """An input or an output that the caller scales in place, between the call and backward."""

    name: str
    through_view: bool = False


Numbers: TypeAlias = Mapping[str, Mapping[str, Any]]
"""Operands and options, by the first result of their op and then by the op's name for them."""


@dataclass(frozen=True)
class OtherCall:
    """How a further call of the same function differs from the first. None means not at all."""

    shapes: Mapping[str, Shape] = field(default_factory=dict)
    domains: Mapping[str, Domain] = field(default_factory=dict)
    """The domain of an index, for one, follows from a size."""
    numbers: Numbers = field(default_factory=dict)
    batch_sizes: tuple[int, ...] = ()
    strides: Mapping[str, Strides] | None = None
    differentiated: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Usage:
    derivative: Derivative = Derivative.REVERSE
    strides: Mapping[str, Strides] = field(default_factory=dict)
    """The inputs and cotangents that are not contiguous, in a framework that has strides."""
    first_without_gradients: bool = False
    """If true, the program is first called once with gradients switched off."""
    batches: tuple[Batch, ...] = ()
    """One for each `vmap` in the derivative, from the inside out."""
    interface: Interface = "usual"
    compiled_at: int | None = None
    """How many transformations lie inside the compiler. None means all of them."""
    recomputed_at: int = 0
    """How many transformations lie inside the checkpoint. With 0, the plan's regions apply."""
    constructs: tuple[Construct, ...] = ()
    """Control flow and custom functions around some of the ops. Outer ones come first."""
    dtypes: Mapping[str, str] = field(default_factory=dict)
    """The float inputs that are passed in another dtype: a float one, an integer one, or bool."""
    has_dtype_argument: bool = False
    """Whether the op that reads such an input is asked to convert it, by its argument `dtype`."""
    unasked: tuple[str, ...] = ()
    """Inputs that require a gradient, although only those of the differentiated ones are taken."""
    updates: tuple[str, ...] = ()
    """The results of the ops that run in their own in-place form. Views then share memory."""
    caller_ops: tuple[str, ...] = ()
    """The results of the first ops, which run before the call. So its inputs can be aliases."""
    changed: Change | None = None
    calls: tuple[OtherCall, ...] = ()
    """Further calls of the same function: see `program/calls.py`."""
    forwards_first: bool = False
    """Whether every call's forward pass comes before the first backward pass."""
    threads: int = 1
    """How many CPU threads an op may use."""

    @property
    def calls_backward(self) -> bool:
        """Whether the derivative is taken by a backward pass that fills the leaves' gradients."""
        is_reverse = self.derivative in (Derivative.REVERSE, Derivative.REVERSE_TWICE)
        return is_reverse and self.interface == "usual"

    @property
    def is_basic(self) -> bool:
        """Whether this is one call of the straight program, with a basic derivative as usual."""
        basic = Usage(self.derivative, self.strides, self.first_without_gradients)
        return self.derivative in BASIC_DERIVATIVES and self == basic

    def renamed(self, names: Mapping[str, str]) -> Usage:
        """Follow a renaming of the program's tensors and the slots."""
        return replace(
            self,
            strides={names[x]: how for x, how in self.strides.items() if x in names},
            batches=tuple(
                replace(batch, inputs={names[x]: a for x, a in batch.inputs.items() if x in names})
                for batch in self.batches
            ),
            updates=tuple(names[x] for x in self.updates if x in names),
            caller_ops=tuple(names[x] for x in self.caller_ops if x in names),
            changed=replace(self.changed, name=names[self.changed.name])
            if self.changed and self.changed.name in names
            else None,
            constructs=tuple(construct.renamed(names) for construct in self.constructs),
            dtypes={names[x]: dtype for x, dtype in self.dtypes.items() if x in names},
            unasked=tuple(names[x] for x in self.unasked if x in names),
        )
