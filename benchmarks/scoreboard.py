"""Remake reports/scoreboard.md and reports/scoreboard.html.

Without folders, first run each bundled backend, with reports/known/NAME.yaml if there is one.
Other options, written as --name=value, are passed to `gradspec run`.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from gradspec.backends.registry import BUNDLED
from gradspec.errors import CannotRun
from gradspec.findings.severity import SEVERITIES
from gradspec.report import page
from gradspec.report.folder.files import write_files
from gradspec.report.outcome import outcome_of
from gradspec.report.reading import read_run
from gradspec.report.render import summary
from gradspec.report.render.markdown import about, causes, score_section, warnings
from gradspec.report.render.markup import document, table, text
from gradspec.report.score import DERIVATIVE_NAMES, ScoreCount, mode_order, score_of
from gradspec.text import counted

REPORTS = Path("reports")
TITLE = "gradspec scoreboard"


def run_backend(name, options):
    folder, known = REPORTS / "latest" / name, REPORTS / "known" / f"{name}.yaml"
    command = [sys.executable, "-m", "gradspec", "run", "--backend", name, "--out", folder]
    if known.exists():
        command += ["--known", known]
    status = subprocess.run([*command, *options]).returncode
    if status not in (0, 1):
        raise CannotRun(f"the run of {name} ended with status {status}")
    return folder


def write_scoreboard(folder, runs):
    """Write the scoreboard of `runs`, which maps the name of each report folder to its run."""
    run = combined(runs)
    files = {
        "scoreboard.md": document(markdown_blocks(run)),
        "scoreboard.html": page.render_page(run, TITLE),
    }
    write_files(folder, files, {"scoreboard.md": f"# {TITLE}", "scoreboard.html": page.HEAD})


def combined(runs):
    """Join the runs into one. Their scores compare only if all are complete and selected alike."""
    (first_name, first), *_ = runs.items()
    places = {}
    for name, run in runs.items():
        if not run.complete or run.errors or run.part:
            raise CannotRun(f"{name}: this run is incomplete: {next(summary.warnings(run))}")
        for what, value in settings_of(run).items():
            if value != settings_of(first)[what]:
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
    return first.model_copy(update={**parts, "environment": environment, "files": []})


def settings_of(run):
    cells = {(mode, dtype) for backend in run.backends for _, mode, dtype in backend.asked}
    return {
        "seed": run.seed,
        "profile": run.profile,
        "specs": run.specs,
        "--fail-on": run.fail_on,
        "modes or dtypes": cells,
        "version of gradspec": run.environment.get("gradspec"),
    }


def markdown_blocks(run):
    scores = [score_of(run, backend) for backend in run.backends]
    modes = sorted({mode for score in scores for mode in score.modes}, key=mode_order)
    yield f"# {TITLE}: {text(outcome_of(run).line)}"
    yield from warnings(run)
    yield "[scoreboard.html](scoreboard.html) has every cell, finding and known failure."
    titles = [text(backend.title) for backend in run.backends]
    yield table(["", *titles], list(overview_rows(run, scores)), len(scores))
    yield from causes(run, has_files=False)
    yield "## By mode"
    for name in ("correctness", "coverage"):
        counts = {mode: [s.modes.get(mode, ScoreCount()) for s in scores] for mode in modes}
        rows = [
            [text(mode), *(getattr(count, name).percent for count in own)]
            for mode, own in counts.items()
        ]
        yield table([name, *titles], rows, len(scores))
    for score in scores:
        yield from score_section(score)
    yield "---"
    yield f"{counted(len(run.specs), 'spec')}. {about(run)}"


def overview_rows(run, scores):
    for severity in SEVERITIES:
        yield [f"{severity} severity", *(tally(run, b, severity) for b in run.backends)]
    yield ["known failures", *(len(run.entries_of(backend)) for backend in run.backends)]
    yield ["**correctness**", *(f"**{score.total.correctness.percent}**" for score in scores)]
    for name in DERIVATIVE_NAMES.values():
        yield [name, *(score.total.derivatives[name].percent for score in scores)]
    yield ["**coverage**", *(f"**{score.total.coverage.percent}**" for score in scores)]


def tally(run, backend, severity):
    own = sum(cause.severity == severity for cause in run.causes(backend))
    findings = sum(finding.severity == severity for finding in run.findings_of(backend))
    return f"{counted(own, 'cause')}, {counted(findings, 'finding')}" if findings else "0"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("folders", nargs="*", type=Path, metavar="DIR", help="existing reports")
    parser.add_argument("--into", type=Path, default=REPORTS, help="where to write the two files")
    own, options = parser.parse_known_args(arguments)
    if own.folders and options:
        parser.error(f"nothing is run when folders are given, so {options[0]} has no use")
    try:
        folders = own.folders or [run_backend(name, options) for name in ("reference", *BUNDLED)]
        write_scoreboard(own.into, {str(folder): read_run(folder) for folder in folders})
    except CannotRun as error:
        parser.exit(2, f"{error}\n")
    print(own.into / "scoreboard.md", own.into / "scoreboard.html", sep="\n")


if __name__ == "__main__":
    main()
