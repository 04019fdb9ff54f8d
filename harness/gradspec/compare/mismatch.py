"""Find the worst element of a wrong tensor, and describe it."""

from dataclasses import dataclass

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.program.dtypes import Array


@dataclass(frozen=True)
class Miss:
    """The element of a tensor that lies furthest outside its band."""

    key: str
    index: tuple[int, ...]
    observed: float
    right: float

    @staticmethod
    def worst(key: str, observed: Array, bound: Bound, misses: Array) -> "Miss":
        with np.errstate(all="ignore"):
            badness = np.nan_to_num(np.abs(observed - bound.truth) / bound.band, nan=np.inf)
        flat = np.argmax(np.where(misses, badness, -1))
        index = tuple(map(int, np.unravel_index(flat, misses.shape)))
        return Miss(key, index, float(observed[index]), float(bound.truth[index]))


def number(value: float, apart_from: float | None = None) -> str:
    """Six digits, or as many as it takes to tell two numbers apart."""

    def differ(digits: int) -> bool:
        return apart_from is None or f"{value:.{digits}g}" != f"{apart_from:.{digits}g}"

    # Two numbers around 7.03125 differ in five digits, by rounding, and yet agree in six.
    digits = next((n for n in range(6, 17) if differ(n - 1) and differ(n)), 17)
    return f"{value + 0.0:.{digits}g}"
