"""Replay one run's saved cases on the other's backend, so `gradspec diff` can prove a change."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.cli.kernels import GivenKernels
from gradspec.codegen.target import Target
from gradspec.engine.replay import replay
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_files
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.report.diff.changes import Change, Replay
from gradspec.report.diff.faults import Fault
from gradspec.report.folder.edits import is_edited
from gradspec.report.folder.names import case_path
from gradspec.report.model import BackendRecord, EntryRecord, Run
from gradspec.spec.defined.saved import read_case
from refgrad import OPS


class Replayer:
    """Replays faults. Results are untrusted: only the user may name a module or an interpreter."""

    def __init__(
        self,
        folder: Path,
        known: Sequence[Path],
        python: str | None,
        timeout: float,
        kernels: Sequence[str] = (),
        side: str = "NEW",
    ) -> None:
        """`folder` has the cases, and `side` names the run whose backend replays them."""
        self.side = side
        self.kernels = GivenKernels(kernels)
        self.folder, self.python, self.timeout = folder, python, timeout
        self.entries = read_files(known)
        self.targets: dict[str, Target | CannotRun] = {}
        self.session: Session | None = None

    def open(self, name: str, run: Run) -> None:
        """Open a backend, and raise `CannotRun` unless the run used it."""
        # The run has checked the adapter, and its specs may have redefined any op.
        device = run.backends[0].device if run.backends else "cpu"
        target = open_backend(name, device, self.python, OPS)
        backend = next((own for own in run.backends if own.name == target.name), None)
        if backend is None:
            cause = f"{self.side} did not run a backend named {target.name!r}"
            raise CannotRun(f"--backend {name}: {cause}")
        self.targets[backend.name] = _require_same_version(target, backend, self.side)

    def __call__(self, fault: Fault, backend: BackendRecord, mode: str) -> Replay:
        try:
            case = replace(self._case(fault), mode=Mode.parse(mode))
            session = self._session(backend)
            self.kernels.provide(session.target, case)
            outcome = replay(session, case)
        except CannotRun as error:
            return Replay(Change.UNPROVED, f"not replayed: {error}")
        if isinstance(outcome, Unjudgeable):
            return Replay(Change.UNPROVED, f"its saved case cannot be judged: {outcome.reason}")
        if isinstance(outcome, Failure):
            note = f"its saved case fails: {outcome.message}"
            return Replay(Change.STILL, note, outcome.site, outcome.message)
        return Replay(Change.FIX, "its saved case passes")

    def close(self) -> None:
        if self.session:
            self.session.close()
            self.session = None

    def _case(self, fault: Fault) -> Case:
        if isinstance(fault, EntryRecord):
            if fault.is_of_user_code:
                raise CannotRun("your own code has no saved case; give NEW its --known file")
            for entry in self.entries:
                if entry.id == fault.id and entry.is_for(fault.backend):
                    return entry.case
            raise CannotRun("its case is in a known-failure file, which --known must name")
        if fault.is_of_user_code:
            raise CannotRun(f"your own code has no saved case; run {self.folder / fault.script}")
        if is_edited(self.folder, name := case_path(fault.id)):
            raise CannotRun(f"{self.folder / name} has been changed since the run")
        return read_case(self.folder / name)

    def _session(self, backend: BackendRecord) -> Session:
        if backend.name not in self.targets:
            try:
                self.targets[backend.name] = self._by_name(backend)
            except CannotRun as error:
                self.targets[backend.name] = error
        if isinstance(target := self.targets[backend.name], CannotRun):
            raise target
        if not self.session or self.session.target is not target:
            self.close()
            self.session = Session(target, self.timeout)
        return self.session

    def _by_name(self, backend: BackendRecord) -> Target:
        """Refuse an adapter's name: it may equal an installed backend's, which proves nothing."""
        if not (backend.by_name and re.fullmatch(r"[\w.-]+", backend.name)):
            raise CannotRun(f"give --backend for {backend.name}")
        return _require_same_version(
            open_backend(backend.name, backend.device, self.python, OPS), backend, self.side
        )


def _require_same_version(target: Target, backend: BackendRecord, side: str) -> Target:
    option = "--python" if side == "NEW" else "--old-python"
    if backend.other_python and not target.python:
        raise CannotRun(f"{side} ran {backend.name} in another environment; give its {option}")
    if target.version != backend.version:
        ran, here = (version or "no version" for version in (backend.version, target.version))
        raise CannotRun(f"{side} ran {backend.name} {ran}, but this one is {here}; see {option}")
    return target
