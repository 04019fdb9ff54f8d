"""Search a spec that names a user's function: a worker runs `gradspec.check` on drawn inputs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from textwrap import indent
from typing import Any

from gradspec.backends.registry import BUNDLED
from gradspec.backends.session import carried
from gradspec.codegen.source import array_source, listed, literal
from gradspec.codegen.target import CPU
from gradspec.engine.tasks import Task
from gradspec.engine.user_code import folders_of
from gradspec.errors import CannotRun
from gradspec.findings.cells import Cell, CellResult, Verdict
from gradspec.findings.finding import Finding, merge
from gradspec.findings.reproducers.confirmation import MARKER
from gradspec.generate.chooser import derive_seed, draw
from gradspec.generate.instances import draw_instance
from gradspec.generate.values import fill
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.ir import Input
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative
from gradspec.spec.lowering import Declared, FunctionInstance
from gradspec.spec.place import InvalidDraw, SpecError
from gradspec.workers.exceptions import WorkerLost, WorkerRaised
from gradspec.workers.processes import Workers

_DRAWS_TRIED = 40
_CHECK = f"""

try:
    gradspec.check({{call}}    )
except gradspec.Mismatch as mismatch:
    raise SystemExit(f"{MARKER} {{{{mismatch}}}}")
"""


class FunctionSearch:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.body = task.spec.body
        self.findings: list[Finding] = []

    def results(self) -> Iterator[CellResult]:
        for dtype, modes in self.task.modes.items():
            # This worker starts on first use, and does not load the backend's prelude or settings.
            with Workers(self.prelude(dtype)) as self.worker:
                yield from (self.result(mode, dtype) for mode in modes)

    def unsupported_reason(self, mode: Mode, dtype: str) -> str | None:
        if self.task.target.name != self.body.framework:
            return f"the function is written for {self.body.framework}"
        if self.task.target.python or self.task.target.device != CPU:
            return "a function is checked only in gradspec's own environment, and on the CPU"
        if dtype not in self.body.dtypes:
            return f"the spec does not list {dtype} under `dtypes`"
        if "sharded" in mode and all(x.placement is None for x in self.body.inputs.values()):
            return "no input has a `placement`"
        return self.task.target.lacks(mode)

    def result(self, mode: Mode, dtype: str) -> CellResult:
        cell = self.task.cell(mode, dtype)
        if reason := self.unsupported_reason(mode, dtype):
            return CellResult(cell, str(mode), "unsupported", reason=reason)
        wanted = max(self.task.structures(mode, dtype) // 2, 1)
        outcomes = []
        for instance, case in islice(self.draws(mode, dtype), wanted):
            outcomes.append(self.check_case(cell, instance, case))
            if outcomes[-1].verdict == "fail":
                break
        order = ("fail", "pass", "undecided", "unsupported")
        result = min(outcomes, key=lambda one: (order.index(one.verdict), one.detectable or 0))
        notes = dict.fromkeys(note for one in outcomes for note in one.notes)
        return replace(result, cases=sum(one.cases for one in outcomes), notes=tuple(notes))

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
        call, dtype = self.call(instance, case), cell.dtype
        try:
            report = self.ask(f"as_data({call})")
        except WorkerLost as lost:
            loss = {"kind": lost.kind, "message": str(lost), "cause": lost.cause}
            report = {"findings": [loss], "notes": [], "result": {"verdict": "fail", "cases": 1}}
        for found in report["findings"]:
            where = (f"{key}: {found[key]}" for key in ("layer", "case") if found.get(key))
            message = "; ".join([found["message"], *where])
            failure = Failure(found["kind"], found.get("tensor") or "", message)
            failure = replace(failure, pattern=found.get("pattern"), cause=found.get("cause"))
            source = self.reproducer_imports(dtype) + _CHECK.format(call=indent(call, "    "))
            finding = Finding(cell.spec, cell.backend, case, failure, (case.mode,))
            finding = replace(finding, function=self.body.function, source=source)
            self.add(finding.with_cases({cell}, 1))
        own = report["result"]
        verdict: Verdict = own["verdict"].replace("not run", "undecided")
        verdict = "fail" if report["findings"] else verdict
        reason, detectable = own.get("reason"), own.get("detectable")
        variant, notes = own.get("variant") or cell.mode, tuple(report["notes"])
        result = CellResult(cell, variant, verdict, own["cases"], reason, detectable, notes=notes)
        return result.with_wrong([Derivative.REVERSE]) if verdict == "fail" else result

    def add(self, finding: Finding) -> None:
        self.findings = [
            replace(kept, modes=tuple(dict.fromkeys(kept.modes + finding.modes)))
            if kept.covers(finding) and kept.case.runnable.dtype == finding.case.runnable.dtype
            else kept
            for kept in merge([*self.findings, finding])
        ]

    def _imports(self, dtype: str) -> str:
        backend = BUNDLED[str(self.body.framework)]
        lines = ["import numpy as np", f"import {backend.module}", "", "import gradspec", ""]
        if dtype in backend.dtype_setup:
            lines.append(backend.dtype_setup[dtype])
        return "\n".join(lines)

    def prelude(self, dtype: str) -> str:
        body, folders = self.body, list(map(str, folders_of(self.task.spec)))
        return (
            f"{self._imports(dtype)}\nfrom gradspec.check.remote import imported\n"
            f"fn = imported({str(body.function)!r}, {folders!r})\n"
            f"ref = {f'imported({str(body.reference)!r}, [])' if body.reference else None}"
        )

    def reproducer_imports(self, dtype: str) -> str:
        """Return the start of a reproducer. It must work in later releases: use public names."""
        body, folders = self.body, list(map(str, folders_of(self.task.spec)))
        return (
            f"import sys\nfrom pkgutil import resolve_name\n\n{self._imports(dtype)}\n"
            f"sys.path[:0] = {folders!r}\n"
            f"fn = resolve_name({str(body.function)!r})\n"
            f"ref = {f'resolve_name({str(body.reference)!r})' if body.reference else None}"
        )

    def call(self, instance: FunctionInstance, case: Case) -> str:
        """Return the source of the arguments of `gradspec.check`."""
        arrays = carried(case.runnable, case.values)

        def tensor(x: Declared) -> str:
            if not isinstance(x, Input):
                return f"[{', '.join(map(tensor, x))}]" if x else "None"
            fields = {"array": array_source(arrays[x.name]), "dtype": case.runnable.dtype_of(x)}
            return BUNDLED[self.task.target.name].tensor_source.format(**fields)

        kwargs = (f"{str(name)!r}: {literal(instance.settings[name])}" for name in self.body.params)
        options = [f"kwargs={{{', '.join(kwargs)}}}", "ref=ref", f"modes=[{str(case.mode)!r}]"]
        options.append(f"seed={self.task.settings.seed % 2**32}")
        if self.body.overwrites:
            positions = {name: n for n, name in enumerate(instance.inputs)}
            entries = [positions.get(name, str(name)) for name in self.body.overwrites]
            options.append(f"overwrites={entries!r}")
        if "sharded" in case.mode:
            given = instance.inputs
            axes = (str(given[name] and x.placement) for name, x in self.body.inputs.items())
            options.append(f"shard=({listed(axes)})")
        arguments = ["fn", *map(tensor, instance.inputs.values()), *options]
        return "\n" + "".join(f"    {argument},\n" for argument in arguments)

    def ask(self, expression: str) -> Any:
        place = self.task.spec.place("function")
        body = f"from gradspec.check.remote import as_data\ndef run():\n    return {expression}"
        try:
            return self.worker.call(body, [{}], self.task.settings.timeout)[0][0]
        except CannotRun as error:
            raise SpecError(place, str(error)) from None
        except WorkerRaised as raised:
            raise SpecError(place, f"the function could not be checked: {raised}") from None
