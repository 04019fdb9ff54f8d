"""The folders in which generated source looks for a user's modules.

Source always names the folders of the machine that started the run, so a reproducer is the same
wherever it was found. A job on another machine substitutes its own copies before running it.
"""

from collections.abc import Mapping
from pathlib import Path

_copies: dict[str, str] = {}


def use_copies(copies: Mapping[str, str]) -> None:
    """Map each folder to its local copy in this process. The working folder must come first."""
    _copies.update(copies)


def working_folder() -> Path:
    return Path(next(iter(_copies))) if _copies else Path.cwd()


def runnable_here(source: str) -> str:
    """Replace the folders that `source` names with their local copies, if there are any."""
    for folder, copy in _copies.items():
        source = source.replace(repr(folder), repr(copy))
    return source


def moved(source: str, old: str, new: str) -> str:
    """Rewrite `source` as if it had been generated in the working folder `new`, not `old`."""
    for closing in ("", "/"):
        before, after = repr(old + closing), repr(new + closing)
        if closing and before[0] == after[0]:  # Match subfolders too: leave out the closing quote.
            before, after = before[:-1], after[:-1]
        source = source.replace(before, after)
    return source
