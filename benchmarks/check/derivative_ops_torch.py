"""PyTorch ops whose first derivative is right, and whose further ones are right, wrong or missing.

Most are `silu(x) * w`, with one rule replaced.
"""

from contextlib import suppress

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn
from torch.autograd.function import once_differentiable

from derivative_ops import FORWARD, SECOND, VMAP, Op, lacking, wrong

ONE = ((4, 6),)


def tensor(values, dtype):
    return torch.tensor(values).to(getattr(torch, dtype))


def gated(x, w):
    return F.silu(x) * w


def slope(x, s=None):
    s = x.sigmoid() if s is None else s
    return s * (1 + x * (1 - s))


def slopes(x, w, g, s=None):
    return (g * w * slope(x, s)).sum_to_size(x.shape), (g * x * x.sigmoid()).sum_to_size(w.shape)


def tangent(x, w, dx, dw):
    return dx * w * slope(x) + dw * F.silu(x)


def to_front(size, dims, x, w):
    x = x.expand(size, *x.shape) if dims[0] is None else x.movedim(dims[0], 0)
    return x, w if dims[1] is None else w.movedim(dims[1], 0)[:, None]


def rule(apply, size, dims, x, w):
    return apply(*to_front(size, dims, x, w)), 0


def function(backward=slopes, jvp=tangent, vmap=rule, forward=gated):
    """A new-style custom function. `vmap=True` generates its rule, and None leaves a rule out."""

    class Gated(torch.autograd.Function):
        generate_vmap_rule = vmap is True

        @staticmethod
        def forward(x, w):
            return forward(x, w)

        @staticmethod
        def setup_context(ctx, inputs, output):
            ctx.save_for_backward(*inputs)
            ctx.save_for_forward(*inputs)

        @staticmethod
        def backward(ctx, g):
            return backward(*ctx.saved_tensors, g)

    if jvp:
        Gated.jvp = staticmethod(lambda ctx, *tangents: jvp(*ctx.saved_tensors, *tangents))
    if callable(vmap):
        Gated.vmap = staticmethod(lambda info, *rest: vmap(Gated.apply, info.batch_size, *rest))
    return Gated.apply


class OldStyle(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, w):
        ctx.save_for_backward(x, w)
        ctx.save_for_forward(x, w)
        return gated(x, w)

    @staticmethod
    def backward(ctx, g):
        return slopes(*ctx.saved_tensors, g)

    @staticmethod
    def jvp(ctx, dx, dw):
        return tangent(*ctx.saved_tensors, dx, dw)


class SavesSigmoid(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, w):
        ctx.save_for_backward(x, w, x.sigmoid())
        return gated(x, w)

    @staticmethod
    def backward(ctx, g):
        x, w, s = ctx.saved_tensors
        return slopes(x, w, g, s)


class Once(OldStyle):
    @staticmethod
    @once_differentiable
    def backward(ctx, g):
        return slopes(*ctx.saved_tensors, g)


