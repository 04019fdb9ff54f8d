"""Running a graph of refgrad's primitives on arrays of mpmath numbers."""

from functools import lru_cache, partial
from math import prod

import numpy as np
from mpmath import mp

from precise.complex_scalars import COMPLEX_SCALARS
from precise.matrices import MATRICES
from precise.scalars import SCALARS
from refgrad.core import evaluate, is_complex, is_float

# NumPy's own code for these only moves, compares, adds and multiplies, which it can do to objects.
_ON_OBJECTS = """
    expand sum permute regroup cumsum gather where matmul largest ordered greater greater_equal
    equal regular stop_gradient free_sign positions pivots
"""


class OutOfReach(Exception):
    """Why a number cannot be computed."""


def lifted(array):
    """The same numbers, exactly, in mpmath."""
    array = np.asarray(array)
    numbers = [*map(mp.mpmathify, array.ravel().tolist())]
    return np.array(numbers, object).reshape(array.shape)


def cost(graph):
    """About how many additions one run takes."""

    def of(step):
        name, size = step.primitive.name, prod(step.result.shape)
        if name in MATRICES:
            shape = step.operands[0].shape
            return 40 * prod(shape) * max(shape[-2:])
        if name in ("matmul", "fourier"):
            return size * step.operands[0].shape[-1]
        return max([size, *(prod(x.shape) for x in step.operands)])

    # Each input is converted, even if the graph reads only a few of its elements.
    return max(sum(map(of, graph.instructions)), sum(prod(x.shape) for x in graph.inputs))


def in_float64(step, operands):
    return evaluate(step.primitive, operands, step.params)


def in_mpmath(step, operands):
    name, shape = step.primitive.name, step.result.shape
    gives_floats = is_float(step.result.dtype)
    if not gives_floats and not any(is_float(x.dtype) for x in step.operands):
        return in_float64(step, operands)
    if name == "convert" and gives_floats:
        return lifted(operands[0])
    if name == "convert":
        return operands[0].astype(np.float64).astype(step.result.dtype)
    if name in _ON_OBJECTS.split():
        result = step.primitive.value(*operands, **step.params)
        return lifted(result) if gives_floats else np.asarray(result, step.result.dtype)
    has_complex = any(is_complex(x.dtype) for x in (*step.operands, step.result))
    if name in (scalars := COMPLEX_SCALARS if has_complex else SCALARS):
        each = np.frompyfunc(partial(scalars[name], **step.params), len(operands), 1)
        return lifted(each(*map(lifted, operands)))
    if name == "scatter":
        return _scatter(*np.broadcast_arrays(*operands), shape)
    if name == "fourier":
        return operands[0] @ _roots_of_unity(mp.prec, shape[-1], **step.params)
    if name in MATRICES:
        return _each_matrix(step, operands)
    raise OutOfReach(f"the primitive {name} has no definition in mpmath")


@lru_cache(16)
def _roots_of_unity(precision, size, sign):
    roots = np.array([mp.expjpi(mp.mpf(2 * sign * k) / size) for k in range(size)], object)
    return roots[np.outer(range(size), range(size)) % size]


def _scatter(index, x, shape):
    totals = np.full(shape, mp.zero)
    for place in np.ndindex(x.shape):
        totals[(*place[:-1], int(index[place]))] += x[place]
    return totals


def _each_matrix(step, operands):
    if not operands[0].size:
        return lifted(
            in_float64(
                step, [x.astype(y.dtype) for x, y in zip(operands, step.operands, strict=True)]
            )
        )
    result = np.empty(step.result.shape, object)
    for place in np.ndindex(operands[0].shape[:-2]):
        matrices = tuple((x[place].shape, tuple(x[place].flat)) for x in operands)
        result[place] = _one_matrix(mp.prec, step.primitive.name, matrices, **step.params)
    return result


@lru_cache(256)
def _one_matrix(precision, name, matrices, **params):
    if not all(mp.isfinite(x) for _, elements in matrices for x in elements):
        return mp.nan
    arrays = [np.array(elements, object).reshape(shape) for shape, elements in matrices]
    try:
        return MATRICES[name](*arrays, **params)
    except (ZeroDivisionError, ValueError):  # Singular, or not positive definite.
        return mp.nan
    except RuntimeError as error:
        raise OutOfReach(f"{name} does not converge in mpmath") from error
