"""Steps with hooks, kernels, and tied, frozen or low-rank weights."""

import torch
import torch.nn.functional as F
from torch import nn

from variants.table import Table
from variants.torch_steps.model import IGNORED, arguments, backward, count, plain, plain_adamw

steps = Table(plain, arguments)


@steps.right()
def hooks_that_watch(model, batch):
    norms = []
    for block in model.blocks:
        block.register_full_backward_hook(lambda _, __, out: norms.append(out[0].norm()))
        block.mlp.up.weight.register_hook(lambda g: norms.append(g.norm()))
    with torch.autograd.graph.saved_tensors_hooks(torch.clone, lambda x: x):
        return plain(model, batch)


@steps.wrong("No parameter of blocks.0.mlp has", "blocks.0.mlp")
def forward_hook_detaches(model, batch):
    model.blocks[0].mlp.register_forward_hook(lambda _, __, output: output.detach())
    return plain(model, batch)


class Gelu(torch.autograd.Function):
    """Its backward is that of the tanh approximation."""

    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return F.gelu(x)

    @staticmethod
    def backward(ctx, g):
        return torch.ops.aten.gelu_backward(g, *ctx.saved_tensors, approximate="tanh")


@steps.wrong("passes on a wrong one", "blocks.1.mlp.act")
def activation_with_wrong_backward(model, batch):
    model.blocks[1].mlp.act.forward = Gelu.apply
    return plain(model, batch)


class FirstCotangent(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.clone()

    @staticmethod
    def backward(ctx, g):
        return g[0].expand_as(g)


@steps.wrong("look at the loss")
def loss_kernel_reads_one_cotangent(model, batch):
    """The backward of a per-token loss reads one cotangent, so the mask is lost."""
    labels, logits = batch["labels"].flatten(), model(batch["tokens"]).flatten(0, 1)
    each = FirstCotangent.apply(F.cross_entropy(logits, labels.clamp(min=0), reduction="none"))
    return backward((each * (labels != IGNORED)).sum() / count(batch))


@steps.wrong("in the forward pass", "blocks.0.attn")
def forward_hook_scales(model, batch):
    model.blocks[0].attn.register_forward_hook(lambda _, __, output: 1.01 * output)
    return plain(model, batch)


def _with_frozen_positions(seed):
    given = arguments(seed)
    given["model"].pos.requires_grad_(False)
    return given


@steps.wrong("in ref it has none", "pos", arguments=_with_frozen_positions)
def frozen_weight_unfrozen(model, batch):
    return plain(model.requires_grad_(), batch)


class LowRank(nn.Module):
    def __init__(self, base):
        super().__init__()
        self.base = base
        self.a = nn.Linear(base.in_features, 4, bias=False)
        self.b = nn.Linear(4, base.out_features, bias=False)
        nn.init.zeros_(self.b.weight)

    def forward(self, x):
        return self.base(x) + self.b(self.a(x))


def _with_lora(seed):
    given = arguments(seed)
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        for block in given["model"].requires_grad_(False).blocks:
            block.attn.v = LowRank(block.attn.v)
    return given


@steps.wrong("own weights hide", "blocks.1.attn.v", ref=plain_adamw, arguments=_with_lora)
def lora_factor_scaled(model, batch):
    """The gradient of `a` is zero as long as `b` is."""
    model.blocks[1].attn.v.a.weight.register_hook(lambda g: 2 * g)
    return plain_adamw(model, batch)
