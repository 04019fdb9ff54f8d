"""Properties of a graph's steps that the simulation of rounding needs."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from gradspec.program.dtypes import Array, Shape
from refgrad.graph import Graph, Instruction, Symbol
from refgrad.primitives.elementwise import Elementwise

_PRODUCTS = ("multiply", "divide", "power", "matmul")


def last_reads(graph: Graph) -> list[set[Symbol]]:
    """List for each step the values that no later step reads."""
    live, unused = {x for x in graph.outputs if isinstance(x, Symbol)}, []
    for step in reversed(graph.instructions):
        unused.append({x for x in step.operands if isinstance(x, Symbol)} - live)
        live |= unused[-1]
    return unused[::-1]


def is_exact_scaling(step: Instruction) -> bool:
    """Return whether a step multiplies by 1 or -1, which must not add noise and break ties."""
    return step.primitive.name == "multiply" and any(
        isinstance(x, np.ndarray) and not x.shape and abs(x) == 1 for x in step.operands
    )


def is_singular(step: Instruction, operands: Sequence[Array]) -> Array:
    """Return a mask of where a step divides by an exact zero, or reads NaN or infinity."""
    truths = [x[:1] for x in operands]
    if not isinstance(step.primitive, Elementwise):
        not_finite = [~np.isfinite(x).all(tuple(range(2, x.ndim))) for x in truths]
        per_set = np.asarray(reduce(np.logical_or, not_finite))
        return per_set.reshape(1, -1, *(1,) * len(step.result.shape))
    zeros = [truths[-1] == 0] if step.primitive.name == "divide" else []
    return np.asarray(reduce(np.logical_or, [*(~np.isfinite(x) for x in truths), *zeros]))


def has_infinity(operands: Sequence[Array], shape: Shape) -> Array:
    """Return for each set of values whether an operand is infinite, broadcastable to `shape`."""
    found = np.zeros(shape[1], bool)
    for operand in operands:
        found = found | np.isinf(operand[0]).any(tuple(range(1, operand.ndim - 1)))
    return found.reshape(1, -1, *(1,) * (len(shape) - 2))


def has_underflowed(step: Instruction, operands: Sequence[Array], magnitude: Array) -> Array:
    """Return a mask of where a product of nonzero numbers is too small for float64."""
    is_small = magnitude < np.finfo(np.float64).tiny
    if step.primitive.name not in _PRODUCTS or not is_small.any():
        return np.zeros((1, magnitude.shape[1]), bool)
    nonzero = [x[:1] != 0 for x in operands]
    if step.primitive.name == "matmul":
        sizes = [np.abs(x[:1]) for x in operands]
        return np.asarray((np.matmul(*sizes) < np.finfo(np.float64).tiny) & np.matmul(*nonzero))
    return np.asarray(reduce(np.logical_and, nonzero, is_small))
