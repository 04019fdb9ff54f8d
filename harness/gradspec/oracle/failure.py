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
]


@dataclass(frozen=True)
class Failure:
    kind: FailureKind
    site: str
    """Where it shows: "forward", "backward", or the type and gist of an exception."""
    message: str
    bounds: Mapping[str, Bound] = field(default_factory=dict)
    """What the wrong tensors should have been."""
    at_kink: bool = False
    refutation: Refutation | None = None
    draws: Mapping[str, Array] = field(default_factory=dict)
    """The observed results of random ops, for which the bounds hold."""
    ended_worker: bool = False
    facts: Mapping[str, list[Any]] = field(default_factory=dict)
    """What the wrong facts could have been."""
    miss: Miss | None = None
    pattern: str | None = None
    is_slight: bool = False
    """Whether the errors are tiny beside the largest right number. Then a gross one is another."""
    observed: Mapping[str, Array] = field(default_factory=dict)
    """What the tensors of `bounds` were, if they had the right shape."""
    gradients: Mapping[str, tuple[Bound, Array]] = field(default_factory=dict)
    """Behind a wrong result: the gradients that are wrong too, each with what it was."""
    exception: str = ""
    phase: Phase | None = None
    cause: LossCause | None = None
    on_ranks: bool = False
    """This and the three fields above are copied from the `RunError`, if there was one."""

    @property
    def is_wrong_number(self) -> bool:
        return self.kind in ("value", "gradient", "precision", "placement") and not self.facts

    @property
    def symptom(self) -> tuple[str, str]:
        """Equal for failures that one fault could cause in other dtypes or on other shapes."""
        return "wrong number" if self.is_wrong_number else self.kind, self.site


def describe_miss(
    key: str, observed: Array, bound: Bound, misses: Array, runnable: Runnable, values: Values
) -> str:
    """Describe the worst of the elements in the mask `misses`, with the program's inputs there."""
    inputs = {x.name: values[x.name] for x in runnable.eager.inputs if x.kind == "float"}
    return Miss.worst(key, observed, bound, misses).describe(misses.shape, inputs, misses.sum())
