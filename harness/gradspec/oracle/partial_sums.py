"""Estimate the size of the partial sums in which ranks may hold a value.

When a sum is split over ranks, linear ops may act on each rank's part before the parts are added.
Such an op rounds at the size of the parts, which can be far larger than their sum.
"""

from collections.abc import Sequence

import numpy as np

from gradspec.program.dtypes import Array, is_inexact
from refgrad.core import Arithmetic
from refgrad.graph import Instruction


def part_size(
    step: Instruction, operands: Sequence[Array], given: Sequence[Array | None]
) -> Array | None:
    """Return the size of the parts of a step's result, or None if it is not held in parts.

    `given` has the same for each operand.
    """
    primitive = step.primitive

    def on(sizes: Sequence[Array]) -> Array:
        value = np.add if primitive.name == "subtract" else primitive.value
        return np.asarray(value(*sizes, **step.params))

    def magnitude(operand: Array) -> Array:
        return np.abs(operand[:1]) if is_inexact(operand) else operand[:1]

    if not is_inexact(step.result):
        return None
    if primitive.name == "sum" and given[0] is not None:
        return np.asarray(np.sqrt(on([np.square(given[0])])))
    if primitive.name in ("sum", "matmul"):
        return np.asarray(np.sqrt(on([np.square(magnitude(operand)) for operand in operands])))
    if primitive.name == "fourier" and given[0] is not None:
        return np.broadcast_to(given[0].sum(-1, keepdims=True), given[0].shape)
    if primitive.gives and primitive.arithmetic is Arithmetic.MOVES:
        # A size is a real number, whichever part it is that of.
        return next((size for size in given if size is not None), None)
    keeps_parts = primitive.arithmetic in (Arithmetic.MOVES, Arithmetic.ROUNDS)
    if not keeps_parts or all(size is None for size in given):
        return None
    linear = primitive.layout(*(len(x.shape) for x in step.operands), **step.params).linear
    group = next((g for g in linear if any(given[index] is not None for index in g)), None)
    if group is None:
        return None
    pairs = enumerate(zip(operands, given, strict=True))
    return on([size if i in group and size is not None else magnitude(x) for i, (x, size) in pairs])
