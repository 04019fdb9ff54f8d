"""One-sided limits of difference quotients, term by term, each with a bound on its error.

A limit is infinite at a pole or a jump, and NaN on a side where the function is not defined.
"""

import math

import numpy as np
from mpmath import mp

from precise.interpreter import OutOfReach, cost, lifted

_LARGEST_COST = 60_000
_NEGLIGIBLE_BITS = 1100
"""Below 2 ** -1100 lies no float64."""
_STEP_BITS = 64
_UNEQUAL = (1, 0.625, 0.28125)
"""Steps of different sizes, or opposite directions would cancel and stay on a kink."""


def moved(point, direction, step):
    return {**point, **{n: np.asarray(point[n] + x * step) for n, x in direction.items()}}


def quotients(quantity, point, sides, step, precisely, signs):
    held, steps = {}, [side * size * step for side, size in zip(sides, _UNEQUAL, strict=False)]
    directions = [
        {name: point[x] if isinstance(x, str) else x for name, x in direction.items()}
        for direction in quantity.directions
    ]

    def nested(point, depth):
        if depth == len(steps):
            return quantity.terms(point, precisely, held, signs)
        here = nested(point, depth + 1)
        there = nested(moved(point, directions[depth], steps[depth]), depth + 1)
        # An infinite term that does not move has no slope.
        return np.where(there == here, 0, there - here) / steps[depth]

    with np.errstate(all="ignore"):
        return nested(point, 0)


def _bits(arrays):
    """How far from 1 the magnitudes reach, in either direction."""
    numbers = np.concatenate([np.ravel(x).astype(np.float64) for x in arrays] + [np.ones(1)])
    return int(np.abs(np.frexp(numbers[np.isfinite(numbers)])[1]).max())


class InMpmath:
    """Two steps, far below any scale of the inputs and far apart, show what the limit is."""

    name = "mpmath"

    def __init__(self, quantity, step_bits=_STEP_BITS):
        # A third order takes twice the evaluations, at more points and with more digits.
        if cost(quantity.forward.graph) * (4 if quantity.directions[2:] else 1) > _LARGEST_COST:
            raise OutOfReach("the case is too large for mpmath")
        self.scale = _bits(quantity.point.values())
        self.step_bits = step_bits
        lost = len(quantity.directions) * (self.scale + 4 * step_bits)
        needed = lost + _NEGLIGIBLE_BITS + self.scale + _bits([quantity.terms(quantity.point)])
        # Few distinct precisions, since mpmath computes its tables anew for each.
        self.precision = 256 * math.ceil(needed / 256)

    def limits(self, quantity, sides, offset=None, signs=None):
        """With an `offset`, the limit is taken as the point is approached from that direction."""
        with mp.workprec(self.precision):
            point = {n: lifted(x) if x.dtype.kind == "f" else x for n, x in quantity.point.items()}
            if not sides:
                terms = quantity.terms(point, True, signs=signs)
                return terms, np.zeros(len(terms))
            levels = []
            for bits in (self.step_bits, 2 * self.step_bits):
                near, step = (mp.ldexp(1, -self.scale - n * bits) for n in (1, 2))
                start = moved(point, offset or {}, near)
                levels.append(quotients(quantity, start, sides, step, True, signs))
            found = [_limit(coarse, fine) for coarse, fine in zip(*levels, strict=True)]
        return np.array([x for x, _ in found], object), np.array([float(e) for _, e in found])


def _limit(coarse, fine):
    if abs(fine) < mp.ldexp(1, 50 - _NEGLIGIBLE_BITS):
        return mp.zero, 0
    if not (mp.isfinite(coarse) and mp.isfinite(fine)):
        return fine, 0
    if abs(fine - coarse) <= abs(fine) / 2**20:
        return fine, abs(fine - coarse) / 2**30  # The error falls at least as the step's root.
    if abs(fine) < abs(coarse) / 2:
        return mp.zero, 2 * abs(fine)
    if abs(fine) > 1.01 * abs(coarse):  # Even a logarithm grows by more.
        return mp.inf * mp.sign(fine), 0
    raise OutOfReach("the difference quotients have no limit")
