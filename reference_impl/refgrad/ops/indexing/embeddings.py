"""Looking up rows of a table.

`padding_idx` and `scale_grad_by_freq` change the gradient of a lookup and not its value, so with
them the gradient is deliberately not the derivative.
"""

from math import prod

import numpy as np

from refgrad.ops.define import choose, op
from refgrad.ops.elementwise.basic import equal, not_equal, stop_gradient, where
from refgrad.ops.indexing.basic import positions_of, require_indices, take
from refgrad.ops.reductions.basic import max, sum
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import expand, regroup, transpose
from refgrad.tensors import Tensor

_GRADIENT_OPTIONS = ("padding_idx", "scale_grad_by_freq")


def _is_real(indices: Tensor, weight: Tensor, padding_idx: int | None) -> Tensor:
    """Return a mask of the indices that are not `padding_idx`."""
    rows = weight.shape[0]
    if padding_idx is not None and not -rows <= padding_idx < rows:
        raise ValueError(f"padding_idx {padding_idx} is out of bounds for {rows} rows")
    return not_equal(indices, -1 if padding_idx is None else padding_idx % rows)


@op(gradient_options=_GRADIENT_OPTIONS, takes_complex=False)
def embedding(
    indices: Tensor,
    weight: Tensor,
    *,
    padding_idx: int | None = None,
    scale_grad_by_freq: bool = False,
) -> Tensor:
    if weight.ndim != 2:
        raise ValueError(f"weight must be a matrix, not of shape {weight.shape}")
    index = regroup(positions_of(indices, weight.shape[0], from_end=False), (indices.size,))
    found = take(weight, index)
    frozen = stop_gradient(found)
    if scale_grad_by_freq:
        uses = gather(index, scatter(index, Tensor(np.ones(index.shape, int)), weight.shape[0]))
        found = frozen + (found - frozen) / expand(uses, [-1], [1])
    found = where(expand(_is_real(index, weight, padding_idx), [-1], [1]), found, frozen)
    return regroup(found, (*indices.shape, weight.shape[1]))


def _bags(offsets: Tensor, length: int, include_last_offset: bool) -> tuple[Tensor, Tensor]:
    """Return a mask of the positions in each bag, and whether the offsets are valid."""
    if require_indices(offsets).ndim != 1 or offsets.size <= include_last_offset:
        raise ValueError(f"offsets of shape {offsets.shape} do not start any bag")
    count = offsets.size - include_last_offset
    following = np.arange(1, count + 1)
    last = offsets.size - 1
    starts = gather(following - 1, offsets)
    ends = where(following > last, np.int64(length), gather(np.minimum(following, last), offsets))
    faults = sum(starts > ends) + not_equal(starts[0], 0) + not_equal(ends[-1], length)
    places = np.arange(length)
    holds = where(expand(starts, [-1], [1]) <= places, expand(ends, [-1], [1]) > places, False)
    return holds, equal(faults, 0)


@op(
    gradient_options=_GRADIENT_OPTIONS,
    table_size=lambda indices: prod(indices) * (indices[0] if len(indices) == 2 else 1),
    takes_complex=False,
)
def embedding_bag(
    indices: Tensor,
    weight: Tensor,
    offsets: Tensor | None = None,
    per_sample_weights: Tensor | None = None,
    *,
    mode: str = "mean",
    include_last_offset: bool = False,
    padding_idx: int | None = None,
    scale_grad_by_freq: bool = False,
) -> Tensor:
    """Pool the embeddings of each bag of indices.

    A bag is a row of `indices`, or else a run that starts at one of the `offsets`. An empty bag
    gives zeros. Offsets that do not ascend from 0 and cover `indices` give NaN.
    """
    takes_maximum = choose("mode", mode, {"sum": False, "mean": False, "max": True})
    if indices.ndim != (2 if offsets is None else 1):
        raise ValueError("indices must have two axes, or one if there are offsets")
    if takes_maximum and scale_grad_by_freq:
        raise ValueError("mode 'max' cannot scale the gradient by frequency")
    index = regroup(indices, (indices.size,))
    columns = transpose(embedding(index, weight, scale_grad_by_freq=scale_grad_by_freq))
    if per_sample_weights is not None:
        if mode != "sum" or per_sample_weights.shape != indices.shape:
            raise ValueError(f"per_sample_weights need mode 'sum' and shape {indices.shape}")
        columns = columns * regroup(per_sample_weights, index.shape)
    if offsets is None:
        holds = Tensor(np.repeat(np.eye(indices.shape[0], dtype=bool), indices.shape[1], 1))
        is_valid = Tensor(np.array(True))
    else:
        holds, is_valid = _bags(offsets, index.size, include_last_offset)
    holds = expand(where(holds, _is_real(index, weight, padding_idx), False), [1], [1])
    sizes = sum(holds, axis=-1)
    if takes_maximum and index.size:
        # Fill an empty bag with one zero and otherwise -inf, so that its maximum has no tie.
        is_zero = where(expand(sizes, [-1], [1]) > 0, False, np.arange(index.size) == 0)
        pooled = max(where(holds, columns, where(is_zero, 0, -np.inf)), axis=-1)
    else:
        pooled = sum(where(holds, columns, 0), axis=-1)
    if mode == "mean":
        pooled = pooled / where(sizes > 0, sizes, np.int64(1))
    return where(is_valid, pooled, np.nan)
