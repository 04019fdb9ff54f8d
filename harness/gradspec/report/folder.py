"""The report folder. gradspec replaces only files that it wrote, and none outside the folder.

The reports of a run are one whole, which results.json lists. They are written to the side and then
moved in, results.json last, so a process that fails or dies never leaves a mixture of two runs.
"""

import contextlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gradspec.errors import CannotRun
from gradspec.report import issue, journal, junit, markdown, page
from gradspec.report.files import (
    check_inside,
    check_ours,
    encoded,
    is_inside,
    locked,
    not_ours,
    write_all_or_none,
    write_files,
    writing,
)
from gradspec.report.model import Run
from gradspec.report.names import issue_path, reproducer_path
from gradspec.report.reading import parse_run
from gradspec.report.results import DRAFTS, Results

RESULTS = "results.json"
JOURNAL = "journal.jsonl"
PART = "part.jsonl"
"""The journal of a part that has finished."""
EARLIER = ".gradspec-earlier"
_NEXT = ".gradspec-next"
_OWN_FILE = re.compile(r"(findings|captures)(/[\w+-][\w+.-]*)+")
_BEGINNINGS = {"report.md": markdown.TITLE, "report.html": page.HEAD, "junit.xml": junit.HEAD}
_FIXED = _BEGINNINGS | {PART: journal.BEGINNING}


def prepare(folder: Path, known: Iterable[Path] = ()) -> None:
    """Fail before a run, not after it, if its reports could not be written."""
    with writing(folder):
        for path in (path for path in known if path.resolve() == (folder / DRAFTS).resolve()):
            hint = "keep its entries elsewhere with `gradspec draft --known FILE`"
            raise CannotRun(f"{path}: the reports of this run would replace it; {hint}")
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        check_inside(folder, "findings/*", "captures/*", f"{EARLIER}/*", f"{_NEXT}/*")
        for name, beginning in (_FIXED | {JOURNAL: journal.BEGINNING}).items():
            check_ours(folder / name, beginning)
        own = {name for place in ("", EARLIER, _NEXT) for name in _listed(folder / place)}
        if DRAFTS not in own and (folder / DRAFTS).exists():
            raise not_ours(folder / DRAFTS)


def set_aside(folder: Path) -> bool:
    """Complete reports go out of sight, or a run that is killed would seem to have written them."""
    with writing(folder):
        _recover(folder)
        if not _document(folder).get("complete"):
            return False
        _discard(folder / EARLIER)
        _move(folder, folder / EARLIER, [RESULTS])
        _recover(folder)
        return True


def put_back(folder: Path) -> None:
    with writing(folder):
        _move(folder / EARLIER, folder, _reports(folder / EARLIER))
        _discard(folder / EARLIER)


def write_reports(folder: Path, document: Results, beside: Mapping[str, str]) -> Run:
    files = {**beside, RESULTS: json.dumps(document, indent=1, allow_nan=False) + "\n"}
    try:
        run = parse_run(document)
        files = _rendered(run) | files
    finally:  # The results outlast any trouble in rendering them.
        with locked(folder), writing(folder):
            _replace_reports(folder, files)
            if document["complete"]:
                _discard(folder / EARLIER)
    return run


def render_reports(folder: Path, run: Run) -> None:
    """A reproducer is written only if it is gone, since the user may be working in it."""
    sources = {reproducer_path(finding.id): finding.source for finding in run.findings}
    issues = {issue_path(finding.id): issue.MARKER for finding in run.findings}
    with locked(folder), writing(folder):
        gone = {name: x for name, x in sources.items() if x and not (folder / name).exists()}
        write_files(folder, _rendered(run) | gone, _BEGINNINGS | issues)


def _rendered(run: Run) -> dict[str, str]:
    return {
        "report.md": markdown.render_markdown(run),
        "report.html": page.render_page(run),
        "junit.xml": junit.render_junit(run),
        **{issue_path(finding.id): issue.render_issue(run, finding) for finding in run.findings},
    }


def _replace_reports(folder: Path, files: Mapping[str, str]) -> None:
    _recover(folder)
    check_inside(folder, *files)
    own = _listed(folder)
    for name, beginning in _FIXED.items():
        check_ours(folder / name, beginning)
    for name in filter(_OWN_FILE.fullmatch, files.keys() - own):
        _check_free(folder, name, files[name])
    try:
        # results.json is moved into place last, and so says that all the others are there.
        write_all_or_none(folder / _NEXT, {n: files[n] for n in sorted(files, key=RESULTS.__eq__)})
    except BaseException:
        _discard(folder / _NEXT)
        raise
    _recover(folder)


def _check_free(folder: Path, name: str, text: str) -> None:
    path = folder / name
    if (path.is_symlink() or path.exists()) and not (
        path.is_file() and path.read_bytes() == encoded(text)
    ):
        raise not_ours(path)
    for parent in (folder / parent for parent in Path(name).parents):
        if parent.exists() and not parent.is_dir():
            raise not_ours(parent)


def _recover(folder: Path) -> None:
    """Finish any move that has begun. It takes no space, and can itself be cut short."""
    if (folder / _NEXT / RESULTS).exists():
        if (folder / RESULTS).exists():
            _move(folder, None, _reports(folder))
        _move(folder / _NEXT, folder, _reports(folder / _NEXT))
    elif (folder / EARLIER / RESULTS).exists() and not (folder / RESULTS).exists():
        left = (n for n in _reports(folder / EARLIER) if not (folder / EARLIER / n).exists())
        _move(folder, folder / EARLIER, list(left))
    _discard(folder / _NEXT)


def _move(source: Path, target: Path | None, names: Iterable[str]) -> None:
    """Without a target, they are deleted. A folder stays if the user has put files there."""
    for name in (name for name in names if is_inside(source, name) and (source / name).is_file()):
        if target:
            check_inside(target, name)
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).replace(target / name)
        else:
            (source / name).unlink()
        with contextlib.suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (source / parent).rmdir()


def _discard(own: Path) -> None:
    shutil.rmtree(own, ignore_errors=True)


def _reports(folder: Path) -> list[str]:
    return [*sorted(_listed(folder)), *_FIXED, RESULTS]


def _listed(folder: Path) -> set[str]:
    return set(filter(_OWN_FILE.fullmatch, _document(folder).get("files", ())))


def _document(folder: Path) -> dict[str, Any]:
    path = folder / RESULTS
    if not path.exists():
        return {}
    try:
        document: dict[str, Any] = json.loads(path.read_bytes())
        is_ours = "gradspec" in document["environment"]
        if is_ours and all(isinstance(name, str) for name in document["files"]):
            return document
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise not_ours(path)
