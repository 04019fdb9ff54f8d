"""Keep what a task has found so far, for the reports of a run that is interrupted.

A task may run in another process, which is then killed. So it writes to a private folder.
"""

import contextlib
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gradspec.engine.batch import Trial
from gradspec.engine.events import TaskInterrupted
from gradspec.engine.known.active import ActiveKnownFailures
from gradspec.engine.tasks import Task
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.finding import Finding, with_failures
from gradspec.findings.focus import focused
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.severity import cited
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_NOTE = "the run was interrupted, so a failed case may not be shrunk, and its ops may be innocent"


class Progress:
    """Without a `file`, it keeps nothing."""

    def __init__(self, task: Task, file: Path | None = None) -> None:
        self.task, self.file = task, file
        self.known = ActiveKnownFailures(task.spec.id, task.known)
        self.seen: set[object] = set()
        self.unshrunk: list[Finding] = []
        self.shrunk: Sequence[Finding] = ()

    def add(self, trials: Iterable[Trial]) -> None:
        """Keep the first failed case of each sort as a finding, unless it is a known failure."""
        for case, failure in ((trial.case, trial.outcome) for trial in trials):
            if not (self.file and isinstance(failure, Failure)):
                continue
            cell, target = self.task.cell(case.mode, case.runnable.dtype), self.task.target
            sort = (cell, failure.symptom, case.usage.derivative, *case.runnable.ops)
            if sort in self.seen:
                continue
            self.seen.add(sort)
            if not self.known.excusing(WrongElements(case, failure)):
                finding = Finding(cell.spec, cell.backend, case, failure, (case.mode,))
                finding = replace(finding, citation=cited(target, case, failure))
                self.unshrunk.append(finding.with_cases({cell}, 1))
                self.save()

    def investigated(self, case: Case, findings: Sequence[Finding]) -> None:
        """Replace a failed case by all the findings that shrinking has made so far."""
        rest = [finding for finding in self.unshrunk if finding.case is not case]
        is_new = len(rest) < len(self.unshrunk) or len(findings) != len(self.shrunk)
        self.unshrunk, self.shrunk = rest, findings
        if is_new:
            self.save()

    def save(self) -> None:
        # A job on another machine cannot reach the folder.
        with contextlib.suppress(OSError):
            if self.file:
                draft = self.file.with_suffix(".new")
                draft.write_bytes(pickle.dumps(self.event()))
                draft.replace(self.file)

    def event(self) -> TaskInterrupted:
        findings, target = list(map(focused, [*self.shrunk, *self.unshrunk])), self.task.target
        cases = Counter[Cell]()
        for finding in findings:
            cases.update(dict.fromkeys(finding.cells, max(finding.cases // len(finding.cells), 1)))
        results = (
            CellResult(cell, str(target.resolved(Mode.parse(cell.mode))), "fail", count)
            for cell, count in cases.items()
        )
        noted = (replace(result, notes=(_NOTE,), stopped_early=True) for result in results)
        return TaskInterrupted(
            self.task.spec.id, target.name, with_failures(noted, findings), findings
        )


def interrupted_tasks(files: Iterable[Path]) -> Iterator[TaskInterrupted]:
    """Read what unfinished tasks have written. Only this run can write to the files' folder."""
    for file in filter(Path.exists, files):
        if (event := pickle.loads(file.read_bytes())).findings:
            yield event
