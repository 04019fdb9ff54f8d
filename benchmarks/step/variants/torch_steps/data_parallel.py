"""Steps in which each rank has the whole model and a part of the batch."""

import contextlib

import torch
import torch.distributed as dist
import torch.distributed.nn.functional
import torch.nn.functional as F
from torch import nn
from torch.distributed.algorithms.ddp_comm_hooks import default_hooks
from torch.nn.parallel import DistributedDataParallel

from variants.torch_steps.model import (
    arguments,
    averaged,
    backward,
    gradients,
    loss_of,
    mine,
    plain,
    plain_dropout,
    share,
    split,
    with_dropout,
)
from variants.torch_steps.table import Table

steps = Table()


def own_part(wrapped, batch):
    return averaged(backward(loss_of(wrapped, mine(batch), share(batch))))


@steps.right(ranks=2, ref=plain_dropout)
def ddp_with_dropout(model, batch):
    torch.manual_seed(1234 + dist.get_rank())
    return own_part(DistributedDataParallel(with_dropout(model)), batch)


@steps.wrong("mean of the means", ranks=2)
def ddp_local_token_mean(model, batch):
    """Each rank divides by its own number of labels."""
    wrapped = DistributedDataParallel(model)
    return averaged(plain(wrapped, mine(batch)))


@steps.wrong("an all-reduce is missing", ranks=2)
def ddp_bypassed(model, batch):
    """Forward goes through `.module`, so no gradient is reduced."""
    wrapped = DistributedDataParallel(model)
    return own_part(wrapped.module, batch)


def _accumulate(model, batch, syncing):
    wrapped, total = DistributedDataParallel(model, gradient_as_bucket_view=True), 0
    for i, part in enumerate(split(mine(batch), 2)):
        with contextlib.nullcontext() if i == syncing else wrapped.no_sync():
            total += backward(loss_of(wrapped, part, share(batch)))
    return averaged(total)


@steps.right(ranks=2)
def ddp_no_sync(model, batch):
    return _accumulate(model, batch, syncing=1)


@steps.wrong("the ranks disagree on every gradient", ranks=2)
def ddp_late_micro_batch(model, batch):
    return _accumulate(model, batch, syncing=0)


def _with_unused_head(seed):
    given = arguments(seed)
    given["model"].value_head = nn.Linear(32, 1)
    return given


@steps.right(ranks=2, arguments=_with_unused_head)
def ddp_unused_parameters(model, batch):
    return own_part(DistributedDataParallel(model, find_unused_parameters=True), batch)


@steps.right(ranks=2)
def ddp_bf16_compression(model, batch):
    def hook(group, bucket):  # DDP refuses PyTorch's own hook by its name, unless it has NCCL.
        return default_hooks.bf16_compress_hook(group, bucket)

    wrapped = DistributedDataParallel(model)
    wrapped.register_comm_hook(None, hook)
    return own_part(wrapped, batch)


@steps.wrong("every gradient is 2 times the right one", ranks=2)
def ddp_hook_sums(model, batch):
    """A communication hook replaces DDP's division by the ranks too."""

    def hook(state, bucket):
        work = dist.all_reduce(bucket.buffer(), async_op=True)
        return work.get_future().then(lambda done: done.value()[0])

    wrapped = DistributedDataParallel(model)
    wrapped.register_comm_hook(None, hook)
    return own_part(wrapped, batch)


@steps.wrong("the ranks disagree on blocks.0.norm2.weight", "blocks.0.norm2", ranks=2)
def all_reduce_skips_a_norm(model, batch):
    loss = own_part(model, batch)
    for name, p in model.named_parameters():
        if not name.startswith("blocks.0.norm2"):
            p.grad = averaged(p.grad)
    return loss


@steps.wrong("embed.weight is 2 times the right one", "embed", ranks=2)
def tied_weight_reduced_twice(model, batch):
    loss = backward(loss_of(model, mine(batch), 2 * share(batch)))
    for p in model.state_dict(keep_vars=True).values():
        dist.all_reduce(p.grad)
    return loss


@steps.right(ranks=2)
def all_reduce_of_a_flat_copy(model, batch):
    loss, own = own_part(model, batch), gradients(model)
    flat = averaged(torch._utils._flatten_dense_tensors(own))
    torch._foreach_copy_(own, torch._utils._unflatten_dense_tensors(flat, own))
    return loss


# A contrastive loss, which needs the features of all ranks


def _contrast(features):
    first, second = F.normalize(features, dim=-1).unbind(1)
    return F.cross_entropy(first @ second.T / 0.1, torch.arange(len(features)))


def plain_contrastive(model, batch):
    return backward(_contrast(model(batch["tokens"])[:, -2:]))


@steps.right(ranks=2, ref=plain_contrastive)
def gather_with_gradient(model, batch):
    wrapped = DistributedDataParallel(model)
    own = wrapped(mine(batch)["tokens"])[:, -2:].contiguous()
    return backward(_contrast(torch.cat(torch.distributed.nn.functional.all_gather(own))))


@steps.wrong("every gradient is 0.5 times the right one", ranks=2, ref=plain_contrastive)
def gather_without_gradient(model, batch):
    wrapped = DistributedDataParallel(model)
    own = wrapped(mine(batch)["tokens"])[:, -2:].contiguous()
    gathered = [torch.empty_like(own) for _ in range(dist.get_world_size())]
    dist.all_gather(gathered, own)
    gathered[dist.get_rank()] = own
    return backward(_contrast(torch.cat(gathered)))
