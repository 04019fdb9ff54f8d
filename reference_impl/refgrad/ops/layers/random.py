"""Random layers other than plain dropout. Each has a replay that recovers its draw."""

import math

import numpy as np

from refgrad.ops.activations.basic import softmax
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import (
    abs,
    clip,
    cos,
    equal,
    exp,
    log,
    log1p,
    not_equal,
    sqrt,
    stop_gradient,
    where,
)
from refgrad.ops.reductions.basic import detached_max, sum
from refgrad.primitives.choices import branch
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import stretch
from refgrad.random import uniform
from refgrad.tensors import Tensor, as_tensor

_SATURATION = -1.7580993408473766
"""The limit of `selu` at -inf, which alpha dropout puts in place of a dropped element."""
_LARGEST_NORMAL = 20.0
"""Twice the largest draw of a standard normal, as rounding the result may double a draw."""
_WIDEST_GUMBEL = 50.0
"""More than two Gumbel draws can differ by, if they come from uniform draws in float64."""
_SIDES = ("kept", "dropped")


def _step(x: Tensor) -> Tensor:
    """Return zeros whose derivative with respect to `x` is 1."""
    return x - stop_gradient(x)


def _check_rate(p: float) -> None:
    if not 0 <= p <= 1:
        raise ValueError(f"p must lie in [0, 1], not {p}")


def _one_for_each_channel(x: Tensor) -> tuple[int, ...]:
    if x.ndim < 2:
        raise ValueError(f"x needs a batch and a channel axis, not shape {x.shape}")
    return x.shape[:2] + (1,) * (x.ndim - 2)


def _channel_sums(x: Tensor) -> Tensor:
    total: Tensor = sum(x, axis=tuple(range(2, x.ndim)), keepdims=True)
    return total


def _replay_channel_dropout(
    result: Tensor, x: Tensor, *, p: float = 0.5, training: bool = True
) -> Tensor:
    if not training or p in (0, 1):
        return channel_dropout(x, p=p, training=training)
    shown, given = (_channel_sums(not_equal(tensor, 0)) > 0 for tensor in (result, x))
    # A channel of zeros gives zeros whether it is kept or dropped, so treat it as a tie.
    return branch(where(shown, 1, where(given, -1, 0)), x / (1 - p), 0, _SIDES)


@op(replay=_replay_channel_dropout)
def channel_dropout(x: Tensor, *, p: float = 0.5, training: bool = True) -> Tensor:
    """Drop whole channels, along axis 1, separately in each sample."""
    _check_rate(p)
    shape = _one_for_each_channel(x)
    if not training or p == 0:
        return x
    return x * 0 if p == 1 else where(uniform(shape) >= p, x / (1 - p), 0)


def _restandardised(x: Tensor | float, p: float) -> Tensor:
    """Restore the mean of 0 and the variance of 1 that dropping with rate `p` has changed."""
    gain = ((1 - p) * (1 + p * _SATURATION**2)) ** -0.5
    result: Tensor = gain * as_tensor(x) - gain * _SATURATION * p
    return result


def _replay_alpha_dropout(
    result: Tensor, x: Tensor, *, p: float = 0.5, training: bool = True, channelwise: bool = False
) -> Tensor:
    if not training or p in (0, 1):
        return alpha_dropout(x, p=p, training=training, channelwise=channelwise)
    # Take the side that is nearer to the result. They tie where x is the saturation value.
    margin = abs(result - _restandardised(_SATURATION, p)) - abs(result - _restandardised(x, p))
    margin = _channel_sums(margin) if channelwise else margin
    return _restandardised(branch(margin, x, _SATURATION, _SIDES), p)


@op(replay=_replay_alpha_dropout)
def alpha_dropout(
    x: Tensor, *, p: float = 0.5, training: bool = True, channelwise: bool = False
) -> Tensor:
    """Dropout for networks of `selu`. With `channelwise`, it drops whole channels."""
    _check_rate(p)
    shape = _one_for_each_channel(x) if channelwise else x.shape
    if not training or p == 0:
        return x
    return x * 0 if p == 1 else _restandardised(where(uniform(shape) >= p, x, _SATURATION), p)


def _replay_normal(result: Tensor, mean: Tensor, std: Tensor) -> Tensor:
    hidden = stretch(equal(std, 0), result.shape)
    # The result was rounded, so it determines the draw only roughly if std is small beside mean.
    drawn = stop_gradient((result + roundoff(result) - mean) / where(hidden, 1, std))
    # Only the value is limited. A limit would cut off the simulated rounding of the slope.
    value = stop_gradient(mean + std * clip(drawn, -_LARGEST_NORMAL, _LARGEST_NORMAL))
    # A std of zero does not reveal the draw, so the kink there allows every slope.
    highest, lowest = (where(hidden, sign * _LARGEST_NORMAL, drawn) for sign in (1, -1))
    spread = branch(where(hidden, 0, 1), _step(std) * highest, _step(std) * lowest)
    replayed: Tensor = value + _step(mean) + spread
    return replayed


@op(replay=_replay_normal)
def normal(mean: Tensor, std: Tensor) -> Tensor:
    """Draw `mean + std * z` for a standard normal `z`, which the derivative holds constant."""
    shape = np.broadcast_shapes(mean.shape, std.shape)
    radius = sqrt(-2 * log1p(-uniform(shape)))
    sample: Tensor = mean + std * (radius * cos(2 * math.pi * uniform(shape)))
    return sample


def _replay_gumbel_softmax(
    result: Tensor, x: Tensor, *, tau: float = 1.0, axis: int = -1
) -> Tensor:
    if not x.ndim:
        return softmax(x, axis=axis)
    # No draw lifts a logit far below the largest. The last term allows for rounding their sums.
    peak = detached_max(x, axis)
    gap = stop_gradient(x) - peak + _WIDEST_GUMBEL + abs(peak) / 16
    possible = clip(result, 0, exp(clip(gap, None, 0) / tau))
    # The result determines every derivative: moving x by d multiplies a weight by exp(d / tau).
    weights = stop_gradient(possible) * exp(_step(where(equal(x, -math.inf), 0, x)) / tau)
    replayed: Tensor = weights / sum(weights, axis=axis, keepdims=True)
    return replayed


@op(replay=_replay_gumbel_softmax, scalar_has_an_axis=True, masks=("x",), absorbs_masks=True)
def gumbel_softmax(x: Tensor, *, tau: float = 1.0, axis: int = -1) -> Tensor:
    """Add Gumbel noise to the logits `x`, and take the softmax at the temperature `tau`."""
    if tau <= 0:
        raise ValueError(f"tau must be positive, not {tau}")
    return softmax((x - log(-log(uniform(x.shape)))) / tau, axis=axis)
