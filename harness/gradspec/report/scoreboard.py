"""Runs of several backends, side by side."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.report import page
from gradspec.report.folder.files import write_files
from gradspec.report.model import Run
from gradspec.report.render import summary
from gradspec.report.render.markdown import about, score_table
from gradspec.report.render.markup import document, table, text
from gradspec.report.score import mode_order, score_of

_TITLE = "gradspec scoreboard"


def write_scoreboard(folder: Path, runs: Mapping[str, Run]) -> None:
    """`runs` are named by where they came from."""
    run = combined(runs)
    files = {
        "scoreboard.md": document(_blocks(run)),
        "scoreboard.html": page.render_page(run, _TITLE),
    }
    write_files(folder, files, {"scoreboard.md": f"# {_TITLE}", "scoreboard.html": page.HEAD})


def combined(runs: Mapping[str, Run]) -> Run:
    """Scores can stand side by side only if the same was asked of each backend, and all was run."""
    (first_name, first), *_ = runs.items()
    places: dict[str, str] = {}
    for name, run in runs.items():
        if not run.complete or run.errors or run.part:
            raise CannotRun(f"{name}: this run is incomplete: {next(summary.warnings(run))}")
        for what, value in _settings(run).items():
            if value != _settings(first)[what]:
                raise CannotRun(f"{name}: this run differs from {first_name} in its {what}")
        for backend in run.backends:
            if places.setdefault(backend.name, name) != name:
                raise CannotRun(f"{name}: {backend.name} is in {places[backend.name]} too")
    environment = {
        key: ", ".join(dict.fromkeys(run.environment.get(key, "unknown") for run in runs.values()))
        for key in first.versions
    }
    parts = {
        "backends": [backend for run in runs.values() for backend in run.backends],
        "results": [result for run in runs.values() for result in run.results],
        "findings": [finding for run in runs.values() for finding in run.findings],
        "unjudged": [gap for run in runs.values() for gap in run.unjudged],
        "lost": [loss for run in runs.values() for loss in run.lost],
        "known": [e for run in runs.values() for b in run.backends for e in run.entries_of(b)],
    }
    return first.model_copy(update={**parts, "environment": environment})


def _settings(run: Run) -> dict[str, object]:
    cells = {(mode, dtype) for backend in run.backends for _, mode, dtype in backend.asked}
    return {
        "seed": run.seed,
        "profile": run.profile,
        "specs": run.specs,
        "modes or dtypes": cells,
        "version of gradspec": run.environment.get("gradspec"),
    }


def _blocks(run: Run) -> Iterator[str]:
    scores = [score_of(run, backend) for backend in run.backends]
    modes = sorted({mode for score in scores for mode in score.modes}, key=mode_order)
    yield f"# {_TITLE}"
    yield f"{summary.counted(len(run.specs), 'spec')}. {about(run)}"
    yield "[scoreboard.html](scoreboard.html) has every cell, finding and known failure."
    yield from (f"**{text(line)}**" for line in summary.warnings(run))
    rows = [
        ["**all modes**", *(f"**{score.total.percent}**" for score in scores)],
        *([text(mode), *(score.modes[mode].percent for score in scores)] for mode in modes),
        ["findings", *(str(len(run.findings_of(backend))) for backend in run.backends)],
        ["known failures", *(str(len(run.entries_of(backend))) for backend in run.backends)],
    ]
    yield table(["", *(text(backend.title) for backend in run.backends)], rows, len(scores))
    for score in scores:
        yield f"## {text(score.backend.title)}"
        yield from (score_table(score), text(score.as_run))
