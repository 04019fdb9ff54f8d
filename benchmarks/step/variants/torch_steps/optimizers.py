"""Steps whose update is judged too."""

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel
from torch.nn.utils import parameters_to_vector, vector_to_parameters

from variants.table import Table
from variants.torch_steps.data_parallel import own_part
from variants.torch_steps.model import (
    adamw,
    arguments,
    averaged,
    gradients,
    plain,
    plain_adamw,
    split,
)

steps = Table(plain, arguments)


def _stepped(model, batch, optimizer):
    loss = plain(model, batch)
    optimizer.step()
    optimizer.zero_grad()
    return loss


@steps.right(ref=plain_adamw)
def foreach_adamw_with_closure(model, batch):
    return adamw(model.parameters(), foreach=True).step(lambda: plain(model, batch))


@steps.wrong("the second update of every parameter", ref=plain_adamw)
def wrong_beta2(model, batch):
    return _stepped(model, batch, adamw(model.parameters(), betas=(0.9, 0.99)))


@steps.wrong("the update of", "norm", ref=plain_adamw)
def norm_without_weight_decay(model, batch):
    rest = [p for name, p in model.named_parameters() if not name.startswith("norm.")]
    groups = [{"params": rest}, {"params": model.norm.parameters(), "weight_decay": 0.0}]
    return _stepped(model, batch, adamw(groups))


@steps.right(ref=plain_adamw)
def optimizer_in_backward(model, batch):
    optimizers = {p: adamw([p], foreach=False) for p in model.parameters()}

    def update(p):
        optimizers[p].step()
        optimizers[p].zero_grad()

    for p in model.parameters():
        p.register_post_accumulate_grad_hook(update)
    return plain(model, batch)


# Updates without an optimizer


def plain_sgd(model, batch):
    return _stepped(model, batch, torch.optim.SGD(model.parameters(), 0.1, weight_decay=0.01))


@steps.wrong("the new weights are wrong", ref=plain_sgd)
def update_by_hand_without_decay(model, batch):
    loss = plain(model, batch)
    with torch.no_grad():
        for p in model.parameters():
            p -= 0.1 * p.grad
            p.grad = None
    return loss


@steps.right(ref=plain_adamw)
def adam_with_decay_by_hand(model, batch):
    optimizer, loss = torch.optim.Adam(model.parameters(), 1e-2), plain(model, batch)
    with torch.no_grad():
        torch._foreach_mul_(list(model.parameters()), 1 - 1e-2 * 0.1)
    optimizer.step()
    return loss


@steps.right(ranks=2, ref=plain_sgd)
def update_by_hand_averages(model, batch):
    """`.grad` keeps this rank's own gradient."""
    loss = own_part(model, batch)
    with torch.no_grad():
        for p in model.parameters():
            p -= 0.1 * (averaged(p.grad) + 0.01 * p)
    return loss


# Two steps


def _two_steps(model, batch, run, clears=True):
    optimizer, losses = adamw(model.parameters()), []
    scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, 0.25, total_iters=4)
    for part in split(batch, 2):
        losses.append(run(model, part))
        optimizer.step()
        scheduler.step()
        if clears:
            optimizer.zero_grad()
    return losses[-1]


def plain_two_steps(model, batch):
    return _two_steps(model, batch, plain)


@steps.right(ranks=2, ref=plain_two_steps)
def ddp_two_steps(model, batch):
    return _two_steps(DistributedDataParallel(model), batch, own_part)


@steps.wrong("zero_grad is missing", ref=plain_two_steps)
def missing_zero_grad(model, batch):
    return _two_steps(model, batch, plain, clears=False)


# Sharded optimizers


@steps.right(ranks=2, ref=plain_adamw)
def zero_redundancy_optimizer(model, batch):
    from torch.distributed.optim import ZeroRedundancyOptimizer

    wrapped = DistributedDataParallel(model)
    optimizer = ZeroRedundancyOptimizer(
        wrapped.parameters(), torch.optim.AdamW, lr=1e-2, weight_decay=0.1
    )
    loss = own_part(wrapped, batch)
    optimizer.step()
    return loss


def _flat_zero(model, batch, gathers=True):
    ranks, rank = dist.get_world_size(), dist.get_rank()
    flat = parameters_to_vector(model.parameters()).detach()
    padding = (0, -len(flat) % (128 * ranks))
    flat = F.pad(flat, padding)
    own = nn.Parameter(flat.chunk(ranks)[rank].clone())
    optimizer, loss = adamw([own]), own_part(model, batch)
    own.grad = torch.empty_like(own)
    dist.reduce_scatter_tensor(own.grad, F.pad(parameters_to_vector(gradients(model)), padding))
    own.grad /= ranks
    optimizer.step()
    if gathers:
        dist.all_gather_into_tensor(flat, own.detach())
    else:
        flat.chunk(ranks)[rank].copy_(own.detach())
    vector_to_parameters(flat, model.parameters())
    return loss


@steps.right(ranks=2, ref=plain_adamw)
def flat_zero(model, batch):
    return _flat_zero(model, batch)


@steps.wrong("after the update, the ranks disagree", ranks=2, ref=plain_adamw)
def flat_zero_does_not_gather(model, batch):
    return _flat_zero(model, batch, gathers=False)
