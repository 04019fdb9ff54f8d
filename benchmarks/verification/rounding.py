"""What moving a case's numbers by a few roundings does to a quantity."""

from dataclasses import replace
from functools import reduce

import numpy as np
from mpmath import mp

from precise.span import one_side

ROUNDINGS = 4
_GROUPS = 12
_EXACT_BITS = 2304
"""Enough for the sum of any two float64."""


def amplitudes(claim):
    """How far each element may move, relative to itself. So a zero stays."""
    format = claim.format
    few = ROUNDINGS * format.roundoff
    found = {n: np.full(x.shape, few) for n, x in claim.rounded.items()}
    for name, x in claim.intermediates.items():  # An intermediate may also underflow.
        lost = np.where(x == 0, 0, format.grain / np.maximum(np.abs(x), format.grain))
        found[name] = np.minimum(few + lost, 1)
    return found


def with_exact_decisions(quantity, format):
    """One op has no rounding to plead where it compares or rounds numbers that the dtype holds.

    So `round(2.5)` stays 2 when the point moves, and `hardshrink` stays 0 on its threshold.
    """
    decided = {}

    def record(step, operands, result):
        exact = (x == format.round(x.astype(np.float64)) for x in operands)
        decided[step.result] = reduce(np.logical_and, exact), result
        return result

    with mp.workprec(_EXACT_BITS):
        quantity.forward.run(quantity.point, precisely=True, decide=record)
    return replace(quantity, decided=decided)


def error_of_plain_loops(quantity, method, format):
    """How far the quantity moves if each long sum adds one term after the other, in the dtype."""
    if not quantity.has_long_sums:
        return 0.0
    accumulator = np.float64 if format.name == "float64" else np.float32
    exact, looped = (
        one_side(replace(quantity, accumulator=x), method) for x in (None, accumulator)
    )
    return abs(looped.middle - exact.middle) if looped.exists and exact.exists else 0.0


def moved_spans(quantity, method, amplitudes):
    """The quantity at moved points, the last two being the worst to first order.

    Every span is one that some real movement gives: a sum of sensitivities would count a tie once
    for each element that can break it. With many elements, a group of them moves together.
    """
    rng = np.random.default_rng(0)
    sizes = [x.size for x in amplitudes.values()]
    groups = rng.permutation(sum(sizes)) % _GROUPS
    signs = rng.choice([-1.0, 1.0], len(groups))

    def at(movement):
        point = dict(quantity.point)
        parts = np.split(movement, np.cumsum(sizes))[:-1]
        for (name, amplitude), part in zip(amplitudes.items(), parts, strict=True):
            change = point[name] * (amplitude * part.reshape(amplitude.shape))
            point[name] = np.asarray(point[name] + change)
        return one_side(replace(quantity, point=point), method)

    centre, worst, spans = one_side(quantity, method).middle, np.zeros(len(groups)), []
    for group in np.unique(groups):
        movement = signs * (groups == group)
        spans.append(at(movement))
        if not spans[-1].exists:  # At the edge of the domain, only the other way is open.
            movement = -movement
            spans.append(at(movement))
        worst += movement * (-1 if spans[-1].middle < centre else 1)
    return [*spans, at(worst), at(-worst)]
