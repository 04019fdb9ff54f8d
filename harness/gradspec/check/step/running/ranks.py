"""Run a step on ranks of its own.

Each check has new ranks, so that they import the user's code as it is now and keep no state from
another check. On Linux they are forked from servers that have imported the framework.
"""

import contextlib
import os
import pickle
import signal
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gradspec.check.running.pickling import CannotSend, send
from gradspec.check.running.rank import unpack
from gradspec.check.running.ranks import starter
from gradspec.check.step.running.constants import module_constants
from gradspec.check.step.running.failures import LONGER, StepFailed, dumped_traceback
from gradspec.check.step.running.local import StepCall
from gradspec.check.step.running.rank import rank_file
from gradspec.check.step.running.watchdog import TimeLimits
from gradspec.errors import CannotRun
from gradspec.recording.result import Recording
from gradspec.recording.setup import Setup
from gradspec.workers import reaper
from gradspec.workers.exceptions import WorkerLost, WorkerRaised
from gradspec.workers.launch import end_fork_servers
from gradspec.workers.processes import Workers

_BODY = "from gradspec.check.step.running.rank import serve as run\n"
_LONGEST_COMPILATION = 3600.0
_DUMP_SECONDS = 0.3


class RankRunner:
    def __init__(self, call: StepCall, limits: TimeLimits, ranks: int) -> None:
        """With no `ranks`, the step runs in one new process that has no process group."""
        self.call, self.limits, support = call, limits, call.support
        self.processes = max(ranks, 1) if support.ranks_are_processes else 1
        self.workers = Workers(
            support.prelude(ranks, call.model), self.processes, support.preloaded
        )
        self.workers.detects_deadlock, self.workers.deadlock_seconds = True, limits.idle
        self.workers.before_ending = self._ask_for_tracebacks
        self.folder = reaper.new_folder()
        self.has_failed = False

    def run(self, setup: Setup) -> list[Recording]:
        if not self.workers.are_running:
            self._start()
        with (Path(self.folder) / "request").open("wb") as file:
            # Only all ranks together can be idle for too long.
            pickle.dump((setup, replace(self.limits, idle=None)), file, pickle.HIGHEST_PROTOCOL)
        self._ask("run")
        recordings = []
        for rank in range(self.processes):
            with (path := rank_file(self.folder, "answer", rank)).open("rb") as answer:
                recordings += pickle.load(answer)
            path.unlink()
        return recordings

    def close(self) -> None:
        self.workers.end()
        reaper.remove_folder(self.folder)
        if self.has_failed:
            end_fork_servers(self.call.support.preloaded)
            reaper.stop_if_idle()

    def _start(self) -> None:
        call = self.call
        header = call.framework.name, call.framework.settings(), sys.path, module_constants()

        def load(code: bytes) -> str | None:
            with (Path(self.folder) / "request").open("wb") as file:
                pickle.dump(header, file)
                file.write(code)
            return next(filter(None, self._ask("load")), None)

        try:
            starter.submit(self.workers.start).result()
            content = call.function, call.model, call.batch, call.support.packed(call.model)
            send(content, call.framework, load, call.support.reduction)
        except CannotRun as error:
            self.has_failed = True
            raise StepFailed(f"has no ranks to run on: {' '.join(str(error).split())}") from error
        except CannotSend as error:
            self.workers.end()
            reason = error.describe("it with the model and the batch")
            raise StepFailed(f"cannot be run: the ranks {reason}") from error.__cause__

    def _ask(self, verb: str) -> list[Any]:
        arguments = {"verb": verb, "folder": self.folder, "processes": self.processes}
        timeout = _LONGEST_COMPILATION + self.processes * (self.limits.busy or 0)
        try:
            return self.workers.call(_BODY, [arguments], timeout, fresh=False)[0]
        except WorkerLost as lost:
            failure = self._loss(lost)
        except WorkerRaised as raised:
            if raised.error.data is None:
                raise RuntimeError(f"gradspec failed in a rank: {raised}") from None
            failure = unpack(raised.error.data)
        except BaseException:
            self.has_failed = True
            raise
        self.has_failed = True
        self.workers.end()
        raise failure

    def _ask_for_tracebacks(self, pids: Sequence[int]) -> None:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGUSR2)
        time.sleep(_DUMP_SECONDS)

    def _traceback(self, rank: int) -> str:
        path = rank_file(self.folder, "traceback", rank)
        return dumped_traceback(path.read_text(errors="replace")) if path.exists() else ""

    def _loss(self, lost: WorkerLost) -> StepFailed:
        if lost.rank is not None:
            rank = lost.rank if self.processes > 1 else None
            if (hang := rank_file(self.folder, "hang", lost.rank)).exists():
                reason = hang.read_text()
                hang.unlink()
                return StepFailed(f"hung: it {reason}{LONGER}", self._traceback(lost.rank), rank)
            output = f"Its last output:\n{lost.log}" if lost.log.strip() else ""
            remedy = "; GRADSPEC_MEMORY_MB sets that limit" if lost.cause == "memory" else ""
            return StepFailed(
                f"was lost: {lost}{remedy}", self._traceback(lost.rank) + output, rank
            )
        ranks = range(self.processes)
        waiting = [n for n in ranks if not rank_file(self.folder, "answer", n).exists()]
        who = " and ".join(f"rank {n}" for n in waiting)
        what = f"did nothing for {self.limits.idle:g} s" if lost.cause == "deadlock" else "ran on"
        returned = ", after the others had returned" if len(waiting) < self.processes else ""
        tracebacks = "".join(f"Rank {n}:\n{self._traceback(n)}" for n in waiting)
        return StepFailed(f"hung: {who} {what}{returned}{LONGER}", tracebacks)
