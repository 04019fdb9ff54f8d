"""The report folder. gradspec replaces only files that it wrote, and none outside the folder."""

import contextlib
import json
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.report import issue, junit, markdown, page
from gradspec.report.model import Run
from gradspec.report.names import issue_path, reproducer_path
from gradspec.report.reading import parse_run
from gradspec.report.results import Results

_OWN_FILE = re.compile(r"(findings|captures)(/[\w+-][\w+.-]*)+")
_BEGINNINGS = {"report.md": markdown.TITLE, "report.html": page.HEAD, "junit.xml": junit.HEAD}


def prepare(folder: Path) -> None:
    """Fail before a run, not after it, if its reports could not be written."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        _earlier_files(folder)
        _check_inside(folder, "findings/*", "captures/*")
        for name, beginning in _BEGINNINGS.items():
            _check_ours(folder / name, beginning)


def write_reports(folder: Path, document: Results, beside: Mapping[str, str]) -> Run:
    """The results come first, so that they outlast any trouble in rendering them."""
    files = {**beside, "results.json": json.dumps(document, indent=1, allow_nan=False) + "\n"}
    with _writing(folder):
        stale = _earlier_files(folder) - set(document["files"])
        write_files(folder, files)
        for name in (name for name in stale if _is_inside(folder, name)):
            (folder / name).unlink(missing_ok=True)
            with contextlib.suppress(OSError):  # It stays if the user has put files there.
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    run = parse_run(document)
    render_reports(folder, run)
    return run


def render_reports(folder: Path, run: Run) -> None:
    """A reproducer is written only if it is gone, since the user may be working in it."""
    issues = {issue_path(finding.id): issue.render_issue(run, finding) for finding in run.findings}
    sources = {reproducer_path(finding.id): finding.source for finding in run.findings}
    files = {
        "report.md": markdown.render_markdown(run),
        "report.html": page.render_page(run),
        "junit.xml": junit.render_junit(run),
    }
    with _writing(folder):
        files |= {name: x for name, x in sources.items() if x and not (folder / name).exists()}
        write_files(folder, files | issues, _BEGINNINGS | dict.fromkeys(issues, issue.MARKER))


def write_files(
    folder: Path, files: Mapping[str, str], beginnings: Mapping[str, str] | None = None
) -> None:
    """A file that is there already must begin as `beginnings` says, or nothing is written."""
    with _writing(folder):
        _check_inside(folder, *files)
        for name, beginning in (beginnings or {}).items():
            _check_ours(folder / name, beginning)
        for name, text in files.items():
            _replace(folder / name, text)


@contextlib.contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotRun(f"{folder}: cannot write reports there: {error.strerror}") from None


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)  # It could be a link to anywhere.
        draft.write_text(text, "utf-8", "backslashreplace", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_inside(folder: Path, name: str) -> bool:
    try:
        return (folder / name).parent.resolve().is_relative_to(folder.resolve())
    except RuntimeError:  # A loop of links.
        return False


def _check_inside(folder: Path, *names: str) -> None:
    for name in names:
        if not _is_inside(folder, name):
            raise CannotRun(f"{(folder / name).parent}: a link leads out of the report folder")


def _check_ours(path: Path, beginning: str) -> None:
    if path.exists() and not path.read_text("utf-8", "replace").startswith(beginning):
        raise _not_ours(path)


def _earlier_files(folder: Path) -> set[str]:
    path = folder / "results.json"
    if not path.exists():
        return set()
    try:
        document = json.loads(path.read_bytes())
        if "gradspec" not in document["environment"]:
            raise _not_ours(path)
        return set(filter(_OWN_FILE.fullmatch, document["files"]))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise _not_ours(path) from None


def _not_ours(path: Path) -> CannotRun:
    return CannotRun(f"{path}: gradspec did not write this file; move it, or choose another folder")
