"""Compute what a case should give: the truth, and a band of allowed rounding error around it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import prod

import numpy as np

from gradspec.compare.bound import Bound, Bounds
from gradspec.oracle.angles import MovedAngles, has_angles
from gradspec.oracle.ceilings import Spreads, is_pointwise, limited_spreads
from gradspec.oracle.defined import has_own_formulas, unfolding, with_inner_ops
from gradspec.oracle.formulas import with_unknown_formulas
from gradspec.oracle.graphs import call_textbook, graph_inputs, trace
from gradspec.oracle.masks import Masks
from gradspec.oracle.noise import InputNoise, Simulation, Tie
from gradspec.oracle.orders import key_orders
from gradspec.oracle.samples import SAMPLES, WIDTH, spread
from gradspec.oracle.subdifferential import Subdifferential
from gradspec.program.case import Values
from gradspec.program.defined import has_composite
from gradspec.program.dtypes import Array, by_parts, is_inexact, widened
from gradspec.program.script import Runnable
from refgrad.graph import Graph
from refgrad.primitives.elementwise import atan2
from refgrad.primitives.holomorphic import CUTS

_HEADROOM = 16
"""A case is judged only if its results stay this many times below the format's largest number."""
_NEARBY = 4
"""How many rounding errors away an input may be and still count as nearby."""
_BITS_OF_A_ROUND_NUMBER = 4
_ELEMENTS_AT_ONCE = 20_000_000
_SAFE_EXPONENT = 200
"""Beyond this power of two, a few products take an input out of the range of float64."""


@dataclass(frozen=True)
class Kink:
    """The other valid gradients of a case that lies where the function is not differentiable."""

    conventions: Mapping[str, Bounds]
    subdifferential: Subdifferential


@dataclass(frozen=True)
class Expectation:
    bounds: Bounds
    kink: Kink | None = None


@dataclass(frozen=True)
class Unjudgeable:
    """The outcome of a case that can neither pass nor fail."""

    reason: str
    is_undefined: bool = False
    """Whether the cause is a true result that is NaN or infinite."""
    overflows: bool = False
    """Whether the cause is a true result that is too large for the dtype."""


