"""The pytest collectors and items: one item for each spec, backend and mode."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.events import TaskFinished
from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun
from gradspec.findings.finding import Finding
from gradspec.findings.headline import headline
from gradspec.findings.traits import derivative_with
from gradspec.program.listing import listing
from gradspec.program.modes import Mode
from gradspec.report.gate import reaches
from gradspec.report.render.losses import HOW_TO_ACCEPT, loss_lines
from gradspec.spec import catalogue
from gradspec.spec.loader import Spec, load_spec
from gradspec.testing import options
from gradspec.testing.runner import Outcome, Runner
from gradspec.text import printable


class _Specs(pytest.Collector):
    def specs(self) -> Sequence[Spec]:
        raise NotImplementedError

    def collect(self) -> list["SpecItem"]:
        try:
            planned = list(Runner.of(self.config).plan(self.specs()))
        except CannotRun as error:
            raise self.CollectError(_lines(str(error))) from None
        items = []
        for mode, task in planned:
            name = printable(f"{task.spec.id}[{task.target.name}-{mode}]")
            # Without an explicit id, pytest 9.2 does not find the item in its last-failed cache.
            nodeid = f"{self.nodeid}::{name}"
            items.append(SpecItem.from_parent(self, name=name, nodeid=nodeid, task=task, mode=mode))
        return items


class SpecCollector(pytest.File, _Specs):
    def specs(self) -> Sequence[Spec]:
        library = Runner.of(self.config).library
        return [load_spec(self.path, self.config.rootpath, BACKEND_SPELLINGS, library)]


class Bundled(_Specs):
    def specs(self) -> Sequence[Spec]:
        return catalogue.load_selected([], options.words(self.config, "select"))


class NoSpecs(_Specs):
    """A collector that fails when gradspec has options for specs but no spec was collected."""

    def collect(self) -> list["SpecItem"]:
        raise self.CollectError(
            "gradspec has options for specs, but no spec was collected, so nothing would be "
            "judged; add a *.gradspec.yaml file, or give --gradspec or --gradspec-select"
        )


class SpecItem(pytest.Item):
    def __init__(self, *, task: Task, mode: Mode, **rest: Any) -> None:
        super().__init__(**rest)
        self.task = task
        self.mode = mode
        self.add_marker("gradspec")

    def reportinfo(self) -> tuple[Path, int, str]:
        is_in_a_file = isinstance(self.parent, SpecCollector)
        return self.path if is_in_a_file else self.config.rootpath / "gradspec", 0, self.name

    def setup(self) -> None:
        try:
            Runner.of(self.config).validate_spec(self.task.spec)
        except CannotRun as error:
            # Without this outcome, the reports would pass a run that left the spec out.
            broken = TaskFinished(self.task.spec.id, self.task.target.name, [], error=str(error))
            self.gradspec_outcome = Outcome(self.task, broken, ()).packed()
            raise pytest.fail.Exception(_lines(str(error)), pytrace=False) from None

    def runtest(self) -> None:
        runner = Runner.of(self.config)
        items = (item for item in self.session.items if isinstance(item, SpecItem))
        modes = {self.mode, *(item.mode for item in items if item.task is self.task)}
        outcome = runner.run(self.task, modes)
        self.gradspec_outcome = outcome.packed()
        findings = self.findings(outcome)
        sources = {tried.id: tried.reproducer for tried in outcome.tried}
        for finding in findings:
            self.add_report_section("call", f"reproducer {finding.id}", sources[finding.id])
        is_stopped = any(reaches(f.rating.severity, runner.fail_on) for f in findings)
        others = list(self.other_failures(runner, outcome))
        if is_stopped or others:
            pytest.fail(_lines("\n\n".join([*map(_described, findings), *others])), pytrace=False)
        own = [r for r in outcome.finished.results if r.cell.mode == str(self.mode)]
        explained = {cell for finding in findings for cell in finding.cells}
        if any(result.verdict == "fail" and result.cell not in explained for result in own):
            pytest.fail("a case failed", pytrace=False)
        if findings:
            titles = "; ".join(map(_title, findings))
            pytest.xfail(printable(f"allowed by --gradspec-fail-on {runner.fail_on}: {titles}"))
        reasons = {result.verdict: result.reason for result in own}
        if "known" in reasons:
            pytest.xfail(printable(str(reasons["known"])))
        if "pass" not in reasons:
            reason = "; ".join(f"{verdict}: {why}" for verdict, why in reasons.items())
            raise pytest.skip.Exception(printable(reason), _use_item_location=True)

    def findings(self, outcome: Outcome) -> list[Finding]:
        """Return the findings of this item's mode, the most severe first."""
        own = (
            finding
            for finding in outcome.finished.findings
            if not finding.cells or any(cell.mode == str(self.mode) for cell in finding.cells)
        )
        return sorted(own, key=lambda finding: finding.rating.rank)

    def other_failures(self, runner: Runner, outcome: Outcome) -> Iterator[str]:
        if error := outcome.finished.error:
            yield f"could not run the spec (this is not a finding): {error}"
        for status in runner.stale(outcome, self.mode):
            entry = status.entry
            yield f"[XPASS(strict)] {entry.place}: {entry.id}: {status.message}"
        if lost := [x for x in outcome.finished.lost if x.check.mode == str(self.mode)]:
            name = self.task.target.name
            lines = loss_lines("Lost coverage", ((name, x.check, x.reason) for x in lost))
            yield "\n".join([*lines, HOW_TO_ACCEPT])


def group_by_backend(items: list[pytest.Item]) -> None:
    """Sort spec items by backend, since switching takes seconds. Other tests keep their place."""
    places = [index for index, item in enumerate(items) if isinstance(item, SpecItem)]
    own = (item for item in items if isinstance(item, SpecItem))
    for index, item in zip(places, sorted(own, key=lambda i: i.task.target.name), strict=True):
        items[index] = item


def _title(finding: Finding) -> str:
    failure, derivative = finding.failure, derivative_with(finding.traits)
    title = headline(failure.kind, failure.site, ", ".join(finding.subject), derivative)
    return f"[{finding.rating.severity}] {finding.step_title or title}"


def _described(finding: Finding) -> str:
    failure, modes = finding.failure, ", ".join(map(str, finding.modes))
    head = f"{_title(finding)} ({modes}; {finding.case.runnable.dtype})"
    lines = [failure.message, *([f"Pattern: {failure.pattern}."] if failure.pattern else [])]
    lines.append(
        finding.rating.reason + (f" See {finding.citation.url}" if finding.citation else "")
    )
    lines += [f"  {line}" for line in listing(finding.case)]
    lines += finding.step.table if finding.step else ()
    return "\n  ".join([head, *lines])


def _lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
