"""The end of a run: the findings of all tasks are merged, and their reproducers tried."""

from collections.abc import Callable, Iterable, Mapping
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
from gradspec.findings.confirmation import confirm
from gradspec.findings.finding import Finding, merge
from gradspec.findings.reproducer import write_reproducer
from gradspec.interruption import uninterrupted


def key_of(finding: Finding) -> tuple[str, str, str]:
    """That of its `FindingTried`. Merging others into a finding does not change it."""
    return finding.backend, finding.spec, finding.id


class Conclusion:
    """However its block ends, every finding so far is reported, and then `RunFinished`."""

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
        self.is_complete = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            for finding in merge(self.found):
                if tried := self.tried.get(key_of(finding)):
                    self.emit(FindingReady(finding, tried.reproducer, tried.confirmed))
                else:
                    self.emit(FindingReady(finding, self.reproducer(finding), None))
            self.emit(RunFinished(self.is_complete))

    def add(self, finished: TaskFinished) -> None:
        with uninterrupted():
            self.found += finished.findings
            self.emit(finished)

    def confirm(self, jobs: Jobs, is_part: bool = False) -> None:
        """A part tries every finding: which of them are kept depends on those of other parts."""
        findings = self.found if is_part else merge(self.found)
        alike: dict[str, list[Finding]] = {}
        for finding in (f for f in findings if key_of(f) not in self.tried):
            alike.setdefault(self.reproducer(finding), []).append(finding)
        self.emit(SearchFinished(sum(map(len, alike.values()))))
        calls = [
            (source, first.failure, self.timeout, self.targets[first.backend].python)
            for source, (first, *_) in alike.items()
        ]
        for index, repeats in jobs.map(confirm, calls):
            source = calls[index][0]
            for key in map(key_of, alike[source]):
                self.tried[key] = FindingTried(*key, source, repeats)
                self.emit(self.tried[key])
        self.is_complete = True

    def reproducer(self, finding: Finding) -> str:
        return write_reproducer(finding, self.targets[finding.backend], self.timeout)
