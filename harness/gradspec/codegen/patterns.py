"""Write a large array as the short expression that repeats its pattern."""

from collections.abc import Callable

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.program.patterns import Pattern

PATTERN_HELPERS = {
    "with_step": """\
def with_step(table, step, size):
    return (table + step * np.arange(size // len(table) + 1)[:, None]).astype(table.dtype)""",
    "with_elements": """\
def with_elements(array, places, values):
    array.flat[places] = values
    return array""",
}
"""The functions that such an expression may call."""


def pattern_source(array: Array, listed: Callable[[Array], str]) -> str | None:
    """Return None if the array has no pattern. `listed` writes a short array as a list."""
    if not (pattern := Pattern.of(array)):
        return None
    text = f"np.array({listed(pattern.table)}, {array.dtype.name!r})"
    if pattern.step:
        text = f"with_step({text}, {pattern.step!r}, {array.size})"
    text = f"np.resize({text}, {array.shape})"
    if len(pattern.table) == 1 and not pattern.step:
        text = f"np.full({array.shape}, {listed(pattern.table[0, ...])}, {array.dtype.name!r})"
    if pattern.singles:
        values = np.array([*pattern.singles.values()], array.dtype)
        text = f"with_elements({text}, {[*pattern.singles]}, {listed(values)})"
    return text
