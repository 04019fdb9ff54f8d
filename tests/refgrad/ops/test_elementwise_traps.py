"""Elementwise ops at jumps, kinks, signed zeros and the ends of the floating-point range."""

import math

import numpy as np
import pytest

import refgrad as rg
from refgrad.ops.define import REPLAYS
from refgrad_helpers import assert_close, gradient, hessian, leaf

NAN = math.nan


def both(function):
    return lambda pair: function(pair[0], pair[1])


def test_ldexp_where_the_power_alone_leaves_the_range():
    x, exponent = np.array([1e-300, 1e300]), np.array([1501, -1501])
    assert_close(rg.ldexp(x, exponent), np.ldexp(x, exponent), rtol=0, atol=0)


def test_lerp_reaches_both_ends_exactly():
    assert_close(rg.lerp([1e20, 1.0], [1.0, 1e20], [1.0, 0.0]), [1, 1])


def test_erfc_keeps_its_last_digits_in_the_tail():
    x = np.linspace(1, 26, 50)
    assert_close(rg.erfc(x), [math.erfc(one) for one in x], rtol=1.5e-15, atol=0)


def test_round_takes_a_half_to_the_even_neighbour():
    assert_close(rg.round([-1.5, 0.5, 2.5, 0.49999999999999994]), [-2, 0, 2, 0])


@pytest.mark.parametrize(
    ("name", "x", "quotient"), [("fmod", 1, 9), ("fmod", -1, -9), ("remainder", -1, -10)]
)
def test_a_quotient_that_rounds_to_a_whole_number(name, x, quotient):
    assert_close(rg.OPS[name](x, 0.1), getattr(np, name)(x, 0.1), atol=0)
    assert_close(gradient(both(rg.OPS[name]), [x, 0.1]), [1, -quotient])


def test_copysign_reads_the_sign_of_zero_and_of_infinity():
    assert_close(rg.copysign(-2, [0.0, -0.0, math.inf, -math.inf]), [2, -2, 2, -2])


@pytest.mark.parametrize("name", ["fmax", "fmin"])
def test_fmax_and_fmin_pass_over_nan(name):
    assert_close(rg.OPS[name]([NAN, 2], [3, NAN]), [3, 2])
    assert_close(gradient(both(rg.OPS[name]), [NAN, 3]), [0, 1])
    assert np.isnan(rg.OPS[name](NAN, NAN).numpy())


def test_hypot_at_the_origin_and_on_an_axis():
    assert_close(gradient(both(rg.hypot), [0, 0]), [0, 0])
    assert_close(hessian(both(rg.hypot), [0, -2]), [[0.5, 0], [0, 0]])


def test_xlogy_keeps_its_slope_where_x_is_zero():
    assert_close(rg.xlogy(0, 0), 0)
    assert_close(gradient(both(rg.xlogy), [0, 2]), [math.log(2), 0])
    assert_close(hessian(both(rg.xlogy), [0, 2]), [[0, 0.5], [0.5, 0]])


def test_xlog1py_keeps_its_slope_where_x_is_zero():
    assert_close(rg.xlog1py(0, [-1, -2, math.inf]), [0, 0, 0])
    assert np.isnan(rg.xlog1py(0, NAN).numpy())
    assert_close(gradient(both(rg.xlog1py), [0, 1]), [math.log(2), 0])
    assert_close(hessian(both(rg.xlog1py), [0, 1]), [[0, 0.5], [0.5, 0]])


@pytest.mark.parametrize(
    ("name", "options", "at", "expected"),
    [
        ("sinc", {}, 0, (1, 0, -(math.pi**2) / 3)),
        ("sinc", {}, 1e20, (0, 1e-20, -2e-40)),
        ("i0", {}, 0, (1, 0, 0.5)),
        ("i1", {}, 0, (0, 0.5, 0)),
        ("tanhshrink", {}, 0, (0, 0, 0)),
        ("logit", {}, 0.5, (0, 4, 0)),
        ("hardswish", {}, 0, (0, 0.5, 1 / 3)),
        ("hardshrink", {"lambd": 0.0}, 0, (0, 1, 0)),
        ("softshrink", {"lambd": 0.0}, 0, (0, 1, 0)),
        ("log_sigmoid", {}, 0, (-math.log(2), 0.5, -0.25)),
        ("celu", {"alpha": 0.1}, 750, (750, 1, 0)),
        ("selu", {}, 750, (750 * 1.0507009873554805, 1.0507009873554805, 0)),
    ],
)
def test_value_and_two_derivatives_where_a_formula_fails(name, options, at, expected):
    def function(x):
        return rg.OPS[name](x, **options)

    found = function(leaf(at)).numpy(), gradient(function, at), hessian(function, at)[0, 0]
    assert_close(found, expected, atol=0)


@pytest.mark.parametrize("name", ["smooth_l1_loss", "huber_loss"])
def test_a_rounded_loss_is_a_parabola_at_zero_error(name):
    assert_close(hessian(both(rg.OPS[name]), [2, 2]), [[1, -1], [-1, 1]])


def test_hardshrink_is_zero_on_its_jump():
    assert_close(rg.hardshrink([-0.5, 0.5, math.inf]), [0, 0, math.inf])


def test_binary_cross_entropy_is_finite_at_certainty():
    x, target = np.array([0.0, 0, 1, 1]), np.array([0.0, 1, 0, 1])
    assert_close(rg.binary_cross_entropy(x, target, reduction="none"), [0, 100, 100, 0])


def test_kl_div_with_an_impossible_target():
    assert_close(rg.kl_div([-1.0, -2.0], [0.0, 1.0], reduction="sum"), 2)


def test_a_replay_of_rrelu_recovers_slopes_within_the_range_only():
    def replayed(x):
        result = rg.tensor([-1.0, -3.0, 5.0])
        return REPLAYS["rrelu"](result, x, lower=0.125, upper=0.5, training=True)

    assert_close(gradient(replayed, [-4, -4, 5]), [0.25, 0.5, 1])


@pytest.mark.parametrize(
    ("name", "shapes", "options", "cause"),
    [
        ("celu", [()], {"alpha": 0.0}, "alpha"),
        ("glu", [(3,)], {}, "even size"),
        ("softshrink", [(2,)], {"lambd": -1.0}, "lambd"),
        ("hardtanh", [()], {"min_val": 2.0}, "min_val"),
        ("huber_loss", [(), ()], {"delta": 0.0}, "delta"),
        ("kl_div", [(2,), (3,)], {}, "shape"),
        ("logit", [()], {"eps": 0.7}, "eps"),
        ("masked_fill", [(2,), (2,), (2,)], {}, "single number"),
        ("prelu", [(2, 3), (2,)], {}, "slopes"),
        ("rrelu", [()], {"lower": 0.5}, "lower"),
        ("smooth_l1_loss", [(), ()], {"beta": -1.0}, "beta"),
    ],
)
def test_bad_input(name, shapes, options, cause):
    with pytest.raises(ValueError, match=f"^{name}: .*{cause}"):
        rg.OPS[name](*map(np.ones, shapes), **options)
