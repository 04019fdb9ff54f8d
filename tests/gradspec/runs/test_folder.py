"""Reports are replaced as a whole, and nothing else in their folder is."""

import itertools
import json
import os
from pathlib import Path

import pytest

from gradspec.errors import CannotRun
from gradspec.report.folder import writing as folder
from gradspec.report.reading import parse_run
from sample_run import sample

CASE, OTHER = "findings/434846/case.json", "captures/a/forward.dot"


class Killed(BaseException):
    pass


def written(out, seed, *names):
    document = sample() | {"seed": seed, "findings": [], "results": [], "files": list(names)}
    folder.write_reports(out, parse_run(document), dict.fromkeys(names, str(seed)))
    return out


def contents(out):
    return {str(p.relative_to(out)): p.read_text() for p in out.rglob("*") if p.is_file()}


@pytest.mark.parametrize("name", [CASE, OTHER, "captures/a", "part.jsonl"])
def test_a_file_that_gradspec_did_not_write_stops_it_before_any_change(tmp_path, write, name):
    written(tmp_path, 1, "findings/old/repro.py")
    write(name, "mine")
    before = contents(tmp_path)
    with pytest.raises(CannotRun, match=f"{name}: gradspec did not write this file"):
        written(tmp_path, 2, CASE, OTHER)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["journal.jsonl", "findings/known.yaml"])
def test_a_name_that_is_known_beforehand_is_checked_before_the_run(tmp_path, write, name):
    write(name, "mine")
    with pytest.raises(CannotRun, match="did not write this file"):
        folder.prepare(tmp_path)


def test_an_unwritable_folder_is_refused_before_the_run(tmp_path):
    tmp_path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root may write anywhere.
    try:
        with pytest.raises(CannotRun, match="cannot write reports there: Permission denied"):
            folder.prepare(tmp_path)
    finally:
        os.seteuid(user)


@pytest.mark.slow
def test_wherever_it_is_killed_one_whole_run_is_left(tmp_path, monkeypatch):
    wholes = [
        contents(written(tmp_path / "a", 1, CASE)),
        contents(written(tmp_path / "b", 2, OTHER)),
    ]
    replace, seen = Path.replace, set()
    for last in itertools.count():
        out, moves = written(tmp_path / str(last), 1, CASE), itertools.count()

        def dying(*paths, moves=moves, last=last):
            if next(moves) == last:
                raise Killed
            return replace(*paths)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", dying)
            try:
                folder.set_aside(out)
                written(out, 2, OTHER)
                break
            except Killed:
                pass
        if (out / "results.json").exists():
            assert contents(out) in wholes
        folder.prepare(out)
        folder.set_aside(out)
        folder.put_back(out)
        assert contents(out) in wholes
        seen.add(json.loads((out / "results.json").read_text())["seed"])
    assert (contents(out), seen) == (wholes[1], {1, 2})


def test_results_outlast_a_fault_in_rendering(tmp_path, monkeypatch):
    written(tmp_path, 1, CASE)
    monkeypatch.setattr(folder.page, "render_page", None)
    with pytest.raises(TypeError):
        written(tmp_path, 2, OTHER)
    assert contents(tmp_path).keys() == {"results.json", ".gradspec-checksums", OTHER}
