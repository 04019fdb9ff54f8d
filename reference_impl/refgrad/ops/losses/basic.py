"""Regression losses and cross entropies. Classes lie along axis 1, or along the only axis."""

from math import prod

import numpy as np

from refgrad.ops.activations.basic import log_softmax, softplus
from refgrad.ops.define import choose, op, to_last
from refgrad.ops.elementwise.basic import abs, exp, log, log1p, maximum, not_equal, where
from refgrad.ops.elementwise.special import xlogy
from refgrad.ops.indexing.basic import require_indices, take
from refgrad.ops.linalg.basic import linear
from refgrad.ops.reductions.basic import mean, sum
from refgrad.primitives.choices import branch
from refgrad.primitives.indexing import gather
from refgrad.primitives.structure import expand, regroup, stretch
from refgrad.tensors import Tensor

_LEAST_LOG = -100
_ACCUMULATION_POLICIES = ("auto", "accurate", "balanced", "compact")


def reduced(losses: Tensor, reduction: str, total_weight: Tensor | None = None) -> Tensor:
    divisor = losses.size if total_weight is None else total_weight
    ways = {
        "none": lambda: losses,
        "sum": lambda: sum(losses),
        "mean": lambda: sum(losses) / divisor,
    }
    return choose("reduction", reduction, ways)()


def same_shape(x: Tensor, target: Tensor) -> Tensor:
    if x.shape != target.shape:
        raise ValueError(f"x has shape {x.shape}, but target {target.shape}")
    return target


