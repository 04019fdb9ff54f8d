"""Call a function in worker processes, within limits on time and memory."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from gradspec.errors import CannotRun, LossCause
from gradspec.platforms import require_workers
from gradspec.workers import memory, reaper, wire
from gradspec.workers.exceptions import (
    CallFailed,
    PreludeError,
    RemoteError,
    WorkerLost,
    WorkerRaised,
)
from gradspec.workers.folders import runnable_here
from gradspec.workers.launch import START_TIMEOUT, Launcher
from gradspec.workers.monitoring import DeadlockDetector, ProcessTree
from gradspec.workers.pipes import Incoming, Outgoing, pump

POLL_INTERVAL = 0.1
"""Seconds between two checks of a process that has not replied."""
_GRACE = 2.0
"""Seconds that a dying process gets to exit, and that the other ranks get once one has raised."""
_ASK_TIMEOUT = 60
_LOG_TAIL = 600


def exit_cause(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"


def _device_loss(fault: str, raised: Mapping[str, Any] | None, log: str) -> WorkerLost:
    error = RemoteError(**raised) if raised else None
    texts = [str(error), fault] if error else [fault]
    lines = dict.fromkeys(text.partition("\n")[0][:_LOG_TAIL] for text in texts)
    lost = WorkerLost("device", f"the device stopped working: {'; then '.join(lines)}", log)
    lost.error = error
    return lost


class _Process:
    def __init__(self, folder: str, launcher: Launcher) -> None:
        self.pipes = Outgoing(), Incoming(), Incoming(_LOG_TAIL)
        self.requests, self.replies, self.log = self.pipes
        self.exceeded_limit: int | None = None
        try:
            self.popen = launcher.start(folder, [pipe.theirs for pipe in self.pipes])
        finally:
            for pipe in self.pipes:
                os.close(pipe.theirs)
        reaper.watch_group(self.popen.pid)
        memory.make_expendable(self.popen.pid)
        self.tree = ProcessTree(self.popen.pid)

    def send(self, message: bytes) -> None:
        self.log.data.clear()
        self.requests.data += message
        self.requests.move()

    def reply(self) -> Any:
        """Return the next reply, or None for now. Raise `WorkerLost` once no more can arrive."""
        try:
            reply = wire.take(self.replies.data)
        except ValueError:
            raise WorkerLost("exit", "the process sent a garbled answer") from None
        if reply is None and not self.replies.is_active:
            raise self._loss()
        if reply and (fault := reply.get("device fault")):
            raise _device_loss(fault, reply.get("error"), self.log.text())
        return reply

    def _loss(self) -> WorkerLost:
        if self.exceeded_limit:
            excess = f"more than {self.exceeded_limit // memory.MB} MB of memory"
            message = f"the process was ended for taking {excess}"
            return WorkerLost("memory", message, self.log.text())
        try:
            status = self.popen.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return WorkerLost("exit", "the process closed its pipes", self.log.text())
        message = f"the process {exit_cause(status)}"
        cause: LossCause = "signal" if status < 0 else "exit"
        return WorkerLost(cause, message, self.log.text(), max(-status, 0))

    def poll(self, memory_limit: int) -> None:
        """Kill the process if it exceeds the memory limit, and drain its replies if it is dead."""
        if self.tree.largest_memory() > memory_limit:
            self.exceeded_limit = memory_limit
            self.popen.kill()
            self.popen.wait()
        if self.popen.poll() is not None:
            self.replies.finish()

    def end(self) -> None:
        reaper.end_group(self.popen.pid)
        self.popen.kill()
        self.popen.wait()
        for pipe in self.pipes:
            os.close(pipe.ours)


class Workers:
    """One worker process, or one per rank. All of them get the same requests.

    They start on the first call and run `prelude`, whose names every call can use. A call that
    leaves them unusable ends them, and the next call starts new ones.
    """

    def __init__(
        self, prelude: str, count: int = 1, preloaded: str | None = None, python: str | None = None
    ) -> None:
        """With `preloaded`, workers are forked from a server that has imported that module."""
        self.prelude = prelude
        self.launchers = [Launcher(rank, preloaded, python) for rank in range(count)]
        # Only bundled frameworks are preloaded. Others may be idle while a device or server works.
        self.detects_deadlock = count > 1 and preloaded is not None
        self.deadlock_seconds: float | None = None
        """How long all workers may be idle, if not for the usual time."""
        self.probe: str | None = None
        """Statements that follow each call, and raise if the device has stopped working."""
        self.before_ending: Callable[[Sequence[int]], None] | None = None
        """If a call fails without an exception, this gets the pids before the workers are ended."""
        self.processes: list[_Process] = []
        self.folder: str | None = None
        self.has_raised = False
        """Whether a call has raised in these processes, which may have left state behind."""
        self.usage = 0
        """The work that these processes have done, as counted by the caller."""
        self._polled_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    @property
    def are_running(self) -> bool:
        return bool(self.processes)

    def start(self) -> None:
        """Start the processes unless they are running. Raises `PreludeError`."""
        if self.are_running:
            return
        require_workers()
        try:
            self.folder = reaper.new_folder()
            for launcher in self.launchers:
                launcher.fork_server()
            for launcher in self.launchers:
                self.processes.append(_Process(self.folder, launcher))
            self._send({"prelude": runnable_here(self.prelude), "probe": self.probe})
            self._receive(START_TIMEOUT)
        except BaseException as error:
            self.end()
            if isinstance(error, CallFailed):
                raise PreludeError(_with_log(error)) from None
            raise

    def call(
        self, body: str, sets: Sequence[Mapping[str, Any]], timeout: float, fresh: bool = True
    ) -> list[list[Any]]:
        """Call the function `run` of `body` once per set of keyword arguments.

        Return one list per set, with each rank's result. `timeout` applies to each set. Unless
        `fresh`, a body that was loaded recently is reused with whatever it has compiled.
        Raises `WorkerRaised` or `WorkerLost` at the first set that fails.
        """
        self.start()
        results: list[list[Any]] = []
        try:
            self._send({"body": body, "sets": sets, "fresh": fresh})
            for _ in sets:
                results.append(self._receive(timeout))
        except BaseException as error:
            if isinstance(error, CallFailed):
                error.completed = results
            if isinstance(error, WorkerLost) and self.before_ending:
                self.before_ending([process.popen.pid for process in self.processes])
            if not isinstance(error, WorkerRaised):
                self.end()  # After Ctrl-C too, or the next call would get this call's replies.
            raise
        return results

    def ask(self, body: str, **arguments: Any) -> Any:
        """Call `run` once and return its result. Raise any failure as `CannotRun`."""
        try:
            return self.call(body, [arguments], _ASK_TIMEOUT)[0][0]
        except CallFailed as error:
            raise CannotRun(_with_log(error)) from None

    def end(self) -> None:
        while self.processes:
            self.processes.pop().end()
        if self.folder:
            reaper.remove_folder(self.folder)
        self.folder, self.has_raised, self.usage = None, False, 0

    def _send(self, request: dict[str, Any]) -> None:
        """Queue the request. What does not fit in the pipes is written during `_receive`."""
        message = wire.encode(request)
        for process in self.processes:
            process.send(message)

    def _receive(self, timeout: float) -> list[Any]:
        replies = self._replies(timeout)
        if errors := [reply["error"] for reply in replies if "error" in reply]:
            self.has_raised = True
            if len(errors) < len(self.processes):
                self.end()  # The other ranks have moved on, or wait in a collective.
            raise WorkerRaised(RemoteError(**errors[0]))
        return [reply["result"] for reply in replies]

    def _replies(self, timeout: float) -> list[dict[str, Any]]:
        """Wait for each rank's reply. Once one rank has raised, others may be missing."""
        replies: dict[int, dict[str, Any]] = {}
        deadline, is_late = time.monotonic() + timeout, False
        memory_limit = memory.memory_limit()
        trees = [process.tree for process in self.processes]
        detector = DeadlockDetector(trees, self.deadlock_seconds)
        pipes = [pipe for process in self.processes for pipe in process.pipes]
        while True:
            for rank, process in enumerate(self.processes):
                try:
                    if rank not in replies and (reply := process.reply()) is not None:
                        replies[rank] = reply
                except WorkerLost as lost:
                    lost.rank = rank
                    raise
            raised, now = any("error" in reply for reply in replies.values()), time.monotonic()
            if len(replies) == len(self.processes) or (is_late and raised):
                return [replies[rank] for rank in sorted(replies)]
            if is_late:
                raise WorkerLost("timeout", f"there was no answer within {timeout:g} s")
            deadline = min(deadline, now + _GRACE) if raised else deadline
            is_late = now > deadline  # Read the pipes once more, in case this process was stalled.
            if now >= self._polled_at + POLL_INTERVAL:
                for process in self.processes:
                    process.poll(memory_limit)
                if self.detects_deadlock and not raised and detector.is_deadlocked():
                    raise WorkerLost("deadlock", "deadlock: every rank is waiting, and none runs")
                self._polled_at = time.monotonic()
            pump(pipes, min(deadline - now, POLL_INTERVAL))


def _with_log(error: CallFailed) -> str:
    return f"{error}\n{error.log}" if isinstance(error, WorkerLost) else str(error)
