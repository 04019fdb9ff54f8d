"""Severity follows the mildest input that fails, and a group holds only what has one cause."""

import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import bundled, case_of
from conftest import ADAPTERS
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.jobs import Jobs
from gradspec.engine.replay import replay
from gradspec.engine.run import execute
from gradspec.engine.shrink.shrinker import Shrinker
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.findings.causes import causes
from gradspec.findings.finding import Finding, merge
from gradspec.findings.headline import headline
from gradspec.findings.severity import rate
from gradspec.oracle.comparison import Comparison
from gradspec.oracle.expectation import Oracle
from gradspec.oracle.failure import Failure
from gradspec.program.domain import Domain
from gradspec.program.modes import Mode
from gradspec.program.numbers import input_text
from gradspec.program.usage import BASIC_DERIVATIVES
from gradspec.spec.examples import read_example

BACKEND = "planted_severities:Severities"
SEVERITIES = {
    **dict.fromkeys(["sin", "cos", "tanh"], "high"),
    **dict.fromkeys(["exp", "expm1", "cosh"], "medium"),
    **dict.fromkeys(["atan", "sinh", "celu", "leaky_relu"], "low"),
}


@pytest.fixture(scope="module")
def target():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ADAPTERS))
        patch.setattr(sys, "path", [str(ADAPTERS), *sys.path])
        yield open_backend(BACKEND)


@pytest.fixture(scope="module")
def found(target):
    settings = Settings("quick", 0, 60, (Mode(),), ("float64",))
    tasks = plan_tasks([bundled(f"ops/{op}") for op in SEVERITIES], [target], settings, True)
    tasks = [replace(task, covering={}) for task in tasks]
    with Jobs(1):
        return merge(finding for task in tasks for finding in execute(task).findings)


def failed(case, alter):
    """Return the finding of a backend whose gradient is `alter` of the right one."""
    oracle = Oracle(case.runnable)
    (expectation,) = oracle.expect([case.values])
    observed = {key: bound.truth for key, bound in expectation.bounds.items()}
    observed["gradient of x"] = np.asarray(alter(observed["gradient of x"]))
    failure = Comparison(oracle, case.values, 1).outcome(expectation, observed)
    return Finding("subject", "backend", case, failure, (case.mode,))


@pytest.mark.slow
def test_each_planted_fault_has_its_severity(found):
    assert {(f.ops[0], f.rating.severity) for f in found} == set(SEVERITIES.items())


@pytest.mark.slow
def test_only_findings_with_one_cause_are_grouped(found):
    groups = causes(found)
    assert sorted(sorted({f.ops[0] for f in cause.members}) for cause in groups) == [
        ["atan"],
        ["celu", "leaky_relu"],
        ["cos"],
        ["cosh"],
        ["exp", "expm1"],
        ["sin"],
        ["sinh"],
        ["tanh"],
    ]
    ranks = [cause.members[0].rating.rank for cause in groups]
    assert ranks == sorted(ranks)
    assert causes(found[::-1]) == groups


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "start", "mildest", "severity"),
    [
        ("tanh", 1e10, 89, "high"),
        ("tanh", -1e30, -89, "high"),
        ("square", -1000.3, -10.1, "high"),
        ("abs", 1e10, 180, "high"),
        ("negative", 1e10, 4500, "high"),
        ("atan", 1e30, 4e12, "low"),
    ],
)
def test_shrinking_ends_at_the_mildest_input(target, op, start, mildest, severity):
    case = case_of(f"{op}(x)", [start], "float64")
    with closing(Session(target, 60)) as session:
        shrunk, failure = Shrinker(session, case, replay(session, case)).finish()
    assert shrunk.values["x"].item() == mildest
    assert f"x = {input_text(mildest)}" in failure.message
    assert rate(shrunk, failure).severity == severity


@pytest.mark.parametrize(
    ("forward", "x", "dtype", "alter", "ground"),
    [
        ("sin(x)", [1.0], "float32", lambda g: 1.01 * g, "silent"),
        ("sin(x)", [1.0], "float64", lambda g: 1.001 * g, "silent"),
        ("sin(x)", [1.0], "float32", lambda g: 1.0001 * g, "last digits"),
        ("sin(x)", [0.0], "float32", lambda g: np.nan * g, "silent"),
        ("sin(x)", [1.0], "bfloat16", lambda g: 2 * g, "silent"),
        ("sin(x)", [1e-9], "float32", lambda g: 2 * g, "extreme"),
        ("square(x)", [1e8], "float32", lambda g: 2 * g, "extreme"),
        ("exp(x)", [700.0], "float64", lambda g: np.inf * g, "extreme"),
        # The gradient is 1e-17, so 0 does no harm. NaN does.
        ("sigmoid(x)", [-40.0], "float64", lambda g: 0 * g, "last digits"),
        ("sigmoid(x)", [-40.0], "float64", lambda g: np.nan * g, "silent"),
        ("softmax(x)", [1.0, -1e9], "float32", lambda g: np.nan * g, "silent"),
        ("softmax(x)", [1.0, 1e9], "float32", lambda g: np.nan * g, "extreme"),
        # A large neighbour does not make an ordinary element's error small.
        ("exp(x)", [20.0, 0.0], "float64", lambda g: g * [1, 2], "silent"),
    ],
)
def test_the_ground_of_a_rating(forward, x, dtype, alter, ground):
    assert failed(case_of(forward, x, dtype), alter).rating.ground == ground


