"""JAX and Paddle, and the ranks of all three frameworks."""

import sys
import time
import types

import jax
import jax.numpy as jnp
import numpy as np
import paddle
import pytest
import torch

import gradspec
from check_ops import examples, gated, rank_local
from gradspec.check.entry import examine
from gradspec.check.running import ranks

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
COMBINED = ["eager", "static", "recompute", "static+recompute"]
MISSING = "w", "sharded", "the ranks disagree: their sum is right, so an all-reduce is missing"
X, W = (x.numpy() for x in examples(0, shape=(4, 6)))


def verdicts(report):
    return {result.mode: result.verdict for result in report.results}


def summary(report):
    return [(found.tensor, found.mode, found.pattern) for found in report.findings]


def test_torch_ranks_are_reused_and_see_a_missing_all_reduce():
    args = examples(0, shape=(5, 6))
    report = gradspec.check(rank_local(True), *args, shard=[0, None], modes=["recompute"])
    assert verdicts(report) == {"recompute": "pass", "recompute+sharded": "pass"}
    started = ranks._running["torch", "cpu"]
    report = examine(rank_local(False), *args, shard=[0, None], modes=["recompute+sharded"])
    assert summary(report) == [MISSING]
    assert ranks._running["torch", "cpu"] is started


def test_a_custom_function_without_a_file_compiles_on_the_ranks_and_keeps_its_mask():
    class Masked(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, mask):
            ctx.save_for_backward(mask)
            return x * mask

        @staticmethod
        def backward(ctx, g):
            return g * ctx.saved_tensors[0], None

    args = torch.tensor(X), torch.arange(6.0) % 2
    report = gradspec.check(Masked.apply, *args, shard=[0, None], modes=["static+sharded"])
    assert report.checked == ["x"]


ONLY_DISTRIBUTED = """
import torch

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(6))

    def forward(self, x):
        return torch.nn.functional.silu(x.redistribute(x.device_mesh, x.placements)) * self.weight
"""


def test_a_module_that_ranks_cannot_import_and_that_needs_distributed_tensors(monkeypatch):
    module = types.ModuleType("in_memory")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(ONLY_DISTRIBUTED, vars(module))
    net = module.Net()
    options = {"ref": lambda x: gated(x, net.weight), "shard": [0], "modes": ["sharded"]}
    assert gradspec.check(net, torch.tensor(X), **options).checked == ["x", "weight"]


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


def paddle_op(factor):
    class Op(paddle.autograd.PyLayer):
        @staticmethod
        def forward(ctx, x, w):
            ctx.save_for_backward(x, w)
            return paddle.sin(x) * w

        @staticmethod
        def backward(ctx, g):
            x, w = ctx.saved_tensor()
            return factor * g * w * paddle.cos(x), (g * paddle.sin(x)).sum(0)

    return Op.apply


def test_a_custom_function_in_paddle():
    x, w = paddle.to_tensor(X), paddle.to_tensor(W)
    modes = ["eager", "static", "recompute", "recompute:reentrant"]
    with pytest.warns(UserWarning, match="Paddle's non-reentrant recompute scrambles"):
        report = gradspec.check(paddle_op(1), x, w, modes=modes)
    assert report.checked == ["x", "w"]
    strided = [case for case in report.dropped if "requires_grad" not in case]
    assert strided == [f"{x} inputs in recompute" for x in ("transposed", "sliced")]
    asking = paddle.to_tensor(X, stop_gradient=False)
    assert "should return None" in examine(paddle_op(1), asking, w).findings[0].message
    assert summary(examine(paddle_op(2), x, w)) == [("x", "eager", "scaled by 2")]


def test_a_paddle_layer_in_every_mode_and_its_state():
    net = paddle.nn.Sequential(paddle.nn.Linear(6, 3), paddle.nn.Tanh())
    x, weight = paddle.to_tensor(X), net[0].weight
    before = weight.numpy()
    paddle.seed(1)
    expected = paddle.rand([2]).tolist()
    paddle.seed(1)
    report = gradspec.check(net, x, shard=[0], modes=[*COMBINED, "sharded", "recompute+sharded"])
    assert report.checked == ["input", "0.weight", "0.bias"]
    assert net[0].weight is weight and weight.grad is None
    assert np.array_equal(weight.numpy(), before)
    assert paddle.rand([2]).tolist() == expected


