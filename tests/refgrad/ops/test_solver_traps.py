"""Special points and bad input of the solvers, packed factorisations and vector products."""

import numpy as np
import pytest
import scipy.linalg

import refgrad as rg
from refgrad_helpers import (
    assert_close,
    assert_matches_finite_differences,
    gradient,
    hessian,
    invertible,
    values,
    weighted,
)

PIVOTS = np.array([3, 3, 3])


@pytest.mark.parametrize(
    ("function", "x"),
    [
        (lambda x: rg.lu(x)[1:], values(4, 2)),
        (lambda x: rg.lu_factor(x)[0], values(2, 4) + 3 * np.eye(2, 4, 0)[::-1]),
        (lambda x: rg.lu_solve(x, PIVOTS, values(3, 2), adjoint=True), invertible(3, 3)),
        (rg.cholesky_inverse, invertible(2, 2)),
        (lambda x: rg.lstsq(x, values(3, 1), residuals=True), np.eye(3, 2)),
        (lambda x: rg.lstsq(x, values(3, 1), rcond=0.1), np.diag([1.0, 1.0, 0.0])),
        (lambda x: rg.vander(x, n=5), np.array([0.0, -1.0])),
        (lambda tau: rg.householder_product(np.ones((2, 2)), tau), np.array([0.5, 0.0])),
    ],
)
def test_smooth_to_third_order(function, x):
    def first(x):
        return rg.grad(weighted(function(x), 40), x, create_graph=True)[0]

    assert_matches_finite_differences(first, [x])


def test_vander_at_zero():
    assert_close(rg.vander(np.zeros(1), n=3), [[0, 0, 1]])
    assert_close(hessian(lambda x: rg.vander(x, n=4), [0.0]), [[2]])


def test_logdet_of_a_negative_a_zero_and_an_overflowing_determinant():
    x = np.array([np.diag(d) for d in ([-1, 1], [0, 1], [-1e200, -1e200])])
    np.testing.assert_allclose(rg.logdet(x).numpy(), [np.nan, -np.inf, 400 * np.log(10)])


def test_a_cholesky_factor_is_read_in_one_triangle():
    x = invertible(3, 3)
    assert_close(rg.cholesky_inverse(x), rg.cholesky_inverse(np.tril(x)).numpy(), rtol=0, atol=0)
    assert not np.triu(gradient(rg.cholesky_inverse, x), 1).any()


@pytest.mark.parametrize("x", [np.zeros((3, 2)), np.ones((3, 3)), [[0.0, 1, 2], [0, 3, 4]]])
def test_lu_of_ties_and_zero_columns_is_that_of_lapack(x):
    for own, right in zip(rg.lu(np.array(x)), scipy.linalg.lu(x), strict=True):
        assert_close(own, right)


def test_lu_without_pivoting_keeps_a_small_pivot():
    factors, pivots = rg.lu_factor(np.array([[1.0, 2], [4, 2]]), pivot=False)
    assert_close(factors, [[1, 2], [4, -6]])
    assert_close(pivots, [1, 2])


def test_the_condition_number_in_the_nuclear_norm_is_smooth_at_repeated_values():
    assert_close(gradient(lambda x: rg.OPS["cond"](x, p="nuc"), np.eye(2)), np.zeros((2, 2)))


@pytest.mark.parametrize(
    ("op", "shapes", "options", "cause"),
    [
        ("dot", [(2,), (1,)], {}, "one length"),
        ("inner", [(2, 3), (2,)], {}, "last axis"),
        ("addmv", [(2,), (2, 2), (2, 1)], {}, "a matrix and a vector"),
        ("addr", [(3,), (2,), (2,)], {}, "does not broadcast"),
        ("baddbmm", [(), (1, 2, 2), (3, 2, 2)], {}, "as many matrices"),
        ("bilinear", [(2, 3), (1, 3), (1, 3, 3)], {}, "must agree"),
        ("bilinear", [(2,), (3,), (1, 3, 2)], {}, "weight must"),
        ("vander", [(2,)], {"n": -1}, "not negative"),
        ("cholesky_solve", [(3, 1), (2, 2)], {}, "do not fit"),
        ("cholesky_inverse", [(2, 3)], {}, "square"),
        ("lstsq", [(2, 3), (3,)], {}, "do not fit"),
        ("lstsq", [(2, 3), (2,)], {"driver": "qr"}, "gels, gelsy"),
        ("cond", [(2, 3)], {"p": 1}, "square"),
        ("cond", [(2, 2)], {"p": 3}, "p must be"),
        ("lu", [(2,)], {}, "matrices"),
        ("lu_solve", [(2, 2), (2,), (2, 1)], {}, "integers"),
        ("householder_product", [(2, 3), (2,)], {}, "as many rows"),
        ("householder_product", [(3, 2), (3,)], {}, "does not fit"),
        ("ormqr", [(3, 2), (2,), (2, 3)], {}, "do not fit"),
        ("tensorinv", [(2, 2)], {"ind": 0}, "positive"),
        ("tensorinv", [(2, 2, 2)], {}, "as much as"),
        ("tensorsolve", [(2, 2), (3,)], {}, "leading axes"),
    ],
)
def test_bad_input(op, shapes, options, cause):
    with pytest.raises(ValueError, match=f"^{op}: .*{cause}"):
        rg.OPS[op](*(values(*shape) for shape in shapes), **options)


def test_a_vector_inside_a_chain_and_a_pivot_counted_from_zero_are_errors():
    with pytest.raises(ValueError, match=r"^multi_dot: .*either end"):
        rg.multi_dot([np.eye(2), np.ones(2), np.eye(2)])
    with pytest.raises(ValueError, match=r"^lu_solve: .*counted from 1"):
        rg.lu_solve(np.eye(2), np.array([0, 1]), np.eye(2))
