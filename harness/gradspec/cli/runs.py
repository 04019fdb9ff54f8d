"""The commands that write a report folder: run and merge."""

from collections.abc import Mapping, Sequence
from importlib import util
from pathlib import Path

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.cli.streams import complain
from gradspec.engine.events import Event, RunStarted
from gradspec.engine.jobs import Jobs
from gradspec.engine.parts import Part
from gradspec.engine.request import Request, spec_groups
from gradspec.engine.run import run
from gradspec.engine.tasks import Settings
from gradspec.engine.user_code import user_files
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_all
from gradspec.findings.severity import Severity
from gradspec.generate.extras import parse_extras
from gradspec.interruption import uninterrupted
from gradspec.platforms import require_workers
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.report.folder import writing as folder
from gradspec.report.merging import merged
from gradspec.report.outcome import outcome_of
from gradspec.report.reading import folder_of
from gradspec.report.recording import RunRecorder, claimed
from gradspec.report.render.progress import ProgressBar
from gradspec.report.render.terminal import print_closing, print_summary
from gradspec.spec import catalogue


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
    extras: Sequence[str],
    known: Sequence[Path],
    fail_on: Severity,
    out: Path,
    resume: bool,
    part: str | None,
    scheduler: str | None,
) -> int:
    require_workers()
    modes, dtypes = tuple(map(Mode.parse, mode)), tuple(map(parse_dtype, dtype))
    settings = Settings(
        profile,
        seed,
        timeout,
        modes,
        dtypes,
        capture,
        examples,
        device,
        python,
        parse_extras(extras),
    )
    own_part = None if part is None else Part.parse(part)
    specs = catalogue.load_selected(paths, select, BACKEND_SPELLINGS)
    known_files, files = read_all(known), user_files(specs, backend)
    entries = known_files.entries
    request = Request.of(backend, settings, spec_groups(specs, paths, select), fail_on)
    task_count = len(specs) * max(len(backend), 1)
    workers = Jobs(min(jobs, task_count)) if scheduler is None else _cluster(scheduler, files)
    with claimed(out, known):
        recording, progress = RunRecorder(out, resume, entries, files, request), ProgressBar()

        def emit(event: Event) -> None:
            for target in event.backends if isinstance(event, RunStarted) else ():
                for remark in target.remarks:
                    complain(f"backend {target.name!r}: {remark}")
            progress(event)
            recording(event)

        try:
            with workers:
                run(
                    specs,
                    backend,
                    settings,
                    workers,
                    emit,
                    entries,
                    own_part,
                    recording.recall,
                    known_files.judged,
                )
        finally:
            with uninterrupted():
                if written := recording.finish():
                    _summarize(written, out)
    assert written
    return outcome_of(written.run).status


def merge_parts(folders: Sequence[Path], fail_on: Severity | None, out: Path) -> int:
    for place in folders:
        if out.resolve() == folder_of(place).resolve():
            raise CannotRun(f"{out}: the reports would replace this part; give another --out")
    whole, files = merged(folders, fail_on)
    with claimed(out), uninterrupted():
        _summarize(folder.write_reports(out, whole, files), out)
    return outcome_of(whole).status


def _cluster(address: str, files: Mapping[Path, Sequence[Path]]) -> Jobs:
    if not util.find_spec("distributed"):
        raise CannotRun("--scheduler needs Dask; gradspec's extra 'dask' brings it")
    from gradspec.engine.cluster.client import Cluster

    return Cluster(address, files)


def _summarize(written: folder.Written, out: Path) -> None:
    print_summary(written.run, out)
    for note in written.notes:
        complain(note)
    for error in written.run.errors:
        complain(f"could not run {error.spec} on {error.backend}: {error.message}")
    for gap in written.run.unjudged:
        complain(gap.message)
    print_closing(written.run, out)
