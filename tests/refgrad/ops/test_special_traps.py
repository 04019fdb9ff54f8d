"""Special functions to third order in their tails and at singular points, and curves at kinks."""

import itertools
import math

import ml_dtypes
import mpmath as mp
import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, dense, gradient, leaf

INF, NAN = math.inf, math.nan


def derivative(name, point, variables):
    inputs = [leaf(x) for x in point]
    result = rg.OPS[name](*inputs)
    for variable in variables:
        (result,) = rg.grad(result, inputs[variable], create_graph=True)
    return dense(result, inputs[0])


def scaled_bessel(order):
    return lambda x: mp.exp(-abs(x)) * mp.besseli(order, x).real


def alone(*points):
    return [(x,) for x in points]


GAMMA_POINTS = [
    *((0.3, 0.2), (2.5, 0.99), (2.5, 1.01), (0.3, 1.5), (1e-8, 0.5), (1e-8, 3.0), (1.5, 1e-12)),
    *((7.0, 60.0), (60.0, 7.0), (19.5, 23.0), (300.5, 310.0), (300.5, 270.0)),
]
FORMULAS = {
    "erfcx": (lambda x: mp.exp(x * x) * mp.erfc(x), alone(-25.3, -0.4, 1e-9, 0.7, 9.3, 1e3, 1e12)),
    "ndtr": (mp.ncdf, alone(-8.0, 1e-9, 8.0)),
    "log_ndtr": (lambda x: mp.log(mp.ncdf(x)), alone(-1e12, -1e3, -20.0, -0.31, -0.29, 0.0, 8.0)),
    "i0e": (scaled_bessel(0), alone(-1e12, -29.9, -1e-9, 0.4, 8.0, 30.1, 1e3)),
    "i1e": (scaled_bessel(1), alone(-1e12, -29.9, -1e-9, 0.4, 8.0, 30.1, 1e3)),
    "entr": (lambda x: -x * mp.log(x), alone(1e-12, 0.7, 1e12)),
    "logaddexp2": (lambda x, y: mp.log(2**x + 2**y, 2), [(0.3, -2.5), (1e4, 1e4 - 3)]),
    "betaln": (
        lambda a, b: mp.log(abs(mp.beta(a, b))),
        [(2.5, 2.5), (0.3, 1e20), (1e12, 4.0), (20.2, 1e-9), (40.0, 40.0), (-2.3, 1e6)],
    ),
    "gammainc": (lambda a, x: mp.gammainc(a, 0, x, regularized=True), GAMMA_POINTS),
    "gammaincc": (lambda a, x: mp.gammainc(a, x, mp.inf, regularized=True), GAMMA_POINTS[:6:2]),
}


@pytest.mark.parametrize(
    ("name", "point"),
    [(name, point) for name, (_, points) in FORMULAS.items() for point in points],
    ids=str,
)
def test_three_derivatives_against_mpmath(name, point):
    sizes = []
    for order in range(4):
        # Near the peak of the gamma density, a higher derivative is a difference of terms that
        # are as large as the derivatives of the order below.
        atol = 1e-13 * min(sizes) if name == "gammainc" and order > 1 else 0
        sizes = []
        for variables in itertools.combinations_with_replacement(range(len(point)), order):
            with mp.workdps(70 if max(map(abs, point)) > 1e6 else 35):
                counts = [variables.count(i) for i in range(len(point))]
                expected = float(mp.diff(FORMULAS[name][0], point, counts))
            sizes.append(abs(expected))
            assert_close(derivative(name, point, variables), expected, rtol=1e-13, atol=atol)


def test_gammaincc_keeps_its_last_digits_and_its_tails():
    assert_close(rg.gammaincc(0.5, 0.9), math.erfc(math.sqrt(0.9)), rtol=5e-15, atol=0)
    assert_close(rg.gammaincc(1, 300), math.exp(-300), rtol=1e-13, atol=0)
    assert_close(rg.gammaincc(1e-30, [0.5, 2]), [1e-30 * mp.e1(x) for x in (0.5, 2)], atol=0)


