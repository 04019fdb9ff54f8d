"""gradspec diff calls a fault fixed only when its saved case passes on NEW's backend."""

import json
import shutil
import sys

import pytest

from conftest import ADAPTERS
from gradspec.errors import CannotRun
from small_run import command

pytestmark = pytest.mark.slow

ADAPTER = "planted:NanAtZero"
RUN = ["run", "--select=ops/sin", "--mode=eager", "--dtype=fp64", "--jobs=1"]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """`old` has a fault. `right` has none, and nor has `reference`."""
    folder = tmp_path_factory.mktemp("runs")
    with pytest.MonkeyPatch.context() as patch:
        shutil.copy(ADAPTERS / "planted.py", folder)
        assert command(folder, *RUN, f"--backend={ADAPTER}", "--out=old") == 1
        assert command(folder, *RUN, "--out=reference") == 0
        patch.setenv("FIXED", "1")
        assert command(folder, *RUN, f"--backend={ADAPTER}", "--out=right") == 0
    return folder


@pytest.fixture
def diff(runs, tmp_path, capsys):
    shutil.copytree(runs, tmp_path, dirs_exist_ok=True)

    def diff(*words):
        capsys.readouterr()
        assert command(tmp_path, "diff", *words) == 0
        return capsys.readouterr().out

    return diff


def rewrite(folder, **backend):
    document = json.loads((folder / "results.json").read_text())
    document["backends"][0] |= backend
    for result in document["results"]:
        result["backend"] = document["backends"][0]["name"]
    (folder / "results.json").write_text(json.dumps(document))


def test_a_case_that_was_not_drawn_is_no_fix(diff):
    printed = diff("old", "right")
    assert "Not seen again, and not proved fixed:\n" in printed
    assert "`gradspec diff old right --backend BACKEND`" in printed
    replayed = diff("old", "right", "--backend", ADAPTER)
    assert "Still failing, though NEW did not draw the case:\n" in replayed
    assert "Fixes: 0." in printed and "Fixes: 0." in replayed


def test_a_replay_proves_a_fix(diff, monkeypatch):
    assert "Fixes: 1." in diff("old", "reference")
    monkeypatch.setenv("FIXED", "1")
    assert "Fixes: 1." in diff("old", "right", "--backend", ADAPTER)


def test_a_known_failure_is_proved_fixed_by_the_run_or_by_its_file(diff, tmp_path, monkeypatch):
    run = [*RUN, f"--backend={ADAPTER}", "--known=k.yaml"]
    assert command(tmp_path, "draft", "old", "--known=k.yaml") == 0
    assert command(tmp_path, *run, "--out=excused") == 0
    monkeypatch.setenv("FIXED", "1")
    assert command(tmp_path, *run, "--out=new") == 1
    assert "Fixes: 1." in diff("old", "new")
    assert "Fixes: 1." in diff("excused", "new")
    assert "which --known must name" in diff("excused", "right", "--backend", ADAPTER)
    assert "Fixes: 1." in diff("excused", "right", "--backend", ADAPTER, "--known=k.yaml")


@pytest.mark.parametrize(
    ("backend", "reason"),
    [
        ({"version": "9"}, "NEW ran reference 9, but this one is"),
        ({"by_name": False}, "give --backend for reference"),
        ({"other_python": True}, "give its --python"),
        ({"name": "trap:Backend"}, "give --backend for trap:Backend"),
    ],
)
def test_no_other_backend_stands_in_for_that_of_new(diff, tmp_path, write, backend, reason):
    write("trap.py", "open('imported', 'w')")
    rewrite(tmp_path / "reference", **backend)
    printed = diff("old", "reference")
    assert (reason in printed, "Fixes: 0." in printed) == (True, True)
    assert not (tmp_path / "imported").exists()


def test_a_backend_that_new_did_not_run_is_refused(diff):
    with pytest.raises(CannotRun, match="NEW did not run a backend named 'reference'"):
        diff("old", "right", "--backend", "reference")


def test_an_edited_case_or_one_that_did_not_repeat_proves_nothing(diff, tmp_path):
    results = tmp_path / "old/results.json"
    results.write_text(results.read_text().replace('"confirmed": true', '"confirmed": false'))
    assert "did not always fail in OLD" in diff("old", "reference")
    (case,) = tmp_path.glob("old/findings/*/case.json")
    case.write_text(case.read_text() + " ")
    assert "has been changed since the run" in diff("old", "reference")


def test_a_fault_that_the_old_release_has_too_is_no_regression(diff, tmp_path, monkeypatch):
    words = ("right", "old", "--backend", ADAPTER, "--old-python", sys.executable)
    printed = diff(*words)
    assert "In OLD too, though its search did not meet them:\n" in printed
    assert "Regressions: 0." in printed
    monkeypatch.setenv("FIXED", "1")
    assert command(tmp_path, "diff", *words) == 1
