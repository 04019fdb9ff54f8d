"""The report of a check of a training step."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from tabulate import tabulate

from gradspec.check.report import ModeResult, Report
from gradspec.check.step.page import render_fragment, render_page
from gradspec.check.step.page.saving import save_text
from gradspec.check.step.rows import PLURALS, TensorResult, number
from gradspec.text import counted, printable

_ROWS_SHOWN = 60
_ROWS_AROUND_A_CHANGE = 3


@dataclass(repr=False)
class StepReport(Report):
    """`results` has one entry for each way in which the step was run, and `mode` describes it."""

    ranks: int = 1
    tensors: list[TensorResult] = field(default_factory=list)
    """The tensors of the run that failed, or else of the sharpest one, in forward order."""
    reason: str | None = None
    """Why the step could not be judged."""
    traceback: str = ""
    """Where the step raised, hung or was lost."""
    sharpest: dict[str, float] = field(default_factory=dict)
    """For each nonzero gradient, the smallest relative error that some run would have caught."""

    @property
    def detectable(self) -> float | None:
        """A relative error, in norm, that would have been caught in any one nonzero gradient."""
        return None if self.findings or self.reason else max(self.sharpest.values(), default=None)

    @property
    def heading(self) -> str:
        setting = f"{self.framework}, {counted(self.ranks, 'rank')}, seed {self.seed}"
        return f"{self.name} against {self.truth} ({setting})"

    @property
    def summary(self) -> str:
        if self.findings:
            return self.findings[0].message
        if self.reason:
            return self.reason
        judged = list(dict.fromkeys(row.quantity for row in self.tensors))
        words = [PLURALS[quantity] for quantity in PLURALS if quantity in judged]
        listed = " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
        if self.detectable is None:
            return f"right: the {listed}"
        return f"right: the {listed}; would catch an error of {self.detectable:.1e} in any gradient"

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write one HTML file that plots the errors along the model, and return its path."""
        return save_text(render_page(self), path)

    def _repr_html_(self) -> str:
        return render_fragment(self)

    def __repr__(self) -> str:
        lines = [printable(self.summary)]
        lines += [printable(line) for line in self.traceback.splitlines()]
        lines += ["", printable(self.heading)]
        lines += [f"  {printable(describe(result))}" for result in self.results]
        lines += [f"  {printable(text)}" for text in (*self.gaps, *self.notes)]
        return "\n".join([*lines, "", self._table()] if self.tensors else lines)

    def _table(self) -> str:
        """Show the loss and the kind of tensor that is wrong, or else the gradients."""
        others = [row for row in self.tensors if row.quantity != "loss"]
        first = next((row for row in others if row.verdict == "wrong"), next(iter(others), None))
        titles = ("loss", first.title) if first else ("loss",)
        rows = [row for row in self.tensors if row.title in titles]
        cells, skipped = [], 0
        for row, is_shown in zip(rows, _shown(rows), strict=True):
            if is_shown and skipped:
                cells.append([f"... {skipped} more"])
            skipped = 0 if is_shown else skipped + 1
            if is_shown:
                verdict = row.verdict.upper() if row.verdict == "wrong" else row.verdict
                verdict = ": ".join(filter(None, [verdict, row.remark]))
                cells.append([printable(row.name), number(row.error), number(row.allowed), verdict])
        headers = [f"{titles[-1]}, in forward order", "error", "allowed", ""]
        return tabulate(cells, headers, disable_numparse=True)


def describe(result: ModeResult) -> str:
    if result.reason:
        return f"{result.mode}: {result.verdict}; {result.reason}"
    if result.detectable is None:
        return f"{result.mode}: {result.verdict}"
    return f"{result.mode}: {result.verdict}; would catch {result.detectable:.1e}"


def _shown(rows: list[TensorResult]) -> list[bool]:
    """Keep every row of a short table. In a long one, keep the ends and each change of verdict."""
    wrong = [row.verdict == "wrong" for row in rows]
    changes = [n for n in range(1, len(rows)) if wrong[n] != wrong[n - 1]]
    edges = [0, *changes[-_ROWS_SHOWN // (2 * _ROWS_AROUND_A_CHANGE) :], len(rows)]
    near = {n + d for n in edges for d in range(-_ROWS_AROUND_A_CHANGE, _ROWS_AROUND_A_CHANGE)}
    return [len(rows) <= _ROWS_SHOWN or n in near for n in range(len(rows))]
