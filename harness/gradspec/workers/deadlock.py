"""Telling ranks that wait for each other from slow ones, without waiting out the timeout."""

import math
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

DEADLOCK = "deadlock"
PATIENCE = 4.0
"""Seconds in which no rank, and nothing that one has started, may run."""
_IDLE_SHARE = 0.03
"""Of a core. A rank that waits still polls: gloo wakes 100 times a second, and uses up to 1%."""


class Standstill:
    """It never sees one where there is no /proc."""

    def __init__(self, pids: Sequence[int]) -> None:
        self.pids = pids
        self.since, self.used = time.monotonic(), -math.inf
        self.awake: set[Path] = set()

    def has_lasted(self) -> bool:
        try:
            threads = {
                thread: _fields(thread) for pid in self.pids for thread in threads_under(pid)
            }
        except OSError:
            threads = {}
        ticks = sum(int(fields[11]) + int(fields[12]) for fields in threads.values())
        used = ticks / os.sysconf("SC_CLK_TCK")
        # A thread that is starved of a core stays awake from look to look. One that polls does not.
        before, self.awake = self.awake, {t for t, fields in threads.items() if fields[0] != "S"}
        has_worked = abs(used - self.used) > _IDLE_SHARE * PATIENCE * len(self.pids)
        if has_worked or before & self.awake or not threads:
            self.since, self.used = time.monotonic(), used
        return time.monotonic() - self.since >= PATIENCE


def threads_under(pid: int) -> Iterator[Path]:
    """The folders in /proc of the threads of a process and of its descendants."""
    for thread in Path(f"/proc/{pid}/task").iterdir():
        yield thread
        for child in (thread / "children").read_text().split():
            yield from threads_under(int(child))


def _fields(thread: Path) -> list[str]:
    """From the state on. The name before it may hold spaces."""
    return (thread / "stat").read_text().rpartition(")")[2].split()
