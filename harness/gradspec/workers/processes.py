"""Talking to worker processes, one or one per rank, and telling how one was lost."""

import os
import signal
import subprocess
import time
from typing import Any, Literal

from gradspec.workers import memory, reaper, wire
from gradspec.workers.deadlock import DEADLOCK, Standstill
from gradspec.workers.launch import Launcher
from gradspec.workers.pipes import Incoming, Outgoing, pump

POLL_INTERVAL = 0.1
"""Seconds between two looks at a process that has not answered."""
_GRACE = 2.0
"""Seconds that the other ranks get to answer once one has raised."""
_LOG_TAIL = 600


class WorkerLost(Exception):
    def __init__(self, kind: Literal["crash", "timeout"], message: str, log: str = "") -> None:
        super().__init__(message)
        self.kind = kind
        self.log = log


def exit_cause(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"


class _Process:
    def __init__(self, folder: str, launcher: Launcher) -> None:
        self.pipes = Outgoing(), Incoming(), Incoming(_LOG_TAIL)
        self.requests, self.replies, self.log = self.pipes
        self.cause: str | None = None
        """Why it was ended from here."""
        try:
            self.popen = launcher.start(folder, [pipe.theirs for pipe in self.pipes])
        finally:
            for pipe in self.pipes:
                os.close(pipe.theirs)
        reaper.watch_group(self.popen.pid)
        memory.make_expendable(self.popen.pid)

    def send(self, message: bytes) -> None:
        self.log.data.clear()
        self.requests.data += message
        self.requests.move()

    def reply(self) -> Any:
        """None if it has not come yet. All that it wrote is handed out before its crash is."""
        try:
            reply = wire.take(self.replies.data)
        except ValueError:
            raise WorkerLost("crash", "the process sent a garbled answer") from None
        if reply is None and not self.replies.is_active:
            raise WorkerLost("crash", self.cause or self.own_end(), self.log.text())
        return reply

    def own_end(self) -> str:
        try:
            return f"the process {exit_cause(self.popen.wait(_GRACE))}"
        except subprocess.TimeoutExpired:
            return "the process closed its pipes"

    def inspect(self, memory_limit: int | None) -> None:
        if memory_limit and (excess := memory.excess(self.popen.pid, memory_limit)):
            self.cause = excess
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
    """Processes that all get the same requests."""

    def __init__(self, count: int, preloaded: str | None = None, python: str | None = None) -> None:
        """`preloaded` names a module that it is safe to fork with, once it is imported."""
        self.folder = reaper.new_folder()
        self.processes: list[_Process] = []
        self.can_deadlock = count > 1 and preloaded is not None
        """Other backends may be waiting for a device, or for a server."""
        self.wear = 0
        self.in_step = True
        self.has_raised = False
        self.inspected = time.monotonic()
        launchers = [Launcher(rank, preloaded, python) for rank in range(count)]
        try:
            for launcher in launchers:
                launcher.fork_server()
            for launcher in launchers:
                self.processes.append(_Process(self.folder, launcher))
        except BaseException:
            self.end()
            raise

    def send(self, request: dict[str, Any]) -> None:
        """What the pipes do not take at once goes out during `receive`."""
        message = wire.encode(request)
        for process in self.processes:
            process.send(message)

    def receive(self, timeout: float, memory_limit: int | None = None) -> list[dict[str, Any]]:
        """One reply per rank. If only some raised, the ranks are no longer `in_step`."""
        replies: dict[int, dict[str, Any]] = {}
        deadline, is_late = time.monotonic() + timeout, False
        standstill = Standstill([process.popen.pid for process in self.processes])
        while True:
            for rank, process in enumerate(self.processes):
                if rank not in replies and (reply := process.reply()) is not None:
                    replies[rank] = reply
            raised, now = sum("error" in reply for reply in replies.values()), time.monotonic()
            if len(replies) == len(self.processes) or (is_late and raised):
                self.in_step = raised in (0, len(self.processes))
                return [replies[rank] for rank in sorted(replies)]
            if is_late:
                raise WorkerLost("timeout", f"there was no answer within {timeout:g} s")
            deadline = min(deadline, now + _GRACE) if raised else deadline
            is_late = now > deadline  # The pipes get a last look, in case we were the slow one.
            if now >= self.inspected + POLL_INTERVAL:
                self.inspect(standstill, memory_limit)
            pump(
                (p for one in self.processes for p in one.pipes), min(deadline - now, POLL_INTERVAL)
            )

    def inspect(self, standstill: Standstill, memory_limit: int | None) -> None:
        for process in self.processes:
            process.inspect(memory_limit)
        if self.can_deadlock and standstill.has_lasted():
            raise WorkerLost("timeout", f"{DEADLOCK}: every rank is waiting, and none runs")
        self.inspected = time.monotonic()

    def end(self) -> None:
        while self.processes:
            self.processes.pop().end()
        reaper.remove_folder(self.folder)
