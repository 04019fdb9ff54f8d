"""Steps that add up the gradients of micro-batches."""

import torch

from variants.table import Table
from variants.torch_steps.model import (
    arguments,
    backward,
    count,
    loss_of,
    plain,
    split,
)

steps = Table(plain, arguments)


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


@steps.wrong("whose gradient is lost")
def zero_grad_in_the_loop(model, batch):
    total = 0
    for part in split(batch, 2):
        model.zero_grad()
        total += backward(loss_of(model, part, count(batch)))
    return total


@steps.right()
def main_grad(model, batch):
    def move(p):
        p.main_grad += p.grad
        p.grad = None

    for p in model.parameters():
        p.main_grad = torch.zeros_like(p)
        p.register_post_accumulate_grad_hook(move)
    return accumulate(model, batch)
