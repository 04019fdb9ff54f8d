"""Measure how far a tensor is from its truth."""

import math
from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array

_BLOCK = 1 << 15
"""Sums are taken a block at a time, so that no copy of a large tensor is needed."""
_TINY, _HUGE, _NEAR = 1e-28, 1e30, 1e-9


@dataclass(frozen=True)
class Distance:
    """Sums over the elements, where the error is the observed value minus the true one."""

    error_squares: float = 0.0
    error_times_truth: float = 0.0
    truth_squares: float = 0.0

    def __add__(self, other: "Distance") -> "Distance":
        return Distance(
            self.error_squares + other.error_squares,
            self.error_times_truth + other.error_times_truth,
            self.truth_squares + other.truth_squares,
        )

    @property
    def norm(self) -> float:
        return math.sqrt(self.error_squares) if math.isfinite(self.error_squares) else math.inf

    @property
    def along(self) -> float:
        """The size of the error's part in the direction of the truth."""
        if not math.isfinite(self.error_squares):
            return math.inf
        return abs(self.error_times_truth) / (math.sqrt(self.truth_squares) or math.inf)

    @property
    def factor(self) -> float:
        """The multiple of the truth that is nearest to the observed tensor."""
        return 1 + self.error_times_truth / self.truth_squares if self.truth_squares else math.nan

    def norm_against(self, factor: float) -> float:
        """Return the norm of the error, if the truth were `factor` times as large."""
        more = factor - 1
        squares = (
            self.error_squares - 2 * more * self.error_times_truth + more**2 * self.truth_squares
        )
        return math.sqrt(max(squares, 0)) if math.isfinite(squares) else math.inf


def distance(observed: Array | None, truth: Array | None) -> Distance:
    """Compare two flat tensors. None stands for zeros.

    Elements that are the same infinity, or NaN in both, are left out. A mask or a running maximum
    has such elements, and they would hide an error in the others.
    """
    sums, size = np.zeros(3), max(0 if x is None else x.size for x in (observed, truth))
    for start in range(0, size, _BLOCK):
        own, right = (None if x is None else x[start : start + _BLOCK] for x in (observed, truth))
        sums += _quick_sums(own, right) or _exact_sums(own, right)
    return Distance(*map(float, sums))


def _quick_sums(own: Array | None, right: Array | None) -> tuple[float, float, float] | None:
    """Sum in float32, unless squares leave its range, or a large error needs more digits."""
    if own is None or own.dtype != np.float32 or own.size < _BLOCK:
        return None
    if right is None:
        squares = float(own @ own)
        return (squares, 0.0, 0.0) if _TINY < squares < _HUGE else None
    error = own - right
    squares, true_squares = float(error @ error), float(right @ right)
    is_near = _TINY < squares < _NEAR * true_squares < _HUGE
    return (squares, float(error @ right), true_squares) if is_near else None


def _exact_sums(observed: Array | None, truth: Array | None) -> tuple[float, float, float]:
    size = max(0 if x is None else x.size for x in (observed, truth))
    own, right = (np.zeros(size) if x is None else x.astype(np.float64) for x in (observed, truth))
    if not math.isfinite(right.sum()):
        kept = np.isfinite(right) | ((own != right) & ~(np.isnan(own) & np.isnan(right)))
        own, right = own[kept], right[kept]
    own -= right
    return float(own @ own), float(own @ right), float(right @ right)


def norm(values: Array | None) -> float:
    return distance(values, None).norm


def finite_norm(values: Array) -> float:
    """Return the norm of the finite elements."""
    whole = norm(values)
    return whole if math.isfinite(whole) else norm(values[np.isfinite(values)])
