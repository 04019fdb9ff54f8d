"""A run that judges less than the drafted one fails, and one that is only narrower does not."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import environment
from gating import STORED, Gate
from gradspec.engine import tasks
from gradspec.errors import CannotRun
from gradspec.findings.known.coverage.record import BackendDevice, Check
from gradspec.findings.known.reading import read_all
from gradspec.findings.known.writing import add_to_file

pytestmark = pytest.mark.slow

BOTH = "--select ops/tanh,ops/sum"
MODULE_ATTR = BackendDevice("drifting", "cpu")
RECORD = """\
format: 1
judged:
  - backend: drifting
    checks:
      - modes: [eager]
        dtypes: [float32, float64]  # both matter
        derivatives: [reverse, reverse over reverse]
        specs: [ops/sum, ops/tanh]
      # the modes
      - modes: [static, recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/tanh]
      - {specs: [ops/sum], modes: [eager], with: [keepdims]}
      - {specs: [ops/tanh], modes: [eager], with: [3-d]}
"""


@pytest.fixture
def gate(monkeypatch, tmp_path):
    (tmp_path / "k.yaml").write_text(RECORD)
    return Gate(monkeypatch, tmp_path, "Coverage")


def lost(gate):
    keys = ("spec", "mode", "dtype", "derivative", "feature")
    return {" ".join(filter(None, map(x.get, keys))) for x in gate.document["lost"]}


def checks():
    return read_all([Path("k.yaml")]).judged[MODULE_ATTR]


SUM, TANH = "--select ops/sum --mode eager", "--select ops/tanh --mode eager"
LOSSES = {
    "op": (f"{BOTH} --mode eager --dtype fp32", "ops/tanh eager float32"),
    "dtype": (TANH, "ops/tanh eager float64"),
    "mode": ("--select ops/tanh --dtype fp32", "ops/tanh static float32"),
    "checkpoint": (f"{TANH},recompute --dtype fp32", "ops/tanh recompute float32"),
    "second": (f"{TANH} --dtype fp32", "ops/tanh eager float32 reverse over reverse"),
    "option": (SUM, "ops/sum eager keepdims"),
    "signature": (f"{SUM} --dtype fp32", "ops/sum eager keepdims"),
    "rank": (TANH, "ops/tanh eager 3-d"),
}


@pytest.mark.parametrize("drift", LOSSES)
def test_a_loss_fails_the_run_until_a_draft_accepts_it(gate, capsys, drift):
    options, what = LOSSES[drift]
    before = checks()
    assert (gate.run(drift, f"{options} --known k.yaml"), lost(gate)) == (1, {what})
    for text in (capsys.readouterr().out, Path("reports/latest/junit.xml").read_text()):
        assert "Lost coverage on drifting" in text
    text = gate.draft()
    assert "No longer expected on drifting" in capsys.readouterr().out
    assert ["# both matter" in text, "# the modes" in text] == [True, True]
    assert {(check.spec, check.mode) for check in before - checks()} == {(*what.split()[:2],)}
    gate.run(drift, f"{options} --known k.yaml")
    assert lost(gate) == set()


def test_a_run_that_leaves_out_what_was_lost_passes(gate):
    assert gate.run("op,dtype,mode", f"{SUM} --dtype fp32 --seed 5 --known k.yaml") == 0
    assert gate("run --jobs 1 --select ops/tanh --mode eager --dtype fp32 --known k.yaml") == 0


def test_a_clean_run_is_recorded_and_another_seed_loses_nothing(gate):
    Path("k.yaml").unlink()
    assert gate.run("option", f"{SUM},static") == 0
    text = gate.draft()
    assert Check("ops/sum", "static", "float64", "reverse") in checks()
    assert Check("ops/sum", "eager", feature="strided") in checks()
    assert gate.draft() == text
    assert [gate.run("option", f"{SUM} --known k.yaml --seed {n}") for n in (1, 2)] == [0, 0]


def test_a_mode_is_missed_although_the_rotation_gives_it_another_dtype(gate, monkeypatch):
    monkeypatch.setattr(tasks, "_ROTATE_ABOVE", 0)
    turn = (tasks.Mode.parse("recompute"), "float64")
    monkeypatch.setattr(tasks._Rotation, "turn", lambda *_: turn)
    assert gate.run("", "--select ops/tanh --known k.yaml") == 0
    assert gate.run("checkpoint", "--select ops/tanh --known k.yaml") == 1
    assert lost(gate) == {"ops/tanh recompute float32"}


def test_parts_tell_their_losses_and_a_draft_of_one_keeps_the_rest(gate, capsys):
    line = f"{BOTH} --mode eager --dtype fp32 --known k.yaml"
    statuses = [gate.run("op", f"{line} --part {n}/2 --out {n}") for n in (1, 2)]
    assert (sorted(statuses), gate("merge 1 2")) == ([0, 1], 1)
    assert lost(gate) == {"ops/tanh eager float32"}
    failed = statuses.index(1) + 1
    Path(f"{failed}/journal.jsonl").write_bytes(Path(f"{failed}/part.jsonl").read_bytes())
    assert gate.run("", f"{line} --part {failed}/2 --out {failed} --resume") == 1
    before = checks()
    gate.draft(str(statuses.index(0) + 1))
    assert checks() >= before
    assert "only part" in capsys.readouterr().out
    gate.run("op", f"{line} --part 1/2 --out 1")
    with pytest.raises(CannotRun, match="`judged`"):
        gate("merge 1 2")


def test_stored_results_are_drafted_and_a_broken_run_takes_nothing_away(gate, capsys):
    Path("k.yaml").unlink()
    gate.draft(str(STORED / "results.json"))
    before = checks()
    assert (gate.run("dtype", f"{TANH} --known k.yaml"), len(lost(gate))) == (1, 1)
    broken = json.loads((STORED / "results.json").read_text()) | {"complete": False}
    broken["errors"] = [{"spec": "ops/tanh", "backend": "drifting", "message": "no worker"}]
    broken["results"] = [result | {"verdict": "undecided"} for result in broken["results"]]
    Path("broken.json").write_text(json.dumps(broken))
    gate.draft("broken.json")
    assert (checks(), "incomplete" in capsys.readouterr().out) == (before, True)


def test_pytest_fails_the_item_of_a_mode_that_is_gone_unless_it_is_deselected(gate):
    def pytest_on(names):
        options = "select=ops/tanh backend=drifting:Coverage known=k.yaml dtype=fp32"
        line = [sys.executable, "-m", "pytest", *(f"--gradspec-{x}" for x in options.split())]
        env = environment(DRIFT="mode")
        return subprocess.run([*line, "-k", names], env=env, capture_output=True, text=True)

    done = pytest_on("eager or static")
    assert (done.returncode, "1 failed, 1 passed" in done.stdout) == (1, True)
    assert "Lost coverage on drifting: ops/tanh (static; float32)" in done.stdout
    assert pytest_on("eager").returncode == 0


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("[static, recompute]", "[statik]", ":10:17: .*did you mean 'static'"),
        ("        dtypes: [float32]\n", "", ":11:22: .*need their `dtypes`"),
        (", with: [3-d]", "", ":15:9: .*needs `dtypes`, or `with`"),
        ("checks:", "check:", ":4:5: .*did you mean 'checks'"),
    ],
)
def test_a_bad_record_is_refused_at_its_place(write, old, new, error):
    with pytest.raises(CannotRun, match=rf"k\.yaml{error}"):
        read_all([write("k.yaml", RECORD.replace(old, new))])


@pytest.mark.parametrize("text", [RECORD, f"{RECORD}# about entries\nknown: []\n", "format: 1"])
def test_entries_and_any_names_are_written_beside_a_record(write, text):
    path, (entry,) = write("k.yaml", text), read_all([STORED / "slight.yaml"]).entries
    odd = {BackendDevice("a #: 'b'", "cuda"): frozenset([Check("1, [é] #", "static:x", "float16")])}
    before = read_all([path]).judged
    add_to_file(path, [(entry, "1.0")], odd)
    after = read_all([path])
    assert (after.judged, [x.id for x in after.entries]) == (before | odd, [entry.id])
    assert path.read_text().count("# ") == text.count("# ")