def test_gammainc_at_the_peak_of_a_narrow_density():
    a = 1e20
    height = 1 / math.sqrt(2 * math.pi * a)
    assert_close(rg.gammainc(a, a), 0.5 + height / 3, rtol=1e-14, atol=0)
    assert_close(derivative("gammainc", (a, a), [0]), -height, atol=0)
    assert_close(derivative("gammainc", (a, a), [1]), height, atol=0)


@pytest.mark.parametrize(("a", "slopes"), [(1, [1, -1, 1]), (2, [0, 1, -2]), (3.5, [0, 0, 0])])
def test_gammainc_at_an_x_of_zero(a, slopes):
    assert_close([derivative("gammainc", (a, 0), [1] * n) for n in (1, 2, 3)], slopes)
    assert_close([derivative("gammainc", (a, 0), [0] * n) for n in range(4)], [0, 0, 0, 0])


def test_gammainc_at_the_ends_of_its_domain():
    assert_close(rg.gammainc([0, 0, 2], [0.5, 3, INF]), [1, 1, 1])
    assert_close(derivative("gammaincc", (0, 3), [0]), float(mp.e1(3)))
    assert np.isnan(rg.gammainc([0, -1, 1, NAN], [0, 2, -1, 2]).numpy()).all()


def test_the_scaled_bessel_functions_at_zero():
    assert_close(gradient(rg.i0e, [-1e-200, 0, 1e-200]), [1, 0, -1])
    assert_close(gradient(rg.i1e, [-1e-200, 0, 1e-200]), [0.5, 0.5, 0.5])


def test_infinite_arguments():
    assert_close(rg.erfcx([-INF, INF]), [INF, 0])
    assert_close(rg.log_ndtr([-INF, INF]), [-INF, 0])
    assert_close(rg.entr([-1, 0]), [-INF, 0])
    assert_close(rg.logaddexp2([-INF, -INF, INF], [-INF, 3, 3]), [-INF, 3, INF])


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.float16, ml_dtypes.bfloat16])
def test_nan_to_num_defaults_to_the_range_of_the_dtype(dtype):
    largest, x = float(ml_dtypes.finfo(dtype).max), [NAN, INF, -INF, 2]
    result = rg.nan_to_num(leaf(x, dtype))
    assert result.dtype == dtype
    assert_close(result, [0, largest, -largest, 2])
    assert_close(gradient(rg.nan_to_num, x, dtype), [0, 0, 0, 1])


def test_nan_to_num_does_not_replace_a_replacement():
    assert_close(rg.nan_to_num([NAN, INF], nan=INF, posinf=1.0), [INF, 1])


def test_threshold_replaces_the_threshold_itself_and_keeps_nan():
    result = rg.threshold([-INF, 1, 2, NAN], threshold=1.0, value=5.0).numpy()
    np.testing.assert_array_equal(result, [5, 5, 2, NAN])


def test_interp_is_exact_on_its_points_and_splits_their_kinks():
    assert_close(rg.interp([0, 1, 3], [0, 1, 3], [1e20, 1, 2]), [1e20, 1, 2], rtol=0, atol=0)
    assert_close(gradient(lambda x: rg.interp(x, [0, 1, 3], [0, 4, 8]), [0, 1, 3]), [2, 3, 1])


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("polygamma", "at least 0", [1.0], {"n": -1}),
        ("polygamma", "whole number", [1.0], {"n": 1.5}),
        ("polygamma", "overflows", [1.0], {"n": 1000}),
        ("multigammaln", "at least 1", [1.0], {"p": 0}),
        ("polyval", "vector", [1.0, 1.0], {}),
        ("interp", "one size", [1.0, [1.0, 2.0], [1.0]], {}),
        ("interp", "one size", [1.0, [], []], {}),
        ("interp", "single number", [1.0, [1.0], [1.0], [1.0]], {}),
        ("interp", "be extrapolated", [1.0, [1.0], [1.0], 1.0], {"extrapolate": "left"}),
        ("interp", "period", [1.0, [1.0], [1.0]], {"period": 0.0}),
    ],
)
def test_bad_input(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)
