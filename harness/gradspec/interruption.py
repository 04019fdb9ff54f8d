"""Ctrl-C and SIGTERM. Both raise `KeyboardInterrupt`, but never in the middle of saving work."""

import contextlib
import signal
import sys
from collections.abc import Iterator

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_postponed: list[list[int]] = []


def handle_signals() -> None:
    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As in a job that a shell put aside.
            signal.signal(number, _interrupt)


def ignore_signals() -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal that comes within it takes effect at its end."""
    _postponed.append([])
    try:
        yield
    finally:
        received = _postponed.pop()
    for number in received:
        _interrupt(number, None)


def _interrupt(number: int, _: object) -> None:
    if _postponed:
        _postponed[-1].append(number)
    elif not _is_cleaning_up():
        raise KeyboardInterrupt


def _is_cleaning_up() -> bool:
    """Asked anew each time, since Python drops an interruption that falls into a destructor."""
    error = sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None
