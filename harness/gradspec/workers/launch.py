"""Start a worker or a script in its own process group, anew or from a fork server."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gradspec.platforms import after_fork
from gradspec.workers import interpreters
from gradspec.workers.fork_server import ForkedWorker, ForkServer

START_TIMEOUT = 300.0


class _Server(NamedTuple):
    module: str
    script_imports: tuple[str, ...]
    """Empty if it forks workers."""
    python: str | None
    environment: frozenset[tuple[str, str]]


_fork_servers: dict[_Server, ForkServer] = {}
after_fork(_fork_servers.clear)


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
        return _fork_server(self.preloaded, self.python, self.environment())

    def start(self, folder: str, files: Sequence[int]) -> subprocess.Popen[bytes] | ForkedWorker:
        # If the server could not import the framework, a new interpreter will report why.
        with contextlib.suppress(OSError):
            if fork_server := self.fork_server():
                return ForkedWorker(fork_server, files, folder=folder)
        return subprocess.Popen(
            interpreters.module_command(
                self.python, "gradspec.workers.worker", os.getpid(), folder
            ),
            stdin=files[0],
            stdout=files[1],
            stderr=files[2],
            env=self.environment(),
            process_group=0,
        )


def start_script(
    script: str,
    files: Sequence[int],
    variables: Mapping[str, str],
    python: str | None,
    imports: Sequence[str] = (),
) -> subprocess.Popen[bytes] | ForkedWorker:
    """Start a script in its own process group. `imports` are modules that it would import itself.

    Its server imports nothing else, so a script that forgets an import fails as it does for users.
    """
    environment = interpreters.environment(python)
    with contextlib.suppress(OSError):
        if imports and (fork_server := _fork_server(imports[0], python, environment, imports)):
            _preload(fork_server, imports)
            return ForkedWorker(fork_server, files, script=script, variables=variables)
    return subprocess.Popen(
        [python or sys.executable, script],
        stdin=files[0],
        stdout=files[1],
        stderr=files[2],
        env={**environment, **variables},
        process_group=0,
    )


def _fork_server(
    module: str | None,
    python: str | None,
    environment: Mapping[str, str],
    script_imports: Sequence[str] = (),
) -> ForkServer | None:
    if not module or sys.platform != "linux":
        return None
    # Or each test would get its own server.
    environment = {k: v for k, v in environment.items() if k != "PYTEST_CURRENT_TEST"}
    # A framework reads the environment when it is imported.
    key = _Server(module, tuple(script_imports), python, frozenset(environment.items()))
    if key not in _fork_servers or _fork_servers[key].popen.poll() is not None:
        command = interpreters.module_command(python, ForkServer.__module__, os.getpid(), module)
        _fork_servers[key] = ForkServer(command, environment, START_TIMEOUT)
    return _fork_servers[key]


def _preload(fork_server: ForkServer, modules: Sequence[str]) -> None:
    for module in modules:
        fork_server.ask({"import": module})


def preload_too(module: str | None, others: Sequence[str]) -> None:
    """Make the servers that fork the workers of `module` also import `others`."""
    for key, fork_server in _fork_servers.items():
        if key.module == module and not key.script_imports:
            with contextlib.suppress(OSError):
                _preload(fork_server, others)


def end_fork_servers(module: str | None) -> None:
    for key in [key for key in _fork_servers if key.module == module]:
        _fork_servers.pop(key).end()
