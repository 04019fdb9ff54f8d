"""Each way for a finding to be a false alarm, and findings that stand."""

import json
import math
from dataclasses import replace

import numpy as np
import pytest

from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case
from gradspec.program.usage import Derivative, Usage
from oracle_helpers import Subject
from precise import differences
from verification.decisions import CONFIRMED, FALSE_ALARM, NOT_CHECKABLE, UNDECIDED
from verification.findings import verify
from verification.table import totals
from verify_findings import main

FINDING = {
    "backend": "planted",
    "dtype": "float32",
    "kind": "gradient",
    "message": "",
    "modes": ["eager"],
    "miss": None,
    "confirmed": True,
}
SLOPE = math.cos(1)


@pytest.fixture
def case(tmp_path):
    def make(forward, x, dtype="float32", derivative=Derivative.REVERSE, **seeds):
        subject = Subject(tmp_path, forward, dtype, x=x)
        values = subject.values | {name: np.array(seed, float) for name, seed in seeds.items()}
        return Case(replace(subject.structure, usage=Usage(derivative)), Mode(), values)

    return make


def decide(case, observed, truth, key="gradient of x", **fields):
    """The finding blames the first element of `observed`."""
    observed = np.array(observed, float)
    index = [0] * observed.ndim
    miss = {"key": key, "index": index, "observed": str(observed.flat[0]), "right": truth}
    return verify(FINDING | {"miss": miss} | fields, case, lambda *_: {key: observed})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("forward", "x", "observed", "truth"),
    [
        ("sin(x)", 1, SLOPE * 1.0001, SLOPE),
        ("det(x)", [[1, 2], [3, 6]], [[0, 0], [0, 0]], 6),
        ("silu(x)", -89, math.nan, -88 * math.exp(-89)),
        ("floor(x)", 1, 1, 0),
        ("x[0] * maximum(log(x[1]), -100)", [0.5, 0], [-math.inf, 0], -100),
        ("relu(x)", 0, 1.01, 0.5),
        ("relu(x)", 0, math.nan, 0.5),
        ("max(x)", [2, 1, 2], [1, 0, 1], 0.5),
        ("max(abs(x))", [2, 1, -2], [1, 0, -1], 0.5),
    ],
)
def test_a_fault_is_confirmed(case, forward, x, observed, truth):
    decision = decide(case(forward, x), observed, truth)
    assert (decision.verdict, decision.method) == (CONFIRMED, "mpmath")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("forward", "x", "observed", "truth", "reason"),
    [
        ("sin(x)", 1, SLOPE, 0.6, "our truth"),
        ("sin(x)", 1, 0, 0.6, "our truth"),
        ("sin(x)", 1, SLOPE * (1 + 2e-7), SLOPE, "roundings explains"),
        ("sin(x)", 1e4, math.cos(1e4 + 1e-3), math.cos(1e4), "roundings explains"),
        ("square((x + 1000) - 1000)", 2**-20, 0, 2**-19, "roundings explains"),
        ("relu(x)", 0, 1, 0.5, "a kink"),
        ("median(x)", [1, 1, 1], [1, 0, 0], 1 / 3, "a kink"),
        ("vector_norm(x)", [0, 0], [math.nan] * 2, 0, "cone"),
        ("floor(x)", 1, math.nan, 0, "a jump"),
        ("sqrt(x)", 0, 0, 1e30, "a pole"),
        ("log(exp(x))", 100, math.nan, 1, "overflows"),
        ("qr(x)[1]", [[3], [4]], [[-0.6], [-0.8]], 0.6, "left open"),
    ],
)
def test_a_false_alarm(case, forward, x, observed, truth, reason):
    decision = decide(case(forward, x), observed, truth)
    assert decision.verdict == FALSE_ALARM
    assert reason in decision.reason


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("forward", "x", "wrong", "right"),
    [
        ("hardshrink(x, lambd=0.5)", -0.5, -0.5, 0),
        ("round(x)", 2.5, 3, 2),
        ("floor(x)", 1234567, 1234566, 1234567),
    ],
)
def test_the_wrong_side_of_an_exact_jump_is_confirmed(case, dtype, forward, x, wrong, right):
    assert decide(case(forward, x, dtype), wrong, right, "out").verdict == CONFIRMED
    assert decide(case(forward, x, dtype), right, right, "out").verdict == FALSE_ALARM


@pytest.mark.parametrize(
    ("forward", "x", "other_side", "right"),
    [
        ("hardshrink(x, lambd=0.3)", 0.3, 0, float(np.float32(0.3))),
        ("remainder(x, 0.1)", 1, 2**-22, 1 % 0.1),
        ("floor(x * 3)", 1, 2, 3),
    ],
)
def test_the_other_side_of_a_rounded_jump_is_a_false_alarm(case, forward, x, other_side, right):
    assert "roundings explains" in decide(case(forward, x), other_side, right, "out").reason


def test_an_intermediate_of_exactly_zero_does_not_underflow(case):
    assert decide(case("prod(sin(x))", [0, 1]), [1.5 * math.sin(1), 0], math.sin(1)).verdict == (
        CONFIRMED
    )


