"""Run cases on a backend's workers, and recheck crashes, hangs and exceptions in fresh ones."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import prod

import numpy as np

from gradspec.backends.hangs import Hangs
from gradspec.backends.replies import merged, run_error_of
from gradspec.codegen.target import CPU, Target
from gradspec.errors import CannotRun, Unsupported
from gradspec.program.case import Values
from gradspec.program.conventions import conjugated, conjugated_keys
from gradspec.program.dtypes import Array
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.observation import Observation, RunError
from gradspec.program.script import Runnable, Script
from gradspec.workers.exceptions import WorkerLost, WorkerRaised
from gradspec.workers.launch import preload_too
from gradspec.workers.processes import Workers

_FINGERPRINT_LENGTH = 100
_SHARE_FOR_LARGE_SIZES = 0.25


def carried(runnable: Runnable, values: Values) -> dict[str, Array]:
    """Convert the values to the NumPy dtypes in which a backend receives them."""
    values = runnable.holding(values)
    return {x.name: values[x.name].astype(runnable.carrier_of(x)) for x in runnable.slots}


def _with_conjugates(observation: Observation, keys: frozenset[str]) -> Observation:
    tensors = {
        key: [x if x is None or key not in keys else np.asarray(np.conj(x)) for x in ranks]
        for key, ranks in observation.tensors.items()
    }
    return replace(observation, tensors=tensors)


class Session:
    """The long-lived workers of one backend: one `Workers` for each mesh of ranks."""

    rechecks_exceptions = True

    def __init__(self, target: Target, timeout: float) -> None:
        self.target = target
        self.timeout = timeout
        self.workers: dict[Mesh, Workers] = {}
        self.failed_starts: dict[Mesh, str] = {}
        """Why the ranks of a mesh did not start. An attempt can take minutes, so there is one."""
        self.emitted: dict[Mode, tuple[Runnable, Script, str]] = {}
        self.trusted: set[str] = set()
        """Fingerprints of the exceptions that some worker raised before it had raised any other."""
        self.hangs = Hangs()
        """The timeouts of the current spec. The caller replaces this when it starts another."""
        self.stand_ins: dict[Mode, Mode] = {}
        """The modes in place of which another one runs for now."""
        self.patience: float | None = None
        """The seconds after which a call is given up for now, which is then no failure."""
        self.waited = 0.0
        """The seconds spent waiting for workers to start and to reply."""

    def close(self) -> None:
        for workers in self.workers.values():
            workers.end()

    @contextmanager
    def own_hangs(self) -> Iterator[None]:
        """Count the timeouts of shared work separately, so results do not depend on task order."""
        outer, self.hangs = self.hangs, Hangs()
        try:
            yield
        finally:
            self.hangs = outer

    @contextmanager
    def standing_in(self, mode: Mode, other: Mode) -> Iterator[None]:
        """Run `other` whenever `mode` is asked for."""
        self.stand_ins = {mode: other}
        try:
            yield
        finally:
            self.stand_ins = {}

    @contextmanager
    def giving_up_early(self, mode: Mode) -> Iterator[None]:
        """Take a timeout for a refusal: a kernel that is slow on a large tensor is not wrong."""
        share = _SHARE_FOR_LARGE_SIZES if self.target.cost(mode) == 1 else 1
        self.patience = self.timeout * share
        try:
            yield
        finally:
            self.patience = None

    def declines(self, runnable: Runnable, mode: Mode) -> str | None:
        """Say why no source can be generated for the backend, or return None if it can."""
        try:
            self._emit(runnable, mode)
        except Unsupported as reason:
            return str(reason)
        return None

    def _emit(self, runnable: Runnable, mode: Mode) -> tuple[Script, str]:
        """Generate source, caching the last of each mode: callers often repeat a runnable."""
        if mode not in self.emitted or self.emitted[mode][0] is not runnable:
            script = runnable.script(mode)
            self.emitted[mode] = runnable, script, self.target.body(script, mode)
        return self.emitted[mode][1:]

    def observe(
        self, runnable: Runnable, mode: Mode, sets: Sequence[Values], fresh: bool = True
    ) -> list[Observation]:
        """Run the value sets in order, up to and including the first that ends in an error.

        Unless `fresh`, a module that the worker has just loaded is not loaded and compiled again.
        """
        if not (keys := conjugated_keys(runnable, self.target.convention)):
            return self._observe(runnable, mode, sets, fresh)
        found = self._observe(runnable, mode, [conjugated(x, keys) for x in sets], fresh)
        return [_with_conjugates(observation, keys) for observation in found]

    def _observe(
        self, runnable: Runnable, mode: Mode, sets: Sequence[Values], fresh: bool
    ) -> list[Observation]:
        mode = self.stand_ins.get(mode, mode)
        try:
            script, body = self._emit(runnable, mode)
        except Unsupported as reason:
            return [Observation(run_error=RunError("unsupported", str(reason)))]
        mesh = self.target.processes(script, mode)
        if moved := self.target.moved_api(f"{self.target.prelude(mesh)}\n{body}"):
            return [Observation(run_error=RunError("unsupported", moved, needs_moved_api=True))]
        if mesh in self.workers and self.workers[mesh].are_running:
            self.workers[mesh].usage += self.target.usage(mode)

        def attempt(some: Sequence[Values]) -> list[Observation]:
            found = self._run_rechecking_exceptions(mesh, body, some, fresh)
            if found[-1].run_error and self._may_be_spoiled(script, mode):
                self.workers[mesh].end()
            if _timed_out(found[-1].run_error):
                self.hangs.modes.append(mode)
            return found

        arrays = [carried(runnable, values) for values in sets]
        count, known_hang = self.hangs.first_known(body, arrays)
        observations = attempt(arrays[:count]) if count else []
        if not (observations and (run_error := observations[-1].run_error)):
            return observations + ([Observation(run_error=known_hang)] if known_hang else [])
        if script.changes_in_place and re.search(self.target.guards, run_error.detail):
            # A framework chooses which tensors it saves, so it may refuse any in-place change.
            observations[-1] = Observation(run_error=replace(run_error, kind="unsupported"))
        elif _is_lost(observations[-1]) and not (_timed_out(run_error) and self.hangs.repeated):
            # An earlier case may have corrupted the worker, so a fresh one must repeat the loss.
            tried = arrays[: len(observations)]
            (again,) = attempt(tried[-1:])
            if again.run_error and _timed_out(again.run_error):
                self.hangs.remember(body, tried[-1], again.run_error)
            elif not again.run_error and tried[1:]:  # The loss may need the earlier calls too.
                self.workers[mesh].end()
                last = attempt(tried)[len(tried) - 1 :]
                again = next(filter(_is_lost, last), again)
            observations[-1] = again if _is_lost(again) else _with_unrepeated(again, run_error)
        return observations

    def _may_be_spoiled(self, script: Script, mode: Mode) -> bool:
        """Without a probe, nothing shows whether a device has survived an error."""
        is_unknown = self.target.device != CPU and not self.target.device_probe()
        return is_unknown or self.target.is_spoiled_by_errors(script, mode)

    def _run_rechecking_exceptions(
        self, mesh: Mesh, body: str, sets: Sequence[Values], fresh: bool
    ) -> list[Observation]:
        """Run the sets, and retry in a fresh worker if one that raised before raises something new.

        An exception can leave state behind, such as an open level of forward mode, which then
        makes correct cases raise.
        """
        had_raised = mesh in self.workers and self.workers[mesh].has_raised
        found = self._run(mesh, body, sets, fresh)
        run_error = found[-1].run_error
        if not run_error or run_error.kind != "raised" or _fingerprint(run_error) in self.trusted:
            return found
        if not (had_raised and self.rechecks_exceptions):
            self.trusted.add(_fingerprint(run_error))
            return found
        self.workers[mesh].end()
        *before, last = self._run_rechecking_exceptions(mesh, body, sets, fresh)
        is_repeated = last.run_error and _fingerprint(last.run_error) == _fingerprint(run_error)
        return [*before, last if is_repeated else _with_unrepeated(last, run_error)]

    def _run(self, mesh: Mesh, body: str, sets: Sequence[Values], fresh: bool) -> list[Observation]:
        try:
            with self._waiting():
                workers = self.running_workers(mesh)
                results = workers.call(body, sets, self.patience or self.timeout, fresh)
        except WorkerRaised as raised:
            run_error = run_error_of(self.target, raised.error)
            run_error = replace(run_error, ended_worker=not workers.are_running)
            return [*map(merged, raised.completed), Observation(run_error=run_error)]
        except WorkerLost as lost:
            run_error = RunError(lost.kind, str(lost), ended_worker=True, on_ranks=bool(mesh))
            run_error = replace(run_error, cause=lost.cause, signal=lost.signal)
            if lost.error and self.target.device == CPU:
                # An exception may leave an adapter in a bad state, which is not yet a crash.
                run_error = replace(run_error_of(self.target, lost.error), ended_worker=True)
            elif self.patience and _timed_out(run_error):
                reason = f"it takes over {self.patience:g} s at this size"
                run_error = RunError("unsupported", reason, ended_worker=True)
            return [*map(merged, lost.completed), Observation(run_error=run_error)]
        return [*map(merged, results)]

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.waited += time.perf_counter() - start

    def running_workers(self, mesh: Mesh) -> Workers:
        """Return the workers of a mesh. Start new ones if they are lost or past their lifetime."""
        target = self.target
        if mesh in self.failed_starts:
            raise CannotRun(self.failed_starts[mesh])
        if workers := self.workers.get(mesh):
            if workers.are_running and workers.usage <= target.worker_life:
                return workers
            workers.end()
            preload_too(target.preloaded, target.lazy_modules)
        # Few specs need a mesh other than the default, so at most one such mesh is kept running.
        for rare in self.workers.keys() - {(), (RANKS,)} if mesh else ():
            self.workers[rare].end()
        workers = Workers(target.prelude(mesh), prod(mesh), target.preloaded, target.python)
        workers.probe = target.device_probe()
        self.workers[mesh] = workers
        try:
            workers.start()
        except CannotRun as error:
            if not mesh:
                raise
            self.failed_starts[mesh] = f"the ranks of {target.name} did not start; {error}"
            raise CannotRun(self.failed_starts[mesh]) from None
        return workers


def _fingerprint(run_error: RunError) -> str:
    """Identify an exception without the shapes and values, which differ from case to case."""
    text = f"{run_error.phase} {run_error.exception} {run_error.detail}"
    return re.sub(r"[\W\d]+", " ", text)[:_FINGERPRINT_LENGTH]


def _with_unrepeated(observation: Observation, run_error: RunError) -> Observation:
    return replace(observation, unrepeated=(*observation.unrepeated, run_error.message))


def _is_lost(observation: Observation) -> bool:
    return bool(observation.run_error and observation.run_error.cause)


def _timed_out(run_error: RunError | None) -> bool:
    """Say whether the whole timeout was spent. A deadlock is detected early, so it is not."""
    return bool(run_error and run_error.cause == "timeout")
