"""Ops over a whole batch, or a whole list of tensors."""

import operator
from collections.abc import Sequence
from functools import reduce

from refgrad.ops.define import op
from refgrad.ops.elementwise import sqrt
from refgrad.ops.reductions import centred, count, mean
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


@op
def add_n(arrays: Sequence[Tensor]) -> Tensor:
    if len({x.shape for x in arrays}) != 1:
        raise ValueError(f"expected tensors of one shape, not {[x.shape for x in arrays]}")
    total: Tensor = reduce(operator.add, arrays)
    return total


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
    """In training the statistics are the batch's. It keeps no state, so it takes no others."""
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
        if count(x, axes) < 2:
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
