"""Decide whether `gradspec diff` passes. Its exit status and its first line come from here."""

from collections.abc import Iterator, Mapping, Sequence

from gradspec.findings.severity import Severity
from gradspec.report.diff.changes import Change, RunDiff
from gradspec.report.gate import Gate
from gradspec.report.model import Run
from gradspec.report.outcome import FAILED, NOT_CHECKED, Outcome
from gradspec.text import counted


def diff_outcome(
    runs: Mapping[str, Run], comparisons: Sequence[RunDiff], fail_on: Severity
) -> Outcome:
    """Judge the comparisons of `runs`, which maps the place of each run to it."""
    for place, run in runs.items():
        if run.part:
            why = f"{place}: this is only part {run.part} of a run; merge the parts first"
            return Outcome(NOT_CHECKED, why)
        if not run.complete or run.errors:
            why = f"{place}: this run is incomplete, so it may hide a regression"
            return Outcome(NOT_CHECKED, why)
    failing = [fails for comparison in comparisons for fails in _regressions(comparison, fail_on)]
    faults = [counted(sum(failing), "regression")] if any(failing) else []
    if lost := cells_with(Change.LOST, comparisons):
        faults.append(f"coverage was lost in {counted(lost, 'cell')}")
    compared = sum(comparison.compared for comparison in comparisons)
    if not (faults or compared):
        why = "nothing could be compared: NEW has judged none of the cells of OLD"
        return Outcome(NOT_CHECKED, why)
    allowed = failing.count(False)
    nothing = "no regression at or above the gate" if allowed else "no regression"
    clauses = faults or [f"{nothing} and no lost coverage in {counted(compared, 'compared cell')}"]
    if allowed:
        clauses = [*clauses, f"--fail-on {fail_on} allows {counted(allowed, 'regression')}"]
    return Outcome(FAILED if faults else 0, f"{'; '.join(clauses)}.")


def cells_with(change: Change, comparisons: Sequence[RunDiff]) -> int:
    groups = (comparison.changes.get(change, {}).values() for comparison in comparisons)
    return sum(len({key for keys in group for key in keys}) for group in groups)


def _regressions(comparison: RunDiff, fail_on: Severity) -> Iterator[bool]:
    """Yield for each regression whether it fails the gate.

    A known failure has no severity, so it does. So does an exception, crash or hang that leaves a
    cell without a compared gradient, if OLD compared one there.
    """
    old, new = comparison.old, comparison.new
    old_gate, gate = Gate.of(old.run, fail_on), Gate.of(new.run, fail_on)
    for what, cells in comparison.changes.get(Change.REGRESSION, {}).items():
        finding = comparison.findings.get(what)
        judged = (
            key for key in cells if key in old.results and old_gate.has_judged(old.results[key])
        )
        is_hiding = not all(gate.has_judged(new.results[key]) for key in judged)
        yield not finding or gate.stops(finding) or is_hiding
