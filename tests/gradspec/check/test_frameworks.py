"""Paddle with its ranks, and tensors of two frameworks."""

import jax.numpy as jnp
import numpy as np
import paddle
import pytest
import torch

import gradspec
from check_ops import examples, gated
from check_reports import COMBINED, MISSING, summary
from gradspec.check.entry import examine

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
X, W = (x.numpy() for x in examples(0, shape=(4, 6)))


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


def test_tensors_of_two_frameworks():
    with pytest.raises(TypeError, match="mix tensors of jax and torch"):
        gradspec.check(gated, torch.tensor(X), jnp.array(W))
