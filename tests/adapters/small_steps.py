"""A small PyTorch model with its plain step, in a module that ranks can import."""

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn

SMOOTHING = 0.0


def small_model(seed=0, width=16, activation=nn.Tanh):
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        return nn.Sequential(
            nn.Linear(6, width),
            activation(),
            nn.Linear(width, width),
            activation(),
            nn.Linear(width, 5),
        )


def small_batch(seed=0, rows=8):
    generator = torch.Generator().manual_seed(seed)
    return torch.randn(rows, 6, generator=generator), torch.randint(5, (rows,), generator=generator)


def loss_of(model, batch):
    return F.cross_entropy(model(batch[0]), batch[1], label_smoothing=SMOOTHING)


def plain(model, batch):
    loss = loss_of(model, batch)
    loss.backward()
    return loss


def accumulate(model, batch, parts=2):
    total = 0
    for part in zip(*(x.chunk(parts) for x in batch), strict=True):
        loss = loss_of(model, part) / parts
        loss.backward()
        total += loss.detach()
    return total


def ddp(model, batch):
    wrapped = nn.parallel.DistributedDataParallel(model)
    return plain(wrapped, [x.chunk(dist.get_world_size())[dist.get_rank()] for x in batch])
