"""Pipelines of two stages."""

import copy

import torch
import torch.distributed as dist
from torch import nn

from variants.table import Table
from variants.torch_steps.model import (
    LENGTH,
    adamw,
    arguments,
    count,
    plain,
    plain_adamw,
    split,
    summed,
    summed_loss,
)

steps = Table(plain, arguments)


class Stage(nn.Module):
    def __init__(self, model, is_first):
        super().__init__()
        self.begin = model.start if is_first else lambda x: x
        self.owned = nn.ModuleList([model.embed, model.pos] if is_first else [])
        rest = model.blocks[:1] if is_first else [*model.blocks[1:], model.norm, model.head]
        self.layers = nn.Sequential(*rest)

    def forward(self, x):
        return self.layers(self.begin(x))


def _scheduled(module, batch, schedule="Schedule1F1B", scale_grads=False):
    from torch.distributed import pipelining

    rank, losses = dist.get_rank(), []
    stage = pipelining.PipelineStage(module, rank, 2, torch.device("cpu"))
    runner = getattr(pipelining, schedule)(
        stage, 4, lambda out, y: summed_loss(out, y) / count(batch), scale_grads=scale_grads
    )
    if rank == 0:
        runner.step(batch["tokens"])
    else:
        runner.step(target=batch["labels"], losses=losses)
    return sum(losses) if losses else torch.tensor(-1.0)  # As torchtitan does.


@steps.right(ranks=2)
def pipeline_1f1b(model, batch):
    loss = _scheduled(Stage(model, dist.get_rank() == 0), batch)
    dist.all_reduce(model.embed.weight.grad)
    return loss


@steps.wrong("every gradient is 0.25 times the right one", ranks=2)
def pipeline_divides_twice(model, batch):
    """The schedule divides an already normalised loss by the micro-batches."""
    loss = _scheduled(Stage(model, dist.get_rank() == 0), batch, scale_grads=True)
    dist.all_reduce(model.embed.weight.grad)
    return loss


@steps.right(ranks=2, ref=plain_adamw)
def gpipe_of_a_deep_copy(model, batch):
    own = copy.deepcopy(model)
    stage = Stage(own, dist.get_rank() == 0)
    optimizer = adamw(stage.parameters())
    loss = _scheduled(stage, batch, "ScheduleGPipe")
    dist.all_reduce(own.embed.weight.grad)
    optimizer.step()
    return loss


def _by_hand(model, batch):
    """Each rank drops the other stage's layers, and sends its tensors itself."""
    total = torch.zeros(())
    if dist.get_rank() == 0:
        del model.blocks[1], model.norm, model.head
    else:
        model.blocks, model.embed, model.pos = model.blocks[1:], None, None
    for part in split(batch, 2):
        received = torch.empty(len(part["tokens"]), LENGTH, 32)
        if dist.get_rank() == 0:
            hidden = model.blocks[0](model.start(part["tokens"]))
            dist.send(hidden.detach(), 1)
            dist.recv(received, 1)
            hidden.backward(received)
        else:
            dist.recv(received, 0)
            logits = model.head(model.norm(model.blocks[0](received.requires_grad_())))
            loss = summed_loss(logits, part["labels"]) / count(batch)
            loss.backward()
            dist.send(received.grad, 0)
            total += loss.detach()
    return summed(total)


def _sum_tied(model):
    dist.all_reduce((model.head if dist.get_rank() else model.embed).weight.grad)


@steps.right(ranks=2)
def pipeline_by_hand(model, batch):
    loss = _by_hand(model, batch)
    _sum_tied(model)
    return loss


@steps.wrong("The sum over the ranks is right", "embed", ranks=2)
def pipeline_tied_not_summed(model, batch):
    return _by_hand(model, batch)
