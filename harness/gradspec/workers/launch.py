"""Start a worker in its own process group, as a new interpreter or from a fork server."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.workers import interpreters
from gradspec.workers.fork_server import ForkedWorker, ForkServer

START_TIMEOUT = 300.0
_fork_servers: dict[tuple[str, object], ForkServer] = {}
os.register_at_fork(after_in_child=_fork_servers.clear)


@dataclass(frozen=True)
class Launcher:
    rank: int
    preloaded: str | None
    """The module that a fork server imports. Importing it must start no thread."""
    python: str | None

    def environment(self) -> dict[str, str]:
        # A framework's behaviour can depend on set order, so each rank has a fixed hash seed.
        own = {"GRADSPEC_RANK": str(self.rank), "PYTHONHASHSEED": str(self.rank + 1)}
        return interpreters.environment(self.python) | own

    def fork_server(self) -> ForkServer | None:
        """Return this rank's server, starting it if needed, without waiting for its import."""
        if not self.preloaded or sys.platform != "linux":
            return None
        environment = self.environment()
        environment.pop("PYTEST_CURRENT_TEST", None)  # Or each test would get its own server.
        # A framework reads the environment when it is imported.
        key = self.preloaded, (self.python, frozenset(environment.items()))
        if key not in _fork_servers or _fork_servers[key].popen.poll() is not None:
            command = self.command(ForkServer.__module__, self.preloaded)
            _fork_servers[key] = ForkServer(command, environment, START_TIMEOUT)
        return _fork_servers[key]

    def command(self, module: str, argument: str) -> list[str]:
        return interpreters.module_command(self.python, module, os.getpid(), argument)

    def start(self, folder: str, files: Sequence[int]) -> subprocess.Popen[bytes] | ForkedWorker:
        # If the server could not import the framework, a new interpreter will report why.
        with contextlib.suppress(OSError):
            if fork_server := self.fork_server():
                return ForkedWorker(fork_server, folder, files)
        return subprocess.Popen(
            self.command("gradspec.workers.worker", folder),
            stdin=files[0],
            stdout=files[1],
            stderr=files[2],
            env=self.environment(),
            process_group=0,
        )


def preload_too(module: str | None, others: Sequence[str]) -> None:
    """Make the fork servers of `module` also import `others`."""
    for fork_server in (own for key, own in _fork_servers.items() if key[0] == module):
        with contextlib.suppress(OSError):
            for other in others:
                fork_server.ask({"import": other})


def end_fork_servers(module: str | None) -> None:
    for key in [key for key in _fork_servers if key[0] == module]:
        _fork_servers.pop(key).end()
