"""Check the function of a `function` spec inside a worker. Stored reproducers use `imported`."""

import importlib
import sys
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from gradspec.check.entry import examine
from gradspec.check.report import ModeResult, Report


def attribute(target: str, folders: Sequence[str]) -> Any:
    """Import `module:attr`, looking in `folders` first."""
    sys.path[:0] = [folder for folder in folders if folder not in sys.path]
    module, _, name = target.partition(":")
    return getattr(importlib.import_module(module), name)


def imported(target: str, folders: Sequence[str]) -> Any:
    """Import the callable `module:attr`, looking in `folders` first."""
    if not callable(found := attribute(target, folders)):
        raise TypeError(f"it is a {type(found).__name__}, and not callable")
    return found


def _summary(report: Report) -> ModeResult:
    """Combine the results of all derivatives in the one mode that was named."""
    first = [x for x in report.results if not x.derivative][-1]
    further = [x for x in report.results if x.derivative and x.is_needed]
    if first.verdict != "pass":
        return first
    judged = replace(first, cases=first.cases + sum(x.cases for x in further))
    if unjudged := next((x for x in further if x.verdict != "pass"), None):
        reason = unjudged.reason and f"{unjudged.derivative}: {unjudged.reason}"
        return replace(judged, verdict="undecided", reason=reason, detectable=None)
    return replace(judged, detectable=max(x.detectable or 0 for x in (first, *further)))


def as_data(*arguments: Any, **options: Any) -> dict[str, Any]:
    """Run `gradspec.check` in one mode, and return its report as plain data without raising."""
    report = examine(*arguments, **options)
    return {
        "findings": [asdict(finding) for finding in report.findings],
        "result": asdict(_summary(report)),
        "notes": [*report.gaps, *report.notes, *(str(x) for x in report.results if x.is_lacking)],
    }
