"""Normalisation."""

import math
from collections.abc import Sequence

import numpy as np

from refgrad.ops.define import Axes, op
from refgrad.ops.elementwise.basic import abs, equal, sqrt, where
from refgrad.ops.reductions.basic import centred, count, detached_max, mean, sum, vector_norm
from refgrad.primitives.choices import branch
from refgrad.primitives.structure import regroup, stretch
from refgrad.tensors import Tensor


def _over_rms(x: Tensor, axis: Axes, eps: float) -> Tensor:
    return x / sqrt(mean(x * x, axis=axis, keepdims=True) + eps)


@op
def rms_norm(
    x: Tensor,
    weight: Tensor | None = None,
    *,
    normalized_shape: Sequence[int] | None = None,
    eps: float = 1e-5,
) -> Tensor:
    shape = x.shape[-1:] if normalized_shape is None else tuple(normalized_shape)
    if not shape or x.shape[-len(shape) :] != shape:
        raise ValueError(f"shape {x.shape} does not end in {shape}")
    if weight is not None and weight.shape != shape:
        raise ValueError(f"weight must have shape {shape}, not {weight.shape}")
    result = _over_rms(x, tuple(range(-len(shape), 0)), eps)
    return result if weight is None else result * weight


def _by_group(
    x: Tensor, weight: Tensor | None, bias: Tensor | None, groups: int, eps: float
) -> Tensor:
    batch, channels, *extent = x.shape
    if groups < 1 or channels % groups:
        raise ValueError(f"{channels} channels do not form {groups} groups")
    if any(tensor is not None and tensor.shape != (channels,) for tensor in (weight, bias)):
        raise ValueError(f"weight and bias must have shape ({channels},)")
    rows = regroup(x, (batch, groups, channels // groups * math.prod(extent)))
    result = regroup(_over_rms(centred(rows, -1), -1, eps), x.shape)
    per_channel = (channels,) + (1,) * len(extent)
    result = result if weight is None else result * regroup(weight, per_channel)
    return result if bias is None else result + regroup(bias, per_channel)


@op
def group_norm(
    x: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    num_groups: int,
    eps: float = 1e-5,
) -> Tensor:
    if x.ndim < 2:
        raise ValueError(f"x must have at least 2 axes, not shape {x.shape}")
    return _by_group(x, weight, bias, num_groups, eps)


@op
def instance_norm(
    x: Tensor, weight: Tensor | None = None, bias: Tensor | None = None, *, eps: float = 1e-5
) -> Tensor:
    if x.ndim < 3 or math.prod(x.shape[2:]) == 1:
        raise ValueError(f"each channel needs at least 2 elements, which shape {x.shape} lacks")
    return _by_group(x, weight, bias, x.shape[1], eps)


@op(takes_complex=True)
def normalize(x: Tensor, *, p: float = 2.0, axis: Axes = 1, eps: float = 1e-12) -> Tensor:
    # Near the origin this is x / eps, so the norm's kink at zero must not reach the gradient.
    at_origin = equal(detached_max(abs(x), axis), 0)
    norm = vector_norm(where(at_origin, 1, x), axis=axis, keepdims=True, ord=p)
    norm = where(at_origin, 0, norm)
    return x / branch(norm - eps, norm, eps, ("norm", "eps"))


@op
def cosine_similarity(x1: Tensor, x2: Tensor, *, axis: int = 1, eps: float = 1e-8) -> Tensor:
    shape = np.broadcast_shapes(x1.shape, x2.shape)
    first, second = (normalize(stretch(x, shape), axis=axis, eps=eps) for x in (x1, x2))
    return sum(first * second, axis=axis)


@op
def layer_norm(
    x: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    normalized_shape: Sequence[int] | None = None,
    eps: float = 1e-5,
) -> Tensor:
    shape = x.shape[-1:] if normalized_shape is None else tuple(normalized_shape)
    if not shape or x.shape[-len(shape) :] != shape:
        raise ValueError(f"shape {x.shape} does not end in {shape}")
    if any(tensor is not None and tensor.shape != shape for tensor in (weight, bias)):
        raise ValueError(f"weight and bias must have shape {shape}")
    axes = tuple(range(-len(shape), 0))
    deviation = centred(x, axes)
    result = deviation / sqrt(mean(deviation * deviation, axis=axes, keepdims=True) + eps)
    result = result if weight is None else result * weight
    return result if bias is None else result + bias


@op
def batch_norm(
    x: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    training: bool = False,
    eps: float = 1e-5,
) -> Tensor:
    """Normalise each channel. Training uses the batch's statistics, and updates no running ones."""
    if x.ndim < 2:
        raise ValueError(f"x needs a batch and a channel axis, not shape {x.shape}")
    axes = (0, *range(2, x.ndim))

    def by_channel(vector: Tensor) -> Tensor:
        if vector.shape != x.shape[1:2]:
            raise ValueError(f"expected one value for each of {x.shape[1]} channels")
        return regroup(vector, vector.shape + (1,) * (x.ndim - 2))

    if training:
        if running_mean is not None or running_var is not None:
            raise ValueError("in training it takes no running statistics")
        if count(x, axes) == 1:
            raise ValueError("training needs more than one value for each channel")
        deviation = centred(x, axes)
        variance = mean(deviation * deviation, axis=axes, keepdims=True)
    elif running_mean is None or running_var is None:
        raise ValueError("outside training it needs running_mean and running_var")
    else:
        deviation, variance = x - by_channel(running_mean), by_channel(running_var)
    result = deviation / sqrt(variance + eps)
    result = result if weight is None else result * by_channel(weight)
    return result if bias is None else result + by_channel(bias)
