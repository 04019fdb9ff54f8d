"""Points where a textbook formula divides by zero, overflows, or leaks the kink of a `max`."""

import itertools
import math

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, gradient, hessian, values

INF = math.inf
WITH_ZEROS = [[2, 0, 3], [0, 2, 5], [2, 0, 3, 0, 5], [0, 0, 0, 7]]


def product_without(x, *positions):
    return np.prod(np.delete(x, positions)) if len(set(positions)) == len(positions) else 0


def product_derivatives(x, length):
    """Return the gradient and the Hessian of the product of the first `length` elements."""
    first, second = np.zeros(len(x)), np.zeros((len(x), len(x)))
    for i, j in itertools.product(range(length), repeat=2):
        first[i] = product_without(x[:length], i)
        second[i, j] = product_without(x[:length], i, j)
    return first, second


def assert_derivatives(function, point, first, second):
    assert_close(gradient(function, point), first)
    assert_close(hessian(function, point), second)


@pytest.mark.parametrize("x", WITH_ZEROS, ids=str)
def test_prod_with_zeros(x):
    assert_derivatives(rg.prod, x, *product_derivatives(x, len(x)))


@pytest.mark.parametrize("x", WITH_ZEROS, ids=str)
def test_cumprod_with_zeros(x):
    for last in range(len(x)):
        expected = product_derivatives(x, last + 1)
        assert_derivatives(lambda x, last=last: rg.cumprod(x)[last], x, *expected)


@pytest.mark.parametrize("rank", [0, 1, 2])
def test_det_of_a_singular_three_by_three(rank):
    a = values(3, rank) @ values(rank, 3)

    def leibniz(a):
        return sum(
            np.linalg.det(np.eye(3)[list(p)]) * a[0, p[0]] * a[1, p[1]] * a[2, p[2]]
            for p in itertools.permutations(range(3))
        )

    assert_derivatives(rg.det, a, gradient(leibniz, a), hessian(leibniz, a))


def test_a_singular_matrix_spoils_only_its_own_inverse():
    singular, fine = rg.inv(np.array([np.ones((2, 2)), 2 * np.eye(2)])).numpy()
    assert np.isnan(singular).all()
    assert_close(fine, np.eye(2) / 2)


@pytest.mark.parametrize("at", [0, 1e4, -1e4])
def test_logaddexp_at_a_tie(at):
    second = [[0.25, -0.25], [-0.25, 0.25]]
    assert_derivatives(lambda x: rg.logaddexp(x[0], x[1]), [at, at], [0.5, 0.5], second)


def test_softplus_at_zero():
    assert_derivatives(lambda x: rg.softplus(x, beta=3.0), [0], [0.5], [[0.75]])


def test_binary_cross_entropy_at_a_zero_logit():
    loss = rg.binary_cross_entropy_with_logits
    assert_derivatives(lambda x: loss(x, np.array([0.2])), [0], [0.3], [[0.25]])


@pytest.mark.parametrize("x", [[0, 0], [2, -1, 2], [800, 800, 800]], ids=str)
def test_the_softmax_family_at_ties(x):
    p = np.exp(np.subtract(x, max(x)))
    p /= p.sum()
    covariance = np.diag(p) - np.outer(p, p)
    lead = np.eye(len(x))[0] - p
    assert_derivatives(rg.logsumexp, x, p, covariance)
    assert_derivatives(lambda x: rg.log_softmax(x)[0], x, lead, -covariance)
    second = p[0] * (np.outer(lead, lead) - covariance)
    assert_derivatives(lambda x: rg.softmax(x)[0], x, p[0] * lead, second)


def test_var_of_equal_elements():
    assert_derivatives(rg.var, [0.1] * 3, [0] * 3, 2 / 3 * (np.eye(3) - 1 / 3))


def test_layer_norm_of_equal_elements():
    def first(x):
        return rg.layer_norm(x, eps=0.25)[0]

    assert_derivatives(first, [7, 7], [1, -1], np.zeros((2, 2)))


@pytest.mark.parametrize("p", [2, 3, 4])
def test_vector_norm_with_a_zero_element(p):
    x = np.array([3.0, 0, -4])
    norm = np.linalg.norm(x, p)
    first = np.sign(x) * (abs(x) / norm) ** (p - 1)
    second = (p - 1) / norm * (np.diag((abs(x) / norm) ** (p - 2)) - np.outer(first, first))
    assert_derivatives(lambda x: rg.vector_norm(x, ord=p), x, first, second)


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_vector_norm_where_the_squares_leave_the_range(scale):
    x = np.array([3, 4]) * scale
    assert_close(rg.vector_norm(x), 5 * scale, atol=0)
    assert_close(gradient(rg.vector_norm, x), [0.6, 0.8])


@pytest.mark.parametrize(
    ("exponent", "first", "second"), [(0, 0, 0), (1, 1, 0), (2, 0, 2), (2.5, 0, 0), (3, 0, 0)]
)
def test_pow_at_base_zero(exponent, first, second):
    assert_derivatives(lambda x: x**exponent, [0], [first], [[second]])


def test_pow_at_base_zero_is_flat_in_the_exponent():
    assert_derivatives(lambda x: x[0] ** x[1], [0, 2], [0, 0], [[2, 0], [0, 0]])


def test_pow_at_exponent_zero_keeps_its_mixed_derivative():
    second = [[0, 0.5], [0.5, math.log(2) ** 2]]
    assert_derivatives(lambda x: x[0] ** x[1], [2, 0], [0, math.log(2)], second)


@pytest.mark.parametrize(
    ("x", "expected"), [([-INF, 0], 0), ([-INF, -INF], -INF), ([INF, 0], INF), ([], -INF)]
)
def test_logsumexp_of_infinities_and_of_nothing(x, expected):
    assert_close(rg.logsumexp(np.array(x, float)), expected)


def test_softmax_ignores_a_masked_element():
    assert_close(gradient(lambda x: rg.softmax(x)[0], [0, -INF, 0]), [0.25, 0, -0.25])


@pytest.mark.parametrize("name", ["maximum", "minimum"])
def test_maximum_and_minimum_of_infinities_and_nan(name):
    x = np.array([-INF, 0, INF, np.nan])
    np.testing.assert_array_equal(
        rg.OPS[name](x[:, None], x).numpy(), getattr(np, name)(x[:, None], x)
    )


@pytest.mark.parametrize("name", ["relu", "abs", "sign", "elu", "max", "vector_norm"])
def test_nan_is_not_swallowed(name):
    assert np.isnan(rg.OPS[name](np.array([np.nan])).numpy()).all()
