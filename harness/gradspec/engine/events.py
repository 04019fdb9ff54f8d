"""What a run tells its listeners."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import TypeAlias

from gradspec.codegen.target import Target
from gradspec.engine.known.status import KnownStatus
from gradspec.engine.parts import Part
from gradspec.engine.tasks import Settings
from gradspec.findings.capture import Capture
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.finding import Finding
from gradspec.findings.known.coverage.record import Features, Loss, Record
from gradspec.findings.known.entry import Entry
from gradspec.spec.loader import Spec

TaskKey: TypeAlias = tuple[str, str]
"""A backend and a spec."""


@dataclass(frozen=True)
class RunStarted:
    settings: Settings
    backends: Sequence[Target]
    specs: Sequence[Spec]
    """All that are selected, even if this is only a part."""
    tasks: int
    are_named: bool = True
    """Whether the user named the backends. If not, each spec runs only on its default one."""
    part: Part | None = None
    share: Set[TaskKey] = frozenset()
    """The tasks of that part."""
    environment: Mapping[str, str] = field(default_factory=dict)
    """Of the machine that does the work, if that is another."""
    judged: Record = field(default_factory=dict)
    """What the known-failure files expect to be judged."""


@dataclass(frozen=True)
class KnownReplayed:
    statuses: Sequence[KnownStatus] = field(metadata={"key": "standings"})
    """One for each entry. A task refers to an entry by its position here."""


@dataclass(frozen=True)
class TaskFinished:
    spec: str
    backend: str
    results: Sequence[CellResult]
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
    features: Mapping[str, Features] = field(default_factory=dict)
    """By mode."""
    lost: Sequence[Loss] = field(default_factory=list)
    """What the known-failure files expect to be judged, and no longer can be."""
    seconds: float = field(default=0.0, compare=False)
    waited: float = field(default=0.0, compare=False)
    """How many of those seconds went on waiting for the framework."""

    @property
    def key(self) -> TaskKey:
        return self.backend, self.spec


@dataclass(frozen=True)
class SearchFinished:
    """Every task is done, and this many findings remain to be confirmed."""

    findings: int


@dataclass(frozen=True)
class FindingTried:
    """The reproducer of one task's finding has been run in a fresh process."""

    backend: str
    spec: str
    id: str
    reproducer: str
    confirmed: bool

    @property
    def key(self) -> tuple[str, str, str]:
        return self.backend, self.spec, self.id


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
    RunStarted
    | KnownReplayed
    | TaskFinished
    | SearchFinished
    | FindingTried
    | FindingReady
    | RunFinished
)


@dataclass(frozen=True)
class Done:
    """The work that an earlier process did for the same run."""

    tasks: Sequence[TaskFinished] = ()
    tried: Sequence[FindingTried] = ()
