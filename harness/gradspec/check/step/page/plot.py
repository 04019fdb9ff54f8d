"""Lay out one plot of errors along the model.

Horizontal positions are percentages and vertical ones are pixels, so that a plot fits any width
while its text and marks keep their size.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gradspec.check.step.page.fault import Fault
from gradspec.check.step.page.modules import Cell, module_rows
from gradspec.check.step.page.scale import Scale
from gradspec.check.step.rows import TensorResult

_FEW, _MANY = 60, 300


@dataclass(frozen=True)
class Point:
    place: int
    row: TensorResult
    x: float
    y: float


@dataclass(frozen=True)
class Plot:
    all_rows: Sequence[TensorResult]
    places: range
    """Which of `all_rows` are plotted."""
    height: int
    fault: Fault | None = None

    @cached_property
    def rows(self) -> Sequence[TensorResult]:
        return self.all_rows[self.places.start : self.places.stop]

    @cached_property
    def scale(self) -> Scale:
        return Scale.of(self.all_rows, self.height)

    def points(self, stride: int = 1) -> list[Point]:
        """Keep the worst of each `stride` tensors. Wrong ones come last, to be drawn on top."""
        groups = (self.places[n : n + stride] for n in range(0, len(self.places), stride))
        kept = (max(group, key=lambda n: _badness(self.all_rows[n])) for group in groups)
        rows = ((place, self.all_rows[place]) for place in kept)
        points = [Point(n, row, self._x(n + 0.5), self.scale.y(row.error)) for n, row in rows]
        return sorted(points, key=lambda point: point.row.verdict == "wrong")

    @property
    def radius(self) -> float:
        return 3.5 if len(self.rows) <= _FEW else 2.5 if len(self.rows) <= _MANY else 1.5

    @property
    def cross_radius(self) -> float:
        """A few wrong tensors stay large among thousands of right ones."""
        return 4 if sum(row.verdict == "wrong" for row in self.rows) <= _FEW else self.radius + 0.5

    @property
    def limit(self) -> str:
        """The SVG path of what is allowed, with one unit of width for each tensor."""
        first, *others = (self.scale.y(row.allowed) for row in self.rows)
        return f"M0 {first}h1" + "".join(f"V{y}h1" for y in others)

    @property
    def fault_spans(self) -> list[tuple[float, float]]:
        """The left and right edge of each part of the fault that is in sight."""
        spans = self.fault.spans if self.fault else []
        edges = [(self._x(span.start), self._x(span.stop)) for span in spans]
        return [(max(a, 0), min(b, 100)) for a, b in edges if b > 0 and a < 100]

    def modules(self, characters: int) -> list[list[Cell]]:
        return module_rows([row.name for row in self.rows], characters)

    def _x(self, place: float) -> float:
        return 100 * (place - self.places.start) / len(self.places)


def _badness(row: TensorResult) -> tuple[bool, bool, bool, float]:
    return row.verdict == "wrong", row.verdict == "unchecked", math.isnan(row.error), row.error
