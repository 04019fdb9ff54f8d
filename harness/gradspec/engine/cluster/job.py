"""A job process on a cluster. It receives the manifest of the run, and then calls."""

import os
import pickle
import queue
import shutil
import signal
import sys
import threading
import traceback
from multiprocessing.connection import Connection
from pathlib import Path

from gradspec.engine.cluster.manifest import RunManifest, backend_versions, difference, installed
from gradspec.engine.jobs import Jobs, prepare_job
from gradspec.errors import CannotRun
from gradspec.interruption import handle_signals
from gradspec.workers.folders import use_copies


class _Job:
    def __init__(self, folder: str, manifest: RunManifest) -> None:
        files = manifest.files
        self.mismatch = difference(installed(), manifest.versions, "on this machine")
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
        """Run a call. Return (True, its result) or (False, why it failed), pickled."""
        try:
            return pickle.dumps((True, self.result(request)))
        except CannotRun as error:
            reason = str(error)
        except Exception:
            reason = f"a fault of gradspec itself:\n{traceback.format_exc()}"
        return pickle.dumps((False, reason))

    def result(self, request: bytes) -> object:
        if self.mismatch:  # Another version of gradspec may fail to unpickle the request.
            raise CannotRun(self.mismatch)
        backends, function, arguments = pickle.loads(request)
        if backends and not self.has_compared_backends:
            opening, expected, first = backends
            if mismatch := difference(backend_versions(opening()), expected, f"on {first}"):
                raise CannotRun(mismatch)
            self.has_compared_backends = True
        return function(*arguments)


def _listen(connection: Connection, messages: "queue.SimpleQueue[bytes]", main: int) -> None:
    """Queue incoming messages, and interrupt the main thread if the Dask worker dies."""
    try:
        while True:
            messages.put(connection.recv_bytes())
    except (OSError, EOFError):
        signal.pthread_kill(main, signal.SIGTERM)


def serve(folder: str) -> None:
    connection, messages = Connection(os.dup(0)), queue.SimpleQueue[bytes]()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # The worker may have been ignoring it.
    try:
        handle_signals()
        listening = (connection, messages, threading.get_ident())
        threading.Thread(target=_listen, args=listening, daemon=True).start()
        prepare_job(folder)
        with Jobs(1):
            job = _Job(folder, RunManifest.loads(messages.get()))
            while True:
                connection.send_bytes(job.reply(messages.get()))
    except (KeyboardInterrupt, ConnectionError):
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)


if __name__ == "__main__":
    serve(sys.argv[1])
