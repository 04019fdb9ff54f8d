"""Decide which findings and cells fail a run, given the severity that `--fail-on` names."""

from collections.abc import Mapping
from dataclasses import dataclass

from gradspec.findings.cells import JUDGED
from gradspec.findings.severity import LOUD_KINDS, SEVERITIES, Severity
from gradspec.findings.traits import derivative_with
from gradspec.program.usage import Derivative
from gradspec.report.model import FindingRecord, ResultRecord, Run

NO_GRADIENT = "a failure that --fail-on allows ended the search early"


def reaches(severity: Severity, fail_on: Severity) -> bool:
    return SEVERITIES.index(severity) <= SEVERITIES.index(fail_on)


@dataclass(frozen=True)
class Gate:
    fail_on: Severity
    findings: Mapping[tuple[str, str], FindingRecord]
    """The run's findings, by backend and id."""

    @staticmethod
    def of(run: Run, fail_on: Severity | None = None) -> "Gate":
        return Gate(fail_on or run.fail_on, {(f.backend, f.id): f for f in run.findings})

    def stops(self, finding: FindingRecord) -> bool:
        """Whether a finding fails the run. Its own severity decides, never that of its cause."""
        return reaches(finding.severity, self.fail_on)

    def findings_of(self, result: ResultRecord) -> list[FindingRecord]:
        return [self.findings[result.backend, id] for id in result.findings]

    def fails(self, result: ResultRecord) -> bool:
        """Whether a cell fails the run. A failure without a finding has no severity, so it does."""
        findings = self.findings_of(result)
        return result.verdict == "fail" and (not findings or any(map(self.stops, findings)))

    def has_judged(self, result: ResultRecord) -> bool:
        """Whether a cell counts as judged.

        An exception, crash or hang that the gate lets through could hide any wrong gradient. So
        its cell counts only if some case got as far as a first-order gradient, and the search
        went on to the end.
        """
        if result.verdict != "fail" or self.fails(result):
            return result.verdict in JUDGED
        if result.stopped_early:
            return False
        right = set(result.derivatives).difference(result.wrong_derivatives)
        has_passed_a_case = result.detectable is not None or Derivative.REVERSE in right
        return has_passed_a_case or any(
            finding.kind not in LOUD_KINDS and derivative_with(finding.traits) == Derivative.REVERSE
            for finding in self.findings_of(result)
        )
