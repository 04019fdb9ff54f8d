"""The vertical axis of a plot: a log scale, with places of their own for 0, inf and NaN."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.check.step.rows import TensorResult

_DECADES_BELOW, _DECADES_ABOVE = 4, 12
"""How far the scale reaches beyond what is allowed, so that one extreme cannot flatten the rest."""
_SMALL = -6
"""The power of ten that float32 allows. The scale always includes it."""
_MARGIN, _STRIP, _LABEL_HEIGHT = 10, 22, 22


@dataclass(frozen=True)
class Scale:
    """Positions are in pixels from the top. `low` and `high` are powers of ten."""

    low: int
    high: int
    stride: int
    """The number of decades between two labels."""
    is_cut_below: bool
    is_cut_above: bool
    not_finite: str
    """The label of the line above the scale, or empty if no value is there."""
    height: int

    @classmethod
    def of(cls, rows: Sequence[TensorResult], height: int) -> "Scale":
        values = [value for row in rows for value in (row.error, row.allowed)]
        kinds = {"inf": math.isinf, "NaN": math.isnan}
        not_finite = ", ".join(word for word, test in kinds.items() if any(map(test, values)))
        allowed = [*_exponents([row.allowed for row in rows]), _SMALL]
        # A relative error of 1 is always in sight, since it shows how small the others are.
        exponents = [*allowed, *_exponents([row.error for row in rows]), 0]
        least, most = min(exponents), max(exponents)
        low = math.floor(max(least, min(allowed) - _DECADES_BELOW))
        high = math.ceil(min(most, max(allowed) + _DECADES_ABOVE))
        room = height - 2 * _MARGIN - _STRIP * (2 if not_finite else 1)
        stride = math.ceil((high - low) * _LABEL_HEIGHT / room)
        low, high = low - low % stride, high + -high % stride
        return cls(low, high, stride, least < low, most > high, not_finite, height)

    def y(self, value: float) -> float:
        if not math.isfinite(value):
            return _MARGIN
        return self._at(math.log10(value)) if value > 0 else self.height - _MARGIN

    @property
    def ticks(self) -> list[tuple[float, str]]:
        labels = {n: f"1e{n}" if n else "1" for n in range(self.low, self.high + 1, self.stride)}
        labels[self.low] = "\u2264" * self.is_cut_below + labels[self.low]
        labels[self.high] = "\u2265" * self.is_cut_above + labels[self.high]
        return [(self._at(n), label) for n, label in labels.items()]

    @property
    def off_scale(self) -> list[tuple[float, str]]:
        above = [(self.y(math.inf), self.not_finite)] if self.not_finite else []
        return [(self.y(0), "0"), *above]

    def _at(self, exponent: float) -> float:
        top, bottom = _MARGIN + _STRIP * bool(self.not_finite), self.height - _MARGIN - _STRIP
        share = (min(max(exponent, self.low), self.high) - self.low) / (self.high - self.low)
        return round(bottom - share * (bottom - top), 1)


def _exponents(values: Sequence[float]) -> list[float]:
    return [math.log10(value) for value in values if 0 < value < math.inf]
