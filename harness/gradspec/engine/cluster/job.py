"""A job on a cluster. Its first message holds the terms of the run, and each further one a call."""

import os
import pickle
import queue
import shutil
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from multiprocessing.connection import Connection
from pathlib import Path

from gradspec.codegen.target import Target
from gradspec.engine.cluster.manifest import backend_versions, difference, installed
from gradspec.engine.jobs import Jobs, prepare_job
from gradspec.errors import CannotRun
from gradspec.interruption import handle_signals
from gradspec.workers.folders import use_copies

Backends = tuple[Callable[[], Mapping[str, Target]], Mapping[str, str], str]
"""How to open them, the versions that this gave, and on which worker."""


class _Job:
    def __init__(self, folder: str, terms: bytes) -> None:
        expected, files = pickle.loads(terms)
        self.invalid = difference(installed(), expected, "on this machine")
        self.has_compared_backends = False
        copies = {home: str(Path(folder, f"code{n}")) for n, home in enumerate(files)}
        for home, copy in copies.items():
            Path(copy).mkdir()
            for name, content in files[home].items():
                Path(copy, name).parent.mkdir(parents=True, exist_ok=True)
                Path(copy, name).write_bytes(content)
        use_copies(copies)
        os.chdir(next(iter(copies.values())))

    def reply(self, request: bytes) -> bytes:
        """Whether the call returned, and then its result or the reason."""
        try:
            return pickle.dumps((True, self.result(request)))
        except CannotRun as error:
            reason = str(error)
        except Exception:
            reason = f"a fault of gradspec itself:\n{traceback.format_exc()}"
        return pickle.dumps((False, reason))

    def result(self, request: bytes) -> object:
        if self.invalid:  # Another gradspec may not even read the request.
            raise CannotRun(self.invalid)
        backends, function, arguments = pickle.loads(request)
        if backends and not self.has_compared_backends:
            self.compare(backends)
        return function(*arguments)

    def compare(self, backends: Backends) -> None:
        opening, expected, first = backends
        if invalid := difference(backend_versions(opening()), expected, f"on {first}"):
            raise CannotRun(invalid)
        self.has_compared_backends = True


def _listen(line: Connection, messages: "queue.SimpleQueue[bytes]", main: int) -> None:
    """The line closes when the Dask worker dies, even in the middle of a call."""
    try:
        while True:
            messages.put(line.recv_bytes())
    except (OSError, EOFError):
        signal.pthread_kill(main, signal.SIGTERM)


def serve(folder: str) -> None:
    line, messages = Connection(os.dup(0)), queue.SimpleQueue[bytes]()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # The worker may have been ignoring it.
    try:
        handle_signals()
        listening = (line, messages, threading.get_ident())
        threading.Thread(target=_listen, args=listening, daemon=True).start()
        prepare_job(folder)
        with Jobs(1):
            job = _Job(folder, messages.get())
            while True:
                line.send_bytes(job.reply(messages.get()))
    except (KeyboardInterrupt, ConnectionError):
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)


if __name__ == "__main__":
    serve(sys.argv[1])
