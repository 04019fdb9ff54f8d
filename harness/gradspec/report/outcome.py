"""Decide whether a run passed. The exit status and every report's first line come from here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gradspec.engine.known.status import STALE
from gradspec.findings.severity import SEVERITIES
from gradspec.report.gate import NO_GRADIENT, Gate
from gradspec.report.model import FindingRecord, Run
from gradspec.text import counted, first_few

FAILED, NOT_CHECKED, INTERRUPTED = 1, 2, 130
"""The exit statuses of a run that did not pass."""
_LONGEST_NAME = 100


@dataclass(frozen=True)
class Outcome:
    status: int
    """The exit status."""
    why: str
    """One sentence. It may quote the names of specs and backends, so escape it."""

    @property
    def has_passed(self) -> bool:
        return self.status == 0

    @property
    def word(self) -> str:
        return "PASSED" if self.has_passed else "FAILED"

    @property
    def line(self) -> str:
        return f"{self.word}: {self.why}"


def outcome_of(run: Run) -> Outcome:
    gate = Gate.of(run)
    faults = list(_faults(run, gate))
    clauses = [why for _, why in faults] or [_success(run)]
    if below := [finding for finding in run.findings if not gate.stops(finding)]:
        clauses.append(f"--fail-on {run.fail_on} allows {by_severity(below)}")
    cut = sum(result.verdict == "fail" and not gate.has_judged(result) for result in run.results)
    if cut and not faults:
        clauses.append(f"they ended the search of {counted(cut, 'cell')} early")
    if run.part:
        clauses.append(f"this is only part {run.part[:_LONGEST_NAME]} of a run")
    return Outcome(faults[0][0] if faults else 0, f"{'; '.join(clauses)}.")


def has_judged_nothing(run: Run) -> bool:
    """Whether the run fails for that reason. A part does not, since other parts may judge."""
    return not (run.part or any(map(Gate.of(run).has_judged, run.results)))


def _faults(run: Run, gate: Gate) -> Iterator[tuple[int, str]]:
    """Yield each reason to fail with its exit status. The first one decides."""
    if not run.complete:
        yield INTERRUPTED, "the run was interrupted, so its results are incomplete"
    if run.errors:
        yield NOT_CHECKED, f"{counted(len(run.errors), 'spec')} could not be run"
    if run.lost:
        yield FAILED, f"coverage was lost in {counted(len(run.lost), 'check')}"
    if is_empty := has_judged_nothing(run):
        yield NOT_CHECKED, _nothing_judged(run)
    if findings := list(filter(gate.stops, run.findings)):
        causes = len({(finding.backend, finding.cause) for finding in findings})
        grouped = f" from {counted(causes, 'cause')}" if findings[1:] else ""
        yield FAILED, f"{by_severity(findings)}{grouped}"
    if cells := sum(result.verdict == "fail" and not result.findings for result in run.results):
        yield FAILED, f"{counted(cells, 'cell')} failed without a finding"
    if stale := sum(entry.state in STALE for entry in run.known):
        yield FAILED, f"{counted(stale, 'known failure')} no longer hold{'s' * (stale == 1)}"
    if run.unjudged and not is_empty:
        places = [gap.place[:_LONGEST_NAME] for gap in run.unjudged]
        yield NOT_CHECKED, f"nothing was judged {first_few(places, 2)}".rstrip()


def _nothing_judged(run: Run) -> str:
    has_stopped = any(result.verdict == "fail" for result in run.results)
    return f"nothing was judged, since {NO_GRADIENT}" if has_stopped else "nothing was judged"


def _success(run: Run) -> str:
    verdicts = Counter(result.verdict for result in filter(Gate.of(run).has_judged, run.results))
    judged = counted(verdicts.total(), "judged cell")
    if not verdicts:
        return "nothing was judged"
    if run.findings:
        lowest = "high" if run.fail_on == "high" else "high or medium"
        success = f"no {lowest} finding in {judged}"
    else:
        success = f"no finding in {judged}"
    known = verdicts["known"]
    return f"{success}; known failures excuse {counted(known, 'cell')}" if known else success


def by_severity(findings: Sequence[FindingRecord]) -> str:
    counts = Counter(finding.severity for finding in findings)
    if len(counts) == 1:
        return counted(len(findings), f"{findings[0].severity}-severity finding")
    parts = (f"{counts[severity]:,} {severity}" for severity in SEVERITIES if counts[severity])
    return f"{counted(len(findings), 'finding')} ({', '.join(parts)})"
