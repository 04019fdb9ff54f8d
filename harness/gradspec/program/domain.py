"""The values that an input may take."""

import math
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array

MAX_CONDITION = 1e3
"""Beyond this condition number, an inverse's error depends mostly on the choice of pivots."""


@dataclass(frozen=True)
class Domain:
    """An interval, and single values outside it. Integer domains are closed."""

    low: float = -math.inf
    high: float = math.inf
    low_open: bool = False
    high_open: bool = False
    also: tuple[float, ...] = ()
    invertible: bool = False
    # The fields below constrain indices and masks, for ops that would otherwise give NaN.
    distinct: int | tuple[int, ...] | None = None
    """The axis, or the axes, within which all indices must refer to different positions."""
    ascending: tuple[int | None, int | None] | None = None
    """If set, the last axis is sorted. It holds the first and last value, or None for any value."""
    trues: int | None = None

    @property
    def is_unbounded_below(self) -> bool:
        return self.low == -math.inf and not self.invertible

    @property
    def is_arranged(self) -> bool:
        """Whether the indices or flags of a tensor depend on each other."""
        return (self.distinct, self.ascending, self.trues) != (None, None, None)

    @property
    def distinct_axes(self) -> tuple[int, ...]:
        return (self.distinct,) if isinstance(self.distinct, int) else self.distinct or ()

    def holds(self, values: Array) -> Array:
        """Return a mask of the elements that lie in the domain."""
        real = np.real(values)
        above = real > self.low if self.low_open else real >= self.low
        below = real < self.high if self.high_open else real <= self.high
        inside: Array = above & below & np.isfinite(values)
        for single in self.also:
            inside = inside | (np.isnan(values) if math.isnan(single) else values == single)
        return inside

    def includes(self, other: "Domain") -> bool:
        """Return True if every float in the other domain also lies in this one."""
        return (
            (self.low, self.low_open) <= (other.low, other.low_open)
            and (self.high, not self.high_open) >= (other.high, not other.high_open)
            and self.invertible <= other.invertible
            and bool(self.holds(np.array(other.also)).all())
        )

    def admits(self, values: Array) -> bool:
        """Whether a case may hold these values. The oracle decides where -inf is a mask."""
        if not (self.holds(values) | (self.is_unbounded_below & (values == -math.inf))).all():
            return False
        if not self.invertible or not values.size:
            return True
        return bool(np.isfinite(values).all() and np.all(np.linalg.cond(values) < MAX_CONDITION))
