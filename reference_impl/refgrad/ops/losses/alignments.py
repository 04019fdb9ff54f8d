"""The loss of connectionist temporal classification (CTC)."""

import numpy as np

from refgrad.core import Shape
from refgrad.ops.activations.basic import log_softmax
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import equal, logaddexp, not_equal, stop_gradient, where
from refgrad.ops.facts import LOOP_COST, size_along
from refgrad.ops.indexing.basic import positions_of, require_indices, take
from refgrad.ops.losses.basic import reduced
from refgrad.ops.reductions.basic import sum
from refgrad.ops.reductions.scans import cumsum
from refgrad.primitives.elementwise import convert
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import expand, permute, regroup
from refgrad.tensors import Tensor

_COST_OF_A_FRAME = 6 * LOOP_COST


def _lengths(lengths: Tensor, batch: Shape, most: int) -> Tensor:
    """Return the lengths as a column. Raises if one is negative or above `most`."""
    if lengths.shape not in (batch, batch or (1,)):
        raise ValueError(f"lengths must have shape {batch}, not {lengths.shape}")
    return regroup(positions_of(lengths, most + 1, from_end=False), (lengths.size, 1))


def _rows_of(concatenated: Tensor, lengths: Tensor) -> Tensor:
    """Give each sample a row that starts with its own labels."""
    size = concatenated.size
    places = cumsum(lengths, axis=0) + lengths * np.int64(-1) + np.arange(size)
    return take(concatenated, where(places < size, places, np.int64(0)))


def _either(x: Tensor, y: Tensor) -> Tensor:
    """Return `logaddexp(x, y)`. Its gradient would subtract two -inf, which looks like overflow."""
    is_impossible = equal(x, -np.inf)
    return where(is_impossible, y, logaddexp(where(is_impossible, 0, x), y))


def _log_likelihood(
    frames: Tensor, labels: Tensor, frame_counts: Tensor, label_counts: Tensor, blank: int
) -> Tensor:
    """Sum the probabilities of all alignments, in log space. `frames` has the shape (N, T, C).

    The states are the labels, with a blank before, between and after them. With each frame a path
    stays, takes the next state, or skips a blank that lies between two different labels.
    """
    samples, steps, classes = frames.shape
    states = np.arange(2 * labels.shape[-1] + 1)
    symbols = scatter(states[1::2], labels, len(states)) + np.where(states % 2, 0, blank)
    one_back, two_back = np.maximum(states - 1, 0), np.maximum(states - 2, 0)
    may_skip = where(states >= 2, not_equal(symbols, gather(two_back, symbols)), False)
    flat = regroup(frames, (samples, steps * classes))
    # Before the first frame, every path is in the first blank.
    paths = Tensor(np.tile(np.where(states, -np.inf, 0), (samples, 1)))
    for step in range(steps):
        advanced = where(states >= 1, gather(one_back, paths), -np.inf)
        skipped = where(may_skip, gather(two_back, paths), -np.inf)
        emitted = gather(symbols + np.int64(step * classes), flat)
        extended = _either(_either(paths, advanced), skipped) + emitted
        paths = where(frame_counts > step, extended, paths)
    last_blank, has_labels = label_counts * np.int64(2), label_counts > 0
    last_label = where(has_labels, last_blank + np.int64(-1), np.int64(0))
    in_a_label = where(has_labels, gather(last_label, paths), -np.inf)
    return _either(gather(last_blank, paths), in_a_label)


def _rounding_of_gradient(logits: Tensor, losses: Tensor, frame_counts: Tensor) -> Tensor:
    """Return zeros whose gradient has the rounding error of the forward-backward algorithm.

    That algorithm gets a probability as the exponential of a sum of terms as large as the loss.
    """
    size = where(equal(losses, np.inf), 0, stop_gradient(losses))
    is_read = expand(frame_counts > np.arange(logits.shape[1]), [-1], [1])
    zeros = roundoff(where(is_read, logits - stop_gradient(logits), 0))
    return size * expand(sum(zeros, axis=(1, 2)), [-1], [1])


@op(gradient_options=("norm_by_times",), table_size=lambda x: size_along(x, 0) * _COST_OF_A_FRAME)
def ctc_loss(
    x: Tensor,
    targets: Tensor,
    input_lengths: Tensor,
    target_lengths: Tensor,
    *,
    blank: int = 0,
    reduction: str = "mean",
    zero_infinity: bool = False,
    norm_by_times: bool = False,
) -> Tensor:
    """Return the CTC loss of the logits `x`, which have the shape (T, N, C) or (T, C).

    The op includes the `log_softmax`, because kernels return a gradient that is right only through
    it. `targets` has a padded row for each sample, or is all their labels in one vector. A blank
    among the labels gives NaN, and so does a vector whose size is not the sum of the lengths.

    The mean first divides each loss by its target length, or by 1 if that is 0. `norm_by_times`
    divides each sample's gradient by its input length, and leaves the value as it is.
    """
    if x.ndim not in (2, 3):
        raise ValueError(f"x must have 2 or 3 axes, not shape {x.shape}")
    steps, samples, classes = x.shape[0], x.shape[1] if x.ndim == 3 else 1, x.shape[-1]
    if not 0 <= blank < classes:
        raise ValueError(f"blank must be one of {classes} classes, not {blank}")
    if not targets.ndim or targets.shape[:-1] not in ((), (samples,)):
        raise ValueError(f"targets must be a vector or have {samples} rows, not {targets.shape}")
    frame_counts = _lengths(input_lengths, x.shape[1:-1], steps)
    label_counts = _lengths(target_lengths, x.shape[1:-1], targets.shape[-1])
    rows = convert(require_indices(targets), np.int64)
    rows = rows if rows.ndim == 2 else _rows_of(rows, label_counts)
    is_label = label_counts > np.arange(rows.shape[-1])
    labels = positions_of(where(is_label, rows, np.int64(blank)), classes, from_end=False)
    logits = permute(regroup(x, (steps, samples, classes)), [1, 0, 2])
    losses = -_log_likelihood(log_softmax(logits), labels, frame_counts, label_counts, blank)
    losses = losses + _rounding_of_gradient(logits, losses, frame_counts)
    if zero_infinity:
        losses = where(equal(losses, np.inf), 0, losses)
    if norm_by_times:
        value = stop_gradient(losses)
        step = where(equal(value, np.inf), 0, losses - value)
        losses = value + step / where(frame_counts > 0, frame_counts, 1)
    blanks = sum(where(is_label, equal(labels, blank), False), axis=-1, keepdims=True)
    losses = where(blanks > 0, np.nan, losses)
    if targets.ndim == 1:
        losses = where(equal(sum(label_counts), targets.size), losses, np.nan)
    if reduction == "mean":
        losses = losses / where(label_counts > 0, label_counts, 1)
    return reduced(regroup(losses, x.shape[1:-1]), reduction)
