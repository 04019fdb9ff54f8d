"""The progress bar and the summary on a terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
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
from gradspec.engine.known.standing import STALE
from gradspec.report import summary
from gradspec.report.results import Results
from gradspec.text import printable

_STYLES = {
    "pass": "green",
    "FAIL": "bold red",
    "known": "cyan",
    "?": "yellow",
    "n/a": "dim",
    summary.NOT_RUN: "dim",
}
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
    for backend in document["backends"]:
        title = f"{backend['name']} {backend['version']}".rstrip()
        console.print(_line(f"{title} ({', '.join(backend['dtypes'])})", "bold"))
        console.print(_grid(document, backend, console.width))
        for line in _below_the_grid(document, backend, folder):
            console.print(line, soft_wrap=True)
    ran = {backend["name"] for backend in document["backends"]}
    # An entry whose backend is misspelt would otherwise excuse nothing, in silence.
    if others := sorted({entry["backend"] for entry in document["known"]} - ran):
        unused = f"Known failures of backends that were not run: {', '.join(map(repr, others))}"
        console.print(_line(unused, "dim"), soft_wrap=True)
    closing = f"Findings: {len(document['findings'])}. Report: {folder / 'report.md'}"
    console.print(_line(closing), soft_wrap=True)


def _line(text: str = "", style: str = "") -> Text:
    return Text(printable(text), style)


def _below_the_grid(document: Results, backend: Mapping[str, Any], folder: Path) -> Iterator[Text]:
    yield _line(summary.LEGEND, "dim")
    parts = {part for mode in summary.variants(document, backend) for part in mode.split("+")}
    if named := sorted(part for part in parts if ":" in part):
        yield _line(f"variants: {', '.join(named)}", "dim")
    results = summary.results_of(document, backend["name"])
    for verdict in ("undecided", "unsupported"):
        for why, specs in summary.reasons(results, verdict)[:_REASONS_SHOWN]:
            yield _line(f"{verdict}: {summary.some(specs)}: {why[:160]}", "dim")
    yield _line()
    for finding in document["findings"]:
        if finding["backend"] == backend["name"]:
            yield from _finding(finding, folder)
    yield from _known(summary.entries_of(document, backend["name"]))
    *counts, cases = summary.totals(results)
    tally = ", ".join(f"{n} {verdict}" for n, verdict in zip(counts, summary.VERDICTS, strict=True))
    yield _line(f"{backend['name']}: {tally}; {cases} cases", "bold")
    yield _line()


def _known(entries: Sequence[Mapping[str, Any]]) -> Iterator[Text]:
    if not entries:
        return
    stale = [entry for entry in entries if entry["state"] in STALE]
    doubtful = [entry for entry in entries if entry["message"] and entry not in stale]
    # A new release puts a whole file out of range, and the report lists them all.
    for entry in (*stale, *doubtful[:_REASONS_SHOWN]):
        what = f"{entry['place']}: {entry['id']} is {entry['state']}: {entry['message']}"
        yield _line(what, "bold red" if entry["state"] in STALE else "yellow")
    states = Counter(entry["state"] for entry in entries)
    tally = ", ".join(f"{count} {state}" for state, count in states.items())
    excused, skipped = (sum(entry[key] for entry in entries) for key in ("excused", "skipped"))
    spared = f", {skipped} not run" * bool(skipped)
    yield _line(f"known failures: {tally}; {excused} cases excused{spared}")


def _finding(finding: Mapping[str, Any], folder: Path) -> Iterator[Text]:
    what = f"{finding['id']}  {finding['kind']} in {finding['subject']}"
    yield _line(f"{what} ({summary.some(finding['modes'])}; {finding['dtype']})", "bold red")
    yield _line(f"  {finding['message']}")
    yield from (_line(f"  {text}") for text in filter(None, [summary.diagnosis(finding)]))
    yield from (_line(f"    {line}") for line in finding["program"])
    yield _line(f"  {folder / finding['reproducer']}{summary.doubt(finding)}")
    yield _line()


def _grid(document: Results, backend: Mapping[str, Any], width: int) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.add_column("spec", overflow="fold")
    for mode in backend["modes"]:
        parts = [_SHORT.get(part, part) if width < 110 else part for part in mode.split("+")]
        table.add_column(Text("\n+".join(parts)), overflow="fold")
    for spec, *marks in summary.grid(document, backend):
        table.add_row(Text(printable(spec)), *(Text(mark, _STYLES.get(mark, "")) for mark in marks))
    return table
