"""Collect the events of a run, and build results.json from them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from gradspec.compare.mismatch import Miss
from gradspec.engine import events
from gradspec.engine.conclusion import key_of
from gradspec.engine.events import FindingReady, TaskFinished, with_states
from gradspec.engine.journal.outline import Outline, outline_of
from gradspec.engine.known.drafts import merge_drafts
from gradspec.engine.known.status import KnownStatus
from gradspec.engine.parts import Part
from gradspec.engine.request import Request
from gradspec.findings.causes import Cause, causes
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.known.writing import file_text
from gradspec.program.dtypes import DTYPES
from gradspec.program.listing import listing
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case
from gradspec.report.folder.names import case_path, file_name, issue_path, reproducer_path
from gradspec.report.gate import NO_GRADIENT, Gate
from gradspec.report.graphs import graph_files, graph_record, json_number
from gradspec.report.migration import mark_old_graph
from gradspec.report.model import (
    FORMAT,
    TIMES,
    BackendRecord,
    EntryRecord,
    Error,
    FeaturesRecord,
    FindingRecord,
    LossRecord,
    MissRecord,
    ResultRecord,
    Run,
    StepRecord,
)
from gradspec.report.tensors import wrong_tensors
from gradspec.report.unjudged import unjudged

DRAFTS = "findings/known.yaml"


class Collector:
    def __init__(self, request: Request | None = None) -> None:
        self.request = request or Request()
        self.outline: Outline | None = None
        self.part: Part | None = None
        self.tasks: list[TaskFinished] = []
        self.findings: list[FindingReady] = []
        self.statuses: Sequence[KnownStatus] = ()
        self.complete = False

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.RunStarted():
                self.outline = outline_of(event, self.request, of_part=bool(event.part))
                self.part = event.part
            case events.KnownReplayed():
                self.statuses = event.statuses
            case events.TaskFinished():
                self.tasks.append(event)
            case events.FindingReady():
                self.findings.append(event)
            case events.RunFinished():
                self.complete = event.complete

    def files(self) -> dict[str, str]:
        """Return the files that are saved beside results.json, by path."""
        captures = {_capture_folder(c): x for task in self.tasks for c, x in task.captures.items()}
        for finding in (ready.finding for ready in self.findings):
            if finding.capture:
                captures[f"findings/{finding.id}"] = finding.capture
        files = {reproducer_path(r.finding.id): r.reproducer for r in self.findings}
        for ready in (ready for ready in self.findings if not ready.finding.function):
            files[case_path(ready.finding.id)] = json.dumps(dump_case(ready.finding.case)) + "\n"
        confirmed = {ready.finding.id: ready.confirmed is not False for ready in self.findings}
        tasks = sorted(self.tasks, key=lambda task: task.key)
        if drafts := merge_drafts((entry for task in tasks for entry in task.drafts), confirmed):
            files[DRAFTS] = file_text(drafts)
        for folder, capture in captures.items():
            rendered = graph_files(graph_record(capture), capture.dumps)
            files |= {f"{folder}/{name}": text for name, text in rendered.items()}
        return files

    def run(self) -> Run:
        """Build the contents of results.json, which do not depend on the order of the events."""
        assert self.outline
        outline = self.outline
        tasks = sorted(self.tasks, key=lambda task: task.key)
        findings = sorted(self.findings, key=lambda ready: key_of(ready.finding))
        results = [result for task in tasks for result in sorted(task.results, key=_cell_order)]
        grouped = causes(ready.finding for ready in findings)
        cause_of = {key_of(member): cause for cause in grouped for member in cause.members}
        captured = {cell for task in tasks for cell in task.captures}
        backends = [BackendRecord.model_validate(asdict(backend)) for backend in outline.backends]
        statuses = with_states(self.statuses, tasks)
        errors = [Error(spec=t.spec, backend=t.backend, message=t.error) for t in tasks if t.error]
        run = Run(
            format=FORMAT,
            seed=outline.seed,
            profile=outline.profile,
            complete=self.complete,
            part=str(self.part) if self.part else None,
            fail_on=outline.request.fail_on,
            environment={**outline.environment, **_times(tasks)},
            backends=backends,
            specs=list(outline.specs),
            results=[_result(result, findings, result.cell in captured) for result in results],
            findings=[_finding(ready, cause_of[key_of(ready.finding)]) for ready in findings],
            known=[_known(*numbered, tasks) for numbered in enumerate(statuses)],
            lost=[
                LossRecord(backend=task.backend, reason=loss.reason, **asdict(loss.check))
                for task in tasks
                for loss in task.lost
            ],
            features=[_features(task, mode) for task in tasks for mode in task.features],
            errors=errors,
            unjudged=[],
            files=sorted([*self.files(), *(issue_path(r.finding.id) for r in findings)]),
        )
        # Only a whole run without errors shows that something could not be judged.
        if self.complete and not self.part and not errors:
            names = [backend.name for backend in backends]
            run.unjudged = unjudged(outline.request, names, _as_gated(run, results))
        return run


def _as_gated(run: Run, results: Sequence[CellResult]) -> list[CellResult]:
    """Treat a cell as unsupported if the gate lets it through although it compared no gradient."""
    gate = Gate.of(run)

    def gated(result: CellResult, record: ResultRecord) -> CellResult:
        if result.verdict != "fail" or gate.has_judged(record):
            return result
        return replace(result, verdict="unsupported", reason=NO_GRADIENT)

    return list(map(gated, results, run.results))


def _cell_order(result: CellResult) -> tuple[object, ...]:
    return Mode.parse(result.cell.mode).complexity, DTYPES.index(result.cell.dtype)


def _times(tasks: Sequence[TaskFinished]) -> dict[str, str]:
    waited = sum(task.waited for task in tasks)
    own = sum(task.seconds for task in tasks) - waited
    return dict(zip(TIMES, (f"{waited:.2f}", f"{own:.2f}"), strict=True))


def _capture_folder(cell: Cell) -> str:
    parts = (cell.backend, *cell.spec.split("/"), f"{cell.mode}.{cell.dtype}")
    return "/".join(["captures", *map(file_name, parts)])


def _result(result: CellResult, findings: list[FindingReady], is_captured: bool) -> ResultRecord:
    cell = result.cell
    # The record has the fields of the cell and of its result, with lists in place of tuples.
    fields = {key: list(x) if isinstance(x, tuple) else x for key, x in vars(result).items()}
    fields["unsupported_extras"] = dict(result.unsupported_extras)
    fields["reason"] = result.reason or ""
    fields["findings"] = [ready.finding.id for ready in findings if cell in ready.finding.cells]
    fields["capture"] = _capture_folder(cell) if is_captured else ""
    return ResultRecord.model_validate(vars(cell) | fields)


def _features(task: TaskFinished, mode: str) -> FeaturesRecord:
    judged, refused = list(task.features[mode].judged), list(task.features[mode].refused)
    return FeaturesRecord(
        spec=task.spec, backend=task.backend, mode=mode, judged=judged, refused=refused
    )


def _known(number: int, status: KnownStatus, tasks: Sequence[TaskFinished]) -> EntryRecord:
    entry, condition = status.entry, status.entry.condition
    return EntryRecord(
        id=entry.id,
        backend=entry.backend,
        place=str(entry.place),
        reason=entry.reason,
        ops=sorted(condition.ops),
        spec=condition.spec,
        kind=condition.kind,
        site=condition.site,
        modes=sorted(map(str, condition.modes)),
        traits=sorted(condition.traits),
        program=listing(entry.case),
        mode=str(entry.case.mode),
        seed=entry.pinned.seed if entry.pinned else None,
        state=status.state,
        message=status.message or None,
        excused=sum(task.excused.get(number, 0) for task in tasks),
        skipped=sum(task.skipped.get(number, 0) for task in tasks),
    )


def _miss(miss: Miss) -> MissRecord:
    observed, right = map(json_number, miss.numbers)
    return MissRecord(key=miss.key, index=list(miss.index), observed=observed, right=right)


def _finding(ready: FindingReady, cause: Cause) -> FindingRecord:
    finding, case, failure = ready.finding, ready.finding.case, ready.finding.failure
    record = FindingRecord(
        id=finding.id,
        severity=finding.rating.severity,
        severity_reason=finding.rating.reason,
        documented=finding.citation.url if finding.citation else "",
        cause=cause.members[0].id,
        shared=cause.shared,
        spec=finding.spec,
        ops=finding.ops,
        subject=finding.spec if case.script.is_behaviour else ", ".join(finding.subject),
        backend=finding.backend,
        modes=[str(mode) for mode in finding.modes],
        dtype=case.runnable.dtype,
        kind=failure.kind,
        site=failure.site,
        message=failure.message,
        phase=failure.phase or "",
        tensors=wrong_tensors(failure),
        miss=_miss(failure.miss) if failure.miss else None,
        pattern=failure.pattern,
        diverges=finding.diverges,
        diverges_at=finding.diverges_at,
        derivative=str(case.usage.derivative),
        traits=sorted(finding.traits),
        cases=finding.cases,
        shapes={x.name: list(x.shape) for x in case.script.inputs},
        program=listing(case),
        reproducer=reproducer_path(finding.id),
        source=ready.reproducer,
        case=None if finding.function else case_path(finding.id),
        confirmed=ready.confirmed,
        graph=graph_record(finding.capture) if finding.capture else None,
    )
    if step := finding.step:
        own = {"function": finding.function, "layer": step.layer, "tensor": step.tensor}
        record.step = StepRecord.model_validate(own | {"table": list(step.table)})
    if finding.capture and not finding.capture.divergence:
        mark_old_graph(record)
    return record
