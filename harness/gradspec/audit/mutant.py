"""One planted mistake, as the runner and the worker both know it."""

from dataclasses import dataclass
from typing import Literal

Family = Literal["op", "rule", "sharding rule", "mode"]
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
]

SCALE = 1.001
ONE_ELEMENT = 1.01
SPOILS: dict[Kind, str] = {
    "scale": f"times {SCALE}",
    "sign": "negated",
    "one element": f"with its last element times {ONE_ELEMENT}",
}
"""What can be done to any array of numbers."""


@dataclass(frozen=True)
class Mutant:
    """The sound reference leaves *marks* as it runs, which say where a mistake could act."""

    family: Family
    kind: Kind
    place: str
    change: str
    site: str
    """A run that does not leave this mark is the same with the mistake as without it."""
    scope: tuple[str, ...]
    """It is planted only if the specs leave one of these marks. A spec's id is a mark too."""
    home: str | None = None
    """The spec that has to catch it alone, if that spec is selected."""
    trigger: str | None = None
    """A further mark that it needs, as when it swaps two values that are mostly equal."""

    def __str__(self) -> str:
        return f"{self.kind} in {self.place}: {self.change}"
