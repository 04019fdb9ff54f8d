"""The commands that read results.json: report and diff."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import click

from gradspec.cli.replaying import Replayer
from gradspec.errors import CannotRun
from gradspec.report.diff.changes import Change, RunDiff, compare
from gradspec.report.folder import writing as folder
from gradspec.report.model import Key, Run
from gradspec.report.reading import folder_of, read_run
from gradspec.report.render.summary import warnings
from gradspec.report.score import score_of
from gradspec.text import counted, first_few, printable


def render_again(place: Path) -> int:
    run = read_run(place)
    place = folder_of(place)
    written = folder.render_reports(place, run)
    for line in (*warnings(run), *written.notes):
        click.echo(printable(line))
    click.echo(printable(f"Findings: {len(run.findings)}. Report: {place / 'report.html'}"))
    return 0


def diff_runs(
    old_place: Path,
    new_place: Path,
    backend: Sequence[str],
    known: Sequence[Path],
    python: str | None,
    timeout: float,
) -> int:
    old, new = read_run(old_place), read_run(new_place)
    with closing(Replayer(folder_of(old_place), known, python, timeout)) as replayer:
        for name in dict.fromkeys(backend):
            replayer.open(name, new)
        comparisons = compare(old, new, replayer)
    changes = {change for comparison in comparisons for change in comparison.changes}
    lines = [line for comparison in comparisons for line in _changes(comparison)]
    lines += _caveats(old, new, comparisons)
    if Change.UNPROVED in changes:
        command = shlex.join(["gradspec", "diff", str(old_place), str(new_place)])
        lines.append(
            f"Only a replay proves a fix. To replay them, run `{command} --backend BACKEND`, "
            "with the --backend and any --python of NEW, and any --known of OLD."
        )
    for line in (*lines, _closing(comparisons)):
        click.echo(printable(line))
    for place, run in ((old_place, old), (new_place, new)):
        if run.part:
            raise CannotRun(
                f"{place}: this is only part {run.part} of a run; merge the parts first"
            )
        if not run.complete or run.errors:
            raise CannotRun(f"{place}: this run is incomplete, so it may hide a regression")
    if changes & {Change.REGRESSION, Change.LOST}:
        return 1
    if not any(comparison.compared for comparison in comparisons):
        raise CannotRun("nothing could be compared: NEW has judged none of the cells of OLD")
    return 0


def _changes(comparison: RunDiff) -> Iterator[str]:
    old, new = comparison.old, comparison.new
    compared = counted(comparison.compared, "cell")
    yield f"{old.backend.title} -> {new.backend.title}: {compared} compared"
    scores = " -> ".join(score_of(side.run, side.backend).total.percent for side in (old, new))
    yield f"score: {scores}" + ("" if old.asked == new.asked else " (of different selections)")
    for change in filter(comparison.changes.__contains__, Change):
        yield from ("", f"{change}:")
        for what, cells in comparison.changes[change].items():
            yield from (f"  {what}", f"    {_where(cells)}")
    yield ""


def _where(cells: Sequence[Key]) -> str:
    specs, modes, dtypes = (list(dict.fromkeys(column)) for column in zip(*cells, strict=True))
    where = f"{first_few(specs, 8)}; {first_few(modes, 8)}; {first_few(dtypes, 4)}"
    return f"{counted(len(cells), 'cell')}: {where}"


def _caveats(old: Run, new: Run, comparisons: Sequence[RunDiff]) -> Iterator[str]:
    paired = {
        "OLD": (old, [comparison.old.backend for comparison in comparisons]),
        "NEW": (new, [comparison.new.backend for comparison in comparisons]),
    }
    for name, (run, backends) in paired.items():
        if not run.complete:
            yield f"{name} was interrupted, and is incomplete."
        if run.part:
            yield f"{name} is only part {run.part} of a run."
        if run.errors:
            yield f"{name} could not run {first_few(sorted({error.spec for error in run.errors}))}."
        for backend in (backend for backend in run.backends if backend not in backends):
            yield f"Not compared: only {name} ran {backend.title}."
    if comparisons and (differences := comparisons[0].differences):
        yield f"The runs differ in {', '.join(differences)}, and so in their cases."
        yield "A regression may be a fault that OLD's cases did not reach."


def _closing(comparisons: Sequence[RunDiff]) -> str:
    def count(change: Change) -> int:
        return sum(len(comparison.changes.get(change, ())) for comparison in comparisons)

    def cells(change: Change) -> str:
        groups = (comparison.changes.get(change, {}).values() for comparison in comparisons)
        return counted(
            sum(len({key for keys in group for key in keys}) for group in groups), "cell"
        )

    return (
        f"Regressions: {count(Change.REGRESSION)}. Fixes: {count(Change.FIX)}. "
        f"Lost coverage: {cells(Change.LOST)}. Not compared: {cells(Change.UNCOMPARED)}."
    ) + "".join(
        f" {change}: {count(change)}."
        for change in (Change.STILL, Change.UNPROVED)
        if count(change)
    )
