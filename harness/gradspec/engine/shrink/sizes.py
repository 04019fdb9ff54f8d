"""Shrink a case of a large size: bisect its sizes, and shorten the patterns of its values."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from gradspec.engine.shrink.candidate import Candidate
from gradspec.engine.shrink.shapes import with_size
from gradspec.program.case import Case, Structure, Values
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input
from gradspec.program.patterns import MOST_LISTED, Pattern, is_large
from gradspec.program.resizing import Axis, axes_by_size, axis_subsets
from gradspec.program.script import Runnable

_LADDER = tuple(2**power + 1 for power in range(1, 20))
"""Each lies just past a likely threshold, and leaves a tail after any block."""
_SHORT_TABLES = ((1.0,), (1.0, 2.0, 0.5), (0.5, 1.0, 1.5, 2.0, -1.0, 3.0, -0.5))
_PERIOD = 61

Attempt = Callable[[Candidate], bool]


class SizeSearch:
    """Finds for each size of a case the smallest at which it still fails."""

    def __init__(self, current: Callable[[], Case], attempt: Attempt) -> None:
        """`attempt` adopts a candidate that fails, which `current` then returns."""
        self.current, self.attempt = current, attempt

    def run(self, is_exact: bool) -> None:
        """Unless `is_exact`, try only sizes just past a power of two, which takes few attempts."""
        done: set[Axis] = set()
        while is_large(self.current().values):
            sizes = axes_by_size(self.current().structure.program)
            left = {
                n: own for n, axes in sizes.items() if (own := [x for x in axes if x not in done])
            }
            if not left or (size := max(left)) < 2:
                return
            structure, smaller = self.current().structure, max(size // 2, 1)
            valid = (x for x in axis_subsets(left[size]) if with_size(structure, x, size, smaller))
            axes = next(valid, None)
            done.update(axes or left[size])
            if axes:
                self.bisect(axes, size, is_exact)

    def bisect(self, axes: Sequence[Axis], size: int, is_exact: bool) -> None:
        if any(self.fails_at(axes, small) for small in (1, 3) if small < size):
            return
        below = self.lowest(axes, [n for n in _LADDER if 3 < n < size], min(3, size - 1))
        size = self.size_of(axes)
        # Mostly the size before is the threshold itself.
        if is_exact and size - 1 > below and self.fails_at(axes, size - 1):
            self.lowest(axes, range(below + 1, size - 1), below)

    def lowest(self, axes: Sequence[Axis], sizes: Sequence[int], below: int) -> int:
        """Adopt the lowest of the sizes that fails. Return the highest that was seen to pass."""
        while sizes:
            middle = (len(sizes) - 1) // 2
            if self.fails_at(axes, sizes[middle]):
                sizes = sizes[:middle]
            else:
                below, sizes = sizes[middle], sizes[middle + 1 :]
        return below

    def size_of(self, axes: Sequence[Axis]) -> int:
        name, axis = axes[0]
        return self.current().structure.types[name].shape[axis]

    def fails_at(self, axes: Sequence[Axis], size: int) -> bool:
        old = self.current().structure
        new = with_size(old, axes, self.size_of(axes), size)
        return bool(new and self.attempt(Candidate(new, [partial(_refilled, new)])))


def _refilled(structure: Structure, values: Values) -> Values:
    """Continue each pattern over the new shape. The last elements stay the last ones."""
    new = dict(values)
    for x in (*structure.program.inputs, *structure.cotangents):
        if (old := values.get(x.name)) is not None and old.shape != x.shape:
            new[x.name] = (Pattern.of(old) or Pattern(old.ravel())).array(x.shape)
        if x.kind == "int":
            is_kept = x.domain.holds(new[x.name])
            new[x.name] = np.where(is_kept, new[x.name], new[x.name] % int(x.domain.high + 1))
    return new


def with_patterns(runnable: Runnable, values: Values) -> Values:
    """Give a pattern to each large array that lacks one, such as a former intermediate."""

    def repeating(x: Input, array: Array) -> Array:
        is_free = x.kind == "float" and not x.domain.invertible
        if not is_free or array.size <= MOST_LISTED or Pattern.of(array):
            return array
        flat = array.ravel()
        return Pattern(flat[:_PERIOD], 0, {-1: flat[-1]}).array(array.shape)

    return {x.name: repeating(x, values[x.name]) for x in runnable.slots}


def simplify_patterns(
    runnable: Runnable, values: Values, accepts: Callable[[Sequence[Values]], list[bool]]
) -> Values:
    """Give each tensor the simplest pattern with which the case still fails."""
    for x in (x for x in reversed(runnable.slots) if x.kind == "float"):
        for pattern in _simpler(values[x.name]):
            array = runnable.format.as_input(pattern.array(x.shape))
            if np.array_equal(array, values[x.name]):
                break
            if accepts([{**values, x.name: array}])[0]:
                values = {**values, x.name: array}
                break
    return values


def _simpler(array: Array) -> Iterator[Pattern]:
    tables = [np.array(table) for table in _SHORT_TABLES]
    yield from map(Pattern, tables)
    yield from (Pattern(table, 0, {-1: 8.0}) for table in (tables[0], np.zeros(1)))
    if own := Pattern.of(array):
        for table in (np.round(own.table, 1), own.table):
            yield from (replace(own, table=table, singles=x) for x in ({}, own.singles))
