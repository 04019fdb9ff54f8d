"""Losses that ask for a margin between scores. Classes lie along the last axis."""

import numpy as np

from refgrad.ops.activations.basic import relu, softplus
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import equal, where
from refgrad.ops.facts import NON_NEGATIVE
from refgrad.ops.indexing.basic import positions_of, require_indices, take
from refgrad.ops.losses.basic import binary_cross_entropy_with_logits, reduced, same_shape
from refgrad.ops.reductions.basic import mean, sum, summable
from refgrad.ops.reductions.scans import cumsum
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import expand, regroup
from refgrad.tensors import Tensor


def _hinge(shortfall: Tensor, counted: Tensor) -> Tensor:
    """Return `relu(shortfall)` where it is `counted`, and elsewhere a zero that has no kink."""
    return relu(where(counted, shortfall, -1))


def by_sign(target: Tensor, loss: Tensor, shortfall: Tensor) -> Tensor:
    """Return `loss` where the target is 1, `relu(shortfall)` where it is -1, and NaN elsewhere."""
    is_negative = equal(target, -1)
    other = where(is_negative, _hinge(shortfall, is_negative), np.nan)
    return where(equal(target, 1), loss, other)


@op
def hinge_embedding_loss(
    x: Tensor, target: Tensor, *, margin: float = 1.0, reduction: str = "mean"
) -> Tensor:
    """A target other than 1 or -1 gives NaN."""
    return reduced(by_sign(same_shape(x, target), x, margin - x), reduction)


@op(result_range=NON_NEGATIVE)
def margin_ranking_loss(
    x1: Tensor, x2: Tensor, target: Tensor, *, margin: float = 0.0, reduction: str = "mean"
) -> Tensor:
    if not x1.ndim == x2.ndim == target.ndim:
        shapes = [x.shape for x in (x1, x2, target)]
        raise ValueError(f"shapes {shapes} must have the same number of axes")
    return reduced(relu(margin - target * (x1 - x2)), reduction)


@op(result_range=NON_NEGATIVE)
def soft_margin_loss(x: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    return reduced(softplus(-x * same_shape(x, target)), reduction)


@op
def multilabel_soft_margin_loss(
    x: Tensor, target: Tensor, weight: Tensor | None = None, *, reduction: str = "mean"
) -> Tensor:
    losses = binary_cross_entropy_with_logits(x, target, weight, reduction="none")
    return reduced(mean(losses, axis=-1), reduction)


def _scores(x: Tensor) -> Tensor:
    """Return the scores as a matrix with one row for each sample."""
    if x.ndim > 2 or x.shape[-1:] == (0,):
        raise ValueError(f"x must have at most 2 axes and at least 1 class, not shape {x.shape}")
    return regroup(x, (1, 1, *x.shape)[-2:])


@op
def multi_margin_loss(
    x: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    p: int = 1,
    margin: float = 1.0,
    reduction: str = "mean",
) -> Tensor:
    """The weight of the target's class scales a sample's whole loss, and is not raised to `p`."""
    if p not in (1, 2):
        raise ValueError(f"p must be 1 or 2, not {p}")
    rows = _scores(x)
    samples, classes = rows.shape
    if target.ndim > 1 or target.size != samples:
        raise ValueError(f"target must hold {samples} classes, not shape {target.shape}")
    if weight is not None and weight.shape != (classes,):
        raise ValueError(f"weight must have shape {(classes,)}, not {weight.shape}")
    label = regroup(positions_of(target, classes, from_end=False), (samples, 1))
    is_other = where(equal(label, np.arange(classes)), False, True)
    terms = _hinge(margin - gather(label, rows) + rows, is_other)
    losses = mean(terms if p == 1 else terms * terms, axis=-1, keepdims=True)
    losses = losses if weight is None else losses * take(weight, label)
    return reduced(regroup(losses, target.shape), reduction)


@op(result_range=NON_NEGATIVE)
def multilabel_margin_loss(x: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    """A row of `target` lists classes, up to its first -1. One listed twice counts twice."""
    rows = _scores(x)
    classes = rows.shape[-1]
    listed = regroup(require_indices(same_shape(x, target)), rows.shape)
    is_end = equal(listed, -1)
    is_read = equal(cumsum(is_end), 0)
    label = positions_of(where(is_end, np.zeros((), listed.dtype), listed), classes, from_end=False)
    is_other = equal(scatter(label, summable(is_read), classes), 0)
    counted = where(expand(is_read, [-1], [1]), expand(is_other, [-2], [1]), False)
    shortfall = 1 - expand(gather(label, rows), [-1], [1]) + expand(rows, [-2], [1])
    losses = sum(_hinge(shortfall, counted), axis=(-2, -1)) / classes
    return reduced(regroup(losses, x.shape[:-1]), reduction)
