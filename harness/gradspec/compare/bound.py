"""An expected tensor, with the error that each element may have."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array


@dataclass(frozen=True)
class Bound:
    """The true values of a tensor, and the band (the largest allowed error) of each element.

    An element with an infinite band only has to be finite. One whose truth is NaN or infinite is
    not judged.
    """

    truth: Array
    band: Array

    def misses(self, observed: Array) -> Array:
        """Return a mask of the elements that lie outside their band."""
        with np.errstate(invalid="ignore", over="ignore"):
            inside = np.isfinite(observed) & (np.abs(observed - self.truth) <= self.band)
        return np.asarray(~inside & np.isfinite(self.truth))

    def widened_to(self, other: "Bound") -> "Bound":
        """Return this bound with the other's band wherever that is wider and finite."""
        return Bound(self.truth, np.fmax(self.band, np.where(other.band < np.inf, other.band, 0)))


Bounds = Mapping[str, Bound]
