"""The commands that read results.json: report and diff."""

import shlex
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from gradspec.backends.registry import BUNDLED
from gradspec.cli.replaying import Replayer
from gradspec.errors import CannotRun
from gradspec.findings.severity import Severity
from gradspec.report.diff.changes import Change, compare
from gradspec.report.diff.outcome import diff_outcome
from gradspec.report.folder import writing as folder
from gradspec.report.model import Run
from gradspec.report.outcome import NOT_CHECKED, outcome_of
from gradspec.report.reading import folder_of, read_run
from gradspec.report.render.diff import caveats, change_lines, closing_line
from gradspec.report.render.summary import warnings
from gradspec.text import printable


def render_again(place: Path) -> int:
    run = read_run(place)
    place = folder_of(place)
    written = folder.render_reports(place, run)
    for line in (outcome_of(run).line, *warnings(run), *written.notes):
        click.echo(printable(line))
    click.echo(printable(f"Findings: {len(run.findings)}. Report: {place / 'report.html'}"))
    return 0


def _named_backends(run: Run) -> list[str]:
    """Results are untrusted, so only a bundled backend is opened because they name it."""
    return [x.name for x in run.backends if x.by_name and x.name in BUNDLED]


def diff_runs(
    old_place: Path,
    new_place: Path,
    backend: Sequence[str],
    known: Sequence[Path],
    python: str | None,
    timeout: float,
    fail_on: Severity,
    kernel: Sequence[str] = (),
    old_python: str | None = None,
) -> int:
    old, new = read_run(old_place), read_run(new_place)
    replayer = Replayer(folder_of(old_place), known, python, timeout, kernel)
    backward = Replayer(folder_of(new_place), (), old_python, timeout, kernel, "OLD")
    with closing(replayer), closing(backward):
        for name in dict.fromkeys(backend):
            replayer.open(name, new)
        for name in dict.fromkeys(backend or _named_backends(old)) if old_python else ():
            backward.open(name, old)
        comparisons = compare(old, new, replayer, backward if old_python else None)
    changes = {change for comparison in comparisons for change in comparison.changes}
    lines = [line for comparison in comparisons for line in change_lines(comparison)]
    lines += caveats(old, new, comparisons)
    if Change.UNPROVED in changes:
        command = shlex.join(["gradspec", "diff", str(old_place), str(new_place)])
        lines.append(
            f"Only a replay proves a fix. To replay them, run `{command} --backend BACKEND`, "
            "with the --backend and any --python of NEW, and any --known of OLD."
        )
    outcome = diff_outcome({str(old_place): old, str(new_place): new}, comparisons, fail_on)
    for line in (outcome.line, "", *lines, f"{outcome.word}. {closing_line(comparisons)}"):
        click.echo(printable(line))
    if outcome.status == NOT_CHECKED:
        raise CannotRun(outcome.why)
    return outcome.status
