"""Comparing one observation with its expectation."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.oracle.expectation import Bound, Bounds, Expectation, Kink, Oracle, Unjudgeable
from gradspec.oracle.facts import judge_facts
from gradspec.oracle.failure import Failure, FailureKind, Miss, describe_miss, number
from gradspec.oracle.graphs import observed_key
from gradspec.oracle.noise import WIDTH
from gradspec.oracle.patterns import pattern
from gradspec.oracle.subdifferential import TooManyTies
from gradspec.program.case import Values, afterwards_key
from gradspec.program.differentiation import SECOND_ORDER
from gradspec.program.dtypes import Array
from gradspec.program.observation import Mishap, Observation

_LEADING_DIGITS = 2e-5
"""An error below this, relative to the right value, is one of precision."""

RAISES = "raises"
"""The convention of declining with an error, where the script allows that."""

Seen = Mapping[str, Array]


@dataclass(frozen=True)
class Agreement:
    detectable: Mapping[str, float] = field(default_factory=dict)
    """For each input, the smallest relative error in its gradient that would have failed."""
    convention: str | None = None
    remarks: tuple[str, ...] = ()
    """Conventions that are not about kinks."""
    depth: float | None = None
    """As `detectable`, for the derivatives of the highest order. None if they are all zero."""


Outcome = Agreement | Failure | Unjudgeable


def mishap_failure(mishap: Mishap) -> Failure:
    assert mishap.kind != "unsupported"
    # Sizes and addresses differ between the cases of one fault.
    words = mishap.message.partition(": ")[2]
    gist = re.sub(r"[^A-Za-z]+", " ", re.sub(r"\(.*?\)|\[.*?\]|0x\w+", "", words))[:60]
    site = f"{mishap.exception}: {gist}" if mishap.kind == "raised" else ""
    return Failure(mishap.kind, site, mishap.message, ended_worker=mishap.ended_worker)


def judge(
    oracle: Oracle, values: Values, expectation: Expectation | None, observation: Observation
) -> Outcome:
    """`expectation` is None for random ops, whose truth follows from what was observed."""
    if observation.mishap:
        return mishap_failure(observation.mishap)
    return _Judge(oracle, values).outcome(expectation, observation)


class _Judge:
    def __init__(self, oracle: Oracle, values: Values) -> None:
        self.oracle = oracle
        self.setup = oracle.setup
        self.script = oracle.setup.eager
        self.values = values
        self.ranks = 1

    def outcome(self, expectation: Expectation | None, observation: Observation) -> Outcome:
        if failure := self.wrong_type(observation) or self.mutation(observation):
            return failure
        remarks = judge_facts(self.script, observation)
        if isinstance(remarks, Failure):
            return remarks
        ranks = self.by_rank(observation)
        if any("local shapes" in report for report in observation.evidence):
            self.ranks = math.prod(self.script.mesh)
        if not ranks[0].keys() >= set(self.script.draws):
            return Unjudgeable("the result of a random op was not shown")
        draws = {key: ranks[0][key] for key in self.script.draws}
        if expectation is None:
            observed = {observed_key(name): draw for name, draw in draws.items()}
            (found,) = self.oracle.expect([{**self.values, **observed}])
            if isinstance(found, Unjudgeable):
                return found
            expectation = found
        outcome = self.on_all_ranks(expectation, ranks)
        if isinstance(outcome, Failure):
            if draws:
                return replace(outcome, draws=draws)
            return self.on_second_thoughts(outcome, expectation, ranks)
        if not isinstance(outcome, Agreement):
            return outcome
        has_raised = any(report.get("raised") for report in observation.evidence)
        return replace(outcome, remarks=remarks + (RAISES,) * has_raised)

    def on_all_ranks(self, expectation: Expectation, ranks: Sequence[Seen]) -> Outcome:
        outcomes = [self.on_one_rank(expectation, seen) for seen in ranks]
        for rank, outcome in enumerate(outcomes):
            if isinstance(outcome, Failure):
                return self.across_ranks(outcome, rank, ranks)
        return next((o for o in outcomes if isinstance(o, Unjudgeable)), outcomes[0])

    def on_second_thoughts(
        self, failure: Failure, expectation: Expectation, ranks: Sequence[Seen]
    ) -> Failure | Unjudgeable:
        """Whether sound code could fail so. That is dear to find out, so only failures ask."""
        if failure.kind == "nan":
            if failure.site == "backward" and self.oracle.has_too_steep_a_slope(self.values):
                return Unjudgeable("a derivative overflows before it is scaled")
            return failure
        # As when cos(x) is computed as sin(pi / 2 - x), or exp(x) as a power of 2.
        if not (nearby := self.oracle.bounds_of_neighbours(self.values)) or expectation.kink:
            return failure
        wider = {key: bound.widened_to(nearby[key]) for key, bound in expectation.bounds.items()}
        if isinstance(outcome := self.on_all_ranks(Expectation(wider), ranks), Failure):
            return outcome
        return Unjudgeable("the result is right for inputs a few roundings away")

    def wrong_type(self, observation: Observation) -> Failure | None:
        for show in self.setup.shows:
            key, expected = show.key, self.script.types[show.name]
            site, dtype = "backward" if show.of else "forward", self.setup.dtype_of(expected)
            for array in observation.tensors.get(key, ()):
                if array is None and show.role == "gradient":
                    continue
                if array is None or array.shape != expected.shape:
                    found = "no value" if array is None else f"shape {array.shape}"
                    message = f"{key} has {found}, but should have shape {expected.shape}"
                elif expected.kind == "float" and array.dtype != self.setup.carrier_of(expected):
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
                    seen = {key: array.astype(np.float64)} if array.shape == before.shape else {}
                    message = f"the caller's {x.name} was overwritten"
                    return Failure("mutation", "", message, bounds, observed=seen)
        return None

    def by_rank(self, observation: Observation) -> list[Seen]:
        """A missing gradient equals zeros."""
        tensors = {
            key: observation.tensors[key] for key in self.oracle.keys if key in observation.tensors
        }
        shapes = {show.key: self.script.types[show.name].shape for show in self.setup.shows}

        def on_rank(key: str, rank: int) -> Array:
            array = tensors[key][rank % len(tensors[key])]
            return np.zeros(shapes[key]) if array is None else array.astype(np.float64)

        count = max(map(len, tensors.values()), default=1)
        return [{key: on_rank(key, rank) for key in tensors} for rank in range(count)]

    def across_ranks(self, failure: Failure, rank: int, ranks: Sequence[Seen]) -> Failure:
        for key, bound in failure.bounds.items():
            here = Bound(ranks[rank][key], 2 * bound.band)
            if failure.kind != "nan" and any(here.misses(seen[key]).any() for seen in ranks):
                message = f"the ranks disagree: on rank {rank}, {failure.message}"
                return replace(failure, kind="placement", message=message)
        return failure

    def on_one_rank(self, expectation: Expectation, seen: Seen) -> Outcome:
        bounds, gradient_keys = expectation.bounds, self.oracle.gradient_keys
        outputs = {key: bounds[key] for key in seen if key not in gradient_keys}
        if failure := self.beyond(outputs, seen, "forward"):
            return failure
        gradients = {key: bounds[key] for key in gradient_keys if key in seen}
        if expectation.kink:
            try:
                return self.at_kink(expectation.kink, gradients, seen)
            except TooManyTies:
                return Unjudgeable("there are too many ties to search for a subgradient")
        return self.beyond(gradients, seen, "backward") or self.agreement(None, gradients)

    def agreement(self, convention: str | None, bounds: Bounds, *others: Bounds) -> Agreement:
        detectable = highest = self.detectable(bounds, *others)
        if self.setup.derivative.is_second_order:
            bounds = {key: bound for key, bound in bounds.items() if key.startswith(SECOND_ORDER)}
            # That with respect to a cotangent only repeats the first derivative.
            cotangents = {x.name for x in self.script.cotangents}
            own = {s.key for s in self.setup.shows if s.of not in cotangents} & bounds.keys()
            bounds = {key: bounds[key] for key in own}
            highest = self.detectable(bounds, *others)
        is_zero = not any(bound.truth.any() for bound in bounds.values())
        return Agreement(detectable, convention, depth=None if is_zero else min(highest.values()))

    def detectable(self, bounds: Bounds, *other_conventions: Bounds) -> dict[str, float]:
        """Only the elements on which all conventions agree pin the gradient down."""
        smallest: dict[str, float] = {}
        for show in (show for show in self.setup.shows if show.key in bounds):
            bound = bounds[show.key]
            # A trained weight shows its gradient only by how far it has moved.
            effect = bound.truth - (self.values[show.of] if show.role == "trained" else 0)
            pinned = np.isfinite(effect) & (effect != 0)
            for other in other_conventions:
                pinned &= other[show.key].truth == bound.truth
            with np.errstate(over="ignore"):
                errors = bound.band[pinned] / np.abs(effect[pinned])
            smallest[show.of] = float(errors.min(initial=smallest.get(show.of, math.inf)))
        return smallest

    def beyond(self, bounds: Bounds, seen: Seen, site: str) -> Failure | None:
        misses = {key: bound.misses(seen[key]) for key, bound in bounds.items()}
        wrong = {key: bounds[key] for key, missed in misses.items() if missed.any()}
        if not wrong:
            return None
        not_finite = {key: misses[key] & ~np.isfinite(seen[key]) for key in wrong}
        kind: FailureKind = "value" if site == "forward" else "gradient"
        if any(mask.any() for mask in not_finite.values()):
            kind, misses = "nan", not_finite
        elif all(_is_near(seen[key], bound, misses[key]) for key, bound in wrong.items()):
            kind = "precision"
        sentences = [
            describe_miss(key, seen[key], bound, misses[key], self.setup, self.values)
            for key, bound in wrong.items()
            if misses[key].any()
        ]
        key = next(key for key in wrong if misses[key].any())
        inputs = {
            x.name: self.values[x.name] for x in (*self.script.inputs, *self.script.cotangents)
        }
        return Failure(
            kind,
            site,
            "; ".join(sentences[:2]),
            wrong,
            is_slight=all(_is_slight(seen[k], bound, misses[k]) for k, bound in wrong.items()),
            miss=Miss.worst(key, seen[key], wrong[key], misses[key]),
            pattern=pattern(seen[key], wrong[key].truth, misses[key], inputs, self.ranks),
            observed={name: seen[name] for name in wrong},
        )

    def at_kink(self, kink: Kink, split: Bounds, seen: Seen) -> Outcome:
        undefined = kink.subdifferential.undefined() if _any_nan(seen, split) else {}
        excused = {key: np.isnan(seen[key]) & undefined.get(key, False) for key in split}
        is_nan = any(mask.any() for mask in excused.values())
        matching = [
            name
            for name, bounds in {"split": split, **kink.conventions}.items()
            if not any((bounds[key].misses(seen[key]) & ~excused[key]).any() for key in split)
        ]
        if matching:
            # A case that fits several conventions shows none.
            convention = "nan" if is_nan else matching[0] if len(matching) == 1 else None
            return self.agreement(convention, split, *kink.conventions.values())
        reach = kink.subdifferential.reach({key: seen[key] for key in split})
        sides = (split, *kink.conventions.values())
        rounding = WIDTH * self.setup.format.roundoff
        bands = {
            k: np.max([side[k].band for side in sides], 0) + rounding * reach[k] for k in split
        }
        hull = {
            key: Bound(np.where(excused[key], np.nan, bound.truth), bands[key] + reach[key])
            for key, bound in split.items()
        }
        failure = self.beyond(hull, seen, "backward")
        if failure and not any(
            (reach[key] > 0)[hull[key].misses(seen[key])].any() for key in failure.bounds
        ):
            return failure
        if failure:
            return replace(failure, message=f"at a kink, {failure.message}", at_kink=True)
        refutation = kink.subdifferential.refute(seen, bands)
        if refutation is None:
            return Agreement(convention="nan" if is_nan else "mixed")
        involved = {
            key: weights != 0 for key, weights in refutation.weights.items() if weights.any()
        }
        found = " and ".join(
            f"{key} is [{', '.join(number(v) for v in seen[key][mask][:8])}]"
            for key, mask in involved.items()
        )
        even = " and ".join(
            f"[{', '.join(number(v) for v in split[key].truth[mask][:8])}]"
            for key, mask in involved.items()
        )
        message = f"at a kink, {found}, which is no subgradient; an even split would give {even}"
        bounds, observed = {k: hull[k] for k in involved}, {k: seen[k] for k in involved}
        return Failure("gradient", "backward", message, bounds, True, refutation, observed=observed)


def _is_same(array: Array, before: Array) -> bool:
    # The plain comparison is several times faster, and nearly always enough.
    is_equal = array.shape == before.shape and (array == before).all()
    return bool(is_equal) or np.array_equal(array, before, equal_nan=True)


def _any_nan(seen: Seen, bounds: Bounds) -> bool:
    return any(np.isnan(seen[key]).any() for key in bounds)


def _is_slight(observed: Array, bound: Bound, misses: Array) -> bool:
    largest = np.abs(bound.truth).max(where=np.isfinite(bound.truth), initial=0)
    errors = np.abs(observed[misses] - bound.truth[misses])
    return bool(np.all(errors <= _LEADING_DIGITS * largest))


def _is_near(observed: Array, bound: Bound, misses: Array) -> bool:
    right = bound.truth[misses]
    return bool(np.all(np.abs(observed[misses] - right) <= _LEADING_DIGITS * np.abs(right)))
