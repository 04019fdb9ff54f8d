"""The truth and the band of second order and forward mode, and what a program leaves open."""

import math

import numpy as np
import pytest

from gradspec.oracle.expectation import Unjudgeable
from gradspec.program.usage import Derivative, Usage
from oracle_helpers import Subject

KEYS = {
    Derivative.REVERSE_TWICE: "second-order gradient of x",
    Derivative.FORWARD_TWICE: "second-order tangent of out",
}


@pytest.mark.parametrize("derivative", KEYS)
@pytest.mark.parametrize(
    ("forward", "x", "right"),
    [
        ("exp(x)", 1e-6, 1.0),
        ("sin(x)", 1e-3, -1e-3),
        ("log(x)", 2.0, -0.25),
        ("x ** 3.0", 0.5, 3.0),
    ],
)
def test_a_second_derivative_is_pinned_to_a_percent(tmp_path, derivative, forward, x, right):
    subject = Subject(tmp_path, forward, usage=Usage(derivative), x=x)
    bound = subject.expectation.bounds[KEYS[derivative]]
    assert math.isclose(bound.truth, right, rel_tol=1e-5)
    assert bound.band < abs(right) / 100


def test_a_textbook_formula_that_is_0_over_0_does_not_cost_the_case(tmp_path):
    usage = Usage(Derivative.FORWARD_TWICE)
    subject = Subject(tmp_path, "cumprod(x, axis=0)", usage=usage, x=[0.0, 2.0, 5.0])
    assert subject.expectation.bounds[KEYS[usage.derivative]].truth.tolist() == [0, 2, 14]


@pytest.mark.parametrize(("dtype", "is_sharp"), [("float32", True), ("bfloat16", False)])
def test_an_agreement_says_whether_a_zero_second_derivative_would_pass(tmp_path, dtype, is_sharp):
    subject = Subject(tmp_path, "sigmoid(x)", dtype, usage=Usage(Derivative.REVERSE_TWICE), x=4.0)
    assert (subject.judge().depth < 1) is is_sharp


@pytest.mark.parametrize(
    ("forward", "x"),
    [
        ("relu(x) - maximum(x, 0.0)", 0.0),
        ("atan2(softshrink(x), -2.0)", -0.25),
        ("copysign(x, softshrink(x))", -0.25),
        ("vector_norm(relu(x))", [-1.0, -2.0]),
    ],
)
def test_a_program_on_which_sound_frameworks_differ_is_drawn_again(tmp_path, forward, x):
    assert isinstance(Subject(tmp_path, forward, x=np.array(x)).expectation, Unjudgeable)
