"""Draw a spec's sizes, options and inputs, each when it is first needed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gradspec.generate.chooser import Chooser
from gradspec.generate.params import draw_param
from gradspec.generate.sizes import SIZES, boundary_size, leading_sizes
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Shape
from gradspec.program.ir import Input, fresh_name
from gradspec.program.limits.sizes import MAX_INSIDE, TooLarge, check_shape, check_total, elements
from gradspec.spec.behaviours.instance import BehaviourInstance, lower_behaviour
from gradspec.spec.catalogue import is_bundled
from gradspec.spec.language.evaluate import evaluate
from gradspec.spec.language.formula import Formula
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import (
    Arguments,
    Declared,
    FunctionInstance,
    Instance,
    all_inputs,
    lower,
)
from gradspec.spec.model import POSITION, DomainSpec, InputSpec, Range
from gradspec.spec.place import InvalidDraw, Oversize, Place, SpecError
from refgrad import Tensor
from refgrad.compilation import Tracer

MAX_LIST = 64
_RARE_PERCENT = 10
_MOST_USUAL, _USUAL_SPAN = 64, 8
"""If the `max` of a defined op's dim is above the first, usual draws take only its lowest sizes."""
AnyInstance = Instance | BehaviourInstance | FunctionInstance


@dataclass(frozen=True)
class DrawOptions:
    """Constraints on the sizes of a draw."""

    is_long: bool = False
    """Make one size lie near a multiple of a SIMD vector's length."""
    alike: bool = False
    """Make sizes equal where that is possible."""
    fit: tuple[str, Shape] | None = None
    """The name of an input, and the shape that it must have."""
    long_size: int | None = None
    """The size that `is_long` uses. If None, it is drawn."""
    has_every_input: bool = False
    """Leave out no optional input."""
    rare: int | None = None
    """The position of the entry under the spec's `rarely` that replaces some declarations."""
    dims: Mapping[str, int] = field(default_factory=dict)
    """Sizes that replace the drawn ones. The other choices stay those of the same seed."""
    leading: Shape | None = None
    """What '...' stands for."""


def stretchable_dims(spec: Spec, in_programs: bool = False) -> list[str]:
    """List the dims that may exceed their `max`.

    A bundled spec takes any size, and its `max` only keeps cases small. In other specs, `max` is a
    real limit. A defined op refuses sizes beyond it, so there a size may grow up to its `max`.
    """
    if spec.defined:
        ends = {name: r.max.text for name, r in spec.body.dims.items() if r.max.text != r.min.text}
        return [name for name, end in ends.items() if end.isdigit() and int(end) > _MOST_USUAL]
    dims = spec.body.dims if (spec.op or in_programs) and is_bundled(spec) else {}
    return [name for name, r in dims.items() if r.max.text != r.min.text and r.max.text.isdigit()]


def draw_instance(
    spec: Spec, choose: Chooser, pinned: Mapping[str, Any], options: DrawOptions | None = None
) -> AnyInstance:
    """Draw an instance, or raise `InvalidDraw`. `pinned` fixes params, or omits optional inputs."""
    options = options or DrawOptions()
    if options == DrawOptions() and (entries := spec.body.rare_entries(pinned)):
        # Choosing separately leaves the other draws of a seed as they are without `rarely`.
        rare = choose.separately(lambda c: c.pick(entries) if c.chance(_RARE_PERCENT) else None)
        options = DrawOptions(rare=rare)
    drawn = draw_arguments(spec, choose, pinned, options)
    if spec.body.function:
        if not any(x.differentiated for x in drawn.tensors):
            raise InvalidDraw(spec.place("inputs"), "every float input is left out")
        return FunctionInstance(drawn.settings, drawn.inputs)
    lowering = lower_behaviour if spec.body.is_behaviour else lower
    return lowering(spec, drawn.settings, drawn.inputs)


