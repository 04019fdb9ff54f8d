"""The interpreter in mpmath, and the limits that it finds."""

import inspect
import math
import pkgutil
from importlib import import_module

import numpy as np
import pytest
from mpmath import mp

import op_cases
import refgrad as rg
from precise.differences import InMpmath
from precise.forward import Forward, Quantity, one_hot
from precise.in_float64 import InFloat64
from precise.span import span
from refgrad.autodiff import as_tuple
from refgrad.ops.define import REPLAYS
from refgrad_helpers import assert_close

FAMILIES = [m.name for m in pkgutil.iter_modules(op_cases.__path__) if m.name != "common"]
CASES = [one.values for name in FAMILIES for one in import_module(f"op_cases.{name}").cases()]
FIRST_CASES = {name: (arrays, options) for name, _, arrays, options in reversed(CASES)}


def derivative(function, x, order=1, method=InMpmath, op=""):
    """In the first element of `x`."""
    point = {"x": np.atleast_1d(np.array(x, float))}
    forward = Forward(lambda inputs, call: [call(op, lambda: function(inputs["x"]))], point)
    quantity = Quantity(forward, point, ({"x": one_hot(point["x"].shape, [0])},) * order)
    return span(quantity, method(quantity))


@pytest.mark.parametrize("name", sorted(rg.OPS.keys() - REPLAYS.keys()))
def test_every_op_has_the_same_value_in_mpmath(name):
    arrays, options = FIRST_CASES[name]
    takes_a_list = "arrays" in inspect.signature(rg.OPS[name]).parameters

    def function(inputs, _):
        tensors = list(inputs.values())
        return as_tuple(rg.OPS[name](*([tensors] if takes_a_list else tensors), **options))

    point = {str(position): np.asarray(x) for position, x in enumerate(arrays)}
    forward = Forward(function, point)
    with mp.workprec(100):
        precise = forward.run(point, precisely=True)
    for found, expected in zip(precise, forward.run(point), strict=True):
        assert_close(
            found.astype(complex if np.iscomplexobj(expected) else float),
            expected,
            rtol=1e-7 if name == "astype" else 1e-11,
        )


@pytest.mark.parametrize(
    ("function", "x", "order", "right"),
    [
        (lambda x: rg.gelu(x, approximate="tanh"), 1e30, 1, 1),
        (rg.tanh, 300, 1, 4 * math.exp(-600)),
        (lambda x: rg.logaddexp(x, 0), 700, 2, math.exp(-700)),
        (rg.log, 1e-150, 2, -1e300),
        (rg.square, 0, 1, 0),
        (lambda x: x**1.5, 0, 1, 0),
        (lambda x: rg.det(rg.reshape(x, shape=(2, 2))), [1, 2, 3, 6], 1, 6),
        (rg.logsumexp, [0, 0], 2, 0.25),
    ],
)
def test_a_smooth_point_at_any_magnitude(function, x, order, right):
    found = derivative(function, x, order)
    assert not found.is_kink
    assert found.middle == pytest.approx(right, rel=1e-15, abs=0)


@pytest.mark.parametrize(
    ("function", "x", "order", "ends"),
    [
        (rg.abs, 0, 1, (-1, 1)),
        (rg.median, [1, 1, 1], 1, (0, 1)),
        (rg.vector_norm, [0, 0], 1, (-1, 1)),
        (lambda x: rg.hardshrink(x, lambd=1.0), 1, 1, (0, 1)),
        (rg.elu, 0, 2, (0, 1)),
    ],
)
def test_a_kink_or_a_jump_spans_its_sides(function, x, order, ends):
    found = derivative(function, x, order)
    assert (found.low, found.high) == pytest.approx(ends)


@pytest.mark.parametrize(
    ("function", "order"), [(rg.sqrt, 1), (rg.abs, 2), (lambda x: rg.xlogy(x, x), 1)]
)
def test_a_pole_has_no_derivative(function, order):
    assert not derivative(function, 0, order).exists


def test_a_stopped_value_is_held():
    assert derivative(lambda x: x * rg.stop_gradient(x), 3, op="stop_gradient").middle == 3


@pytest.mark.parametrize("order", [1, 2])
def test_richardson_is_within_its_own_error(order):
    found = derivative(rg.exp, 1.5, order, InFloat64)
    assert abs(found.middle - math.exp(1.5)) <= found.error < 1e-4
