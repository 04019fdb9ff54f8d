"""Watch the memory and the activity of a process and its descendants, from outside.

Memory is polled because a limit on address space would break the frameworks, which reserve many
times what they use.
"""

import contextlib
import math
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

DEADLOCK_SECONDS = 4.0
"""How long all ranks and their descendants must stay idle to count as deadlocked."""
IDLE_CORE_SHARE = 0.03
"""A blocked rank still polls: gloo wakes 100 times a second and uses up to 1% of a core."""
_CROWDED = 8
"""The load for each core above which a rank that works may get little more than that share."""


class ProcessTree:
    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.scanned_at = -math.inf
        self.scanned: list[psutil.Process] = []

    def members(self, max_age: float = 1.0) -> list[psutil.Process]:
        """List the process and its descendants, as they were at most `max_age` seconds ago."""
        # psutil reads every process on the machine to find children, which is too slow to poll.
        if time.monotonic() >= self.scanned_at + max_age:
            with contextlib.suppress(psutil.Error):
                root = psutil.Process(self.pid)
                self.scanned = [root, *root.children(recursive=True)]
            self.scanned_at = time.monotonic()
        return self.scanned

    def largest_memory(self) -> int:
        """Return the bytes held by the largest member. A sum would count forks' pages twice."""
        held = [0]
        for process in self.members():
            with contextlib.suppress(psutil.Error):
                memory = process.memory_info()
                # Only Linux reports the shared part, which is mostly mapped libraries.
                held.append(memory.rss - getattr(memory, "shared", 0))
        return max(held)


class DeadlockDetector:
    """Tells ranks that wait for each other from slow ones, well before the timeout."""

    def __init__(self, ranks: Sequence[ProcessTree], seconds: float | None = None) -> None:
        self.ranks, self.seconds = ranks, seconds or DEADLOCK_SECONDS
        self.idle_since, self.cpu_seconds = time.monotonic(), -math.inf
        self.sampled_at = self.idle_since
        self.awake: set[Path] = set()
        self.pids: set[int] = set()

    def is_deadlocked(self) -> bool:
        """Take another sample, and say whether the ranks have been idle for long enough."""
        samples, awake = [], set[Path]()
        members = [member for rank in self.ranks for member in rank.members(DEADLOCK_SECONDS / 4)]
        for process in members:
            with contextlib.suppress(psutil.Error, OSError):
                cpu = process.cpu_times()
                samples.append(cpu.user + cpu.system + cpu.children_user + cpu.children_system)
                awake.update(_awake_threads(process.pid))
        idle_allowance = IDLE_CORE_SHARE * self.seconds * len(self.ranks)
        has_worked = abs(sum(samples) - self.cpu_seconds) > idle_allowance
        # A thread that waits for a free core is awake in consecutive samples. A polling one is not.
        is_starved, self.awake = bool(self.awake & awake), awake
        if sys.platform != "linux":
            # On macOS, psutil says that every process is running, and gives no time for children
            # that have ended. So the load stands for the one, and new children for the other.
            is_starved = psutil.getloadavg()[0] > _CROWDED * (psutil.cpu_count() or 1)
            pids = {process.pid for process in members}
            has_worked, self.pids = has_worked or pids != self.pids, pids
        before, self.sampled_at = self.sampled_at, time.monotonic()
        if has_worked or not samples:
            self.idle_since, self.cpu_seconds = self.sampled_at, sum(samples)
        elif is_starved:
            # On a busy machine a polling thread also waits now and then, so this only pauses.
            self.idle_since += self.sampled_at - before
        return self.sampled_at - self.idle_since >= self.seconds


def _awake_threads(pid: int) -> Iterator[Path]:
    """Yield the threads that are not sleeping. psutil lacks this, so it works only on Linux."""
    for stat in Path(f"/proc/{pid}/task").glob("*/stat") if sys.platform == "linux" else ():
        # The state follows the thread's name, which is in parentheses and may hold spaces.
        if stat.read_text().rpartition(")")[2].split()[0] != "S":
            yield stat
