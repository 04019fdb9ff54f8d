"""Fill in the keys of results.json that gradspec 0.1.0 did not write.

That release stated some facts only in the text of notes and messages. No other module may depend
on its wording.
"""

import re

from gradspec.compare.divergence import first_divergence
from gradspec.report.model import Run

_REFUSAL = re.compile(r"some cases were refused: (.*)", re.DOTALL)
_UNSUPPORTED_OPTION = re.compile(r"(.*?) was drawn only at its default.*", re.DOTALL)
_UNREPEATED = re.compile(r"(.*), but a fresh worker did not repeat that", re.DOTALL)
_PHASE = re.compile(r"(forward|backward) raised")


def migrate(run: Run) -> None:
    """Update a run in place. A run that already has the keys is left as it is."""
    if not any(r.refusals or r.unsupported_options or r.unrepeated for r in run.results):
        for result in (result for result in run.results if result.notes):
            result.refusals = _matches(_REFUSAL, result.notes)
            result.unsupported_options = _matches(_UNSUPPORTED_OPTION, result.notes)
            result.unrepeated = _matches(_UNREPEATED, result.notes)
    for finding in run.findings:
        if finding.graph and not finding.phase and (match := _PHASE.match(finding.message)):
            finding.phase = match[1]
        if finding.graph and finding.diverges and finding.diverges_at is None:
            finding.diverges_at = first_divergence(finding.graph.trace, finding.diverges)


def _matches(pattern: re.Pattern[str], notes: list[str]) -> list[str]:
    return [match[1] for match in map(pattern.fullmatch, notes) if match]
