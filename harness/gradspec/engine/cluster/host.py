"""What runs in a Dask worker. It passes bytes to jobs, and reads none of them.

A job is a process of its own, since sessions serve one thread, a backend's workers die with the
thread that started them, and nothing of a run may stay behind in someone else's worker.
"""

import contextlib
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from multiprocessing import Pipe

from distributed import Status, Worker, get_worker
from distributed.utils import sync

from gradspec.workers.interpreters import environment
from gradspec.workers.processes import exit_cause

_POLL_INTERVAL = 1.0
_PATIENCE = 30
_lock = threading.Lock()
_hosts: dict[tuple[str, str], "_Host"] = {}


def call(ticket: str, terms: bytes, request: bytes) -> tuple[str, bytes]:
    """The worker's address, and the job's reply. The run lasts while Dask has the key `ticket`."""
    worker = get_worker()
    with _lock:
        if (host := _hosts.get((worker.id, ticket))) is None:
            host = _hosts[worker.id, ticket] = _Host(worker, ticket)
    with host.idle_job(terms) as job:
        return worker.address, job.ask(request)


class _JobProcess:
    def __init__(self, terms: bytes) -> None:
        self.folder = tempfile.mkdtemp(prefix="gradspec-")
        self.line, theirs = Pipe()
        self.unsent = [terms]
        module = f"{__package__}.job"
        with theirs:
            self.popen = subprocess.Popen(
                [sys.executable, "-P", "-m", module, self.folder],
                stdin=theirs.fileno(),
                env=environment(None),
                start_new_session=True,  # A signal to the worker's group is not meant for it.
            )

    def ask(self, request: bytes) -> bytes:
        messages, self.unsent = [*self.unsent, request], []
        try:
            for message in messages:
                self.line.send_bytes(message)
            return self.line.recv_bytes()
        except (OSError, EOFError):
            self.end()
            raise ChildProcessError(f"its job {exit_cause(self.popen.returncode)}") from None

    def end(self) -> None:
        self.popen.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.popen.wait(_PATIENCE)
        self.popen.kill()
        self.popen.wait()
        shutil.rmtree(self.folder, ignore_errors=True)


class _Host:
    """The jobs of one run on one worker: as many as its threads need at once."""

    def __init__(self, worker: Worker, ticket: str) -> None:
        self.worker = worker
        self.ticket = ticket
        self.jobs: list[_JobProcess] = []
        self.idle: list[_JobProcess] = []
        self.is_over = False
        threading.Thread(target=self._watch, daemon=True).start()

    @contextlib.contextmanager
    def idle_job(self, terms: bytes) -> Iterator[_JobProcess]:
        with _lock:
            if self.is_over:
                raise ChildProcessError("the run is over")
            job = self.idle.pop() if self.idle else _JobProcess(terms)
            self.jobs += [job] * (job not in self.jobs)
        yield job
        self.idle.append(job)

    def _watch(self) -> None:
        """Dask cannot stop a call that runs, and a client that was killed says no goodbye."""
        while self._is_wanted():
            time.sleep(_POLL_INTERVAL)
        with _lock:
            self.is_over = True
            del _hosts[self.worker.id, self.ticket]
        for job in self.jobs:
            job.end()

    def _is_wanted(self) -> bool:
        if self.worker.status in (Status.closing, Status.closed, Status.failed):
            return False
        ask, keys = self.worker.scheduler.get_task_status, [self.ticket]
        try:
            states = sync(self.worker.loop, ask, keys=keys, callback_timeout=_PATIENCE)
        except (OSError, RuntimeError):
            return True  # If the scheduler is gone for good, the worker will close.
        return states[self.ticket] is not None
