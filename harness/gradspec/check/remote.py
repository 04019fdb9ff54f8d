"""Check the function of a `function` spec inside a worker. Stored reproducers use `imported`."""

import importlib
import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from gradspec.check.entry import examine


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


def as_data(*arguments: Any, **options: Any) -> dict[str, Any]:
    """Run `gradspec.check` in one mode, and return its report as plain data without raising."""
    report = examine(*arguments, **options)
    return {
        "findings": [asdict(finding) for finding in report.findings],
        "result": asdict(report.results[-1]),
        "notes": [*report.gaps, *report.notes],
    }