class Overwriting(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        return 2 * x

    @staticmethod
    def backward(ctx, g):
        return g.scale_(2)


class Doubled(paddle.nn.Layer):
    def forward(self, x):
        return 2 * x - x.detach()


def test_paddle_names_an_overwritten_cotangent_and_a_layer():
    x = paddle.to_tensor(X)
    assert [found.kind for found in examine(Overwriting.apply, x).findings] == ["mutation"]
    net = paddle.nn.Sequential(paddle.nn.Linear(6, 3), Doubled(), paddle.nn.Linear(3, 3))
    assert examine(net, x).findings[0].layer == "1 (Doubled)"


class Adding(paddle.autograd.PyLayer):
    """It hands its own cotangent to both branches, where Paddle then adds others to it."""

    @staticmethod
    def forward(ctx, a, b):
        return a + b

    @staticmethod
    def backward(ctx, g):
        return g, g


def test_paddles_own_updates_of_a_cotangent_are_not_blamed():
    def fn(x):
        y = x.sin()
        return Adding.apply(y, 3 * y), Adding.apply(x, x), y

    assert gradspec.check(fn, paddle.to_tensor(X), modes=["eager"]).results[0].cases == 14


def test_a_strided_cotangent_reaches_a_custom_function_in_paddle():
    class Raw(paddle.autograd.PyLayer):
        @staticmethod
        def forward(ctx, x):
            return 2 * x

        @staticmethod
        def backward(ctx, g):
            return 2 * (g if g.is_contiguous() else g.flip([0]))

    expected = "x", "eager", "the cotangent is assumed to be contiguous"
    assert summary(examine(Raw.apply, paddle.to_tensor(X))) == [expected]


def test_a_missing_all_reduce_in_paddle():
    def fn(x, w):
        if not x.is_dist():
            return x * w
        api, mesh = paddle.distributed.auto_parallel.api, x.process_mesh
        own_x, own_w = (api.dtensor_to_local(t, mesh, t.placements) for t in (x, w))
        return api.dtensor_from_local(own_x * own_w, mesh, x.placements)

    args = paddle.to_tensor(X), paddle.to_tensor(W)
    assert summary(examine(fn, *args, shard=[0, None], modes=["sharded"])) == [MISSING]


class Masked(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, mask):
        ctx.save_for_backward(mask)
        return x * mask

    @staticmethod
    def backward(ctx, g):
        return g * ctx.saved_tensor()[0], None


def test_masks_and_sparse_gradients_in_paddle():
    x, options = paddle.to_tensor(X), {"modes": ["eager"]}
    assert gradspec.check(Masked.apply, x, (x > 0).astype(x.dtype), **options).checked == ["x"]
    assert "only for a gradient of mask" in examine(Masked.apply, x, x + 1).findings[0].pattern
    report = gradspec.check(lambda x, mask: x.masked_fill(mask, 0), x, x > 0, **options)
    assert report.results[0].cases == 11
    table, words = paddle.nn.Embedding(9, 3, sparse=True), paddle.to_tensor([1, 5, 1])
    assert gradspec.check(table, words, **options).checked == ["weight"]


def test_the_hooks_and_attributes_of_a_paddle_parameter():
    net, x = paddle.nn.Linear(6, 3), paddle.to_tensor(X)
    net.weight.gain = 3
    net(x).sum().backward()
    report = gradspec.check(lambda x: net(x) * net.weight.gain, x, modes=["eager", "recompute"])
    assert report.checked == ["x", "net.weight", "net.bias"]
    net.weight.register_hook(lambda g: 2 * g)
    assert [found.tensor for found in examine(net, x).findings] == ["weight"]
    assert net.bias.grad.tolist() == [4, 4, 4]


def test_a_paddle_parameter_out_of_reach_and_a_ref_with_the_same_backward():
    x, w, hidden = paddle.to_tensor(X), paddle.to_tensor(W), {paddle.nn.Linear(6, 3)}
    with pytest.raises(gradspec.Undecided, match="a tensor could not be checked"):
        gradspec.check(lambda x: next(iter(hidden))(x), x, modes=["eager"])
    assert next(iter(hidden)).weight.grad is None
    assert summary(examine(paddle_op(2), x, w, ref=paddle_op(2))) == [("x", "eager", "scaled by 2")]


def test_the_ranks_have_a_memory_limit(monkeypatch):
    def greedy(x):
        if hasattr(x, "to_local"):
            held = np.ones(1 << 27)
            time.sleep(60)
            del held
        return x.sin()

    monkeypatch.setenv("GRADSPEC_MEMORY_MB", "900")
    (found,) = examine(greedy, torch.tensor(X), shard=[0], modes=["sharded"]).findings
    assert "more than 900 MB" in found.message


def test_tensors_of_two_frameworks():
    with pytest.raises(TypeError, match="mix tensors of jax and torch"):
        gradspec.check(gated, torch.tensor(X), jnp.array(W))
