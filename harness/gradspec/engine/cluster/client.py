"""Submit calls to an existing Dask cluster. No shared file system is needed."""

import contextlib
import logging
import pickle
import queue
import re
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import dask.config
from dask.utils import parse_timedelta
from distributed import Client, Future

from gradspec.codegen.target import Target
from gradspec.engine.cluster.manifest import RunManifest, backend_versions, installed, packed
from gradspec.engine.jobs import Jobs
from gradspec.engine.versions import environment
from gradspec.errors import CannotRun

T = TypeVar("T")
_ADDRESS = re.compile(r"([a-z]+://)?[^\s/]+:[0-9]{1,5}")
_MOST_BYTES = 100_000_000
_LARGE_MANIFEST = 100_000
_ATTEMPTS = 3
_POLL_INTERVAL = 1.0


class Cluster(Jobs):
    def __init__(self, address: str, files: Mapping[Path, Sequence[Path]]) -> None:
        super().__init__(1)
        self.name = f"--scheduler {address!r}"
        if not _ADDRESS.fullmatch(address):
            raise CannotRun(f"{self.name}: expected an address such as tcp://HOST:8786")
        self.address = address
        self.manifest = RunManifest(installed(), _contents(files)).dumps()
        self.timeout = parse_timedelta(dask.config.get("distributed.comm.timeouts.connect"))
        self.backends: object = None
        """The function that opens the backends, the versions it found, and on which worker."""
        self.last_worker = ""

    def __enter__(self) -> Self:
        # Dask would log tracebacks for errors that are reported here in one line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self.client = Client(self.address, timeout=self.timeout, set_as_default=False)
        except Exception as error:
            raise CannotRun(f"{self.name}: no Dask scheduler answers there: {error}") from None
        # Submitted and not scattered, so that Dask can recreate it after losing a worker.
        self.manifest_future = self.client.submit(bytes, self.manifest, key=_key("manifest"))
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):  # A scheduler that is gone has nothing of ours left.
            self.client.close(timeout=self.timeout)

    def open(self, opening: Callable[[], Mapping[str, Target]]) -> Mapping[str, Target]:
        """Open the backends on one worker. Every other job must then find the same versions."""
        ((_, targets),) = self.map(opening, [()])
        self.backends = opening, backend_versions(targets), self.last_worker
        # Call every worker once, so that a version mismatch is reported before any work is done.
        workers = self._workers()
        list(self.map(environment, [()] * len(workers), workers))
        return targets

    def environment(self) -> Mapping[str, str]:
        return dict(self.map(environment, [()]))[0]

    def map(
        self,
        function: Callable[..., T],
        calls: Sequence[tuple[Any, ...]],
        workers: Sequence[str] = (),
    ) -> Iterator[tuple[int, T]]:
        """Yield indices and results as calls finish. Call i prefers to run on `workers[i]`."""
        pending: dict[Future, int] = {}
        ended, attempts = queue.SimpleQueue[Future](), Counter[int]()
        # As bytes, because Dask replaces a string that is a key with that key's result.
        run_key = str(self.manifest_future.key).encode()
        # Dask keeps calls near their dependencies, so only a large manifest is made one.
        manifest = self.manifest if len(self.manifest) < _LARGE_MANIFEST else self.manifest_future

        # A local function is pickled by value, so the scheduler does not need gradspec.
        def on_worker(run_key: bytes, *arguments: bytes) -> Any:
            from gradspec.engine.cluster.host import call

            return call(run_key.decode(), *arguments)

        def submit(index: int) -> None:
            attempts[index] += 1
            request = packed((self.backends, function, calls[index]))
            key = _key(getattr(function, "__name__", "open").strip("_"))
            place = {"workers": [workers[index]], "allow_other_workers": True} if workers else {}
            future = self.client.submit(
                on_worker, run_key, manifest, request, key=key, priority=-index, **place
            )
            pending[future] = index
            future.add_done_callback(ended.put)

        for index in range(len(calls)):
            submit(index)
        while pending:
            future = self._next(ended)
            index = pending.pop(future)
            try:
                self.last_worker, reply = future.result(self.timeout)
            except ImportError as error:
                cause = f"a worker has no gradspec, or a different version of it: {error}"
                raise CannotRun(f"{self.name}: {cause}") from None
            except Exception as error:  # The job died, or Dask lost several workers in a row.
                self._wait_for_workers()
                if attempts[index] == _ATTEMPTS:
                    cause = f"a task was lost {_ATTEMPTS} times, perhaps for lack of memory"
                    raise CannotRun(f"{self.name}: {cause}: {error}") from None
                submit(index)
                continue
            finally:
                future.release()
            has_returned, result = pickle.loads(reply)
            if not has_returned:
                raise CannotRun(f"Dask worker {self.last_worker}: {result}")
            yield index, result

    def _next(self, ended: "queue.SimpleQueue[Future]") -> Future:
        while True:
            try:
                return ended.get(timeout=_POLL_INTERVAL)
            except queue.Empty:
                self._wait_for_workers()

    def _wait_for_workers(self) -> None:
        deadline = time.monotonic() + self.timeout
        while not self._workers():
            if time.monotonic() > deadline:
                raise CannotRun(f"{self.name}: the cluster has had no worker for {self.timeout} s")
            time.sleep(_POLL_INTERVAL / 4)

    def _workers(self) -> list[str]:
        try:
            if self.client.status == "running":
                return list(self.client.nthreads(callback_timeout=self.timeout))
        except (OSError, AttributeError):  # Dask drops its handle when the connection breaks.
            pass
        raise CannotRun(f"{self.name}: the scheduler no longer answers")


def _key(what: str) -> str:
    return f"gradspec_{what}-{uuid.uuid4().hex}"


def _contents(files: Mapping[Path, Sequence[Path]]) -> dict[str, dict[str, bytes]]:
    for folder, own in files.items():
        if sum(file.stat().st_size for file in own) > _MOST_BYTES:
            raise CannotRun(
                f"{folder}: the modules that the run imports from here have over {_MOST_BYTES:,} "
                "bytes; install them on the workers, and run gradspec in another folder"
            )
    return {
        str(folder): {file.relative_to(folder).as_posix(): file.read_bytes() for file in own}
        for folder, own in files.items()
    }
