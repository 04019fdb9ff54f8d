"""Starting, talking to and ending worker processes: one, or one per rank."""

import contextlib
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from io import FileIO
from pathlib import Path
from typing import Any, Literal

from gradspec.backends import interpreters, wire
from gradspec.backends.deadlock import DEADLOCK, Standstill
from gradspec.backends.nursery import Child, Nursery

START_TIMEOUT = 300.0
_GRACE = 2.0
"""Seconds that the other ranks get to answer once one has raised."""
_GLANCE = 0.5
_LOG_TAIL = 600
_CHUNK = 1 << 16
_nurseries: dict[tuple[str, object], Nursery] = {}


class WorkerLost(Exception):
    def __init__(self, kind: Literal["crash", "timeout"], message: str, log: str = "") -> None:
        super().__init__(message)
        self.kind = kind
        self.log = log


def exit_cause(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"


def _nursery(module: str, rank: int, python: str | None) -> Nursery:
    environment = _environment(rank, python)
    environment.pop("PYTEST_CURRENT_TEST", None)  # It changes with every item of the plugin.
    # A framework reads the environment when it is imported.
    key = module, (python, frozenset(environment.items()))
    own = _nurseries.get(key)
    if own is None or own.popen.poll() is not None:
        command = interpreters.module_command(python, Nursery.__module__, os.getpid(), module)
        own = _nurseries[key] = Nursery(command, environment, START_TIMEOUT)
    return own


def preload_too(module: str | None, others: Sequence[str]) -> None:
    for nursery in (own for key, own in _nurseries.items() if key[0] == module):
        with contextlib.suppress(OSError):
            for other in others:
                nursery.ask({"import": other})


def end_nurseries(module: str | None) -> None:
    for key in [key for key in _nurseries if key[0] == module]:
        _nurseries.pop(key).end()


os.register_at_fork(after_in_child=_nurseries.clear)


def _environment(rank: int, python: str | None) -> dict[str, str]:
    # What a framework does can depend on the order of a set. That varies only by rank.
    own = {"GRADSPEC_RANK": str(rank), "PYTHONHASHSEED": str(rank + 1)}
    return interpreters.environment(python) | own


def _started(
    folder: str, rank: int, files: tuple[int, int, int], nursery: Nursery | None, python: str | None
) -> subprocess.Popen[bytes] | Child:
    own = {"GRADSPEC_FOLDER": folder}
    # If the nursery could not import the framework, a plain worker will say why.
    with contextlib.suppress(OSError):
        if nursery:
            return Child(nursery, folder, own, files)
    return subprocess.Popen(
        interpreters.module_command(python, "gradspec.backends.worker", os.getpid(), folder),
        stdin=files[0],
        stdout=files[1],
        stderr=files[2],
        env=_environment(rank, python) | own,
    )


class _Process:
    def __init__(self, folder: str, rank: int, nursery: Nursery | None, python: str | None) -> None:
        self.log = Path(folder, f"rank{rank}.log")
        (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
        self.requests, self.replies = FileIO(requests, "w"), FileIO(replies)
        with self.log.open("ab") as log, FileIO(their_input), FileIO(their_output, "w"):
            files = their_input, their_output, log.fileno()
            self.popen = _started(folder, rank, files, nursery, python)
        self.unread = bytearray()

    def send(self, message: bytes) -> None:
        os.truncate(self.log, 0)
        rest = memoryview(message)
        try:
            while rest:
                rest = rest[self.requests.write(rest) :]
        except BrokenPipeError:
            raise self.crashed() from None

    def receive(self, timeout: float) -> Any:
        deadline = time.monotonic() + timeout

        def read(size: int) -> bytes:
            while len(self.unread) < size:
                patience = max(deadline - time.monotonic(), 0)
                if not select.select([self.replies], [], [], patience)[0]:
                    raise WorkerLost("timeout", "the answer stopped halfway")
                if not (chunk := self.replies.read(_CHUNK)):
                    raise self.crashed()
                self.unread += chunk
            data = bytes(self.unread[:size])
            del self.unread[:size]
            return data

        return wire.decode(read)

    def crashed(self) -> WorkerLost:
        try:
            cause = exit_cause(self.popen.wait(_GRACE))
        except subprocess.TimeoutExpired:
            cause = "closed its pipes"
        with self.log.open("rb") as log:
            log.seek(max(self.log.stat().st_size - _LOG_TAIL, 0))
            return WorkerLost("crash", f"the process {cause}", log.read().decode(errors="replace"))

    def end(self) -> None:
        self.popen.kill()
        self.popen.wait()
        self.requests.close()
        self.replies.close()


class Workers:
    """Processes that all get the same requests."""

    def __init__(self, count: int, preloaded: str | None = None, python: str | None = None) -> None:
        """`preloaded` names a module that it is safe to fork with, once it is imported."""
        module = preloaded if sys.platform == "linux" else None
        nurseries = [_nursery(module, rank, python) if module else None for rank in range(count)]
        self.folder = tempfile.TemporaryDirectory(prefix="gradspec-")
        self.processes = [
            _Process(self.folder.name, *numbered, python) for numbered in enumerate(nurseries)
        ]
        self.can_deadlock = count > 1 and preloaded is not None
        """Other backends may be waiting for a device, or for a server."""
        self.wear = 0
        self.in_step = True

    def send(self, request: dict[str, Any]) -> None:
        message = wire.encode(request)
        for process in self.processes:
            process.send(message)

    def receive(self, timeout: float) -> list[dict[str, Any]]:
        """One reply per rank. If only some raised, the ranks are no longer `in_step`."""
        replies: dict[int, dict[str, Any]] = {}
        waiting = {process.replies: rank for rank, process in enumerate(self.processes)}
        while waiting:
            raised = any("error" in reply for reply in replies.values())
            patience = min(_GRACE, timeout) if raised else timeout
            ready = [pipe for pipe, rank in waiting.items() if self.processes[rank].unread]
            ready = ready or self.answering(list(waiting), patience)
            if not ready and raised:
                break
            if not ready:
                raise WorkerLost("timeout", f"there was no answer within {timeout:g} s")
            for pipe in ready:
                rank = waiting.pop(pipe)
                replies[rank] = self.processes[rank].receive(timeout)
        self.in_step = sum("error" in reply for reply in replies.values()) in (
            0,
            len(self.processes),
        )
        return [replies[rank] for rank in sorted(replies)]

    def answering(self, pipes: list[FileIO], patience: float) -> list[FileIO]:
        deadline = time.monotonic() + patience
        standstill = Standstill([process.popen.pid for process in self.processes])
        while (left := deadline - time.monotonic()) > 0:
            if ready := select.select(pipes, [], [], min(left, _GLANCE))[0]:
                return ready
            if self.can_deadlock and standstill.has_lasted():
                raise WorkerLost("timeout", f"{DEADLOCK}: every rank is waiting, and none runs")
        return []

    def end(self) -> None:
        for process in self.processes:
            process.end()
        self.folder.cleanup()
