"""Finish a run: merge the findings of all tasks, and run their reproducers."""

import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

from gradspec.codegen.target import Target
from gradspec.engine.events import (
    Event,
    FindingReady,
    FindingTried,
    RunFinished,
    SearchFinished,
    TaskFinished,
)
from gradspec.engine.jobs import Jobs
from gradspec.engine.tasks import Settings
from gradspec.findings.finding import Finding, merge
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.full import full_reproducer
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.interruption import uninterrupted

_SLOWER_REPRODUCER = 4
"""How many times as long as its check the reproducer of a step may take, on a busy machine."""


def key_of(finding: Finding) -> tuple[str, str, str]:
    """Return the key of a finding's `FindingTried`, which stays the same when findings merge."""
    return finding.backend, finding.spec, finding.id


def shortest_confirmed(finding: Finding, target: Target, timeout: float) -> tuple[str, bool]:
    """Try the short reproducers and then the full one. Return one, and whether it failed."""
    candidates = []
    # The full form always exists, so a case that no short form was made for must not end the run.
    with contextlib.suppress(Exception):
        for candidate in short_reproducers(finding, target, timeout):
            candidates.append(candidate)
    candidates.append(full_reproducer(finding, target, timeout))
    longer = _SLOWER_REPRODUCER * finding.step.seconds if finding.step else 0
    # Ranks leave files behind when they are killed, so they need a folder of their own.
    shares_caches = _is_slow(finding, target) and "sharded" not in finding.case.mode
    imports = _imports(finding, target)
    return first_confirmed(candidates, timeout + longer, target.python, shares_caches, imports)


def _imports(finding: Finding, target: Target) -> Sequence[str]:
    """List the slow imports that can be made beforehand. Ranks and user code start anew."""
    case = finding.case
    if finding.function or finding.step or not target.preloaded:
        return ()
    if "sharded" in case.mode or target.processes(case.script, case.mode):
        return ()
    return (target.preloaded, *(target.compiler_modules if "static" in case.mode else ()))


def _is_slow(finding: Finding, target: Target) -> bool:
    return target.compiles_graphs_slowly(finding.case.mode) and not finding.function


class Conclusion:
    """A context manager that emits all findings and then `RunFinished`, even after an error."""

    def __init__(
        self,
        targets: Mapping[str, Target],
        settings: Settings,
        emit: Callable[[Event], None],
        tried: Iterable[FindingTried] = (),
    ) -> None:
        self.targets = targets
        self.timeout = settings.timeout
        self.emit = emit
        self.found: list[Finding] = []
        self.tried = {each.key: each for each in tried}
        self.outcomes: dict[str, tuple[str, bool]] = {}
        """What `confirm_early` has found, by the source of the full reproducer."""
        self.is_complete = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            for finding in merge(self.found):
                if tried := self.tried.get(key_of(finding)):
                    self.emit(FindingReady(finding, tried.reproducer, tried.confirmed))
                else:
                    full = self.reproducer(finding)
                    self.emit(FindingReady(finding, *self.outcomes.get(full, (full, None))))
            self.emit(RunFinished(self.is_complete))

    def add(self, finished: TaskFinished) -> None:
        with uninterrupted():
            self.found += finished.findings
            self.emit(finished)

    def confirm_early(self, finished: TaskFinished) -> None:
        """Try the reproducers of a slow mode while other tasks run, since that may be for hours."""
        target = self.targets[finished.backend]
        if not any(_is_slow(finding, target) for finding in finished.findings):
            return
        for finding in merge(self.found):
            is_own = (finding.backend, finding.spec) == finished.key and _is_slow(finding, target)
            if is_own and (full := self.reproducer(finding)) not in self.outcomes:
                self.outcomes[full] = shortest_confirmed(finding, target, self.timeout)

    def confirm(self, jobs: Jobs, is_part: bool = False) -> None:
        """Find a reproducer for each distinct finding, by running candidates in a fresh process.

        One part of a run confirms all its findings unmerged, because the findings of the other
        parts decide which of them the merge keeps.
        """
        findings = self.found if is_part else merge(self.found)
        by_source: dict[str, list[Finding]] = {}
        for finding in (f for f in findings if key_of(f) not in self.tried):
            by_source.setdefault(self.reproducer(finding), []).append(finding)
        self.emit(SearchFinished(sum(map(len, by_source.values()))))
        for full in by_source.keys() & self.outcomes.keys():
            self.add_tried(by_source.pop(full), *self.outcomes[full])
        groups = list(by_source.values())
        calls = [(first, self.targets[first.backend], self.timeout) for first, *_ in groups]
        for index, (source, repeats) in jobs.map(shortest_confirmed, calls):
            self.add_tried(groups[index], source, repeats)
        self.is_complete = True

    def add_tried(self, findings: Iterable[Finding], source: str, repeats: bool) -> None:
        for key in map(key_of, findings):
            self.tried[key] = FindingTried(*key, source, repeats)
            self.emit(self.tried[key])

    def reproducer(self, finding: Finding) -> str:
        return full_reproducer(finding, self.targets[finding.backend], self.timeout).source
