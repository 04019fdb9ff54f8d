"""A textbook formula excuses rounding, and never an answer that is entirely wrong."""

import mpmath
import numpy as np
import pytest

from gradspec.findings.severity import rate
from gradspec.generate.values import fill
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative, Usage
from oracle_helpers import Subject


@pytest.mark.parametrize(
    ("forward", "dtype", "x", "right"),
    [
        ("asinh(x)", "float32", 1e25, 1e-25),
        ("asinh(x)", "float64", 1e155, 1e-155),
        ("asinh(x)", "float16", 300.0, 1 / 300),
        ("acosh(x)", "bfloat16", 2.0**70, 2.0**-70),
        ("1e-20 / x", "float32", 1e-25, -1e30),
        ("vector_norm(x)", "float32", [1e-30], 1),
        ("silu(x)", "float32", 1e10, 1),
        ("logsumexp(x)", "float32", [1e10], 1),
    ],
)
def test_a_zero_does_not_pass_for_a_representable_gradient(tmp_path, forward, dtype, x, right):
    subject = Subject(tmp_path, forward, dtype, x=x)
    np.testing.assert_allclose(subject.truth("x"), right, rtol=1e-4)
    assert subject.passes()
    assert subject.judge(x=np.zeros(np.shape(x))).kind == "gradient"


def test_ordinary_neighbours_do_not_hide_a_small_element(tmp_path):
    subject = Subject(tmp_path, "asinh(x)", x=[0, 0, 1e25])
    assert subject.passes(x=[1, 1, 1e-25])
    assert isinstance(subject.judge(x=[1, 1, 0]), Failure)


def test_a_fault_that_needs_a_huge_input_is_rated_by_it(tmp_path):
    subject = Subject(tmp_path, "asinh(x)", x=1e25)
    rating = rate(Case(subject.structure, Mode(), subject.values), subject.judge(x=0.0))
    assert (rating.severity, rating.ground) == ("low", "extreme")


def test_a_cancellation_of_large_terms_is_not_excused(tmp_path):
    subject = Subject(tmp_path, "sinc(x)", x=2.0**-14)
    right = float(mpmath.diff(mpmath.sincpi, 2.0**-14))
    assert subject.passes(x=right)
    assert subject.judge(x=-right).kind == "gradient"


@pytest.mark.parametrize(
    ("forward", "x", "plain"),
    [
        ("tanh(x)", 20.0, 0.0),
        ("softsign(x)", 1e10, 0.0),
        ("silu(x)", -88.0, 0.0),
        ("sinc(x)", 1e20, 0.0),
        ("glu(x)", [1e10, 20.0], [1.0, 0.0]),
    ],
)
def test_rounding_in_a_saturated_tail_passes(tmp_path, forward, x, plain):
    subject = Subject(tmp_path, forward, x=x)
    assert np.all(subject.truth("x") != 0)
    assert subject.passes(x=plain)


@pytest.mark.parametrize(
    ("forward", "derivative", "key", "inputs"),
    [
        ("square(x)", Derivative.REVERSE_TWICE, "second-order gradient of x", {"x": 1e10}),
        ("atan2(x, y)", Derivative.FORWARD, "tangent of out", {"x": 1e25, "y": 1.0}),
    ],
)
def test_the_allowance_for_unknown_formulas_hides_no_zero(
    tmp_path, forward, derivative, key, inputs
):
    subject = Subject(tmp_path, forward, usage=Usage(derivative), **inputs)
    assert subject.expectation.bounds[key].misses(np.zeros(()))


def test_a_truth_that_float64_cannot_compute_is_not_used(tmp_path):
    subject = Subject(tmp_path, "sqrt(x * x)", "float64", x=1e-160)
    assert "range of float64" in subject.expectation.reason


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_the_values_reach_where_a_square_leaves_the_range(tmp_path, dtype):
    structure = Subject(tmp_path, "asinh(x)", dtype, x=[1.0, 2.0]).structure
    sets = (fill(structure, r, (n,)) for r in ("large", "huge", "tiny") for n in range(20))
    sizes = np.abs([values["x"] for values in sets])
    assert sizes.max() > structure.format.largest**0.5
    assert sizes.min() < structure.format.smallest**0.5
