"""Gather and scatter-add along the last axis. Each is the transpose of the other."""

from math import prod

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex, Primitive, is_complex
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Operand, Tensor, apply


def _gather(index: Array, x: Array, *, size: int) -> Array:
    if index.size == index.shape[-1]:
        return x[..., index.reshape(-1)]
    rank = max(index.ndim, x.ndim)
    index, x = (array[(None,) * (rank - array.ndim)] for array in (index, x))
    return np.take_along_axis(x, index, -1)


def _scatter(index: Array, x: Array, *, size: int) -> Array:
    if is_complex(x.dtype):  # bincount takes only real weights.
        parts = np.stack([_scatter(index, part, size=size) for part in (x.real, x.imag)], -1)
        return parts.view(x.dtype)[..., 0]
    index = index.astype(np.intp)  # Offsets overflow a narrow dtype.
    if index.size and not -size <= index.min() <= index.max() < size:
        raise IndexError(f"an index is out of bounds for an axis of size {size}")
    index, x = np.broadcast_arrays(np.where(index < 0, index + size, index), x)
    batch = x.shape[:-1]
    slots = index + size * np.arange(prod(batch)).reshape(*batch, 1)
    totals = np.bincount(slots.ravel(), x.ravel(), prod(batch) * size)
    return totals.astype(x.dtype).reshape(*batch, size)


GATHER = Primitive(
    "gather",
    _gather,
    vjp=[None, lambda g, index, size: scatter(index, g, size)],
    layout=subscripts("k,_->k", (1,)),
    arithmetic=Arithmetic.MOVES,
    on_complex=OnComplex.OWN_RULES,
    shape=lambda index, x, size: (*x[:-1], index[-1]),
)

SCATTER = Primitive(
    "scatter",
    _scatter,
    vjp=[None, lambda g, index: gather(index, g)],
    layout=subscripts("k,k->_", (1,)),
    arithmetic=Arithmetic.SUMS,
    on_complex=OnComplex.OWN_RULES,
    shape=lambda index, x, size: (*x[:-1], size),
)


def gather(index: Operand, x: Tensor) -> Tensor:
    """Return `x[..., index]`. `index` has one axis, or also the leading axes of `x`."""
    return apply(GATHER, index, x, size=x.shape[-1])


def scatter(index: Operand, x: Tensor, size: int) -> Tensor:
    """Add the elements of `x` at `index` into zeros whose last axis has length `size`."""
    return apply(SCATTER, index, x, size=size)
