"""Steps in half precision, and steps that clip."""

import torch
from torch import nn

from variants.table import Table
from variants.torch_steps.model import (
    MAX_NORM,
    adamw,
    arguments,
    backward,
    count,
    loss_of,
    plain,
    plain_adamw,
    plain_clipped,
)

steps = Table(plain, arguments)


def autocast_loss(model, part, divisor, dtype=torch.bfloat16):
    with torch.autocast("cpu", dtype):
        return loss_of(model, part, divisor)


@steps.right()
def autocast_bf16(model, batch):
    return backward(autocast_loss(model, batch, count(batch)))


@steps.wrong("1.001 times the right one", "blocks.0.attn.v")
def autocast_small_fault(model, batch):
    model.blocks[0].attn.v.weight.register_hook(lambda g: g * 1.001)
    return autocast_bf16(model, batch)


def _with_master_weights(model, batch, copies_back):
    masters = [p.detach().clone().requires_grad_() for p in model.parameters()]
    optimizer, loss = adamw(masters), plain(model.bfloat16(), batch)
    for master, p in zip(masters, model.parameters(), strict=True):
        master.grad = p.grad.float()
    optimizer.step()
    for master, p in zip(masters, model.parameters(), strict=True) if copies_back else ():
        p.data.copy_(master)
    return loss


@steps.right(ref=plain_adamw)
def master_weights(model, batch):
    return _with_master_weights(model, batch, copies_back=True)


@steps.wrong("the model keeps the old values", ref=plain_adamw)
def master_weights_not_copied_back(model, batch):
    return _with_master_weights(model, batch, copies_back=False)


# GradScaler


def plain_clipped_adamw(model, batch):
    optimizer, loss = adamw(model.parameters()), plain_clipped(model, batch)
    optimizer.step()
    return loss


def _scaled(model, batch, before_update, **options):
    scaler, optimizer = torch.amp.GradScaler("cpu"), adamw(model.parameters(), **options)
    loss = autocast_loss(model, batch, count(batch), torch.float16)
    scaler.scale(loss).backward()
    before_update(scaler, optimizer)
    scaler.step(optimizer)
    scaler.update()
    optimizer.zero_grad()
    return loss


@steps.right(ref=plain_clipped_adamw)
def scaler_with_clipping(model, batch):
    def clip(scaler, optimizer):
        scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)

    return _scaled(model, batch, clip)


@steps.right(ref=plain_adamw)
def scaler_with_fused_optimizer(model, batch):
    return _scaled(model, batch, lambda *_: None, fused=True)


@steps.wrong("the fault is in the clipping", ref=plain_clipped_adamw)
def clip_before_unscale(model, batch):
    return _scaled(model, batch, lambda *_: nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM))


@steps.wrong("a loss scale which was not undone", ref=plain_adamw)
def scaler_bypassed(model, batch):
    optimizer = adamw(model.parameters())
    loss = autocast_loss(model, batch, count(batch), torch.float16)
    torch.amp.GradScaler("cpu").scale(loss).backward()
    optimizer.step()
    return loss


# Clipping


@steps.wrong("before clipping, every gradient is 2 times the right one", ref=plain_clipped)
def doubled_behind_clipping(model, batch):
    loss = loss_of(model, batch, count(batch))
    parameters = list(model.parameters())
    for p, gradient in zip(parameters, torch.autograd.grad(loss, parameters), strict=True):
        p.grad = 2 * gradient
    nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
    return loss


@steps.wrong("and step does not", ref=plain_clipped)
def clip_of_a_used_generator(model, batch):
    parameters = model.parameters()
    adamw(parameters)
    loss = plain(model, batch)
    nn.utils.clip_grad_norm_(parameters, MAX_NORM)
    return loss
