"""Find the long sums that are exact in every order of their terms.

A plain loop over a million float32 terms may be off by 6%, and a band that allows this hides a lost
block. But if all terms are multiples of one power of two, and their magnitudes add up to no more
than 2**24 such units, no partial sum is ever rounded.
"""

from collections.abc import Sequence

import numpy as np

from gradspec.program.dtypes import Array
from refgrad.core import Arithmetic
from refgrad.graph import Graph, Symbol

LONG_SUM = 1024
"""Up to this many terms, even the band for the worst order shows one lost term."""
_FINEST_UNIT = 2.0**-24
_ADDING = ("add", "subtract", "negative", "sum", "cumsum", "scatter")


def scaled_later(graph: Graph) -> set[Symbol]:
    """Return the values that reach an output through more than additions and copies.

    Correct code may scale each term of such a sum, as a running mean does, and that rounds.
    """
    scaled: set[Symbol] = set()
    for step in reversed(graph.instructions):
        only_adds = step.primitive.arithmetic is Arithmetic.MOVES or step.primitive.name in _ADDING
        if step.result in scaled or not only_adds:
            scaled.update(x for x in step.operands if isinstance(x, Symbol))
    return scaled


def is_exact(factors: Sequence[Array], size: Array, roundoff: float) -> Array:
    """Return a mask of the exact sums. `size` is the sum of the magnitudes of each one's terms."""
    unit = np.prod(np.broadcast_arrays(*(_unit(x[0]) for x in factors)), 0)
    return np.asarray(size * roundoff <= unit.reshape(1, -1, *(1,) * (size.ndim - 2)))


def _unit(values: Array) -> Array:
    """Return for each set the largest power of two that divides all its values, or 0."""
    scaled = values.reshape(len(values), -1) / _FINEST_UNIT
    whole = scaled.astype(np.int64)
    bits = np.bitwise_or.reduce(whole, 1)
    return np.where((whole == scaled).all(1), (bits & -bits) * _FINEST_UNIT, 0)
