"""Spread work over processes, called jobs. Each keeps its backend workers between tasks."""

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
    """Return this process's session. Tasks are sorted by backend, so only the latest is kept."""
    key = target.name, target.device, target.python
    if key not in _sessions:
        _close_sessions()
        _sessions[key] = Session(target, timeout)
    _sessions[key].target = target  # It may have gained defined ops.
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
    """Put temporary files in `folder`, whose owner removes them even if this job is killed."""
    tempfile.tempdir = folder
    collect_seldom()


class Jobs:
    """A pool of job processes. With a count of 1, the work is done in this process."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self.count > 1:
            self.folder = reaper.new_folder()
            self.others = set(multiprocessing.active_children())
            # Forking saves each job a second of imports, but is safe only without threads.
            can_fork = sys.platform == "linux" and threading.active_count() == 1 and not _sessions
            context = multiprocessing.get_context("fork" if can_fork else "spawn")
            self.pool = ProcessPoolExecutor(
                self.count, context, _start_job, (os.getpid(), self.folder)
            )
            self.pool.submit(int)  # Start the jobs before any other thread starts.
        return self

    def __exit__(self, *_: object) -> None:
        _close_sessions()
        if self.pool:
            for job in set(multiprocessing.active_children()) - self.others:
                job.kill()
            self.pool.shutdown(cancel_futures=True)
            reaper.remove_folder(self.folder)

    def open(self, opening: Callable[[], Mapping[str, Target]]) -> Mapping[str, Target]:
        """Open the backends on the machine that will do the work."""
        return opening()

    def environment(self) -> Mapping[str, str]:
        return environment()

    def map(
        self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]
    ) -> Iterator[tuple[int, T]]:
        """Yield the index and the result of each call, in the order in which they finish."""
        if not self.pool:
            yield from enumerate(function(*arguments) for arguments in calls)
            return
        try:
            futures = {self.pool.submit(function, *args): index for index, args in enumerate(calls)}
            for future in as_completed(futures):
                yield futures.pop(future), future.result()
        except BrokenProcessPool:
            raise CannotRun("a job of gradspec was killed, perhaps for lack of memory") from None
