"""Ending process groups and removing folders, even if the process that made them is killed.

Each process that starts others has a warden: this file as a script, reading from a pipe what is in
its charge. When the pipe closes, it clears away whatever is left.
"""

import atexit
import contextlib
import json
import os
import shutil
import signal
import sys
import tempfile
import threading

_lock = threading.Lock()
_reapers: list[tuple[int, int]] = []
"""This process's, once it has one: its id and the pipe to it."""


def watch_group(leader: int) -> None:
    _tell([leader, True])


def end_group(leader: int) -> None:
    """The leader's descendants are in it, unless they chose to leave, as a daemon does."""
    _clear(leader)
    _tell([leader, False])


def new_folder() -> str:
    folder = tempfile.mkdtemp(prefix="gradspec-")
    _tell([folder, True])
    return folder


def remove_folder(folder: str) -> None:
    _clear(folder)
    _tell([folder, False])


def _clear(charge: int | str) -> None:
    if isinstance(charge, str):
        for _ in range(2):  # A process that is being killed may still add a file.
            shutil.rmtree(charge, ignore_errors=True)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(charge, signal.SIGKILL)


def _tell(message: object) -> None:
    with _lock, contextlib.suppress(BrokenPipeError):
        if not _reapers:
            _reapers.append(_started())
        os.write(_reapers[0][1], f"{json.dumps(message)}\n".encode())


def _started() -> tuple[int, int]:
    """The signals that end this process miss it, and it holds none of our output open."""
    theirs, ours = os.pipe()
    silenced = [(os.POSIX_SPAWN_OPEN, number, os.devnull, os.O_WRONLY, 0) for number in (1, 2)]
    pid = os.posix_spawn(
        sys.executable,
        [sys.executable, "-I", "-S", __file__],
        os.environ,
        file_actions=[(os.POSIX_SPAWN_DUP2, theirs, 0), *silenced],
        setpgroup=0,
        setsigmask=[signal.SIGHUP, signal.SIGINT, signal.SIGTERM],
    )
    os.close(theirs)
    return pid, ours


@atexit.register
def _dismiss() -> None:
    if _reapers:
        _tell(None)
        pid, pipe = _reapers.pop()
        os.close(pipe)
        with contextlib.suppress(ChildProcessError):
            os.waitpid(pid, 0)


def _disown() -> None:
    """A fork gets its own warden, and must not keep the pipe to its parent's open."""
    global _lock
    _lock = threading.Lock()
    while _reapers:
        os.close(_reapers.pop()[1])


def _serve() -> None:
    charges: set[int | str] = set()
    for line in sys.stdin:
        if not (message := json.loads(line)):
            break
        charge, is_new = message
        (charges.add if is_new else charges.discard)(charge)
    for charge in sorted(charges, key=lambda one: isinstance(one, str)):
        _clear(charge)


os.register_at_fork(after_in_child=_disown)

if __name__ == "__main__":
    _serve()
