"""Reducing runs of consecutive slices."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from refgrad.ops.define import choose, one_axis, op, to_last
from refgrad.ops.facts import LOOP_COST
from refgrad.ops.reductions import basic as reductions
from refgrad.ops.shape.basic import split, stack
from refgrad.ops.shape.copies import pad
from refgrad.tensors import Tensor

Counts = Sequence[int] | None

# Each reduction, and its identity element.
_REDUCTIONS: dict[str, tuple[Callable[..., Tensor], float]] = {
    "sum": (reductions.sum, 0.0),
    "prod": (reductions.prod, 1.0),
    "mean": (reductions.sum, 0.0),
    "max": (reductions.max, -np.inf),
    "min": (reductions.min, np.inf),
}


def segment_lengths(lengths: Counts, offsets: Counts) -> tuple[int, ...]:
    """Return the length of each segment, whichever of the two options describes them."""
    if lengths and offsets is None:
        return tuple(lengths)
    if lengths is None and offsets and len(offsets) > 1 and offsets[0] == 0:
        return tuple(end - start for start, end in pairwise(offsets))
    raise ValueError(
        "expected at least one segment, from either lengths or offsets that start at 0"
    )


@op(
    takes_complex=False,
    table_size=lambda lengths, offsets: len(lengths or offsets or ()) * LOOP_COST,
)
def segment_reduce(
    x: Tensor,
    *,
    reduce: str,
    lengths: Counts = None,
    offsets: Counts = None,
    axis: int = 0,
    initial: float | None = None,
    bucket_size: int | None = None,
) -> Tensor:
    """Reduce each segment of `axis`, given their `lengths` or the `offsets` around them.

    `initial` joins every segment, but does not count in the divisor of a mean. An empty segment
    gives `initial`, or else the identity element, or NaN as its mean. `bucket_size` is how many
    slices a framework reduces at a time, which changes only its rounding.
    """
    reduction, neutral = choose("reduce", reduce, _REDUCTIONS)
    if bucket_size is not None and bucket_size < 1:
        raise ValueError(f"bucket_size must be positive, not {bucket_size}")
    axis, sizes = one_axis(axis, x.ndim), segment_lengths(lengths, offsets)
    if sum(sizes) != x.shape[axis] or min(sizes) < 0:
        raise ValueError(f"segments of lengths {sizes} do not make up {x.shape[axis]} slices")

    def reduced(segment: Tensor) -> Tensor:
        size = segment.shape[-1]
        if initial is not None or not size:
            segment = pad(segment, pad=(1, 0), value=neutral if initial is None else initial)
        result = reduction(segment, axis=-1)
        divisor = size if initial is None else max(size, 1)
        return result / divisor if reduce == "mean" else result

    segments = split(to_last(x, axis), sizes=sizes, axis=-1)
    return stack([reduced(segment) for segment in segments], axis=axis)
