"""Check the training step of a `step` spec inside a worker."""

import inspect
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from gradspec.backends.registry import BUNDLED
from gradspec.check.remote import attribute, imported
from gradspec.check.step.arguments import step_call
from gradspec.check.step.entry import examine
from gradspec.check.step.report import StepReport


class StepArguments:
    """Collects the arguments of `check_step` one at a time, so that an error can name its key."""

    def __init__(self, folders: Sequence[str]) -> None:
        self.folders, self.values = folders, dict[str, Any]()

    def load(self, argument: str, target: str) -> None:
        find = attribute if argument == "weights" else imported
        self.values[argument] = find(target, self.folders)

    def frameworks(self) -> list[str]:
        return [name for name, backend in BUNDLED.items() if sys.modules.get(backend.module)]

    def make(self, argument: str, seed: int) -> bool:
        """Replace a loaded function with its result. Return whether it takes the seed."""
        function, takes_seed = self.values[argument], False
        with suppress(ValueError):  # Native code has no signature.
            takes_seed = "seed" in inspect.signature(function).parameters
        self.values[argument] = function(seed=seed) if takes_seed else function()
        return takes_seed

    def model(self) -> dict[str, Any]:
        """Return the model's framework, and the dtypes in which its parameters are read."""
        call, weights = step_call(None, self.values["model"], None, "model")
        dtypes = sorted({x.values.dtype.name for x in weights.parameters.values()})
        return {"framework": call.framework.name, "dtypes": dtypes}

    def check(self, **options: Any) -> dict[str, Any]:
        """Run the check, and return its report as plain data without raising."""
        report = examine(**self.values, **options)
        return {
            "finding": asdict(report.findings[0]) if report.findings else None,
            "errors": _errors(report),
            "table": repr(report).partition("\n")[2].strip("\n").split("\n"),
            **{key: getattr(report, key) for key in ("summary", "detectable", "precision")},
            **{key: getattr(report, key) for key in ("reason", "traceback", "gaps", "notes")},
            "cases": sum(result.cases for result in report.results),
        }


def _errors(report: StepReport) -> dict[str, float]:
    """Return the first error of each wrong tensor. It is negative if the tensor is too small."""
    errors: dict[str, float] = {}
    for row in (row for row in report.tensors if row.verdict == "wrong"):
        errors.setdefault(row.name, float(-row.error if row.is_too_small else row.error))
    return errors
