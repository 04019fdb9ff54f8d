"""`gradspec.check` on JAX. It imports no other framework, so that it runs beside any JAX."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import gradspec
from check_reports import COMBINED, MISSING, summary, verdicts
from gradspec.check.entry import examine

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
X, W = (np.random.default_rng(0).normal(size=shape).astype("float32") for shape in ((4, 6), 6))


def jax_op(factor):
    @jax.custom_vjp
    def op(x, w):
        return jnp.sin(x) * w

    def backward(saved, g):
        x, w = saved
        return factor * g * w * jnp.cos(x), (g * jnp.sin(x)).sum(0)

    op.defvjp(lambda x, w: (jnp.sin(x) * w, (x, w)), backward)
    return op


def test_jax():
    x, w, ref = jnp.array(X), jnp.array(W), lambda x, w: jnp.sin(x) * w
    report = gradspec.check(jax_op(1), x, w, ref=ref, modes=[*COMBINED, "sharded"], shard=[0, None])
    assert report.truth == "ref in float64"
    assert jnp.ones(1).dtype == x.dtype
    for truth in (ref, None):
        assert summary(examine(jax_op(1.002), x, w, ref=truth)) == [
            ("x", "eager", "scaled by 1.002")
        ]


@jax.tree_util.register_pytree_with_keys_class
class Layer:
    def __init__(self, weight, factor):
        self.weight, self.factor = weight, factor

    def tree_flatten_with_keys(self):
        return [(jax.tree_util.GetAttrKey("weight"), self.weight)], self.factor

    @classmethod
    def tree_unflatten(cls, factor, leaves):
        return cls(*leaves, factor)

    def __call__(self, x):
        weight = self.factor * self.weight - jax.lax.stop_gradient((self.factor - 1) * self.weight)
        return jnp.sin(x) * weight


def test_the_leaves_of_a_jax_module_are_its_parameters():
    x, w = jnp.array(X), jnp.array(W)
    assert gradspec.check(Layer(w, 1), x, ref=Layer(-w, 1), modes=["eager"]).checked == [
        "x",
        "weight",
    ]
    assert summary(examine(Layer(w, 2), x)) == [("weight", "eager", "scaled by 2")]


def test_an_array_that_jax_closes_over_is_a_constant():
    x, w = jnp.array(X), jnp.array(W)
    assert gradspec.check(lambda x: jnp.sin(x) * w, x, modes=["eager"]).checked == ["x"]


def test_a_method_a_mask_and_a_numpy_array_in_jax():
    x, w = jnp.array(X), jnp.array(W)
    assert summary(examine(Layer(w, 2).__call__, x)) == [("weight", "eager", "scaled by 2")]
    masked = jax.custom_vjp(lambda x, mask: x * mask)
    masked.defvjp(lambda x, mask: (x * mask, mask), lambda mask, g: (g * mask, None))
    assert gradspec.check(masked, x, jnp.array(X > 0, x.dtype), modes=["eager"]).checked == ["x"]
    assert gradspec.check(lambda x, w: jnp.sin(x) * w, x, W).checked == ["x", "w"]
    assert summary(examine(jax_op(2), X, w)) == [("x", "eager", "scaled by 2")]


def test_a_ref_with_the_same_custom_rule_and_a_complex_output_in_jax():
    x, w, wrong = jnp.array(X), jnp.array(W), jax_op(2)
    expected = [("x", "eager", "scaled by 2")]
    assert summary(examine(wrong, x, w, ref=lambda x, w: jax.jit(wrong)(x, w))) == expected
    assert summary(examine(lambda x, w: (x, jnp.fft.rfft(wrong(x, w))[:, 1]), x, w))[0][0] == "x"


@pytest.mark.parametrize("reduces", [True, False])
def test_an_all_reduce_in_jax_over_a_mesh_of_all_devices(reduces):
    @jax.custom_vjp
    def fn(x, w):
        return x * w

    def row_sum(part):
        return jax.lax.psum(part.sum(0), "rows") if reduces else part.sum(0)

    @jax.jit
    def backward(saved, g):
        x, w = saved
        mesh = jax.sharding.Mesh(np.array(jax.devices()), ["rows"])
        specs = {"mesh": mesh, "in_specs": jax.P("rows"), "out_specs": jax.P(), "check_vma": False}
        return g * w, jax.shard_map(row_sum, **specs)(g * x)

    fn.defvjp(lambda x, w: (x * w, (x, w)), backward)
    mode = "static+recompute+sharded"
    report = examine(fn, jnp.array(X), jnp.array(W), shard=[0, None], modes=[mode])
    assert verdicts(report) == {mode: "pass" if reduces else "fail"}
    assert summary(report) == [MISSING] * (not reduces)


def test_jax_without_its_compiler_is_undecided():
    with jax.disable_jit():
        assert verdicts(examine(jnp.sin, jnp.array(X), modes=["static"])) == {"static": "undecided"}
