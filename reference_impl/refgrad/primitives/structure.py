"""Primitives that rearrange or add up axes. All axes are negative, counted from the end."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex, Primitive, Shape
from refgrad.sharding.layout import Labels, Layout, subscripts
from refgrad.tensors import Tensor, apply

T = TypeVar("T")
_LINEAR = ((0,),)


def _labels(rank: int) -> Labels:
    return tuple(range(-rank, 0))


def _without(items: tuple[T, ...], axes: Sequence[int]) -> tuple[T, ...]:
    return tuple(item for axis, item in enumerate(items, -len(items)) if axis not in axes)


def _inserted(items: tuple[T, ...], axes: Sequence[int], new: tuple[T, ...]) -> tuple[T, ...]:
    old, fresh = iter(items), dict(zip(axes, new, strict=True))
    return tuple(fresh[a] if a in fresh else next(old) for a in range(-len(items) - len(axes), 0))


def _permuted(items: tuple[T, ...], order: Sequence[int]) -> tuple[T, ...]:
    return (*items[: len(items) - len(order)], *(items[axis] for axis in order))


def _regrouped(items: tuple[T, ...], old: Shape, new: tuple[T, ...], after: int) -> tuple[T, ...]:
    end = len(items) - after
    return (*items[: end - len(old)], *new, *items[end:])


def _expand(x: Array, *, axes: Shape, sizes: Shape) -> Array:
    shape = _inserted(x.shape, axes, sizes)
    return np.broadcast_to(np.expand_dims(x, axes), shape)


EXPAND = Primitive(
    "expand",
    _expand,
    vjp=[lambda g, axes, sizes: apply(SUM, g, axes=axes, sizes=sizes)],
    layout=lambda rank, axes, sizes: Layout(
        (_labels(rank),), _inserted(_labels(rank), axes, (None,) * len(axes)), _LINEAR
    ),
    arithmetic=Arithmetic.MOVES,
    on_complex=OnComplex.OWN_RULES,
    shape=lambda shape, axes, sizes: _inserted(shape, axes, sizes),
)

SUM: Primitive = Primitive(
    "sum",
    lambda x, axes, sizes: np.sum(x, axes),
    vjp=[lambda g, axes, sizes: apply(EXPAND, g, axes=axes, sizes=sizes)],
    layout=lambda rank, axes, sizes: Layout(
        (_labels(rank),), _without(_labels(rank), axes), _LINEAR
    ),
    arithmetic=Arithmetic.SUMS,
    on_complex=OnComplex.OWN_RULES,
    shape=lambda shape, axes, sizes: _without(shape, axes),
)

PERMUTE: Primitive = Primitive(
    "permute",
    lambda x, order: x.transpose(_permuted(tuple(range(x.ndim)), order)),
    vjp=[lambda g, order: permute(g, [order.index(a) for a in range(-len(order), 0)])],
    layout=lambda rank, order: Layout((_labels(rank),), _permuted(_labels(rank), order), _LINEAR),
    arithmetic=Arithmetic.MOVES,
    on_complex=OnComplex.OWN_RULES,
    shape=_permuted,
)

# Reshapes one run of axes, with `after` axes behind it. The others keep their sharding.
REGROUP: Primitive = Primitive(
    "regroup",
    lambda x, old, new, after: x.reshape(_regrouped(x.shape, old, new, after)),
    vjp=[lambda g, old, new, after: apply(REGROUP, g, old=new, new=old, after=after)],
    layout=lambda rank, old, new, after: Layout(
        (_regrouped(_labels(rank), old, (None,) * len(old), after),),
        _regrouped(_labels(rank), old, (None,) * len(new), after),
        _LINEAR,
    ),
    arithmetic=Arithmetic.MOVES,
    on_complex=OnComplex.OWN_RULES,
    shape=_regrouped,
)

CUMSUM: Primitive = Primitive(
    "cumsum",
    lambda x, reverse: np.cumsum(x[..., ::-1], -1)[..., ::-1] if reverse else np.cumsum(x, -1),
    vjp=[lambda g, reverse: apply(CUMSUM, g, reverse=not reverse)],
    layout=subscripts("_->_", (0,)),
    arithmetic=Arithmetic.SUMS,
    on_complex=OnComplex.OWN_RULES,
    shape=lambda shape, reverse: shape,
)


def permute(x: Tensor, order: Sequence[int]) -> Tensor:
    """Permute the axes. `order` lists all of them, counted from the front."""
    if list(order) == list(range(x.ndim)):
        return x
    return apply(PERMUTE, x, order=tuple(axis - x.ndim for axis in order))


def transpose(x: Tensor) -> Tensor:
    return permute(x, [*range(x.ndim - 2), x.ndim - 1, x.ndim - 2])


def regroup(x: Tensor, shape: Shape) -> Tensor:
    """Reshape `x`, leaving the unchanged axes alone so that they keep their sharding."""
    old, new, after = x.shape, tuple(shape), 0
    while old and new and old[0] == new[0]:
        old, new = old[1:], new[1:]
    while old and new and old[-1] == new[-1]:
        old, new, after = old[:-1], new[:-1], after + 1
    return apply(REGROUP, x, old=old, new=new, after=after) if old or new else x


def expand(x: Tensor, axes: Sequence[int], sizes: Sequence[int]) -> Tensor:
    """Insert new axes, at these positions of the result, and repeat `x` along them."""
    rank = x.ndim + len(axes)
    negative = tuple(axis % rank - rank for axis in axes)
    return apply(EXPAND, x, axes=negative, sizes=tuple(sizes)) if axes else x


def add_up(x: Tensor, axes: Sequence[int]) -> Tensor:
    negative = tuple(axis % x.ndim - x.ndim for axis in axes)
    return apply(SUM, x, axes=negative, sizes=tuple(x.shape[a] for a in axes)) if axes else x


def stretch(x: Tensor, shape: Shape) -> Tensor:
    """Broadcast `x` to `shape`. No primitive broadcasts, so only here are gradients summed back."""
    if x.shape == shape:
        return x
    own = dict(enumerate(x.shape, len(shape) - x.ndim))
    if x.ndim > len(shape) or any(size not in (1, shape[axis]) for axis, size in own.items()):
        raise ValueError(f"shape {x.shape} does not broadcast to {shape}")
    new = [axis for axis, size in enumerate(shape) if own.get(axis) != size]
    core = regroup(x, tuple(size for axis, size in enumerate(shape) if axis not in new))
    return expand(core, new, [shape[axis] for axis in new])
