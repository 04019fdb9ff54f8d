"""Check every op that takes complex input against an independent value and finite differences."""

import inspect
import pkgutil
from importlib import import_module

import mpmath
import numpy as np
import pytest

import op_cases
import refgrad as rg
from refgrad.autodiff import as_tuple
from refgrad.ops.facts import FACTS
from refgrad.primitives.parts import from_parts, imaginary_part, real_part
from refgrad_helpers import assert_matches_finite_differences, values

FAMILIES = [m.name for m in pkgutil.iter_modules(op_cases.__path__) if m.name != "common"]
CASES = [one for name in FAMILIES for one in import_module(f"op_cases.{name}").cases()]
PER_OP = 3
FREE_OF_PHASE = {
    "eigh": lambda w, v: (w, rg.abs(v)),
    "qr": lambda q, r: (q @ r, rg.abs(r[..., :1, :])),
    "svd": lambda u, s, vh: (s, u[..., : s.shape[-1]] @ vh[..., : s.shape[-1], :]),
}


def has_a_complex_form(one):
    """Reject the calls in which a float argument has to stay real."""
    name, _, arrays, options = one.values
    has_real_argument = name in ("cov", "istft") and any(x.dtype.kind == "f" for x in arrays[1:])
    return not (has_real_argument or options.get("onesided"))


def first_cases():
    names = sorted(name for name, facts in FACTS.items() if facts.takes_complex)
    for name in (name for name in names if name != "stop_gradient"):
        own = [one for one in CASES if one.values[0] == name and has_a_complex_form(one)]
        yield from (pytest.param(name, *one.values[2:], id=one.id) for one in own[:PER_OP])


def on_parts(name, options, arrays):
    """Return the op as a real function of the real parts, followed by the imaginary ones."""
    floats = [n for n, array in enumerate(arrays) if array.dtype.kind == "f"]
    takes_a_list = "arrays" in inspect.signature(rg.OPS[name]).parameters

    def function(*given):
        inputs = list(given[: len(arrays)])
        for n, imaginary in zip(floats, given[len(arrays) :], strict=True):
            inputs[n] = from_parts(inputs[n], imaginary)
        results = as_tuple(rg.OPS[name](*([inputs] if takes_a_list else inputs), **options))
        results = FREE_OF_PHASE.get(name, lambda *same: same)(*results)
        inexact = (y for y in results if y.dtype.kind in "fc")
        return tuple(part(y) for y in inexact for part in (real_part, imaginary_part))

    return function, [*arrays, *(0.3 * values(*arrays[n].shape, seed=5 + n) for n in floats)]


@pytest.mark.parametrize(("name", "arrays", "options"), [*first_cases()])
def test_derivatives(name, arrays, options):
    if name == "nan_to_num":  # The gradient is left open at a number with one part of NaN.
        arrays = [np.where(np.isnan(x), 0.7, x) for x in arrays]
    assert_matches_finite_differences(*on_parts(name, options, arrays))


FUNCTIONS = {
    **{
        name: getattr(mpmath, name)
        for name in ["exp", "expm1", "log", "log1p", "sqrt", "sin", "cos", "tan"]
    },
    **{name: getattr(mpmath, name) for name in ["sinh", "cosh", "tanh", "asin", "acos", "atan"]},
    **{name: getattr(mpmath, name) for name in ["asinh", "acosh", "atanh", "log10", "sigmoid"]},
    "sinc": mpmath.sincpi,
    "tanhshrink": lambda z: z - mpmath.tanh(z),
    "rsqrt": lambda z: 1 / mpmath.sqrt(z),
}
POINTS = [0.3 - 0.4j, -2.5 + 1e-9j, -2.5 - 1e-9j, 1e-9 - 3j, -1e-9 + 3j, 1e-7 + 2e-7j, 30 + 2j]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_and_three_derivatives_agree_with_mpmath(name):
    """The points lie beside both sides of the cuts, near 0, and in a tail."""
    z = rg.tensor(POINTS, requires_grad=True)
    y = rg.OPS[name](z)
    with mpmath.workdps(60):
        for order in range(4):
            right = [complex(mpmath.diff(FUNCTIONS[name], mpmath.mpc(x), order)) for x in POINTS]
            np.testing.assert_allclose(y.numpy(), right, rtol=1e-10, atol=1e-300)
            (y,) = rg.jvp(lambda z, order=order: derivative(name, z, order), [z], [ones(z)])[1]


def ones(z):
    return rg.tensor(np.ones(z.shape, complex))


def derivative(name, z, order):
    if not order:
        return rg.OPS[name](z)
    return rg.jvp(lambda z: derivative(name, z, order - 1), [z], [ones(z)])[1][0]


def test_the_gradient_is_that_of_the_real_part_plus_i_times_that_of_the_imaginary_part():
    z = rg.tensor(3 + 4j, requires_grad=True)
    assert rg.grad(rg.abs(z), z)[0].numpy() == pytest.approx(0.6 + 0.8j)
    assert rg.grad(z * z, z)[0].numpy() == 6 - 8j


def test_a_real_operand_has_a_real_gradient_and_complex64_stays():
    x, z = rg.tensor(2, np.float32, True), rg.tensor(1 + 3j, np.complex64, True)
    y = x * z
    found = rg.grad(y, [x, z], [rg.tensor(1j)])
    assert [t.dtype.name for t in (y, *found)] == ["complex64", "float32", "complex64"]
    assert [t.numpy() for t in found] == [3, 2j]


@pytest.mark.parametrize("name", ["relu", "max", "sort", "erf", "floor"])
def test_an_op_without_a_complex_form_refuses(name):
    with pytest.raises(ValueError, match=f"{name}: it is not defined on complex numbers"):
        rg.OPS[name](rg.tensor([1j]))
