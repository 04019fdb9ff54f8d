"""The events that a run emits. The journal saves some of them by their field names."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import TypeAlias

from gradspec.codegen.target import Target
from gradspec.engine.known.status import KnownStatus, State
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
    """Every selected spec, even if this run is only one part."""
    tasks: int
    are_named: bool = True
    """Whether the user named the backends. If not, each spec runs only on its default one."""
    part: Part | None = None
    share: Set[TaskKey] = frozenset()
    """The tasks that belong to this part, or all tasks if the run is not divided."""
    environment: Mapping[str, str] = field(default_factory=dict)
    """The versions on the cluster that does the work. Empty for a local run."""
    judged: Record = field(default_factory=dict)
    """The checks that the known-failure files expect to be judged."""


@dataclass(frozen=True)
class KnownReplayed:
    statuses: Sequence[KnownStatus] = field(metadata={"key": "standings"})
    """The status of each known failure. A task refers to an entry by its index in this list."""


@dataclass(frozen=True)
class TaskFinished:
    spec: str
    backend: str
    results: Sequence[CellResult]
    findings: Sequence[Finding] = ()
    """This task's findings, before they are merged with those of other tasks."""
    error: str | None = None
    """The error in gradspec or in the adapter that stopped the task."""
    captures: Mapping[Cell, Capture] = field(default_factory=dict)
    drafts: Sequence[Entry] = ()
    """Drafts of the known-failure entries that would cover this task's findings."""
    excused: Mapping[int, int] = field(default_factory=dict)
    skipped: Mapping[int, int] = field(default_factory=dict)
    """By the index of a known failure: how many cases it excused, and how many it skipped."""
    features: Mapping[str, Features] = field(default_factory=dict)
    """The features of the calls that were judged and refused, by mode."""
    lost: Sequence[Loss] = field(default_factory=list)
    """The checks that the known-failure files expect, and that the backend can no longer run."""
    seconds: float = field(default=0.0, compare=False)
    waited: float = field(default=0.0, compare=False)
    """The part of `seconds` that was spent waiting for the framework."""
    states: Mapping[int, tuple[State, str]] = field(default_factory=dict)
    """By the index of a known failure of this spec's function or step: its state and a message."""

    @property
    def key(self) -> TaskKey:
        return self.backend, self.spec


@dataclass(frozen=True)
class TaskInterrupted(TaskFinished):
    """The failures that an unfinished task had met. The journal leaves it out."""


def with_states(
    statuses: Sequence[KnownStatus], tasks: Sequence[TaskFinished]
) -> list[KnownStatus]:
    """Complete the statuses of a run's known failures with those that its tasks have decided."""
    decided = {number: own for task in tasks for number, own in task.states.items()}
    return [
        KnownStatus(status.entry, *decided[number]) if number in decided else status
        for number, status in enumerate(statuses)
    ]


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
    """The work that an interrupted run had finished, and that `--resume` does not repeat."""

    tasks: Sequence[TaskFinished] = ()
    tried: Sequence[FindingTried] = ()
