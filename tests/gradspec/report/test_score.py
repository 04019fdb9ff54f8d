"""The score, and the scoreboard that sets scores side by side."""

import json
from pathlib import Path

import pytest

import scoreboard
from gradspec.backends.opening import open_backend
from gradspec.engine.events import RunFinished, RunStarted, TaskFinished
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.findings.cells import Cell, CellResult
from gradspec.program.dtypes import DTYPES
from gradspec.report.reading import parse_run
from gradspec.report.results import Collector
from gradspec.report.score import Share, score_of
from gradspec.spec import catalogue
from sample_run import change, drop, sample, saved, with_known


def score(document):
    run = parse_run(document)
    return score_of(run, run.backends[0])


def test_only_a_pass_is_right():
    whole = score(with_known())
    assert whole.total.states == {"pass": 15, "fail": 9, "known": 6}
    assert (whole.total.correctness.percent, whole.total.partial) == ("50%", 4)
    assert (
        whole.as_run == "It ran static as static:to_static, recompute as recompute:non_reentrant."
    )
    assert {mode: tally.correctness.percent for mode, tally in whole.modes.items()} == {
        "eager": "40%",
        "static": "60%",
        "recompute": "50%",
    }


def test_what_was_not_judged_lowers_only_coverage():
    lacking = drop(sample(), mode="eager")
    lacking["backends"][0]["modes"].remove("eager")
    cases = [
        (change(sample(), "ops/prod", verdict="unsupported"), "unsupported", 15, 24),
        (change(sample(), "ops/prod", verdict="undecided"), "undecided", 15, 24),
        (drop(sample(), "ops/prod"), "missing", 15, 24),
        (lacking, "unsupported", 11, 20),
    ]
    for document, state, passed, judged in cases:
        total = score(document).total
        assert total.states[state] == 30 - judged
        assert (total.correctness, total.coverage) == (Share(passed, judged), Share(judged, 30))


def test_100_percent_means_every_cell_and_at_least_one():
    assert Share(19_999, 20_000).percent == "99.9%"
    total = score(change(sample(), verdict="unsupported")).total
    assert (total.correctness.percent, total.coverage.percent) == ("n/a", "0%")


def test_a_fault_at_second_order_leaves_first_order_right():
    document = change(sample(), verdict="pass", derivatives=[])
    second = {"derivatives": ["reverse"], "wrong_derivatives": ["reverse over reverse"]}
    whole = score(change(document, "ops/prod", "static", verdict="known", **second))
    assert whole.derivatives == ["first order", "second order"]
    static = whole.modes["static"]
    assert [static.derivatives[name] for name in whole.derivatives] == [Share(10, 10), Share(0, 2)]
    assert (static.correctness, whole.total.derivatives["first order"]) == (
        Share(8, 10),
        Share(30, 30),
    )


@pytest.fixture(scope="module")
def specs():
    return catalogue.load_specs(catalogue.bundled_files(["ops/[a-c]*", "programs/linear*"]))[0]


def all_passing(specs, settings, variants, dtypes):
    """The results of a backend that passes whatever a run would ask of it."""
    target = open_backend("reference")
    target.variants, target.dtypes, target.repeats_the_truth = variants, dtypes, False
    collector = Collector()
    collector(RunStarted(settings, [target], specs, len(specs)))
    for task in plan_tasks(specs, [target], settings):
        spec = task.spec.id
        cells = (Cell(spec, target.name, str(m), d) for d, ms in task.modes.items() for m in ms)
        collector(TaskFinished(spec, target.name, [CellResult(c, c.mode, "pass") for c in cells]))
    collector(RunFinished(complete=True))
    return score(collector.run().model_dump())


@pytest.mark.slow
@pytest.mark.parametrize("profile", ["quick", "standard"])
def test_the_denominator_does_not_depend_on_what_a_backend_has(specs, profile):
    assert len(specs) > 21, "too few for the quick profile to rotate"
    settings, dtypes = Settings(profile, seed=3), DTYPES
    modes = {"static": ("a", "b"), "recompute": (), "sharded": ()}
    full = all_passing(specs, settings, modes, dtypes)
    assert (full.total.coverage.percent, full.total.correctness.percent) == ("100%", "100%")
    extra = [mode for mode, count in full.modes.items() if not count.coverage.whole]
    assert (len(full.modes) - len(extra), "static:b" in extra) == (8, profile == "standard")
    for variants, own in [({}, dtypes), ({"static": ()}, dtypes), (modes, ("float64",))]:
        less = all_passing(specs, settings, variants, own).total
        assert (set(less.states), less.correctness.percent) == ({"pass", "unsupported"}, "100%")
        assert less.coverage.part < less.coverage.whole == full.total.coverage.whole


def renamed(document, name):
    return json.loads(json.dumps(document).replace('"paddle"', f'"{name}"'))


def test_the_scoreboard_sets_runs_side_by_side(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(Path("a"), with_known())
    saved(Path("b"), renamed(change(sample(), verdict="pass"), "sound"))
    scoreboard.main(["a", "b"])
    board = Path("reports/scoreboard.md").read_text()
    assert board.startswith("# gradspec scoreboard: FAILED: 3 findings (2 high, 1 medium)")
    assert "findings/" not in board  # No files lie beside it.
    for row in (
        "| **correctness** | **50%** | **100%** |",
        "| **coverage** | **100%** | **100%** |",
        "| high severity | 2 causes, 2 findings | 0 |",
        "| known failures | 1 | 0 |",
    ):
        assert row in board
    assert "gradspec scoreboard: paddle 3.3.1, sound" in Path("reports/scoreboard.html").read_text()


@pytest.mark.parametrize(
    ("name", "more", "problem"),
    [
        ("paddle", {}, "b: paddle is in a too"),
        ("other", {"seed": 1}, "b: this run differs from a in its seed"),
        ("other", {"specs": [*sample()["specs"], "ops/sin"]}, "differs from a in its specs"),
        ("other", {"complete": False}, "b: this run is incomplete"),
    ],
)
def test_the_scoreboard_refuses_unlike_runs(tmp_path, monkeypatch, capsys, name, more, problem):
    monkeypatch.chdir(tmp_path)
    saved(Path("a"), sample())
    saved(Path("b"), renamed(sample() | more, name))
    with pytest.raises(SystemExit, match="2"):
        scoreboard.main(["a", "b"])
    assert problem in capsys.readouterr().err
    assert not Path("reports").exists()


@pytest.mark.slow
def test_the_scoreboard_runs_a_backend_with_its_known_failures(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(scoreboard, "BUNDLED", ())
    program = {"dtype": "float64", "inputs": [{"name": "x", "grad": True}]}
    program["ops"] = [{"op": "sin", "in": ["x"], "out": ["out"]}]
    case = {"format": 1, "mode": "eager", "program": program, "values": {"x": [0], "g_out": [1]}}
    entry = {"id": "old", "backend": "reference", "versions": "any", "reason": "why", "ops": "sin"}
    entry |= {"kind": "nan", "site": "backward", "modes": "eager", "case": case}
    write("reports/known/reference.yaml", json.dumps({"format": 1, "known": [entry]}))
    scoreboard.main(["--select=ops/sin", "--mode=eager", "--dtype=fp64", "--jobs=1"])
    board = Path("reports/scoreboard.md").read_text()
    assert "| eager | 100% |" in board
    assert "Known failure old (reports/known/reference.yaml:1:25) is fixed" in board
