"""Search a spec that names a user's function: a worker runs `gradspec.check` on drawn inputs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from gradspec.compare.magnitude import gross_errors
from gradspec.engine.search.function_source import FunctionSource, with_random_values
from gradspec.engine.search.user_search import Fault, UserSearch
from gradspec.engine.tasks import Task
from gradspec.findings.cells import Cell, CellResult, Verdict
from gradspec.findings.finding import Finding
from gradspec.generate.chooser import derive_seed, draw
from gradspec.generate.instances import draw_instance
from gradspec.generate.values import fill
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.further import Further
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative
from gradspec.spec.lowering import FunctionInstance
from gradspec.spec.place import InvalidDraw, SpecError
from gradspec.workers.exceptions import WorkerLost
from gradspec.workers.processes import Workers

_DRAWS_TRIED = 40
_KINDS = {Further.SECOND_ORDER: Derivative.REVERSE_TWICE, Further.FORWARD: Derivative.FORWARD}


class FunctionSearch(UserSearch):
    noun = "function"

    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self.source = FunctionSource(task)

    def new_worker(self, dtype: str) -> Workers:
        return Workers(self.source.prelude(dtype))

    def lacks(self, mode: Mode) -> str | None:
        if "sharded" in mode and all(x.placement is None for x in self.body.inputs.values()):
            return "no input has a `placement`"
        return self.task.target.lacks(mode)

    def checked(self, mode: Mode, dtype: str) -> CellResult:
        cell = self.task.cell(mode, dtype)
        wanted = max(self.task.structures(mode, dtype) // 2, 1)
        outcomes = []
        for instance, case in islice(self.draws(mode, dtype), wanted):
            outcomes.append(self.check_case(cell, instance, case))
            # Other arguments may show a fault that a known one hides in these.
            if not all(self.is_listed(x) for x in self.faults if x.cell == cell):
                break
        order = ("fail", "pass", "undecided", "unsupported")
        result = min(outcomes, key=lambda one: (order.index(one.verdict), one.detectable or 0))
        notes = dict.fromkeys(note for one in outcomes for note in one.notes)
        return replace(result, cases=sum(one.cases for one in outcomes), notes=tuple(notes))

    def is_listed(self, fault: Fault) -> bool:
        return any(fault.meets(entry.condition) for entry in self.task.entries.values())

    def draws(self, mode: Mode, dtype: str) -> Iterator[tuple[FunctionInstance, Case]]:
        spec, found = self.task.spec, 0
        invalid = InvalidDraw(spec.place("inputs"), "no draw has elements that lie in the domains")
        for attempt in range(_DRAWS_TRIED * self.task.profile.eager):
            seed = derive_seed(self.task.settings.seed, spec.seed_name, dtype, attempt)
            try:
                instance = draw(partial(draw_instance, spec, pinned={}), seed)
            except InvalidDraw as error:
                invalid = error
                continue
            assert isinstance(instance, FunctionInstance)
            structure = instance.structure(dtype)
            values = fill(structure, "ordinary", (seed,))
            if values and all(x.size for x in values.values()):
                found += 1
                yield instance, Case(structure, mode, values)
        if not found:
            raise invalid

    def check_case(self, cell: Cell, instance: FunctionInstance, case: Case) -> CellResult:
        report = self.report(instance, case)
        source = self.reproducer(instance, case, report) if report["findings"] else ""
        for found in report["findings"]:
            where = (f"{key}: {found[key]}" for key in ("layer", "case") if found.get(key))
            message = "; ".join([found["message"], *where])
            failure = Failure(found["kind"], _site(found), message)
            failure = replace(failure, pattern=found.get("pattern"), cause=found.get("cause"))
            errors = {}
            if found.get("right") is not None:
                errors[failure.site] = found["error"] / (found["right"] or 1)
                right, roundoff = np.array(found["right"]), case.runnable.format.roundoff
                is_gross = gross_errors(right + found["error"], right, roundoff)
                failure = replace(failure, is_slight=not is_gross)
            finding = Finding(cell.spec, cell.backend, case, failure, (case.mode,))
            finding = replace(finding, function=self.body.function, source=source)
            self.faults.append(Fault(cell, finding.with_cases({cell}, 1), errors))
        own = report["result"]
        verdict: Verdict = own["verdict"].replace("not run", "undecided")
        verdict = "fail" if report["findings"] else verdict
        reason, detectable = own.get("reason"), own.get("detectable")
        variant, notes = own.get("variant") or cell.mode, tuple(report["notes"])
        result = CellResult(cell, variant, verdict, own["cases"], reason, detectable, notes=notes)
        if verdict != "fail":
            return result
        # `check` ends at its first failure, so a slight one may hide a worse one.
        wrong = [_KINDS.get(x.get("derivative"), Derivative.REVERSE) for x in report["findings"]]
        return replace(result, stopped_early=True).with_wrong(wrong or [Derivative.REVERSE])

    def report(self, instance: FunctionInstance, case: Case) -> Any:
        try:
            call, timeout = self.source.arguments(instance, case), self.task.settings.timeout
            failure = "the function could not be checked"
            return self.ask(f"as_data({call})", timeout, "function", failure)
        except WorkerLost as lost:
            loss = {"kind": lost.kind, "message": str(lost), "cause": lost.cause}
            return {"findings": [loss], "notes": [], "result": {"verdict": "fail", "cases": 1}}

    def reproducer(self, instance: FunctionInstance, case: Case, report: Any) -> str:
        """Let the script draw its large tensors, if other values show the same faults."""
        if any(kind == "timeout" for kind, _ in _faults(report)):
            return self.source.reproducer(instance, case, {}, self.task.settings.timeout)
        other, drawn = with_random_values(case)
        with suppress(SpecError):  # The function may reject values that the spec allows.
            if drawn and _faults(report) <= _faults(self.report(instance, other)):
                return self.source.reproducer(instance, other, drawn)
        return self.source.reproducer(instance, case, {})


def _site(found: Any) -> str:
    """Name the derivative too, so that a known failure of one does not excuse another."""
    return ", ".join(filter(None, [found.get("tensor"), found.get("derivative")]))


def _faults(report: Any) -> set[tuple[str, str]]:
    return {(found["kind"], _site(found)) for found in report["findings"]}
