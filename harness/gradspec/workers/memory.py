"""The limit that keeps a backend from using up the machine's memory."""

import contextlib
import os
import sys
from functools import cache
from pathlib import Path

import psutil

from gradspec.errors import CannotRun

MB = 1 << 20
_VARIABLE = "GRADSPEC_MEMORY_MB"
_LARGEST_DEFAULT = 8192 * MB
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def memory_limit() -> int:
    """Return the number of bytes that one process of a backend may hold."""
    if not (text := os.environ.get(_VARIABLE, "").strip()):
        return min(_LARGEST_DEFAULT, _total_memory() // 2)
    if not (text.isdecimal() and int(text)):
        raise CannotRun(f"{_VARIABLE} must be a whole number of megabytes above 0, not {text!r}")
    return int(text) * MB


@cache
def _total_memory() -> int:
    limits: list[int] = [psutil.virtual_memory().total]
    for path in _CONTAINER_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            limits.append(int(Path(path).read_text()))
    return min(limits)


def make_expendable(pid: int) -> None:
    """Ask Linux to kill this process first if memory runs out, and to write no core dump for it."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(OSError):
            resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(OSError):
            Path(f"/proc/{pid}/oom_score_adj").write_text("1000")


def limiting_source(function: str) -> str:
    """Return source with which a reproducer limits its own memory, after loading the framework."""
    return f"""\
def {function}():
    import os, resource, sys, threading, time

    limit = {memory_limit() // MB} * 2**20
    if sys.platform == "linux":
        held = int(open("/proc/self/statm").read().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (held + limit,) * 2)
        return

    def watch():  # macOS does not enforce that limit. It gives the peak in bytes.
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < limit:
            time.sleep(0.05)
        print("MemoryError: the limit was exceeded", file=sys.stderr, flush=True)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


# This bug allocates memory without bound. The limit stops it before the machine runs out.
{function}()"""