def test_rounding_is_that_of_the_dtype(case):
    assert decide(case("sin(x)", 1, "float64"), SLOPE * (1 + 2e-7), SLOPE).verdict == CONFIRMED


def test_what_the_reproducer_did_not_repeat_is_a_false_alarm(case):
    assert decide(case("sin(x)", 1), 0, SLOPE, confirmed=False).verdict == FALSE_ALARM


@pytest.mark.parametrize(
    ("derivative", "key", "right"),
    [
        (Derivative.REVERSE, "out", 8),
        (Derivative.FORWARD, "tangent of out", 12 * 3),
        (Derivative.FORWARD_TWICE, "second-order tangent of out", 12 * 3 * 5),
        (Derivative.REVERSE_TWICE, "second-order gradient of x", 12 * 7 * 11),
        (Derivative.REVERSE_TWICE, "second-order gradient of g_out", 12 * 11),
    ],
)
def test_each_kind_of_derivative(case, derivative, key, right):
    seeds = {"tangent_x": 3, "tangent2_x": 5, "g_out": 7, "g_first_grad_x": 11}
    decision = decide(case("x ** 3", 2, derivative=derivative, **seeds), 0, right, key)
    assert (decision.verdict, float(decision.right)) == (CONFIRMED, right)


def test_a_script_of_one_call_is_verified_and_a_longer_one_is_not_checkable(case):
    plain = case("sin(x)", 1)
    script = plain.script
    assert decide(replace(plain, runnable=script), 0, SLOPE).verdict == CONFIRMED
    twice = replace(script, steps=(*script.steps[:2], *script.steps))
    assert decide(replace(plain, runnable=twice), 0, 2 * SLOPE).verdict == NOT_CHECKABLE


@pytest.mark.parametrize(
    ("key", "observed", "truth", "verdict"),
    [
        ("gradient of x", 0, SLOPE, CONFIRMED),
        ("gradient of x", SLOPE + 1e-13, SLOPE, UNDECIDED),
        ("gradient of x", SLOPE, 0.6, FALSE_ALARM),
        ("out", 0, math.sin(1), CONFIRMED),
        ("out", math.sin(1) + 2e-15, math.sin(1), UNDECIDED),
    ],
)
def test_beyond_mpmath_only_a_clear_case_is_decided(
    case, monkeypatch, key, observed, truth, verdict
):
    monkeypatch.setattr(differences, "_LARGEST_COST", 0)
    decision = decide(case("sin(x)", 1, "float64"), observed, truth, key)
    assert decision.verdict == verdict
    assert decision.method != "mpmath"


def test_a_finding_without_numbers_gets_its_evidence(case):
    raised = FINDING | {"kind": "raised", "phase": "backward", "modes": ["static"]}
    decision = verify(raised, case("log(x)", 2), None)
    assert decision.verdict == NOT_CHECKABLE
    assert all(x in decision.reason for x in ("finite value", "in backward", "not eager"))
    assert "finite value" not in verify(raised, case("log(x)", -2), None).reason


def test_the_rate_counts_the_cases_behind_a_false_alarm_in_its_own_class(case):
    cell = {"spec": "ops/sin", "backend": "planted", "dtype": "float32", "verdict": "fail"}
    results = [
        cell | {"cases": 40},
        cell | {"cases": 2, "dtype": "float64", "verdict": "undecided"},
        cell | {"cases": 0, "verdict": "unsupported"},
        cell | {"cases": 9, "dtype": "bfloat16"},
    ]
    verified = [(FINDING | {"cases": 3}, decide(case("sin(x)", 1), x, SLOPE)) for x in (SLOPE, 0)]
    full, half = totals(results, verified)
    assert (full["judged_cases"], full["false_alarm_cases"], full["confirmed"]) == (42, 3, 1)
    assert (full["undecided_one_op_results"], full["one_op_results"]) == (1, 2)
    assert (half["judged_cases"], half["findings"]) == (9, 0)


@pytest.mark.slow
def test_a_report_folder_is_verified_and_the_backend_asked_for_a_whole_gradient(
    case, tmp_path, capsys
):
    """The reference splits a tie evenly, which is right, though this report says otherwise."""
    miss = {"key": "gradient of x", "index": [0], "observed": 0.5, "right": 1}
    finding = FINDING | {"id": "a", "subject": "max", "backend": "reference", "case": "case.json"}
    findings = [finding | {"miss": miss}, finding | {"miss": miss | {"observed": "nan"}}]
    cell = {"spec": "ops/max", "backend": "reference", "dtype": "float32", "verdict": "fail"}
    report = {"results": [cell | {"cases": 50}], "findings": findings}
    (tmp_path / "case.json").write_text(json.dumps(dump_case(case("max(x)", [2, 2]))))
    (tmp_path / "results.json").write_text(json.dumps(report))
    main([str(tmp_path)])
    first, second, *table = capsys.readouterr().out.splitlines()
    assert (FALSE_ALARM in first, CONFIRMED in second) == (True, True)
    assert "0.02 (1 of 50)" in table[-1]


def test_a_folder_without_a_report_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([str(tmp_path)])
    assert "results.json: No such file" in capsys.readouterr().err
