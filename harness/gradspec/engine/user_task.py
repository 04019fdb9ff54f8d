"""Run the task of a spec that names a user's function or training step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gradspec.engine.events import TaskFinished
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures
from gradspec.engine.known.user_entries import UserEntries
from gradspec.engine.search.functions import FunctionSearch
from gradspec.engine.search.steps import StepSearch
from gradspec.engine.search.user_search import Fault
from gradspec.engine.tasks import Task
from gradspec.findings.finding import Finding, merge


def run_user_task(task: Task) -> TaskFinished:
    search = StepSearch(task) if task.spec.body.step else FunctionSearch(task)
    results = list(search.results())
    entries = UserEntries(search, results)
    statuses = entries.statuses()
    live = [
        ActiveKnownFailure.of(number, status.entry, None)
        for number, status in statuses.items()
        if status.state in ("live", "flaky")
    ]
    known, new = ActiveKnownFailures(task.spec.id, live), list[Fault]()
    for fault in search.faults:
        if entry := next((entry for entry in live if fault.meets(entry.condition)), None):
            known.excused[fault.cell][entry.number] += 1
        else:
            new.append(fault)
    return TaskFinished(
        task.spec.id,
        task.target.name,
        [known.applied(result, any(x.cell == result.cell for x in new)) for result in results],
        _findings(new),
        drafts=list(map(entries.draft, new)),
        excused=sum(known.excused.values(), Counter()),
        states={number: (x.state, x.message) for number, x in statuses.items()},
    )


def _findings(faults: Sequence[Fault]) -> list[Finding]:
    """Merge the faults of all cells. A finding lists the modes in which its own dtype fails."""
    findings: list[Finding] = []
    for finding in (fault.finding for fault in faults):
        findings = [
            replace(kept, modes=tuple(dict.fromkeys(kept.modes + finding.modes)))
            if kept.covers(finding) and kept.case.runnable.dtype == finding.case.runnable.dtype
            else kept
            for kept in merge([*findings, finding])
        ]
    return findings
