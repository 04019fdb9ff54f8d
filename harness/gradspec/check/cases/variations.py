"""The variations of the examples on which a function is run."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

import numpy as np

from gradspec.check.cases import requires_grad
from gradspec.check.cases.domains import UNSTRUCTURED, FloatDomain, looks_like_mask, resized
from gradspec.check.cases.integers import are_offsets, draw_discrete, offsets
from gradspec.check.cases.sizes import Dimensions
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.dtypes import FORMATS, Array, Format
from gradspec.program.modes import Mode

_RECIPES = (
    ("other values", "fresh"),
    ("some zeros", "zeros"),
    ("a row of zeros", "zero row"),
    ("larger values", "larger"),
    ("further values", "fresh"),
)
_COMPILED_SIZES = 3
_OUTPUTS_ALONE = 3
_ARGUMENTS_ENLARGED = 4
_FURTHER = 30
_PEAKS = (3000, 300, 32)
"""For the ranges of float64, float32 and float16: about three times what makes `exp` overflow."""


@dataclass(frozen=True, eq=False)
class Point:
    """What the truth depends on."""

    values: Mapping[str, Array]
    seed: int
    has_ones_cotangent: bool = False
    used_output: str | None = None
    """The only output that gets a cotangent. None for all."""
    is_example: bool = False
    enlarges: "Point | None" = None
    """The example, if this point has larger values than it."""
    is_extreme: bool = False
    """Whether its values are so large that only an overflow is looked for."""


@dataclass(frozen=True)
class CheckCase:
    label: str
    point: Point
    input_layout: str = "contiguous"
    cotangent_layout: str = "contiguous"
    wanted: frozenset[str] | None = None
    """The tensors that require a gradient. None for all."""
    is_as_called: bool = False
    """Whether it is the example with the example's own `requires_grad`."""
    stays_compiled: bool = False
    sizes: Mapping[str, int] | None = None
    """Of the named axes, if they are not the example's."""
    may_leave_domain: bool = False
    """Whether it lacks a structure of the example that the function may rely on."""

    @property
    def is_contiguous(self) -> bool:
        return self.input_layout == self.cotangent_layout == "contiguous"

    @property
    def is_plain(self) -> bool:
        """Whether it judges every gradient as sharply as it can, at a point of its own."""
        is_other = self.wanted or self.stays_compiled or self.point.used_output
        return self.is_contiguous and not (is_other or self.point.is_extreme)


def _label(sizes: Mapping[str, int]) -> str:
    return ", ".join(f"{name} = {size}" for name, size in sizes.items())


def _with_even_sizes(variations: Iterator[dict[str, int]]) -> Iterator[dict[str, int]]:
    """Not every framework takes unequal shards, so the first variation has none."""
    for n, sizes in enumerate(variations):
        yield sizes if n else {name: size + size % 2 for name, size in sizes.items()}


