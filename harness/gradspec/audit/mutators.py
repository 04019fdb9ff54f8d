"""The wrong functions and primitives that mutants call. Only the worker imports this module."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from gradspec.audit.faults.gradients import with_gradient_of
from gradspec.audit.mutant import ONE_ELEMENT, SCALE
from refgrad.core import Arithmetic, Array, Boxed, Shape, is_float
from refgrad.primitives.elementwise import convert, elementwise
from refgrad.primitives.indexing import SCATTER
from refgrad.primitives.structure import SUM, add_up
from refgrad.tensors import OPS, Operand, Tensor, apply

nothing = nullcontext


def perturbed(kind: str, value: Any) -> Any:
    """Make every float array in `value` wrong, keeping its shape and dtype."""
    if isinstance(value, list | tuple):
        return type(value)(perturbed(kind, item) for item in value)
    if not isinstance(value, Tensor | np.ndarray | Boxed) or not is_float(value.dtype):
        return value
    if isinstance(value, Tensor):
        return convert(value * _factors(kind, value.shape), value.dtype)
    if isinstance(value, np.ndarray):
        with np.errstate(all="ignore"):
            return np.asarray(value * _factors(kind, value.shape)).astype(value.dtype)
    held: Any = value
    # Multiplying sharded values would call the very code that is being mutated.
    return replace(held, pieces=perturbed(kind, held.pieces)) if hasattr(held, "pieces") else value


def _factors(kind: str, shape: Shape) -> Array:
    if kind != "one element":
        return np.array(SCALE if kind == "scale" else -1.0)
    factors = np.ones(shape)
    factors.reshape(-1)[-1:] = ONE_ELEMENT
    return factors


def _first_term(x: Array, *, axes: Shape, sizes: Shape) -> Any:
    kept = (slice(1) if axis in axes else slice(None) for axis in range(-x.ndim, 0))
    return np.sum(x[*kept], axes)


def _last_write(index: Array, x: Array, *, size: int) -> Array:
    index, x = np.broadcast_arrays(index, x)
    result = np.zeros((*x.shape[:-1], size), x.dtype)
    np.put_along_axis(result, index.astype(np.intp), x, -1)
    return result


FIRST_TERM = replace(SUM, name="first term", value=_first_term)
_LAST_WRITE = replace(SCATTER, name="last write", value=_last_write)


def first_term(x: Tensor, axes: Sequence[int]) -> Tensor:
    negative = tuple(axis % x.ndim - x.ndim for axis in axes)
    return apply(FIRST_TERM, x, axes=negative, sizes=tuple(x.shape[axis] for axis in axes))


def overwriting(index: Operand, x: Tensor, size: int) -> Tensor:
    return apply(_LAST_WRITE, index, x, size=size)


def setitem_keeping_the_gradient(x: Tensor, new: Tensor, key: Array) -> Any:
    """Let the elements that are overwritten still get a gradient."""
    alone = OPS["setitem"](Tensor(x.value), new, key=key)
    return with_gradient_of(alone, alone + x)


def without_strides(positions: Array) -> Array:
    return np.sort(positions, None).reshape(positions.shape)


def without_offset(positions: Array) -> Array:
    return np.asarray(positions - positions.min()) if positions.size else positions


_exact_linear = partial(elementwise, linear=[(0,)], arithmetic=Arithmetic.MOVES)
with_perturbed_gradient = _exact_linear(
    "perturbed gradient", lambda x, kind: x, lambda g, kind: perturbed(kind, g)
)
_LEAK = _exact_linear("leak", lambda x: np.zeros_like(x), lambda g: g * (SCALE - 1))


def leaking(result: Any, x: Tensor) -> Any:
    """Return `result` unchanged, but pass a little of its cotangent to every element of `x`."""
    if isinstance(result, tuple):
        return tuple(leaking(item, x) for item in result)
    if not is_float(result.dtype):
        return result
    return result + convert(add_up(_LEAK(x), range(x.ndim)), result.dtype)
