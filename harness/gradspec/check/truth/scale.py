"""Judge the overall scale of a tensor, in which noise averages out over elements and cases.

In half precision an element's band is about a tenth of its size, so only the scale reveals a
gradient that is a few percent too large.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array, Format

_FEWEST_CASES = 3
_NOISES = 6
_JUMP = 0.3
"""An element that misses its band by this fraction of its size is ignored, as across a kink."""


@dataclass(frozen=True)
class Scale:
    """A weighted least-squares fit of `observed = (1 + error) * truth` at one point."""

    truth: Array
    band: Array
    weights: Array
    noise: float
    bias: float
    """The relative error that rounded constants and approximations may add to all elements."""

    @staticmethod
    def measured(
        truth: Array,
        band: Array,
        moves: Sequence[Array],
        errors: Sequence[Array],
        format: Format,
        is_own: bool,
    ) -> "Scale | None":
        """Estimate the fit's noise from samples. `is_own` says that `errors` come from `fn`."""
        weights = np.nan_to_num(truth / band) / band
        total = np.nansum(weights * truth)
        if not (moves and total > 0 and np.isfinite(total)):
            return None
        weights = np.where(np.isfinite(truth), weights / total, 0)

        def shifts(samples: Sequence[Array]) -> Array:
            return np.array([np.sum(weights * np.where(weights != 0, x, 0)) for x in samples])

        own, bias = shifts(errors or [truth * 0]), (3 if format.is_half else 128) * format.roundoff
        # Below the smallest normal number a dtype has fewer digits, also for a constant factor.
        bias += 2 * format.roundoff * format.smallest * float(np.abs(weights).sum())
        if is_own and errors:
            # The samples' common error may be the very mistake to find, so it is not noise.
            own -= own.mean()
            # A gradient that rounding sends to another element, as at a tie, lowers the scale by
            # about the variance that it adds.
            bias += float(np.nansum(np.var(errors, 0) / band**2) / total)
        noise = np.sqrt(np.mean(np.square(shifts(moves))) + np.mean(np.square(own)))
        return Scale(truth, band, weights, float(np.nan_to_num(noise, nan=np.inf)), bias)

    def error(self, observed: Array) -> float:
        errors = observed - self.truth
        counts = (self.weights != 0) & (np.abs(errors) <= self.band + _JUMP * np.abs(self.truth))
        clipped = np.where(counts, np.clip(errors, -self.band, self.band), 0)
        return float(np.sum(self.weights * clipped))


class PooledScales:
    """The scales of all cases. A rounding shared by a row looks like a scale at one point only."""

    def __init__(self) -> None:
        self._cases: dict[str, list[tuple[Scale, Array]]] = defaultdict(list)

    def add(self, key: str, scale: Scale, observed: Array) -> None:
        self._cases[key].append((scale, observed))

    def __iter__(self) -> Iterator[str]:
        return (key for key, cases in self._cases.items() if len(cases) >= _FEWEST_CASES)

    def error(self, key: str, factor: float = 1) -> float:
        """Return the median error of scale, which ignores a point that lies on a kink."""
        return float(np.median([scale.error(factor * x) for scale, x in self._cases[key]]))

    def _noise(self, key: str) -> float:
        noises = [scale.noise for scale, _ in self._cases[key]]
        return float(1.25 * np.median(noises) / np.sqrt(len(noises)))

    def limit(self, key: str) -> float:
        """Return the largest error of scale that rounding explains."""
        bias = np.median([scale.bias for scale, _ in self._cases[key]])
        return float(np.hypot(bias, _NOISES * self._noise(key)))

    def detectable(self, key: str, limit: float, by_elements: float) -> float:
        """Find by trial the smallest error of scale that exceeds `limit` in both directions.

        The margin allows for a wrong gradient having other rounding errors than the right one. If
        the bands are narrower than the limit, the trial fails, and `by_elements` applies.
        """
        needed = 1.1 * limit + 2 * self._noise(key)
        least = size = needed + abs(self.error(key))
        while size < 1:
            if min(self.error(key, 1 + size), -self.error(key, 1 - size)) >= needed:
                return size
            size *= 1.15
        return max(least, by_elements)
