"""Collecting a run's events into the document that is saved as results.json."""

import json
from collections.abc import Sequence
from typing import Any, TypeAlias

from gradspec.compare.mismatch import Miss
from gradspec.engine.events import (
    Event,
    FindingReady,
    KnownReplayed,
    RunFinished,
    RunStarted,
    TaskFinished,
)
from gradspec.engine.known.drafts import merge_drafts
from gradspec.engine.known.status import STALE, KnownStatus
from gradspec.engine.parts import Part
from gradspec.findings.cells import JUDGED, Cell, CellResult
from gradspec.findings.known.writing import file_text
from gradspec.program.dtypes import FORMATS
from gradspec.program.listing import listing
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case
from gradspec.report.coverage import feature_rows, loss_rows
from gradspec.report.folder.names import case_path, file_name, issue_path, reproducer_path
from gradspec.report.graphs import as_json, graph_document, graph_files
from gradspec.report.model import TIMES
from gradspec.report.outline import Outline, outline_of
from gradspec.report.request import Request
from gradspec.report.tensors import wrong_tensors
from gradspec.report.unjudged import unjudged

FORMAT = 1
DRAFTS = "findings/known.yaml"
Results: TypeAlias = dict[str, Any]


class Collector:
    def __init__(self, request: Request | None = None) -> None:
        self.request = request or Request()
        self.outline: Outline | None = None
        self.part: Part | None = None
        self.tasks: list[TaskFinished] = []
        self.findings: list[FindingReady] = []
        self.statuses: Sequence[KnownStatus] = ()
        self.complete = False

    def __call__(self, event: Event) -> None:
        match event:
            case RunStarted():
                self.outline = outline_of(event, self.request, of_part=bool(event.part))
                self.part = event.part
            case KnownReplayed():
                self.statuses = event.statuses
            case TaskFinished():
                self.tasks.append(event)
            case FindingReady():
                self.findings.append(event)
            case RunFinished():
                self.complete = event.complete

    def files(self) -> dict[str, str]:
        """What is saved beside results.json, by path."""
        captures = {_capture_folder(c): x for task in self.tasks for c, x in task.captures.items()}
        for finding in (ready.finding for ready in self.findings):
            captures |= {f"findings/{finding.id}": finding.capture} if finding.capture else {}
        files = {reproducer_path(r.finding.id): r.reproducer for r in self.findings}
        for ready in (ready for ready in self.findings if not ready.finding.function):
            files[case_path(ready.finding.id)] = json.dumps(dump_case(ready.finding.case)) + "\n"
        confirmed = {ready.finding.id: ready.confirmed is not False for ready in self.findings}
        tasks = sorted(self.tasks, key=lambda task: task.key)
        if drafts := merge_drafts((entry for task in tasks for entry in task.drafts), confirmed):
            files[DRAFTS] = file_text(drafts)
        for folder, capture in captures.items():
            rendered = graph_files(graph_document(capture), capture.dumps)
            files |= {f"{folder}/{name}": text for name, text in rendered.items()}
        return files

    def document(self) -> Results:
        """The same whatever the order in which tasks finished."""
        assert self.outline
        outline = self.outline
        tasks = sorted(self.tasks, key=lambda task: task.key)
        findings = sorted(
            self.findings, key=lambda r: (r.finding.backend, r.finding.spec, r.finding.id)
        )
        results = (result for task in tasks for result in sorted(task.results, key=_cell_order))
        captured = {cell for task in tasks for cell in task.captures}
        return {
            "format": FORMAT,
            "seed": outline.seed,
            "profile": outline.profile,
            "complete": self.complete,
            **({"part": str(self.part)} if self.part else {}),
            "environment": {**outline.environment, **_times(tasks)},
            "backends": list(outline.backends),
            "specs": list(outline.specs),
            "results": [_result(result, findings, result.cell in captured) for result in results],
            "findings": [_finding(ready) for ready in findings],
            "known": [_known(*numbered, tasks) for numbered in enumerate(self.statuses)],
            "lost": loss_rows(tasks),
            "features": feature_rows(tasks),
            "errors": [
                {"spec": task.spec, "backend": task.backend, "message": task.error}
                for task in tasks
                if task.error
            ],
            "unjudged": self._unjudged(tasks),
            "files": sorted([*self.files(), *(issue_path(r.finding.id) for r in findings)]),
        }

    def _unjudged(self, tasks: Sequence[TaskFinished]) -> list[dict[str, Any]]:
        """A part, or a run that was cut short or has errors, cannot tell."""
        assert self.outline
        if self.part or not self.complete or any(task.error for task in tasks):
            return []
        backends = [backend["name"] for backend in self.outline.backends]
        results = [result for task in tasks for result in sorted(task.results, key=_cell_order)]
        return [gap.model_dump() for gap in unjudged(self.outline.request, backends, results)]


