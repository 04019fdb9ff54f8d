"""Write the report folder. Only unedited files that gradspec wrote there are ever deleted.

The reports of a run are written to a staging folder and then moved in, results.json last. So a
process that fails or is killed never leaves a mixture of two runs.
"""

import contextlib
import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gradspec.engine import journal
from gradspec.errors import CannotRun
from gradspec.report import page
from gradspec.report.folder.edits import (
    CHECKSUMS,
    KEPT,
    Edits,
    read_checksums,
    stays_in_place,
    with_checksums,
)
from gradspec.report.folder.files import (
    check_inside,
    check_ours,
    is_inside,
    locked,
    not_ours,
    write_all_or_none,
    writing,
)
from gradspec.report.folder.names import OWN_FILE, issue_path
from gradspec.report.model import Run
from gradspec.report.reading import check_consistent
from gradspec.report.render import issue, junit, markdown
from gradspec.report.results import DRAFTS

RESULTS = "results.json"
JOURNAL = "journal.jsonl"
PART = "part.jsonl"
"""The journal of a part that has finished."""
EARLIER = ".gradspec-earlier"
_NEXT = ".gradspec-next"
_BEGINNINGS = {"report.md": markdown.TITLE, "report.html": page.HEAD, "junit.xml": junit.HEAD}
_FIXED = _BEGINNINGS | {PART: journal.BEGINNING}


@dataclass(frozen=True)
class Written:
    run: Run
    notes: Sequence[str]
    """Messages that say what happened to the files that the user had edited."""


def prepare(folder: Path, known: Iterable[Path] = ()) -> None:
    """Check that the reports can be written, so that a run fails at its start, not at its end."""
    with writing(folder):
        for path in (path for path in known if path.resolve() == (folder / DRAFTS).resolve()):
            hint = "keep its entries elsewhere with `gradspec draft --known FILE`"
            raise CannotRun(f"{path}: the reports of this run would replace it; {hint}")
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        check_inside(folder, "findings/*", "captures/*", f"{EARLIER}/*", f"{_NEXT}/*", f"{KEPT}/*")
        for name, beginning in (_FIXED | {JOURNAL: journal.BEGINNING}).items():
            check_ours(folder / name, beginning)
        own = {name for place in ("", EARLIER, _NEXT) for name in _listed(folder / place)}
        if DRAFTS not in own and (folder / DRAFTS).exists():
            raise not_ours(folder / DRAFTS)


def set_aside(folder: Path) -> bool:
    """Move complete reports to `EARLIER`, and return whether there were any.

    If they stayed, a run that was killed would seem to have written them.
    """
    with writing(folder):
        edits = _edits(folder)
        _recover(folder, edits)
        if not _document(folder).get("complete"):
            return False
        _clear_earlier(folder, edits)
        _move(folder, folder / EARLIER, [RESULTS, CHECKSUMS], edits)
        _recover(folder, edits)
        return True


def put_back(folder: Path) -> None:
    """Restore the reports that `set_aside` moved."""
    with writing(folder):
        edits = _edits(folder)
        names = [name for name in _reports(folder / EARLIER) if not (folder / name).exists()]
        _move(folder / EARLIER, folder, names, edits)
        _clear_earlier(folder, edits)


def write_reports(folder: Path, run: Run, beside: Mapping[str, str]) -> Written:
    """Replace the folder's reports with those of `run`. `beside` holds further files, by path."""
    with locked(folder), writing(folder):
        edits = _edits(folder)
        _recover(folder, edits)
        files = _with_free_names(beside, edits)
        findings = [
            finding.model_copy(update={"reproducer": edits.new_name(finding.reproducer)})
            for finding in run.findings
        ]
        run = run.model_copy(update={"findings": findings})
        try:
            check_consistent(run)
            files = _with_free_names(_rendered(run), edits) | files
        finally:  # results.json is saved even if rendering fails.
            run.files = list(map(edits.new_name, run.files))
            files[RESULTS] = json.dumps(run.model_dump(), indent=1, allow_nan=False) + "\n"
            _replace_reports(folder, with_checksums(files, {}), edits)
            if run.complete:
                _clear_earlier(folder, edits)
    return Written(run, list(edits.notes()))


