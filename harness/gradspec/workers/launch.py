"""Starting a worker, in a process group of its own: anew, or as a fork of a nursery."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.workers import interpreters
from gradspec.workers.fork_server import Child, ForkServer

START_TIMEOUT = 300.0
_fork_servers: dict[tuple[str, object], ForkServer] = {}
os.register_at_fork(after_in_child=_fork_servers.clear)


@dataclass(frozen=True)
class Launcher:
    rank: int
    preloaded: str | None
    """A module that it is safe to fork with, once it is imported."""
    python: str | None

    def environment(self) -> dict[str, str]:
        # What a framework does can depend on the order of a set. That varies only by rank.
        own = {"GRADSPEC_RANK": str(self.rank), "PYTHONHASHSEED": str(self.rank + 1)}
        return interpreters.environment(self.python) | own

    def fork_server(self) -> ForkServer | None:
        """It starts on its import at once, so that those of several ranks work side by side."""
        if not self.preloaded or sys.platform != "linux":
            return None
        environment = self.environment()
        environment.pop("PYTEST_CURRENT_TEST", None)  # It changes with every item of the plugin.
        # A framework reads the environment when it is imported.
        key = self.preloaded, (self.python, frozenset(environment.items()))
        if key not in _fork_servers or _fork_servers[key].popen.poll() is not None:
            command = self.command(ForkServer.__module__, self.preloaded)
            _fork_servers[key] = ForkServer(command, environment, START_TIMEOUT)
        return _fork_servers[key]

    def command(self, module: str, argument: str) -> list[str]:
        return interpreters.module_command(self.python, module, os.getpid(), argument)

    def start(self, folder: str, files: Sequence[int]) -> subprocess.Popen[bytes] | Child:
        own = {"GRADSPEC_FOLDER": folder}
        # If the nursery could not import the framework, a plain worker will say why.
        with contextlib.suppress(OSError):
            if fork_server := self.fork_server():
                return Child(fork_server, folder, own, files)
        return subprocess.Popen(
            self.command("gradspec.workers.worker", folder),
            stdin=files[0],
            stdout=files[1],
            stderr=files[2],
            env=self.environment() | own,
            process_group=0,
        )


def preload_too(module: str | None, others: Sequence[str]) -> None:
    for fork_server in (own for key, own in _fork_servers.items() if key[0] == module):
        with contextlib.suppress(OSError):
            for other in others:
                fork_server.ask({"import": other})


def end_fork_servers(module: str | None) -> None:
    for key in [key for key in _fork_servers if key[0] == module]:
        _fork_servers.pop(key).end()
