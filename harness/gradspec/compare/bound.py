"""An expected tensor, with the error that each element may have."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array


@dataclass(frozen=True)
class Bound:
    """An infinite band asks only for a finite number. A truth that is not finite asks nothing."""

    truth: Array
    band: Array

    def misses(self, observed: Array) -> Array:
        with np.errstate(invalid="ignore", over="ignore"):
            inside = np.isfinite(observed) & (np.abs(observed - self.truth) <= self.band)
        return np.asarray(~inside & np.isfinite(self.truth))

    def widened_to(self, other: Bound) -> Bound:
        """Only where the other still says something."""
        return Bound(self.truth, np.fmax(self.band, np.where(other.band < np.inf, other.band, 0)))


Bounds = Mapping[str, Bound]
