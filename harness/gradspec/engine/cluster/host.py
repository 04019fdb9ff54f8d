"""The code that runs in a Dask worker. It relays messages to jobs without reading them.

Each job is a subprocess because a session is single-threaded, a backend's workers die with the
thread that started them, and a run must leave nothing behind in a shared Dask worker.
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
_TIMEOUT = 30
_lock = threading.Lock()
_hosts: dict[tuple[str, str], "_Host"] = {}


def call(run_key: str, manifest: bytes, request: bytes) -> tuple[str, bytes]:
    """Return this worker's address and a job's reply. Jobs live while Dask holds `run_key`."""
    worker = get_worker()
    with _lock:
        if (host := _hosts.get((worker.id, run_key))) is None:
            host = _hosts[worker.id, run_key] = _Host(worker, run_key)
    with host.idle_job(manifest) as job:
        return worker.address, job.ask(request)


class _JobProcess:
    def __init__(self, manifest: bytes) -> None:
        self.folder = tempfile.mkdtemp(prefix="gradspec-")
        self.connection, theirs = Pipe()
        self.unsent = [manifest]
        module = f"{__package__}.job"
        with theirs:
            self.popen = subprocess.Popen(
                [sys.executable, "-P", "-m", module, self.folder],
                stdin=theirs.fileno(),
                env=environment(None),
                start_new_session=True,  # Keep signals to the Dask worker away from the job.
            )

    def ask(self, request: bytes) -> bytes:
        messages, self.unsent = [*self.unsent, request], []
        try:
            for message in messages:
                self.connection.send_bytes(message)
            return self.connection.recv_bytes()
        except (OSError, EOFError):
            self.end()
            raise ChildProcessError(f"its job {exit_cause(self.popen.returncode)}") from None

    def end(self) -> None:
        self.popen.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.popen.wait(_TIMEOUT)
        self.popen.kill()
        self.popen.wait()
        shutil.rmtree(self.folder, ignore_errors=True)


class _Host:
    """The jobs of one run on one Dask worker, one for each thread that is busy with the run."""

    def __init__(self, worker: Worker, run_key: str) -> None:
        self.worker = worker
        self.run_key = run_key
        self.jobs: list[_JobProcess] = []
        self.idle: list[_JobProcess] = []
        self.is_over = False
        threading.Thread(target=self._watch, daemon=True).start()

    @contextlib.contextmanager
    def idle_job(self, manifest: bytes) -> Iterator[_JobProcess]:
        with _lock:
            if self.is_over:
                raise ChildProcessError("the run is over")
            job = self.idle.pop() if self.idle else _JobProcess(manifest)
            if job not in self.jobs:
                self.jobs.append(job)
        yield job
        self.idle.append(job)

    def _watch(self) -> None:
        """End the jobs once the run is over or its client is dead, which Dask would not do."""
        while self._is_run_active():
            time.sleep(_POLL_INTERVAL)
        with _lock:
            self.is_over = True
            del _hosts[self.worker.id, self.run_key]
        for job in self.jobs:
            job.end()

    def _is_run_active(self) -> bool:
        if self.worker.status in (Status.closing, Status.closed, Status.failed):
            return False
        ask, keys = self.worker.scheduler.get_task_status, [self.run_key]
        try:
            states = sync(self.worker.loop, ask, keys=keys, callback_timeout=_TIMEOUT)
        except (OSError, RuntimeError):
            return True  # If the scheduler is gone for good, the worker will close.
        return states[self.run_key] is not None
