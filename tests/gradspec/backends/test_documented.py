"""Each citation covers the case that the docs describe, and not the nearest one that they don't."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from backend_helpers import behaviour, structure, values
from gradspec.backends.jax.documented import FLUSH_TO_ZERO
from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.paddle.documented import GRADIENT_MUST_BE_A_TENSOR
from gradspec.backends.paddle.target import PaddleTarget
from gradspec.backends.torch.documented import EXTREMAL_VALUES
from gradspec.backends.torch.target import TorchTarget
from gradspec.findings.severity import cited, rate
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case, load_case

TORCH, JAX, PADDLE = (
    target({"version": "0", "bfloat16": False}) for target in (TorchTarget, JaxTarget, PaddleTarget)
)
NULL_TYPE = "TypeError:  Not support op type NULL TYPE in ConvertOpTypeToKernelType "


def case_of(forward, x, dtype="float32"):
    runnable = structure(forward, dtype, x=list(np.shape(x)))
    return Case(runnable, Mode(), {**values(runnable, 1)[0], "x": runnable.format.round(x)})


def failure(kind, site="forward"):
    return Failure(kind, site, "")


@pytest.mark.parametrize(
    ("forward", "x", "dtype", "is_covered"),
    [
        ("vector_norm(x)", [1, 1e20], "float32", True),
        ("vector_norm(x)", [1, 1e20], "bfloat16", True),
        ("vector_norm(x)", [1, 1e20], "float64", False),
        ("vector_norm(x)", [1, 1e200], "float64", True),
        ("vector_norm(x)", [1, 1.8e19], "float32", False),
        ("vector_norm(x)", [1.8e19, 1.8e19], "float32", True),
        ("vector_norm(x, axis=1)", [[1.8e19], [1.8e19]], "float32", False),
        ("vector_norm(x * x)", [1, 1e10], "float32", True),
        ("vector_norm(x, ord=3)", [1, 1e13], "float32", True),
        ("vector_norm(x, ord=inf)", [1, 1e20], "float32", False),
        ("vector_norm(x, ord=20)", [1, 100], "float32", False),
        ("vector_norm(x)", [1, 300], "float16", False),
        ("vector_norm(x)", [1e-30, 1e-30], "float32", False),
        ("vector_norm(x)", [1e20, np.inf], "float32", False),
        ("matrix_norm(x)", [[1e30, 2]], "float32", True),
        ("matrix_norm(x, ord='nuc')", [[1e30, 2]], "float32", False),
        ("cdist(x, -x)", [[1e19]], "float32", True),
        ("cdist(x, -x, p=1)", [[1e19]], "float32", False),
        ("std(x)", [1e20, 0], "float32", True),
        ("logaddexp(x, -x)", [89], "float32", False),
        ("sin(x)", [1e20], "float32", False),
    ],
)
def test_pytorch_allows_only_a_norm_that_overflows_on_extreme_input(forward, x, dtype, is_covered):
    found = cited(TORCH, case_of(forward, x, dtype), failure("nan"))
    assert found == (EXTREMAL_VALUES if is_covered else None)


@pytest.mark.parametrize("kind", ["value", "gradient", "shape", "raised", "crash", "timeout"])
def test_pytorch_allows_no_other_fault_of_such_a_norm(kind):
    assert cited(TORCH, case_of("vector_norm(x)", [1, 1e20]), failure(kind)) is None


@pytest.mark.parametrize("target", [JAX, PADDLE])
def test_pytorchs_docs_excuse_no_other_framework(target):
    assert cited(target, case_of("vector_norm(x)", [1, 1e20]), failure("nan")) is None


@pytest.mark.parametrize(
    ("forward", "x", "dtype", "kind", "is_covered"),
    [
        ("std(x)", [1e-20, 0], "float32", "nan", True),
        ("vector_norm(x)", [1e-19], "float32", "value", True),
        ("vector_norm(x)", [1e-160], "float64", "gradient", True),
        ("vector_norm(x)", [1e-19], "float32", "crash", False),
        ("vector_norm(x)", [2e-19], "float32", "nan", False),
        ("vector_norm(x)", [1e-19, 1], "float32", "nan", False),
        ("vector_norm(x)", [1e-19], "float64", "nan", False),
        ("vector_norm(x)", [0.005], "float16", "nan", False),
        # This square is 0 even where subnormal numbers are kept.
        ("vector_norm(x)", [1e-30], "float32", "nan", False),
    ],
)
def test_jax_allows_only_a_norm_with_a_subnormal_sum(forward, x, dtype, kind, is_covered):
    found = cited(JAX, case_of(forward, x, dtype), failure(kind))
    assert found == (FLUSH_TO_ZERO if is_covered else None)


def custom_case(name="none_gradient_of_a_live_input"):
    runnable = behaviour(f"custom/{name}")
    return Case(runnable, Mode.parse("static"), values(runnable, 1)[0])


def test_paddle_may_reject_none_for_an_input_that_needs_a_gradient():
    case, raised = custom_case(), failure("raised", NULL_TYPE)
    found = cited(PADDLE, case, raised)
    assert found == GRADIENT_MUST_BE_A_TENSOR
    assert (rate(case, raised).severity, rate(case, raised, found).severity) == ("medium", "low")


def test_paddle_may_not_reject_none_for_a_constant_or_a_backward_without_none():
    saved = dump_case(custom_case())
    del saved["script"]["inputs"][1]["grad"]
    for case in (load_case(saved), custom_case("gradient_reversal")):
        assert cited(PADDLE, case, failure("raised", NULL_TYPE)) is None


@pytest.mark.parametrize(
    "other", [failure("raised", "RuntimeError: Tensor holds no memory"), failure("crash", "")]
)
def test_paddle_may_not_fail_in_another_way_on_that_none(other):
    assert cited(PADDLE, custom_case(), other) is None


def test_a_behaviour_with_extreme_input_has_no_norm_to_cite():
    case = custom_case()
    large = replace(case, values={name: x * 1e20 for name, x in case.values.items()})
    assert cited(TORCH, large, failure("nan")) is None


@pytest.mark.parametrize(
    ("page", "citation"),
    [("pytorch", EXTREMAL_VALUES), ("jax", FLUSH_TO_ZERO), ("paddle", GRADIENT_MUST_BE_A_TENSOR)],
)
def test_the_manual_lists_each_citation(page, citation):
    assert f"({citation.url})" in (Path(__file__).parents[3] / f"docs/{page}.md").read_text()


@pytest.mark.framework
@pytest.mark.no_covering
def test_a_run_rates_pytorchs_overflowing_norm_low_and_links_to_the_note(gradspec, write):
    example = "examples: [{x: [1, 1.0e+20], out: 1.0e+20}]"
    write("s.yaml", f"inputs: {{x: {{shape: [2]}}}}\nforward: vector_norm(x)\n{example}")
    run = gradspec("run s.yaml --backend torch --mode eager --dtype fp32 --jobs 1")
    overflows = (f for f in run.findings if "large" in f["traits"])
    rated = {(f["severity"], f["severity_reason"], f["documented"]) for f in overflows}
    assert rated == {("low", EXTREMAL_VALUES.says, EXTREMAL_VALUES.url)}
