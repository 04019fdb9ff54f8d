"""Steps that add up the gradients of micro-batches."""

import torch

from variants.torch_steps.model import (
    adamw,
    backward,
    count,
    loss_of,
    plain,
    plain_adamw,
    plain_dropout,
    split,
    with_dropout,
)
from variants.torch_steps.table import Table

steps = Table()


@steps.right()
def accumulate(model, batch):
    return sum(backward(loss_of(model, part, count(batch))) for part in split(batch, 4))


@steps.wrong("mean of the means")
def accumulate_mean_of_means(model, batch):
    """Each micro-batch is divided by its own number of labels."""
    return sum(backward(loss_of(model, part, 4 * count(part))) for part in split(batch, 4))


@steps.wrong("division by the 4 micro-batches is missing")
def accumulate_without_dividing(model, batch):
    losses = [backward(loss_of(model, part, count(batch) / 4)) for part in split(batch, 4)]
    return sum(losses) / 4


@steps.wrong("every gradient is wrong")
def zero_grad_in_the_loop(model, batch):
    total = 0
    for part in split(batch, 2):
        model.zero_grad()
        total += backward(loss_of(model, part, count(batch)))
    return total


@steps.right(ref=plain_dropout)
def accumulate_with_dropout(model, batch):
    return accumulate(with_dropout(model), batch)


@steps.wrong("every gradient is wrong", ref=plain_dropout)
def mean_of_means_with_dropout(model, batch):
    return accumulate_mean_of_means(with_dropout(model), batch)


@steps.right()
def accumulate_by_autograd_grad(model, batch):
    parameters, total = list(model.parameters()), 0
    for part in split(batch, 2):
        loss = loss_of(model, part, count(batch))
        for p, gradient in zip(parameters, torch.autograd.grad(loss, parameters), strict=True):
            p.grad = gradient if p.grad is None else p.grad + gradient
        total += loss.item()
    return total


def _with_main_grad(model, batch, add):
    def move(p):
        add(p.main_grad, p.grad)
        p.grad = None

    for p in model.parameters():
        p.main_grad = torch.zeros_like(p)
        p.register_post_accumulate_grad_hook(move)
    return accumulate(model, batch)


@steps.right()
def main_grad(model, batch):
    return _with_main_grad(model, batch, torch.Tensor.add_)


@steps.wrong("every gradient is wrong")
def main_grad_overwritten(model, batch):
    return _with_main_grad(model, batch, torch.Tensor.copy_)


@steps.wrong("takes 2 optimizer steps, and ref takes 1", ref=plain_adamw)
def optimizer_steps_each_micro_batch(model, batch):
    optimizer, total = adamw(model.parameters()), 0
    for part in split(batch, 2):
        total += plain(model, part) / 2
        optimizer.step()
        optimizer.zero_grad()
    return total
