"""The description of one mutant, which the runner sends to the worker."""

from dataclasses import dataclass
from typing import Any, Literal

Family = Literal[
    "op",
    "rule",
    "sharding rule",
    "mode",
    "stack",
    "view",
    "control flow",
    "calls",
    "size",
    "dtype",
    "rare input",
]
Kind = Literal[
    "scale",
    "sign",
    "one element",
    "dropped term",
    "extra term",
    "swapped argument",
    "wrong axis",
    "missing reduction",
    "overwrite",
    "missing conjugate",
]
"""The kinds of mutant that apply to any code. Each fault in `faults/` names its own."""
Subject = tuple[Any, ...]

SCALE = 1.001
ONE_ELEMENT = 1.01
PERTURBATIONS: dict[Kind, str] = {
    "scale": f"times {SCALE}",
    "sign": "negated",
    "one element": f"with its last element times {ONE_ELEMENT}",
}
"""The kinds of mutant that apply to any array of numbers, each with its description."""


def called_label(name: str) -> str:
    return f"called {name}"


@dataclass(frozen=True)
class Mutant:
    """One bug that can be planted in the reference.

    The unmutated reference records coverage labels as it runs. They show in which cases a mutant
    could make a difference.
    """

    family: Family
    kind: str
    place: str
    change: str
    site: str
    """The label of the mutated code. A run without this label is the same with the mutant."""
    scope: tuple[str, ...]
    """The mutant is planted only if the specs cover one of these labels, or have one as an id."""
    own_spec: str | None = None
    """The spec that has to catch the mutant by itself, if that spec is selected."""
    trigger: str | None = None
    """A second label that the mutant needs, such as one for two swapped values being different."""
    key: tuple[str, str] = ("", "")
    """What to mutate: an op and its input, a primitive and a key of `WRONG_LAYOUTS`, or an op
    and the `change` of a fault."""
    subject: Subject = ()
    """What a fault concerns in its op, such as the name of an input."""

    def __str__(self) -> str:
        return f"{self.kind} in {self.place}: {self.change}"
