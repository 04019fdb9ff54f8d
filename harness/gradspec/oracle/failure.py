"""A failed case, and the sentence that describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss
from gradspec.errors import LossCause
from gradspec.oracle.subdifferential import Refutation
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.observation import Phase
from gradspec.program.script import Runnable

FailureKind: TypeAlias = Literal[
    "value",
    "gradient",
    "nan",
    "precision",
    "shape",
    "placement",
    "mutation",
    "behaviour",
    "raised",
    "crash",
    "timeout",
    "update",
    "buffer",
]


@dataclass(frozen=True)
class Failure:
    """A case that a backend got wrong. The journal stores it by the names of its fields."""

    kind: FailureKind
    site: str
    """Where it shows: "forward", "backward", or the type and main words of an exception."""
    message: str
    bounds: Mapping[str, Bound] = field(default_factory=dict)
    """The truth and band of each wrong tensor."""
    at_kink: bool = False
    refutation: Refutation | None = None
    draws: Mapping[str, Array] = field(default_factory=dict)
    """The observed results of random ops. The bounds hold only for these results."""
    ended_worker: bool = False
    facts: Mapping[str, list[Any]] = field(default_factory=dict)
    """The allowed values of each wrong fact, such as a placement."""
    miss: Miss | None = None
    pattern: str | None = None
    is_slight: bool = False
    """Whether the errors are tiny next to the largest true value, unlike those of a gross fault."""
    observed: Mapping[str, Array] = field(default_factory=dict)
    """The observed values of the tensors in `bounds`, if they had the right shape."""
    gradients: Mapping[str, tuple[Bound, Array]] = field(default_factory=dict)
    """If an output is wrong: the bound and observed value of each gradient that is wrong too."""
    exception: str = ""
    phase: Phase | None = None
    cause: LossCause | None = None
    on_ranks: bool = False
    detail: str = ""
    raised_in: str = ""
    signal: int = 0
    """This and the six fields above are copied from the `RunError`, if there was one."""
    missing: tuple[str, ...] = ()
    """The keys in `observed` of gradients that the backend gave as None. They count as zeros."""
    ranks_factor: float | None = None
    """The number of ranks or its reciprocal, if that is how much the wrong elements are scaled."""
    order: int = 0
    """The order of the first derivative that is wrong, or 0 if no derivative is to blame."""
    is_further: bool = False
    """Whether the case also has a wrong tensor of a lower order, which this failure leaves out."""
    further: tuple["Failure", ...] = field(default=(), metadata={"saved": False})
    """The gross errors of each higher order, which may be faults of their own."""

    @property
    def parts(self) -> tuple["Failure", ...]:
        return self, *self.further

    def part_like(self, other: "Failure") -> "Failure":
        """Return the part of the order of `other`, if that is a further failure."""
        alike = (part for part in self.further if other.is_further and part.order == other.order)
        return next(alike, self)

    @property
    def is_wrong_number(self) -> bool:
        return self.kind in ("value", "gradient", "precision", "placement") and not self.facts

    @property
    def symptom(self) -> tuple[str, str]:
        """A key that stays the same when one fault shows in other dtypes or with other shapes."""
        return "wrong number" if self.is_wrong_number else self.kind, self.site


def describe_miss(
    key: str, observed: Array, bound: Bound, misses: Array, runnable: Runnable, values: Values
) -> str:
    """Describe the worst of the elements in the mask `misses`, with the program's inputs there."""
    inputs = {x.name: values[x.name] for x in runnable.eager.inputs if x.kind == "float"}
    return Miss.worst(key, observed, bound, misses).describe(misses.shape, inputs, misses.sum())
