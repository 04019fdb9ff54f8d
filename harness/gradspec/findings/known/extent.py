"""How far a known fault reaches: the size of its errors, its trigger, and whose gradient it spoils.

A condition says which cases an entry is about. The extent says which of their wrong elements it
explains, so that another fault of the same op is not excused with it.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gradspec.findings.known.condition import FURTHER, Condition
from gradspec.findings.known.wrong_elements import (
    ANY_ARGUMENT,
    Masks,
    Trigger,
    WrongElements,
    choices_of,
    holds,
    only_node,
    size_of,
)
from gradspec.findings.traits import usage_traits
from gradspec.program.dtypes import Array
from gradspec.program.usage import Derivative

ORDER = 10
"""Errors within this factor of each other are of the same order."""
SAME_FACTOR = 5
_ROUNDINGS = 64
"""Errors of up to so many roundings are all alike."""
_HUGE = 1e30
_EXTREME = frozenset(["large", "tiny"])
_SMALLEST_EXTREME = 1e-4
_SMALLEST_DOWNSTREAM = 1e-3


@dataclass(frozen=True)
class Extent:
    """Whatever is None or empty restricts nothing."""

    error: float | None = None
    """Of the pinned case: see `relative_error`."""
    largest_error: float | None = None
    """Of all cases of the fault: see `WrongElements.errors`."""
    downstream_error: float | None = None
    """The same for the gradients behind a wrong result, and for further derivatives."""
    factor: float | None = None
    """Each wrong number is the right one times about this."""
    where: frozenset[Trigger] = frozenset()
    gradients: frozenset[str] = frozenset()
    """The inputs of the op whose gradients may be wrong."""
    options: frozenset[str] = frozenset()
    """See `choices_of`."""
    least_size: int | None = None
    """In elements of the largest input."""

    def explained(self, own: Condition, wrong: WrongElements, key: str) -> Array:
        """For each element of that wrong tensor, whether this fault can be the cause."""
        case, shape = wrong.case, wrong.masks[key].shape
        is_lone = only_node(case) is not None
        if own.is_of_any_op and not is_lone:
            return np.ones(shape, bool)  # Other ops amplify an error, and have their own specs.
        if is_lone and not (
            self.options <= choices_of(case) and size_of(case) >= (self.least_size or 0)
        ):
            return np.zeros(shape, bool)
        if is_further(own, wrong):
            is_within = self._downstream_limit(own) >= (wrong.errors(key) if wrong.has_sizes else 0)
            return np.broadcast_to(is_within, shape)
        fits = holds(self.where if is_lone else (), case, shape)
        if self.gradients and case.usage.derivative == Derivative.REVERSE:
            names = wrong.parameters(key)
            fits = fits & bool(not names or names & self.gradients)
        if not wrong.has_sizes:
            return fits
        if self.factor is not None and not is_sum(own, wrong, key):
            fits = fits & wrong.is_scaled(key, *factors_like(self.factor))
        elif self.largest_error is not None:
            limit = _limit(own, max(self.largest_error, _ROUNDINGS * case.runnable.format.roundoff))
            fits = fits & (wrong.errors(key) <= limit)
        return np.asarray(fits & (wrong.gradient_error <= self._downstream_limit(own)))

    def _downstream_limit(self, own: Condition) -> float:
        if self.downstream_error is None:
            return 1
        return _limit(own, max(self.downstream_error, _SMALLEST_DOWNSTREAM))

    def joined(self, other: "Extent") -> "Extent":
        """For the same pinned case."""
        factors = self.factor, other.factor
        is_scaled = factors[0] is not None and is_like(factors[1], factors[0], 2)
        return Extent(
            self.error,
            _larger(self.largest_error, other.largest_error),
            _larger(self.downstream_error, other.downstream_error),
            self.factor if is_scaled else None,
            self.where & other.where,
            self.gradients and other.gradients and self.gradients | other.gradients,
            self.options & other.options,
            min(self.least_size or 0, other.least_size or 0) or None,
        )

    def covers(self, other: "Extent") -> bool:
        """Whether it explains all that was seen of the other."""
        if self.factor is not None:
            has_sizes = is_like(other.factor, self.factor, 2)
        else:
            has_sizes = _is_within(other.largest_error, self.largest_error)
        return (
            has_sizes
            and self.options <= other.options
            and (self.least_size or 0) <= (other.least_size or 0)
            and _is_within(other.downstream_error, self.downstream_error)
            and self.where <= other.where | {Trigger(ANY_ARGUMENT, x.trait) for x in other.where}
            and (not self.gradients or bool(other.gradients and other.gradients <= self.gradients))
        )


def unexplained(faults: Iterable[tuple[Condition, Extent]], wrong: WrongElements) -> Masks:
    """The wrong elements that none of these faults explains. A case may meet several."""
    masks = wrong.masks
    for own, extent in faults:
        left = {key: mask & ~extent.explained(own, wrong, key) for key, mask in masks.items()}
        masks = {key: mask for key, mask in left.items() if mask.any()}
    return masks


def is_further(own: Condition, wrong: WrongElements) -> bool:
    """Whether the case takes a derivative that the condition does not."""
    return not usage_traits(wrong.case) & FURTHER <= own.traits


def is_sum(own: Condition, wrong: WrongElements, key: str) -> bool:
    """The gradient of a tensor that is given twice adds a right part to the wrong one."""
    return "tensor twice" not in own.traits and len(wrong.parameters(key)) > 1


def is_extreme(own: Condition) -> bool:
    return bool(own.traits & _EXTREME)


def _limit(own: Condition, error: float) -> float:
    """An error grows with extreme values, and a loss of digits with each cancellation."""
    if is_extreme(own):
        return ORDER**2 * max(error, _SMALLEST_EXTREME)
    return error * (ORDER**2 if "slight" in own.traits else ORDER)


def relative_error(observed: float, right: float) -> float:
    return min(max((observed - right) / right, -_HUGE), _HUGE) if right else 1


def is_same_order(error: float, other: float, roundoff: float) -> bool:
    low, high = sorted(min(max(abs(x), _ROUNDINGS * roundoff), 1) for x in (error, other))
    return high <= ORDER * low


def factors_like(factor: float, within: float = SAME_FACTOR) -> tuple[float, float]:
    """The range of those with the same sign, which are about as far from 1 and from 0."""
    from_one = sorted(1 + (factor - 1) * x for x in (within, 1 / within))
    from_zero = sorted(factor * x for x in (within, 1 / within))
    return max(from_one[0], from_zero[0]), min(from_one[1], from_zero[1])


def is_like(factor: float | None, other: float, within: float = SAME_FACTOR) -> bool:
    low, high = factors_like(other, within)
    return factor is not None and low <= factor <= high


def _larger(one: float | None, other: float | None) -> float | None:
    return None if one is None or other is None else max(one, other)


def _is_within(error: float | None, recorded: float | None) -> bool:
    return recorded is None or (1 if error is None else error) <= ORDER * recorded
