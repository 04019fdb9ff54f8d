"""Generate the cases of a check by varying the caller's example."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

import numpy as np

from gradspec.check.cases import requires_grad
from gradspec.check.cases.complex_domains import ComplexDomain
from gradspec.check.cases.domains import UNSTRUCTURED, FloatDomain, looks_like_mask, resized
from gradspec.check.cases.integers import are_offsets, draw_discrete, offsets
from gradspec.check.cases.sizes import Dimensions
from gradspec.check.running.calls import Way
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
"""Labels and recipes. The label of a drawn case seeds its values, so rewording it changes them."""
_COMPILED_SIZES = 3
_OUTPUTS_ALONE = 3
_ARGUMENTS_ENLARGED = 4
_FURTHER = 30
_PEAKS = (3000, 300, 32)
"""For float64, float32 and float16: about three times the input at which `exp` overflows."""


@dataclass(frozen=True, eq=False)
class Point:
    """The part of a case that determines its truth. Several cases can share one point."""

    values: Mapping[str, Array]
    seed: int
    has_ones_cotangent: bool = False
    used_output: str | None = None
    """The only output that gets a cotangent, or None for all."""
    is_example: bool = False
    enlarges: "Point | None" = None
    """The example's point, if this point has larger values than it."""
    is_extreme: bool = False
    """Whether the values are so large that only overflow is checked."""


@dataclass(frozen=True)
class CheckCase:
    """A point, and the way in which to run it."""

    label: str
    point: Point
    input_layout: str = "contiguous"
    cotangent_layout: str = "contiguous"
    wanted: frozenset[str] | None = None
    """The tensors that require a gradient, or None for all."""
    is_as_called: bool = False
    """Whether this is the example with its own `requires_grad` flags."""
    stays_compiled: bool = False
    sizes: Mapping[str, int] | None = None
    """The sizes of the named axes, if they differ from the example's."""
    may_leave_domain: bool = False
    """Whether the values lack a structure of the example that the function may rely on."""
    way: Way | None = None
    is_repeat: bool = False
    """Whether an earlier case ran the same point in another way."""

    @property
    def is_contiguous(self) -> bool:
        return self.input_layout == self.cotangent_layout == "contiguous"

    @property
    def is_plain(self) -> bool:
        """Whether the case has its own point and judges all gradients with their full bands."""
        is_other = self.wanted or self.stays_compiled or self.point.used_output or self.is_repeat
        return self.is_contiguous and not (is_other or self.point.is_extreme)


