"""Find the worst element of a wrong tensor, and describe it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import isfinite, prod

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.program.dtypes import Array, Shape, is_inexact
from gradspec.program.numbers import complex_text, input_text

_INPUTS_SHOWN = 3


@dataclass(frozen=True)
class Miss:
    """One wrong element of the tensor named `key`."""

    key: str
    index: tuple[int, ...]
    observed: float
    right: float
    """Of a complex element, these two hold the part that is further off."""
    other_parts: tuple[float, float] | None = None
    """The other part of a complex element, as observed and as it should be."""
    is_imaginary: bool = False

    @staticmethod
    def at(key: str, index: tuple[int, ...], observed: Array, truth: Array) -> "Miss":
        own, right = complex(observed[index]), complex(truth[index])
        real, imaginary = (own.real, right.real), (own.imag, right.imag)
        if not (np.iscomplexobj(observed) or np.iscomplexobj(truth)):
            return Miss(key, index, *real)
        if not isfinite(own.real) or abs(own.imag - right.imag) <= abs(own.real - right.real):
            return Miss(key, index, *real, imaginary)
        return Miss(key, index, *imaginary, real, is_imaginary=True)

    @property
    def numbers(self) -> tuple[complex, complex]:
        """The whole element, as observed and as it should be."""
        if not self.other_parts:
            return self.observed, self.right
        parts = [(self.observed, self.right), self.other_parts]
        observed, right = map(complex, *(parts[::-1] if self.is_imaginary else parts))
        return observed, right

    @staticmethod
    def worst(key: str, observed: Array, bound: Bound, misses: Array) -> "Miss":
        """Return the element in the mask `misses` whose error is largest relative to its band."""
        with np.errstate(all="ignore"):
            badness = np.nan_to_num(np.abs(observed - bound.truth) / bound.band, nan=np.inf)
        flat = np.argmax(np.where(misses, badness, -1))
        index = tuple(map(int, np.unravel_index(flat, misses.shape)))
        return Miss.at(key, index, observed, bound.truth)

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
        size, (observed, right) = prod(shape), self.numbers
        at = f" at {list(self.index)}" if size > 1 else ""
        text = f"{self.key} is {number(observed, right)}{at}"
        text += f", but should be {number(right, observed)}"
        aligned = [(n, x) for n, x in inputs.items() if x.shape == shape and is_inexact(x)]
        if shown := [
            f"{n} = {input_text(x[self.index].item())}" for n, x in aligned[:_INPUTS_SHOWN]
        ]:
            text += f", where {', '.join(shown)}"
        if count is not None and size > 1:
            text += f" ({count} of {size} elements wrong)"
        return text if allowed is None else f"{text}; {describe_error(observed - right, allowed)}"


def describe_error(error: complex, allowed: float) -> str:
    limit = f"rounding allows {allowed:.2g}" if np.isfinite(allowed) else "it must be finite"
    return f"the error is {abs(error):.2g}, and {limit}"


def number(value: complex, apart_from: complex | None = None) -> str:
    """Format a number with six digits, or with as many as it takes to differ from `apart_from`."""
    if isinstance(value, complex):
        other = value if apart_from is None else apart_from
        is_real_worse = abs(value.real - other.real) > abs(value.imag - other.imag)
        real = number(value.real, other.real if is_real_worse else None)
        is_same = is_real_worse or value.imag == other.imag
        return complex_text(real, number(value.imag, None if is_same else other.imag))

    def differ(digits: int) -> bool:
        return apart_from is None or f"{value:.{digits}g}" != f"{apart_from:.{digits}g}"

    # Two numbers around 7.03125 can differ when rounded to five digits, and yet agree in six.
    digits = next((n for n in range(6, 17) if differ(n - 1) and differ(n)), 17)
    return f"{value + 0.0:.{digits}g}"
