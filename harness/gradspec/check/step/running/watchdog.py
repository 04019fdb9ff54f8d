"""Interrupt a step that hangs."""

import _thread
import contextlib
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import FrameType

import psutil

from gradspec.workers.monitoring import IDLE_CORE_SHARE

IDLE_SECONDS = 10.0
_POLL_SECONDS = 0.5
_UNANSWERED_SIGNALS = 10
_NEVER_A_HANG = ("<frozen importlib", "/bdb.py", "/pdb.py", "/debugpy/", "/pydev")

if sys.platform == "win32":
    _SIGNAL = signal.SIGTERM  # Windows has no signal for users, and itself never sends this one.
else:
    _SIGNAL = signal.SIGUSR1


class Hang(BaseException):
    """Raised inside the step. It is no `Exception`, so that a loop that retries lets it pass."""


@dataclass(frozen=True)
class TimeLimits:
    """Seconds for one run. Time spent importing, compiling or in a debugger does not count."""

    idle: float | None
    """Without any work."""
    busy: float | None
    """With work. A rank that waits for a slower one is not working."""


def _children_seconds() -> float:
    seconds = 0.0
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            seconds += sum(child.cpu_times()[:2])
    return seconds


class _Watchdog:
    def __init__(self, limits: TimeLimits, exempt: Sequence[str], outer: FrameType | None) -> None:
        self.limits, self.exempt, self.outer = limits, (*_NEVER_A_HANG, *exempt), outer
        self.thread_id, self.done, self.reason = threading.get_ident(), threading.Event(), ""

    def interrupt(self, *_: object) -> None:
        if self.reason and not self.done.is_set():
            raise Hang(self.reason)

    def watch(self, give_up: Callable[[str], None] | None) -> None:
        idle = busy = children = 0.0
        own = time.process_time() - time.thread_time()
        while not self.reason and not self.done.wait(_POLL_SECONDS):
            before, own = own, time.process_time() - time.thread_time()
            is_working = own - before > IDLE_CORE_SHARE * _POLL_SECONDS
            if self._is_exempt():
                idle = 0
            elif is_working:
                idle, busy = 0, busy + _POLL_SECONDS
            elif self.limits.idle:
                before, children = children, _children_seconds()
                has_worked = abs(children - before) > IDLE_CORE_SHARE * _POLL_SECONDS
                idle = 0 if has_worked else idle + _POLL_SECONDS
            if self.limits.idle and idle >= self.limits.idle:
                self.reason = f"did nothing for {self.limits.idle:g} s"
            elif self.limits.busy and busy >= self.limits.busy:
                self.reason = f"was still running after {self.limits.busy:.3g} s"
        for _ in range(_UNANSWERED_SIGNALS if give_up else sys.maxsize):
            if self.done.is_set():
                return
            if sys.platform == "win32":
                _thread.interrupt_main(_SIGNAL)  # Unlike a real signal, it ends no blocking call.
            else:
                signal.pthread_kill(self.thread_id, _SIGNAL)
            self.done.wait(_POLL_SECONDS)
        if give_up and not self.done.is_set():
            give_up(self.reason)

    def _is_exempt(self) -> bool:
        frame = sys._current_frames().get(self.thread_id)
        while frame and frame is not self.outer:
            if any(part in frame.f_code.co_filename for part in self.exempt):
                return True
            frame = frame.f_back
        return False


@contextlib.contextmanager
def watched(
    limits: TimeLimits,
    exempt: Sequence[str],
    outer: FrameType | None,
    give_up: Callable[[str], None] | None = None,
) -> Iterator[None]:
    """Raise `Hang` in the main thread once a limit is passed.

    `exempt` names more files in which time does not count, if they run inside the frame `outer`.
    `give_up` is called if native code does not return to Python.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    watchdog = _Watchdog(limits, exempt, outer)
    previous = signal.signal(_SIGNAL, watchdog.interrupt)
    thread = threading.Thread(target=watchdog.watch, args=[give_up], daemon=True)
    thread.start()
    try:
        yield
    finally:
        watchdog.done.set()
        thread.join()
        signal.signal(_SIGNAL, previous or signal.SIG_DFL)
