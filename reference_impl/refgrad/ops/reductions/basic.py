"""Sums, products, extrema, moments and norms."""

import math
import operator
from collections.abc import Sequence
from functools import reduce

import numpy as np

from refgrad.core import is_complex, is_float
from refgrad.ops.define import Axes, all_axes, op, restore_axes, to_last
from refgrad.ops.elementwise.basic import abs, equal, exp, log, sqrt, stop_gradient, where
from refgrad.ops.shape.basic import concat
from refgrad.primitives.choices import branch, largest
from refgrad.primitives.elementwise import convert
from refgrad.primitives.indexing import gather
from refgrad.primitives.parts import conjugate, from_parts, imaginary_part, real_part
from refgrad.primitives.structure import add_up, regroup, stretch
from refgrad.tensors import Tensor


def count(x: Tensor, axis: Axes) -> int:
    shape = x.shape or (1,)
    return math.prod(shape[a] for a in all_axes(axis, len(shape)))


def detached_max(x: Tensor, axis: Axes) -> Tensor:
    """Return the maximum as a constant, so that a shift by it does not add the kink of `max`."""
    return (max if count(x, axis) else sum)(stop_gradient(x), axis=axis, keepdims=True)


def centred(x: Tensor, axis: Axes) -> Tensor:
    """Subtract the mean. Shifting first makes the result exactly zero if all elements are equal."""
    if is_complex(x.dtype):
        return from_parts(centred(real_part(x), axis), centred(imaginary_part(x), axis))
    shifted = x - detached_max(x, axis)
    return shifted - mean(shifted, axis=axis, keepdims=True)


def summable(x: Tensor) -> Tensor:
    return x if is_float(x.dtype) else convert(x, np.int64)


