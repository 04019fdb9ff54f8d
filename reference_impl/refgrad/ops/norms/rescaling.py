"""Rescaling the slices of a weight, and each channel by its neighbours."""

import numpy as np

from refgrad.ops.define import from_last, one_axis, op, to_last
from refgrad.ops.elementwise.basic import stop_gradient, where
from refgrad.ops.reductions.basic import mean, vector_norm
from refgrad.ops.shape.copies import pad, unfold
from refgrad.primitives.choices import branch
from refgrad.primitives.parts import by_parts
from refgrad.primitives.structure import regroup
from refgrad.tensors import Tensor


def _slices(x: Tensor, axis: int | None) -> tuple[Tensor, tuple[int, ...]]:
    """Return each slice along `axis` as a row, and a shape in which one number each broadcasts."""
    kept = None if axis is None else one_axis(axis, x.ndim)
    shape = tuple(size if a == kept else 1 for a, size in enumerate(x.shape))
    return to_last(x, [a for a in range(x.ndim) if a != kept]), shape


@op
def weight_norm(x: Tensor, magnitude: Tensor, *, axis: int | None = 0) -> Tensor:
    """Give each slice along `axis` the length `magnitude`. Without an axis, `x` is one slice."""
    rows, shape = _slices(x, axis)
    if magnitude.shape != rows.shape[:-1]:
        raise ValueError(f"magnitude must have shape {rows.shape[:-1]}, not {magnitude.shape}")
    return x / regroup(vector_norm(rows, axis=-1), shape) * regroup(magnitude, shape)


@op(takes_complex=True)
def renorm(x: Tensor, *, p: float, axis: int, max_norm: float, eps: float = 1e-7) -> Tensor:
    """Multiply each slice whose norm exceeds `max_norm` by `max_norm / (norm + eps)`."""
    if p <= 0 or max_norm < 0 or eps < 0:
        raise ValueError("p must be positive, and max_norm and eps must not be negative")
    rows, shape = _slices(x, one_axis(axis, x.ndim))
    if not max_norm or not x.size:
        return x * 0
    # A short slice is copied, so the kinks and poles of its norm must not reach the gradient.
    is_short = vector_norm(stop_gradient(rows), axis=-1, keepdims=True, ord=p) < 0.9 * max_norm
    regular = np.arange(1.0, rows.shape[-1] + 1)
    norm = vector_norm(where(is_short, regular, rows), axis=-1, keepdims=True, ord=p)
    margin, norm = regroup(where(is_short, -1, norm - max_norm), shape), regroup(norm, shape)
    sides = ("scaled", "copied")
    return by_parts(lambda part: branch(margin, part / (norm + eps) * max_norm, part, sides), x)


@op(table_size=lambda x, size: size * (size + max(x, default=1)))
def local_response_norm(
    x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0
) -> Tensor:
    """Divide by `(k + alpha * m) ** beta`, where `m` is the mean square of `size` channels.

    Channels past either end count as zeros. An even window has its extra channel in front.
    """
    if x.ndim < 3:
        raise ValueError(f"x must have at least 3 axes, not shape {x.shape}")
    if size < 1:
        raise ValueError(f"size must be positive, not {size}")
    if not x.size:
        return x
    squares = pad(to_last(x * x, 1), pad=(size // 2, (size - 1) // 2))
    energy = mean(unfold(squares, axis=-1, size=size, step=1), axis=-1)
    return x / (k + alpha * from_last(energy, 1)) ** beta
