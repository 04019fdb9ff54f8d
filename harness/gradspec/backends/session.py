"""Running structures on a backend, whatever its processes do."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import prod
from typing import Any

from gradspec.backends.base import Unsupported
from gradspec.backends.deadlock import DEADLOCK
from gradspec.backends.dialect import Dialect
from gradspec.backends.folders import runnable_here
from gradspec.backends.hangs import Hangs
from gradspec.backends.launch import START_TIMEOUT, preload_too
from gradspec.backends.memory import memory_limit
from gradspec.backends.processes import WorkerLost, Workers
from gradspec.backends.replies import merged, mishap_of
from gradspec.errors import CannotRun
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.observation import Mishap, Observation
from gradspec.program.script import Script, Setup

NOT_REPEATED = ", but a fresh worker did not repeat that"
_GIST_LENGTH = 100


def start_workers(
    prelude: str, count: int, preloaded: str | None = None, python: str | None = None
) -> Workers:
    limit, workers = memory_limit(), Workers(count, preloaded, python)
    try:
        workers.send({"prelude": runnable_here(prelude)})
        replies = workers.receive(START_TIMEOUT, limit)
        errors = [reply["error"] for reply in replies if "error" in reply]
        cause = f"{errors[0]['type']}: {errors[0]['message']}" if errors else None
    except WorkerLost as lost:
        cause = f"{lost}\n{lost.log}"
    except BaseException:
        workers.end()
        raise
    if cause:
        workers.end()
        raise CannotRun(f"it could not be loaded: {cause}")
    return workers


def carried(setup: Setup, values: Values) -> dict[str, Array]:
    """The values in the dtypes in which a backend gets them."""
    return {x.name: values[x.name].astype(setup.carrier_of(x)) for x in setup.slots}


class Session:
    """The long-lived workers of one backend."""

    def __init__(self, dialect: Dialect, timeout: float) -> None:
        self.dialect = dialect
        self.timeout = timeout
        self.workers: dict[Mesh, Workers] = {}
        self.started: set[Mesh] = set()
        self.failed_starts: dict[Mesh, str] = {}
        """Why ranks did not start. Finding out can take minutes, so it is not tried again."""
        self.emitted: dict[Mode, tuple[Setup, Script, str]] = {}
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

    def declines(self, setup: Setup, mode: Mode) -> str | None:
        """Why the backend cannot run a setup, as far as that is known without asking it."""
        try:
            self._emit(setup, mode)
        except Unsupported as reason:
            return str(reason)
        return None

    def _emit(self, setup: Setup, mode: Mode) -> tuple[Script, str]:
        """The last source of each mode is kept, since one setup is often asked about again."""
        if mode not in self.emitted or self.emitted[mode][0] is not setup:
            script = setup.script(mode)
            self.emitted[mode] = setup, script, self.dialect.body(script, mode)
        return self.emitted[mode][1:]

    def observe(
        self, setup: Setup, mode: Mode, sets: Sequence[Values], fresh: bool = True
    ) -> list[Observation]:
        """Run the sets in order, up to and including the first mishap.

        Unless `fresh`, a module that the worker has just loaded is not loaded and compiled again.
        """
        try:
            script, body = self._emit(setup, mode)
        except Unsupported as reason:
            return [Observation(mishap=Mishap("unsupported", str(reason)))]
        mesh = self.dialect.processes(script, mode)
        if mesh in self.workers:
            self.workers[mesh].wear += self.dialect.wear(mode)

        def attempt(some: Sequence[Values]) -> list[Observation]:
            found = self._without_aftermath(mesh, {"body": body, "fresh": fresh}, some)
            self.hangs.modes += [mode] * _has_hung(found[-1].mishap)
            return found

        arrays = [carried(setup, values) for values in sets]
        count, known_hang = self.hangs.first_known(body, arrays)
        observations = attempt(arrays[:count]) if count else []
        if not (observations and (mishap := observations[-1].mishap)):
            return observations + [Observation(mishap=known_hang)] * bool(known_hang)
        if script.changes_in_place and re.search(self.dialect.guards, mishap.message):
            # Which tensors it saves is the framework's own affair, and to decline is never wrong.
            observations[-1] = Observation(mishap=replace(mishap, kind="unsupported"))
        elif _is_lost(observations[-1]) and not (_has_hung(mishap) and self.hangs.repeated):
            # A worn worker can die of an earlier case. Only what a fresh one repeats is blamed.
            tried = arrays[: len(observations)]
            (again,) = attempt(tried[-1:])
            if again.mishap and _has_hung(again.mishap):
                self.hangs.remember(body, tried[-1], again.mishap)
            elif not again.mishap and tried[1:]:  # It may take the calls that came before it.
                self._drop(mesh)
                last = attempt(tried)[len(tried) - 1 :]
                again = next(filter(_is_lost, last), again)
            notes = [mishap.message + NOT_REPEATED] * (not _is_lost(again))
            observations[-1] = replace(again, notes=(*again.notes, *notes))
        return observations

    def _without_aftermath(
        self, mesh: Mesh, request: Mapping[str, Any], sets: Sequence[Values]
    ) -> list[Observation]:
        """An exception can leave state behind, such as an open level of forward mode, over which
        sound cases then raise. So a new exception of such a worker is put to a fresh one."""
        has_raised = mesh in self.workers and self.workers[mesh].has_raised
        found = list(self._attempt(mesh, request, sets))
        mishap = found[-1].mishap
        if not mishap or mishap.kind != "raised" or _gist(mishap) in self.trusted:
            return found
        if not has_raised:
            self.trusted.add(_gist(mishap))
            return found
        if mesh in self.workers:
            self._drop(mesh)
        *before, last = self._without_aftermath(mesh, request, sets)
        is_repeated = last.mishap and _gist(last.mishap) == _gist(mishap)
        notes = [mishap.message + NOT_REPEATED] * (not is_repeated)
        return [*before, replace(last, notes=(*last.notes, *notes))]

    def _attempt(
        self, mesh: Mesh, request: Mapping[str, Any], sets: Sequence[Values]
    ) -> Iterator[Observation]:
        if mesh in self.workers and self.workers[mesh].wear > self.dialect.worker_life:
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
                    mishap = mishap_of(self.dialect, errors[0])
                    yield Observation(mishap=replace(mishap, ended_worker=not workers.in_step))
                    return
                yield merged([reply["result"] for reply in replies])
        except WorkerLost as lost:
            self._drop(mesh)
            yield Observation(mishap=Mishap(lost.kind, str(lost), ended_worker=True))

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
            preload_too(self.dialect.preloaded, self.dialect.lazy_modules)
        self.started.add(mesh)
        # Few specs ask for another mesh, so its processes are not kept beside a further one.
        for rare in self.workers.keys() - {(), (RANKS,)} if mesh else ():
            self._drop(rare)
        try:
            self.workers[mesh] = start_workers(
                self.dialect.prelude(mesh), prod(mesh), self.dialect.preloaded, self.dialect.python
            )
        except CannotRun as error:
            if not mesh:
                raise
            self.failed_starts[mesh] = f"the ranks of {self.dialect.name} did not start; {error}"
            raise CannotRun(self.failed_starts[mesh]) from None

    def _drop(self, mesh: Mesh) -> None:
        self.workers.pop(mesh).end()


def _gist(mishap: Mishap) -> str:
    """Without the shapes and values, which differ from case to case."""
    return re.sub(r"[\W\d]+", " ", mishap.message)[:_GIST_LENGTH]


def _is_lost(observation: Observation) -> bool:
    return bool(observation.mishap and observation.mishap.kind in ("crash", "timeout"))


def _has_hung(mishap: Mishap | None) -> bool:
    """A deadlock is told at once, and so costs little."""
    return bool(mishap and mishap.kind == "timeout" and not mishap.message.startswith(DEADLOCK))
