"""The folders in which emitted source looks for a user's modules.

Source always names those of the machine where the command was given, so that a reproducer is the
same wherever it was found. A job on another machine runs it with copies in their place.
"""

from collections.abc import Mapping
from pathlib import Path

_copies: dict[str, str] = {}


def use_copies(copies: Mapping[str, str]) -> None:
    """For the rest of this process. The first is that of the working folder."""
    _copies.update(copies)


def working_folder() -> Path:
    return Path(next(iter(_copies))) if _copies else Path.cwd()


def runnable_here(source: str) -> str:
    for folder, copy in _copies.items():
        source = source.replace(repr(folder), repr(copy))
    return source


def moved(source: str, old: str, new: str) -> str:
    """As if it had been written in the working folder `new`."""
    for closing in ("", "/"):
        before, after = repr(old + closing), repr(new + closing)
        if closing and before[0] == after[0]:  # A folder within it.
            before, after = before[:-1], after[:-1]
        source = source.replace(before, after)
    return source
