"""Run the engine for pytest items, one spec and backend at a time."""

import pickle
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import pytest

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.codegen.target import Target
from gradspec.engine.conclusion import key_of, shortest_confirmed
from gradspec.engine.defined import provide
from gradspec.engine.events import FindingTried, TaskFinished, TaskKey, with_states
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.coverage.expected import ExpectedCoverage, expectations
from gradspec.engine.known.status import STALE, KnownStatus, known_statuses
from gradspec.engine.run import execute, open_backends, validate_all, with_known_failures
from gradspec.engine.tasks import Task, default_backends, plan_tasks
from gradspec.findings.finding import Finding
from gradspec.findings.known.reading import read_all
from gradspec.findings.reproducers.full import full_reproducer
from gradspec.program.defined import DefinedOp
from gradspec.program.modes import Mode
from gradspec.report.folder import writing as folder
from gradspec.spec.catalogue import clashes, defined_ops, library_in
from gradspec.spec.loader import Spec
from gradspec.spec.place import BadSpecs, SpecError
from gradspec.testing import options
from gradspec.testing.library import spec_files

T = TypeVar("T")
_KEY = pytest.StashKey["Runner"]()


@dataclass(frozen=True)
class Outcome:
    task: Task
    finished: TaskFinished
    statuses: Sequence[KnownStatus]
    tried: Sequence[FindingTried] = ()
    """The reproducer of each finding."""

    def packed(self) -> bytes:
        return pickle.dumps(self)


class _CachedReplays(Jobs):
    """Jobs that replay each known failure only once. A call's first argument numbers the entry."""

    def __init__(self) -> None:
        super().__init__(1)
        self.done: dict[int, Any] = {}

    def map(
        self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]
    ) -> Iterator[tuple[int, T]]:
        for index, arguments in enumerate(calls):
            if arguments[0] not in self.done:
                self.done[arguments[0]] = function(*arguments)
            yield index, self.done[arguments[0]]


class Runner:
    """The state that the items of one pytest process share. Methods raise `CannotRun`."""

    def __init__(self, config: pytest.Config) -> None:
        self.settings = options.settings(config)
        self.fail_on = options.fail_on(config)
        self.names = options.words(config, "backend")
        known = read_all(options.known_files(config))
        self.entries, self.judged = known.entries, known.judged
        self.expected: dict[TaskKey, ExpectedCoverage | None] = {}
        self.opened: dict[tuple[str, ...], list[Target]] = {}
        self.files: dict[str, str] = {}
        """The file of each spec id."""
        self.library = library_in(lambda: spec_files(config), config.rootpath, BACKEND_SPELLINGS)
        self.defined: dict[str, DefinedOp] = {}
        self.validated: set[str] = set()
        self.reported: set[str] = set()
        self.outcomes: dict[TaskKey, Outcome] = {}
        self.confirmed: dict[str, tuple[str, bool]] = {}
        self.replays = _CachedReplays()
        if out := options.report_folder(config):
            folder.prepare(out, options.known_files(config))
        config.add_cleanup(self.replays.__exit__)

    @staticmethod
    def of(config: pytest.Config) -> "Runner":
        if _KEY not in config.stash:
            config.stash[_KEY] = Runner(config)
        return config.stash[_KEY]

    def plan(self, specs: Sequence[Spec]) -> Iterator[tuple[Mode, Task]]:
        """Plan the same tasks as the command line, and yield each once per mode."""
        for spec in specs:
            if (first := self.files.setdefault(spec.id, spec.document.file)) != spec.document.file:
                raise SpecError(spec.place("id"), f"the id {spec.id!r} is also that of {first}")
        if errors := list(clashes(specs, self.defined)):
            raise BadSpecs(errors)
        names = tuple(self.names or default_backends(specs))
        if names not in self.opened:
            self.opened[names] = list(open_backends(names, self.settings, self.library).values())
        for target in self.opened[names]:
            provide(target, defined_ops(specs))
        tasks = plan_tasks(specs, self.opened[names], self.settings, bool(self.names))
        for task, expected in zip(tasks, expectations(self.judged, tasks), strict=True):
            self.expected[task.target.name, task.spec.id] = expected
            planned = [mode for modes in task.modes.values() for mode in modes]
            # A mode that the backend has lost keeps its item, which fails.
            for mode in dict.fromkeys([*planned, *(expected.lacking_modes if expected else ())]):
                yield mode, task

    def validate_spec(self, spec: Spec) -> None:
        if spec.id in self.validated:
            return
        if errors := validate_all([spec], Jobs(1), thorough=False):
            raise BadSpecs(errors)
        self.validated.add(spec.id)

    def run(self, task: Task, selected: Collection[Mode]) -> Outcome:
        """Run all selected modes of a task at once, so a failing case is tried in each of them."""
        key = task.target.name, task.spec.id
        if key not in self.outcomes:
            cells = {d: [m for m in modes if m in selected] for d, modes in task.modes.items()}
            own = {dtype: modes for dtype, modes in cells.items() if modes}
            expected = self.expected[key]
            expected = expected and expected.only(selected)
            self.outcomes[key] = self._execute(replace(task, modes=own), expected)
        return self.outcomes[key]

    def _execute(self, task: Task, expected: ExpectedCoverage | None) -> Outcome:
        targets = {task.target.name: task.target}
        replayed = known_statuses(self.entries, [task.spec], targets, self.settings, self.replays)
        finished = execute(with_known_failures(task, replayed), expected)
        tried = [self._tried(task, finding) for finding in finished.findings]
        return Outcome(task, finished, with_states(replayed, [finished]), tried)

    def _tried(self, task: Task, finding: Finding) -> FindingTried:
        """Confirm a finding. A fault of any op recurs in many specs, and is confirmed once."""
        arguments = finding, task.target, task.settings.timeout
        if (source := full_reproducer(*arguments).source) not in self.confirmed:
            self.confirmed[source] = shortest_confirmed(*arguments)
        return FindingTried(*key_of(finding), *self.confirmed[source])

    def stale(self, outcome: Outcome, mode: Mode) -> Iterator[KnownStatus]:
        """Yield known failures that no longer hold, for their op's items or else the first item."""
        spec = outcome.task.spec
        for status in (s for s in outcome.statuses if s.state in STALE):
            entry = status.entry
            is_own = entry.condition.spec == spec.id or spec.op in entry.condition.ops
            if mode in entry.condition.modes and (is_own or entry.id not in self.reported):
                self.reported.add(entry.id)
                yield status
