"""Tell the files that gradspec wrote from those that the user has edited since."""

import hashlib
import itertools
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.report.folder.files import check_inside, encoded
from gradspec.report.folder.names import issue_path, usual_name, versions_of
from gradspec.report.folder.old_issue import old_issue
from gradspec.report.reading import read_run
from gradspec.report.render.issue import render_issue
from gradspec.text import first_few

CHECKSUMS = ".gradspec-checksums"
KEPT = ".gradspec-kept"


def with_checksums(files: Mapping[str, str], others: Mapping[str, str]) -> dict[str, str]:
    checksums = {**others, **{name: _checksum(encoded(text)) for name, text in files.items()}}
    return {**files, CHECKSUMS: json.dumps(checksums, indent=1, sort_keys=True) + "\n"}


def read_checksums(folder: Path) -> dict[str, str]:
    """Read the checksums. A bad file gives none, which is safe: more files count as edited."""
    try:
        checksums = json.loads((folder / CHECKSUMS).read_bytes())
        return {name: str(checksum) for name, checksum in checksums.items()}
    except (OSError, ValueError, AttributeError, RecursionError):
        return {}


def is_edited(folder: Path, name: str) -> bool:
    """Return whether a file differs from its checksum, or False if it has no checksum."""
    checksum, path = read_checksums(folder).get(name), folder / name
    return bool(checksum) and path.is_file() and _checksum(path.read_bytes()) != checksum


def stays_in_place(name: str) -> bool:
    """Return whether an edited copy of this file stays where it is, with the new one beside it.

    Users work in reproducers and issue drafts, and no command reads them.
    """
    return name.startswith("findings/") and usual_name(name).endswith(("/repro.py", "/issue.md"))


class Edits:
    """Removes files from one report folder, moving edited ones to `KEPT` instead of deleting."""

    def __init__(self, folder: Path, runs: Iterable[Path]) -> None:
        """Load the checksums of what gradspec wrote into each folder of `runs`."""
        self.folder = folder
        self.written = {pair for run in runs for pair in _written_checksums(run)}
        self.kept_in: Path | None = None
        self.kept: list[str] = []
        self.beside: dict[str, str] = {}

    def is_unchanged(self, path: Path, name: str) -> bool:
        is_plain = path.is_file() and not path.is_symlink()
        return is_plain and (name, _checksum(path.read_bytes())) in self.written

    def expect(self, files: Mapping[str, str]) -> None:
        """Treat a file as unedited if it already holds the text that is about to be written."""
        self.written |= {(name, _checksum(encoded(text))) for name, text in files.items()}

    def free_name(self, name: str, text: str) -> str:
        """Choose the first version of `name` that does not overwrite an edited file."""
        for free in versions_of(name):
            self.expect({free: text})
            if not os.path.lexists(path := self.folder / free) or self.is_unchanged(path, free):
                break
        if free != name:
            self.beside[name] = free
        return free

    def new_name(self, name: str) -> str:
        """Return the name that `free_name` chose for a file, or `name` if it chose no other."""
        return self.beside.get(name, name)

    def remove(self, path: Path, name: str) -> None:
        """Delete or keep the file at `path`, which gradspec wrote as the relative path `name`."""
        if name == CHECKSUMS or self.is_unchanged(path, name):
            path.unlink()
            return
        places = (self.folder / KEPT / str(number) for number in itertools.count(1))
        self.kept_in = self.kept_in or next(x for x in places if not os.path.lexists(x))
        # Both the earlier and the current reports may have an edited file of this name.
        targets = (self.kept_in / version for version in versions_of(name))
        target = next(target for target in targets if not os.path.lexists(target))
        check_inside(self.folder, str(target.relative_to(self.folder)))
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)
        self.kept.append(name)

    def notes(self) -> Iterator[str]:
        for name, free in self.beside.items():
            yield f"{self.folder / name} was changed, and is left alone. The new one is {free}."
        if names := first_few(self.kept):
            yield f"Moved to {self.kept_in}, since you may have edited them: {names}."


def _written_checksums(folder: Path) -> Iterator[tuple[str, str]]:
    """Yield the name and checksum of each file that gradspec wrote into a folder.

    If the folder has no checksums, derive those of reproducers and issue drafts from results.json.
    """
    checksums = read_checksums(folder)
    yield from checksums.items()
    if "results.json" in checksums:
        return
    try:
        run = read_run(folder)
    except CannotRun:
        return
    for finding in run.findings:
        yield finding.script, _checksum(encoded(finding.source))
        for render in (render_issue, old_issue):
            yield issue_path(finding.id), _checksum(encoded(render(run, finding)))


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
