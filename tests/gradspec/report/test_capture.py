import hashlib
import json
import re
from types import SimpleNamespace

import numpy as np
import pytest

from gradspec.findings.capture import capture
from gradspec.program.case import Case, Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation
from gradspec.program.one_call import Plan
from gradspec.report.folder.names import file_name

SPEC = """
    id: 'a/../<b>'
    inputs: {x: {shape: [3]}, stopped: {shape: [3], grad: false}}
    forward: |
      scale = exp(stopped)
      hidden = tanh(x)  # "quoted" \\N &amp;
      out = sin(hidden) * scale
"""


def nodes_in(folder):
    return {
        node["name"]: node for node in json.loads((folder / "gradients.json").read_text())["nodes"]
    }


@pytest.mark.no_covering
def test_a_capture_changes_no_result(gradspec):
    line = "run --select behaviours/capture/fan_out,programs/linear*,ops/dropout --dtype fp32"
    line += " --mode eager,static+recompute+sharded --jobs 1"
    plain = gradspec(line)
    results = plain.results
    assert not (plain.folder / "captures").exists()
    captured = gradspec(f"{line} --capture").results
    folders = {plain.folder / result.pop("capture") for result in captured}
    assert captured == results
    assert len(folders) == len(results) == 6
    for folder in folders:
        gradients = [node["gradient"] for node in nodes_in(folder).values() if node["gradient"]]
        assert len(gradients) >= 2
        assert all(gradient["agrees"] for gradient in gradients)
    gradspec(line)
    assert not (plain.folder / "captures").exists()


def test_a_capture_holds_every_gradient_and_source_line(gradspec, write):
    run = gradspec("run --mode static+sharded --dtype fp64 --capture", write("s.yaml", SPEC))
    folder = run.folder / run.results[0]["capture"]
    assert folder.resolve().is_relative_to(run.folder / "captures")
    nodes = nodes_in(folder)
    assert [node["op"] for node in nodes.values()] == [
        "input",
        "input",
        "exp",
        "tanh",
        "sin",
        "multiply",
    ]
    assert nodes["scale"]["source"] == "s.yaml:4: scale = exp(stopped)"
    assert nodes["scale"]["gradient"] is nodes["stopped"]["gradient"] is None
    for name in ("x", "hidden", "out"):
        gradient = nodes[name]["gradient"]
        np.testing.assert_allclose(gradient["observed"], gradient["right"], 1e-12)
        observed = np.array(gradient["observed"], "<f8")
        assert observed.all()
        assert gradient["checksum"] == hashlib.sha256(observed.tobytes()).hexdigest()
    forward, backward = ((folder / f"{name}.dot").read_text() for name in ("forward", "backward"))
    assert r's.yaml:5: hidden = tanh(x)  # \"quoted\" \\N &amp;amp;"]' in forward
    assert sorted(re.findall(r"n(\d) -> n(\d)", forward)) == [
        tuple(pair) for pair in ("03", "12", "25", "34", "45")
    ]
    assert re.findall(r"n(\d) -> n(\d)", backward) == [tuple(pair) for pair in ("30", "43", "54")]
    assert nodes["hidden"]["gradient"]["checksum"][:12] in backward


def test_every_finding_is_captured_and_shows_where_it_goes_wrong(gradspec):
    run = gradspec("run --backend planted:TooLarge --select ops/tanh --mode eager --dtype fp32")
    (finding,) = run.findings
    folder = (run.folder / finding["reproducer"]).parent
    assert json.loads((folder / "gradients.json").read_text()) == finding["graph"]
    assert {name: node["gradient"]["agrees"] for name, node in nodes_in(folder).items()} == {
        "x": False,
        "out": True,
    }
    assert (folder / "backward.dot").read_text().count("WRONG") == 1


def test_file_names_are_harmless_and_distinct():
    texts = [
        "",
        ".",
        "..",
        "a",
        "A",
        "a/b",
        "a_b",
        "a\\b",
        "a:b",
        "é",
        "è",
        "\0",
        "x" * 300,
        "x" * 301,
    ]
    names = [file_name(text) for text in texts]
    assert len(set(names)) == len(texts)
    assert all(re.fullmatch(r"[a-z0-9_+-][a-z0-9_+.-]{0,99}", name) for name in names)
    assert file_name("static+sharded.float32") == "static+sharded.float32"


def test_a_valid_choice_at_a_kink_is_not_marked_wrong():
    x = Input("x", (2,), differentiated=True)
    program = Program((x,), (Node("relu", ("x",), {}, ("out",)),), ("out",))
    values = {"x": np.array([0.0, 1.0]), "g_out": np.ones(2)}
    case = Case(Structure(program, "float64", ("out",), Plan()), Mode(), values)
    left_slope = Observation({"gradient of x": [np.array([0.0, 1.0])]})
    flow = capture(SimpleNamespace(observe=lambda *_: [left_slope]), case, None).flows[0]
    assert (flow.right.tolist(), flow.observed.tolist(), flow.agrees) == ([0.5, 1], [0, 1], None)
