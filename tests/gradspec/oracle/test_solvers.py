"""A solver's choice of pivot or of triangle must pass, and the rest must still be judged."""

import numpy as np
import pytest

from gradspec.oracle.expectation import Unjudgeable
from oracle_helpers import Subject
from refgrad.primitives.elimination import eliminate

CLEAR = np.array([[1.0, 2.0, 0.5], [-4.0, 1.0, 3.0], [2.0, 7.0, 1.0]])
LOWER = np.array([[1.5, 0.0], [0.75, 2.0]])


@pytest.mark.parametrize("forward", ["lu_factor(x)[0]", "lu(x)[1]", "lu(x)[2]", "lu(x)[0] * x"])
@pytest.mark.parametrize(
    "x",
    [
        [[1, 2, 0], [-1, 5, 1], [0, 1, 9]],
        [[3, 1, 0], [1, 1, 2], [2, 0, 5]],  # The second step has 1 - 1 / 3 against 0 - 2 / 3.
        [[1, 2, 3], [4, 5, 6], [7, 8, 9]],  # The last pivot is 0.
    ],
)
def test_a_tied_or_vanishing_pivot_is_not_judged(tmp_path, forward, x):
    assert isinstance(Subject(tmp_path, forward, "float64", x=x).expectation, Unjudgeable)


@pytest.mark.parametrize(
    "forward", ["lu_factor(x)[0]", "cond(x)", "cond(x, p=1)", "tensorinv(x, ind=1)", "logdet(x)"]
)
def test_a_matrix_is_judged_only_if_the_dtype_resolves_it(tmp_path, forward):
    x = [[1 + 2.0**-22, 1], [1, 1]]
    assert isinstance(Subject(tmp_path, forward, "float32", x=x).expectation, Unjudgeable)
    assert Subject(tmp_path, forward, "float64", x=x).passes()


def test_a_clear_pivot_is_judged_tightly(tmp_path):
    subject = Subject(tmp_path, "lu_factor(x)[0]", x=CLEAR)
    assert subject.passes(eliminate(np.float32(CLEAR), pivot=True).factors)
    assert not subject.passes(eliminate(CLEAR, pivot=False).factors)
    assert subject.judge().detectable["x"] < 1e-4


def test_elimination_without_pivoting_may_lose_digits_to_a_small_pivot(tmp_path):
    x = np.float32([[1e-4, 2.1, 0.7], [-4.3, 1.1, 3.3], [2.7, 7.9, 1.3]])
    subject = Subject(tmp_path, "lu_factor(x, pivot=False)[0]", x=x)
    factors = eliminate(x, pivot=False).factors
    assert subject.passes(factors) and not subject.passes(1.01 * factors)


def test_the_other_triangle_of_a_cholesky_factor_may_get_any_gradient(tmp_path):
    subject = Subject(tmp_path, "cholesky_inverse(x)", x=LOWER)
    right = subject.truth("x")
    assert subject.passes(x=right + np.eye(2, k=1))
    assert not subject.passes(x=1.01 * right)


def test_the_other_triangle_of_a_cholesky_factor_may_be_read(tmp_path):
    x = LOWER + np.eye(2, k=1)
    assert Subject(tmp_path, "cholesky_inverse(x)", x=x).passes(np.linalg.inv(x @ x.T))
