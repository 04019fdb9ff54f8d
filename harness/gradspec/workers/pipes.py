"""The parent's non-blocking ends of the pipes to a child process."""

import os
import selectors
from collections.abc import Iterable

_CHUNK = 1 << 16
_LARGEST_PIPE = 1 << 20


class Incoming:
    def __init__(self, kept: int | None = None) -> None:
        """With `kept`, keep only that many of the latest bytes."""
        self.ours, self.theirs = os.pipe()
        os.set_blocking(self.ours, False)
        self.kept = kept
        self.data = bytearray()
        self.is_active = True

    def move(self) -> bool:
        """Read one chunk, and return whether there was any data."""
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
        """Read a dead process's last output. EOF may never come if a fork holds the pipe."""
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
            self.data.clear()  # EOF on the reply pipe will report the child's death.


def pump(pipes: Iterable[Incoming | Outgoing], timeout: float) -> None:
    """Wait until some of the pipes are ready, and transfer one chunk on each of those."""
    with selectors.DefaultSelector() as selector:
        for pipe in (pipe for pipe in pipes if pipe.is_active):
            event = selectors.EVENT_WRITE if isinstance(pipe, Outgoing) else selectors.EVENT_READ
            selector.register(pipe.ours, event, pipe)
        for key, _ in selector.select(max(timeout, 0)):
            key.data.move()
