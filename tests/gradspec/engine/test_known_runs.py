"""Runs with known failures, in this process so that no time goes on starting the command line."""

import json
from pathlib import Path

import pytest

from conftest import environment
from gradspec.cli import cli
from gradspec.engine.shrink.shrinker import Shrinker
from gradspec.errors import CannotRun

pytestmark = pytest.mark.slow


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", environment()["PYTHONPATH"])
    return lambda line: cli(line.split(), standalone_mode=False)


@pytest.fixture
def run(command):
    def run(backend, options):
        target = f"planted_first_order:{backend}"
        status = command(f"run --backend {target} --jobs 1 --mode eager --dtype fp64 {options}")
        return status, json.loads(Path("reports/latest/results.json").read_text())

    return run


def known(*entries):
    Path("k.yaml").write_text(json.dumps({"format": 1, "known": entries}))


def entry(id, op, x, **more):
    program = {"dtype": "float64", "inputs": [{"name": "x", "grad": True}]}
    program["ops"] = [{"op": op, "in": ["x"], "out": ["out"]}]
    case = {"format": 1, "mode": "eager", "program": program, "values": {"x": [x], "g_out": [1]}}
    own = {"id": id, "backend": "planted", "versions": "any", "reason": f"why {id}", "ops": op}
    return own | {"kind": "nan", "site": "backward", "modes": "eager", "case": case} | more


def states(document):
    return {entry["id"]: entry["state"] for entry in document["known"]}


def test_a_draft_excuses_its_run_and_another_seed(run, command, monkeypatch, capsys):
    backend, selection = "TwoFaultyOps", "--select ops/tanh,ops/exp,graphs/pairs"
    status, first = run(backend, selection)
    assert (status, command("draft --known k.yaml")) == (1, 0)
    id = first["findings"][0]["id"]
    assert command(f"replay {id} --backend planted_first_order:{backend}") == 1
    assert first["findings"][0]["message"] in capsys.readouterr().out.split("It fails")[1]
    with pytest.raises(CannotRun, match=f"did you mean '{id}'"):
        command(f"replay {id[:-1]}")

    with monkeypatch.context() as patch:
        patch.delattr(Shrinker, "repeats")  # With that, any shrinking ends the run with 2.
        status, again = run(backend, f"{selection} --known k.yaml")
    assert (status, again["findings"], set(states(again).values())) == (0, [], {"live"})
    Path("first.json").write_text(json.dumps(first))
    for order in ("first.json reports/latest", "reports/latest first.json"):
        assert command(f"diff {order}") == 0
        assert "Regressions: 0. Fixes: 0. Lost coverage: 0 cells." in capsys.readouterr().out
    for old, new in zip(first["results"], again["results"], strict=True):
        assert (old["verdict"], new["verdict"], new["cases"]) == ("fail", "known", old["cases"])
        assert new["reason"]
    assert all(entry["excused"] for entry in again["known"])

    status, other = run(backend, f"{selection} --known k.yaml --seed 1")
    assert (status, {result["verdict"] for result in other["results"]}) == (0, {"known"})
    monkeypatch.setenv("FIXED", "1")
    assert command(f"replay {id} --known k.yaml --backend planted_first_order:{backend}") == 0


def test_another_fault_of_the_op_is_found_and_only_live_entries_excuse(run):
    known(
        entry("zero", "tanh", 0, traits="zero"),
        entry("old", "tanh", 99, traits="large", versions="<0"),
        entry("other", "tanh", 99, traits="large", kind="gradient"),
        entry("mended", "tanh", 9, traits="large"),
        entry("elsewhere", "sin", 0),
    )
    status, document = run("TwoFaults", "--select ops/tanh --known k.yaml")
    assert list(states(document).values()) == [
        *("live", "out of range", "changed", "fixed", "not selected")
    ]
    assert [entry["excused"] > 0 for entry in document["known"]] == [True, *[False] * 4]
    (result,) = document["results"]
    assert (status, result["verdict"], "zero" in result["known"]) == (1, "fail", True)
    assert ["large"] in [finding["traits"] for finding in document["findings"]]
    assert ["zero"] not in [finding["traits"] for finding in document["findings"]]


def test_an_entry_that_no_longer_fails_fails_the_run_unless_it_is_flaky(run, monkeypatch, capsys):
    monkeypatch.setenv("FIXED", "1")
    misspelt = entry("typo", "sin", 0, backend="plantd")
    known(entry("zero", "sin", 0), entry("rare", "sin", 0, flaky=True), misspelt)
    status, document = run("NanAtZero", "--select ops/sin --known k.yaml")
    assert (status, states(document)) == (
        1,
        {"zero": "fixed", "rare": "flaky", "typo": "not selected"},
    )
    assert document["results"][0]["verdict"] == "pass"
    printed = capsys.readouterr().out
    assert "backends that were not run: 'plantd'" in printed
    for text in (printed, Path("reports/latest/report.md").read_text()):
        assert "no longer fails" in text


def test_a_crash_that_has_become_another_fault_is_changed(run):
    known(entry("zero", "sin", 0, kind="crash", site="", traits="zero"))
    status, document = run("NanAtZero", "--select ops/sin --known k.yaml")
    assert (status, states(document)) == (1, {"zero": "changed"})
    assert [finding["kind"] for finding in document["findings"]] == ["nan"]


def test_the_search_goes_on_past_a_known_crash_and_then_skips_its_cases(run):
    known(entry("zero", "sin", 0, kind="crash", site="", traits="zero"))
    status, document = run("Segfault", "--select ops/sin --known k.yaml")
    (result,), (used,) = document["results"], document["known"]
    assert (status, result["verdict"], used["excused"]) == (0, "known", 3)
    assert used["skipped"] > 0
    assert result["cases"] > 20
