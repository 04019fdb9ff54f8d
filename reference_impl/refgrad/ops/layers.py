"""Normalisation, dropout and attention."""

import math
from collections.abc import Sequence

import numpy as np

from refgrad.ops.activations import softmax
from refgrad.ops.define import REPLAYS, op
from refgrad.ops.elementwise import equal, not_equal, sqrt, where
from refgrad.ops.linalg import matrix_transpose
from refgrad.ops.reductions import centred, mean
from refgrad.primitives.choices import branch
from refgrad.random import uniform
from refgrad.tensors import Tensor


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
def dropout(x: Tensor, *, p: float = 0.5, training: bool = True) -> Tensor:
    if not 0 <= p <= 1:
        raise ValueError(f"p must lie in [0, 1], not {p}")
    if not training or p == 0:
        return x
    return x * 0 if p == 1 else where(uniform(x.shape) >= p, x / (1 - p), 0)


def _replay_dropout(result: Tensor, x: Tensor, *, p: float = 0.5, training: bool = True) -> Tensor:
    if not training or p in (0, 1):
        return dropout(x, p=p, training=training)
    # A zero looks the same kept or dropped, so there the draw is a tie.
    kept = where(not_equal(result, 0), 1, where(equal(x, 0), 0, -1))
    return branch(kept, x / (1 - p), 0, ("kept", "dropped"))


REPLAYS["dropout"] = _replay_dropout


@op
def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    *,
    is_causal: bool = False,
    scale: float | None = None,
) -> Tensor:
    if is_causal and attn_mask is not None:
        raise ValueError("attn_mask and is_causal exclude each other")
    scores = query @ matrix_transpose(key)
    scores = scores * (1 / math.sqrt(query.shape[-1] or 1) if scale is None else scale)
    if is_causal:
        scores = where(np.tri(*scores.shape[-2:], dtype=bool), scores, -math.inf)
    elif attn_mask is not None:
        is_boolean = attn_mask.dtype == bool
        scores = where(attn_mask, scores, -math.inf) if is_boolean else scores + attn_mask
    return softmax(scores, axis=-1) @ value