def exit_status(document: Results) -> int:
    """That a part judged nothing is no error: it says nothing of the whole."""
    verdicts = {result["verdict"] for result in document["results"]}
    if document.get("lost") and not document["errors"]:
        return 1
    if document["errors"] or (verdicts.isdisjoint(JUDGED) and "part" not in document):
        return 2
    is_stale = any(entry["state"] in STALE for entry in document["known"])
    if "fail" in verdicts or is_stale:
        return 1
    return 2 if document.get("unjudged") else 0


def _cell_order(result: CellResult) -> tuple[object, ...]:
    return Mode.parse(result.cell.mode).complexity, list(FORMATS).index(result.cell.dtype)


def _times(tasks: Sequence[TaskFinished]) -> dict[str, str]:
    waited = sum(task.waited for task in tasks)
    own = sum(task.seconds for task in tasks) - waited
    return dict(zip(TIMES, (f"{waited:.2f}", f"{own:.2f}"), strict=True))


def _capture_folder(cell: Cell) -> str:
    parts = (cell.backend, *cell.spec.split("/"), f"{cell.mode}.{cell.dtype}")
    return "/".join(["captures", *map(file_name, parts)])


def _result(result: CellResult, findings: list[FindingReady], is_captured: bool) -> dict[str, Any]:
    cell = result.cell
    optional = {
        "reason": result.reason,
        "derivatives": list(result.derivatives),
        "declined": list(result.declined),
        "conventions": list(result.conventions),
        "assembled": list(result.assembled),
        "notes": list(result.notes),
        "findings": [ready.finding.id for ready in findings if cell in ready.finding.cells],
        "known": list(result.known),
        "capture": is_captured and _capture_folder(cell),
    }
    return {
        "spec": cell.spec,
        "backend": cell.backend,
        "mode": cell.mode,
        "variant": result.variant,
        "dtype": cell.dtype,
        "verdict": result.verdict,
        "cases": result.cases,
        "redrawn": result.redrawn,
        "detectable": result.detectable,
        **{key: value for key, value in optional.items() if value},
    }


def _known(number: int, status: KnownStatus, tasks: Sequence[TaskFinished]) -> dict[str, Any]:
    entry, condition = status.entry, status.entry.condition
    return {
        "id": entry.id,
        "backend": entry.backend,
        "place": str(entry.place),
        "reason": entry.reason,
        "ops": sorted(condition.ops),
        "spec": condition.spec,
        "kind": condition.kind,
        "site": condition.site,
        "modes": sorted(map(str, condition.modes)),
        "traits": sorted(condition.traits),
        "program": listing(entry.case),
        "mode": str(entry.case.mode),
        "state": status.state,
        "message": status.message or None,
        "excused": sum(task.excused.get(number, 0) for task in tasks),
        "skipped": sum(task.skipped.get(number, 0) for task in tasks),
    }


def _miss(miss: Miss | None) -> dict[str, Any] | None:
    if miss is None:
        return None
    numbers = {"observed": as_json(miss.observed), "right": as_json(miss.right)}
    return {"key": miss.key, "index": list(miss.index), **numbers}


def _finding(ready: FindingReady) -> dict[str, Any]:
    finding, case = ready.finding, ready.finding.case
    return {
        "id": finding.id,
        "spec": finding.spec,
        "ops": finding.ops,
        "subject": finding.spec if case.script.is_behaviour else ", ".join(finding.subject),
        "backend": finding.backend,
        "modes": [str(mode) for mode in finding.modes],
        "dtype": case.runnable.dtype,
        "kind": finding.failure.kind,
        "site": finding.failure.site,
        "message": finding.failure.message,
        "tensors": wrong_tensors(finding.failure),
        "miss": _miss(finding.failure.miss),
        "pattern": finding.failure.pattern,
        "diverges": finding.diverges,
        "derivative": case.usage.derivative.value,
        "traits": sorted(finding.traits),
        "cases": finding.cases,
        "shapes": {x.name: list(x.shape) for x in case.script.inputs},
        "program": listing(case),
        "reproducer": reproducer_path(finding.id),
        "source": ready.reproducer,
        "case": None if finding.function else case_path(finding.id),
        "confirmed": ready.confirmed,
        "graph": finding.capture and graph_document(finding.capture),
    }
