"""A cell is a spec on a backend, in one mode and one dtype. Each gets one verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from gradspec.program.usage import Derivative, derivative_names

Verdict = Literal["pass", "fail", "known", "unsupported", "undecided"]
JUDGED = ("pass", "fail", "known")
"""The verdicts that say whether the backend was right."""


@dataclass(frozen=True)
class Cell:
    spec: str
    backend: str
    mode: str
    dtype: str


@dataclass(frozen=True)
class CellResult:
    cell: Cell
    variant: str
    """The mode as it ran, with its default variants named."""
    verdict: Verdict
    cases: int = 0
    reason: str | None = None
    detectable: float | None = None
    """The smallest relative error in any one input's gradient that would have been caught."""
    redrawn: int = 0
    conventions: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    derivatives: tuple[str, ...] = ()
    """The kinds of derivative that were judged."""
    declined: tuple[str, ...] = ()
    """The reasons why further kinds of case were not judged."""
    known: tuple[str, ...] = ()
    """The ids of the entries that excused some of the cell's cases."""
    assembled: tuple[str, ...] = ()
    """The ops that the backend lacks, and that gradspec composed from other ops."""
    refusals: tuple[str, ...] = ()
    """The commonest reasons for which the backend refused some, but not all, of the cases."""
    unsupported_options: tuple[str, ...] = ()
    """The options and optional inputs that the backend's op lacks, which kept their defaults."""
    unrepeated: tuple[str, ...] = ()
    """Worker errors that did not recur when a fresh worker ran the same case."""
    stopped_early: bool = False
    """Whether a failure ended the search before all of the cell's cases had run."""
    wrong_derivatives: tuple[str, ...] = ()
    """The kinds of derivative in which a case failed, as a finding or as a known failure."""
    summary: str = ""
    """For a training step that passed: what was right, and what would have been caught."""
    gaps: tuple[str, ...] = ()
    """What the check of a training step could not show."""
    extras: tuple[str, ...] = ()
    """The further ways of differentiating or calling that were judged, by name."""
    unsupported_extras: tuple[tuple[str, str], ...] = ()
    """Those that the backend lacks or refused, each with the reason."""

    def with_wrong(self, kinds: Iterable[Derivative]) -> "CellResult":
        wrong = {*self.wrong_derivatives, *kinds}
        return replace(self, wrong_derivatives=derivative_names(wrong))
