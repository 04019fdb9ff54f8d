"""No cell passes in whose spec, mode and dtype a finding fails."""

import json

import pytest

from conftest import environment
from forking import run_pytest

# Examples run only in the first mode, and only the example has 11 elements.
SPEC = """
id: ops/sin
dims: {N: {min: 1, max: 3}}
inputs: {x: {shape: [N]}}
forward: sin(x)
examples:
  - {x: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], out: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
"""
ADAPTER = """
import refgrad
from gradspec.backends.reference import Reference

def sin(x):
    return refgrad.sin(x) + (x - refgrad.stop_gradient(x)) * (x.shape == (11,))

class Wrong(Reference):
    name = "wrong"
    ops = {"sin": sin}
"""
RUN = "run own.gradspec.yaml --backend wrong:Wrong --mode eager,static --dtype fp64 --jobs 1"


@pytest.fixture(autouse=True)
def project(write):
    write("own.gradspec.yaml", SPEC)
    write("wrong.py", ADAPTER)


def assert_findings_fail_their_cells(document):
    (finding,) = document["findings"]
    assert (finding["modes"], finding["dtype"]) == (["eager", "static"], "float64")
    outcomes = [(r["mode"], r["verdict"], r.get("findings")) for r in document["results"]]
    assert outcomes == [(mode, "fail", [finding["id"]]) for mode in finding["modes"]]


@pytest.mark.no_covering
def test_the_cell_fails_and_is_known_once_the_finding_is_excused(gradspec):
    assert_findings_fail_their_cells(gradspec(RUN).document)
    assert gradspec("draft --known known.yaml").status == 0
    again = gradspec(RUN, "--known", "known.yaml")
    assert (again.status, again.verdicts()) == (0, {"known"})


@pytest.mark.slow
def test_its_item_fails_in_pytest(tmp_path):
    options = ["backend=wrong:Wrong", "mode=eager,static", "dtype=fp64", "out=out"]
    done = run_pytest([f"--gradspec-{option}" for option in options], tmp_path, environment())
    assert "2 failed" in done.stdout
    assert_findings_fail_their_cells(json.loads((tmp_path / "out/results.json").read_text()))
