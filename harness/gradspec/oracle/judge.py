"""Judge one observation: its shapes and dtypes, its side effects, and its numbers on all ranks."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from gradspec.compare.bound import Bound, Bounds
from gradspec.oracle.angles import MovedAngles, is_reached
from gradspec.oracle.comparison import Agreement, Comparison, Observed, Outcome
from gradspec.oracle.expectation import Expectation, Oracle, Unjudgeable
from gradspec.oracle.facts import judge_facts
from gradspec.oracle.failure import Failure
from gradspec.oracle.graphs import observed_key, observed_shapes
from gradspec.oracle.samples import WIDTH
from gradspec.program.case import Values, afterwards_key
from gradspec.program.defined import has_composite
from gradspec.program.dtypes import Array, widened
from gradspec.program.observation import Observation, RunError

RAISES = "raises"
"""The convention that is stored when a backend raises an error that the script allows."""
_RIGHT_NEARBY = Unjudgeable("the result is right for inputs a few roundings away")


def run_error_failure(run_error: RunError) -> Failure:
    assert run_error.kind != "unsupported"
    # Sizes and addresses differ between the cases of one fault.
    gist = re.sub(r"[^A-Za-z]+", " ", re.sub(r"\(.*?\)|\[.*?\]|0x\w+", "", run_error.detail))[:60]
    site = f"{run_error.exception}: {gist}" if run_error.kind == "raised" else ""
    return Failure(
        run_error.kind,
        site,
        run_error.message,
        ended_worker=run_error.ended_worker,
        exception=run_error.exception,
        phase=run_error.phase,
        cause=run_error.cause,
        on_ranks=run_error.on_ranks,
        detail=run_error.detail,
        raised_in=run_error.raised_in,
        signal=run_error.signal,
    )


def judge(
    oracle: Oracle, values: Values, expectation: Expectation | None, observation: Observation
) -> Outcome:
    """Judge what a backend gave for one set of values.

    `expectation` is None for a program with random ops, whose truth depends on what they drew.
    """
    if observation.run_error:
        return run_error_failure(observation.run_error)
    outcome = _Judge(oracle, values).outcome(expectation, observation)
    if not isinstance(outcome, Failure):
        return outcome
    absent = [k for k, arrays in observation.tensors.items() if all(x is None for x in arrays)]
    first, *further = (
        replace(part, missing=tuple(key for key in absent if key in part.observed))
        for part in outcome.parts
    )
    return replace(first, further=tuple(further))


class _Judge:
    def __init__(self, oracle: Oracle, values: Values) -> None:
        self.oracle, self.values, self.ranks = oracle, values, 1
        self.runnable, self.script = oracle.runnable, oracle.runnable.eager

    def outcome(self, expectation: Expectation | None, observation: Observation) -> Outcome:
        if failure := self.wrong_type(observation) or self.mutation(observation):
            return failure
        choices = judge_facts(self.script, observation)
        if isinstance(choices, Failure):
            return choices
        ranks = self.by_rank(observation)
        if any("local shapes" in report for report in observation.evidence):
            self.ranks = math.prod(self.script.mesh)
        if not ranks[0].keys() >= set(self.script.draws):
            return Unjudgeable("the result of a random op was not returned")
        draws = {key: ranks[0][key] for key in self.script.draws}
        if expectation is None:
            given = {observed_key(name): draw for name, draw in draws.items()}
            (found,) = self.oracle.expect([{**self.values, **given}])
            if isinstance(found, Unjudgeable):
                return found
            expectation = found
        outcome = self.on_all_ranks(expectation, ranks)
        if isinstance(outcome, Failure):
            if draws:
                return replace(outcome, draws=draws, further=())
            return self.recheck_with_wider_band(outcome, expectation, ranks)
        if not isinstance(outcome, Agreement):
            return outcome
        has_raised = any(report.get("raised") for report in observation.evidence)
        return replace(outcome, other_conventions=(*choices, RAISES) if has_raised else choices)

    def on_all_ranks(self, expectation: Expectation, ranks: Sequence[Observed]) -> Outcome:
        comparison = Comparison(self.oracle, self.values, self.ranks)
        outcomes = [comparison.outcome(expectation, observed) for observed in ranks]
        for rank, outcome in enumerate(outcomes):
            if isinstance(outcome, Failure):
                return self.across_ranks(outcome, rank, ranks)
        return next((o for o in outcomes if isinstance(o, Unjudgeable)), outcomes[0])

    def recheck_with_wider_band(
        self, failure: Failure, expectation: Expectation, ranks: Sequence[Observed]
    ) -> Failure | Unjudgeable:
        """Return the failure, or `Unjudgeable` if correct code could give the same numbers.

        These further simulations are expensive, so they run only after a failure.
        """
        if self.runnable.is_one_op and (across := self.oracle.bounds_across_cuts(self.values)):
            ranks = [
                _without_other_side(x, expectation.bounds, across, self.oracle.gradient_keys)
                for x in ranks
            ]
            if not isinstance(self.on_all_ranks(expectation, ranks), Failure):
                return Unjudgeable("the result is that of the other side of a branch cut")
        if failure.kind == "nan":
            if failure.site == "backward" and self.oracle.derivative_overflows(self.values):
                return Unjudgeable("a derivative overflows before it is scaled")
            return failure
        has_nan = failure.parts[-1].kind == "nan"
        if has_nan and self.oracle.derivative_overflows(self.values):
            failure = replace(failure, further=failure.further[:-1])
        given, ranks = ranks, [self.without_residues(observed, expectation) for observed in ranks]
        pairs = zip(given, ranks, strict=True)
        had_residues = not all(_is_same(new[key], old[key]) for old, new in pairs for key in old)
        if had_residues and not isinstance(self.on_all_ranks(expectation, ranks), Failure):
            return Unjudgeable("a gradient of 0 is off by a rounding of the cotangent")
        is_composite = has_composite(self.runnable.ops)
        is_program = len(self.runnable.nodes) > 1 or is_composite
        if is_program and (bounds := self.oracle.bounds_around_singular_formulas(self.values)):
            expectation = replace(expectation, bounds=bounds)
            if not isinstance(self.on_all_ranks(expectation, ranks), Failure):
                return Unjudgeable("the result is within the rounding of the program's other ops")
        # Correct code may round an input first, as when it computes cos(x) as sin(pi / 2 - x).
        if moved := self.oracle.moved_angles(self.values):
            if self.runnable.is_one_op and not is_composite:
                ranks = [self.without_moved_angles(own, expectation, moved) for own in ranks]
                if not isinstance(self.on_all_ranks(expectation, ranks), Failure):
                    return _RIGHT_NEARBY
            elif moved.is_wide:
                return Unjudgeable("an angle is lost in rounding")
        if not (nearby := self.oracle.bounds_of_neighbours(self.values)) or expectation.kink:
            return failure
        wider = {key: bound.widened_to(nearby[key]) for key, bound in expectation.bounds.items()}
        outcome = self.on_all_ranks(Expectation(wider), ranks)
        if not isinstance(outcome, Failure):
            return _RIGHT_NEARBY
        orders = {part.order for part in failure.further}
        return replace(outcome, further=tuple(x for x in outcome.further if x.order in orders))

    def without_moved_angles(
        self, observed: Observed, expectation: Expectation, moved: MovedAngles
    ) -> Observed:
        """Put the truth in place of each element that is right for a slightly different angle."""
        samples = dict(zip(self.oracle.keys, moved.results, strict=True))

        def cleared(key: str) -> Array:
            bound, x = expectation.bounds[key], observed[key]
            return np.where(is_reached(x, samples[key], bound.band), bound.truth, x)

        return {key: cleared(key) for key in observed}

    def without_residues(self, observed: Observed, expectation: Expectation) -> Observed:
        """Set to 0 each gradient element that should be 0 and is off by a rounding error.

        A gradient rule may compute 0 as `g / 3 * 3 - g`, which leaves a rounding error of `g`. Much
        smaller values are kept, since they have another cause, such as uninitialised memory.
        """
        seeds = (np.abs(self.values[x.name]).max(initial=0) for x in self.script.cotangents)
        roundoff = self.runnable.format.roundoff
        rounding = roundoff * max(seeds, default=0)

        def cleared(key: str) -> Array:
            size = np.abs(observed[key])
            is_residue = (roundoff * rounding <= size) & (size <= WIDTH * rounding)
            return np.where(is_residue & (expectation.bounds[key].truth == 0), 0, observed[key])

        return {k: cleared(k) if k in self.oracle.gradient_keys else x for k, x in observed.items()}

    def wrong_type(self, observation: Observation) -> Failure | None:
        for step in self.runnable.observe_steps:
            key, expected = step.key, self.script.types[step.name]
            site, dtype = "backward" if step.of else "forward", self.runnable.dtype_of(expected)
            for array in observation.tensors.get(key, ()):
                if array is None and step.role == "gradient":
                    continue
                if array is None or array.shape != expected.shape:
                    found = "no value" if array is None else f"shape {array.shape}"
                    message = f"{key} has {found}, but should have shape {expected.shape}"
                elif expected.kind == "float" and array.dtype != self.runnable.carrier_of(expected):
                    found = "another dtype" if dtype == "bfloat16" else f"dtype {array.dtype}"
                    message = f"{key} has {found}, but should have dtype {dtype}"
                else:
                    continue
                anything = Bound(np.full(expected.shape, np.nan), np.zeros(()))
                return Failure("shape", site, message, {key: anything})
        return None

    def mutation(self, observation: Observation) -> Failure | None:
        for x in self.script.untouched:
            key, before = afterwards_key(x.name), self.values[x.name]
            for array in observation.tensors.get(key, ()):
                if array is not None and not _is_same(array, before):
                    bounds = {key: Bound(before, np.zeros(()))}
                    fits = array.shape == before.shape
                    observed = {key: widened(array)} if fits else {}
                    message = f"the caller's {x.name} was overwritten"
                    return Failure("mutation", "", message, bounds, observed=observed)
        return None

    def by_rank(self, observation: Observation) -> list[Observed]:
        """Return each rank's tensors as float64, with zeros for a missing gradient."""
        given, shapes = observation.tensors, observed_shapes(self.runnable)
        tensors = {key: given[key] for key in self.oracle.keys if key in given}

        def on_rank(key: str, rank: int) -> Array:
            array = tensors[key][rank % len(tensors[key])]
            return np.zeros(shapes[key]) if array is None else widened(array)

        count = max(map(len, tensors.values()), default=1)
        return [{key: on_rank(key, rank) for key in tensors} for rank in range(count)]

    def across_ranks(self, failure: Failure, rank: int, ranks: Sequence[Observed]) -> Failure:
        """Turn a failure into one of the kind "placement" if the ranks disagree with each other."""
        for key, bound in failure.bounds.items():
            here = Bound(ranks[rank][key], 2 * bound.band)
            if failure.kind != "nan" and any(here.misses(other[key]).any() for other in ranks):
                message = f"the ranks disagree: on rank {rank}, {failure.message}"
                return replace(failure, kind="placement", message=message)
        return failure


def _without_other_side(
    observed: Observed, own: Bounds, other: Bounds, gradients: Collection[str]
) -> Observed:
    """Put the truth in place of each element that is right on the other side of a branch cut.

    A gradient may also lie between the sides. A loss that reads only the continuous part of the
    result has a kink there, and those are its subgradients.
    """

    def without(key: str, x: Array) -> Array:
        here, there = own[key].truth, other[key].truth
        if key in gradients:
            with np.errstate(all="ignore"):
                share = np.nan_to_num(np.real((x - here) / (there - here)), nan=1).clip(0, 1)
                there = here + share * (there - here)
        return np.where(Bound(there, other[key].band).misses(x) | ~np.isfinite(there), x, here)

    return {key: without(key, x) for key, x in observed.items()}


def _is_same(array: Array, before: Array) -> bool:
    # The plain comparison is several times faster, and nearly always enough.
    is_equal = array.shape == before.shape and (array == before).all()
    return bool(is_equal) or np.array_equal(array, before, equal_nan=True)
