"""Matrices at which the usual formulas of linear algebra fail."""

import mpmath
import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, assert_matches_finite_differences, gradient, values

TURN = np.linalg.qr(values(3, 2))[0]


@pytest.mark.parametrize(
    ("function", "x"),
    [
        (lambda x: rg.matrix_norm(x, ord="nuc"), TURN),
        (rg.pinv, TURN),
        (rg.matrix_exp, np.eye(2)),
        (rg.matrix_exp, np.zeros((2, 2))),
        (lambda x: rg.pinv(x, rtol=0.1), np.diag([1.0, 1.0, 0.0, 0.0])),
        (lambda x: rg.pinv(x, rtol=0.9), TURN * [1, 0.8]),
        (lambda x: rg.matrix_power(x, n=3), np.ones((2, 2))),
    ],
)
def test_smooth_to_second_order_at_repeated_and_dropped_values(function, x):
    assert_matches_finite_differences(function, [x])


def test_the_sum_of_repeated_eigenvalues_is_the_trace():
    assert_close(gradient(rg.eigvalsh, np.ones((3, 3))), np.eye(3))


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_singular_vectors_at_extreme_magnitudes(scale):
    def first_vector(x):
        return rg.svd(x, full_matrices=False)[0][:, 0]

    x = values(3, 2)
    assert_close(gradient(first_vector, x * scale) * scale, gradient(first_vector, x))


def test_slogdet_beyond_the_range_of_the_determinant():
    sign, logarithm = rg.slogdet(np.diag([-1e200, 1e200]))
    assert_close(sign, -1)
    assert_close(logarithm, 400 * np.log(10))


@pytest.mark.parametrize("scale", [1e-9, 2, 40])
def test_matrix_exp_against_mpmath(scale):
    x = scale * values(3, 3)
    with mpmath.workdps(60):
        right = np.array(mpmath.expm(mpmath.matrix(x)).tolist(), float)
    assert_close(rg.matrix_exp(x), right, rtol=1e-14 * max(scale, 1), atol=0)


@pytest.mark.parametrize("op", ["cholesky", "eigvalsh", "svdvals", "pinv", "matrix_exp"])
def test_a_bad_matrix_spoils_only_its_own_place_in_a_batch(op):
    bad, good = rg.OPS[op](np.array([[[np.inf, 0], [0, 1]], np.eye(2)])).numpy()
    assert np.isnan(bad).any()
    assert_close(good, rg.OPS[op](np.eye(2)).numpy())


@pytest.mark.parametrize(
    ("op", "shapes", "options", "cause"),
    [
        ("einsum", [(2, 3)], {"equation": "ij,j"}, "first 2 operands"),
        ("einsum", [(2, 3)], {"equation": "ii"}, "differ in size"),
        ("einsum", [(2, 3)], {"equation": "i->i"}, "does not fit"),
        ("einsum", [(2, 3)], {"equation": "ij->k"}, "one of its own"),
        ("einsum", [(2, 3)], {"equation": "i.j"}, "not an equation"),
        ("cross", [(2,), (2,)], {}, "size 3"),
        ("vecdot", [(2,), (1,)], {}, "must agree"),
        ("tensordot", [(2, 3), (2, 3)], {"axes": 1}, "do not fit"),
        ("solve_triangular", [(2, 2), (3, 2)], {"upper": True}, "do not fit"),
        ("eigh", [(2, 3)], {}, "square"),
        ("qr", [(2, 3)], {"mode": "raw"}, "reduced, complete"),
        ("matrix_norm", [(2, 3)], {"ord": 3}, "ord must be"),
        ("matrix_power", [(2, 2)], {"n": 0.5}, "whole number"),
    ],
)
def test_bad_input(op, shapes, options, cause):
    with pytest.raises(ValueError, match=f"^{op}: .*{cause}"):
        rg.OPS[op](*(values(*shape) for shape in shapes), **options)
