"""`gradspec.check` on the modules of Flax and Equinox. Planted mistakes keep the tests short."""

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from flax import linen, nnx

from gradspec.check.entry import examine
from gradspec.check.frameworks import load
from gradspec.check.subject.function import FunctionUnderTest

pytestmark = pytest.mark.framework
EAGER = ["eager"]
X = jnp.array([0.5, -1.25, 2.0])


def product(factor):
    function = jax.custom_vjp(jnp.multiply)
    function.defvjp(lambda x, w: (x * w, (x, w)), lambda r, g: (g * r[1], factor * g * r[0]))
    return function


WRONG = product(2)


class Nnx(nnx.Module):
    def __init__(self):
        self.gain, self.calls = nnx.Param(X + 1), nnx.BatchStat(jnp.zeros(()))
        self.rngs = nnx.Rngs(0)

    def __call__(self, x):
        self.calls[...] += 1
        self.rngs()
        return WRONG(x, self.gain[...])


class Linen(linen.Module):
    @linen.compact
    def __call__(self, x):
        self.variable("batch_stats", "mean", jnp.zeros, 3).value = jax.lax.stop_gradient(x)
        return WRONG(x, self.param("gain", linen.initializers.ones, 3))


class Equinox(eqx.Module):
    gain: jax.Array
    table: jax.Array
    factor: float = eqx.field(static=True)

    def __call__(self, x):
        return product(self.factor)(x, self.gain) + jax.lax.stop_gradient(self.table)


def wrong(fn, *args, **options):
    return [x.tensor for x in examine(fn, *args, modes=EAGER, **options).findings]


def differentiated(fn, *args):
    return FunctionUnderTest(load("jax"), fn, args, {}).differentiated


def test_only_the_params_of_an_nnx_module_are_differentiated_and_its_state_is_kept():
    module = Nnx()
    assert differentiated(module, X) == ["x", "gain"]
    assert wrong(nnx.jit(lambda model, x: model(x)), module, X) == ["model.gain"]
    assert module.calls[...] == module.rngs.default.count[...] == 0


def test_a_closed_over_module_is_checked_behind_a_cached_trace_which_stays_usable():
    model = Equinox(X + 1, X - 1, 2)
    traced = jax.jit(jax.checkpoint(lambda x: model(x)))
    expected = traced(X)
    assert wrong(traced, X) == ["model.gain"]
    assert np.array_equal(traced(X), expected)


def test_the_ways_to_hold_a_module():
    model, module = Equinox(X + 1, X - 1, 1), Nnx()

    class Trainer:
        def __init__(self):
            self.net = module

        def loss(self, x):
            return self.net(x)

    for wrap in (jax.vmap, eqx.filter_vmap, eqx.filter_jit):
        assert differentiated(wrap(model), X)[1:] == ["gain", "table"]
    assert differentiated(Trainer().loss, X) == ["x", "net.gain"]
    assert differentiated(lambda x, own=module: own(x), X) == ["x", "own.gain"]
    assert differentiated(nnx.jit(lambda x: module(x)), X) == ["x", "module.gain"]


def test_the_params_of_a_linen_module_are_found_and_its_statistics_are_not_judged():
    model = Linen()
    variables, options = model.init(jax.random.key(0), X), {"mutable": ["batch_stats"]}
    assert wrong(model.apply, variables, X, kwargs=options) == ["variables['params']['gain']"]
    assert wrong(model.bind(variables, **options), X) == ["['params']['gain']"]
    own = variables["params"]
    assert differentiated(lambda x: model.apply({"params": own}, x), X) == ["x", "own['gain']"]


def test_what_equinox_freezes_with_stop_gradient_is_named_in_a_warning():
    model = Equinox(X + 1, X - 1, 1)
    report = examine(model, X, ref=lambda x: x * model.gain + (X - 1), modes=EAGER)
    assert (report.checked, report.findings) == (["x", "gain"], [])
    assert report.gaps == ["table went unchecked, because of stop_gradient"]
    assert wrong(model, X, ref=lambda x: x * model.gain + model.table) == ["table"]


def test_a_module_that_a_custom_vjp_closes_over_is_named_in_a_warning():
    model = Equinox(X + 1, X - 1, 1)
    function = jax.custom_vjp(lambda x: x * model.gain)
    function.defvjp(lambda x: (x * model.gain, None), lambda _, g: (g * model.gain,))
    report = examine(function, X, ref=lambda x: x * (X + 1), modes=EAGER)
    assert report.checked == ["x"] and "model.gain went unchecked" in report.gaps[0]


def test_a_ref_with_the_same_wrapped_rule_confirms_nothing():
    tripled = jax.custom_gradient(lambda x: (3 * x, lambda g: 6 * g))
    assert wrong(tripled, X, ref=lambda x: tripled(x) + 0) == ["args[0]"]

    @eqx.filter_custom_vjp
    def scaled(x):
        return 3 * x

    scaled.def_fwd(lambda _, x: (3 * x, None))
    scaled.def_bwd(lambda _, g, *rest: 6 * g)
    assert "scaled" in load("jax").custom_backwards(scaled, [X]).values()
