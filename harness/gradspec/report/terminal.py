"""The progress bar and the summary on a terminal."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from gradspec.engine.events import (
    Event,
    FindingReady,
    RunFinished,
    RunStarted,
    SearchFinished,
    TaskFinished,
)
from gradspec.report import summary
from gradspec.report.results import Results
from gradspec.text import printable

_STYLES = {"pass": "green", "FAIL": "bold red", "?": "yellow", "n/a": "dim", summary.NOT_RUN: "dim"}
_SHORT = {"static": "stat", "recompute": "recom", "sharded": "shard"}
_REASONS_SHOWN = 5


class ProgressBar:
    """It draws on standard error, and only if that is a terminal."""

    def __init__(self) -> None:
        console = Console(stderr=True)
        label = TextColumn("{task.description}", markup=False)
        columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), label)
        self.progress = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        self.bar = self.progress.add_task("")
        self.failing = 0

    def __call__(self, event: Event) -> None:
        match event:
            case RunStarted():
                self.progress.update(self.bar, total=event.tasks)
                self.progress.start()
            case TaskFinished():
                self.failing += bool(event.findings)
                label = printable(
                    f"{self.failing} failing; finished {event.spec} on {event.backend}"
                )
                self.progress.update(self.bar, advance=1, description=label)
            case SearchFinished():
                self.progress.reset(
                    self.bar, total=event.findings, description="confirming findings"
                )
            case FindingReady():
                self.progress.advance(self.bar)
            case RunFinished() if not self.progress.disable:
                self.progress.stop()


def print_summary(document: Results, folder: Path) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000

    def say(line: str = "", style: str = "") -> None:
        console.print(Text(printable(line), style), soft_wrap=True)

    for backend in document["backends"]:
        say(f"{backend['name']} {backend['version']} ({', '.join(backend['dtypes'])})", "bold")
        console.print(_grid(document, backend, console.width))
        say(summary.LEGEND, "dim")
        named = {
            part
            for mode in summary.variants(document, backend)
            for part in mode.split("+")
            if ":" in part
        }
        if named:
            say(f"variants: {', '.join(sorted(named))}", "dim")
        say()
        results = summary.results_of(document, backend["name"])
        for verdict in ("undecided", "unsupported"):
            for why, specs in summary.reasons(results, verdict)[:_REASONS_SHOWN]:
                say(f"{verdict}: {summary.some(specs)}: {why[:160]}", "dim")
        for finding in document["findings"]:
            if finding["backend"] == backend["name"]:
                modes = summary.some(finding["modes"])
                say(
                    f"{finding['id']}  {finding['kind']} in {', '.join(finding['ops'])} ({modes}; {finding['dtype']})",
                    "bold red",
                )
                for line in (finding["message"], *(f"  {line}" for line in finding["program"])):
                    say(f"  {line}")
                say(f"  {folder / finding['reproducer']}{summary.doubt(finding)}")
                say()
        *counts, cases = summary.totals(results)
        tally = ", ".join(
            f"{n} {verdict}" for n, verdict in zip(counts, summary.VERDICTS, strict=True)
        )
        say(f"{backend['name']}: {tally}; {cases} cases", "bold")
        say()
    say(f"Findings: {len(document['findings'])}. Report: {folder / 'report.md'}")


def _grid(document: Results, backend: Mapping[str, Any], width: int) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.add_column("spec", overflow="fold")
    for mode in backend["modes"]:
        parts = [_SHORT.get(part, part) if width < 110 else part for part in mode.split("+")]
        table.add_column(Text("\n+".join(parts)), overflow="fold")
    for spec, *marks in summary.grid(document, backend):
        table.add_row(Text(printable(spec)), *(Text(mark, _STYLES.get(mark, "")) for mark in marks))
    return table
