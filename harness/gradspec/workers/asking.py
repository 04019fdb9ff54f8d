"""Putting questions to a backend before a run."""

from typing import Any, Self

from gradspec.errors import CannotRun
from gradspec.workers.memory import memory_limit
from gradspec.workers.processes import WorkerLost, Workers
from gradspec.workers.start import start_workers

_ANSWER_TIMEOUT = 60


class Asking:
    """One worker answers all, unless it is lost."""

    def __init__(self, prelude: str, python: str | None, preloaded: str | None = None) -> None:
        self.starting = prelude, 1, preloaded, python
        self.workers: Workers | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.workers:
            self.workers.end()
            self.workers = None

    def __call__(self, body: str, **arguments: Any) -> Any:
        """What the function `run` of the body returns. Raises `CannotRun`."""
        self.workers = self.workers or start_workers(*self.starting)
        try:
            self.workers.send({"body": body, "sets": [arguments], "fresh": True})
            (reply,) = self.workers.receive(_ANSWER_TIMEOUT, memory_limit())
        except WorkerLost as lost:
            self.__exit__()
            raise CannotRun(f"{lost}\n{lost.log}") from None
        if "error" in reply:
            raise CannotRun(f"{reply['error']['type']}: {reply['error']['message']}")
        return reply["result"]
