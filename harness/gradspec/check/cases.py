"""The variations of the examples on which a function is run."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from gradspec.check.calls import Arrays
from gradspec.check.domains import FloatDomain, fitted
from gradspec.check.integers import are_offsets, draw_discrete, offsets
from gradspec.check.sizes import Dimensions
from gradspec.check.subject import Subject
from gradspec.program.dtypes import FORMATS, Array
from gradspec.program.modes import Mode

_RECIPES = (
    ("other values", "fresh"),
    ("some zeros", "zeros"),
    ("a row of zeros", "zero row"),
    ("larger values", "larger"),
    ("further values", "fresh"),
)
_COMPILED_SIZES = 3


@dataclass(frozen=True, eq=False)
class Point:
    """What the truth depends on."""

    values: Arrays
    seed: int
    has_even_cotangent: bool = False
    is_example: bool = False
    enlarges: "Point | None" = None
    """The example, if this point has larger values than it."""


@dataclass(frozen=True)
class Case:
    label: str
    point: Point
    input_layout: str = "contiguous"
    cotangent_layout: str = "contiguous"

    @property
    def is_contiguous(self) -> bool:
        return self.input_layout == self.cotangent_layout == "contiguous"


def _with_even_sizes(variations: Iterator[dict[str, int]]) -> Iterator[dict[str, int]]:
    """Not every framework takes unequal shards, so the first variation has none."""
    for n, sizes in enumerate(variations):
        yield sizes if n else {name: size + size % 2 for name, size in sizes.items()}


class Cases:
    def __init__(self, subject: Subject, dimensions: Dimensions, seed: int) -> None:
        self.subject, self.dimensions = subject, dimensions
        first = int(np.random.default_rng(seed).integers(1 << 30))
        self.example = Case("the example", Point(subject.examples, first, is_example=True))
        self.domains = {
            name: FloatDomain(subject.examples[name], FORMATS[slot.dtype])
            for name, slot in subject.slots.items()
            if slot.is_differentiated
        }
        self.pinned: Collection[str] = ()
        """Parameters that keep their values."""
        self._points: dict[str, Point] = {}

    def for_mode(self, mode: Mode) -> Iterator[Case]:
        """A new size or input layout costs a compilation, so compiled modes get few."""
        yield self.example
        for label, recipe in _RECIPES:
            yield Case(label, self._point(label, recipe, self.dimensions.sizes))
        if self.subject.framework.is_mutable and "sharded" not in mode:
            yield from self._layouts(mode)
        for label, sizes in self.sized(mode):
            yield Case(label, self._point(label, "fresh", sizes))

    def sized(self, mode: Mode) -> Iterator[tuple[str, dict[str, int]]]:
        variations = self.dimensions.variations()
        if "sharded" in mode:
            variations = _with_even_sizes(variations)
        for sizes in islice(variations, _COMPILED_SIZES if "static" in mode else None):
            yield ", ".join(f"{name} = {size}" for name, size in sizes.items()), sizes

    def _layouts(self, mode: Mode) -> Iterator[Case]:
        point = self.example.point
        even = self._points.setdefault("even", replace(point, has_even_cotangent=True))
        for layout in ("transposed", "sliced"):
            yield Case(f"a {layout} cotangent", point, cotangent_layout=layout)
        yield Case("an expanded cotangent, as from sum()", even, cotangent_layout="expanded")
        for layout in ("transposed", "sliced")[: 1 if "static" in mode else 2]:
            yield Case(f"{layout} inputs", point, input_layout=layout)

    def _point(self, label: str, recipe: str, sizes: Mapping[str, int]) -> Point:
        if label in self._points:
            return self._points[label]
        # The seed depends on the label alone, and not on which modes ran before.
        random = np.random.default_rng([self.example.point.seed, *label.encode()])
        values = dict(self.subject.examples)
        for name, slot in self.subject.slots.items():
            example, shape = values[name], self.dimensions.shape(name, sizes)
            if name in self.domains and name not in self.pinned:
                own = recipe if slot.role == "argument" or recipe == "zeros" else "fresh"
                values[name] = self.domains[name].draw(shape, own, random)
            elif slot.is_held:
                values[name] = fitted(example, shape)
            elif slot.role == "argument":
                values[name] = self._integers(name, sizes, random)
        enlarges = self.example.point if recipe == "larger" else None
        self._points[label] = Point(values, int(random.integers(1 << 30)), enlarges=enlarges)
        return self._points[label]

    def _integers(self, name: str, sizes: Mapping[str, int], random: np.random.Generator) -> Array:
        dimensions, example = self.dimensions, self.subject.examples[name]
        shape, largest = dimensions.shape(name, sizes), int(example.max(initial=0))
        if are_offsets(example) and (axis := dimensions.counted(name, largest)):
            return offsets(example, shape[0], sizes[axis])
        return draw_discrete(example, shape, dimensions.ceiling(largest, sizes), random)
