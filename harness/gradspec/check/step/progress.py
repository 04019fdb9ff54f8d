"""Say what a long check is doing."""

import sys
import threading
import time
from typing import Self

from gradspec.text import printable

QUIET_SECONDS = 3.0
_ON_A_TERMINAL, _IN_A_LOG = 0.5, 10.0
"""Seconds between two messages."""


class Progress:
    """A terminal or a notebook gets one line that is rewritten, and a log a line now and then."""

    def __init__(self, name: str) -> None:
        self.name, self.activity, self.runs = name, "starting", 0
        self._stream, self._done = sys.stderr, threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def begin(self, activity: str) -> None:
        self.activity, self.runs = activity, self.runs + 1

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _show(self) -> None:
        start, wait, width = time.monotonic(), QUIET_SECONDS, 0
        rewrites = self._stream.isatty() or "ipykernel" in sys.modules
        while not self._done.wait(wait):
            seconds = time.monotonic() - start
            line = printable(
                f"checking {self.name}: {self.activity} (run {self.runs}, {seconds:.0f} s)"
            )
            width = max(width, len(line))
            self._write(f"\r{line:{width}}" if rewrites else f"{line}\n")
            wait = _ON_A_TERMINAL if rewrites else _IN_A_LOG
        if rewrites and width:
            self._write(f"\r{'':{width}}\r")

    def _write(self, text: str) -> None:
        print(text, end="", file=self._stream, flush=True)
