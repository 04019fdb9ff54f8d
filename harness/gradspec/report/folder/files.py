"""Write into a folder that is shared with the user: one writer at a time, never via a symlink."""

import contextlib
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.platforms import after_fork

_locks: dict[Path, int] = {}


@contextlib.contextmanager
def writing(folder: Path) -> Iterator[None]:
    """Turn an `OSError` into `CannotRun`."""
    try:
        yield
    except OSError as error:
        raise CannotRun(f"{folder}: cannot write reports there: {error.strerror}") from None


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock the directory itself, so the lock leaves no file and ends with the process."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":  # It cannot open a directory, and has no run that could write.
        yield
        return
    import fcntl

    if (key := folder.resolve()) in _locks:
        yield
        return
    with writing(folder):
        _locks[key] = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(_locks[key], fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            cause = "another gradspec is writing there; wait for it, or choose another --out"
            raise CannotRun(f"{folder}: {cause}") from None
        except OSError:
            pass  # Some network file systems have no locks.
        yield
    finally:
        os.close(_locks.pop(key))


def _close_inherited_locks() -> None:
    """Close the locks in a forked job, which could otherwise hold them after the runner exits."""
    while _locks:
        os.close(_locks.popitem()[1])


after_fork(_close_inherited_locks)


def write_files(
    folder: Path, files: Mapping[str, str], beginnings: Mapping[str, str] | None = None
) -> None:
    """Write the files, unless an existing one does not start with its text in `beginnings`."""
    with writing(folder):
        check_inside(folder, *files)
        for name, beginning in (beginnings or {}).items():
            check_ours(folder / name, beginning)
        write_all_or_none(folder, files)


def write_all_or_none(folder: Path, files: Mapping[str, str]) -> None:
    """Write temporary files, then rename them in the given order. Raise `OSError` on failure."""
    drafts = {name: (folder / name).with_name(f".{Path(name).name}.draft") for name in files}
    try:
        for name, draft in drafts.items():
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)  # An existing draft could be a symlink.
            draft.write_bytes(encoded(files[name]))
        for name, draft in drafts.items():
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def is_inside(folder: Path, name: str) -> bool:
    try:
        return (folder / name).parent.resolve().is_relative_to(folder.resolve())
    except RuntimeError:  # The symlinks form a loop.
        return False


def check_inside(folder: Path, *names: str) -> None:
    for name in names:
        if not is_inside(folder, name):
            raise CannotRun(f"{(folder / name).parent}: a link leads out of the report folder")


def check_ours(path: Path, beginning: str) -> None:
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(encoded(beginning))) != encoded(beginning):
                raise not_ours(path)


def not_ours(path: Path) -> CannotRun:
    return CannotRun(f"{path}: gradspec did not write this file; move it, or choose another folder")
