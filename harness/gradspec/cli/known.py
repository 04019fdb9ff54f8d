"""The commands that start from an earlier run: draft and replay."""

import re
import shlex
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.cli.kernels import GivenKernels
from gradspec.codegen.target import CPU, Target
from gradspec.engine.replay import replay
from gradspec.errors import CannotRun, unknown
from gradspec.findings.known.coverage.record import checks_of
from gradspec.findings.known.reading import read_files
from gradspec.findings.known.writing import add_to_file, held_by
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.defined import defined_among
from gradspec.program.listing import listing
from gradspec.program.modes import Mode
from gradspec.report.folder.names import case_path
from gradspec.report.judged import updated
from gradspec.report.model import Run
from gradspec.report.reading import folder_of, read_run
from gradspec.report.render.losses import loss_lines
from gradspec.report.results import DRAFTS
from gradspec.spec.defined.saved import read_case
from gradspec.text import counted, printable

LATEST = Path("reports/latest")
_ADAPTER_HINT = "for an adapter, give --backend module:attr"


def _say(line: str) -> None:
    click.echo(printable(line))


def draft_entries(folders: Sequence[Path], known: Path) -> int:
    drafts, runs = [], []
    for place in folders or [LATEST]:
        run, folder = read_run(place), folder_of(place)
        runs.append(run)
        versions = {backend.name: backend.version for backend in run.backends}
        of_user_code = [finding for finding in run.findings if finding.is_of_user_code]
        has_drafts = DRAFTS in run.files or len(of_user_code) < len(run.findings)
        entries = read_files([folder / DRAFTS]) if has_drafts else []
        # 0.1.0 drafted no entry for a user's function.
        for finding in () if any(entry.pinned for entry in entries) else of_user_code:
            _say(f"{finding.id} is left out: its run drafted no entry for it, so run it again.")
        drafts += [(entry, versions.get(entry.backend, "")) for entry in entries]
    before = held_by(known).judged
    tried = {entry.id for run in runs for entry in run.known if entry.state in ("live", "flaky")}
    after = updated(before, runs)
    added = add_to_file(known, drafts, after, tried)
    for entry in added:
        _say(f"{entry.id}  {entry.backend}: {entry.reason}")
    _say(f"Added {len(added)} {'entry' if len(added) == 1 else 'entries'} to {known}.")
    for key, checks in after.items():
        cells = {check.cell for check in checks if check.dtype}
        _say(f"It expects {counted(len(cells), 'cell')} of {key.backend} to be judged.")
        gone = checks_of(before, key) - checks
        modes = {(cell.spec, cell.mode) for cell in cells}
        named = (
            check
            for check in sorted(gone)
            if check == check.cell
            or check.cell in cells
            or (check.feature and (check.spec, check.mode) in modes)
        )
        for line in loss_lines("No longer expected", ((key.backend, x, "") for x in named)):
            _say(line)
    for place, run in zip(folders or [LATEST], runs, strict=True):
        for gap in _incompleteness(run):
            _say(
                f"{place}: {gap}, so only what it finished is recorded. Draft again from the rest."
            )
    return 0


def _incompleteness(run: Run) -> Iterator[str]:
    if not run.complete:
        yield "the run is incomplete"
    elif run.errors:
        yield f"the run had {counted(len(run.errors), 'error')}"
    elif run.part:
        yield f"this is only part {run.part} of a run"


def replay_case(
    id: str,
    out: Path | None,
    known: Sequence[Path],
    backend: str | None,
    mode: str | None,
    timeout: float,
    device: str | None,
    python: str | None,
    kernel: Sequence[str] = (),
) -> int:
    if out and known:
        raise CannotRun("give either --out or --known, not both")
    name, own_device, case = (
        _case_of_entry(id, known) if known else _case_of_finding(id, out or LATEST, bool(backend))
    )
    case = replace(case, mode=Mode.parse(mode)) if mode else case
    opening, defined = open_backend if backend else _by_name, defined_among(case.runnable.ops)
    target = opening(backend or name, device or own_device, python, set(map(str, defined)))
    GivenKernels(kernel).provide(target, case)
    where = [
        str(case.mode),
        case.runnable.dtype,
        *([] if target.device == CPU else [target.device]),
    ]
    _say(f"{id} on {target.name} {target.version}".strip() + f" ({'; '.join(where)})")
    for line in listing(case):
        _say(f"    {line}")
    session = Session(target, timeout)
    try:
        outcome = replay(session, case)
    finally:
        session.close()
    if isinstance(outcome, Unjudgeable):
        raise CannotRun(f"it could not be judged: {outcome.reason}")
    if isinstance(outcome, Failure):
        _say(f"It fails ({outcome.kind}): {outcome.message}")
        return 1
    _say("It passes.")
    return 0


def _case_of_finding(id: str, place: Path, has_backend: bool) -> tuple[str, str, Case]:
    """Return a finding's backend, device and case. Another device might hide the fault."""
    run, folder = read_run(place), folder_of(place)
    findings = {finding.id: finding for finding in run.findings}
    if id not in findings:
        raise CannotRun(f"{folder}: {unknown('finding', id, findings)}")
    if findings[id].is_of_user_code:
        cause = f"a finding in your own code has no saved case; run {folder / findings[id].script}"
        raise CannotRun(f"{id}: {cause}")
    backend = next(own for own in run.backends if own.name == findings[id].backend)
    if backend.by_name is False and not has_backend:  # An adapter may be named like a bundled one.
        raise CannotRun(f"backend {backend.name!r}: {_ADAPTER_HINT}")
    return backend.name, backend.device, read_case(folder / case_path(id))


def _case_of_entry(id: str, paths: Sequence[Path]) -> tuple[str, str, Case]:
    entries = {entry.id: entry for entry in reversed(read_files(paths))}
    if id not in entries:
        raise CannotRun(f"{', '.join(map(str, paths))}: {unknown('entry', id, entries)}")
    if pinned := (entry := entries[id]).pinned:
        # Only a spec that the user names may say which modules to import.
        words = ["--select", str(entry.condition.spec), "--mode", str(entry.case.mode)]
        words += ["--dtype", entry.case.runnable.dtype, "--seed", str(pinned.seed)]
        command = f"gradspec run SPECS {shlex.join(words)} --profile {pinned.profile}"
        raise CannotRun(f"{id}: an entry for your own code has no saved case; run {command}")
    return entry.backend, CPU, entry.case


def _by_name(name: str, device: str, python: str | None, defined: Container[str]) -> Target:
    """Open a backend that a file names. A file may not choose a module to import."""
    if not re.fullmatch(r"[\w.-]+", name):
        raise CannotRun(f"backend {name!r}: {_ADAPTER_HINT}")
    try:
        return open_backend(name, device, python, defined)
    except CannotRun as error:
        raise CannotRun(f"{error}\n{_ADAPTER_HINT}") from None
