"""Tensor parallel steps with their own shards and autograd functions, as in Megatron-LM."""

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn

from variants.table import Table
from variants.torch_steps.model import (
    HEAD,
    arguments,
    clip_by,
    plain,
    plain_adamw,
    plain_clipped,
    plain_dropout,
    squares,
    summed,
)

steps = Table(plain, arguments)


class CopyToRanks(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x

    @staticmethod
    def backward(ctx, g):
        return summed(g)


class SumOverRanks(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return summed(x)

    @staticmethod
    def backward(ctx, g):
        return g


def shard(x, dim=0):
    return x.detach().chunk(dist.get_world_size(), dim)[dist.get_rank()].clone()


class ColumnLinear(nn.Module):
    def __init__(self, linear):
        super().__init__()
        self.weight, self.bias = (nn.Parameter(shard(x)) for x in (linear.weight, linear.bias))

    def forward(self, x):
        return F.linear(CopyToRanks.apply(x), self.weight, self.bias)


class RowLinear(nn.Module):
    def __init__(self, linear):
        super().__init__()
        self.weight, self.bias = nn.Parameter(shard(linear.weight, 1)), linear.bias

    def forward(self, x):
        return SumOverRanks.apply(F.linear(x, self.weight)) + self.bias


class RowLinearWithEarlyBias(RowLinear):
    def forward(self, x):
        return SumOverRanks.apply(F.linear(x, self.weight, self.bias))


def _with_new_modules(model, last_row=RowLinear):
    for block, row in zip(model.blocks, (RowLinear, last_row), strict=True):
        block.mlp.up, block.mlp.down = ColumnLinear(block.mlp.up), row(block.mlp.down)
    return model


@steps.wrong("in the forward pass", "blocks.1.mlp.down", ranks=2)
def row_bias_on_each_rank(model, batch):
    return plain(_with_new_modules(model, RowLinearWithEarlyBias), batch)


@steps.wrong("need the same dropout seed", ranks=2, ref=plain_dropout)
def replicas_drop_out_differently(model, batch):
    torch.manual_seed(1234 + dist.get_rank())
    return plain_dropout(_with_new_modules(model), batch)


def _with_zero_biases(seed):
    given = arguments(seed)
    for module in given["model"].modules():
        if isinstance(module, nn.Linear) and module.bias is not None:
            nn.init.zeros_(module.bias)
    return given


@steps.wrong("own weights hide", "blocks.1.mlp.down", ranks=2, arguments=_with_zero_biases)
def zero_row_bias_on_each_rank(model, batch):
    return row_bias_on_each_rank(model, batch)


@steps.right(ranks=2, ref=plain_clipped)
def shards_clipped_by_hand(model, batch):
    loss = plain(_with_new_modules(model), batch)
    split = [p for b in model.blocks for p in (*b.mlp.up.parameters(), b.mlp.down.weight)]
    whole = [p.grad for p in model.parameters() if not any(p is x for x in split)]
    clip_by(model, (summed(squares(p.grad for p in split)) + squares(whole)).sqrt())
    return loss


@steps.wrong("the fault is in the clipping", ranks=2, ref=plain_clipped)
def norm_counts_replicas_twice(model, batch):
    loss = plain(_with_new_modules(model), batch)
    clip_by(model, summed(squares(p.grad for p in model.parameters())).sqrt())
    return loss


def _with_data_slices(model, reduces_input):
    for block, reduces in zip(model.blocks, reduces_input, strict=True):
        up, down = block.mlp.up, block.mlp.down
        up.weight.data, up.bias.data = shard(up.weight), shard(up.bias)
        down.weight.data = shard(down.weight, 1)
        down.forward = lambda x, m=down: SumOverRanks.apply(F.linear(x, m.weight)) + m.bias
        if reduces:
            up.register_forward_pre_hook(lambda _, args: CopyToRanks.apply(*args))
    return model


@steps.wrong("first wrong in blocks.0.mlp", "blocks.0.mlp", ranks=2)
def shards_without_input_reduction(model, batch):
    return plain(_with_data_slices(model, [False, True]), batch)


@steps.right(ranks=2)
def strided_shards_as_free_tensors(model, batch):
    mlp, own = model.blocks[0].mlp, slice(dist.get_rank(), None, dist.get_world_size())
    parts = mlp.up.weight[own], mlp.up.bias[own], mlp.down.weight[:, own]
    up, bias, down = (x.detach().clone().requires_grad_() for x in parts)

    def forward(x):
        hidden = F.gelu(F.linear(CopyToRanks.apply(x), up, bias))
        return SumOverRanks.apply(F.linear(hidden, down)) + mlp.down.bias

    mlp.forward = forward
    return plain(model, batch)


class FusedAttention(nn.Module):
    def __init__(self, attn, fuse):
        super().__init__()
        self.qkv_weight = nn.Parameter(fuse([x.weight for x in (attn.q, attn.k, attn.v)]))
        self.qkv_bias = nn.Parameter(fuse([x.bias for x in (attn.q, attn.k, attn.v)]))
        self.out = RowLinear(attn.out)

    def forward(self, x):
        qkv = F.linear(CopyToRanks.apply(x), self.qkv_weight, self.qkv_bias)
        q, k, v = qkv.unflatten(-1, (3, -1, HEAD)).permute(2, 0, 3, 1, 4)
        mixed = F.scaled_dot_product_attention(q, k, v, is_causal=True)
        return self.out(mixed.transpose(1, 2).flatten(2))


@steps.right(ranks=2, ref=plain_adamw)
def fused_qkv_shards(model, batch):
    for block in model.blocks:
        block.attn = FusedAttention(block.attn, lambda xs: torch.cat([shard(x) for x in xs]))
    return plain_adamw(model, batch)
