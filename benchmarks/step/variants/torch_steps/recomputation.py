"""Steps that checkpoint or compile."""

import functools

import torch
import torch.nn.functional as F
from torch.distributed.algorithms._checkpoint.checkpoint_wrapper import checkpoint_wrapper

from variants.table import Table
from variants.torch_steps.accumulation import accumulate
from variants.torch_steps.model import (
    HEAD,
    arguments,
    plain,
    plain_dropout,
    recompute,
    with_dropout,
)
from variants.torch_steps.precision import autocast_bf16

steps = Table(plain, arguments)


@steps.right(ref=plain_dropout)
def checkpointed(model, batch):
    recompute(with_dropout(model).blocks[0], use_reentrant=True)
    model.blocks[1] = checkpoint_wrapper(model.blocks[1])
    return plain(model, batch)


class Recompute(torch.autograd.Function):
    """A checkpoint that does not restore the generator."""

    @staticmethod
    def forward(ctx, function, x):
        ctx.function = function
        ctx.save_for_backward(x)
        return function(x)

    @staticmethod
    def backward(ctx, g):
        x = ctx.saved_tensors[0].detach().requires_grad_()
        with torch.enable_grad():
            ctx.function(x).backward(g)
        return None, x.grad


@steps.wrong("other dropout masks", "blocks.1", ref=plain_dropout)
def own_checkpoint_redraws_in_micro_batches(model, batch):
    block = model.blocks[1]
    block.forward = functools.partial(Recompute.apply, block.forward)
    return accumulate(with_dropout(model), batch)


def _with_attention_dropout(model):
    def forward(attn, x):
        q, k, v = (f(x).unflatten(-1, (-1, HEAD)).transpose(1, 2) for f in (attn.q, attn.k, attn.v))
        mixed = F.scaled_dot_product_attention(q, k, v, dropout_p=0.2, is_causal=True)
        return attn.out(mixed.transpose(1, 2).flatten(2))

    for block in model.blocks:
        block.attn.forward = functools.partial(forward, block.attn)
    return model


def plain_attention_dropout(model, batch):
    return plain(_with_attention_dropout(model), batch)


@steps.right(ref=plain_attention_dropout)
def attention_dropout_checkpointed_in_micro_batches(model, batch):
    for block in _with_attention_dropout(model).blocks:
        recompute(block, use_reentrant=False)
    return accumulate(model, batch)


def plain_frozen_embeddings(model, batch):
    model.embed.requires_grad_(False)
    model.pos.requires_grad_(False)
    return plain(model, batch)


@steps.wrong("No parameter of blocks.0 has a gradient", "blocks.0", ref=plain_frozen_embeddings)
def reentrant_without_input_gradient(model, batch):
    recompute(model.blocks[0], use_reentrant=True)
    return plain_frozen_embeddings(model, batch)


@steps.right(ref=plain_dropout)
def compiled(model, batch):
    with_dropout(model).blocks[0].compile(backend="aot_eager", fullgraph=True)
    return accumulate(model, batch)


def _with_fast_gelu(graph, _):
    """A compiler backend that takes the tanh approximation for GELU."""
    for node in graph.graph.find_nodes(op="call_function", target=F.gelu):
        node.update_kwarg("approximate", "tanh")
    graph.recompile()
    return graph.forward


@steps.wrong("only in compiled code")
def miscompiled_under_autocast(model, batch):
    model.blocks[1].compile(backend=_with_fast_gelu)
    return autocast_bf16(model, batch)
