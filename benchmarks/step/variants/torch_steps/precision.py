"""Steps in half precision, and steps that clip."""

import torch
from torch import nn

from variants.torch_steps.model import (
    MAX_NORM,
    adamw,
    backward,
    clip_by,
    count,
    gradients,
    loss_of,
    plain,
    plain_adamw,
    plain_clipped,
    split,
    squares,
)
from variants.torch_steps.table import Table

steps = Table()


def autocast_loss(model, part, divisor, dtype=torch.bfloat16):
    with torch.autocast("cpu", dtype):
        return loss_of(model, part, divisor)


@steps.right()
def autocast_bf16(model, batch):
    return backward(autocast_loss(model, batch, count(batch)))


@steps.wrong("mean of the means")
def autocast_mean_of_means(model, batch):
    return sum(backward(autocast_loss(model, part, 4 * count(part))) for part in split(batch, 4))


@steps.wrong("1.001 times the right one", "blocks.0.attn.v")
def autocast_small_fault(model, batch):
    model.blocks[0].attn.v.weight.register_hook(lambda g: g * 1.001)
    return autocast_bf16(model, batch)


def _after_no_grad(model, batch):
    with torch.autocast("cpu", torch.bfloat16):
        with torch.no_grad():
            model(batch["tokens"])
        loss = loss_of(model, batch, count(batch))
    return backward(loss)


@steps.right()
def autocast_after_no_grad(model, batch):
    """Autocast's cache once kept the weights that were cast without a gradient."""
    return _after_no_grad(model, batch)


@steps.right()
def whole_model_in_bf16(model, batch):
    return plain(model.bfloat16(), batch)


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


@steps.wrong("weights", ref=plain_adamw)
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


@steps.wrong("clipping", ref=plain_clipped_adamw)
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


@steps.right(ref=plain_clipped)
def clip_by_hand(model, batch):
    loss = plain(model, batch)
    clip_by(model, squares(gradients(model)).sqrt())
    return loss


@steps.right(ref=plain_clipped)
def clip_by_hand_without_epsilon(model, batch):
    loss = plain(model, batch)
    norm = squares(gradients(model)).sqrt().item()
    if norm > MAX_NORM:
        torch._foreach_mul_(gradients(model), MAX_NORM / norm)
    return loss


@steps.wrong("before clipping, every gradient is 2 times the right one", ref=plain_clipped)
def doubled_behind_clipping(model, batch):
    loss = loss_of(model, batch, count(batch))
    (2 * loss).backward()
    nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
    return loss


@steps.wrong("the fault is in the clipping", ref=plain_clipped)
def clip_each_micro_batch(model, batch):
    total = 0
    for part in split(batch, 2):
        total += backward(loss_of(model, part, count(batch)))
        nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
    return total


@steps.wrong("clip", ref=plain_clipped)
def clipping_forgotten(model, batch):
    parameters = model.parameters()
    list(parameters)
    loss = plain(model, batch)
    nn.utils.clip_grad_norm_(parameters, MAX_NORM)
    return loss
