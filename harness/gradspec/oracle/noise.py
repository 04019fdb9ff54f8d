"""Simulate rounding: run a graph in float64, and add a random rounding error at each step."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from gradspec.oracle.instructions import (
    has_infinity,
    has_underflowed,
    is_exact_scaling,
    is_singular,
    last_reads,
)
from gradspec.oracle.long_sums import LONG_SUM, is_exact, scaled_later
from gradspec.oracle.partial_sums import part_size
from gradspec.oracle.samples import (
    DOUBT,
    SAMPLES,
    WIDTH,
    Draws,
    aligned,
    largest,
    spread,
    unbounded_where_free,
)
from gradspec.program.dtypes import FORMATS, Array, Format, is_inexact
from refgrad.core import Arithmetic, Value
from refgrad.graph import Graph, Instruction, Symbol
from refgrad.primitives.choices import SIDE, Choice
from refgrad.primitives.fourier import FOURIER
from refgrad.primitives.holomorphic import CUTS, FUNCTIONS
from refgrad.primitives.marks import FREE_SIGN
from refgrad.primitives.positions import POSITIONS, has_ties
from refgrad.primitives.roundoff import ROUNDOFF

# Noise the size of float64's roundoff would be rounded away, so more is added and scaled back.
_SMALLEST_NOISE = 2.0**-46
_ON_MATRICES = (Arithmetic.FACTORS, Arithmetic.REFLECTS, Arithmetic.ITERATES)
_ODD_SAMPLES = np.arange(SAMPLES + 1) % 2 == 1

InputNoise = Callable[[Array], Array | float]
"""Returns by how many rounding errors to move each element of an input."""


def choice_key(step: Instruction) -> Hashable:
    return step.primitive, id(step.operands[0])


@dataclass(frozen=True)
class Tie:
    """A step at which any subgradient is valid. The arrays' first axis is the set of values."""

    step: Instruction
    weights: Array
    free: Array
    """A mask of the weights that may lie anywhere between 0 and 1."""