class CheckCases:
    def __init__(self, subject: FunctionUnderTest, dimensions: Dimensions, seed: int) -> None:
        self.subject, self.dimensions = subject, dimensions
        first = int(np.random.default_rng(seed).integers(1 << 30))
        self.example = CheckCase("the example", Point(subject.examples, first, is_example=True))
        slots = [slot for slot in subject.slots.values() if slot.is_differentiated]
        only_masks = all(
            not slot.is_complex and looks_like_mask(subject.examples[slot.name]) for slot in slots
        )
        self.domains: dict[str, FloatDomain] = {}
        for slot in slots:
            is_parameter = slot.role == "parameter" or subject.framework.is_parameter(slot.original)
            is_asked = slot.requires_grad or only_masks or len(slots) == 1
            example = subject.examples[slot.name]
            if slot.is_complex:
                self.domains[slot.name] = ComplexDomain(example, slot.format, is_parameter)
            else:
                self.domains[slot.name] = FloatDomain(example, slot.format, is_parameter, is_asked)
        self.fixed_parameters: Collection[str] = ()
        """The parameters that keep their values, because `ref` has its own copy of them."""
        self.outputs: Sequence[str] = ()
        """The outputs that require a gradient."""
        self.complex_outputs: Mapping[str, str] = {}
        """The dtype of each output that is complex."""
        self.extreme_format: Format | None = None
        """The format that `fn` computes in, or None if there is no `ref` to judge large values."""
        self._points: dict[str, Point] = {}

    def for_mode(self, mode: Mode) -> Iterator[CheckCase]:
        """Yield a mode's cases. Static modes get fewer, since most variations force a recompile."""
        yield self.example
        yield from self._partial_gradients(mode)
        yield from self._other_values()
        if any(domain.may_have_accidental_structure for domain in self.domains.values()):
            label = "values without the example's pattern or order"
            point = self.point(label, UNSTRUCTURED, self.dimensions.sizes)
            yield CheckCase(label, point, may_leave_domain=True)
        if self.subject.framework.has_strides and "sharded" not in mode:
            yield from self._layouts(mode)
        yield from self._sized(mode)
        yield from self._extremes()

    def _other_values(self) -> Iterator[CheckCase]:
        for label, recipe in _RECIPES:
            yield CheckCase(label, self.point(label, recipe, self.dimensions.sizes))

    def _partial_gradients(self, mode: Mode) -> Iterator[CheckCase]:
        """Yield the example with fewer inputs that require a gradient, or fewer used outputs."""
        subject, point = self.subject, self.example.point
        own = requires_grad.of_the_example(subject)
        if own:
            label = f"the example, {requires_grad.described(own, subject)}"
            yield CheckCase(label, point, wanted=own, is_as_called=True)
        if "static" in mode or "sharded" in mode:
            return
        is_compiled = subject.captures.has_compiled and not subject.framework.compiler_keeps_tensors
        if is_compiled and not mode.parts:
            for case in [self.example, *self._other_values()]:
                label = f"{case.label}, compiled as given"
                yield CheckCase(label, case.point, wanted=own, stays_compiled=True)
        for wanted in requires_grad.others(subject):
            yield CheckCase(requires_grad.described(wanted, subject), point, wanted=wanted)
        yield from self._outputs_alone()

    def _outputs_alone(self) -> Iterator[CheckCase]:
        point = self.example.point
        for name in self.outputs[:_OUTPUTS_ALONE] if len(self.outputs) > 1 else ():
            label = f"only {name} is used"
            alone = replace(point, used_output=name, is_example=False)
            yield CheckCase(label, self._points.setdefault(label, alone))

    def _extremes(self) -> Iterator[CheckCase]:
        """Make one argument at a time very large. With two, any formula's product may overflow."""
        if not (format := self.extreme_format):
            return
        point = self.example.point
        # A float16 autocast limits the range even when the tensors are bfloat16.
        inner = (FORMATS[name] for name in self.subject.ops.formats if name in FORMATS)
        largest = min(each.largest for each in (format, *inner))
        peak = next(peak for peak in _PEAKS if peak < 5 * np.log(largest))
        # Go further, in case small weights come before the `exp`. float16 has no room for that.
        peaks = [peak] if peak == min(_PEAKS) else [peak, _FURTHER * peak]
        beyond_one = self.subject.ops.has_exp and self.subject.may_cross_limits
        for peak, name in product(peaks, self._enlarged_names()):
            if (x := self.domains[name].enlarged(peak, beyond_one)) is not None:
                label = f"{name} as large as {peak}"
                made = Point({**point.values, name: x}, point.seed, is_extreme=True)
                yield CheckCase(label, self._points.setdefault(label, made))

    def _enlarged_names(self) -> list[str]:
        names = [name for name in self.domains if self.subject.slots[name].role == "argument"]
        return names[:_ARGUMENTS_ENLARGED]

    def _sized(self, mode: Mode) -> Iterator[CheckCase]:
        count = _COMPILED_SIZES if "static" in mode else None
        for n, sizes in enumerate(islice(self.dimensions.variations(), count)):
            if n == 0 and "sharded" in mode:  # Not every framework takes unequal shards.
                sizes = {name: size + size % 2 for name, size in sizes.items()}
            yield self._with_sizes(sizes)

    def _with_sizes(self, sizes: Mapping[str, int]) -> CheckCase:
        label = ", ".join(f"{name} = {size}" for name, size in sizes.items())
        return CheckCase(label, self.point(label, "fresh", sizes), sizes=sizes)

    def one_size_at_a_time(self, case: CheckCase) -> Iterator[CheckCase]:
        """Split a refused case into cases that each change only one size."""
        own = self.dimensions.sizes
        changed = {name: size for name, size in (case.sizes or {}).items() if size != own[name]}
        for name, size in changed.items() if len(changed) > 1 else ():
            if self.dimensions.fits(sizes := own | {name: size}):
                yield self._with_sizes(sizes)

    def _layouts(self, mode: Mode) -> Iterator[CheckCase]:
        point = self.example.point
        ones = replace(point, has_ones_cotangent=True, is_example=False)
        ones = self._points.setdefault("ones", ones)
        for layout in ("transposed", "sliced"):
            yield CheckCase(f"a {layout} cotangent", point, cotangent_layout=layout)
        yield CheckCase("an expanded cotangent, as from sum()", ones, cotangent_layout="expanded")
        if not all(self.subject.framework.is_dense(slot.original) for slot in self.subject.passed):
            yield CheckCase("contiguous inputs", point, input_layout="dense")
        for layout in ("transposed", "sliced")[: 1 if "static" in mode else 2]:
            yield CheckCase(f"{layout} inputs", point, input_layout=layout)
        if not self.subject.framework.has_conjugate_views:
            return
        if self.complex_outputs:
            label = "a cotangent that is a conjugate view"
            yield CheckCase(label, point, cotangent_layout="conjugate")
        if any(slot.is_complex for slot in self.subject.passed):
            yield CheckCase("inputs that are conjugate views", point, input_layout="conjugate")

    def point(self, label: str, recipe: str, sizes: Mapping[str, int]) -> Point:
        if label in self._points:
            return self._points[label]
        # Seeding by the label gives the same values whichever modes ran before.
        random = np.random.default_rng([self.example.point.seed, *label.encode()])
        values = dict(self.subject.examples)
        for name, slot in self.subject.slots.items():
            example, shape = values[name], self.dimensions.shape(name, sizes)
            shape = (*shape, 2) if slot.is_complex else shape
            if name in self.domains and name not in self.fixed_parameters:
                applies = slot.role == "argument" or recipe in ("zeros", UNSTRUCTURED)
                own = recipe if applies else "fresh"
                values[name] = self.domains[name].draw(shape, own, random)
            elif slot.is_held_constant:
                values[name] = resized(example, shape)
            elif slot.role == "argument":
                values[name] = self._integers(name, sizes, random)
        # A mask with values between 0 and 1 also gives large logits, if it is multiplied by -1e4.
        softens_mask = recipe == UNSTRUCTURED and any(d.is_mask for d in self.domains.values())
        enlarges = self.example.point if recipe == "larger" or softens_mask else None
        self._points[label] = Point(values, int(random.integers(1 << 30)), enlarges=enlarges)
        return self._points[label]

    def _integers(self, name: str, sizes: Mapping[str, int], random: np.random.Generator) -> Array:
        dimensions, example = self.dimensions, self.subject.examples[name]
        shape, largest = dimensions.shape(name, sizes), int(example.max(initial=0))
        if are_offsets(example) and (axis := dimensions.axis_of_length(name, largest)):
            return offsets(example, shape[0], sizes[axis])
        # On an accelerator, an index that is out of range for its new place would stop the device.
        is_safe = self.subject.framework.is_on_cpu(self.subject.slots[name].original)
        ceiling = dimensions.ceiling(largest, sizes)
        return draw_discrete(example, shape, ceiling, random if is_safe else None)