class CheckCases:
    def __init__(self, subject: FunctionUnderTest, dimensions: Dimensions, seed: int) -> None:
        self.subject, self.dimensions = subject, dimensions
        first = int(np.random.default_rng(seed).integers(1 << 30))
        self.example = CheckCase("the example", Point(subject.examples, first, is_example=True))
        slots = [slot for slot in subject.slots.values() if slot.is_differentiated]
        only_masks = all(looks_like_mask(subject.examples[slot.name]) for slot in slots)
        self.domains = {
            slot.name: FloatDomain(
                subject.examples[slot.name],
                FORMATS[slot.dtype],
                is_parameter=slot.role == "parameter"
                or subject.framework.is_parameter(slot.original),
                is_asked=slot.requires_grad or only_masks or len(slots) == 1,
            )
            for slot in slots
        }
        self.fixed_parameters: Collection[str] = ()
        """Parameters that keep their values."""
        self.outputs: Sequence[str] = ()
        """Those that carry a gradient."""
        self.extreme_format: Format | None = None
        """What the function computes in, if there is a `ref` to say that it need not overflow."""
        self._points: dict[str, Point] = {}

    def for_mode(self, mode: Mode) -> Iterator[CheckCase]:
        """A new size, layout or `requires_grad` costs a compilation, so static modes get few."""
        yield self.example
        yield from self._partial_gradients(mode)
        for label, recipe in _RECIPES:
            yield CheckCase(label, self._point(label, recipe, self.dimensions.sizes))
        if any(domain.may_have_accidental_structure for domain in self.domains.values()):
            label = "values without the example's pattern or order"
            point = self._point(label, UNSTRUCTURED, self.dimensions.sizes)
            yield CheckCase(label, point, may_leave_domain=True)
        if self.subject.framework.has_strides and "sharded" not in mode:
            yield from self._layouts(mode)
        yield from self._sized(mode)
        yield from self._extremes()

    def _partial_gradients(self, mode: Mode) -> Iterator[CheckCase]:
        """The example, with fewer inputs that require a gradient, or outputs that get one."""
        subject, point = self.subject, self.example.point
        own = requires_grad.of_the_example(subject)
        if own:
            label = f"the example, {requires_grad.described(own, subject)}"
            yield CheckCase(label, point, wanted=own, is_as_called=True)
        if "static" in mode or "sharded" in mode:
            return
        is_compiled = subject.captures.has_compiled and not subject.framework.compiler_keeps_tensors
        if is_compiled and not mode.parts:
            points = {"the example": point} | {
                label: self._point(label, recipe, self.dimensions.sizes)
                for label, recipe in _RECIPES
            }
            for label, each in points.items():
                yield CheckCase(
                    f"{label}, compiled as given", each, wanted=own, stays_compiled=True
                )
        for wanted in requires_grad.others(subject):
            yield CheckCase(requires_grad.described(wanted, subject), point, wanted=wanted)
        for name in self.outputs[:_OUTPUTS_ALONE] if len(self.outputs) > 1 else ():
            label, alone = (
                f"only {name} is used",
                replace(point, used_output=name, is_example=False),
            )
            yield CheckCase(label, self._points.setdefault(label, alone))

    def _extremes(self) -> Iterator[CheckCase]:
        """One argument at a time, since a product of two such may overflow in any formula."""
        if not (format := self.extreme_format):
            return
        point = self.example.point
        # bfloat16 tensors round more coarsely than a float16 autocast, whose range still holds.
        inner = (FORMATS[name] for name in self.subject.ops.formats if name in FORMATS)
        largest = min(each.largest for each in (format, *inner))
        peak = next(peak for peak in _PEAKS if peak < 5 * np.log(largest))
        names = [name for name in self.domains if self.subject.slots[name].role == "argument"]
        # A temperature or small weights may come before the `exp`. float16 has no room for more.
        peaks = [peak] if peak == min(_PEAKS) else [peak, _FURTHER * peak]
        beyond_one = self.subject.ops.has_exp and self.subject.may_cross_limits
        for peak, name in product(peaks, names[:_ARGUMENTS_ENLARGED]):
            if (x := self.domains[name].enlarged(peak, beyond_one)) is not None:
                label = f"{name} as large as {peak}"
                made = Point({**point.values, name: x}, point.seed, is_extreme=True)
                yield CheckCase(label, self._points.setdefault(label, made))

    def _sized(self, mode: Mode) -> Iterator[CheckCase]:
        variations = self.dimensions.variations()
        if "sharded" in mode:
            variations = _with_even_sizes(variations)
        for sizes in islice(variations, _COMPILED_SIZES if "static" in mode else None):
            yield self._with_sizes(sizes)

    def _with_sizes(self, sizes: Mapping[str, int]) -> CheckCase:
        return CheckCase(_label(sizes), self._point(_label(sizes), "fresh", sizes), sizes=sizes)

    def one_size_at_a_time(self, case: CheckCase) -> Iterator[CheckCase]:
        """For a case that was refused, perhaps for only one of its sizes."""
        own = self.dimensions.sizes
        changed = {name: size for name, size in (case.sizes or {}).items() if size != own[name]}
        for name, size in changed.items() if len(changed) > 1 else ():
            if self.dimensions.fits(sizes := own | {name: size}):
                yield self._with_sizes(sizes)

    def _layouts(self, mode: Mode) -> Iterator[CheckCase]:
        point = self.example.point
        ones = self._points.setdefault(
            "even", replace(point, has_ones_cotangent=True, is_example=False)
        )
        for layout in ("transposed", "sliced"):
            yield CheckCase(f"a {layout} cotangent", point, cotangent_layout=layout)
        yield CheckCase("an expanded cotangent, as from sum()", ones, cotangent_layout="expanded")
        if not all(self.subject.framework.is_dense(slot.original) for slot in self.subject.passed):
            yield CheckCase("contiguous inputs", point, input_layout="dense")
        for layout in ("transposed", "sliced")[: 1 if "static" in mode else 2]:
            yield CheckCase(f"{layout} inputs", point, input_layout=layout)

    def _point(self, label: str, recipe: str, sizes: Mapping[str, int]) -> Point:
        if label in self._points:
            return self._points[label]
        # The seed depends on the label alone, and not on which modes ran before.
        random = np.random.default_rng([self.example.point.seed, *label.encode()])
        values = dict(self.subject.examples)
        for name, slot in self.subject.slots.items():
            example, shape = values[name], self.dimensions.shape(name, sizes)
            if name in self.domains and name not in self.fixed_parameters:
                own = (
                    recipe
                    if slot.role == "argument" or recipe in ("zeros", UNSTRUCTURED)
                    else "fresh"
                )
                values[name] = self.domains[name].draw(shape, own, random)
            elif slot.is_held_constant:
                values[name] = resized(example, shape)
            elif slot.role == "argument":
                values[name] = self._integers(name, sizes, random)
        # Between 0 and 1, a mask that is multiplied by -1e4 gives large logits too.
        softens_mask = recipe == UNSTRUCTURED and any(d.is_mask for d in self.domains.values())
        enlarges = self.example.point if recipe == "larger" or softens_mask else None
        self._points[label] = Point(values, int(random.integers(1 << 30)), enlarges=enlarges)
        return self._points[label]

    def _integers(self, name: str, sizes: Mapping[str, int], random: np.random.Generator) -> Array:
        dimensions, example = self.dimensions, self.subject.examples[name]
        shape, largest = dimensions.shape(name, sizes), int(example.max(initial=0))
        if are_offsets(example) and (axis := dimensions.axis_of_length(name, largest)):
            return offsets(example, shape[0], sizes[axis])
        return draw_discrete(example, shape, dimensions.ceiling(largest, sizes), random)