def test_the_very_end_of_a_domain_is_extreme_and_is_printed_in_full():
    case = case_of("erfinv(x)", [0.9999999999], "float64")
    program = case.runnable.program
    inputs = (replace(program.inputs[0], domain=Domain(-1, 1, True, True)),)
    case = replace(case, runnable=replace(case.runnable, program=replace(program, inputs=inputs)))
    finding = failed(case, lambda g: np.inf * g)
    assert "where x = 0.9999999999" in finding.failure.message
    assert finding.rating.severity == "low"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (float(np.float32(0.1)), "0.1"),
        (float(np.float32(0.99999994)), "0.99999994"),
        (1 + 2**-52, "1.0000000000000002"),
        (0.123456789, "0.123457"),
        (-0.0, "0"),
        (1e300, "1e+300"),
        (float("nan"), "nan"),
    ],
)
def test_an_input_is_never_rounded_to_a_round_number(value, text):
    assert input_text(value) == text


def test_a_finding_is_not_merged_into_a_less_severe_one():
    slight = failed(case_of("sin(x)", [1.0], "float64"), lambda g: 1.0001 * g)
    gross = failed(case_of("sin(x)", [0.0, 2.0], "float64"), lambda g: 2 * g)
    assert slight.covers(gross)
    assert sorted(f.rating.severity for f in merge([slight, gross])) == ["high", "low"]
    # Findings with one id must merge, and the more severe one then stands for both.
    same = failed(case_of("sin(x)", [1.0, 2.0], "float64"), lambda g: 2 * g)
    assert [(f.id, f.rating.severity) for f in merge([slight, same])] == [(slight.id, "high")]


def raised(op, detail, place="dispatch of ops.py", mode="sharded"):
    case = replace(case_of(f"{op}(x)", [1.0]), mode=Mode.parse(mode))
    failure = Failure("raised", detail, detail, exception="Error", detail=detail, raised_in=place)
    return Finding(f"ops/{op}", "backend", case, failure, (case.mode,))


@pytest.mark.parametrize(
    ("other", "is_grouped"),
    [
        (raised("cos", "aten.cat.default got mixed tensors of size [3, 4], which fails"), True),
        (raised("cos", "aten.cat.default has no strategy for tensors of size [2]"), False),
        (raised("cos", "aten.mul got mixed tensors of size [2], which fails", "f of g.py"), False),
        (raised("cos", "aten.mul got mixed tensors of size [2], which fails", mode="eager"), False),
        (
            raised("cos", "aten.mul got mixed tensors of size [2], which fails", mode="static"),
            False,
        ),
    ],
)
def test_exceptions_are_grouped_by_their_words_and_place(other, is_grouped):
    first = raised("sin", "aten.mul.Tensor got mixed tensors of size [2], which fails")
    assert len(causes([first, other])) == (1 if is_grouped else 2)


@pytest.mark.parametrize("message", ["bad index", "the gradient has the wrong shape here"])
def test_a_vague_exception_joins_no_other_op(message):
    assert len(causes(raised(op, message, mode="eager") for op in ("sin", "cos"))) == 2


def test_an_error_of_float32_size_alone_joins_no_other_op():
    findings = [
        failed(case_of(f"{op}(x)", [1.0], "float64"), lambda g: g * (1 + 2e-8))
        for op in ("sin", "cos")
    ]
    assert len(causes(findings)) == 2


def test_a_headline_names_the_derivative_that_it_needs():
    assert [headline("nan", "backward", "mish", kind) for kind in BASIC_DERIVATIVES] == [
        "NaN or infinity in the gradient of mish",
        "NaN or infinity in the gradient of mish, in forward mode",
        "NaN or infinity in the gradient of mish, at second order",
        "NaN or infinity in the gradient of mish, at second order in forward mode",
    ]


def test_a_worked_example_keeps_the_domain_that_shrinking_must_respect():
    example = read_example(bundled("ops/binary_cross_entropy"), 0)
    domains = {x.name: x.domain for x in example.instance.structure("float32").program.inputs}
    assert domains == {"x": Domain(0, 1), "target": Domain(0, 1)}
