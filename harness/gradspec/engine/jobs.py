"""Spreading work over processes. Each job keeps its own backend workers between tasks."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Self, TypeVar

from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.engine.versions import environment
from gradspec.errors import CannotRun
from gradspec.garbage import collect_seldom
from gradspec.workers import reaper
from gradspec.workers.launch import end_fork_servers
from gradspec.workers.orphans import die_with

T = TypeVar("T")
_sessions: dict[object, Session] = {}


def session_for(target: Target, timeout: float) -> Session:
    """This process's session. Tasks come backend by backend, so only the latest is kept."""
    key = target.name, target.device, target.python
    if key not in _sessions:
        _close_sessions()
        _sessions[key] = Session(target, timeout)
    return _sessions[key]


def _close_sessions() -> None:
    while _sessions:
        session = _sessions.popitem()[1]
        session.close()
        end_fork_servers(session.target.preloaded)


def _start_job(parent: int, folder: str) -> None:
    die_with(parent)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    prepare_job(folder)


def prepare_job(folder: str) -> None:
    """Whoever owns `folder` removes what a job that was killed leaves there."""
    tempfile.tempdir = folder
    collect_seldom()


class Jobs:
    """With one job, work is done in this process."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self.count > 1:
            self.folder = reaper.new_folder()
            self.others = set(multiprocessing.active_children())
            # A fork saves each job a second of imports, but only a lone thread can fork safely.
            can_fork = sys.platform == "linux" and threading.active_count() == 1 and not _sessions
            context = multiprocessing.get_context("fork" if can_fork else "spawn")
            self.pool = ProcessPoolExecutor(
                self.count, context, _start_job, (os.getpid(), self.folder)
            )
            self.pool.submit(int)  # The jobs start now, before any other thread does.
        return self

    def __exit__(self, *_: object) -> None:
        _close_sessions()
        if self.pool:
            for job in set(multiprocessing.active_children()) - self.others:
                job.kill()
            self.pool.shutdown(cancel_futures=True)
            reaper.remove_folder(self.folder)

    def open(self, opening: Callable[[], Mapping[str, Target]]) -> Mapping[str, Target]:
        """The backends, as they are where the work will be done."""
        return opening()

    def environment(self) -> Mapping[str, str]:
        return environment()

    def map(
        self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]
    ) -> Iterator[tuple[int, T]]:
        """The index and the result of each call, as they finish."""
        if not self.pool:
            yield from enumerate(function(*arguments) for arguments in calls)
            return
        try:
            futures = {self.pool.submit(function, *args): index for index, args in enumerate(calls)}
            for future in as_completed(futures):
                yield futures.pop(future), future.result()
        except BrokenProcessPool:
            raise CannotRun("a job of gradspec was killed, perhaps for want of memory") from None
