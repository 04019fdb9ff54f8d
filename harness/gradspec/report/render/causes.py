"""List a run's causes as lines of text, for the terminal and for pytest's summary."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from gradspec.report.gate import Gate
from gradspec.report.model import Cause, FindingRecord, Run
from gradspec.report.render import summary
from gradspec.text import counted, first_few


class Line(NamedTuple):
    text: str = ""
    style: str = ""
    """A style of rich."""


_STYLES = {"high": "bold red", "medium": "bold yellow", "low": "bold"}


def cause_lines(run: Run, folder: Path | None = None) -> Iterator[Line]:
    """Yield the causes under their severities. Given the report folder, show each in full."""
    gate = Gate.of(run)
    for severity, group in groupby(run.causes(), lambda cause: cause.severity):
        causes = list(group)
        heading = f"{severity.upper()} severity, {counted(len(causes), 'cause')}"
        meaning = "" if folder else f": {summary.SEVERITY_MEANINGS[severity]}"
        yield from (Line(), Line(heading + meaning, _STYLES[severity]))
        for cause in causes:
            yield from _cause(run, gate, cause, folder)


def heading(run: Run, finding: FindingRecord) -> str:
    backend = f"{finding.backend}; " if run.backends[1:] else ""
    where = f"{backend}{first_few(finding.modes, 2)}; {finding.dtype}"
    return f"{finding.id}  {summary.clipped(finding.title)} ({where})"


def _cause(run: Run, gate: Gate, cause: Cause, folder: Path | None) -> Iterator[Line]:
    leader, *others = cause.members
    own = heading(run, leader) + summary.gate_note(gate, leader)
    yield Line(own, _STYLES[leader.severity])
    yield from _indented(_details(run, leader, folder))
    if others:
        yield Line(f"  {summary.same_cause(cause)}", "dim")
    for member in others:
        severity = "" if member.severity == cause.severity else f" [{member.severity}]"
        yield Line(f"    {heading(run, member)}{severity}{summary.gate_note(gate, member)}")
        is_brief = not folder and member.severity_reason == leader.severity_reason
        details = _details(run, member, folder) if folder else _low_reason(member)
        yield from _indented([] if is_brief else details, depth=3)


def _details(run: Run, finding: FindingRecord, folder: Path | None) -> list[str]:
    caveat = summary.reproducer_caveat(finding)
    if not folder:
        # A reproducer that has not been tried is the same news for all findings of the run.
        doubt = caveat if finding.confirmed is False else ""
        return [summary.clipped(finding.message) + doubt, *_low_reason(finding)]
    return [
        finding.message,
        summary.diagnosis(run, finding),
        summary.severity_reason(finding),
        *(f"  {line}" for line in (*finding.program, *filter(None, finding.table))),
        f"{folder / finding.script}{caveat}",
    ]


def _low_reason(finding: FindingRecord) -> list[str]:
    """Only a low severity has reasons that its heading does not give."""
    return [summary.severity_reason(finding)] if finding.severity == "low" else []


def _indented(texts: Sequence[str], depth: int = 1) -> Iterator[Line]:
    return (Line("  " * depth + text) for text in texts if text)
