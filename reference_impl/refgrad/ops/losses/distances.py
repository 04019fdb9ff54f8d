"""Distances between vectors, which lie along the last axis, and the losses built on them."""

import numpy as np

from refgrad.ops.activations.basic import relu
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import minimum
from refgrad.ops.facts import NON_NEGATIVE, size_along
from refgrad.ops.losses.basic import reduced
from refgrad.ops.losses.margins import by_sign
from refgrad.ops.norms.basic import cosine_similarity
from refgrad.ops.reductions.basic import vector_norm
from refgrad.ops.shape.basic import pick
from refgrad.tensors import Tensor


@op(takes_complex=True, result_range=NON_NEGATIVE)
def pairwise_distance(
    x1: Tensor, x2: Tensor, *, p: float = 2.0, eps: float = 1e-6, keepdims: bool = False
) -> Tensor:
    """Return the norm of `x1 - x2 + eps`. Since `eps` is inside the norm, it is not symmetric."""
    return vector_norm(x1 - x2 + eps, axis=-1, keepdims=keepdims, ord=p)


@op(result_range=NON_NEGATIVE, table_size=lambda x: size_along(x, 0) ** 2)
def pdist(x: Tensor, *, p: float = 2.0) -> Tensor:
    """Return the distances between rows, for the pairs (0, 1), (0, 2), ..., (1, 2) and so on."""
    if x.ndim != 2:
        raise ValueError(f"x must be a matrix, not of shape {x.shape}")
    if p < 0:
        raise ValueError(f"p must not be negative, but is {p}")
    first, second = np.triu_indices(x.shape[0], 1)
    return vector_norm(pick(x, first, 0) - pick(x, second, 0), axis=-1, ord=p)


@op(takes_complex=True, result_range=NON_NEGATIVE)
def triplet_margin_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    *,
    margin: float = 1.0,
    p: float = 2.0,
    eps: float = 1e-6,
    swap: bool = False,
    reduction: str = "mean",
) -> Tensor:
    """With `swap`, the distance to `negative` is that from the nearer of the other two."""
    if margin <= 0:
        raise ValueError(f"margin must be positive, not {margin}")
    if not anchor.ndim == positive.ndim == negative.ndim:
        shapes = [x.shape for x in (anchor, positive, negative)]
        raise ValueError(f"shapes {shapes} must have the same number of axes")
    near = pairwise_distance(anchor, positive, p=p, eps=eps)
    far = pairwise_distance(anchor, negative, p=p, eps=eps)
    if swap:
        far = minimum(far, pairwise_distance(positive, negative, p=p, eps=eps))
    return reduced(relu(margin + near - far), reduction)


@op
def cosine_embedding_loss(
    x1: Tensor, x2: Tensor, target: Tensor, *, margin: float = 0.0, reduction: str = "mean"
) -> Tensor:
    """A vector of zeros has no direction, and gives NaN. So does a target other than 1 or -1."""
    if x1.shape != x2.shape or x1.ndim not in (1, 2):
        raise ValueError(f"expected vectors or matrices of one shape, not {x1.shape}, {x2.shape}")
    if target.shape != x1.shape[:-1]:
        raise ValueError(f"target must have shape {x1.shape[:-1]}, not {target.shape}")
    cosine = cosine_similarity(x1, x2, axis=-1, eps=0.0)
    return reduced(by_sign(target, 1 - cosine, cosine - margin), reduction)
