"""Telling ranks that wait for each other from slow ones, without waiting out the timeout."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

DEADLOCK = "deadlock"
PATIENCE = 4.0
"""Seconds in which no rank, and nothing that one has started, may run."""
_IDLE_TICKS = 2


class Standstill:
    """It never sees one where there is no /proc."""

    def __init__(self, pids: Sequence[int]) -> None:
        self.pids = pids
        self.since, self.ticks = time.monotonic(), -1

    def has_lasted(self) -> bool:
        try:
            threads = [_fields(thread) for pid in self.pids for thread in threads_under(pid)]
        except OSError:
            threads = []
        ticks = sum(int(fields[11]) + int(fields[12]) for fields in threads)
        is_asleep = {fields[0] for fields in threads} == {"S"}
        if not is_asleep or self.ticks < 0 or abs(ticks - self.ticks) > _IDLE_TICKS:
            self.since, self.ticks = time.monotonic(), ticks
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