def render_reports(folder: Path, run: Run) -> Written:
    """Render the reports again from `run`, and restore any reproducer that is missing."""
    sources = {finding.script: finding.source for finding in run.findings if finding.source}
    with locked(folder), writing(folder):
        edits, rendered = _edits(folder), _rendered(run)
        check_inside(folder, *rendered, *sources)
        for name, beginning in _BEGINNINGS.items():
            check_ours(folder / name, beginning)
        gone = {name: text for name, text in sources.items() if not (folder / name).exists()}
        files = _with_free_names(rendered | gone, edits)
        edits.expect(files)
        for name in _BEGINNINGS:
            if (folder / name).exists() and not edits.is_unchanged(folder / name, name):
                edits.remove(folder / name, name)
        write_all_or_none(folder, with_checksums(files, read_checksums(folder)))
    return Written(run, list(edits.notes()))


def _edits(folder: Path) -> Edits:
    return Edits(folder, [folder, folder / EARLIER, folder / _NEXT])


def _with_free_names(files: Mapping[str, str], edits: Edits) -> dict[str, str]:
    return {
        edits.free_name(name, text) if stays_in_place(name) else name: text
        for name, text in files.items()
    }


def _rendered(run: Run) -> dict[str, str]:
    return {
        "report.md": markdown.render_markdown(run),
        "report.html": page.render_page(run),
        "junit.xml": junit.render_junit(run),
        **{issue_path(finding.id): issue.render_issue(run, finding) for finding in run.findings},
    }


def _replace_reports(folder: Path, files: Mapping[str, str], edits: Edits) -> None:
    edits.expect(files)
    check_inside(folder, *files)
    own = _listed(folder)
    for name, beginning in _FIXED.items():
        check_ours(folder / name, beginning)
    for name in filter(OWN_FILE.fullmatch, files.keys() - own):
        _check_free(folder, name, edits)
    try:
        # results.json is renamed last, so its presence shows that all other files are there.
        write_all_or_none(folder / _NEXT, {n: files[n] for n in sorted(files, key=RESULTS.__eq__)})
    except BaseException:
        shutil.rmtree(folder / _NEXT, ignore_errors=True)
        raise
    _recover(folder, edits)


def _check_free(folder: Path, name: str, edits: Edits) -> None:
    path = folder / name
    if (path.is_symlink() or path.exists()) and not edits.is_unchanged(path, name):
        raise not_ours(path)
    for parent in (folder / parent for parent in Path(name).parents):
        if parent.exists() and not parent.is_dir():
            raise not_ours(parent)


def _recover(folder: Path, edits: Edits) -> None:
    """Finish an interrupted move. This needs no disk space, and may itself be interrupted."""
    if (folder / _NEXT / RESULTS).exists():
        if (folder / RESULTS).exists():
            _move(folder, None, [name for name in _reports(folder) if name != CHECKSUMS], edits)
        _move(folder / _NEXT, folder, _reports(folder / _NEXT), edits)
    elif (folder / EARLIER / RESULTS).exists() and not (folder / RESULTS).exists():
        left = (n for n in _reports(folder / EARLIER) if not (folder / EARLIER / n).exists())
        _move(folder, folder / EARLIER, list(left), edits)
    shutil.rmtree(folder / _NEXT, ignore_errors=True)


def _move(source: Path, target: Path | None, names: Iterable[str], edits: Edits) -> None:
    """Move files to `target`, or remove them if it is None, and delete emptied directories."""
    for name in (name for name in names if is_inside(source, name) and (source / name).is_file()):
        may_stay = source == edits.folder and stays_in_place(name)
        if may_stay and not edits.is_unchanged(source / name, name):
            continue
        if target:
            check_inside(target, name)
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            if (target / name).is_file():
                edits.remove(target / name, name)
            (source / name).replace(target / name)
        else:
            edits.remove(source / name, name)
        with contextlib.suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (source / parent).rmdir()


def _clear_earlier(folder: Path, edits: Edits) -> None:
    """Remove the reports in `EARLIER`, keeping any that the user edited after a killed run."""
    earlier = folder / EARLIER
    check_inside(folder, f"{EARLIER}/*")
    paths = [path for path in earlier.rglob("*") if path.is_symlink() or not path.is_dir()]
    # Remove results.json first, so that a half-cleared folder is not read as a whole run.
    for path in sorted(paths, key=lambda path: (path.name != RESULTS, path.name == CHECKSUMS)):
        edits.remove(path, path.relative_to(earlier).as_posix())
    shutil.rmtree(earlier, ignore_errors=True)


def _reports(folder: Path) -> list[str]:
    return [*sorted(_listed(folder)), *_FIXED, CHECKSUMS, RESULTS]


def _listed(folder: Path) -> set[str]:
    names = [*_document(folder).get("files", ()), *read_checksums(folder)]
    return set(filter(OWN_FILE.fullmatch, names))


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
