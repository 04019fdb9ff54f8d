"""Compare one rank's numbers with their bands, and find how small an error would have failed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.compare.bound import Bound, Bounds
from gradspec.compare.magnitude import gross_misses
from gradspec.compare.mismatch import Miss, number
from gradspec.compare.patterns import pattern, ranks_factor
from gradspec.oracle.expectation import Expectation, Kink, Oracle, Unjudgeable
from gradspec.oracle.failure import Failure, FailureKind, describe_miss
from gradspec.oracle.orders import is_single_op, repeating_keys
from gradspec.oracle.samples import WIDTH
from gradspec.oracle.subdifferential import TooManyTies
from gradspec.program.case import Values
from gradspec.program.differentiation import ORDER_PREFIXES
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
        self.oracle, self.values, self.ranks = oracle, values, ranks
        self.runnable, self.script = oracle.runnable, oracle.runnable.eager

    def outcome(self, expectation: Expectation, observed: Observed) -> Outcome:
        bounds, gradient_keys = expectation.bounds, self.oracle.gradient_keys
        outputs = {key: bounds[key] for key in observed if key not in gradient_keys}
        gradients = {key: bounds[key] for key in gradient_keys if key in observed}
        if failure := self.outside_bands(outputs, observed, "forward"):
            keys = (key for key, bound in gradients.items() if bound.misses(observed[key]).any())
            also_wrong = {key: (bounds[key], observed[key]) for key in keys}
            if expectation.kink:
                return failure
            # A result that is off in its last digits must not hide a gradient that is far off.
            if self.is_gross(outputs, observed) or not self.is_gross(gradients, observed):
                return self.with_further(
                    replace(failure, gradients=also_wrong), gradients, observed
                )
        if expectation.kink:
            try:
                return self.at_kink(expectation.kink, gradients, observed)
            except TooManyTies:
                return Unjudgeable("there are too many ties to search for a subgradient")
        if failure := self.outside_bands(gradients, observed, "backward"):
            return self.with_further(failure, gradients, observed)
        return self.agreement(None, gradients)

    def with_further(self, failure: Failure, gradients: Bounds, observed: Observed) -> Failure:
        """Add a failure for each higher order of a single op that is far off, up to any NaN."""
        if not is_single_op(self.runnable):
            return failure
        orders, parts = self.oracle.orders, [failure]
        keys = gradients.keys() - repeating_keys(self.runnable)
        for order in sorted({orders[key] for key in keys if orders[key] > failure.order}):
            bounds = {k: x for k, x in gradients.items() if k in keys and orders[k] == order}
            if parts[-1].kind != "nan" and self.is_gross(bounds, observed):
                found = self.outside_bands(bounds, observed, "backward")
                parts += [replace(found, is_further=True)] if found else []
        return replace(failure, further=tuple(parts[1:]))

    def is_gross(self, bounds: Bounds, observed: Observed) -> bool:
        roundoff = self.runnable.format.roundoff
        return any(gross_misses(observed[k], bound, roundoff).any() for k, bound in bounds.items())

    def agreement(self, convention: str | None, bounds: Bounds, *others: Bounds) -> Agreement:
        detectable = highest = self.detectable(bounds, *others)
        if self.runnable.derivative.is_second_order:
            # The derivative with respect to a cotangent only repeats the first derivative.
            cotangents = {x.name for x in self.script.cotangents}
            own = {step.key for step in self.runnable.observe_steps if step.of not in cotangents}
            prefix = ORDER_PREFIXES[self.runnable.derivative.order]
            bounds = {k: b for k, b in bounds.items() if k in own and k.startswith(prefix)}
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

    def outside_bands(self, bounds: Bounds, observed: Observed, site: str) -> Failure | None:
        """Return a failure that describes the elements outside their bands, if there are any."""
        misses = {key: bound.misses(observed[key]) for key, bound in bounds.items()}
        wrong = {key: bounds[key] for key, missed in misses.items() if missed.any()}
        if not wrong:
            return None
        not_finite = {key: misses[key] & ~np.isfinite(observed[key]) for key in wrong}
        kind: FailureKind = "value" if site == "forward" else "gradient"
        if any(mask.any() for mask in not_finite.values()):
            kind, misses = "nan", not_finite
        elif all(_is_near(observed[key], bound, misses[key]) for key, bound in wrong.items()):
            kind = "precision"
        sentences = [
            describe_miss(key, observed[key], bound, misses[key], self.runnable, self.values)
            for key, bound in wrong.items()
            if misses[key].any()
        ]
        key = next(key for key in wrong if misses[key].any())
        missed = [name for name in wrong if misses[name].any()]
        gross = [name for name in missed if self.is_gross({name: wrong[name]}, observed)]
        given = (*self.script.inputs, *self.script.cotangents)
        inputs = {x.name: self.values[x.name] for x in given}
        return Failure(
            kind,
            site,
            "; ".join(sentences[:2]),
            wrong,
            is_slight=all(_is_slight(observed[k], bound, misses[k]) for k, bound in wrong.items()),
            miss=Miss.worst(key, observed[key], wrong[key], misses[key]),
            pattern=pattern(observed[key], wrong[key].truth, misses[key], inputs, self.ranks),
            observed={name: observed[name] for name in wrong},
            ranks_factor=ranks_factor(observed[key], wrong[key].truth, misses[key], self.ranks),
            order=min(self.oracle.orders[name] for name in gross or missed),
        )

    def at_kink(self, kink: Kink, split: Bounds, observed: Observed) -> Outcome:
        """Judge gradients at a kink, where every subgradient is right.

        `split` holds the gradients for evenly split ties. The named conventions are tried first,
        then each element's range of subgradients, and last a linear program over all elements.
        """
        has_nan = any(np.isnan(observed[key]).any() for key in split)
        undefined = kink.subdifferential.undefined() if has_nan else {}
        allowed_nan = {key: np.isnan(observed[key]) & undefined.get(key, False) for key in split}
        is_nan = any(mask.any() for mask in allowed_nan.values())
        matching = [
            name
            for name, bounds in {"split": split, **kink.conventions}.items()
            if not any((bounds[k].misses(observed[k]) & ~allowed_nan[k]).any() for k in split)
        ]
        if matching:
            # If several conventions match, the case does not show which one the backend follows.
            convention = "nan" if is_nan else matching[0] if len(matching) == 1 else None
            return self.agreement(convention, split, *kink.conventions.values())
        reach = kink.subdifferential.reach({key: observed[key] for key in split})
        sides = (split, *kink.conventions.values())
        rounding = WIDTH * self.runnable.format.roundoff
        bands = {k: np.max([s[k].band for s in sides], 0) + rounding * reach[k] for k in split}
        hull = {
            key: Bound(np.where(allowed_nan[key], np.nan, bound.truth), bands[key] + reach[key])
            for key, bound in split.items()
        }
        if failure := self.outside_bands(hull, observed, "backward"):
            if not any((reach[k] > 0)[hull[k].misses(observed[k])].any() for k in failure.bounds):
                return failure
            return replace(failure, message=f"at a kink, {failure.message}", at_kink=True)
        refutation = kink.subdifferential.refute(observed, bands)
        if refutation is None:
            return Agreement(convention="nan" if is_nan else "mixed")
        involved = {key: w != 0 for key, w in refutation.weights.items() if w.any()}
        found = " and ".join(f"{k} is {_listed(observed[k][mask])}" for k, mask in involved.items())
        even = " and ".join(_listed(split[key].truth[mask]) for key, mask in involved.items())
        message = f"at a kink, {found}, which is no subgradient; an even split would give {even}"
        bounds, wrong = {k: hull[k] for k in involved}, {k: observed[k] for k in involved}
        return Failure("gradient", "backward", message, bounds, True, refutation, observed=wrong)


def _listed(values: Array) -> str:
    return f"[{', '.join(map(number, values[:8]))}]"


def _is_slight(observed: Array, bound: Bound, misses: Array) -> bool:
    largest = np.abs(bound.truth).max(where=np.isfinite(bound.truth), initial=0)
    errors = np.abs(observed[misses] - bound.truth[misses])
    return bool(np.all(errors <= _LEADING_DIGITS * largest))


def _is_near(observed: Array, bound: Bound, misses: Array) -> bool:
    right = bound.truth[misses]
    return bool(np.all(np.abs(observed[misses] - right) <= _LEADING_DIGITS * np.abs(right)))
