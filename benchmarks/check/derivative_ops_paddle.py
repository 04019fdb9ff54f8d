"""Paddle ops whose first derivative is right, and whose second is right or wrong."""

import paddle
import paddle.nn.functional as F

from derivative_ops import FORWARD, SECOND, Op, lacking, wrong

ONE = ((4, 6),)


def tensor(values, dtype):
    return paddle.to_tensor(values).astype(dtype)


def gated(x, w):
    return paddle.tanh(x) * w


def slopes(x, w, saved, g):
    t = paddle.tanh(x)
    return g * w * (1 - t * t), (g * t).sum(0)


def layer(backward=slopes, saves=False):
    class Gated(paddle.autograd.PyLayer):
        @staticmethod
        def forward(ctx, x, w):
            ctx.save_for_backward(x, w, paddle.tanh(x) if saves else x)
            ctx.is_frozen = x.stop_gradient, w.stop_gradient
            return gated(x, w)

        @staticmethod
        def backward(ctx, g):
            x, w, saved = ctx.saved_tensor()
            dx, dw = backward(x, w, saved, g)
            return None if ctx.is_frozen[0] else dx, None if ctx.is_frozen[1] else dw

    return Gated.apply


def from_saved(x, w, t, g):
    return g * w * (1 - t * t), (g * t).sum(0)


def in_numpy(*given):
    return [paddle.to_tensor(y.numpy()) for y in slopes(*given)]


def linear(dtype):
    return paddle.nn.Sequential(paddle.nn.Linear(6, 3), paddle.nn.Tanh()).to(dtype=dtype)


OPS = {
    "PyLayer": Op(layer(), gated, "all", says="Paddle has no vmap"),
    "a saved intermediate": wrong(layer(from_saved, True), gated, SECOND, "without history"),
    "backward in NumPy": wrong(layer(in_numpy), gated, SECOND, "does not record backward"),
    "a detached weight": wrong(
        layer(lambda x, w, t, g: slopes(x, w.detach(), t, g)), gated, SECOND
    ),
    "forward mode": lacking(layer(), gated, FORWARD, "Paddle has no forward mode"),
}
THEIRS = {
    "matmul": Op(paddle.matmul, None, SECOND, shapes=((4, 6), (6, 3))),
    "sigmoid": Op(F.sigmoid, None, SECOND, shapes=ONE),
    "relu": Op(F.relu, None, SECOND, shapes=ONE),
    "softmax": lacking(F.softmax, None, SECOND, "Paddle lacks the second derivative", shapes=ONE),
    "Linear": Op(linear, None, SECOND, shapes=ONE, is_made=True),
}
