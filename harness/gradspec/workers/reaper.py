"""End process groups and remove folders, even if the process that made them is killed.

Each process that starts others also starts a reaper, which is this file run as a script. It reads
groups and folders from a pipe, and when the pipe closes it cleans up those that still exist.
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

_lock = threading.RLock()
_reapers: list[tuple[int, int]] = []
"""The pid of this process's reaper and the pipe to it. Empty until the reaper is needed."""
_watched: set[int | str] = set()


def watch_group(leader: int) -> None:
    _watch(leader, True)


def end_group(leader: int) -> None:
    """Kill a process and its descendants, except any that left its group, as daemons do."""
    _clean_up(leader)
    _watch(leader, False)


def new_folder() -> str:
    folder = tempfile.mkdtemp(prefix="gradspec-")
    _watch(folder, True)
    return folder


def remove_folder(folder: str) -> None:
    _clean_up(folder)
    _watch(folder, False)


def stop_if_idle() -> None:
    """End the reaper if it has nothing to clean up. Another starts when it is needed."""
    with _lock:
        if not _watched:
            _stop_reaper()


def _watch(resource: int | str, is_new: bool) -> None:
    with _lock:
        (_watched.add if is_new else _watched.discard)(resource)
        if sys.platform != "win32":  # There it makes only folders, which a killed process leaves.
            _send([resource, is_new])


def _clean_up(resource: int | str) -> None:
    if isinstance(resource, str):
        for _ in range(2):  # A process that is being killed may still add a file.
            shutil.rmtree(resource, ignore_errors=True)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(resource, signal.SIGKILL)


def _send(message: object) -> None:
    with _lock, contextlib.suppress(BrokenPipeError):
        if not _reapers:
            _reapers.append(_start_reaper())
        os.write(_reapers[0][1], f"{json.dumps(message)}\n".encode())


def _start_reaper() -> tuple[int, int]:
    """Start a reaper that survives the signals that end us, and does not hold our output open."""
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
def _stop_reaper() -> None:
    if _reapers:
        _send(None)
        pid, pipe = _reapers.pop()
        os.close(pipe)
        with contextlib.suppress(ChildProcessError):
            os.waitpid(pid, 0)


def _reset_after_fork() -> None:
    """Close a fork's copy of the pipe, which would hide the parent's death from its reaper."""
    global _lock
    _lock = threading.RLock()
    _watched.clear()
    while _reapers:
        os.close(_reapers.pop()[1])


def _serve() -> None:
    resources: set[int | str] = set()
    for line in sys.stdin:
        if not (message := json.loads(line)):
            break
        resource, is_new = message
        (resources.add if is_new else resources.discard)(resource)
    for resource in sorted(resources, key=lambda one: isinstance(one, str)):
        _clean_up(resource)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_reset_after_fork)

if __name__ == "__main__":
    _serve()
