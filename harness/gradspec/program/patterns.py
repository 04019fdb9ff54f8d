"""Large arrays that a few numbers describe, so that they stay small in files and reproducers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import prod

import numpy as np

from gradspec.program.dtypes import Array, Shape
from gradspec.program.script import Runnable

LARGE_SIZE = 1024
"""A tensor with more elements has a large size."""
MOST_LISTED = 256
"""An array with more elements is written as a pattern, if it has one."""
LONGEST_TABLE = 512
MOST_SINGLES = 64
_FEWEST_REPEATS = 3
_WINDOW = 3 * LONGEST_TABLE


@dataclass(frozen=True, eq=False)
class Pattern:
    """A short table that is repeated in row-major order, with a few single elements set."""

    table: Array
    step: float = 0
    """What each repeat adds to the one before. It can make all elements distinct."""
    singles: Mapping[int, float] = field(default_factory=dict)
    """Values by flat index. A negative index counts from the end."""

    def array(self, shape: Shape) -> Array:
        """Fill an array of any shape. A single element that lies outside it is left out."""
        size, table = prod(shape), self.table
        repeats = -(-size // len(table))
        rows = np.tile(table, (repeats, 1))
        if self.step:
            rows = (rows + self.step * np.arange(repeats)[:, None]).astype(table.dtype)
        flat = rows.ravel()[:size]
        for index, value in self.singles.items():
            if -size <= index < size:
                flat[index] = value
        return flat.reshape(shape)

    @staticmethod
    def of(array: Array) -> "Pattern | None":
        """Find the pattern with the shortest table. Return None if listing the array is as good."""
        if array.size <= MOST_LISTED or np.iscomplexobj(array):
            return None
        flat = np.ravel(array)
        with np.errstate(all="ignore"):
            for pattern in _guesses(flat):
                places = np.flatnonzero(~_is_same(pattern.array(flat.shape), flat))
                if len(places) <= MOST_SINGLES:
                    # The last elements stay the last ones when the array is resized.
                    places[places >= flat.size - MOST_SINGLES] -= flat.size
                    singles = {index: flat[index].item() for index in places.tolist()}
                    return Pattern(pattern.table, pattern.step, singles)
        return None


def _is_same(x: Array, y: Array) -> Array:
    if x.dtype.kind != "f":
        return np.asarray(x == y)
    return np.asarray((x == y) & (np.signbit(x) == np.signbit(y)) | np.isnan(x) & np.isnan(y))


def _guesses(flat: Array) -> Iterator[Pattern]:
    """Yield a pattern for each period at which most of a part in the middle repeats."""
    start = max(flat.size - _WINDOW, 0) // 3
    window = np.nan_to_num(flat[start : start + _WINDOW].astype(np.float64))
    for period in range(1, min(LONGEST_TABLE, flat.size // _FEWEST_REPEATS) + 1):
        changes = window[period:] - window[:-period]
        step = sorted(changes[:: len(changes) // 5 + 1])[2].item()
        others = np.count_nonzero(changes != step)
        # Within a long table, there may be few changes. That does not make its period shorter.
        if others <= min(2 * MOST_SINGLES, len(changes) // 4) and np.isfinite(step):
            if others * flat.size > 16 * MOST_SINGLES * len(changes) and others > 24:
                continue
            numbers = np.unique(np.linspace(0, flat.size // period - 1, 7).astype(int))
            rows = flat[numbers[:, None] * period + np.arange(period)]
            rows = (rows - step * numbers[:, None]).astype(flat.dtype) if step else rows
            step = step if flat.dtype.kind == "f" else int(step)
            yield Pattern(np.sort(rows, 0)[len(rows) // 2], step)


def is_large(values: Mapping[str, Array]) -> bool:
    """Whether a tensor of a large size has a pattern, as in a case that is drawn at a real size."""
    return any(x.size > LARGE_SIZE and Pattern.of(x) for x in values.values())


def largest_size(runnable: Runnable) -> int:
    return max((prod(x.shape) for x in runnable.slots), default=0)
