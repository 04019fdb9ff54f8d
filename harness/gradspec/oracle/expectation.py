"""What a case must give: the truth, and a band of rounding around each element."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import prod

import numpy as np

from gradspec.compare.bound import Bound, Bounds
from gradspec.oracle.angles import MovedAngles, has_angles
from gradspec.oracle.formulas import with_unknown_formulas
from gradspec.oracle.graphs import call_textbook, graph_inputs, trace
from gradspec.oracle.noise import InputNoise, Simulation
from gradspec.oracle.samples import SAMPLES, WIDTH, spread
from gradspec.oracle.subdifferential import Subdifferential
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.script import Runnable
from refgrad.graph import Graph

_HEADROOM = 16
_NEARBY = 4
"""In roundings."""
_BITS_OF_A_ROUND_NUMBER = 4
_ELEMENTS_AT_ONCE = 20_000_000


@dataclass(frozen=True)
class Kink:
    """The other valid gradients of a case that sits on a corner."""

    conventions: Mapping[str, Bounds]
    subdifferential: Subdifferential


@dataclass(frozen=True)
class Expectation:
    bounds: Bounds
    kink: Kink | None = None


@dataclass(frozen=True)
class Unjudgeable:
    reason: str
    is_undefined: bool = False
    overflows: bool = False


class Oracle:
    """The expectations for one setup."""

    def __init__(self, runnable: Runnable) -> None:
        self.runnable = runnable
        self.keys = [show.key for show in runnable.shows]
        self.gradient_keys = [show.key for show in runnable.shows if show.of]
        self.slots = [x.name for x in graph_inputs(runnable)]

    @cached_property
    def accurate(self) -> Graph:
        return trace(self.runnable)

    @cached_property
    def textbook(self) -> Graph:
        return self._textbook_without(())

    @cached_property
    def other_textbooks(self) -> list[Graph]:
        """With the reference's backward in place of the formula of each op, and of all."""
        ops = tuple(self.runnable.ops)
        return [*map(self._textbook_without, dict.fromkeys([*zip(ops), ops]))]

    def _textbook_without(self, ops: Collection[str]) -> Graph:
        derivative = self.runnable.derivative
        call = partial(call_textbook, is_second_order=derivative.is_second_order, without=ops)
        return trace(self.runnable, with_unknown_formulas(call, derivative))

    def expect(self, sets: Sequence[Values]) -> list[Expectation | Unjudgeable]:
        """A setup with random ops needs their observed results among the values."""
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
        """Whether a derivative overflows, and only a small cotangent or tangent brings it back."""
        seeds = (x.name for x in self.runnable.eager.cotangents)
        raised = {x: np.where(np.abs(values[x]) < 1, 1.0, values[x]) for x in seeds}
        (outcome,) = self.expect([{**values, **raised}])
        return isinstance(outcome, Unjudgeable) and outcome.overflows

    def bounds_of_neighbours(self, values: Values) -> Bounds | None:
        """For inputs a few roundings away. None if that is across a kink, a jump or a pole."""
        with np.errstate(all="ignore"):
            for moves in (_all_nearby, _round_ones_in_place):
                batch = _Batch(self, [values], moves)
                if not batch.accurate.unstable.any() and (
                    not batch.tied or batch.tied == _Batch(self, [values]).tied
                ):
                    return _of_set(batch.bounds, 0)
        return None

    def moved_angles(self, values: Values) -> MovedAngles | None:
        """None if no sine or cosine is taken."""
        if not has_angles(self.accurate):
            return None
        inputs = [np.asarray(values[name]) for name in self.slots]
        return MovedAngles(self.runnable.format, _NEARBY, self.accurate, inputs)

    def bounds_around_singular_formulas(self, values: Values) -> Bounds | None:
        """For a program in which a textbook formula is 0 / 0, as that of `prod` is at a zero.

        Its NaN wipes out what the formulas of all the other ops may lose. None if there is no NaN.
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
        """The truth, even of a case that cannot be judged. A kink is split evenly."""
        with np.errstate(all="ignore"):
            return _of_set(_Batch(self, [values]).bounds, 0)


def _all_nearby(_: Array) -> float:
    return _NEARBY / WIDTH


def _round_ones_in_place(x: Array) -> Array:
    """Poles and kinks lie at round numbers. An element on one must not decide for the others."""
    return np.where(np.frexp(x)[0] * 2**_BITS_OF_A_ROUND_NUMBER % 1 == 0, 0, _NEARBY / WIDTH)


class _Batch:
    def __init__(
        self,
        oracle: Oracle,
        sets: Sequence[Values],
        input_noise: InputNoise | None = None,
        textbook: Graph | None = None,
    ) -> None:
        self.oracle = oracle
        self.input_noise = input_noise
        self.format = oracle.runnable.format
        self.count = len(sets)
        self.inputs = [np.stack([values[name] for values in sets]) for name in oracle.slots]
        self.textbook = Simulation(
            self.format,
            self.count,
            underflows=True,
            is_textbook=True,
            splits_sums=not oracle.runnable.is_one_op,
        )
        self.textbook_results = self.textbook.run(textbook or oracle.textbook, self.inputs)
        self.textbook_spreads: dict[str, Array] = {}
        self.accurate, self.bounds = self.simulate(lean=0)

    def simulate(self, lean: int) -> tuple[Simulation, dict[str, Bound]]:
        # What underflows inside the reference's own formula for one op excuses nothing.
        underflows = not self.oracle.runnable.is_one_op
        run = Simulation(
            self.format, self.count, underflows, lean=lean, input_noise=self.input_noise
        )
        results = run.run(self.oracle.accurate, self.inputs)
        bounds = {}
        for key, own, textbook in zip(
            self.oracle.keys, results, self.textbook_results, strict=True
        ):
            truth = own[0].astype(np.float64)
            if own.dtype.kind != "f":
                bounds[key] = Bound(truth, np.where((own == own[0]).all(0), 0, np.inf))
                continue
            if key not in self.textbook_spreads:
                self.textbook_spreads[key] = _scaled(_finite_spread(textbook, truth), self.textbook)
            spreads = np.nan_to_num(_scaled(spread(own), run), nan=np.inf, posinf=np.inf)
            bounds[key] = Bound(
                truth, self.band(truth, np.maximum(spreads, self.textbook_spreads[key]))
            )
        return run, bounds

    def band(self, truth: Array, spreads: Array) -> Array:
        spreads = np.fmax(spreads, self.format.roundoff * np.abs(truth))
        flat = np.sort(np.where(spreads < np.inf, spreads, 0).reshape(self.count, -1))
        typical = flat[:, (flat.shape[1] - 1) // 2] if flat.size else np.zeros(self.count)
        return np.asarray(WIDTH * (spreads + self.format.grain) + _per_set(typical, truth))

    @property
    def tied(self) -> int:
        """How many elements are on a kink."""
        return sum(int(tie.free.sum()) for tie in self.accurate.ties)

    @cached_property
    def leaning(self) -> list[dict[str, Bound]]:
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
            if not (key in self.oracle.gradient_keys and self.oracle.runnable.is_one_op):
                undefined |= any_of(~finite)
        checks = {
            Unjudgeable("the result is not finite", is_undefined=True): undefined,
            Unjudgeable("the result overflows", overflows=True): too_large,
        }
        out_of_range = self.accurate.out_of_range | self.textbook.out_of_range
        unstable = self.accurate.unstable | self.textbook.unstable
        # With a tensor twice, two gradients that overflow may add up to one that does not.
        if not self.oracle.runnable.is_one_op or self.oracle.runnable.has_a_tensor_twice:
            checks[Unjudgeable("an intermediate overflows")] = out_of_range
        if not self.oracle.runnable.is_one_op:
            checks[Unjudgeable("a divisor or a comparison is lost in rounding")] = unstable
        return [next((r for r, hit in checks.items() if hit[i]), None) for i in range(self.count)]

    def expectation(self, index: int) -> Expectation | Unjudgeable:
        bounds = _of_set(self.bounds, index)
        ties = [tie for tie in self.accurate.ties if tie.free[index].any()]
        if not ties:
            return Expectation(bounds)
        # Only one op may give NaN at a cusp. In a program it spreads, even from a zero cotangent.
        # And two kinks that lean together could cancel, though each may lean as it likes.
        is_open = len(ties) > 1 or ties[0].step.params.get("cusp")
        if is_open and not self.oracle.runnable.is_one_op:
            return Unjudgeable("the program lands on a kink")
        first, last = (_of_set(side, index) for side in self.leaning)
        gradients = self.oracle.gradient_keys
        if not any(
            bounds[k].misses(side[k].truth).any() for side in (first, last) for k in gradients
        ):
            if not self.oracle.runnable.is_one_op:
                return Expectation(bounds)
        elif not self.oracle.runnable.is_one_op:
            return Unjudgeable("the program lands on a kink")
        names = ties[0].step.params.get("sides", ("first", "last"))
        inputs = [array[index] for array in self.inputs]
        subdifferential = Subdifferential(
            self.oracle.accurate, inputs, ties, index, self.oracle.keys, gradients
        )
        return Expectation(bounds, Kink({names[0]: first, names[1]: last}, subdifferential))


def _of_set(bounds: Bounds, index: int) -> Bounds:
    return {key: Bound(b.truth[index, ...], b.band[index, ...]) for key, b in bounds.items()}


def _per_set(values: Array, like: Array) -> Array:
    return values.reshape(-1, *(1,) * (like.ndim - 1))


def _scaled(spreads: Array, run: Simulation) -> Array:
    return np.asarray(spreads * _per_set(run.scale_back, spreads))


def _finite_spread(samples: Array, truth: Array) -> Array:
    """A textbook formula that overflows to NaN or infinity excuses nothing."""
    centre = np.where(np.isfinite(samples[0]), samples[0], truth)
    finite = np.where(np.isfinite(samples), samples, centre)
    return np.nan_to_num(spread(finite, centre), nan=0, posinf=np.inf)