@dataclass
class Simulation:
    """One noisy run of a graph on `count` sets of input values."""

    format: Format
    count: int
    underflows: bool = False
    """Whether a result below the format's range may be flushed to zero."""
    is_textbook: bool = False
    """Whether the graph holds the specs' formulas, whose comparisons count as exact."""
    overflows: bool = True
    """Whether a textbook result beyond the format's range is infinite in some samples."""
    lean: int = 0
    """0 to split ties evenly, or 1 or -1 to give each to one side."""
    forced: Mapping[Hashable, Array] | None = None
    """Fixed weights for the ties. A run that has them adds no noise."""
    flips: bool = False
    """Whether arbitrary signs, as of singular vectors, differ from sample to sample."""
    splits_sums: bool = False
    """Whether ranks may keep a sum in parts across ops: see `partial_sums`."""
    input_noise: InputNoise | None = None

    ties: list[Tie] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self.noise = max(self.format.roundoff, _SMALLEST_NOISE)
        self._draws = Draws()
        self._weights = dict(self.forced or {})
        self._parts: dict[Symbol, Array] = {}
        self.unstable = np.zeros(self.count, bool)
        """For each set of values, whether rounding could flip a comparison or reach a pole."""
        self.out_of_range = np.zeros(self.count, bool)
        self.has_long_ties = np.zeros(self.count, bool)
        """For each set of values, whether a row has a tie whose subgradients are not recorded."""
        self.below_range = np.zeros(self.count, bool)
        """For each set of values, whether a product underflows in float64 itself."""

    @property
    def scale_back(self) -> Array:
        """For each set of values, the factor that scales a spread to the format's true roundoff."""
        return np.where(self.unstable, 1, self.format.roundoff / self.noise)

    def run(self, graph: Graph, inputs: Sequence[Array]) -> list[Array]:
        """Return the samples of each output. An input's first axis is the set of values."""
        self._graph = graph
        known = {symbol: array[None] for symbol, array in zip(graph.inputs, inputs, strict=True)}
        if self.input_noise:
            for symbol in (x for x in graph.inputs if is_inexact(x)):
                size = self.input_noise(known[symbol]) * self.noise * np.abs(known[symbol])
                known[symbol] = self._moved(known[symbol], size)

        def read(value: Value | None) -> Array:
            return known[value] if isinstance(value, Symbol) else self._constant(np.asarray(value))

        with np.errstate(all="ignore"):
            for step, unused in zip(graph.instructions, last_reads(graph), strict=True):
                operands = [read(operand) for operand in step.operands]
                rank = max(operand.ndim for operand in operands)
                operands = [aligned(x, rank) for x in operands]
                known[step.result] = self._step(step, operands)
                if self.splits_sums:
                    known[step.result] = self._in_parts(step, operands, known[step.result])
                for symbol in unused:
                    del known[symbol]
            outputs = [read(output) for output in graph.outputs]
        results = [np.broadcast_to(x, (len(x), self.count, *x.shape[2:])) for x in outputs]
        is_judged = self.forced is None and not self.is_textbook
        if is_judged and any(step.primitive is FREE_SIGN for step in graph.instructions):
            other = Simulation(self.format, self.count, forced=self._weights, flips=True)
            return list(map(unbounded_where_free, results, other.run(graph, inputs)))
        return results

    def _in_parts(self, step: Instruction, operands: list[Array], result: Array) -> Array:
        """Add the further error of a step that acts on partial sums."""
        held = (self._parts.get(x) if isinstance(x, Symbol) else None for x in step.operands)
        given = [None if size is None else aligned(size, operands[0].ndim) for size in held]
        if (size := part_size(step, operands, given)) is None:
            return result
        self._parts[step.result] = size
        if step.primitive.arithmetic is not Arithmetic.ROUNDS or is_exact_scaling(step):
            return result
        return self._moved(result, self.noise * np.fmax(size - np.abs(result[:1]), 0))

    def _moved(self, values: Array, size: Array) -> Array:
        noise = self._draws.normal(values.shape[2:])
        if np.iscomplexobj(values):  # Complex arithmetic is accurate in modulus, and not by parts.
            noise = noise + 1j * self._draws.normal(values.shape[2:])
        size = size if np.all(size < np.inf) else np.where(size < np.inf, size, 0)
        return np.asarray(size * noise + values)

    def _moved_by_parts(self, values: Array) -> Array:
        """Round each part of a complex number. That keeps its side of a cut along an axis."""
        result = np.array(np.broadcast_to(values, (SAMPLES + 1, *values.shape[1:])))
        for part in (result.real, result.imag):
            part *= 1 + self.noise * self._draws.normal(values.shape[2:])
        return result

    def _any(self, mask: Array) -> Array:
        return np.asarray(mask.any(tuple(range(1, mask.ndim))))

    def _constant(self, constant: Array) -> Array:
        values = constant[None, None]
        if not is_inexact(constant) or self.forced is not None:
            return values
        # A float64 with a full mantissa, such as 1 / 3, is itself the rounding of a constant.
        rounded = (
            self.format.round(values) if self.format.is_half else FORMATS["float32"].round(values)
        )
        if np.array_equal(rounded, values, equal_nan=True):
            return values
        self.out_of_range |= bool((np.isfinite(values) & (abs(values) > self.format.largest)).any())
        return self._moved(values, self._error_of(np.abs(values)) * (rounded != values))

    def _error_of(self, magnitude: Array) -> Array:
        error: Array = self.noise * magnitude
        return error + np.minimum(magnitude, self.format.grain) if self.underflows else error

    def _step(self, step: Instruction, operands: list[Array]) -> Array:
        primitive = step.primitive
        if isinstance(primitive, Choice):
            return self._choose(step, primitive, operands[0])
        if primitive.arithmetic is Arithmetic.MARKS:
            return self._marked(step, operands)
        if self.forced is not None:
            return np.asarray(primitive.value(*operands, **step.params))
        if primitive is ROUNDOFF:
            return self._stated_error(operands[0], **step.params)
        if primitive is POSITIONS:
            slack = np.nan_to_num(DOUBT * spread(operands[0]), nan=0, posinf=0)
            self.has_long_ties |= self._any(has_ties(operands[0][0], slack, **step.params))
            return np.asarray(primitive.value(operands[0][:1], **step.params))
        if primitive.arithmetic is Arithmetic.DECIDES:
            return self._decide(step, operands)
        if primitive.arithmetic in _ON_MATRICES:
            return self._factorised(step, *operands)
        if primitive in FUNCTIONS:
            # Libraries compute these from real functions, and round the arguments of those.
            operands = [*map(self._moved_by_parts, operands)]
        result = np.asarray(primitive.value(*operands, **step.params))
        if not is_inexact(step.result):
            return result  # Arithmetic on counts and indices is exact.
        if primitive.arithmetic is Arithmetic.MOVES:
            if primitive.name != "expand" or len(result) == 1:
                return result
            # Noise shared along a row would be projected out by the next normalisation.
            return self._moved(result, self.noise * np.abs(result[:1]))
        return self._rounded(step, operands, result)

    def _stated_error(self, operand: Array, promoted: bool) -> Array:
        noise = FORMATS["float32"].roundoff if promoted and self.format.is_half else self.noise
        return self._moved(np.zeros_like(operand[:1]), noise * np.abs(operand[:1]))

    def _rounded(self, step: Instruction, operands: list[Array], result: Array) -> Array:
        primitive, magnitude = step.primitive, np.abs(result[:1])
        beyond = ~(magnitude <= self.format.largest / 2)
        if beyond.any():
            # An infinite operand, as from a mask, is intended and is no overflow.
            intended = np.isinf(magnitude) & has_infinity(operands, magnitude.shape)
            if self.is_textbook:
                # A 0 / 0 is no overflow either: a correct framework uses another formula there.
                intended = intended | is_singular(step, operands)
            self.out_of_range |= self._any((beyond & ~intended)[0])
        if self.format.name == "float64" and not self.is_textbook:
            self.below_range |= self._any(has_underflowed(step, operands, magnitude)[0])
        if primitive.reach and primitive.arithmetic not in _ON_MATRICES:
            reaches = primitive.reach(*(x[0] for x in operands))
            for operand, reach in zip(operands, reaches, strict=True):
                if reach is not None and len(operand) > 1:
                    doubt = DOUBT * spread(operand)
                    self.unstable |= self._any((doubt > 0) & (doubt >= reach))
        if primitive.name == "atan2":
            # The sign of a computed zero picks the side of the branch cut, and frameworks differ.
            on_cut = (operands[0][0] == 0) & (operands[1][0] <= 0)
            self.unstable |= self.underflows & self._any(on_cut)
        if primitive in CUTS and self.underflows and not self.is_textbook:
            on_cut = primitive.reach and primitive.reach(*(x[0] for x in operands))[0] == 0
            self.unstable |= self._any(np.asarray(on_cut))
        if is_exact_scaling(step):
            return result
        # Use each sample's own size, since a sample may be nonzero where the truth is zero.
        error = self._error_of(np.abs(result))
        if primitive.arithmetic is Arithmetic.SUMS:
            error = self._sum_error(step, operands, error)
        elif primitive is FOURIER:  # Each result is a sum of all elements, times factors of size 1.
            terms = np.abs(operands[0][:1]).sum(-1, keepdims=True)
            error = np.maximum(error, self._error_of(terms))
        elif primitive.name in ("add", "subtract"):
            error = error * ((operands[0] != 0) & (operands[1] != 0))
        noisy = self._moved(result, error)
        if primitive.name == "solve":
            size = magnitude[0].max((-2, -1), keepdims=True, initial=0)
            self.unstable |= self._any(DOUBT * spread(noisy) > size)
        if self.is_textbook and self.overflows and beyond.any():
            odd = _ODD_SAMPLES.reshape(-1, *(1,) * (noisy.ndim - 1))
            noisy = np.where(odd & (magnitude > self.format.largest), noisy * np.inf, noisy)
        return noisy

    def _sum_error(self, step: Instruction, operands: list[Array], own: Array) -> Array:
        """Return the error of a sum in any order, which grows with the size of its terms."""

        def total(measure: Callable[[Array], Array]) -> Array:
            terms = [measure(x[:1]) if is_inexact(x) else x[:1] for x in operands]
            return np.asarray(step.primitive.value(*terms, **step.params))

        size, count = total(np.abs), total(lambda x: (x != 0) * 1.0)
        # Adding n terms one by one can lose n roundoffs, all in one direction. A band covers that.
        worst = size * np.maximum(count / WIDTH, 1)
        if count.max(initial=0) > LONG_SUM and step.result not in scaled_later(self._graph):
            accumulator = min(self.format.roundoff, FORMATS["float32"].roundoff)
            factors = [x for x in operands if is_inexact(x)]
            if not any(map(np.iscomplexobj, factors)):
                worst = np.where(is_exact(factors, size, accumulator), size, worst)
        if self.format.is_half:
            # Kernels accumulate in float32, but each rank or block may round its partial sum.
            partial = np.sqrt(total(lambda x: np.square(np.abs(x))))
            error = own + self.noise * partial + FORMATS["float32"].roundoff * worst
        else:
            error = np.maximum(own, self.noise * worst)
        return error if step.primitive.name == "matmul" else np.where(count > 1, error, 0)

    def _factorised(self, step: Instruction, matrix: Array, *others: Array) -> Array:
        """Simulate a factorisation, which is exact for a nearby matrix (backward stability).

        The noise also fills in the matrix's zeros, as pivoting does. If the nearby matrix may have
        no factorisation, correct code may break down, so the result is NaN.
        """
        arithmetic, size = step.primitive.arithmetic, largest(matrix, 2)
        # Except in elimination, each row and column takes a step whose error scales with the norm.
        steps = np.sqrt(sum(matrix.shape[-2:]))
        if arithmetic is Arithmetic.ITERATES:
            # LAPACK stops iterating at a residual of this many roundoffs: 98 in float64.
            steps = max(steps, self.format.roundoff**-0.125 / DOUBT)
        if arithmetic is not Arithmetic.FACTORS:
            size = steps * np.hypot.reduce(np.abs(matrix[:1]), (-2, -1), keepdims=True, initial=0)
        operands = [self._moved(matrix, self.noise * size), *others]
        result = np.asarray(step.primitive.value(*operands, **step.params))
        rank = result.ndim - matrix.ndim + 2
        if arithmetic is not Arithmetic.FACTORS and rank == 2:
            # The vectors of the result are also only nearly orthonormal.
            size = largest(result, 1 if arithmetic is Arithmetic.REFLECTS else 2)
            result = self._moved(result, self.noise * steps * size)
        if step.primitive.reach:
            reach = step.primitive.reach(matrix[0], **step.params)[0]
            is_safe = DOUBT * spread(operands[0]).max((-2, -1), initial=0) < reach
            result = np.where(is_safe[..., *(None,) * rank], result, np.nan)
        return self._rounded(step, operands, result)

    def _marked(self, step: Instruction, operands: list[Array]) -> Array:
        """Run a step that marks an arbitrary sign, or a jump that rounding could cross."""
        if step.primitive is FREE_SIGN:
            shape = step.result.shape
            if not self.flips:
                return np.ones((1, 1, *shape), step.result.dtype)
            return (self._draws.phases if np.iscomplexobj(operands[0]) else self._draws.signs)(
                shape
            )
        gap, jump, x = operands
        if self.forced is not None:
            return x
        is_closed = np.abs(gap[0]) <= DOUBT * spread(gap)
        return np.where(is_closed & (np.abs(jump[0]) > DOUBT * spread(jump)), np.nan, x)

    def _decide(self, step: Instruction, operands: list[Array]) -> Array:
        """Run a comparison or a rounding. If noise could flip it, the samples take both sides."""
        value = step.primitive.value
        clean = np.asarray(value(*(x[:1] for x in operands)))
        # A textbook formula's comparison counts as exact, but its floor of a quotient never does.
        is_comparison = len(operands) == 2
        if self.splits_sums and not all(isinstance(x, Symbol) for x in step.operands):
            is_comparison = False  # Nor does comparing an earlier op's result with a constant.
        if (self.is_textbook and is_comparison) or all(len(x) == 1 for x in operands):
            return clean
        first, *rest = (x[0] for x in operands)
        doubt = DOUBT * spread(operands[0] - operands[1] if rest else operands[0])
        below, above = value(first - doubt, *rest), value(first + doubt, *rest)
        unsure = (doubt > 0) & ((below != clean[0]) | (above != clean[0]))
        if step.primitive.name == "equal":
            unsure |= (doubt > 0) & (np.abs(first - rest[0]) <= doubt)
        if not unsure.any():
            return clean
        self.unstable |= self._any(unsure)
        sides = [np.where(unsure, side, clean[0]) for side in (below, above)]
        return np.stack([clean[0], *sides * (SAMPLES // 2)])

    def _choose(self, step: Instruction, choice: Choice, operand: Array) -> Array:
        # The gradient rule of each side of a branch asks for the weights, and all need the same.
        if choice_key(step) not in self._weights:
            self._weights[choice_key(step)] = self._weigh(step, choice, operand)
        return self._weights[choice_key(step)][None]

    def _weigh(self, step: Instruction, choice: Choice, operand: Array) -> Array:
        """Return the weights of a choice such as a maximum, and record any tie."""
        slack = np.nan_to_num(DOUBT * spread(operand), nan=0, posinf=0)
        if choice is SIDE:
            # A computed margin may underflow to zero, which puts a correct kernel on the kink.
            slack = np.where(slack > 0, np.maximum(slack, self.format.grain), 0)
        split = choice.weights(operand[0], slack, 0)
        free = (split > 0) & (split < 1)
        if not free.any():
            return split
        if self.splits_sums:
            # The rounding of an earlier op's textbook formula could put this one on its kink.
            self.unstable |= self._any(split != choice.weights(operand[0], 0, 0))
            self.unstable |= self._any(free & (slack > 0)) if choice is SIDE else False
        whole = (self.count, *split.shape[1:])
        self.ties.append(Tie(step, np.broadcast_to(split, whole), np.broadcast_to(free, whole)))
        return choice.weights(operand[0], slack, self.lean) if self.lean else split
