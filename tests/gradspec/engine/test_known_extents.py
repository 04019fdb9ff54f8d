"""An entry excuses its own fault, and no other."""

import re
import shutil
from pathlib import Path

import pytest

from gating import STORED, Gate
from gradspec.engine import conclusion

pytestmark = pytest.mark.slow

EAGER = "--mode eager --dtype fp32"
TANH, POW = f"--select ops/tanh {EAGER}", "--select ops/pow --mode eager"
STATIC = "--select ops/tanh --mode eager,static --dtype fp32"
KNOWN = "--known k.yaml"
NEGATED = r"is -(\S+), but should be \1"


@pytest.fixture
def gate(monkeypatch, tmp_path):
    # These tests read no reproducer, and each would cost a process.
    monkeypatch.setattr(conclusion, "shortest_confirmed", lambda *_: ("", True))
    return Gate(monkeypatch, tmp_path, "Faults")


def check_others(gate, options, others):
    for other, state, message in others:
        assert (gate.run(other, f"{options} {KNOWN}"), gate.states) == (1, [state]), other
        assert gate.document["findings"], other
        assert re.search(message, gate.messages), other


SLIGHT = [("negated", "changed", NEGATED), ("slight or negated", "live", NEGATED)]
DOUBLED = [("negated", "changed", NEGATED), ("doubled or negated", "live", NEGATED)]
DOUBLED += [("dropped", "changed", "is 0, but")]
ZEROS = [("nan at 0 ** y", "live", "is nan")]
OTHERS = {
    "slight": (TANH, SLIGHT),
    "doubled": (TANH, [*DOUBLED, ("slight", "changed", "is 0.42")]),
    "far off": (TANH, [("negated", "changed", NEGATED)]),
    "doubled if long": ("--select ops/tanh --mode eager", [("doubled", "live", "is 0.8")]),
    "reflect": (
        f"--select ops/pad {EAGER} --profile standard",
        [("reflect and replicate", "live", "should be")],
    ),
    "varying": (TANH, [("varying or negated", "live", NEGATED)]),
    "nan at 0 ** 0": (POW, ZEROS),
    "nan above": (TANH, [("nan above and below", "live", "x = -")]),
    "doubled in float32": ("--select ops/tanh --mode eager", [("doubled", "live", "is 0.8")]),
    "first input": (f"--select ops/hypot {EAGER}", [("both inputs", "live", "gradient of y")]),
    "result": (TANH, [("result and gradient", "changed", NEGATED)]),
    "raises": (TANH, [("raises more", "live", "too big")]),
}


@pytest.mark.parametrize("fault", OTHERS)
def test_a_draft_excuses_its_fault_on_another_seed_and_no_other_fault(gate, fault):
    options, others = OTHERS[fault]
    assert gate.run(fault, options) == 1
    gate.draft()
    assert (gate.run(fault, f"{options} {KNOWN} --seed 1"), gate.states) == (0, ["live"])
    check_others(gate, options, others)


@pytest.mark.parametrize(
    ("file", "fault", "options", "others"),
    [
        ("slight", "slight", TANH, SLIGHT),
        ("doubled", "doubled", TANH, DOUBLED),
        ("zeros", "nan at 0 ** 0", POW, ZEROS),
    ],
)
def test_a_stored_entry_excuses_its_fault_in_a_new_version_and_no_other(
    gate, monkeypatch, file, fault, options, others
):
    shutil.copy(STORED / f"{file}.yaml", "k.yaml")
    with monkeypatch.context() as patch:
        patch.setenv("DRIFT_VERSION", "2.0")
        assert (gate.run(fault, f"{options} {KNOWN}"), gate.states) == (0, ["live"])
    check_others(gate, options, others)


def test_a_new_version_may_mend_a_fault_but_not_change_it(gate, monkeypatch):
    shutil.copy(STORED / "slight.yaml", "k.yaml")
    monkeypatch.setenv("DRIFT_VERSION", "2.0")
    assert (gate.run("none", f"{TANH} {KNOWN}"), gate.states) == (0, ["out of range"])
    check_others(gate, TANH, [("negated", "out of range", NEGATED)])


def test_a_second_fault_gets_an_entry_of_its_own(gate):
    shutil.copy(STORED / "slight.yaml", "k.yaml")
    assert gate.run("slight or negated", f"{TANH} {KNOWN}") == 1
    text = gate.draft()
    assert text.startswith((STORED / "slight.yaml").read_text())
    assert gate.draft() == text
    assert (gate.run("slight or negated", f"{TANH} {KNOWN}"), gate.states) == (0, ["live"] * 2)


def test_a_fault_of_forward_mode_does_not_hide_behind_one_of_reverse_mode(monkeypatch, tmp_path):
    gate = Gate(monkeypatch, tmp_path, "ForwardMode")
    options = "--select ops/tanh --mode eager"
    assert gate.run("", options) == 1
    assert "same_as" in gate.draft()
    assert gate.run("", f"{options} {KNOWN}") == 0
    check_others(gate, options, [("negated", "live", "tangent of out is -")])


@pytest.mark.parametrize(("flaky", "state"), [("false", "changed"), ("true", "flaky")])
def test_a_crash_that_is_gone_excuses_and_skips_nothing(gate, flaky, state):
    text = (STORED / "crash.yaml").read_text()
    Path("k.yaml").write_text(text.replace("    case:", f"    flaky: {flaky}\n    case:"))
    check_others(gate, STATIC, [("static doubles", state, "is 4, but should be 2")])
    assert gate.document["known"][0]["skipped"] == 0


def as_kind(kind, more=""):
    """An entry for all of tanh, pinned at six elements."""
    program = {"dtype": "float32", "inputs": [{"name": "x", "shape": [6], "grad": "true"}]}
    program["ops"] = [{"op": "tanh", "in": ["x"], "out": ["out"]}]
    case = {"format": 1, "mode": "eager", "program": program}
    case["values"] = {"x": [1] * 6, "g_out": [1] * 6}
    about = "id: a, backend: drifting, versions: any, reason: why, ops: tanh, modes: eager"
    text = f"format: 1\nknown:\n- {{{about}, kind: {kind}, {more} case: {case}}}\n"
    Path("k.yaml").write_text(text.replace("'true'", "true"))


def test_a_flaky_timeout_runs_its_cases(gate):
    as_kind("timeout", "flaky: true,")
    assert gate.run("none", f"{TANH} {KNOWN}") == 0
    (result,) = gate.document["results"]
    assert (result["verdict"], gate.document["known"][0]["skipped"]) == ("pass", 0)
    check_others(gate, TANH, [("doubled", "flaky", "is 0.8")])


def test_cases_smaller_than_a_known_crash_still_run(gate):
    as_kind("crash")
    check_others(gate, f"{TANH} --seed 1", [("crash or doubled", "live", "is 0.8")])
    assert gate.document["known"][0]["skipped"] > 0