class Oracle:
    """Computes the expectations of one program or script, for any input values."""

    def __init__(self, runnable: Runnable) -> None:
        self.runnable = runnable
        self.keys = [step.key for step in runnable.observe_steps]
        self.gradient_keys = [step.key for step in runnable.observe_steps if step.of]
        self.orders = key_orders(runnable)
        self.slots = [x.name for x in graph_inputs(runnable)]

    @cached_property
    def accurate(self) -> Graph:
        """The graph of the reference's own formulas, which gives the truth."""
        return trace(self.runnable)

    @cached_property
    def textbook(self) -> Graph:
        """The graph of the specs' plain formulas, whose rounding errors widen the band."""
        return self._textbook_without(())

    @cached_property
    def other_textbooks(self) -> list[Graph]:
        """Textbook graphs that use the reference's backward for one op at a time, and for all."""
        ops = tuple(with_inner_ops(self.runnable.ops))
        return [*map(self._textbook_without, dict.fromkeys([*zip(ops), ops]))]

    @cached_property
    def fused(self) -> Graph | None:
        """The textbook graph in which defined ops follow their own formulas, if one has any."""
        return self._textbook_without((), True) if has_own_formulas(self.runnable.ops) else None

    def _textbook_without(self, ops: Collection[str], is_fused: bool = False) -> Graph:
        derivative = self.runnable.derivative
        call = partial(call_textbook, is_second_order=derivative.is_second_order, without=ops)
        return trace(self.runnable, unfolding(with_unknown_formulas(call, derivative), is_fused))

    def expect(self, sets: Sequence[Values]) -> list[Expectation | Unjudgeable]:
        """Return one result for each set of values, which must include the draws of random ops."""
        steps = (*self.accurate.instructions, *self.textbook.instructions)
        elements = (SAMPLES + 1) * sum(prod(step.result.shape) for step in steps)
        chunk = max(1, _ELEMENTS_AT_ONCE // max(elements, 1))
        with np.errstate(all="ignore"):
            return [
                expectation
                for start in range(0, len(sets), chunk)
                for expectation in _Batch(self, sets[start : start + chunk]).expectations()
            ]

    def derivative_overflows(self, values: Values) -> bool:
        """Return whether a derivative overflows before a small cotangent scales it down."""
        seeds = (x.name for x in self.runnable.eager.cotangents)
        raised = {x: np.where(np.abs(values[x]) < 1, 1.0, values[x]) for x in seeds}
        (outcome,) = self.expect([{**values, **raised}])
        return isinstance(outcome, Unjudgeable) and outcome.overflows

    def bounds_of_neighbours(self, values: Values) -> Bounds | None:
        """Return bounds that cover nearby inputs, or None if those cross a kink, jump or pole."""
        with np.errstate(all="ignore"):
            for moves in (lambda _: _NEARBY / WIDTH, _nearby_unless_round):
                batch = _Batch(self, [values], moves)
                if not batch.accurate.unstable.any() and (
                    not batch.tied or batch.tied == _Batch(self, [values]).tied
                ):
                    return _of_set(batch.bounds, 0)
        return None

    def bounds_across_cuts(self, values: Values) -> Bounds | None:
        """Return the bounds on the other side of each branch cut, or None if none is near."""
        if not any(
            step.primitive in CUTS or step.primitive is atan2 for step in self.accurate.instructions
        ):
            return None
        names = [x.name for x in self.runnable.eager.inputs if x.is_complex]
        other = {
            x: by_parts(lambda part: np.where(part == 0, -0.0, part), values[x]) for x in names
        }
        return self.bounds({**values, **other}) if names else None

    def moved_angles(self, values: Values) -> MovedAngles | None:
        """Return the results for slightly moved angles, or None without a sine or cosine."""
        if not has_angles(self.accurate):
            return None
        masks = Masks(self.runnable, {name: np.asarray(values[name])[None] for name in self.slots})
        inputs = [x[0, ...] for x in masks.stand_ins()]
        return MovedAngles(self.runnable.format, _NEARBY, self.accurate, inputs)

    def bounds_around_singular_formulas(self, values: Values) -> Bounds | None:
        """Return wider bounds if a textbook formula gives NaN, as that of `prod` does at a zero.

        The NaN hides the rounding errors of all the other ops' formulas, so those are measured
        again without it. Return None if there is no NaN.
        """
        with np.errstate(all="ignore"):
            batch = _Batch(self, [values])
            singular = [~np.isfinite(result[0, 0]) for result in batch.textbook_results]
            if not any(mask.any() for mask in singular):
                return None
            bounds = dict(_of_set(batch.bounds, 0))
            for graph in self.other_textbooks:
                other = _of_set(_Batch(self, [values], textbook=graph).bounds, 0)
                for key, mask in zip(self.keys, singular, strict=True):
                    room = Bound(other[key].truth, np.where(mask, other[key].band, 0))
                    bounds[key] = bounds[key].widened_to(room)
        return bounds

    def bounds(self, values: Values) -> Bounds:
        """Return the bounds even if the case cannot be judged. Ties at a kink are split evenly."""
        with np.errstate(all="ignore"):
            return _of_set(_Batch(self, [values]).bounds, 0)


def _nearby_unless_round(x: Array) -> Array:
    """Move all inputs except round numbers, since poles and kinks lie at those."""
    return np.where(
        np.frexp(np.abs(x))[0] * 2**_BITS_OF_A_ROUND_NUMBER % 1 == 0, 0, _NEARBY / WIDTH
    )


class _Batch:
    """The simulations of the accurate and the textbook graph for several sets of values."""

    def __init__(
        self,
        oracle: Oracle,
        sets: Sequence[Values],
        input_noise: InputNoise | None = None,
        textbook: Graph | None = None,
    ) -> None:
        self.oracle, self.input_noise, self.count = oracle, input_noise, len(sets)
        self.format, self.is_one_op = oracle.runnable.format, oracle.runnable.is_one_op
        # Correct code may compute a defined op as the program that its `forward` is.
        self.is_composite = self.is_one_op and has_composite(oracle.runnable.ops)
        self.is_one_op &= not self.is_composite
        fused = None if textbook else oracle.fused
        self.fused: _Batch | None = _Batch(oracle, sets, None, fused) if fused else None
        given = {name: np.stack([values[name] for values in sets]) for name in oracle.slots}
        given = oracle.runnable.holding(given)
        self.masks = Masks(oracle.runnable, given)
        self.inputs = self.masks.stand_ins()
        self.unsettled: dict[str, Array] = {}
        """For each key, the elements that have no finite limit under the masks."""
        self.has_no_limit = np.zeros(self.count, bool)
        if self.masks.places:
            unsettled, self.has_no_limit = self.masks.limits(oracle.accurate)
            self.unsettled = dict(zip(oracle.keys, unsettled, strict=True))
        is_program = not self.is_one_op
        self.textbook = Simulation(
            self.format, self.count, underflows=True, is_textbook=True, splits_sums=is_program
        )
        self.textbook_graph = textbook or oracle.textbook
        self.textbook_results = self.textbook.run(self.textbook_graph, self.inputs)
        self.textbook_spreads: list[Array] = []
        self.accurate, self.bounds = self.simulate(lean=0)

    def simulate(self, lean: int) -> tuple[Simulation, dict[str, Bound]]:
        """Run the accurate graph. `lean` is 0 to split ties evenly, or 1 or -1 to pick one side."""
        # For a single op, an underflow inside the reference's formula must not widen the band.
        underflows, noise = not self.is_one_op, self.input_noise
        run = Simulation(self.format, self.count, underflows, lean=lean, input_noise=noise)
        results, bounds = run.run(self.oracle.accurate, self.inputs), {}
        floats = [widened(own) for own in results]
        spreads = [
            np.nan_to_num(_scaled(spread(own), run), nan=np.inf, posinf=np.inf) for own in floats
        ]
        self.textbook_spreads = self.textbook_spreads or self.measure_textbook(floats, spreads)
        for index, (key, own) in enumerate(zip(self.oracle.keys, results, strict=True)):
            truth = np.where(self.unsettled.get(key, False), np.nan, floats[index][0])
            if not is_inexact(own):
                band = np.where((own == own[0]).all(0), 0, np.inf)
            else:
                band = self.band(truth, np.maximum(spreads[index], self.textbook_spreads[index]))
            bounds[key] = Bound(truth, band)
        return run, bounds

    def measure_textbook(self, results: Sequence[Array], spreads: Sequence[Array]) -> list[Array]:
        """Return the spread of each textbook result, given the accurate ones and their spreads."""
        oracle, tensors = self.oracle, list[Spreads]()
        outputs = zip(oracle.keys, results, spreads, self.textbook_results, strict=True)
        for key, own, accurate, samples in outputs:
            textbook = _finite_spread(widened(samples), own[0])
            textbook = _scaled(textbook, self.textbook)
            if self.fused:
                textbook = np.maximum(textbook, self.fused.textbook_spreads[len(tensors)])
            tensors.append(Spreads(own[0], accurate, textbook, oracle.orders[key]))
        inputs = dict(zip(oracle.slots, self.inputs, strict=True))
        graphs = oracle.accurate, self.textbook_graph
        return limited_spreads(oracle.runnable, *graphs, inputs, tensors) if tensors else []

    def band(self, truth: Array, spreads: Array) -> Array:
        """Turn spreads into bands. Each element also gets the median spread of its tensor."""
        spreads = np.fmax(spreads, self.format.roundoff * np.abs(truth))
        flat = np.sort(np.where(spreads < np.inf, spreads, 0).reshape(self.count, -1))
        typical = flat[:, (flat.shape[1] - 1) // 2] if flat.size else np.zeros(self.count)
        typical = _per_set(typical, truth)
        if is_pointwise(self.oracle.runnable):
            # An element's neighbours play no part in it, so they must not hide a small one.
            typical = np.where(truth == 0, typical, np.fmin(typical, np.abs(truth) / 4))
        return np.asarray(WIDTH * (spreads + self.format.grain) + typical)

    @property
    def tied(self) -> int:
        """The number of elements that lie on a kink."""
        return sum(int(tie.free.sum()) for tie in self.accurate.ties)

    @cached_property
    def leaning(self) -> list[dict[str, Bound]]:
        """The bounds if every tie goes to its first side, and those if it goes to its last."""
        return [self.simulate(lean)[1] for lean in (1, -1)]

    def expectations(self) -> list[Expectation | Unjudgeable]:
        return [found or self.expectation(i) for i, found in enumerate(self.unjudgeable())]

    def unjudgeable(self) -> list[Unjudgeable | None]:
        def any_of(mask: Array) -> Array:
            return np.asarray(mask.reshape(self.count, -1).any(1))

        undefined, too_large = np.zeros((2, self.count), bool)
        for key, bound in self.bounds.items():
            finite = np.isfinite(bound.truth)
            too_large |= any_of(finite & (np.abs(bound.truth) > self.format.largest / _HEADROOM))
            # One op may have a pole at some elements, as sqrt has at 0, and is judged on the rest.
            if not (key in self.oracle.gradient_keys and self.is_one_op):
                undefined |= any_of(~(finite | self.unsettled.get(key, False)))
        checks = {
            Unjudgeable("-inf reaches an op that takes no mask"): self.masks.is_misplaced,
            Unjudgeable("a long row has a tie"): self.accurate.has_long_ties
            | self.textbook.has_long_ties,
            Unjudgeable("the masks leave the result undefined"): self.has_no_limit,
            Unjudgeable("the result is not finite", is_undefined=True): undefined,
            Unjudgeable("the result overflows", overflows=True): too_large,
        }
        # The terms of a partial sum are multiples of it, of both signs. With an infinity they add
        # up to NaN, and a complex NaN spreads to the other part.
        script = self.oracle.runnable.eager
        for x, values in zip(script.inputs, self.inputs, strict=False):
            if x.domain.also and "partial" in script.layout(x.name):
                is_lost = ~np.isfinite(values) if x.is_complex else np.isinf(values)
                checks[Unjudgeable(f"the partial sum {x.name} is not finite")] = any_of(is_lost)
        # The truth is itself computed in float64, which has no room for the square of 1e160.
        if (left := self.accurate.out_of_range | self.accurate.below_range).any():
            floats = (np.abs(x) for x in self.inputs if is_inexact(x))
            is_far = np.any([any_of(np.abs(np.frexp(x)[1]) > _SAFE_EXPONENT) for x in floats], 0)
            checks[Unjudgeable("the reference leaves the range of float64")] = left & is_far
        out_of_range = self.accurate.out_of_range | self.textbook.out_of_range
        # A kernel is held to stable formulas, except where plain ones overflow on ordinary input.
        if self.is_composite and not self.format.is_half:
            out_of_range = self.accurate.out_of_range
        unstable = self.accurate.unstable | self.textbook.unstable
        # If a tensor is passed twice, two gradients that overflow may have a sum that does not.
        if not self.is_one_op or self.oracle.runnable.has_a_tensor_twice:
            checks[Unjudgeable("an intermediate overflows")] = out_of_range
        if not self.is_one_op:
            checks[Unjudgeable("a divisor or a comparison is lost in rounding")] = unstable
        return [next((r for r, hit in checks.items() if hit[i]), None) for i in range(self.count)]

    def expectation(self, index: int) -> Expectation | Unjudgeable:
        bounds = _of_set(self.bounds, index)
        ties = [tie for tie in self.accurate.ties if tie.free[index].any()]
        if not ties:
            return Expectation(bounds)
        # A single op may give NaN at a cusp, but in a program that NaN would spread, even from a
        # zero cotangent. Two kinks may each pick any side, and could cancel if both pick the same.
        on_kink, gradients = Unjudgeable("the program lands on a kink"), self.oracle.gradient_keys
        if self.masks.is_masked[index]:
            return on_kink
        if not self.is_one_op and (len(ties) > 1 or ties[0].step.params.get("cusp")):
            return on_kink
        first, last = (_of_set(side, index) for side in self.leaning)
        if not (self.is_one_op or self.is_composite):
            misses = (bounds[k].misses(side[k].truth) for side in (first, last) for k in gradients)
            return on_kink if any(mask.any() for mask in misses) else Expectation(bounds)
        names = ties[0].step.params.get("sides", ("first", "last"))
        inputs = [array[index] for array in self.inputs]
        ties = [Tie(tie.step, tie.weights[index], tie.free[index]) for tie in ties]
        valid = Subdifferential(self.oracle.accurate, inputs, ties, self.oracle.keys, gradients)
        return Expectation(bounds, Kink({names[0]: first, names[1]: last}, valid))


def _of_set(bounds: Bounds, index: int) -> Bounds:
    return {key: Bound(b.truth[index, ...], b.band[index, ...]) for key, b in bounds.items()}


def _per_set(values: Array, like: Array) -> Array:
    return values.reshape(-1, *(1,) * (like.ndim - 1))


def _scaled(spreads: Array, run: Simulation) -> Array:
    return np.asarray(spreads * _per_set(run.scale_back, spreads))


def _finite_spread(samples: Array, truth: Array) -> Array:
    """Return the spread of the finite samples, so that an overflow does not widen the band."""
    centre = np.where(np.isfinite(samples[0]), samples[0], truth)
    is_finite = np.isfinite(samples)
    finite = samples if is_finite.all() else np.where(is_finite, samples, centre)
    return np.nan_to_num(spread(finite, centre), nan=0, posinf=np.inf)
