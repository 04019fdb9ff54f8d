"""Keeping a backend from using up the machine's memory. It works only where there is a /proc.

What a process really holds is watched from outside. A limit on its address space would break the
frameworks, which reserve many times what they use.
"""

import contextlib
import os
import resource
import sys
from functools import cache
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.workers.deadlock import threads_under

EXHAUSTED = "the process was ended for taking more than"
_VARIABLE = "GRADSPEC_MEMORY_MB"
_MB = 1 << 20
_MOST = 8192 * _MB
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def memory_limit() -> int:
    """The bytes that one process of a backend may hold."""
    if not (text := os.environ.get(_VARIABLE, "").strip()):
        return min(_MOST, _of_the_machine() // 2)
    if not (text.isdecimal() and int(text)):
        raise CannotRun(f"{_VARIABLE} must be a whole number of megabytes above 0, not {text!r}")
    return int(text) * _MB


@cache
def _of_the_machine() -> int:
    limits = [os.sysconf("SC_PHYS_PAGES") * resource.getpagesize()]
    for path in _CONTAINER_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            limits.append(int(Path(path).read_text()))
    return min(limits)


def excess(pid: int, limit: int) -> str | None:
    """What to say if the process, or one that it started, holds more than the limit.

    They are not summed, since forks share their pages. Mapped libraries do not count.
    """
    with contextlib.suppress(OSError):  # One has just ended.
        for thread in threads_under(pid):
            if thread.name == thread.parent.parent.name:
                resident, of_files = map(int, (thread / "statm").read_text().split()[1:3])
                if (resident - of_files) * resource.getpagesize() > limit:
                    return f"{EXHAUSTED} {limit // _MB} MB of memory"
    return None


def make_expendable(pid: int) -> None:
    """If memory runs out all the same, the kernel ends this process first. It leaves no core."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(OSError):
            Path(f"/proc/{pid}/oom_score_adj").write_text("1000")


def limiting_source() -> str:
    """For a reproducer, which nothing watches. It comes after the framework has been loaded."""
    return f"""\
def native_limit_memory():
    import resource

    held = int(open("/proc/self/statm").read().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (held + {memory_limit() // _MB} * 2**20,) * 2)


# The fault takes memory without end. This makes it fail before the machine does.
native_limit_memory()"""
