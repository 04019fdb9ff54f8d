"""The extent of a known failure: how large its errors are, and where they occur.

The condition of an entry says which cases it is about. The extent says which of their wrong
elements it explains, so that a second fault of the same op is not excused with the first.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from gradspec.findings.known.condition import Condition
from gradspec.findings.known.wrong_elements import (
    SIMILAR_FACTOR,
    Trigger,
    WrongElements,
    factor_range,
    named_options,
    only_node,
    size_of,
    triggered,
)
from gradspec.findings.severity import rate
from gradspec.findings.signature import ANY
from gradspec.findings.traits import FURTHER_DERIVATIVES, CaseTraits
from gradspec.program.dtypes import Array
from gradspec.program.usage import Derivative

ORDER = 10
"""Errors within this factor of each other are of the same order."""
_ROUNDINGS = 64
"""Errors of up to this many roundings all count as equal."""
_SMALLEST_EXTREME = 1e-4
_SMALLEST_DOWNSTREAM = 1e-3


@dataclass(frozen=True)
class Extent:
    """The fields are those of an entry's `extent`. One that is None or empty restricts nothing."""

    error: float | None = None
    """The `WrongElements.error` of the pinned case."""
    largest_error: float | None = None
    """The largest of `WrongElements.errors` over all cases of the fault."""
    downstream_error: float | None = None
    """The same for the gradients of a wrong result, and for further derivatives."""
    factor: float | None = None
    """Each wrong number is the right one times about this."""
    where: frozenset[Trigger] = frozenset()
    gradients: frozenset[str] = frozenset()
    """The inputs of the op whose gradients may be wrong."""
    options: frozenset[str] = frozenset()
    """The `named_options` that the op must have."""
    least_size: int | None = None
    """The fewest elements that the largest input must have."""
    severity: Literal["low"] | None = None
    """If set, the fault needs extreme magnitudes, so it explains no case that is rated `high`."""

    def unexplained(self, own: Condition, wrong: WrongElements) -> WrongElements | None:
        """Return the wrong elements that this fault cannot have caused, if there are any."""
        rest = {key: mask & ~self.explained(own, wrong, key) for key, mask in wrong.masks.items()}
        rest = {key: mask for key, mask in rest.items() if mask.any()}
        return replace(wrong, subset=rest) if rest else None

    def explained(self, own: Condition, wrong: WrongElements, key: str) -> Array:
        """Tell for each element of one wrong tensor whether this fault can be the cause."""
        case, shape = wrong.case, wrong.masks[key].shape
        is_one_op = only_node(case) is not None
        if own.is_of_any_op and not is_one_op:
            return np.ones(shape, bool)  # Other ops amplify an error, and have their own specs.
        if is_one_op and not (
            self.options <= named_options(case) and size_of(case) >= (self.least_size or 0)
        ):
            return np.zeros(shape, bool)
        if self.severity and is_one_op and is_high(wrong):
            return np.zeros(shape, bool)
        if is_further(own, wrong):
            is_within = self._downstream_limit(own) >= (wrong.errors(key) if wrong.has_sizes else 0)
            return np.broadcast_to(is_within, shape)
        fits = triggered(self.where if is_one_op else (), case, shape)
        if self.gradients and case.usage.derivative == Derivative.REVERSE:
            names = wrong.parameters(key)
            fits = fits & bool(not names or names & self.gradients)
        if not wrong.has_sizes:
            return fits
        if self.factor is not None and not is_sum(own, wrong, key):
            fits = fits & wrong.scaled_by(key, self.factor)
        elif self.largest_error is not None:
            limit = _limit(own, max(self.largest_error, _ROUNDINGS * case.runnable.format.roundoff))
            fits = fits & (wrong.errors(key) <= limit)
        return np.asarray(fits & (wrong.gradient_error <= self._downstream_limit(own)))

    def _downstream_limit(self, own: Condition) -> float:
        if self.downstream_error is None:
            return 1
        return _limit(own, max(self.downstream_error, _SMALLEST_DOWNSTREAM))

    def joined(self, other: "Extent") -> "Extent":
        """Return an extent that includes both, for the pinned case of this one."""
        has_factor = self.factor is not None and is_similar_factor(other.factor, self.factor, 2)
        return Extent(
            self.error,
            _larger(self.largest_error, other.largest_error),
            _larger(self.downstream_error, other.downstream_error),
            self.factor if has_factor else None,
            self.where & other.where,
            self.gradients and other.gradients and self.gradients | other.gradients,
            self.options & other.options,
            min(self.least_size or 0, other.least_size or 0) or None,
            self.severity and other.severity,
        )

    def covers(self, other: "Extent") -> bool:
        """Whether this extent explains every case from which `other` was measured."""
        if self.factor is not None:
            has_sizes = is_similar_factor(other.factor, self.factor, 2)
        else:
            has_sizes = _is_within(other.largest_error, self.largest_error)
        return (
            has_sizes
            and self.severity in (None, other.severity)
            and self.options <= other.options
            and (self.least_size or 0) <= (other.least_size or 0)
            and _is_within(other.downstream_error, self.downstream_error)
            and self.where <= other.where | {Trigger(ANY, x.trait) for x in other.where}
            and (not self.gradients or bool(other.gradients and other.gradients <= self.gradients))
        )


def is_high(wrong: WrongElements) -> bool:
    return rate(wrong.case, wrong.failure).severity == "high"


def is_further(own: Condition, wrong: WrongElements) -> bool:
    """Whether the case takes a forward or second derivative that the condition does not name."""
    return not CaseTraits(wrong.case).among(FURTHER_DERIVATIVES) <= own.traits


def is_sum(own: Condition, wrong: WrongElements, key: str) -> bool:
    """Whether the gradient adds a right part to the wrong one, as its tensor is passed twice."""
    return "tensor twice" not in own.traits and len(wrong.parameters(key)) > 1


def is_extreme(own: Condition) -> bool:
    return "large" in own.traits or "tiny" in own.traits


def _limit(own: Condition, error: float) -> float:
    """Return the largest error to excuse. Extreme values and cancellation make errors vary more."""
    if is_extreme(own):
        return ORDER**2 * max(error, _SMALLEST_EXTREME)
    return error * (ORDER**2 if "slight" in own.traits else ORDER)


def is_same_order(error: float, other: float, roundoff: float) -> bool:
    low, high = sorted(min(max(abs(x), _ROUNDINGS * roundoff), 1) for x in (error, other))
    return high <= ORDER * low


def is_similar_factor(factor: float | None, other: float, within: float = SIMILAR_FACTOR) -> bool:
    low, high = factor_range(other, within)
    return factor is not None and low <= factor <= high


def _larger(one: float | None, other: float | None) -> float | None:
    return None if one is None or other is None else max(one, other)


def _is_within(error: float | None, recorded: float | None) -> bool:
    return recorded is None or (1 if error is None else error) <= ORDER * recorded