class ExpInPlace(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.mark_dirty(x.exp_())
        ctx.save_for_backward(x)
        ctx.save_for_forward(x)
        return x

    @staticmethod
    def backward(ctx, g):
        return g * ctx.saved_tensors[0]

    @staticmethod
    def jvp(ctx, dx):
        return dx.mul_(ctx.saved_tensors[0])


def cube(second):
    """x**3, whose backward is a custom function with the slope `second * x`."""

    class Backward(torch.autograd.Function):
        @staticmethod
        def forward(ctx, g, x):
            ctx.save_for_backward(g, x)
            return 3 * g * x * x

        @staticmethod
        def backward(ctx, h):
            g, x = ctx.saved_tensors
            return 3 * h * x * x, second * h * g * x

    class Cube(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return x**3

        @staticmethod
        def backward(ctx, g):
            return Backward.apply(g, *ctx.saved_tensors)

    return Cube.apply


def library(name, vmap=None, backward=slopes):
    schema = "(Tensor x, Tensor w) -> Tensor"
    op = torch.library.custom_op(f"further::{name}", gated, mutates_args=(), schema=schema)
    op.register_fake(gated)
    op.register_autograd(
        lambda ctx, g: backward(*ctx.saved_tensors, g),
        setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
    )
    if vmap:
        op.register_vmap(lambda info, *rest: vmap(op, info.batch_size, *rest))
    return lambda x, w: op(x, w)


def in_numpy(x, w, g):
    dtype = x.dtype
    x, w, g = (y.detach().double().numpy() for y in (x, w, g))
    s = 0.5 + 0.5 * np.tanh(x / 2)
    found = g * w * s * (1 + x * (1 - s)), (g * x * s).sum(0)
    return tuple(torch.from_numpy(y).to(dtype) for y in found)


def ignores_axis(apply, size, dims, x, w):
    if dims[0]:
        x = x.reshape(x.movedim(dims[0], 0).shape)
    return rule(apply, size, (dims[0] and 0, dims[1]), x, w)


def first_weight(apply, size, dims, x, w):
    return rule(apply, size, (dims[0], None), x, w if dims[1] is None else w.select(dims[1], 0))


def reversed_samples(*given):
    return rule(*given)[0].flip(0), 0


def detaches_weight(apply, size, dims, x, w):
    return rule(apply, size, dims, x, w.detach())


def needs_both(apply, size, dims, x, w):
    return apply(x.movedim(dims[0], 0), w if dims[1] is None else w.movedim(dims[1], 0)[:, None]), 0


def relu_gated(x, w):
    return x.relu() * w


def through(x):
    return x + (x.round() - x).detach()


def dropped(x, w):
    return F.dropout(gated(x, w), 0.3)


def module(make):
    return lambda dtype: make().to(getattr(torch, dtype))


class Gate(nn.Module):
    def __init__(self, op):
        super().__init__()
        self.linear, self.w, self.op = nn.Linear(6, 6), nn.Parameter(torch.ones(6)), op

    def forward(self, x):
        return self.op(self.linear(x), self.w)


def gate(op):
    return {"fn": module(lambda: Gate(op)), "ref": None, "shapes": ONE, "is_made": True}


def with_jvp(jvp, says=""):
    return wrong(function(jvp=jvp), gated, FORWARD, says)


def with_backward(backward, says=""):
    return wrong(function(backward), gated, SECOND, says)


def own(fn, *shapes, derivatives="all"):
    return Op(fn, None, derivatives, shapes=shapes or ONE)


def layer(make, *shapes, derivatives="all"):
    return Op(module(make), None, derivatives, shapes=shapes or ONE, is_made=True)


LABELS = np.array([1, 0, 5, 2])
OTHER_SIDE = function(
    lambda x, w, g: (g * w * (x > 0), (g * x.relu()).sum_to_size(w.shape)),
    lambda x, w, dx, dw: dx * w * (x >= 0) + dw * x.relu(),
    True,
    relu_gated,
)
OPS = {
    "all rules": Op(function(), gated, "all"),
    "a generated vmap rule": Op(function(vmap=True), gated, VMAP),
    "other sizes": Op(function(), gated, "all", options={"shapes": ["N H", "H"]}),
    "old style": Op(OldStyle.apply, gated, [SECOND, FORWARD]),
    "a custom double backward": Op(cube(6), lambda x: x**3, SECOND, shapes=ONE),
    "a library op": Op(library("right", rule), gated, [SECOND, VMAP]),
    "a library op that vmap loops over": Op(library("looped"), gated, VMAP),
    "another side of a kink in jvp": Op(OTHER_SIDE, relu_gated, "all"),
    "in place": Op(ExpInPlace.apply, torch.exp, [SECOND, FORWARD], shapes=ONE),
    "dropout": Op(dropped, dropped, "all"),
    "linear": Op(lambda x: 2 * x.cumsum(0), lambda x: x.cumsum(0) * 2, "all", shapes=ONE),
    "several outputs": own(lambda x: (*x.sort(-1), x.logsumexp(0), x.detach().sum())),
    "a ref whose own second derivative is wrong": Op(function(), SavesSigmoid.apply, SECOND),
    "a straight-through estimator": Op(
        function(
            lambda x, w, g: (g * w, (g * through(x)).sum_to_size(w.shape)),
            lambda x, w, dx, dw: dx * w + dw * x.round(),
            True,
            lambda x, w: x.round() * w,
        ),
        lambda x, w: through(x) * w,
        "all",
        options={"ref": lambda x, w: through(x) * w},
    ),
    "a module": Op(derivatives="all", **gate(function())),
    "a saved intermediate": wrong(SavesSigmoid.apply, gated, SECOND, "without history"),
    "a saved intermediate in a module": wrong(derivative=SECOND, **gate(SavesSigmoid.apply)),
    "a saved intermediate in ref too": wrong(SavesSigmoid.apply, SavesSigmoid.apply, SECOND),
    "backward under no_grad": with_backward(torch.no_grad()(slopes), "does not record backward"),
    "backward in NumPy": with_backward(in_numpy, "does not record backward"),
    "a detached input": with_backward(lambda x, w, g: slopes(x.detach(), w, g), "detach()"),
    "a detached weight": with_backward(lambda x, w, g: slopes(x, w.detach(), g)),
    "a detached cotangent": with_backward(lambda x, w, g: slopes(x, w, g.detach()), "cotangent"),
    "a double backward 5% off": wrong(cube(6.3), lambda x: x**3, SECOND, shapes=ONE),
    "a library op with backward in NumPy": wrong(library("np", None, in_numpy), gated, SECOND),
    "a jvp without one input": with_jvp(lambda x, w, dx, dw: dx * w * slope(x), "along w"),
    "a jvp without a term": with_jvp(lambda x, w, dx, dw: dx * w * x.sigmoid() + dw * F.silu(x)),
    "a jvp 2% too large": with_jvp(lambda *given: 1.02 * tangent(*given), "scaled by 1.02"),
    "a jvp that ignores a tangent": with_jvp(lambda x, w, dx, dw: tangent(x, w, 1, dw), "linear"),
    "a jvp with one wrong element": with_jvp(
        lambda *given: tangent(*given) * (torch.arange(24).view(4, 6) != 15), "[2, 3]"
    ),
    "a jvp that is NaN at zero": with_jvp(
        lambda x, w, dx, dw: dx * w * slope(x, F.silu(x) / x) + dw * F.silu(x), "nan"
    ),
    "a library op in forward mode": wrong(library("lost"), gated, FORWARD, "no forward rule"),
    "a rule that ignores the axis": wrong(function(vmap=ignores_axis), gated, VMAP, "axis 0, but"),
    "a rule that reads one weight": wrong(function(vmap=first_weight), gated, VMAP),
    "a rule that reverses samples": wrong(function(vmap=reversed_samples), gated, VMAP),
    "a rule that detaches": wrong(function(vmap=detaches_weight), gated, VMAP, "their gradients"),
    "a rule that needs x batched": wrong(function(vmap=needs_both), gated, VMAP, "TypeError"),
    "a library op with a wrong rule": wrong(library("axis", ignores_axis), gated, VMAP),
    "a wrong rule in a module": wrong(derivative=VMAP, **gate(function(vmap=first_weight))),
    "once_differentiable": lacking(Once.apply, gated, SECOND, "remove @once_differentiable"),
    "no jvp": lacking(function(jvp=None), gated, FORWARD, "add a static method jvp"),
    "no vmap rule": lacking(function(vmap=None), gated, VMAP, "generate_vmap_rule = True"),
    "no setup_context": lacking(OldStyle.apply, gated, VMAP, "setup_context(ctx, inputs, output)"),
}
"""Ops that we wrote."""

THEIRS = {
    "layer_norm": own(lambda x, w, b: F.layer_norm(x, (6,), w, b), (4, 6), (6,), (6,)),
    "softmax": own(lambda x: x.softmax(-1)),
    "gelu": own(F.gelu),
    "amax": own(lambda x: x.amax(-1)),
    "normalize": own(F.normalize),
    "cross_entropy": own(F.cross_entropy, (4, 6), LABELS),
    "conv1d": own(F.conv1d, (2, 3, 6), (2, 3, 2)),
    "max_pool1d": own(lambda x: F.max_pool1d(x, 2)),
    "attention": own(F.scaled_dot_product_attention, (2, 3, 4), (2, 5, 4), (2, 5, 4)),
    "cholesky": own(torch.linalg.cholesky, np.eye(3) * 2 + 0.3 * np.outer([1, -2, 1], [1, -2, 1])),
    "GRUCell": layer(lambda: nn.GRUCell(6, 3), (4, 6), (4, 3)),
    "Embedding": layer(lambda: nn.Embedding(6, 3), LABELS),
    "BatchNorm1d": layer(lambda: nn.BatchNorm1d(6), derivatives=[SECOND, FORWARD]),
    "MLP": layer(lambda: nn.Sequential(nn.Linear(6, 5), nn.ReLU(True), nn.Linear(5, 2))),
}
"""PyTorch's own functions and layers, and the custom functions of its docs and tests."""

with suppress(ImportError):  # PyTorch's test helpers need expecttest.
    from torch.testing._internal import autograd_function_db as db

    THEIRS |= {
        "NumpyCube": own(lambda x: db.NumpyCube.apply(x)[0]),
        "NumpyMul": own(db.NumpyMul.apply, (4, 6), (4, 6)),
        "MulGenVmap": own(db.MulGenVmap.apply, (4, 6), (4, 6)),
    }
