"""Attention with its projections, and rotary position embeddings."""

import math

import numpy as np

from refgrad.core import Shape
from refgrad.ops.activations.basic import softmax
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import stop_gradient, where
from refgrad.ops.indexing.basic import take
from refgrad.ops.linalg.basic import linear
from refgrad.ops.reductions.basic import detached_max, mean
from refgrad.ops.shape.basic import concat, split, stack
from refgrad.ops.shape.copies import pad
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import expand, permute, regroup, stretch, transpose
from refgrad.tensors import Tensor, as_tensor


def check_shape(name: str, x: Tensor | None, *shapes: Shape) -> None:
    if x is not None and x.shape not in shapes:
        raise ValueError(f"{name} must have shape {' or '.join(map(str, shapes))}, not {x.shape}")


def _additive(mask: Tensor) -> Tensor:
    return where(mask, -math.inf, 0.0) if mask.dtype == bool else mask


def _projection_weights(
    width: int, packed: Tensor, of_key: Tensor | None, of_value: Tensor | None
) -> tuple[Tensor, ...]:
    if of_key is None and of_value is None:
        check_shape("in_proj_weight", packed, (3 * width, width))
        return split(packed, sizes=(width,) * 3)
    if of_key is None or of_value is None:
        raise ValueError("k_proj_weight and v_proj_weight must be given together")
    check_shape("in_proj_weight", packed, (width, width))
    check_shape("k_proj_weight", of_key, (width, *of_key.shape[-1:]))
    check_shape("v_proj_weight", of_value, (width, *of_value.shape[-1:]))
    return packed, of_key, of_value


def _score_offsets(
    shape: Shape, attn_mask: Tensor | None, key_padding_mask: Tensor | None, is_causal: bool
) -> Tensor | None:
    """Add up the masks, for scores of shape (batch, heads, queries, keys)."""
    batch, heads, queries, keys = shape
    check_shape("attn_mask", attn_mask, (queries, keys), (batch * heads, queries, keys))
    if is_causal:
        if attn_mask is not None:
            raise ValueError("attn_mask and is_causal exclude each other")
        attn_mask = as_tensor(~np.tri(queries, keys, dtype=bool))
    offsets = None
    if attn_mask is not None:
        offsets = _additive(attn_mask if attn_mask.ndim == 2 else regroup(attn_mask, shape))
    if key_padding_mask is not None:
        padding = _additive(regroup(key_padding_mask, (batch, 1, 1, keys)))
        offsets = padding if offsets is None else offsets + padding
    return offsets


