"""Compare scalar functions and their first two derivatives with mpmath, at extreme inputs."""

import mpmath as mp
import pytest

import refgrad as rg
from refgrad.core import PRIMITIVES, Arithmetic
from refgrad.primitives.holomorphic import FUNCTIONS
from refgrad_helpers import assert_close, dense, leaf

# Enough digits to see a slope of 1e-300 on top of a value of 1.
DIGITS = 800


def sigmoid(x):
    return 1 / (1 + mp.exp(-x))


def both_signs(*magnitudes):
    return [(sign * magnitude,) for magnitude in magnitudes for sign in (1, -1)]


SMALL = (1e-100, 1e-12, 1e-5, 0.3)
POSITIVE = [(x,) for x in (*SMALL, 2.5, 1e12, 1e100)]
INSIDE_ONE = both_signs(1e-100, 0.3, 1 - 1e-12)
PAIRS = [(0.3, -2.5), (-1e-60, 3e-60), (2e60, 5e60), (1e-8, 7.0), (-7.0, 1e-8)]

PRIMITIVE_CASES = {
    "add": (lambda x, y: x + y, PAIRS),
    "subtract": (lambda x, y: x - y, PAIRS),
    "multiply": (lambda x, y: x * y, PAIRS),
    "divide": (lambda x, y: x / y, PAIRS),
    "power": (mp.power, [(0.3, -2.5), (1e-60, 1.5), (1e60, 2.5), (7.0, 1e-12), (2.0, 900.0)]),
    "exp": (mp.exp, both_signs(*SMALL, 30, 600)),
    "expm1": (mp.expm1, both_signs(*SMALL, 30, 600)),
    "log": (mp.log, [*POSITIVE, (1 + 1e-12,)]),
    "log1p": (mp.log1p, [*POSITIVE, (-1e-12,), (-1 + 1e-12,)]),
    "sqrt": (mp.sqrt, POSITIVE),
    "sin": (mp.sin, both_signs(*SMALL, 3.141592653589793, 1e15)),
    "cos": (mp.cos, both_signs(*SMALL, 1.5707963267948966, 1e15)),
    "sigmoid": (sigmoid, both_signs(*SMALL, 20, 40, 600)),
    "sigmoid_slope": (lambda x: sigmoid(x) * sigmoid(-x), both_signs(*SMALL, 20, 40, 600)),
    "tanh": (mp.tanh, both_signs(*SMALL, 10, 20, 300)),
    "erf": (mp.erf, both_signs(*SMALL, 6, 25)),
    "erfc": (mp.erfc, both_signs(*SMALL, 6, 25)),
    "logaddexp": (
        lambda x, y: mp.log(mp.exp(x) + mp.exp(y)),
        [(0.3, -2.5), (-100.0, 0.0), (600.0, 1.0), (1e4, 1e4), (-1e4, -1e4 + 40), (1e-12, 0.0)],
    ),
    "hypot": (mp.hypot, [(0.3, -2.5), (-1e-200, 3e-200), (2e200, 5e200)]),
    "atan2": (mp.atan2, [*PAIRS, (1e-8, -7.0), (1e-150, 3e-150), (2e150, -5e150)]),
    "one_minus_square": (lambda x: 1 - x * x, INSIDE_ONE),
    "asin": (mp.asin, INSIDE_ONE),
    "acos": (mp.acos, INSIDE_ONE),
    "atanh": (mp.atanh, INSIDE_ONE),
    "acosh": (mp.acosh, [(1 + 1e-12,), (2.5,), (1e100,), (1e200,)]),
    "asinh": (mp.asinh, both_signs(1e-100, 0.3, 1e100, 1e200)),
    "sinh": (mp.sinh, both_signs(1e-100, 0.3, 710)),
    "cosh": (mp.cosh, both_signs(1e-100, 0.3, 710)),
    "tanhshrink": (lambda x: x - mp.tanh(x), both_signs(1e-60, 1e-5, 0.99, 1.01, 30)),
    "xlogy": (lambda x, y: x * mp.log(y), [(-0.3, 2.5), (1e-60, 3e-60), (2e60, 1 + 1e-12)]),
    "xlog1py": (
        lambda x, y: x * mp.log1p(y),
        [(-0.3, 2.5), (1e-60, 3e-60), (2e60, -1e-12), (7.0, -1 + 1e-12), (0.3, 1e100)],
    ),
    "cbrt": (lambda x: mp.sign(x) * mp.cbrt(abs(x)), both_signs(1e-100, 0.3, 1e100)),
    "fmod": (lambda x, y: x - int(x / y) * y, [(1.0, 0.1), (-7.5, 2.0), (1e-60, -3.0)]),
}

