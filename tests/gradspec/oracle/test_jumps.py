"""Where rounding decides the side of a jump, either side passes. Elsewhere only one does."""

import math

import pytest

from gradspec.program.usage import Derivative, Usage
from oracle_helpers import Subject

pytestmark = pytest.mark.parametrize("dtype", ["float32", "float64"])


@pytest.mark.parametrize("op", ["remainder", "fmod"])
def test_a_quotient_within_rounding_of_a_whole_number(tmp_path, dtype, op):
    subject = Subject(tmp_path, f"{op}(x, y)", dtype, x=[1, 1.05], y=[0.1, 0.1])
    away = subject.values["x"][1] % subject.values["y"][1]
    assert subject.passes(y=[-9, -10])
    assert subject.passes(out=[0, away], y=[-10, -10])
    assert not subject.passes(y=[-9, -11])
    assert not subject.passes(out=[0, away - 0.1])


def test_a_threshold_that_the_dtype_cannot_hold(tmp_path, dtype):
    subject = Subject(tmp_path, "hardshrink(x, lambd=0.3)", dtype, x=[0.3])
    assert subject.passes(out=[0], x=[0])
    assert subject.passes(out=[0.3], x=[1])


def test_an_exact_jump_has_one_value_and_two_slopes(tmp_path, dtype):
    subject = Subject(tmp_path, "hardshrink(x, lambd=0.5)", dtype, x=[0.5])
    assert subject.passes(x=[0])
    assert subject.passes(x=[1])
    assert not subject.passes(x=[2])
    assert not subject.passes(out=[0.5])


def test_an_exact_half_rounds_to_even(tmp_path, dtype):
    subject = Subject(tmp_path, "round(x)", dtype, x=[2.5])
    assert subject.passes(out=[2])
    assert not subject.passes(out=[3])


def test_the_threshold_of_softplus_has_two_slopes_and_no_curvature(tmp_path, dtype):
    forward, usage = "softplus(x, threshold=2.0)", Usage(Derivative.REVERSE_TWICE)
    subject = Subject(tmp_path, forward, dtype, x=[2.0])
    assert subject.passes(out=[math.log1p(math.exp(2))], x=[1 / (1 + math.exp(-2))])
    assert subject.passes(x=[1])
    assert not subject.passes(x=[0.8])
    assert not subject.passes(out=[2])
    assert "kink" in Subject(tmp_path, forward, dtype, usage=usage, x=[2.0]).expectation.reason
