"""The values that an input may take."""

import math
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array

MAX_CONDITION = 1e3
"""Beyond this an inverse says more about pivoting than about gradients."""


@dataclass(frozen=True)
class Domain:
    """An interval, and single values outside it. Integer domains are closed."""

    low: float = -math.inf
    high: float = math.inf
    low_open: bool = False
    high_open: bool = False
    also: tuple[float, ...] = ()
    invertible: bool = False

    def holds(self, values: Array) -> Array:
        """Which elements lie in the domain."""
        above = values > self.low if self.low_open else values >= self.low
        below = values < self.high if self.high_open else values <= self.high
        inside: Array = above & below & np.isfinite(values)
        return inside | np.isin(values, self.also) if self.also else inside

    def admits(self, values: Array) -> bool:
        if not self.holds(values).all():
            return False
        if not self.invertible or not values.size:
            return True
        return bool(np.all(np.linalg.cond(values) < MAX_CONDITION))
