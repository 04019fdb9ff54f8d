"""Run a module's `run` on several CPU threads, and restore their number afterwards."""

from typing import NamedTuple


class Threads(NamedTuple):
    """How a backend sets the number of threads that one op may use."""

    setting: str
    """A statement with the field `{count}`."""
    swapping: str
    """The source of `set_threads(count)`, which returns the number that was in effect before."""


_ON_THREADS = """\
def on_threads(run, count):
    def call(**arrays):
        before = set_threads(count)
        try:
            observed = run(**arrays)
        finally:
            used = set_threads(before)
        return observed | {"threads": used == count}

    return call"""


def on_threads(threads: Threads, count: int) -> str:
    """Return source that wraps `run`. Compilers work inside it, and so see the same number."""
    return "\n\n\n".join([threads.swapping, _ON_THREADS, f"run = on_threads(run, {count})"])
