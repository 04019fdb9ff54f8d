"""A process that imports a framework once, and forks a worker whenever one is needed.

Importing a framework takes seconds, which would dominate a run whose workers crash often. The
server does nothing but import, so a forked worker is as clean as a newly started one.
"""

import contextlib
import importlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gradspec.garbage import collect_seldom
from gradspec.workers import scripts, worker
from gradspec.workers.orphans import die_with

_LONGEST_MESSAGE = 1 << 16
_WAIT_INTERVAL = 0.005


class ForkServer:
    """The runner's handle on a server. `ask` raises `OSError` if the server has died."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], timeout: float):
        self.channel, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self.channel.settimeout(timeout)
        with theirs:
            self.popen = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
            )

    def ask(self, request: Mapping[str, Any], files: Sequence[int] = ()) -> Any:
        try:
            socket.send_fds(self.channel, [json.dumps(request).encode()], files)
            if reply := self.channel.recv(_LONGEST_MESSAGE):
                return json.loads(reply)
            raise ConnectionResetError
        except BaseException:
            self.end()  # After an interruption, the next request would get this one's reply.
            raise

    def end(self) -> None:
        """Kill the server. The workers that it forked die with it."""
        self.popen.kill()
        self.popen.wait()
        self.channel.close()


class ForkedWorker:
    """A forked worker, with the part of the interface of `subprocess.Popen` that we use."""

    def __init__(self, fork_server: ForkServer, files: Sequence[int], **request: object) -> None:
        """The request has a worker's `folder`, or a `script` with its environment `variables`."""
        self.fork_server = fork_server
        self.status: int | None = None
        self.pid: int = fork_server.ask({**request, "cwd": str(Path.cwd())}, files)

    def wait(self, timeout: float | None = None) -> int:
        start = time.monotonic()
        while (status := self.poll()) is None:
            if timeout is not None and time.monotonic() > start + timeout:
                raise subprocess.TimeoutExpired("worker", timeout)
            time.sleep(_WAIT_INTERVAL)
        return status

    def kill(self) -> None:
        self.poll(kill=True)

    def poll(self, kill: bool = False) -> int | None:
        if self.status is None:
            try:
                self.status = self.fork_server.ask({"pid": self.pid, "kill": kill})
            except OSError:
                self.status = -signal.SIGKILL
        return self.status


def _answer(request: Mapping[str, Any], files: Sequence[int]) -> int | None:
    """Import a module, return a worker's exit status, or fork a worker and return its pid."""
    if "import" in request:
        with contextlib.suppress(ImportError):  # Some versions of the framework lack the module.
            importlib.import_module(request["import"])
        return None
    if "pid" in request:
        if request["kill"]:
            os.kill(request["pid"], signal.SIGKILL)
        pid, status = os.waitpid(request["pid"], 0 if request["kill"] else os.WNOHANG)
        return os.waitstatus_to_exitcode(status) if pid else None
    parent, child = os.getpid(), os.fork()
    with contextlib.suppress(OSError):  # In parent and child, since either may run first.
        os.setpgid(child, 0)
    for number, file in enumerate(files):
        if not child:
            os.dup2(file, number)
        os.close(file)
    if not child:
        try:
            os.chdir(request["cwd"])
            if "script" in request:
                os._exit(scripts.run(parent, request["script"], request["variables"]))
            worker.serve(parent, request["folder"])
        except SystemExit as exiting:
            os._exit(exiting.code if isinstance(exiting.code, int) else 1)
        finally:
            os._exit(1)
    return child


def main() -> None:
    die_with(int(sys.argv[1]), polls=False)
    collect_seldom()
    importlib.import_module(sys.argv[2])
    channel = socket.socket(fileno=0)
    while True:
        message, files, _, _ = socket.recv_fds(channel, _LONGEST_MESSAGE, 3)
        if not message:
            os._exit(0)
        channel.send(json.dumps(_answer(json.loads(message), files)).encode())


if __name__ == "__main__":
    main()
