"""Find the worst element of a wrong tensor, and describe it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.program.dtypes import Array, Shape
from gradspec.program.numbers import input_text

_INPUTS_SHOWN = 3


@dataclass(frozen=True)
class Miss:
    """One wrong element of the tensor named `key`."""

    key: str
    index: tuple[int, ...]
    observed: float
    right: float

    @staticmethod
    def worst(key: str, observed: Array, bound: Bound, misses: Array) -> "Miss":
        """Return the element in the mask `misses` whose error is largest relative to its band."""
        with np.errstate(all="ignore"):
            badness = np.nan_to_num(np.abs(observed - bound.truth) / bound.band, nan=np.inf)
        flat = np.argmax(np.where(misses, badness, -1))
        index = tuple(map(int, np.unravel_index(flat, misses.shape)))
        return Miss(key, index, float(observed[index]), float(bound.truth[index]))

    def describe(
        self,
        shape: Shape,
        inputs: Mapping[str, Array],
        count: int | None = None,
        allowed: float | None = None,
    ) -> str:
        """Say what the element is and should be, and what the float inputs of its shape are there.

        `count` is the number of wrong elements, and `allowed` the largest error that would pass.
        """
        size, observed, right = prod(shape), self.observed, self.right
        at = f" at {list(self.index)}" if size > 1 else ""
        text = f"{self.key} is {number(observed, right)}{at}"
        text += f", but should be {number(right, observed)}"
        aligned = [(n, x) for n, x in inputs.items() if x.shape == shape and x.dtype.kind == "f"]
        if shown := [
            f"{n} = {input_text(float(x[self.index]))}" for n, x in aligned[:_INPUTS_SHOWN]
        ]:
            text += f", where {', '.join(shown)}"
        if count is not None and size > 1:
            text += f" ({count} of {size} elements wrong)"
        return text if allowed is None else f"{text}; {describe_error(observed - right, allowed)}"


def describe_error(error: float, allowed: float) -> str:
    limit = f"rounding allows {allowed:.2g}" if np.isfinite(allowed) else "it must be finite"
    return f"the error is {abs(error):.2g}, and {limit}"


def number(value: float, apart_from: float | None = None) -> str:
    """Format a number with six digits, or with as many as it takes to differ from `apart_from`."""

    def differ(digits: int) -> bool:
        return apart_from is None or f"{value:.{digits}g}" != f"{apart_from:.{digits}g}"

    # Two numbers around 7.03125 can differ when rounded to five digits, and yet agree in six.
    digits = next((n for n in range(6, 17) if differ(n - 1) and differ(n)), 17)
    return f"{value + 0.0:.{digits}g}"