def draw_arguments(
    spec: Spec, choose: Chooser, pinned: Mapping[str, Any], options: DrawOptions
) -> Arguments:
    """Make all the choices of an instance, without tracing `forward`."""
    if options.rare is not None:
        spec = replace(spec, body=spec.body.with_rare(options.rare))
    return _Draw(spec, choose, pinned, options).arguments()


class _Draw:
    def __init__(
        self, spec: Spec, choose: Chooser, pinned: Mapping[str, Any], options: DrawOptions
    ) -> None:
        self.spec = spec
        self.choose = choose
        self.options = options
        self.hints: dict[str, int] = {}
        self.unbounded = stretchable_dims(spec)
        has_leading = any(x.has_leading for x in spec.body.inputs.values())
        stretchable = [*self.unbounded, *(["..."] if has_leading or not self.unbounded else [])]
        self.long = choose.pick(stretchable) if options.is_long else None
        self.known = dict(pinned)
        self.pending: list[str] = []
        self.declared: dict[str, Declared] = {}
        self.taken: set[str] = set()
        self.leading = options.leading
        self.tracer = Tracer()
        self.elements = 0
        self.positions: dict[str, int] = {}
        """For each input, the index of the tensor that is being drawn."""

    def arguments(self) -> Arguments:
        body = self.spec.body
        for name in (*(self.options.fit or ())[:1], *body.inputs):
            self.lookup(name)
        sizes = {size for x in all_inputs(self.declared) for size in x.shape}
        if self.long not in (None, "...") and self.lookup(str(self.long)) not in sizes:
            raise InvalidDraw(self.spec.place("dims"), f"{self.long} is not the size of an input")
        settings = {name: self.lookup(name) for name in (*body.dims, *body.params)}
        return Arguments(settings, {name: self.declared.get(name) for name in body.inputs})

    def value(self, formula: Formula) -> Any:
        return evaluate(formula, self.lookup)

    def lookup(self, name: str) -> Any:
        if name in self.known:
            return self.known[name]
        body = self.spec.body
        section = next((s for s in ("dims", "params", "inputs") if name in getattr(body, s)), None)
        if section is None and name == POSITION:
            return self.positions[self.pending[-1]]
        if section is None:
            raise KeyError(name)
        place = self.spec.place(section, name)
        if name in self.pending:
            cycle = " -> ".join([*self.pending[self.pending.index(name) :], name])
            raise SpecError(place, f"{name!r} depends on itself: {cycle}")
        self.pending.append(name)
        try:
            if section == "dims":
                drawn = self.dim(name, body.dims[name], place)
                self.known[name] = self.options.dims.get(name, drawn)
            elif section == "params":
                self.known[name] = draw_param(body.params[name], self.choose, self.value)
            else:
                self.known[name] = self.input(name, body.inputs[name])
        except SpecError as error:
            # A formula that is a bare number has no position in the file.
            raise error if error.place.file else type(error)(place, error.cause) from None
        return self.known[self.pending.pop()]

    def ends(self, bounds: Range, place: Place) -> tuple[int, int]:
        low, high = self.value(bounds.min), self.value(bounds.max)
        if type(low) is not int or type(high) is not int or not 0 <= low <= high:
            cause = f"expected whole numbers with 0 <= min <= max, not {low} and {high}"
            raise InvalidDraw(place, cause)
        return low, high

    def dim(self, name: str, bounds: Range, place: Place) -> int:
        choose, (low, high) = self.choose, self.ends(bounds, place)
        hint = self.hints.get(name, -1)
        if self.spec.defined and name in self.unbounded:
            if low <= hint <= high:
                return hint
            if name == self.long:
                return min(max(self.options.long_size or boundary_size(choose), low), high)
            high, hint = min(high, low + _USUAL_SPAN - 1), -1
        if low <= hint and (hint <= high or name in self.unbounded):
            return hint
        if name == self.long:
            return self.options.long_size or boundary_size(choose)
        drawn = (self.known.get(other) for other in self.spec.body.dims if self.options.alike)
        candidates = self.options.fit[1] if self.options.fit else drawn
        likely = [n for n in candidates if n and low <= n <= high]
        return choose.pick(likely) if likely and choose.chance(75) else choose.integer(low, high)

    def input(self, name: str, described: InputSpec) -> Tensor | tuple[Tensor, ...] | None:
        if described.when and not self.value(described.when):
            return None
        wanted = self.options.fit[1] if self.options.fit and self.options.fit[0] == name else None
        may_lack = described.optional and not self.options.has_every_input
        if may_lack and wanted is None and self.choose.chance(35):
            return None
        place = self.spec.place("inputs", name, "shape")
        count = self.choose.integer(*self.ends(described.count, place)) if described.count else 1
        if not 1 <= count <= MAX_LIST:
            raise InvalidDraw(place, f"a list must hold 1 to {MAX_LIST} tensors, not {count}")
        inputs: list[Input] = []
        for position in range(count):
            self.positions[name] = position
            if wanted is None:
                shape = self.shape(described, place)
            else:
                shape = self.fit(described, wanted, place)
            if position and described.ragged:
                # The axis may be drawn from the list itself, so expose the list's first tensor.
                self.known[name] = self.symbol(inputs[0])
                shape = self.ragged(shape, described.ragged)
            own = fresh_name(f"{name}{position}" if described.count else name, self.taken)
            self.taken.add(own)
            if not described.count:
                # The domain may depend on the input's own shape.
                self.known[name] = self.symbol(described.as_input(own, shape, Domain()))
            domain = self.domain(described, shape, self.spec.place("inputs", name, "domain"))
            inputs.append(described.as_input(own, shape, domain))
        self.declared[name] = tuple(inputs) if described.count else inputs[0]
        return tuple(map(self.symbol, inputs)) if described.count else self.symbol(inputs[0])

    def symbol(self, x: Input) -> Tensor:
        return self.tracer.input(x.shape, x.wide_dtype)

    def ragged(self, shape: Shape, formula: Formula) -> Shape:
        axes, sizes = self.value(formula), list(shape)
        for axis in axes if isinstance(axes, tuple) else [axes]:
            _check_axis(axis, shape, formula.place())
            sizes[axis] = self.choose.pick((0, *SIZES))
        return tuple(sizes)

    def fit(self, described: InputSpec, wanted: Shape, place: Place) -> Shape:
        """Set the named sizes from the wanted shape, and raise if the others do not match it."""
        texts = [size.text for size in described.sizes]
        if "..." in texts and len(wanted) >= len(texts) - 1:
            start = texts.index("...")
            self.leading = wanted[start : start + len(wanted) - len(texts) + 1]
            texts[start : start + 1] = [""] * len(self.leading)
        self.hints = dict(zip(texts, wanted, strict=False))
        if self.shape(described.model_copy(update={"broadcast": False}), place) != wanted:
            raise InvalidDraw(place, f"the shape is not {wanted}")
        return wanted

    def shape(self, described: InputSpec, place: Place) -> Shape:
        if isinstance(described.shape, tuple):
            sizes = tuple(map(self.value, described.shape))
        else:
            sizes = self.value(described.shape)
        if not isinstance(sizes, tuple) or not all(
            size is ... or (type(size) is int and size >= 0) for size in sizes
        ):
            cause = f"a shape must hold whole numbers that are not negative: {sizes}"
            raise InvalidDraw(place, cause)
        shape: Shape = ()
        fixed_rank = len(sizes) - 1
        for size in sizes:
            shape += self.leading_sizes(fixed_rank, described.broadcast) if size is ... else (size,)
        try:
            check_shape(shape, self.pending[-1])
            self.elements += elements(shape)
            check_total(self.elements)
        except TooLarge as error:
            raise Oversize(place, str(error)) from None
        if described.matrix and (len(shape) < 2 or shape[-1] != shape[-2]):
            raise InvalidDraw(place, f"an invertible matrix must be square, not {shape}")
        return shape

    def leading_sizes(self, fixed_rank: int, broadcast: bool) -> Shape:
        """Draw what '...' stands for. It is the same in every input that does not broadcast."""
        choose = self.choose
        if self.leading is None:
            is_long = self.long == "..."
            self.leading = leading_sizes(choose, fixed_rank, is_long, self.options.long_size)
        if not broadcast or self.options.alike or choose.chance(60):
            return self.leading
        kept = self.leading[choose.integer(0, len(self.leading)) :]
        return tuple(1 if choose.chance(40) else size for size in kept)

    def domain(self, described: InputSpec, shape: Shape, place: Place) -> Domain:
        def number(formula: Formula | None, default: float, may_be_nan: bool = False) -> float:
            value = self.value(formula) if formula else default
            if not isinstance(value, int | float) or (math.isnan(value) and not may_be_nan):
                raise InvalidDraw(place, f"a bound must be a number, not {value!r}")
            return value

        bounds = described.domain
        low = number(bounds.min or bounds.above, -math.inf)
        high = number(bounds.max or bounds.below, math.inf)
        low_open, high_open = bool(bounds.above), bool(bounds.below)
        also = tuple(number(formula, 0, described.kind == "float") for formula in bounds.also)
        if described.dtype == "complex":  # Times an infinity, the other part would become NaN.
            also = tuple(value for value in also if not math.isinf(value))
        if described.dtype == "int":
            if any(type(value) is not int for value in (low, high, *also)):
                cause = "the domain of an int input must be whole numbers below 2**62"
                raise InvalidDraw(place, cause)
            low, high, low_open, high_open = low + low_open, high - high_open, False, False
        is_open = low_open or high_open or math.isinf(low)
        if math.prod(shape) and (low > high or (low == high and is_open)):
            raise InvalidDraw(place, f"the domain from {low} to {high} is empty")
        domain = Domain(low, high, low_open, high_open, also, bool(described.matrix))
        return self.arranged(domain, bounds, shape, place)

    def arranged(self, domain: Domain, bounds: DomainSpec, shape: Shape, place: Place) -> Domain:
        axis, ends, trues = (
            self.value(formula) if formula else None
            for formula in (bounds.distinct, bounds.ascending, bounds.trues)
        )
        if axis is not None:
            count = _size_of_axes(axis, shape, place)
            span = domain.high - max(domain.low, 0)
            if count > span + 1:
                raise InvalidDraw(place, f"the domain has no {count} distinct positions")
            if elements(shape) // max(count, 1) * span > MAX_INSIDE:
                cause = f"the positions to draw from are over the limit of {MAX_INSIDE:,}"
                raise InvalidDraw(place, cause)
        if ends is not None:
            is_pair = isinstance(ends, tuple) and len(ends) == 2
            if not (shape and is_pair and {*ends} <= {None, domain.low, domain.high}):
                cause = "`ascending` needs an axis, and two ends of the domain or None"
                raise InvalidDraw(place, cause)
        if trues is not None and (type(trues) is not int or not 0 <= trues <= math.prod(shape)):
            raise InvalidDraw(place, f"a mask of shape {shape} cannot have {trues!r} true elements")
        return replace(domain, distinct=axis, ascending=ends, trues=trues)


def _check_axis(axis: Any, shape: Shape, place: Place) -> None:
    if type(axis) is not int or not -len(shape) <= axis < len(shape):
        raise InvalidDraw(place, f"{axis!r} is not an axis of shape {shape}")


def _size_of_axes(named: Any, shape: Shape, place: Place) -> int:
    axes = named if isinstance(named, tuple) and named else (named,)
    for axis in axes:
        _check_axis(axis, shape, place)
    if len({axis % len(shape) for axis in axes}) < len(axes):
        raise InvalidDraw(place, f"{named!r} names an axis twice")
    return math.prod(shape[axis] for axis in axes)
