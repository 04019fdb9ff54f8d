import json

import pytest
from click.testing import CliRunner

from gradspec.audit import run
from gradspec.audit import search as mutant_search
from gradspec.audit.catalogue import all_mutants
from gradspec.backends.opening import open_backend
from gradspec.cli import cli
from gradspec.engine import tasks
from gradspec.errors import CannotRun
from gradspec.program.modes import Mode

POSITIVE = """
id: positive
inputs:
  x: {shape: [3], domain: positive}
forward: abs(x)
"""
CAUGHT = "scale in x of abs"
LEFT_OUT = "scale in x of tanh"


@pytest.fixture(scope="module")
def reference():
    yield open_backend("reference")
    mutant_search.close_session()


@pytest.fixture
def audit(reference, monkeypatch, tmp_path):
    """The command, with a few mutants, one cell, and one worker for all the tests."""

    def plan(specs, targets, settings):
        return [tasks.Task(spec, reference, {"float64": [Mode()]}, settings) for spec in specs]

    monkeypatch.setattr(run, "plan_tasks", plan)
    monkeypatch.setattr(run, "open_backend", lambda _: reference)
    monkeypatch.setattr(run, "close_session", lambda: None)
    monkeypatch.setitem(tasks.PROFILES, "standard", tasks.Profile(6, 6, 6, exhaustive=True))

    def command(arguments, *texts):
        chosen = [next(m for m in all_mutants() if text in str(m)) for text in texts]
        monkeypatch.setattr(run, "all_mutants", lambda: chosen)
        line = ["audit", *map(str, arguments), "--jobs", "1", "--out", str(tmp_path)]
        done = CliRunner().invoke(cli, line, standalone_mode=False, catch_exceptions=False)
        return done.return_value, done.output, json.loads((tmp_path / "audit.json").read_text())

    return command


@pytest.mark.slow
def test_a_hole_in_a_spec_is_told_from_a_mutant_that_changes_nothing(audit, write):
    fates = {
        CAUGHT: "caught",
        "`grad(leaves, outputs, cotangents)`": "caught",
        "`-absent`": None,
        "scale in the VJP of branch for y": "not drawn",
        "`mutators.nothing()` for `setting(recording, create_graph)`": "changes nothing",
        LEFT_OUT: None,
    }
    status, output, document = audit([write("positive.yaml", POSITIVE)], *fates)
    assert status == 1
    assert [entry["fate"] for entry in document["mistakes"]] == [*filter(None, fates.values())]
    assert document["mistakes"][2]["probe_failure"]["spec"] == "ops/abs"
    assert "Caught 2 of 4 (50.0%)" in output
    assert "do not reach them: 2." in output


@pytest.mark.slow
def test_all_caught_is_status_0_and_a_run_keeps_its_reports(audit, write):
    results = write("results.json", "{}")
    status, _, document = audit(
        ["--select", "ops/matmul"], "sign in y of matmul", "`y` for `transpose(y)`"
    )
    assert (status, document["format"], results.read_text()) == (0, 1, "{}")
    assert (document["totals"]["caught"], document["totals"]["caught loudly"]) == (1, 1)


def test_nothing_planted_is_an_error(audit):
    with pytest.raises(CannotRun, match="nothing was planted"):
        audit(["--select", "ops/abs"], LEFT_OUT)


def test_a_reference_that_fails_by_itself_is_an_error(audit, reference, monkeypatch):
    body = reference.body
    monkeypatch.setattr(reference, "body", lambda *a: body(*a).replace("['abs']", "['exp']"))
    with pytest.raises(CannotRun, match="ops/abs: the reference fails with no mutant planted"):
        audit(["--select", "ops/abs"], CAUGHT)


def test_a_file_of_another_program_is_left_alone(gradspec, write):
    theirs = write("reports/latest/audit.json", "[]")
    done = gradspec("audit --select ops/abs")
    assert (done.status, theirs.read_text()) == (2, "[]")
    assert "gradspec did not write this file" in done.stderr


@pytest.mark.slow
def test_only_the_named_families_are_planted(audit, monkeypatch):
    monkeypatch.setattr(run, "plan_tasks", tasks.plan_tasks)
    arguments = ["--select", "ops/abs", "--family", "Control-Flow"]
    status, output, document = audit(arguments, CAUGHT, "the first carry gets no gradient")
    assert (status, document["families"]) == (0, ["control flow"])
    assert [(x["kind"], x["fate"]) for x in document["mistakes"]] == [("carry", "caught")]
    assert "sharding rule" not in output


def test_an_unknown_family_is_refused_with_the_nearest_name(audit):
    with pytest.raises(CannotRun, match="'stack'"):
        audit(["--family", "stak"])
