"""Compare one rank's numbers with their bands, and find how small an error would have failed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.compare.bound import Bound, Bounds
from gradspec.compare.mismatch import Miss, number
from gradspec.compare.patterns import pattern
from gradspec.oracle.expectation import Expectation, Kink, Oracle, Unjudgeable
from gradspec.oracle.failure import Failure, FailureKind, describe_miss
from gradspec.oracle.samples import WIDTH
from gradspec.oracle.subdifferential import TooManyTies
from gradspec.program.case import Values
from gradspec.program.differentiation import SECOND_ORDER
from gradspec.program.dtypes import Array

_LEADING_DIGITS = 2e-5
"""A relative error below this is reported as a loss of precision, and not as a wrong value."""

Observed = Mapping[str, Array]


@dataclass(frozen=True)
class Agreement:
    """The outcome of a case that passed."""

    detectable: Mapping[str, float] = field(default_factory=dict)
    """For each input, the smallest relative error in its gradient that would have failed."""
    convention: str | None = None
    """Which subgradient the backend chose at a kink, if the case shows that."""
    other_conventions: tuple[str, ...] = ()
    """The backend's other choices among allowed results, such as a placement."""
    depth: float | None = None
    """Like `detectable`, for the highest-order derivatives. None if those are all zero."""


Outcome = Agreement | Failure | Unjudgeable


class Comparison:
    def __init__(self, oracle: Oracle, values: Values, ranks: int) -> None:
        self.oracle = oracle
        self.runnable = oracle.runnable
        self.script = oracle.runnable.eager
        self.values = values
        self.ranks = ranks

    def outcome(self, expectation: Expectation, seen: Observed) -> Outcome:
        bounds, gradient_keys = expectation.bounds, self.oracle.gradient_keys
        outputs = {key: bounds[key] for key in seen if key not in gradient_keys}
        gradients = {key: bounds[key] for key in gradient_keys if key in seen}
        if failure := self.outside_bands(outputs, seen, "forward"):
            wrong = (key for key, bound in gradients.items() if bound.misses(seen[key]).any())
            also_wrong = (
                {} if expectation.kink else {key: (bounds[key], seen[key]) for key in wrong}
            )
            return replace(failure, gradients=also_wrong)
        if expectation.kink:
            try:
                return self.at_kink(expectation.kink, gradients, seen)
            except TooManyTies:
                return Unjudgeable("there are too many ties to search for a subgradient")
        return self.outside_bands(gradients, seen, "backward") or self.agreement(None, gradients)

    def agreement(self, convention: str | None, bounds: Bounds, *others: Bounds) -> Agreement:
        detectable = highest = self.detectable(bounds, *others)
        if self.runnable.derivative.is_second_order:
            bounds = {key: bound for key, bound in bounds.items() if key.startswith(SECOND_ORDER)}
            # The derivative with respect to a cotangent only repeats the first derivative.
            cotangents = {x.name for x in self.script.cotangents}
            own = {
                s.key for s in self.runnable.observe_steps if s.of not in cotangents
            } & bounds.keys()
            bounds = {key: bounds[key] for key in own}
            highest = self.detectable(bounds, *others)
        is_zero = not any(bound.truth.any() for bound in bounds.values())
        return Agreement(detectable, convention, depth=None if is_zero else min(highest.values()))

    def detectable(self, bounds: Bounds, *others: Bounds) -> dict[str, float]:
        """Return the smallest relative error that would have failed, for each input.

        `others` are the bounds under the other conventions at a kink. Only the elements on which
        all conventions agree count.
        """
        smallest: dict[str, float] = {}
        for step in (step for step in self.runnable.observe_steps if step.key in bounds):
            bound = bounds[step.key]
            # For a weight after an optimizer step, only the update depends on the gradient.
            effect = bound.truth - (self.values[step.of] if step.role == "trained" else 0)
            agreed = np.isfinite(effect) & (effect != 0)
            for other in others:
                agreed &= other[step.key].truth == bound.truth
            with np.errstate(over="ignore"):
                errors = bound.band[agreed] / np.abs(effect[agreed])
            smallest[step.of] = float(errors.min(initial=smallest.get(step.of, math.inf)))
        return smallest

    def outside_bands(self, bounds: Bounds, seen: Observed, site: str) -> Failure | None:
        """Return a failure that describes the elements outside their bands, if there are any."""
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
            describe_miss(key, seen[key], bound, misses[key], self.runnable, self.values)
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

    def at_kink(self, kink: Kink, split: Bounds, seen: Observed) -> Outcome:
        """Judge gradients at a kink, where every subgradient is right.

        `split` holds the gradients for ties that are split evenly. The named conventions are tried
        first, then each element's range of subgradients, and last a linear program over all of
        them.
        """
        undefined = kink.subdifferential.undefined() if _any_nan(seen, split) else {}
        allowed_nan = {key: np.isnan(seen[key]) & undefined.get(key, False) for key in split}
        is_nan = any(mask.any() for mask in allowed_nan.values())
        matching = [
            name
            for name, bounds in {"split": split, **kink.conventions}.items()
            if not any((bounds[key].misses(seen[key]) & ~allowed_nan[key]).any() for key in split)
        ]
        if matching:
            # If several conventions match, the case does not show which one the backend follows.
            convention = "nan" if is_nan else matching[0] if len(matching) == 1 else None
            return self.agreement(convention, split, *kink.conventions.values())
        reach = kink.subdifferential.reach({key: seen[key] for key in split})
        sides = (split, *kink.conventions.values())
        rounding = WIDTH * self.runnable.format.roundoff
        bands = {
            k: np.max([side[k].band for side in sides], 0) + rounding * reach[k] for k in split
        }
        hull = {
            key: Bound(np.where(allowed_nan[key], np.nan, bound.truth), bands[key] + reach[key])
            for key, bound in split.items()
        }
        failure = self.outside_bands(hull, seen, "backward")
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


def _any_nan(seen: Observed, bounds: Bounds) -> bool:
    return any(np.isnan(seen[key]).any() for key in bounds)


def _is_slight(observed: Array, bound: Bound, misses: Array) -> bool:
    largest = np.abs(bound.truth).max(where=np.isfinite(bound.truth), initial=0)
    errors = np.abs(observed[misses] - bound.truth[misses])
    return bool(np.all(errors <= _LEADING_DIGITS * largest))


def _is_near(observed: Array, bound: Bound, misses: Array) -> bool:
    right = bound.truth[misses]
    return bool(np.all(np.abs(observed[misses] - right) <= _LEADING_DIGITS * np.abs(right)))
