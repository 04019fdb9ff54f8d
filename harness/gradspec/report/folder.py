"""The report folder. gradspec replaces only files that it wrote."""

import contextlib
import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.report.markdown import TITLE, render_markdown
from gradspec.report.results import Results

_OWN_FILE = re.compile(r"(findings|captures)(/[\w+-][\w+.-]*)+")


def prepare(folder: Path) -> None:
    """Fail before a run, not after it, if its reports could not be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        _earlier_files(folder)
        report = folder / "report.md"
        if report.exists() and not report.read_bytes().startswith(TITLE.encode()):
            raise _not_ours(report)
    except OSError as error:
        raise CannotRun(f"{folder}: cannot write reports there: {error.strerror}") from None


def write_reports(folder: Path, document: Results, beside: Mapping[str, str]) -> None:
    files = {
        **beside,
        "results.json": json.dumps(document, indent=1, allow_nan=False) + "\n",
        "report.md": render_markdown(document),
    }
    try:
        stale = _earlier_files(folder) - files.keys()
        for name, text in files.items():
            _replace(folder / name, text)
        for name in stale:
            (folder / name).unlink(missing_ok=True)
            with contextlib.suppress(OSError):  # It stays if the user has put files there.
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    except OSError as error:
        raise CannotRun(f"{folder}: cannot write the reports: {error.strerror}") from None


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_text(text, "utf-8", "backslashreplace")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _earlier_files(folder: Path) -> set[str]:
    path = folder / "results.json"
    if not path.exists():
        return set()
    try:
        document = json.loads(path.read_bytes())
        if "gradspec" not in document["environment"]:
            raise _not_ours(path)
        return set(filter(_OWN_FILE.fullmatch, document["files"]))
    except (ValueError, KeyError, TypeError):
        raise _not_ours(path) from None


def _not_ours(path: Path) -> CannotRun:
    return CannotRun(f"{path}: gradspec did not write this file; move it, or choose another --out")
