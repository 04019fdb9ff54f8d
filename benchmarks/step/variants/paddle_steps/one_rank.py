"""Accumulation, recompute, compilation, custom layers and hooks."""

from functools import partial

import paddle
import paddle.nn.functional as F
from paddle.distributed.fleet.utils import recompute

from variants.paddle_steps.model import count, plain, right, split, wrong


def accumulate(model, batch):
    return sum(plain(model, part, count(batch)) for part in split(batch, 4))


def accumulate_with_dropout(model, batch):
    return accumulate(model, batch)


def accumulate_mean_of_means(model, batch):
    return sum(plain(model, part, 4 * count(part)) for part in split(batch, 4))


def _recomputed(layers, **options):
    for layer in layers:
        layer.forward = partial(recompute, layer.forward, **options)


def recompute_reentrant(model, batch):
    _recomputed(model.blocks)
    return plain(model, batch)


def recompute_non_reentrant_in_parts(model, batch):
    _recomputed(model.blocks, use_reentrant=False)
    return accumulate(model, batch)


def recompute_redraws(model, batch):
    _recomputed(model.blocks[1:], preserve_rng_state=False)
    return plain(model, batch)


def recompute_redraws_in_parts(model, batch):
    _recomputed(model.blocks[1:], preserve_rng_state=False, use_reentrant=False)
    return accumulate(model, batch)


def recompute_after_frozen_embedding(model, batch):
    """No input of the reentrant region needs a gradient, so it is not differentiated."""
    _recomputed(model.blocks[:1])
    return plain(model, batch)


def recompute_batch_norm(model, batch):
    _recomputed([model.norm])
    return plain(model, batch)


def to_static_default(model, batch):
    return plain(paddle.jit.to_static(model), batch)


def to_static_full_graph_in_parts(model, batch):
    return accumulate(paddle.jit.to_static(model, full_graph=True), batch)


class Gelu(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return F.gelu(x)

    @staticmethod
    def backward(ctx, gradient):
        (x,) = ctx.saved_tensor()
        density = paddle.exp(-x * x / 2) * 0.3989422804014327
        return gradient * ((1 + paddle.erf(x * 0.5**0.5)) / 2 + x * density)


class GeluWithoutDensity(Gelu):
    @staticmethod
    def backward(ctx, gradient):
        (x,) = ctx.saved_tensor()
        return gradient * (1 + paddle.erf(x * 0.5**0.5)) / 2


def py_layer(model, batch):
    model.blocks[1].mlp.act.forward = Gelu.apply
    return plain(model, batch)


def py_layer_lacks_a_term(model, batch):
    model.blocks[1].mlp.act.forward = GeluWithoutDensity.apply
    return plain(model, batch)


def hooks_divide(model, batch):
    for parameter in model.parameters():
        parameter.register_hook(lambda gradient: gradient / count(batch))
    return sum(plain(model, part, 1) for part in split(batch, 2)) / count(batch)


def hooks_divide_a_tied_weight_twice(model, batch):
    for layer in model.sublayers():
        for parameter in layer.parameters(include_sublayers=False):
            parameter.register_hook(lambda gradient: gradient / count(batch))
    return plain(model, batch, 1) / count(batch)


VARIANTS = [
    right(accumulate),
    right(accumulate_with_dropout, dropout=0.2),
    wrong(accumulate_mean_of_means, "mean of the means"),
    right(recompute_reentrant, dropout=0.2),
    right(recompute_non_reentrant_in_parts, dropout=0.2),
    wrong(recompute_redraws, "other dropout masks", "blocks.1", dropout=0.2),
    wrong(recompute_redraws_in_parts, "other dropout masks", "blocks.1", dropout=0.2),
    wrong(
        recompute_after_frozen_embedding, "No parameter of blocks.0 has", "blocks.0", frozen=True
    ),
    wrong(recompute_batch_norm, "updates its buffers again", "norm", batch_norm=True),
    right(to_static_default),
    right(to_static_full_graph_in_parts, dropout=0.2),
    right(py_layer),
    wrong(py_layer_lacks_a_term, "passes on a wrong one", "blocks.1.mlp.act"),
    right(hooks_divide),
    wrong(hooks_divide_a_tied_weight_twice, "embed.weight", "embed"),
]
