"""Negative log likelihoods of a target under a distribution."""

import math

from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import exp, log, stop_gradient, where
from refgrad.ops.losses.basic import reduced
from refgrad.primitives.choices import branch
from refgrad.primitives.structure import expand, stretch
from refgrad.tensors import Tensor

_HALF_LOG_TWO_PI = math.log(2 * math.pi) / 2


def _clamped(var: Tensor, eps: float) -> Tensor:
    """Return `maximum(var, eps)`, as a tie wherever the clamp acts.

    Its derivative is 0 there, but PyTorch and Paddle document that they pass the gradient on.
    """
    is_above = var > eps
    passed_on = where(is_above, var, eps + (var - stop_gradient(var)))
    return branch(where(is_above, 1, 0), passed_on, eps, ("passed through", "stopped"))


@op
def gaussian_nll_loss(
    x: Tensor,
    target: Tensor,
    var: Tensor,
    *,
    full: bool = False,
    eps: float = 1e-6,
    reduction: str = "mean",
) -> Tensor:
    """`var` broadcasts to `x`, or lacks its last axis. A negative variance gives NaN."""
    if x.ndim and var.shape == x.shape[:-1]:
        var = expand(var, [-1], [1])
    variance = stretch(where(var < 0, math.nan, _clamped(var, eps)), x.shape)
    error = x - target
    losses = (log(variance) + error * (error / variance)) / 2
    return reduced(losses + _HALF_LOG_TWO_PI if full else losses, reduction)


@op
def poisson_nll_loss(
    x: Tensor,
    target: Tensor,
    *,
    log_input: bool = True,
    full: bool = False,
    eps: float = 1e-8,
    reduction: str = "mean",
) -> Tensor:
    """`full` adds Stirling's formula for `log(target!)` above a target of 1, so it jumps there."""
    losses = exp(x) - target * x if log_input else x - target * log(x + eps)
    if full:
        # The side not taken must stay finite, or its zero weight would turn into NaN.
        count = where(target > 1, target, 1)
        stirling = (count + 0.5) * log(count) - count + _HALF_LOG_TWO_PI
        losses = losses + where(target > 1, stirling, 0)
    return reduced(losses, reduction)
