"""What a factorisation leaves open must pass, and what it fixes must still be judged."""

import numpy as np
import pytest

from gradspec.oracle.expectation import Unjudgeable
from oracle_helpers import Subject

A = np.array([[2.0, -1.0, 0.5], [1.0, 3.0, -2.0], [0.25, 1.0, 4.0]])
SYMMETRIC, WEIGHTS = A + A.T, np.array([1.0, -2.0, 0.5])
TURN = np.linalg.qr(A)[0]
both_dtypes = pytest.mark.parametrize("dtype", ["float32", "float64"])


@both_dtypes
def test_a_factor_may_have_any_signs(tmp_path, dtype):
    subject = Subject(tmp_path, "qr(x)[0]", dtype, x=A)
    q, gradient = subject.expectation.bounds["out"].truth, subject.truth("x")
    assert subject.passes(q * [1, -1, 1], x=-gradient)
    assert not subject.passes(np.full((3, 3), np.nan))


@both_dtypes
@pytest.mark.parametrize("factor", ["qr(x)[1]", "svd(x)[0]", "eigh(x + x.T)[1]"])
def test_the_square_of_a_factor_is_judged_tightly(tmp_path, dtype, factor):
    subject = Subject(tmp_path, f"square({factor})", dtype, g=A, x=A)
    assert subject.judge().detectable["x"] < (1e-3 if dtype == "float32" else 1e-11)


def test_the_further_columns_of_a_full_factor_may_be_any_basis(tmp_path):
    subject = Subject(tmp_path, "square(svd(x)[0])", "float64", x=A[:, :1])
    squares = np.linalg.svd(A[:, :1])[0] ** 2
    assert subject.passes(squares) and subject.passes(squares[:, [0, 2, 1]])
    assert not subject.passes(squares[:, [1, 0, 2]])


def test_a_gradient_may_lie_in_either_triangle(tmp_path):
    subject = Subject(tmp_path, "eigvalsh(x)", "float64", g=WEIGHTS, x=SYMMETRIC)
    right = subject.truth("x")
    assert subject.passes(x=np.tril(right) + np.tril(right, -1))
    assert not subject.passes(x=2 * right)


@both_dtypes
@pytest.mark.parametrize("x", [np.eye(3), TURN, np.zeros((3, 3)), np.ones((3, 3))])
def test_meeting_singular_values_ask_nothing_of_their_own_matrix(tmp_path, dtype, x):
    subject = Subject(tmp_path, "svdvals(x)", dtype, g=[WEIGHTS, WEIGHTS], x=[x, A])
    right = subject.truth("x")[1]
    assert subject.passes(x=[np.full((3, 3), np.nan), right])
    assert not subject.passes(x=[right, 1.01 * right])


@both_dtypes
@pytest.mark.parametrize(
    ("forward", "x", "right"),
    [
        ("sum(square(svdvals(x)))", np.ones((3, 3)), np.full((3, 3), 2)),
        ("sum(square(eigh(x + x.T)[0]))", np.eye(3), 8 * np.eye(3)),
        ('matrix_norm(x, ord="nuc")', TURN, TURN),
        ("matrix_norm(x, ord=2)", np.ones((2, 2)), np.full((2, 2), 0.5)),
        ("pinv(x, rtol=0.01)", np.ones((2, 2)), np.full((2, 2), -0.25)),
    ],
)
def test_a_derivative_that_survives_repeated_values_is_judged(tmp_path, dtype, forward, x, right):
    subject = Subject(tmp_path, forward, dtype, x=x)
    assert subject.passes(x=right)
    assert not subject.passes(x=1.001 * right) and not subject.passes(x=np.nan * right)


@pytest.mark.parametrize(
    "forward",
    ["slogdet(x)[1]", "qr(x)[1]", "cholesky(x)", "pinv(x)", "matrix_power(x, n=-1)", "svd(x)[0]"],
)
def test_a_matrix_that_rounding_can_make_singular_is_not_judged(tmp_path, forward):
    x = [[1, 1], [1, 1 + 2.0**-22]]
    assert isinstance(Subject(tmp_path, forward, "float32", x=x).expectation, Unjudgeable)
    assert Subject(tmp_path, forward, "float64", x=x).passes()