@op(masks=("attn_mask", "key_padding_mask"), absorbs_masks=True)
def multi_head_attention(
    query: Tensor,
    in_proj_weight: Tensor,
    out_proj_weight: Tensor,
    key: Tensor | None = None,
    value: Tensor | None = None,
    in_proj_bias: Tensor | None = None,
    out_proj_bias: Tensor | None = None,
    attn_mask: Tensor | None = None,
    key_padding_mask: Tensor | None = None,
    bias_k: Tensor | None = None,
    bias_v: Tensor | None = None,
    k_proj_weight: Tensor | None = None,
    v_proj_weight: Tensor | None = None,
    *,
    num_heads: int = 1,
    add_zero_attn: bool = False,
    is_causal: bool = False,
    need_weights: bool = False,
    average_attn_weights: bool = True,
) -> tuple[Tensor, ...]:
    """Return the result, followed by the attention weights if `need_weights`.

    Sequences have shape (length, batch, width) or (length, width). `key` defaults to `query`, and
    `value` to `key`. `in_proj_weight` stacks the three projections, or holds only that of the query
    if the others are given. A boolean mask is true where attention is forbidden. `bias_k` with
    `bias_v`, and then `add_zero_attn`, each append a key and a value that no mask hides.
    """
    key = query if key is None else key
    value = key if value is None else value
    if query.ndim not in (2, 3) or not query.ndim == key.ndim == value.ndim:
        raise ValueError("query, key and value must all have 2 axes, or all have 3")
    (queries, *batches, width), keys = query.shape, key.shape[0]
    if not key.shape[:-1] == value.shape[:-1] == (keys, *batches):
        raise ValueError(f"shapes {query.shape}, {key.shape} and {value.shape} do not fit")
    if num_heads < 1 or not width or width % num_heads:
        raise ValueError(f"a width of {width} does not form {num_heads} heads")
    if (bias_k is None) != (bias_v is None):
        raise ValueError("bias_k and bias_v must be given together")
    check_shape("in_proj_bias", in_proj_bias, (3 * width,))
    check_shape("out_proj_weight", out_proj_weight, (width, width))
    check_shape("key_padding_mask", key_padding_mask, (*batches, keys))
    check_shape("bias_k", bias_k, (width,))
    check_shape("bias_v", bias_v, (width,))
    batch, head_width = math.prod(batches), width // num_heads

    def heads(x: Tensor, weight: Tensor, bias: Tensor | None, *appended: Tensor | None) -> Tensor:
        rows = [stretch(row, (1, *batches, width)) for row in appended if row is not None]
        x = concat([linear(x, weight, bias), *rows]) if rows else linear(x, weight, bias)
        return permute(regroup(x, (x.shape[0], batch, num_heads, head_width)), [1, 2, 0, 3])

    matrices = _projection_weights(width, in_proj_weight, k_proj_weight, v_proj_weight)
    biases = (None,) * 3 if in_proj_bias is None else split(in_proj_bias, sizes=(width,) * 3)
    zeros = as_tensor(np.zeros(width)) if add_zero_attn else None
    asked = heads(query, matrices[0], biases[0])
    offered = heads(key, matrices[1], biases[1], bias_k, zeros)
    scores = asked @ transpose(offered) * head_width**-0.5
    shape = (batch, num_heads, queries, keys)
    if (offsets := _score_offsets(shape, attn_mask, key_padding_mask, is_causal)) is not None:
        scores = scores + pad(offsets, pad=(0, scores.shape[-1] - keys))
    weights = softmax(scores, axis=-1)
    mixed = weights @ heads(value, matrices[2], biases[2], bias_v, zeros)
    # In backward, a fused kernel rebuilds the weights from the rounded log of each row's total.
    log_total = detached_max(scores, -1)
    mixed = mixed + roundoff(log_total, promoted=True) * (mixed - stop_gradient(mixed))
    merged = regroup(permute(mixed, [2, 0, 1, 3]), query.shape)
    result = linear(merged, out_proj_weight, out_proj_bias)
    if not need_weights:
        return (result,)
    weights = mean(weights, axis=1) if average_attn_weights else weights
    return result, regroup(weights, (*batches, *weights.shape[1:]))


@op
def rope(
    x: Tensor,
    cos: Tensor,
    sin: Tensor,
    position_ids: Tensor | None = None,
    *,
    interleaved: bool = False,
) -> Tensor:
    """Rotate pairs of features of `x`, which has shape (batch, heads, length, width).

    `cos` and `sin` have a row for each position, and a column for each pair. Later features are
    copied. `position_ids`, of shape (batch, length), picks the rows. A pair is two neighbours if
    `interleaved`, and otherwise one feature from each half of those that rotate.
    """
    if x.ndim != 4:
        raise ValueError(f"x must have 4 axes, not shape {x.shape}")
    batch, _, length, width = x.shape
    if cos.ndim != 2 or cos.shape != sin.shape or not 0 < 2 * cos.shape[1] <= width:
        raise ValueError(f"cos and sin must be matrices of one shape, 1 to {width // 2} wide")
    pairs = cos.shape[1]
    if position_ids is None:
        check_shape("cos", cos, (length, pairs))
    else:
        check_shape("position_ids", position_ids, (batch, length))
        cos, sin = (expand(take(table, position_ids, axis=0), [1], [1]) for table in (cos, sin))
    turning, rest = split(x, sizes=(2 * pairs, width - 2 * pairs), axis=-1)
    if interleaved:
        both = regroup(turning, (*x.shape[:-1], pairs, 2))
        first, second = both[..., 0], both[..., 1]
    else:
        first, second = split(turning, sizes=(pairs, pairs), axis=-1)
    turned = [first * cos - second * sin, first * sin + second * cos]
    turning = regroup(stack(turned, axis=-1 if interleaved else -2), turning.shape)
    return concat([turning, rest], axis=-1)
