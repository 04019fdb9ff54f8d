"""Whole numbers for a float input that is passed as an integer or a bool."""

import numpy as np

from gradspec.program.domain import Domain
from gradspec.program.dtypes import Array

_LARGEST = 100
"""Every format holds the whole numbers up to here exactly, and int32 holds their cubes."""


def whole_numbers(domain: Domain, dtype: str) -> Array:
    """List the values of the dtype that may be drawn from the domain, in ascending order."""
    numbers = np.arange(2.0) if dtype == "bool" else np.arange(-_LARGEST, _LARGEST + 1.0)
    return numbers[domain.holds(numbers)]


def made_whole(values: Array, domain: Domain, dtype: str) -> Array:
    """Move each value to the nearest whole number of the domain."""
    allowed = whole_numbers(domain, dtype)
    if not allowed.size:
        return values
    # Most ordinary values would round to -1, 0 or 1, at which many mistakes do not show.
    spread = values if domain.high - domain.low < np.inf else 2 * values
    rounded = np.round(np.nan_to_num(spread)) + 0.0
    return np.asarray(np.clip(rounded, allowed[0], allowed[-1]))
