"""No command deletes or overwrites what the user has changed or added in a report folder."""

import json
from pathlib import Path

import pytest

from gradspec.report.folder import writing as folder
from gradspec.report.reading import parse_run
from sample_run import command, sample

REPRO, ISSUE, CASE = (f"findings/434846/{name}" for name in ("repro.py", "issue.md", "case.json"))
REPORTS = ("results.json", "report.md", "report.html", "junit.xml", ".gradspec-checksums")
STORED = json.loads(Path(__file__).with_name("folder_of_0_1_0.json").read_text())
"""A report folder as version 0.1.0 wrote it, without the page. It is never made again."""


def run(out, has_finding=True):
    document = sample() | {"results": []}
    document["findings"] = document["findings"][1:2] if has_finding else []
    files = {REPRO: document["findings"][0]["source"], CASE: "{}"} if has_finding else {}
    document["files"] = [*files, ISSUE] if has_finding else []
    folder.prepare(out)
    folder.set_aside(out)
    return folder.write_reports(out, parse_run(document), files)


def edit(path):
    path.write_text(path.read_text() + "\n ")
    return path.read_text()


def contents(out):
    return {str(p.relative_to(out)): p.read_text() for p in out.rglob("*") if p.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize("name", [REPRO, ISSUE, CASE, "report.md", "junit.xml", "results.json"])
@pytest.mark.parametrize("has_finding", [True, False])
def test_an_edited_file_outlasts_later_runs(tmp_path, name, has_finding):
    run(tmp_path)
    edited = edit(tmp_path / name)
    notes = run(tmp_path, has_finding).notes
    assert len(notes) == (has_finding or name not in (REPRO, ISSUE))
    run(tmp_path)
    run(tmp_path, has_finding=False)
    place = name if name in (REPRO, ISSUE) else f".gradspec-kept/1/{name}"
    left = contents(tmp_path)
    assert left[place] == edited
    assert left.keys() == {place, *REPORTS}


def test_the_reports_name_the_new_reproducer_beside_an_edited_one(tmp_path):
    source = run(tmp_path).run.findings[0].source
    for mine, new in ((REPRO, "repro.new.py"), ("findings/434846/repro.new.py", "repro.new2.py")):
        (tmp_path / mine).write_text("mine")
        (finding,) = run(tmp_path).run.findings
        assert finding.reproducer == f"findings/434846/{new}"
        assert (tmp_path / finding.reproducer).read_text() == source
        assert finding.reproducer in (tmp_path / "report.md").read_text()


def test_rendering_again_keeps_edits(tmp_path):
    run(tmp_path)
    issue, report = edit(tmp_path / ISSUE), edit(tmp_path / "report.md")
    assert command("report", tmp_path) == command("report", tmp_path) == 0
    left = contents(tmp_path)
    assert (left[ISSUE], left[".gradspec-kept/1/report.md"]) == (issue, report)
    assert left["findings/434846/issue.new.md"] + "\n " == issue
    run(tmp_path, has_finding=False)
    assert [name for name in contents(tmp_path) if name.startswith("findings")] == [ISSUE]


def test_work_in_the_reports_of_before_a_killed_run_is_kept(tmp_path):
    run(tmp_path)
    folder.set_aside(tmp_path)
    edited = edit(tmp_path / folder.EARLIER / REPRO)
    (tmp_path / folder.EARLIER / "notes.txt").write_text("mine")
    run(tmp_path)
    assert contents(tmp_path / ".gradspec-kept/1") == {REPRO: edited, "notes.txt": "mine"}


def test_a_file_saved_during_a_run_that_fails_stays(tmp_path, write):
    run(tmp_path)
    folder.set_aside(tmp_path)
    write(REPRO, "mine")
    folder.put_back(tmp_path)
    assert (tmp_path / REPRO).read_text() == "mine"


@pytest.mark.parametrize("name", STORED)
def test_a_folder_without_checksums_loses_no_edit(tmp_path, name):
    for each, text in STORED.items():
        (tmp_path / each).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / each).write_text(text)
    edited = edit(tmp_path / name)
    run(tmp_path, has_finding=False)
    stays = name.endswith(("repro.py", "issue.md"))
    assert contents(tmp_path)[name if stays else f".gradspec-kept/1/{name}"] == edited
    left = [each for each in contents(tmp_path) if each.startswith("findings")]
    assert left == ([name] if stays else [])
