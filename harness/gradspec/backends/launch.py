"""Starting a worker, in a process group of its own: anew, or as a fork of a nursery."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.backends import interpreters
from gradspec.backends.nursery import Child, Nursery

START_TIMEOUT = 300.0
_nurseries: dict[tuple[str, object], Nursery] = {}
os.register_at_fork(after_in_child=_nurseries.clear)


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

    def nursery(self) -> Nursery | None:
        """It starts on its import at once, so that those of several ranks work side by side."""
        if not self.preloaded or sys.platform != "linux":
            return None
        environment = self.environment()
        environment.pop("PYTEST_CURRENT_TEST", None)  # It changes with every item of the plugin.
        # A framework reads the environment when it is imported.
        key = self.preloaded, (self.python, frozenset(environment.items()))
        if key not in _nurseries or _nurseries[key].popen.poll() is not None:
            command = self.command(Nursery.__module__, self.preloaded)
            _nurseries[key] = Nursery(command, environment, START_TIMEOUT)
        return _nurseries[key]

    def command(self, module: str, argument: str) -> list[str]:
        return interpreters.module_command(self.python, module, os.getpid(), argument)

    def start(self, folder: str, files: Sequence[int]) -> subprocess.Popen[bytes] | Child:
        own = {"GRADSPEC_FOLDER": folder}
        # If the nursery could not import the framework, a plain worker will say why.
        with contextlib.suppress(OSError):
            if nursery := self.nursery():
                return Child(nursery, folder, own, files)
        return subprocess.Popen(
            self.command("gradspec.backends.worker", folder),
            stdin=files[0],
            stdout=files[1],
            stderr=files[2],
            env=self.environment() | own,
            process_group=0,
        )


def preload_too(module: str | None, others: Sequence[str]) -> None:
    for nursery in (own for key, own in _nurseries.items() if key[0] == module):
        with contextlib.suppress(OSError):
            for other in others:
                nursery.ask({"import": other})


def end_nurseries(module: str | None) -> None:
    for key in [key for key in _nurseries if key[0] == module]:
        _nurseries.pop(key).end()