@op
def mse_loss(x: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    error = x - same_shape(x, target)
    return reduced(error * error, reduction)


@op(takes_complex=True)
def l1_loss(x: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    return reduced(abs(x - same_shape(x, target)), reduction)


def _rounded_abs(error: Tensor, width: float) -> Tensor:
    # This absolute value has its corner inside the parabolic part, so it is not a kink.
    size = where(error < 0, -error, error)
    return branch(size - width, size - width / 2, error * (error / (2 * width)))


@op
def smooth_l1_loss(
    x: Tensor, target: Tensor, *, reduction: str = "mean", beta: float = 1.0
) -> Tensor:
    if beta < 0:
        raise ValueError(f"beta must not be negative, but is {beta}")
    error = x - same_shape(x, target)
    return reduced(_rounded_abs(error, beta) if beta else abs(error), reduction)


@op
def huber_loss(x: Tensor, target: Tensor, *, reduction: str = "mean", delta: float = 1.0) -> Tensor:
    if delta <= 0:
        raise ValueError(f"delta must be positive, not {delta}")
    return reduced(delta * _rounded_abs(x - same_shape(x, target), delta), reduction)


@op
def kl_div(
    x: Tensor, target: Tensor, *, reduction: str = "mean", log_target: bool = False
) -> Tensor:
    same_shape(x, target)
    losses = exp(target) * (target - x) if log_target else xlogy(target, target) - target * x
    if reduction == "batchmean":
        return sum(losses) / (x.shape[0] if x.ndim else 1)
    return reduced(losses, reduction)


@op
def binary_cross_entropy(
    x: Tensor, target: Tensor, weight: Tensor | None = None, *, reduction: str = "mean"
) -> Tensor:
    """Clamp each logarithm at -100, so that the loss is finite at 0 and 1.

    The gradient for `x` is NaN at those two points.
    """
    if_true, if_false = maximum(log(x), _LEAST_LOG), maximum(log1p(-x), _LEAST_LOG)
    losses = (same_shape(x, target) - 1) * if_false - target * if_true
    return reduced(losses if weight is None else losses * stretch(weight, x.shape), reduction)


@op
def binary_cross_entropy_with_logits(
    x: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    pos_weight: Tensor | None = None,
    *,
    reduction: str = "mean",
) -> Tensor:
    positive = same_shape(x, target)
    if pos_weight is not None:
        positive = positive * stretch(pos_weight, x.shape)
    losses = positive * softplus(-x) + (1 - target) * softplus(x)
    return reduced(losses if weight is None else losses * stretch(weight, x.shape), reduction)


def _class_loss(
    log_probabilities: Tensor,
    target: Tensor,
    weight: Tensor | None,
    ignore_index: int,
    reduction: str,
    smoothing: float,
) -> Tensor:
    rows = to_last(log_probabilities, min(log_probabilities.ndim - 1, 1))
    if require_indices(target).shape != rows.shape[:-1]:
        raise ValueError(f"target must have shape {rows.shape[:-1]}, not {target.shape}")
    if weight is not None and weight.shape != rows.shape[-1:]:
        raise ValueError(f"weight must have shape {rows.shape[-1:]}, not {weight.shape}")
    counted = not_equal(target, ignore_index)
    label = where(counted, target, np.zeros((), target.dtype))
    # A negative class is out of bounds. It does not count from the end.
    label = where(label < 0, np.array(rows.shape[-1]), label)
    # The class is picked before it is weighted, since the other classes may be masked with -inf.
    losses = where(counted, -regroup(gather(expand(label, [-1], [1]), rows), target.shape), 0)
    losses = losses if weight is None else losses * take(weight, label)
    if smoothing:
        weighted = rows if weight is None else rows * weight
        losses = (1 - smoothing) * losses - smoothing * mean(weighted, axis=-1)
    total_weight = sum(where(counted, 1 if weight is None else take(weight, label), 0))
    return reduced(where(counted, losses, 0), reduction, total_weight)


@op(masks=("x",), absorbs_masks=True)
def nll_loss(
    x: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    ignore_index: int = -100,
    reduction: str = "mean",
) -> Tensor:
    return _class_loss(x, target, weight, ignore_index, reduction, 0)


@op(masks=("x",), absorbs_masks=True)
def cross_entropy(
    x: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    ignore_index: int = -100,
    reduction: str = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    if not 0 <= label_smoothing <= 1:
        raise ValueError(f"label_smoothing must lie in [0, 1], not {label_smoothing}")
    log_probabilities = log_softmax(x, axis=min(x.ndim - 1, 1))
    return _class_loss(log_probabilities, target, weight, ignore_index, reduction, label_smoothing)


@op
def linear_cross_entropy(
    x: Tensor,
    linear_weight: Tensor,
    target: Tensor,
    linear_bias: Tensor | None = None,
    weight: Tensor | None = None,
    *,
    ignore_index: int = -100,
    reduction: str = "mean",
    label_smoothing: float = 0.0,
    batch_chunk_size: int | None = None,
    acc_policy: str = "auto",
) -> Tensor:
    """Return the cross entropy of a linear layer's logits.

    `linear_weight` has the classes first and the features last. Axes between them become further
    axes of the logits. The last two options choose a kernel, and have no effect here.
    """
    choose("acc_policy", acc_policy, dict.fromkeys(_ACCUMULATION_POLICIES))
    if batch_chunk_size is not None and batch_chunk_size < 1:
        raise ValueError(f"batch_chunk_size must be positive, not {batch_chunk_size}")
    if x.ndim not in (1, 2) or linear_weight.ndim < 2 or linear_weight.shape[-1] != x.shape[-1]:
        raise ValueError(f"shapes {x.shape} and {linear_weight.shape} do not fit")
    outputs = linear_weight.shape[:-1]
    if x.ndim == 1 and len(outputs) > 1:
        raise ValueError("logits with further axes need a batch axis in x")
    if linear_bias is not None and linear_bias.shape != outputs:
        raise ValueError(f"linear_bias must have shape {outputs}, not {linear_bias.shape}")
    matrix = regroup(linear_weight, (prod(outputs), x.shape[-1]))
    logits = linear(x, matrix, None if linear_bias is None else to_last(linear_bias, None))
    return cross_entropy(
        regroup(logits, (*x.shape[:-1], *outputs)),
        target,
        weight,
        ignore_index=ignore_index,
        reduction=reduction,
        label_smoothing=label_smoothing,
    )
