"""Clipping, loss scaling and updates."""

import paddle
from paddle import nn

from variants.paddle_steps.model import (
    adamw,
    count,
    loss_of,
    plain,
    plain_with_clipping,
    right,
    split,
    wrong,
)


def _scaled_backward(model, batch, **options):
    model, optimizer = paddle.amp.decorate(model, adamw(model, **options), level="O2")
    scaler = paddle.amp.GradScaler(init_loss_scaling=1024)
    with paddle.amp.auto_cast(level="O2"):
        loss = loss_of(model, batch)
    scaler.scale(loss).backward()
    return loss, optimizer, scaler


def amp_with_scaler(model, batch):
    loss, optimizer, scaler = _scaled_backward(model, batch)
    scaler.unscale_(optimizer)
    nn.utils.clip_grad_norm_(model.parameters(), 0.5)
    scaler.step(optimizer)
    scaler.update()
    optimizer.clear_grad()
    return loss


def amp_clips_before_unscaling(model, batch):
    loss, optimizer, scaler = _scaled_backward(model, batch)
    nn.utils.clip_grad_norm_(model.parameters(), 0.5)
    scaler.step(optimizer)
    scaler.update()
    return loss


def minimize_in_parts(model, batch):
    optimizer = adamw(model, grad_clip=nn.ClipGradByGlobalNorm(0.5))
    loss = sum(plain(model, part, count(batch)) for part in split(batch, 2))
    optimizer.minimize(loss)
    model.clear_gradients()
    return loss


def clipping_hides_a_double_backward(model, batch):
    plain(model, batch)
    return plain_with_clipping(model, batch)


def clips_each_tensor(model, batch):
    loss = plain(model, batch)
    adamw(model, grad_clip=nn.ClipGradByNorm(0.5)).step()
    return loss


def other_beta2(model, batch):
    loss = plain(model, batch)
    adamw(model, beta2=0.95, grad_clip=nn.ClipGradByGlobalNorm(0.5)).step()
    return loss


def two_steps(model, batch, parts=1, clears=True):
    schedule = paddle.optimizer.lr.ExponentialDecay(0.01, gamma=0.5)
    matrices = [x for x in model.parameters() if x.ndim > 1]
    others = [x for x in model.parameters() if x.ndim == 1]
    groups = [{"params": matrices}, {"params": others, "weight_decay": 0.0}]
    optimizer = paddle.optimizer.AdamW(schedule, parameters=groups, weight_decay=0.1)
    for own in split(batch, 2):
        loss = sum(plain(model, part, count(own)) for part in split(own, parts))
        optimizer.step()
        schedule.step()
        if clears:
            optimizer.clear_grad()
    return loss


def two_steps_in_parts(model, batch):
    return two_steps(model, batch, parts=2)


def two_steps_without_clear_grad(model, batch):
    return two_steps(model, batch, clears=False)


VARIANTS = [
    right(amp_with_scaler, plain_with_clipping),
    wrong(amp_clips_before_unscaling, "every gradient is", ref=plain_with_clipping),
    right(minimize_in_parts, plain_with_clipping),
    wrong(
        clipping_hides_a_double_backward,
        "before clipping, every gradient is 2 times",
        ref=plain_with_clipping,
    ),
    wrong(clips_each_tensor, "the fault is in the clipping", ref=plain_with_clipping),
    wrong(other_beta2, "the second update", ref=plain_with_clipping),
    right(two_steps_in_parts, two_steps),
    wrong(two_steps_without_clear_grad, "the gradients of the step before", ref=two_steps),
]