# These cost too much at DIGITS, and have no flat tail that needs so many.
SPECIAL_CASES = {
    "erfinv": (mp.erfinv, both_signs(1e-12, 0.3, 1 - 1e-12)),
    "ndtri": (lambda x: mp.sqrt(2) * mp.erfinv(2 * x - 1), [(1e-12,), (0.3,), (1 - 1e-12,)]),
    "lgamma": (
        lambda x: mp.loggamma(x).real,
        [*both_signs(1e-12, 0.3, 1 + 1e-9, 2 - 1e-9, 1000.25), (1e20,)],
    ),
    "digamma": (mp.digamma, [*both_signs(1e-12, 1.4616321449, 30.25), (1e20,)]),
    "i0": (lambda x: mp.besseli(0, x).real, both_signs(1e-12, 0.3, 30, 712)),
    "i1": (lambda x: mp.besseli(1, x).real, both_signs(1e-12, 0.3, 30, 712)),
    "sinc": (mp.sincpi, both_signs(1e-12, 1e-5, 0.63, 0.64, 3 + 1e-9, 1e12 + 0.25)),
}
FAMILIES = {"polygamma", "bessel_i"}
"""Primitives with an order, which are reached through the ops above."""
FAMILIES |= {"erfcx", "scaled_bessel_i", "lgamma_rise", "gamma_density", "incomplete_gamma"}
"""The same for the ops in `test_special_traps`."""

OP_CASES = {
    "silu": ({}, lambda x: x * sigmoid(x), both_signs(*SMALL, 40, 89, 600)),
    "elu": ({"alpha": 2.0}, lambda x: 2 * mp.expm1(x), [(-x,) for x in (*SMALL, 40, 600)]),
    "softplus": ({"beta": 2.0}, lambda x: mp.log1p(mp.exp(2 * x)) / 2, both_signs(*SMALL, 20, 300)),
    "gelu": ({}, lambda x: x * mp.erfc(-x / mp.sqrt(2)) / 2, both_signs(*SMALL, 6, 12)),
    "rsqrt": ({}, lambda x: 1 / mp.sqrt(x), POSITIVE),
    "reciprocal": ({}, lambda x: 1 / x, both_signs(*SMALL, 1e100)),
    "tan": ({}, mp.tan, both_signs(1e-100, 0.3, 1.5707963267948966)),
    "atan": ({}, mp.atan, both_signs(1e-100, 0.3, 1e60)),
    "logit": ({}, lambda x: mp.log(x / (1 - x)), [(1e-100,), (0.5 + 1e-12,), (1 - 1e-12,)]),
    "softsign": ({}, lambda x: x / (1 + abs(x)), both_signs(1e-100, 0.3, 1e60)),
    "log_sigmoid": ({}, lambda x: mp.log(sigmoid(x)), both_signs(1e-100, 40, 600)),
    "mish": ({}, lambda x: x * mp.tanh(mp.log1p(mp.exp(x))), both_signs(1e-100, 0.3, 40, 300)),
}


def truth(function, point, *variables):
    """Central differences, with a step far below the scale of the point."""
    if not variables:
        return function(*point)
    step = (abs(point[variables[0]]) or 1) * mp.mpf(10) ** -40
    ahead, behind = list(point), list(point)
    ahead[variables[0]] += step
    behind[variables[0]] -= step
    rise = truth(function, ahead, *variables[1:]) - truth(function, behind, *variables[1:])
    return rise / (2 * step)


def assert_accurate(function, exact, point, digits=DIGITS):
    inputs = [leaf(x) for x in point]
    result = function(*inputs)
    found = {(): result.numpy()}
    for i, first in enumerate(rg.grad(result, inputs, create_graph=True)):
        found[i,] = first.numpy()
        for j, second in enumerate(rg.grad(first, inputs, retain_graph=True)):
            found[i, j] = dense(second, result)
    with mp.workdps(digits):
        for variables, value in found.items():
            expected = float(truth(exact, [mp.mpf(x) for x in point], *variables))
            assert_close(value, expected, rtol=1e-13, atol=0)


def test_the_cases_cover_every_primitive_that_rounds():
    rounding = {name for name, p in PRIMITIVES.items() if p.arithmetic is Arithmetic.ROUNDS}
    # `test_complex` has the complex forms, and the transform is no function of one number.
    rounding -= {"fourier", *(primitive.name for primitive in FUNCTIONS)}
    assert set(PRIMITIVE_CASES) | (set(SPECIAL_CASES) & rounding) | FAMILIES == rounding


def points(table):
    return [
        pytest.param(name, point, id=f"{name}{point}")
        for name, entry in table.items()
        for point in entry[-1]
    ]


@pytest.mark.parametrize(("name", "point"), points(PRIMITIVE_CASES))
def test_primitive(name, point):
    assert_accurate(PRIMITIVES[name], PRIMITIVE_CASES[name][0], point)


@pytest.mark.parametrize(("name", "point"), points(OP_CASES))
def test_op(name, point):
    options, exact, _ = OP_CASES[name]
    assert_accurate(lambda x: rg.OPS[name](x, **options), exact, point)


@pytest.mark.parametrize(("name", "point"), points(SPECIAL_CASES))
def test_special_function(name, point):
    assert_accurate(rg.OPS[name], SPECIAL_CASES[name][0], point, digits=140)


@pytest.mark.parametrize("point", both_signs(*SMALL, 4, 8), ids=str)
def test_gelu_with_tanh(point):
    def exact(x):
        return x * (1 + mp.tanh(mp.sqrt(2 / mp.pi) * (x + mp.mpf("0.044715") * x**3))) / 2

    assert_accurate(lambda x: rg.gelu(x, approximate="tanh"), exact, point)
