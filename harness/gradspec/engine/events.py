"""What a run tells its listeners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from gradspec.backends.dialect import Dialect
from gradspec.engine.capture import Capture
from gradspec.engine.cells import Cell, Result
from gradspec.engine.findings import Finding
from gradspec.engine.known.entry import Entry
from gradspec.engine.known.standing import Standing
from gradspec.engine.tasks import Settings
from gradspec.spec.loader import Spec


@dataclass(frozen=True)
class RunStarted:
    settings: Settings
    backends: Sequence[Dialect]
    specs: Sequence[Spec]
    tasks: int
    are_named: bool = True
    """Whether the user named the backends. If not, each spec runs only on its default one."""


@dataclass(frozen=True)
class KnownReplayed:
    standings: Sequence[Standing]
    """One for each entry. A task refers to an entry by its position here."""


@dataclass(frozen=True)
class TaskFinished:
    spec: str
    backend: str
    results: Sequence[Result]
    findings: Sequence[Finding] = ()
    """Other tasks may find the same faults."""
    error: str | None = None
    """A fault of gradspec or of the adapter, which kept the task from finishing."""
    captures: Mapping[Cell, Capture] = field(default_factory=dict)
    drafts: Sequence[Entry] = ()
    """The entries that would excuse its findings."""
    excused: Mapping[int, int] = field(default_factory=dict)
    skipped: Mapping[int, int] = field(default_factory=dict)
    """How many cases each entry excused, and how many it kept from being run."""


@dataclass(frozen=True)
class SearchFinished:
    """Every task is done, and this many distinct findings remain to be confirmed."""

    findings: int


@dataclass(frozen=True)
class FindingReady:
    finding: Finding
    reproducer: str
    confirmed: bool | None
    """None if the run was interrupted before the reproducer was tried."""


@dataclass(frozen=True)
class RunFinished:
    complete: bool


Event: TypeAlias = (
    RunStarted | KnownReplayed | TaskFinished | SearchFinished | FindingReady | RunFinished
)
