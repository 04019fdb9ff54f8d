"""The decision on a finding that says: this element is observed, but that is right."""

from dataclasses import dataclass

import numpy as np

from precise.differences import InMpmath
from precise.in_float64 import InFloat64
from precise.interpreter import OutOfReach
from precise.span import Span, one_side, span
from verification.rounding import (
    ROUNDINGS,
    amplitudes,
    error_of_plain_loops,
    moved_spans,
    with_exact_decisions,
)

CONFIRMED, FALSE_ALARM, UNDECIDED, NOT_CHECKABLE = (
    "CONFIRMED",
    "FALSE ALARM",
    "UNDECIDED",
    "NOT CHECKABLE",
)
_OTHER_SIGNS = 4


@dataclass(frozen=True)
class Decision:
    verdict: str
    reason: str
    method: str = ""
    right: str = ""
    is_between_sides: bool = False
    """Then only the gradient as a whole can still be wrong."""


def decide_element(claims, key, index, observed, truth, slack=0):
    return _by_either_method(claims.element(key, index), observed, truth, slack)


def decide_subgradient(claims, gradients):
    """A shift or a scaling keeps a tie, so along it every subgradient has the same slope.

    None if each such slope is right.
    """
    format = claims.runnable.format
    ways = {"a shift": lambda name: np.ones(gradients[name].shape)}
    if claims.has_gradients_like_the_inputs:
        ways["a scaling"] = claims.values.get
    for names in dict.fromkeys([tuple(gradients), *((name,) for name in gradients)]):
        for way, along in ways.items():
            direction = {name: along(name) for name in names}
            terms = np.concatenate([(gradients[n] * x).ravel() for n, x in direction.items()])
            if not np.isfinite(terms).all():
                continue
            slack = ROUNDINGS**2 * (format.roundoff * np.abs(terms).sum() + format.smallest)
            found = _by_either_method(claims.gradient_along(direction), terms.sum(), None, slack)
            if found.verdict == CONFIRMED:
                what = f"no subgradient: along {way} of {', '.join(names)}"
                return Decision(CONFIRMED, f"{what}, {found.reason}", found.method, found.right)
    return None


def estimate(claim):
    """The number from one side, and the name of the method."""
    try:
        method = InMpmath(claim.quantity)
    except OutOfReach:
        method = InFloat64(claim.quantity)
    return one_side(claim.quantity, method).middle, method.name


def _by_either_method(claim, observed, truth, slack=0):
    obstacles = []
    for method in (InMpmath, InFloat64):
        try:
            return _decide(claim, method(claim.quantity), observed, truth, slack)
        except OutOfReach as obstacle:
            obstacles.append(str(obstacle))
    return Decision(UNDECIDED, "; ".join(obstacles))


def _decide(claim, method, observed, truth, slack):
    quantity, format, intermediates = claim.quantity, claim.format, claim.intermediates.values()
    right = span(quantity, method)

    def decision(verdict, reason, **more):
        return Decision(verdict, reason, method.name, str(right), **more)

    if not right.exists or (right.is_jump and not np.isfinite(observed)):
        return decision(FALSE_ALARM, "there is a pole or a jump, and so no right number")
    if right.is_kink and quantity.forward.has_cone and np.isnan(observed):
        return decision(FALSE_ALARM, "the tip of a cone has no derivative")
    if any(np.any(np.abs(x[np.isfinite(x)]) > format.largest) for x in intermediates):
        return decision(FALSE_ALARM, "an intermediate result overflows the dtype")
    has_signs = "free_sign" in quantity.forward.primitives and np.isfinite(observed)
    if has_signs and _depends_on_signs(quantity, method):
        return decision(FALSE_ALARM, "it depends on a sign or a triangle that is left open")

    if isinstance(method, InMpmath) and not (intermediates or quantity.directions):
        quantity = with_exact_decisions(quantity, format)
    moved = moved_spans(quantity, method, amplitudes(claim))
    if intermediates and not all(x.exists for x in moved) and not np.isfinite(observed):
        return decision(FALSE_ALARM, "a few roundings take the program out of its domain")
    spans = [x for x in (right, *moved) if x.exists]
    low, high = min(x.low for x in spans), max(x.high for x in spans)
    slack += ROUNDINGS * format.roundoff * max(-low, high) + format.smallest
    allowed, error = Span(low - slack, high + slack), max(x.error for x in spans)

    if truth is not None and _is_wrong(truth, observed, allowed, error):
        return decision(FALSE_ALARM, f"our truth, {truth:.17g}, is wrong")
    if np.isinf(observed) and max(-allowed.low, allowed.high) > format.largest:
        return decision(FALSE_ALARM, "the right number overflows the dtype")
    if allowed.distance(observed) > error:
        # Another order of the terms may well err twice as much as this one.
        if allowed.distance(observed) <= 2 * error_of_plain_loops(quantity, method, format):
            return decision(FALSE_ALARM, "a plain loop over a long sum rounds as much")
        return decision(CONFIRMED, f"{observed:.17g} is observed, where {right} is right")
    if allowed.distance(observed) or 16 * error > allowed.high - allowed.low:
        return decision(UNDECIDED, f"the differences are good only to {error:.2g}")
    if right.is_kink and right.distance(observed) <= slack:
        reason = "there is a kink, and the observed number lies between its sides"
        return decision(FALSE_ALARM, reason, is_between_sides=True)
    return decision(FALSE_ALARM, f"moving the case by {ROUNDINGS} roundings explains the error")


def _depends_on_signs(quantity, method):
    first, *others = (one_side(quantity, method, s) for s in (None, *range(_OTHER_SIGNS)))
    return any(
        not abs(x.middle - first.middle) <= x.error + first.error + 1e-12 * abs(first.middle)
        for x in others
    )


def _is_wrong(truth, observed, allowed, error):
    """The truth is a float64, so it may err in digits that the finding does not rest on."""
    at_stake = abs(observed - truth) / 16 if np.isfinite(observed) else np.inf
    return allowed.distance(truth) > error + min(at_stake, 1e-9 * max(abs(truth), 1))
