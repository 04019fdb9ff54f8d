"""Dropout and attention."""

import math

import numpy as np

from refgrad.ops.activations.basic import softmax
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import equal, not_equal, where
from refgrad.ops.shape.basic import matrix_transpose
from refgrad.primitives.choices import branch
from refgrad.random import uniform
from refgrad.tensors import Tensor


def _replay_dropout(result: Tensor, x: Tensor, *, p: float = 0.5, training: bool = True) -> Tensor:
    if not training or p in (0, 1):
        return dropout(x, p=p, training=training)
    # An input of zero gives zero whether it is kept or dropped, so treat it as a tie.
    kept = where(not_equal(result, 0), 1, where(equal(x, 0), 0, -1))
    return branch(kept, x / (1 - p), 0, ("kept", "dropped"))


@op(replay=_replay_dropout)
def dropout(x: Tensor, *, p: float = 0.5, training: bool = True) -> Tensor:
    if not 0 <= p <= 1:
        raise ValueError(f"p must lie in [0, 1], not {p}")
    if not training or p == 0:
        return x
    return x * 0 if p == 1 else where(uniform(x.shape) >= p, x / (1 - p), 0)


@op(masks=("attn_mask",), absorbs_masks=True)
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
