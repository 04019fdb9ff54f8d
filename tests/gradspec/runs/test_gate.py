"""`--fail-on` in real runs: a gate lets milder findings through, but never a run of only errors."""

import json
from pathlib import Path

import pytest

import planted
from small_run import command

pytestmark = [pytest.mark.slow, pytest.mark.no_covering]
ADAPTERS = """
    from planted import Raises, with_backward

    def raise_on_zero(gradient, x, g):
        if (x == 0).any():
            raise RuntimeError("no kernel for zero")
        return gradient

    Sometimes = with_backward("sin", raise_on_zero)
"""
SPEC = "inputs: {x: {shape: [2]}}\nforward: %s(x)"


@pytest.fixture
def run(tmp_path, write, capsys):
    write("gated.py", ADAPTERS)
    write("planted.py", Path(planted.__file__).read_text())
    write("specs/sin.yaml", SPEC % "sin")
    write("specs/tanh.yaml", SPEC % "tanh")

    def run(line):
        narrow = ["--jobs=1", "--mode=eager", "--dtype=fp64"] * line.startswith("run")
        return command(tmp_path, *line.split(), *narrow), capsys.readouterr().out.splitlines()[0]

    return run


def test_a_finding_below_the_gate_passes_and_the_report_remembers(run, tmp_path):
    status, first = run("run specs/sin.yaml --backend gated:Sometimes --fail-on high")
    assert (status, first.endswith("allows 1 medium-severity finding.")) == (0, True)
    assert json.loads((tmp_path / "reports/latest/results.json").read_text())["fail_on"] == "high"
    assert run("report") == (0, first)


def test_a_named_spec_that_only_raises_was_not_judged(run):
    status, first = run("run specs/sin.yaml specs/tanh.yaml --backend gated:Raises --fail-on high")
    assert (status, first.partition(";")[0]) == (
        2,
        "FAILED: nothing was judged of specs/sin on planted",
    )


def test_a_merge_has_the_gate_of_its_parts_or_its_own(run, tmp_path):
    for n in (1, 2):
        assert (
            run(f"run specs --backend gated:Raises --fail-on high --part {n}/2 --out {n}")[0] == 0
        )
    assert [run(f"merge 1 2 {gate}")[0] for gate in ("", "--fail-on medium")] == [0, 1]
    (tmp_path / "2/part.jsonl").rename(tmp_path / "2/journal.jsonl")
    run("run specs --backend gated:Raises --fail-on medium --part 2/2 --out 2 --resume")
    assert run("merge 1 2") == (1, "FAILED: 1 medium-severity finding.")
