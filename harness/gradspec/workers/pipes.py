"""Our ends of the pipes to a child process. None of them ever blocks."""

import os
import select
from collections.abc import Iterable

_CHUNK = 1 << 16
_LARGEST_PIPE = 1 << 20


class Incoming:
    def __init__(self, kept: int | None = None) -> None:
        """With `kept`, it holds only so many of the latest bytes, however much is written."""
        self.ours, self.theirs = os.pipe()
        os.set_blocking(self.ours, False)
        self.kept = kept
        self.data = bytearray()
        self.is_active = True

    def move(self) -> bool:
        """Whether anything came."""
        try:
            chunk = os.read(self.ours, _CHUNK)
        except BlockingIOError:
            return False
        self.is_active &= bool(chunk)
        self.data += chunk
        if self.kept:
            del self.data[: -self.kept]
        return bool(chunk)

    def finish(self) -> None:
        """Take what an ended process has left. A fork of it may be keeping the pipe open."""
        for _ in range(_LARGEST_PIPE // _CHUNK):
            if not self.move():
                break
        self.is_active = False

    def text(self) -> str:
        self.finish()
        return self.data.decode(errors="replace")


class Outgoing:
    def __init__(self) -> None:
        self.theirs, self.ours = os.pipe()
        os.set_blocking(self.ours, False)
        self.data = bytearray()

    @property
    def is_active(self) -> bool:
        return bool(self.data)

    def move(self) -> None:
        try:
            del self.data[: os.write(self.ours, self.data)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.data.clear()  # The end of its answers will tell that it has gone.


def pump(pipes: Iterable[Incoming | Outgoing], patience: float) -> None:
    """Wait until some can move data, and let those do so once."""
    active = {pipe.ours: pipe for pipe in pipes if pipe.is_active}
    poller = select.poll()
    for number, pipe in active.items():
        poller.register(number, select.POLLOUT if isinstance(pipe, Outgoing) else select.POLLIN)
    for number, _ in poller.poll(max(patience, 0) * 1000):
        active[number].move()
