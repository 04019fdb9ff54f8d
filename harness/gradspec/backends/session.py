"""Running structures on a backend, whatever its processes do."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import prod
from typing import Any

from gradspec.backends.hangs import Hangs
from gradspec.backends.replies import merged, run_error_of
from gradspec.codegen.target import Target
from gradspec.errors import CannotRun, Unsupported
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.observation import Observation, RunError
from gradspec.program.script import Runnable, Script
from gradspec.workers.deadlock import DEADLOCK
from gradspec.workers.launch import preload_too
from gradspec.workers.memory import memory_limit
from gradspec.workers.processes import WorkerLost, Workers
from gradspec.workers.start import start_workers

NOT_REPEATED = ", but a fresh worker did not repeat that"
_GIST_LENGTH = 100


def carried(runnable: Runnable, values: Values) -> dict[str, Array]:
    """The values in the dtypes in which a backend gets them."""
    return {x.name: values[x.name].astype(runnable.carrier_of(x)) for x in runnable.slots}


class Session:
    """The long-lived workers of one backend."""

    def __init__(self, target: Target, timeout: float) -> None:
        self.target = target
        self.timeout = timeout
        self.workers: dict[Mesh, Workers] = {}
        self.started: set[Mesh] = set()
        self.failed_starts: dict[Mesh, str] = {}
        """Why ranks did not start. Finding out can take minutes, so it is not tried again."""
        self.emitted: dict[Mode, tuple[Runnable, Script, str]] = {}
        self.trusted: set[str] = set()
        """The exceptions that some worker raised before it had raised any other."""
        self.memory_limit = memory_limit()
        self.hangs = Hangs()
        """Whoever starts on another spec puts a new one here."""
        self.waited = 0.0
        """The seconds spent waiting for the framework so far, the starts of workers included."""

    def close(self) -> None:
        for mesh in list(self.workers):
            self._drop(mesh)

    @contextmanager
    def own_hangs(self) -> Iterator[None]:
        """For work that tasks share. Else a task would differ by whether it came first."""
        spent, self.hangs = self.hangs, Hangs()
        try:
            yield
        finally:
            self.hangs = spent

    def declines(self, runnable: Runnable, mode: Mode) -> str | None:
        """Why the backend cannot run a setup, as far as that is known without asking it."""
        try:
            self._emit(runnable, mode)
        except Unsupported as reason:
            return str(reason)
        return None

    def _emit(self, runnable: Runnable, mode: Mode) -> tuple[Script, str]:
        """The last source of each mode is kept, since one setup is often asked about again."""
        if mode not in self.emitted or self.emitted[mode][0] is not runnable:
            script = runnable.script(mode)
            self.emitted[mode] = runnable, script, self.target.body(script, mode)
        return self.emitted[mode][1:]

    def observe(
        self, runnable: Runnable, mode: Mode, sets: Sequence[Values], fresh: bool = True
    ) -> list[Observation]:
        """Run the sets in order, up to and including the first mishap.

        Unless `fresh`, a module that the worker has just loaded is not loaded and compiled again.
        """
        try:
            script, body = self._emit(runnable, mode)
        except Unsupported as reason:
            return [Observation(run_error=RunError("unsupported", str(reason)))]
        mesh = self.target.processes(script, mode)
        if mesh in self.workers:
            self.workers[mesh].wear += self.target.wear(mode)

        def attempt(some: Sequence[Values]) -> list[Observation]:
            found = self._retry_in_fresh_worker(mesh, {"body": body, "fresh": fresh}, some)
            self.hangs.modes += [mode] * _has_hung(found[-1].run_error)
            return found

        arrays = [carried(runnable, values) for values in sets]
        count, known_hang = self.hangs.first_known(body, arrays)
        observations = attempt(arrays[:count]) if count else []
        if not (observations and (run_error := observations[-1].run_error)):
            return observations + [Observation(run_error=known_hang)] * bool(known_hang)
        if script.changes_in_place and re.search(self.target.guards, run_error.message):
            # Which tensors it saves is the framework's own affair, and to decline is never wrong.
            observations[-1] = Observation(run_error=replace(run_error, kind="unsupported"))
        elif _is_lost(observations[-1]) and not (_has_hung(run_error) and self.hangs.repeated):
            # A worn worker can die of an earlier case. Only what a fresh one repeats is blamed.
            tried = arrays[: len(observations)]
            (again,) = attempt(tried[-1:])
            if again.run_error and _has_hung(again.run_error):
                self.hangs.remember(body, tried[-1], again.run_error)
            elif not again.run_error and tried[1:]:  # It may take the calls that came before it.
                self._drop(mesh)
                last = attempt(tried)[len(tried) - 1 :]
                again = next(filter(_is_lost, last), again)
            notes = [run_error.message + NOT_REPEATED] * (not _is_lost(again))
            observations[-1] = replace(again, notes=(*again.notes, *notes))
        return observations

    def _retry_in_fresh_worker(
        self, mesh: Mesh, request: Mapping[str, Any], sets: Sequence[Values]
    ) -> list[Observation]:
        """An exception can leave state behind, such as an open level of forward mode, over which
        sound cases then raise. So a new exception of such a worker is put to a fresh one."""
        has_raised = mesh in self.workers and self.workers[mesh].has_raised
        found = list(self._attempt(mesh, request, sets))
        run_error = found[-1].run_error
        if not run_error or run_error.kind != "raised" or _gist(run_error) in self.trusted:
            return found
        if not has_raised:
            self.trusted.add(_gist(run_error))
            return found
        if mesh in self.workers:
            self._drop(mesh)
        *before, last = self._retry_in_fresh_worker(mesh, request, sets)
        is_repeated = last.run_error and _gist(last.run_error) == _gist(run_error)
        notes = [run_error.message + NOT_REPEATED] * (not is_repeated)
        return [*before, replace(last, notes=(*last.notes, *notes))]

    def _attempt(
        self, mesh: Mesh, request: Mapping[str, Any], sets: Sequence[Values]
    ) -> Iterator[Observation]:
        if mesh in self.workers and self.workers[mesh].wear > self.target.worker_life:
            self._drop(mesh)
        if mesh not in self.workers:
            with self._waiting():
                self._start(mesh)
        workers = self.workers[mesh]
        try:
            with self._waiting():
                workers.send({**request, "sets": sets})
            for _ in sets:
                with self._waiting():
                    replies = workers.receive(self.timeout, self.memory_limit)
                if errors := [reply["error"] for reply in replies if "error" in reply]:
                    workers.has_raised = True
                    if not workers.in_step:
                        self._drop(mesh)
                    run_error = run_error_of(self.target, errors[0])
                    yield Observation(
                        run_error=replace(run_error, ended_worker=not workers.in_step)
                    )
                    return
                yield merged([reply["result"] for reply in replies])
        except WorkerLost as lost:
            self._drop(mesh)
            yield Observation(run_error=RunError(lost.kind, str(lost), ended_worker=True))

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.waited += time.perf_counter() - start

    def _start(self, mesh: Mesh) -> None:
        if mesh in self.failed_starts:
            raise CannotRun(self.failed_starts[mesh])
        if mesh in self.started:
            preload_too(self.target.preloaded, self.target.lazy_modules)
        self.started.add(mesh)
        # Few specs ask for another mesh, so its processes are not kept beside a further one.
        for rare in self.workers.keys() - {(), (RANKS,)} if mesh else ():
            self._drop(rare)
        try:
            self.workers[mesh] = start_workers(
                self.target.prelude(mesh), prod(mesh), self.target.preloaded, self.target.python
            )
        except CannotRun as error:
            if not mesh:
                raise
            self.failed_starts[mesh] = f"the ranks of {self.target.name} did not start; {error}"
            raise CannotRun(self.failed_starts[mesh]) from None

    def _drop(self, mesh: Mesh) -> None:
        self.workers.pop(mesh).end()


def _gist(run_error: RunError) -> str:
    """Without the shapes and values, which differ from case to case."""
    return re.sub(r"[\W\d]+", " ", run_error.message)[:_GIST_LENGTH]


def _is_lost(observation: Observation) -> bool:
    return bool(observation.run_error and observation.run_error.kind in ("crash", "timeout"))


def _has_hung(run_error: RunError | None) -> bool:
    """A deadlock is told at once, and so costs little."""
    return bool(
        run_error and run_error.kind == "timeout" and not run_error.message.startswith(DEADLOCK)
    )
