"""What the commands do."""

from collections.abc import Sequence
from pathlib import Path

import click

from gradspec.cli import complain
from gradspec.engine.events import Event
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.reading import read_files
from gradspec.engine.run import run, vet_all
from gradspec.engine.tasks import Settings
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.program.signature import signature
from gradspec.report import folder
from gradspec.report.progress import ProgressBar
from gradspec.report.results import Collector, exit_status
from gradspec.report.terminal import print_summary
from gradspec.spec import catalogue
from gradspec.spec.place import BadSpecs
from gradspec.text import printable


def run_specs(
    paths: Sequence[Path],
    backend: Sequence[str],
    mode: Sequence[str],
    dtype: Sequence[str],
    select: Sequence[str],
    profile: str,
    seed: int,
    jobs: int,
    timeout: float,
    device: str,
    python: str | None,
    capture: bool,
    examples: bool,
    known: Sequence[Path],
    out: Path,
) -> int:
    modes, dtypes = tuple(map(Mode.parse, mode)), tuple(map(parse_dtype, dtype))
    specs = catalogue.load_selected(paths, select)
    entries = read_files(known)
    folder.prepare(out)
    collector, progress = Collector(), ProgressBar()

    def emit(event: Event) -> None:
        collector(event)
        progress(event)

    try:
        run(
            specs,
            backend,
            Settings(profile, seed, timeout, modes, dtypes, capture, examples, device, python),
            jobs,
            emit,
            entries,
        )
    finally:
        if collector.started:
            document = collector.document()
            print_summary(folder.write_reports(out, document, collector.files()), out)
    for error in document["errors"]:
        complain(f"could not run {error['spec']} on {error['backend']}: {error['message']}")
    status = exit_status(document)
    if status == 2 and not document["errors"]:
        complain("nothing was judged: every result is unsupported or undecided")
    return status


def list_specs(paths: Sequence[Path], patterns: Sequence[str]) -> int:
    specs = catalogue.load_selected(paths, patterns)
    width = max(len(spec.id) for spec in specs)
    for spec in specs:
        names = ", ".join([*spec.body.inputs, *spec.body.params])
        own = "(random)" if spec.body.graph else f"({names})"
        described = f"{signature(spec.op) if spec.op else own}  {spec.body.summary}"
        click.echo(printable(f"{spec.id:{width}}  {described}".rstrip()))
    return 0


def validate_specs(paths: Sequence[Path], patterns: Sequence[str], job_count: int) -> int:
    specs, errors = catalogue.load_specs(paths or catalogue.bundled_files(patterns))
    specs = specs if errors else catalogue.select(specs, patterns)
    with Jobs(min(job_count, len(specs))) as jobs:
        errors += vet_all(specs, jobs, thorough=True)
    if errors:
        raise BadSpecs(errors)
    click.echo(f"{len(specs)} specs are valid." if len(specs) > 1 else "1 spec is valid.")
    return 0
