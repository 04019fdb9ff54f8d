"""Turn Ctrl-C and SIGTERM into `KeyboardInterrupt`, except while results are being saved."""

import contextlib
import signal
import sys
from collections.abc import Iterator

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_postponed: list[list[int]] = []


def handle_signals() -> None:
    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # Background jobs ignore Ctrl-C.
            signal.signal(number, _interrupt)


def ignore_signals() -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Postpone any signal until the end of the block."""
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
    """Say whether an earlier `KeyboardInterrupt` is still being handled."""
    # A flag would not do: Python discards an exception that is raised in a destructor.
    error = sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None
