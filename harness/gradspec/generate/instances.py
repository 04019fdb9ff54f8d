"""Drawing a spec's sizes, options and inputs, each when something first needs it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gradspec.generate.chooser import Chooser
from gradspec.generate.params import draw_param
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Shape
from gradspec.program.interpret import NUMPY_DTYPES
from gradspec.program.ir import Input, fresh_name
from gradspec.spec.evaluate import evaluate
from gradspec.spec.formula import Formula
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared, Instance, lower
from gradspec.spec.model import DomainSpec, InputSpec, Range
from gradspec.spec.place import Misfit, Place, SpecError
from gradspec.spec.recorder import MAX_ELEMENTS
from gradspec.spec.staging import Staging, stage
from refgrad import Tensor
from refgrad.compilation import Tracer

MAX_RANK = 5
MAX_LIST = 64
_LEADING_RANKS = (0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)
_SIZES = (1, 2, 2, 3, 3, 4, 5, 7)
_LONG_SIZES = (16, 17, 31, 33, 64, 67)  # Past one SIMD vector, with and without a remainder.


def draw_instance(spec: Spec, choose: Chooser, pinned: Mapping[str, Any]) -> Instance | Staging:
    """`pinned` fixes some params, or leaves optional inputs out. Raises `Misfit` for a bad draw."""
    return _Draw(spec, choose, pinned).instance()


class _Draw:
    def __init__(self, spec: Spec, choose: Chooser, pinned: Mapping[str, Any]) -> None:
        self.spec = spec
        self.choose = choose
        self.known = dict(pinned)
        self.pending: list[str] = []
        self.declared: dict[str, Declared] = {}
        self.taken: set[str] = set()
        self.leading: Shape | None = None
        self.tracer = Tracer()

    def instance(self) -> Instance | Staging:
        body = self.spec.body
        for name in body.inputs:
            self.lookup(name)
        settings = {name: self.lookup(name) for name in (*body.dims, *body.params)}
        inputs = {name: self.declared.get(name) for name in body.inputs}
        return (stage if body.is_behaviour else lower)(self.spec, settings, inputs)

    def value(self, formula: Formula) -> Any:
        return evaluate(formula, self.lookup)

    def lookup(self, name: str) -> Any:
        if name in self.known:
            return self.known[name]
        body = self.spec.body
        section = next((s for s in ("dims", "params", "inputs") if name in getattr(body, s)), None)
        if section is None:
            raise KeyError(name)
        place = self.spec.place(section, name)
        if name in self.pending:
            cycle = " -> ".join([*self.pending[self.pending.index(name) :], name])
            raise SpecError(place, f"{name!r} depends on itself: {cycle}")
        self.pending.append(name)
        try:
            if section == "dims":
                self.known[name] = self.within(body.dims[name], place)
            elif section == "params":
                self.known[name] = draw_param(body.params[name], self.choose, self.value)
            else:
                self.known[name] = self.input(name, body.inputs[name])
        except SpecError as error:
            # A formula that is a bare number has no place of its own.
            raise error if error.place.file else type(error)(place, error.cause) from None
        return self.known[self.pending.pop()]

    def within(self, bounds: Range, place: Place) -> int:
        low, high = self.value(bounds.min), self.value(bounds.max)
        if type(low) is not int or type(high) is not int or not 0 <= low <= high:
            raise Misfit(
                place, f"expected whole numbers with 0 <= min <= max, not {low} and {high}"
            )
        return self.choose.integer(low, high)

    def input(self, name: str, described: InputSpec) -> Tensor | tuple[Tensor, ...] | None:
        if described.when and not self.value(described.when):
            return None
        if described.optional and self.choose.chance(35):
            return None
        place = self.spec.place("inputs", name, "shape")
        count = self.within(described.count, place) if described.count else 1
        if not 1 <= count <= MAX_LIST:
            raise Misfit(place, f"a list must hold 1 to {MAX_LIST} tensors, not {count}")
        inputs: list[Input] = []
        for position in range(count):
            shape = self.shape(described, place)
            if position and described.ragged:
                # The axis may be drawn from the list itself, so show it the first tensor.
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
        return self.tracer.input(x.shape, NUMPY_DTYPES[x.kind])

    def ragged(self, shape: Shape, formula: Formula) -> Shape:
        axis = self.value(formula)
        if type(axis) is not int or not -len(shape) <= axis < len(shape):
            raise Misfit(formula.place(), f"{axis!r} is not an axis of shape {shape}")
        size = self.choose.pick((0, *_SIZES))
        return tuple(size if a == axis % len(shape) else n for a, n in enumerate(shape))

    def shape(self, described: InputSpec, place: Place) -> Shape:
        if isinstance(described.shape, tuple):
            sizes = tuple(map(self.value, described.shape))
        else:
            sizes = self.value(described.shape)
        if not isinstance(sizes, tuple) or not all(
            size is ... or (type(size) is int and size >= 0) for size in sizes
        ):
            raise Misfit(place, f"a shape must hold whole numbers that are not negative: {sizes}")
        shape: list[int] = []
        for size in sizes:
            shape += (
                self.leading_sizes(len(sizes) - 1, described.broadcast) if size is ... else [size]
            )
        if math.prod(max(size, 1) for size in shape) > MAX_ELEMENTS or len(shape) > 4 * MAX_RANK:
            raise Misfit(
                place, f"shape {tuple(shape)} is over the limit of {MAX_ELEMENTS} elements"
            )
        if described.matrix and (len(shape) < 2 or shape[-1] != shape[-2]):
            raise Misfit(place, f"an invertible matrix must be square, not {tuple(shape)}")
        return tuple(shape)

    def leading_sizes(self, fixed_rank: int, broadcast: bool) -> Shape:
        """What '...' stands for: the same in every input, unless that input broadcasts."""
        choose = self.choose
        if self.leading is None:
            rank = min(choose.pick(_LEADING_RANKS), max(MAX_RANK - fixed_rank, 1))
            sizes, room = [], (96, 32, 8)[min(fixed_rank, 2)]
            for _ in range(rank):
                size = choose.pick(_LONG_SIZES if choose.chance(10) else _SIZES)
                sizes.append(size if size <= room else min(2, room))
                room //= sizes[-1]
            if sizes and choose.chance(5):
                sizes[0] = 0
            self.leading = tuple(choose.shuffled(sizes))
        if not broadcast or choose.chance(60):
            return self.leading
        kept = self.leading[choose.integer(0, len(self.leading)) :]
        return tuple(1 if choose.chance(40) else size for size in kept)

    def domain(self, described: InputSpec, shape: Shape, place: Place) -> Domain:
        def number(formula: Formula | None, default: float, may_be_nan: bool = False) -> float:
            value = self.value(formula) if formula else default
            if not isinstance(value, int | float) or (math.isnan(value) and not may_be_nan):
                raise Misfit(place, f"a bound must be a number, not {value!r}")
            return value

        bounds = described.domain
        low = number(bounds.min or bounds.above, -math.inf)
        high = number(bounds.max or bounds.below, math.inf)
        low_open, high_open = bool(bounds.above), bool(bounds.below)
        if described.dtype == "int":
            if type(low) is not int or type(high) is not int:
                raise Misfit(place, "the bounds of an int input must be whole numbers")
            low, high, low_open, high_open = low + low_open, high - high_open, False, False
        if math.prod(shape) and (low > high or (low == high and (low_open or high_open))):
            raise Misfit(place, f"the domain from {low} to {high} is empty")
        also = tuple(number(formula, 0, described.dtype == "float") for formula in bounds.also)
        domain = Domain(low, high, low_open, high_open, also, bool(described.matrix))
        return self.arranged(domain, bounds, shape, place)

    def arranged(self, domain: Domain, bounds: DomainSpec, shape: Shape, place: Place) -> Domain:
        axis, ends, trues = (
            self.value(formula) if formula else None
            for formula in (bounds.distinct, bounds.ascending, bounds.trues)
        )
        if axis is not None:
            if type(axis) is not int or not -len(shape) <= axis < len(shape):
                raise Misfit(place, f"{axis!r} is not an axis of shape {shape}")
            if shape[axis] > domain.high + 1 - max(domain.low, 0):
                raise Misfit(place, f"the domain has no {shape[axis]} distinct positions")
        if ends is not None:
            is_pair = isinstance(ends, tuple) and len(ends) == 2
            if not (shape and is_pair and {*ends} <= {None, domain.low, domain.high}):
                raise Misfit(place, "`ascending` needs an axis, and two ends of the domain or None")
        if trues is not None and (type(trues) is not int or not 0 <= trues <= math.prod(shape)):
            raise Misfit(place, f"a mask of shape {shape} cannot have {trues!r} true elements")
        return replace(domain, distinct=axis, ascending=ends, trues=trues)
