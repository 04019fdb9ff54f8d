"""The end of a run: the findings of all tasks are merged, and their reproducers tried."""

from collections.abc import Callable, Mapping
from typing import Self

from gradspec.backends.dialect import Dialect
from gradspec.engine.confirmation import confirm
from gradspec.engine.events import Event, FindingReady, RunFinished, SearchFinished, TaskFinished
from gradspec.engine.findings import Finding, merge
from gradspec.engine.jobs import Jobs
from gradspec.engine.reproducer import write_reproducer
from gradspec.engine.tasks import Settings


class Conclusion:
    """However its block ends, every finding so far is reported, and then `RunFinished`."""

    def __init__(
        self, dialects: Mapping[str, Dialect], settings: Settings, emit: Callable[[Event], None]
    ) -> None:
        self.dialects = dialects
        self.timeout = settings.timeout
        self.emit = emit
        self.found: list[Finding] = []
        self.reported: set[str] = set()
        self.is_complete = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for finding in merge(self.found):
            if finding.id not in self.reported:
                self.report(finding, None)
        self.emit(RunFinished(self.is_complete))

    def add(self, finished: TaskFinished) -> None:
        self.found += finished.findings
        self.emit(finished)

    def confirm(self, jobs: Jobs) -> None:
        findings = merge(self.found)
        self.emit(SearchFinished(len(findings)))
        calls = [
            (self.reproducer(f), f.failure, self.timeout, self.dialects[f.backend].python)
            for f in findings
        ]
        for index, repeats in jobs.map(confirm, calls):
            self.report(findings[index], repeats)
        self.is_complete = True

    def reproducer(self, finding: Finding) -> str:
        return write_reproducer(finding, self.dialects[finding.backend], self.timeout)

    def report(self, finding: Finding, confirmed: bool | None) -> None:
        self.reported.add(finding.id)
        self.emit(FindingReady(finding, self.reproducer(finding), confirmed))