@op(scalar_has_an_axis=True, masks=("x",), takes_complex=True, takes_a_dtype=True)
def sum(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return restore_axes(add_up(summable(x), all_axes(axis, x.ndim)), x, axis, keepdims)


@op(scalar_has_an_axis=True, takes_complex=True, takes_a_dtype=True)
def mean(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return sum(x, axis=axis, keepdims=keepdims) / count(x, axis)


@op(scalar_has_an_axis=True, takes_complex=True, takes_a_dtype=True)
def nansum(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return sum(where(equal(x, x), x, 0), axis=axis, keepdims=keepdims)


@op(scalar_has_an_axis=True, takes_complex=True, takes_a_dtype=True)
def nanmean(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    present = sum(equal(x, x), axis=axis, keepdims=keepdims)
    return nansum(x, axis=axis, keepdims=keepdims) / present


@op(scalar_has_an_axis=True, takes_complex=True, takes_a_dtype=True)
def prod(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    # Pairwise products need no division, so every derivative is right at a zero.
    rows = to_last(x, axis)
    if not rows.shape[-1]:
        return sum(x, axis=axis, keepdims=keepdims) + 1
    while (size := rows.shape[-1]) > 1:
        even = np.arange(0, size, 2)
        odd = where(even + 1 < size, gather(np.minimum(even + 1, size - 1), rows), 1)
        rows = gather(even, rows) * odd
    return restore_axes(regroup(rows, rows.shape[:-1]), x, axis, keepdims)


@op(scalar_has_an_axis=True, masks=("x",))
def max(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return restore_axes(largest(to_last(x, axis)), x, axis, keepdims)


@op(scalar_has_an_axis=True)
def min(x: Tensor, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    return -max(-x, axis=axis, keepdims=keepdims)


def _degrees_of_freedom(x: Tensor, axis: Axes, correction: float) -> float:
    if not x.size and count(x, axis) <= correction:
        return math.nan  # As for the mean of no elements. The result may be empty too.
    if count(x, axis) <= correction:
        raise ValueError(f"{count(x, axis)} elements are too few for correction={correction}")
    return count(x, axis) - correction


@op(scalar_has_an_axis=True, takes_complex=True)
def var(x: Tensor, *, axis: Axes = None, correction: float = 0, keepdims: bool = False) -> Tensor:
    freedom = _degrees_of_freedom(x, axis, correction)
    deviation = centred(x, axis)
    return sum(real_part(deviation * conjugate(deviation)), axis=axis, keepdims=keepdims) / freedom


@op(scalar_has_an_axis=True, takes_complex=True)
def std(x: Tensor, *, axis: Axes = None, correction: float = 0, keepdims: bool = False) -> Tensor:
    freedom = _degrees_of_freedom(x, axis, correction)
    return vector_norm(centred(x, axis), axis=axis, keepdims=keepdims) / math.sqrt(freedom)


def _norm_of_low_order(rows: Tensor, ord: float) -> Tensor:
    """Reduce the last axis to size 1. Order 0 counts the elements that are not zero."""
    norm: Tensor
    if ord == 0:
        norm = sum(where(equal(rows, 0), where(False, rows, 0), 1), axis=-1, keepdims=True)
        return norm
    if ord < 0 and not rows.shape[-1]:
        raise ValueError(f"an empty axis has no norm of order {ord}")
    # A zero is a pole of the derivative of |x| ** ord, so this absolute value is no kink.
    sizes = where(rows < 0, -rows, rows)
    scale = detached_max(sizes, -1) if ord > 0 else -detached_max(-sizes, -1)
    scale = where(equal(scale, 0), 1, scale)
    norm = scale * sum((sizes / scale) ** ord, axis=-1, keepdims=True) ** (1 / ord)
    return norm


def _complex_norm(x: Tensor, axis: Axes, keepdims: bool, ord: float) -> Tensor:
    rows = to_last(x, axis)
    # The 2-norm is smooth where one element is 0, though the absolute value is not.
    real = concat([real_part(rows), imaginary_part(rows)], axis=-1) if ord == 2 else abs(rows)
    return restore_axes(vector_norm(real, axis=-1, ord=ord), x, axis, keepdims)


@op(scalar_has_an_axis=True, takes_complex=True)
def vector_norm(x: Tensor, *, axis: Axes = None, keepdims: bool = False, ord: float = 2) -> Tensor:
    if is_complex(x.dtype):
        return _complex_norm(x, axis, keepdims, ord)
    if ord in (math.inf, -math.inf):
        return (max if ord > 0 else min)(abs(x), axis=axis, keepdims=keepdims)
    if ord < 1:
        norm = _norm_of_low_order(to_last(x, axis), ord)
        return restore_axes(regroup(norm, norm.shape[:-1]), x, axis, keepdims)
    if ord == 1 or not count(x, axis):
        return sum(abs(x), axis=axis, keepdims=keepdims)
    rows = to_last(x, axis)
    scale = detached_max(abs(rows), -1)
    at_origin = equal(scale, 0)
    unit = where(at_origin, 1, rows / where(at_origin, 1, scale))
    if ord == 2:
        length = sqrt(sum(unit * unit, axis=-1, keepdims=True))
    else:
        # |u| ** p is smooth at 0 for p > 1, so its `abs` is no kink.
        length = sum(where(unit < 0, -unit, unit) ** ord, axis=-1, keepdims=True) ** (1 / ord)
    # At the origin, the subgradients of every norm lie among those of the 1-norm.
    cone = sum(branch(stretch(scale, rows.shape), rows, -rows, cusp=True), axis=-1, keepdims=True)
    norm = where(at_origin, cone, scale * length)
    return restore_axes(regroup(norm, norm.shape[:-1]), x, axis, keepdims)


@op(scalar_has_an_axis=True, masks=("x",))
def logsumexp(
    x: Tensor, weights: Tensor | None = None, *, axis: Axes = None, keepdims: bool = False
) -> Tensor:
    shift = detached_max(x, axis)
    is_masked = equal(shift, -math.inf)
    # An infinite shift would turn an infinite result into NaN.
    shift = where(equal(shift, math.inf), 0, where(is_masked, 0, shift))
    terms = exp(where(is_masked, 0, x) - shift)
    terms = terms if weights is None else terms * stretch(weights, x.shape)
    total = log(sum(terms, axis=axis, keepdims=keepdims))
    # If every term is -inf, they share the gradient. The slope 0 / 0 would spoil a cotangent of 0.
    shared = sum(where(is_masked, x, 0), axis=axis, keepdims=keepdims) / (count(x, axis) or 1)
    return where(regroup(is_masked, total.shape), shared, total + regroup(shift, total.shape))


@op(takes_complex=True)
def add_n(arrays: Sequence[Tensor]) -> Tensor:
    if len({x.shape for x in arrays}) != 1:
        raise ValueError(f"expected tensors of one shape, not {[x.shape for x in arrays]}")
    total: Tensor = reduce(operator.add, arrays)
    return total
