"""Whatever the user names is judged, or the run exits with 2 and says what was not."""

import json
from xml.etree import ElementTree

import pytest

from gradspec.audit.catalogue import all_mutants
from gradspec.engine.request import Request, SpecGroup
from gradspec.findings.cells import Cell, CellResult
from gradspec.report.unjudged import unjudged
from small_run import command

ADAPTERS = """
    import gradspec
    from gradspec.backends.reference import Reference

    class Small(Reference):
        name, dtypes = "small", ("float64",)
        ops = {"tanh": Reference.ops["tanh"]}

    for method in ("static", "recompute", "distribute", "jvp", "grad"):
        setattr(Small, method, getattr(gradspec.Backend, method))

    class Dead(Small):
        name, ops = "dead", {"cos": Reference.ops["cos"]}

    class Pretends(Small):
        name = "pretends"

        def static(self, fn):
            return fn

    class Wrong(Small):
        name = "wrong"

        def vjp(self, fn, inputs, cotangents):
            return super().vjp(fn, inputs, [2 * g for g in cotangents])
"""
SPEC = "inputs: {x: {shape: [2]}}\nforward: %s(x)"


@pytest.fixture
def run(tmp_path, write, capsys):
    write("own.py", ADAPTERS)
    write("specs/tanh.yaml", SPEC % "tanh")
    write("specs/sines/a.yaml", SPEC % "sin")
    write("specs/sines/b.yaml", SPEC % "sinh")

    def run(line):
        words = [] if line.startswith(("merge", "report")) else ["run", "--jobs=1"]
        status = command(tmp_path, *words, *line.split())
        return status, capsys.readouterr()

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "status", "gaps"),
    [
        ("specs --backend own:Small", 0, []),
        ("specs/tanh.yaml --backend own:Small,own:Dead", 2, ["on dead (unsupported: dead has no"]),
        ("specs --backend own:Small --mode eager,static", 2, ["on small in mode static ("]),
        ("specs --backend own:Small --dtype fp32,fp64", 2, ["on small in float32 ("]),
        ("specs --backend own:Pretends", 2, ["on pretends in mode static (undecided: static"]),
        ("specs/tanh.yaml specs/sines --backend own:Small", 2, ["of specs/sines on small ("]),
        ("specs specs/sines/a.yaml --backend own:Small", 2, ["of specs/sines/a on small ("]),
        ("specs --select */tanh,*/sines/* --backend own:Small", 2, ["of */sines/* on small ("]),
        ("specs specs/sines --select specs/tanh --backend own:Small", 0, []),
        ("specs/tanh.yaml --backend own:Wrong,own:Dead", 1, ["on dead ("]),
    ],
)
@pytest.mark.no_covering
def test_the_status_and_every_report_say_what_was_not_judged(run, tmp_path, options, status, gaps):
    found, printed = run(options)
    lines = printed.err.splitlines()
    assert (found, len(lines)) == (status, len(gaps))
    out = tmp_path / "reports/latest"
    for name in ("report.md", "report.html", "junit.xml"):
        (out / name).unlink()
    again = run("report")[1].out
    errors = [error.text for error in ElementTree.parse(out / "junit.xml").iter("error")]
    assert len(errors) == len(gaps)
    for gap, line, error in zip(gaps, lines, errors, strict=True):
        assert all(f"othing was judged {gap}" in text for text in (line, error, again))
    for name in ("report.md", "report.html"):
        assert ("Nothing was judged" in (out / name).read_text()) == bool(gaps)


@pytest.mark.slow
@pytest.mark.no_covering
def test_a_part_passes_and_the_merge_decides(run, tmp_path):
    options = "specs --select specs/tanh,specs/sines/a --backend own:Small"
    assert [run(f"{options} --part {n}/2 --out {n}")[0] for n in (1, 2)] == [0, 0]
    status, printed = run("merge 1 2")
    assert (status, "nothing was judged of specs/sines/a on small" in printed.err) == (2, True)
    (gap,) = json.loads((tmp_path / "reports/latest/results.json").read_text())["unjudged"]
    assert (gap["backend"], gap["specs"], gap["mode"]) == ("small", "specs/sines/a", None)


@pytest.mark.slow
@pytest.mark.no_covering
def test_the_rotation_of_a_large_run_is_no_gap(run):
    assert run("--select ops/[a-c]*,ops/cos --backend own:Dead")[0] == 0


@pytest.mark.slow
@pytest.mark.no_covering
def test_an_audit_names_a_spec_that_judged_nothing(tmp_path, write, capsys, monkeypatch):
    planted = [mutant for mutant in all_mutants() if mutant.own_spec == "ops/tanh"][:1]
    monkeypatch.setattr("gradspec.audit.run.all_mutants", lambda: planted)
    write("flat.yaml", SPEC % "floor")
    write("tanh.yaml", SPEC % "tanh")
    assert command(tmp_path, "audit", "--jobs=1", "flat.yaml", "tanh.yaml") == 2
    assert "nothing was judged of flat:" in capsys.readouterr().err


def gaps(request, **verdicts):
    """Each keyword is SPEC_BACKEND_MODE."""
    cells = {Cell(*name.split("_"), "float32"): verdict for name, verdict in verdicts.items()}
    results = [CellResult(cell, cell.mode, verdict) for cell, verdict in cells.items()]
    found = unjudged(request, sorted({cell.backend for cell in cells}), results)
    return [(gap.specs, gap.backend, gap.mode) for gap in found]


def test_a_named_spec_must_be_judged_in_each_named_mode():
    verdicts = {"a_x_eager": "pass", "a_x_static": "pass", "b_x_eager": "known"}
    groups = (SpecGroup("a", ("a",)), SpecGroup("b", ("b",)))
    named = Request(modes=("eager", "static"), groups=groups)
    assert gaps(named, **verdicts, b_x_static="unsupported") == [("b", "x", "static")]
    assert gaps(Request(groups=groups), **verdicts, b_x_static="unsupported") == []


def test_a_function_is_required_only_on_its_own_framework():
    verdicts = {"a_torch_eager": "pass", "a_jax_eager": "unsupported", "b_jax_eager": "pass"}
    assert gaps(Request(groups=(SpecGroup("a", ("a",), ("torch",)),)), **verdicts) == []
    verdicts["a_torch_eager"], verdicts["b_torch_eager"] = "unsupported", "pass"
    for_paddle = Request(groups=(SpecGroup("a", ("a",), ("paddle",)),))
    assert gaps(for_paddle, **verdicts) == [("a", None, None)]
