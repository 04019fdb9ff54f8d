"""Check a spec that names a user's training step: a worker runs `gradspec.check_step` once."""

import time
from dataclasses import replace
from typing import Any

from gradspec.backends.registry import step_imports
from gradspec.engine.search.step_source import ARGUMENTS, MADE, StepSource
from gradspec.engine.search.user_search import Fault, UserSearch
from gradspec.engine.tasks import Task
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.finding import Finding, StepDetails
from gradspec.findings.known.pinned_check import case_without_arguments
from gradspec.oracle.failure import Failure
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative
from gradspec.spec.place import SpecError
from gradspec.text import counted
from gradspec.workers.exceptions import WorkerLost
from gradspec.workers.launch import START_TIMEOUT
from gradspec.workers.processes import Workers

_LEAST_SECONDS = 30.0
"""Well above the time after which `check_step` itself ends a step that does nothing."""
_MOST_RUNS = 100
"""More than the number of times that a check runs the step and the reference."""


class StepSearch(UserSearch):
    """`check_step` limits each run of the step. The limits here are for what it cannot end."""

    noun = "step"

    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self.source = StepSource(task)
        self.seconds = max(task.settings.timeout, 3 * (self.body.timeout or 0), _LEAST_SECONDS)

    def new_worker(self, dtype: str) -> Workers:
        preloaded = step_imports(str(self.body.framework))
        worker = Workers(self.source.prelude(dtype), preloaded=preloaded)
        worker.detects_deadlock, worker.deadlock_seconds = True, self.seconds
        return worker

    def lacks(self, mode: Mode) -> str | None:
        own, ranks = self.body.step_mode, counted(self.body.ranks, "rank")
        return None if mode == own else f"a step on {ranks} has only the mode {own}"

    def checked(self, mode: Mode, dtype: str) -> CellResult:
        cell, start = self.task.cell(mode, dtype), time.monotonic()
        source, dtypes = self.make_arguments(dtype)
        call = f"arguments.check({', '.join(self.source.options())})"
        report = self.run(call, "step", "the step could not be checked", _MOST_RUNS)
        if report["reason"]:
            error = SpecError(self.task.spec.place("step"), report["reason"])
            error.add_note(report["traceback"])
            raise error
        if (half := FORMATS.get(report["precision"])) and half.is_half:
            dtypes = [*dtypes, "float32", report["precision"]]  # The check runs it in both.
        if dtype not in dtypes:
            cause = f"the model is in {dtypes[0]}, so the spec needs `dtypes: [{dtypes[0]}]`"
            raise SpecError(self.task.spec.place("model"), cause)
        result = CellResult(cell, cell.mode, "pass", report["cases"])
        result = replace(result, notes=tuple(report["notes"]), gaps=tuple(report["gaps"]))
        if not report["finding"]:
            return replace(result, detectable=report["detectable"], summary=report["summary"])
        finding = self.finding(cell, report, time.monotonic() - start)
        self.faults.append(Fault(cell, replace(finding, source=source), report["errors"]))
        return replace(result, verdict="fail").with_wrong([Derivative.REVERSE])

    def make_arguments(self, dtype: str) -> tuple[str, list[str]]:
        """Make the arguments in the worker. Return the reproducer, and the dtypes of the model."""
        imports, seeded = self.body.imports, []
        for key, target in imports.items():
            call = f"arguments.load({ARGUMENTS[key]!r}, {target!r})"
            self.run(call, key, "it could not be loaded")
        frameworks = self.run("arguments.frameworks()", "framework", "it could not be loaded")
        self.run(self.source.seeding_in_worker(frameworks), "framework", "it could not be seeded")
        for key in (key for key in MADE if key in imports):
            call = f"arguments.make({ARGUMENTS[key]!r}, {self.source.seed})"
            seeded += [key] if self.run(call, key, f"{imports[key]} failed") else []
        model = self.run("arguments.model()", "model", "it cannot be used")
        if model["framework"] != self.body.framework:
            cause = f"{imports['model']} makes a model of {model['framework']}"
            raise SpecError(self.task.spec.place("framework"), cause)
        return self.source.reproducer(dtype, frameworks, seeded), model["dtypes"]

    def run(self, expression: str, key: str, failure: str, runs: int = 1) -> Any:
        try:
            return self.ask(expression, START_TIMEOUT + runs * self.seconds, key, failure)
        except WorkerLost as lost:
            causes = {
                "deadlock": f"it did nothing for {self.seconds:g} s; --timeout sets that limit",
                "memory": f"{lost}; GRADSPEC_MEMORY_MB sets that limit",
            }
            cause = f"{failure}: {causes.get(lost.cause, lost)}"
            error = SpecError(self.task.spec.place(key), cause)
            error.add_note(lost.log.strip() and f"Its last output:\n{lost.log}")
            raise error from None

    def finding(self, cell: Cell, report: Any, seconds: float) -> Finding:
        """The id rests on the kind and the layer, which do not change with the seed."""
        found, mode = report["finding"], self.body.step_mode
        site = found["layer"] or ("forward" if found["kind"] == "value" else "")
        failure = Failure(found["kind"], site, found["message"])
        details = StepDetails(found["layer"], found["tensor"], tuple(report["table"]), seconds)
        case = case_without_arguments(mode, cell.dtype)
        finding = Finding(cell.spec, cell.backend, case, failure, (mode,), frozenset([cell]), 1)
        return replace(finding, function=self.body.step, step=details)
