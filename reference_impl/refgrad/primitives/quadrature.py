"""Integrals and series that are evaluated for each element of an array."""

from collections.abc import Callable
from typing import Any

import numpy as np

from refgrad.core import Array

_ELEMENTS_AT_ONCE = 2048
_STEP = 1 / 16
_GRID = np.arange(-60, 72) * _STEP

NODES = np.exp(_GRID - np.exp(-_GRID))
"""With `WEIGHTS`, a rule for the half line. The integrand must fall at least like exp(-t)."""
WEIGHTS = _STEP * NODES * (1 + np.exp(-_GRID))


def summed_where(mask: Any, terms: Callable[..., Any], *operands: Array) -> Array:
    """Add up a row of terms for each element in `mask`, and give 0 for the other elements.

    `terms` gets the operands as columns, a block at a time so that the rows take little memory.
    """
    mask, *arrays = np.broadcast_arrays(mask, *operands)
    columns = [x[mask][:, None] for x in arrays]
    totals, result = np.empty(len(columns[0])), np.zeros(mask.shape)
    for start in range(0, len(totals), _ELEMENTS_AT_ONCE):
        block = slice(start, start + _ELEMENTS_AT_ONCE)
        totals[block] = terms(*(x[block] for x in columns)).sum(-1)
    result[mask] = totals
    return result
