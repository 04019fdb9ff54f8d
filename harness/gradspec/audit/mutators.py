"""The wrong functions and primitives that mutants call. Only the worker imports this module."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from gradspec.audit.faults.fault import tensors_in
from gradspec.audit.faults.gradients import with_gradient_of
from gradspec.audit.mutant import ONE_ELEMENT, SCALE
from refgrad.autodiff import as_tuple, grad
from refgrad.core import Arithmetic, Array, Boxed, OnComplex, Shape, is_complex, is_float
from refgrad.primitives.elementwise import convert, elementwise
from refgrad.primitives.indexing import SCATTER
from refgrad.primitives.parts import conjugate, real_part
from refgrad.primitives.structure import SUM, add_up
from refgrad.tape import recording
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


_exact_linear = partial(
    elementwise, linear=[(0,)], arithmetic=Arithmetic.MOVES, on_complex=OnComplex.OWN_RULES
)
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
    return result + convert(real_part(add_up(_LEAK(x), range(x.ndim))), result.dtype)


_CONJUGATED_GRADIENT = _exact_linear("conjugated gradient", lambda x: x, lambda g: conjugate(g))


def without_conjugate(op: Any, /, *inputs: Any, **options: Any) -> Any:
    """Run an op whose backward follows JAX's convention, in a library that follows PyTorch's."""

    def marked(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return type(value)(map(marked, value))
        has_parts = isinstance(value, Tensor) and is_complex(value.dtype)
        return _CONJUGATED_GRADIENT(value) if has_parts else value

    return marked(op(*marked(inputs), **options))


def needs_conjugate(op: Any, inputs: Sequence[Any], options: Mapping[str, Any]) -> bool:
    """Whether the mutant above changes this eager call. It leaves a sum or a copy right."""
    live = [x for given in inputs for x in tensors_in(given) if x.requires_grad]
    if not (recording.get() and live and all(isinstance(x.value, np.ndarray) for x in live)):
        return False

    def gradients(function: Any) -> list[Any]:
        results = [y for y in as_tuple(function(*inputs, **options)) if y.requires_grad]
        seeds = [np.full(y.shape, 1 + 2j if is_complex(y.dtype) else 1.0) for y in results]
        found = grad(results, live, seeds, retain_graph=True)
        return [x.numpy() for x in found if x is not None]

    pairs = zip(gradients(op), gradients(partial(without_conjugate, op)), strict=True)
    return not all(np.array_equal(x, y, equal_nan=True) for x, y in pairs)
