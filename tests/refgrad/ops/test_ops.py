"""Check every op against an independent value, finite differences and its own eager result."""

import inspect
import pkgutil
from importlib import import_module
from unittest import mock

import ml_dtypes
import numpy as np
import pytest

import op_cases
import refgrad as rg
from op_cases.common import X
from op_cases.elementwise import COMPARISONS
from refgrad.autodiff import as_tuple
from refgrad.ops.define import op
from refgrad.ops.facts import FACTS
from refgrad_helpers import (
    assert_all_close,
    assert_close,
    assert_matches_finite_differences,
    derivatives,
    leaves,
    values,
)

FAMILIES = [m.name for m in pkgutil.iter_modules(op_cases.__path__) if m.name != "common"]
CASES = [one for name in FAMILIES for one in import_module(f"op_cases.{name}").cases()]
FIELDS = ("name", "expected", "arrays", "options")
FIRST_CASES = list({one.values[0]: one for one in reversed(CASES)}.values())
every_case = pytest.mark.parametrize(FIELDS, CASES)


def call(name, options):
    takes_a_list = "arrays" in inspect.signature(rg.OPS[name]).parameters

    def function(*inputs):
        rg.seed(0)
        return rg.OPS[name](*([inputs] if takes_a_list else inputs), **options)

    return function


@pytest.mark.parametrize("family", FAMILIES)
def test_the_cases_of_an_op_are_in_the_module_of_its_family(family):
    names = {one.values[0] for one in import_module(f"op_cases.{family}").cases()}
    assert names == {name for name in rg.OPS if FACTS[name].family == family}


def test_the_cases_cover_every_op_and_move_every_option():
    assert {one.values[0] for one in CASES} == set(rg.OPS)
    for name, function in rg.OPS.items():
        given = [one.values[3] for one in CASES if one.values[0] == name]
        for option in inspect.signature(function).parameters.values():
            if option.kind is option.KEYWORD_ONLY:
                drawn = [options.get(option.name, option.default) for options in given]
                assert any(value != option.default for value in drawn), (name, option.name)


def marked(one):
    """Add the mark `framework` to a case whose expected value comes from PyTorch."""
    needs_framework = getattr(one.values[1], "needs_framework", False)
    return pytest.param(
        *one.values, id=one.id, marks=pytest.mark.framework if needs_framework else ()
    )


@pytest.mark.parametrize(FIELDS, [marked(one) for one in CASES])
def test_value(name, expected, arrays, options):
    results = as_tuple(call(name, options)(*leaves(arrays)))
    truth = expected(*arrays, **options)
    assert_all_close([y.numpy() for y in results], truth if isinstance(truth, tuple) else [truth])


@pytest.mark.parametrize(FIELDS, [one for one in CASES if one.values[0] != "stop_gradient"])
def test_derivatives(name, expected, arrays, options):
    assert_matches_finite_differences(call(name, options), arrays)


@every_case
def test_the_facts_hold(name, expected, arrays, options):
    facts, parameters = FACTS[name], inspect.signature(rg.OPS[name]).parameters
    defaults = {key: p.default for key, p in parameters.items() if p.kind is p.KEYWORD_ONLY}
    shapes = dict(zip(parameters, (array.shape for array in arrays), strict=False))
    assert facts.estimate_table(shapes, defaults | options) >= 0
    results = [y.numpy() for y in as_tuple(call(name, options)(*leaves(arrays)))]
    low, high, *_ = facts.result_range
    assert all(((low <= y.real) & (y.real <= high)).all() for y in results)
    if not any(map(np.iscomplexobj, arrays)):
        assert any(map(np.iscomplexobj, results)) == facts.gives_complex
    if facts.pointwise:
        assert results[0].shape == np.broadcast_shapes(*shapes.values())
    if facts.linear:
        assert_close(call(name, options)(*(3 * x for x in arrays)), 3 * results[0])
    if facts.takes_integers:
        assert call(name, options)(*(x.astype(int) for x in arrays)).dtype.kind in "ib"
    assert set(facts.gradient_options) <= defaults.keys()


@mock.patch.dict(rg.OPS)
@mock.patch.dict(FACTS)
def test_the_facts_of_a_new_op_come_from_its_decorator_and_not_from_its_name():
    @op
    def convex2d(x):
        return x * 1

    @op(autocast=True, table_size=lambda x, copies: x[0] * copies)
    def stretched(x, *, copies=1):
        return x * 1

    x = rg.tensor([1.0], np.float32)
    with rg.autocast(np.float16):
        assert (rg.convex2d(x).dtype, rg.stretched(x).dtype) == (np.float32, np.float16)
    assert FACTS["convex2d"].estimate_table({"x": (1, 2, 3, 4)}, {}) == 0
    assert FACTS["stretched"].estimate_table({"x": (0, 3)}, {"copies": 5}) == 5


def test_stop_gradient_makes_a_constant():
    (x,) = leaves([X])
    assert_close(rg.grad(x * rg.stop_gradient(x), x)[0], X)


@pytest.mark.parametrize("name", COMPARISONS)
def test_comparison_at_a_tie_and_with_nan(name):
    x = np.array([1, 2, 3, np.nan])
    np.testing.assert_array_equal(rg.OPS[name](x, 2).numpy(), getattr(np, name)(x, 2))


@every_case
def test_static_and_sharded_agree_with_eager(name, expected, arrays, options):
    function, mesh = call(name, options), rg.Mesh(3)
    eager = derivatives(function, leaves(arrays))
    spread = [
        rg.distribute(x, mesh, [rg.Shard(x.ndim - 1) if x.ndim else rg.Replicate()])
        for x in leaves(arrays)
    ]
    assert [y.dtype for y in as_tuple(function(*spread))] == [
        y.numpy().dtype for y in as_tuple(function(*leaves(arrays)))
    ]
    assert_all_close(derivatives(rg.static(function), spread), eager)


def stays_real(one):
    name, _, arrays, _ = one.values
    has_complex = FACTS[name].gives_complex or any(map(np.iscomplexobj, arrays))
    return name != "astype" and not has_complex


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize(FIELDS, [*filter(stays_real, FIRST_CASES)])
def test_a_narrow_dtype_is_the_float64_result_rounded_once(name, expected, arrays, options, dtype):
    def cast(array, to):
        return array if array.dtype.kind in "biu" else array.astype(to)

    def run(to):
        inputs = leaves([cast(cast(array, dtype), to) for array in arrays])
        outputs = as_tuple(call(name, options)(*inputs))
        cotangents = [values(*y.shape).astype(dtype).astype(to) for y in outputs]
        gradients = rg.grad(outputs, inputs, cotangents)
        return [t.numpy() for t in (*outputs, *gradients) if t is not None]

    for narrow, wide in zip(run(dtype), run(np.float64), strict=True):
        np.testing.assert_array_equal(narrow, cast(wide, dtype), strict=True)


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
def test_astype_rounds_the_value_and_gives_the_gradient_the_inputs_dtype(dtype):
    (x,) = leaves([X])
    y = rg.astype(x, dtype=np.dtype(dtype).name)
    (gradient,) = rg.grad(y, x, [X])
    np.testing.assert_array_equal(y.numpy(), X.astype(dtype), strict=True)
    np.testing.assert_array_equal(gradient.numpy(), X.astype(dtype).astype(float), strict=True)
