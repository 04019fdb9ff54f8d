"""Results that rounding explains are not blamed, and their wrong neighbours are."""

import math

import numpy as np
import pytest

from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from oracle_helpers import Subject


def is_excused(outcome):
    return isinstance(outcome, Unjudgeable)


def fails(outcome):
    return isinstance(outcome, Failure)


@pytest.mark.parametrize("op", ["sin", "cos"])
@pytest.mark.parametrize(("dtype", "x"), [("float32", 1e10), ("float64", -1e20), ("bfloat16", 1e4)])
def test_an_angle_whose_rounding_spans_a_period(tmp_path, op, dtype, x):
    subject = Subject(tmp_path, f"{op}(x)", dtype, x=[x, 1])
    ordinary = getattr(math, op)(1)
    assert subject.passes()
    for value in (-1, 0.0123, 1):
        assert not fails(subject.judge(out=[value, ordinary]))
    assert is_excused(subject.judge(x=[0.0123, subject.truth("x")[1]]))
    assert fails(subject.judge(out=[1.25, ordinary]))
    assert fails(subject.judge(out=[math.nan, ordinary]))
    assert fails(subject.judge(x=[-1.25, subject.truth("x")[1]]))
    assert fails(subject.judge(out=[0.0123, 1.25 * ordinary]))


def test_a_huge_tangent_is_any_number_and_its_slope_at_least_one(tmp_path):
    subject = Subject(tmp_path, "tan(x)", x=[1e10])
    assert is_excused(subject.judge(out=[-1], x=[2]))
    assert is_excused(subject.judge(out=[1e6]))
    assert fails(subject.judge(x=[0.5]))


def test_a_tangent_may_cross_its_pole_but_not_land_between(tmp_path):
    subject = Subject(tmp_path, "tan(x)", x=[np.pi / 2 + 2e-7])
    assert not fails(subject.judge(out=[1e8]))
    assert fails(subject.judge(out=[0]))


@pytest.mark.parametrize(("dtype", "x"), [("float32", 1e5), ("float64", 1e10), ("float64", 2e14)])
def test_a_smaller_angle_moves_only_by_its_roundings(tmp_path, dtype, x):
    subject = Subject(tmp_path, "sin(x)", dtype, x=[x])
    rounding = x * subject.structure.format.roundoff

    def moved(step):
        return [math.sin(x) * math.cos(step) + math.cos(x) * math.sin(step)]

    assert is_excused(subject.judge(out=moved(3 * rounding)))
    assert fails(subject.judge(out=moved(20 * rounding)))


@pytest.mark.parametrize(("x", "verdict"), [(1e10, is_excused), (100, fails)])
def test_a_program_with_such_an_angle_is_drawn_again(tmp_path, x, verdict):
    assert verdict(Subject(tmp_path, "sum(cos(x))", x=[x, 1]).judge(out=0.0123))


@pytest.mark.parametrize("forward", ["prod(mish(x))", "prod(mish(x)) * 2"])
def test_a_formula_that_is_0_over_0_leaves_the_other_ops_their_rounding(tmp_path, forward):
    """`mish(-6)` alone may be off by 3e-5, and the gradient at the zero is a multiple of it."""
    alone = Subject(tmp_path, "mish(x)", x=[-6])
    assert alone.passes(out=alone.expectation.bounds["out"].truth * (1 - 3e-5))
    subject = Subject(tmp_path, forward, x=[0, -6])
    assert is_excused(subject.judge(x=subject.truth("x") * (1 - 3e-5)))
    assert fails(subject.judge(x=subject.truth("x") * (1 - 3e-3)))
    assert fails(subject.judge(x=[0, 0]))
    assert fails(subject.judge(x=[math.nan, 0]))
