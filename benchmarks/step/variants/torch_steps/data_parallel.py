"""Steps in which each rank has the whole model and a part of the batch."""

import contextlib

import torch
import torch.distributed as dist
import torch.distributed.nn.functional
import torch.nn.functional as F
from torch.distributed.algorithms.ddp_comm_hooks import default_hooks
from torch.nn.parallel import DistributedDataParallel

from variants.table import Table
from variants.torch_steps.model import (
    arguments,
    averaged,
    backward,
    loss_of,
    mine,
    plain,
    plain_dropout,
    share,
    split,
    with_dropout,
)

steps = Table(plain, arguments)


def own_part(wrapped, batch):
    return averaged(backward(loss_of(wrapped, mine(batch), share(batch))))


@steps.wrong("mean of the means", ranks=2)
def ddp_local_token_mean(model, batch):
    """Each rank divides by its own number of labels."""
    wrapped = DistributedDataParallel(model)
    return averaged(plain(wrapped, mine(batch)))


def _accumulate(model, batch, syncing):
    wrapped, total = DistributedDataParallel(model, gradient_as_bucket_view=True), 0
    for i, part in enumerate(split(mine(batch), 2)):
        with contextlib.nullcontext() if i == syncing else wrapped.no_sync():
            total += backward(loss_of(wrapped, part, share(batch)))
    return averaged(total)


@steps.right(ranks=2, ref=plain_dropout)
def ddp_no_sync_with_dropout(model, batch):
    torch.manual_seed(1234 + dist.get_rank())
    return _accumulate(with_dropout(model), batch, syncing=1)


@steps.wrong("the ranks disagree on every gradient", ranks=2)
def ddp_late_micro_batch(model, batch):
    return _accumulate(model, batch, syncing=0)


@steps.right(ranks=2)
def ddp_bf16_compression(model, batch):
    def hook(group, bucket):  # DDP refuses PyTorch's own hook by its name, unless it has NCCL.
        return default_hooks.bf16_compress_hook(group, bucket)

    wrapped = DistributedDataParallel(model)
    wrapped.register_comm_hook(None, hook)
    return own_part(wrapped, batch)


# A contrastive loss, which needs the features of all ranks


def _contrast(features):
    first, second = F.normalize(features, dim=-1).unbind(1)
    return F.cross_entropy(first @ second.T / 0.1, torch.arange(len(features)))


def plain_contrastive(model, batch):
    return backward(_contrast(model(batch["tokens"])[:, -2:]))


@steps.wrong("every gradient is 0.5 times the right one", ranks=2, ref=plain_contrastive)
def gather_without_gradient(model, batch):
    wrapped = DistributedDataParallel(model)
    own = wrapped(mine(batch)["tokens"])[:, -2:].contiguous()
    gathered = [torch.empty_like(own) for _ in range(dist.get_world_size())]
    dist.all_gather(gathered, own)
    gathered[dist.get_rank()] = own
    return backward(_contrast(torch.cat(gathered)))
