"""All the numbers that a quantity may rightly be: one, or an interval at a kink."""

import itertools
import math
from dataclasses import dataclass, replace

import numpy as np
from mpmath import mp

from precise.differences import InMpmath
from precise.sums import LONG_SUM, by_a_loop

_NEIGHBOURS = 8
_CLOSER_BITS = 256
_TIES = ("branch", "largest", "ordered", "positions", "singular_values", "eigenvalues", "nuclear")


@dataclass(frozen=True)
class Span:
    """Both ends are NaN where there is no such number: at a pole, or beyond the domain."""

    low: float
    high: float
    error: float = 0.0
    is_jump: bool = False
    """Then the ends are the slopes beside the jump."""

    @property
    def exists(self):
        return bool(np.isfinite([self.low, self.high]).all())

    @property
    def middle(self):
        return self.low / 2 + self.high / 2

    @property
    def is_kink(self):
        return self.high - self.low > 2 * self.error + 1e-12 * max(-self.low, self.high)

    def distance(self, number):
        return max(self.low - number, number - self.high, 0) if np.isfinite(number) else np.inf

    def __str__(self):
        if not self.exists:
            return "no finite number"
        return f"{self.low:.17g} to {self.high:.17g}" if self.is_kink else f"{self.middle:.17g}"


def _hull(samples):
    """Each term may take its own side, as each element of an op's result may."""
    error = float(np.max([errors for _, errors in samples], 0).sum())
    if samples[0][0].dtype != object:  # Limits in float64 are finite, and may be a million.
        limits = np.array([limits for limits, _ in samples])
        return Span(*(math.fsum(x[x != 0]) for x in (limits.min(0), limits.max(0))), error)
    lows, highs = [], []
    for term in zip(*(limits for limits, _ in samples), strict=True):
        defined = [x for x in term if not mp.isnan(x)]
        if not defined or any(map(mp.isinf, defined)):
            return Span(np.nan, np.nan)
        lows.append(min(defined))
        highs.append(max(defined))
    with mp.workprec(4096):  # The terms may cancel.
        return Span(float(mp.fsum(lows)), float(mp.fsum(highs)), error)


def one_side(quantity, method, signs=None):
    limits, errors = method.limits(quantity, (1,) * len(quantity.directions), signs=signs)
    if quantity.accumulator and np.count_nonzero(limits) > LONG_SUM:
        total = float(by_a_loop(limits.astype(np.float64), quantity.accumulator)[-1])
        return Span(total, total, float(errors.sum()))
    return _hull([(limits, errors)])


def span(quantity, method):
    """From each side, and from neighbouring points.

    The sides alone miss a kink such as that of median(1, 1, 1), where no one element moves the
    result, though at any neighbouring point one of them has a slope of 1.
    """
    order = len(quantity.directions)
    samples = [method.limits(quantity, sides) for sides in itertools.product((1, -1), repeat=order)]
    if order == 1 and not _hull(samples).exists:
        beside = _hull([method.limits(quantity, (1,), x) for x in _offsets(quantity)])
        return replace(beside, is_jump=True)
    may_tie = quantity.forward.primitives.intersection(_TIES)
    if order and may_tie and (isinstance(method, InMpmath) or _has_ties(quantity)):
        around = [method.limits(quantity, (1,) * order, x) for x in _offsets(quantity)]
        if not isinstance(method, InMpmath) and _adds_nothing(_hull(around), _hull(samples)):
            return _hull(samples)
        if _hull(samples).exists and not _hull(samples + around).exists:
            # A logarithm that is cut off at -100 looks like a pole from as near as 2 ** -144.
            closer = InMpmath(quantity, _CLOSER_BITS)
            around = [closer.limits(quantity, (1,) * order, x) for x in _offsets(quantity)]
        samples += around
    return _hull(samples)


def _adds_nothing(around, sides):
    """Slopes beside the point are coarse in float64, so they count only if they show a kink."""
    beyond = max(sides.low - around.low, around.high - sides.high)
    return beyond <= around.error <= 1e-3 * max(-around.low, around.high, 1)


def _has_ties(quantity):
    numbers = np.concatenate([quantity.point[name].ravel() for name in quantity.variables])
    return len(np.unique(np.abs(numbers))) < len(numbers)


def _offsets(quantity):
    """Opposite pairs. The elements that are asked about take each rank among their rivals."""
    rng, asked = np.random.default_rng(0), quantity.directions[0]
    for place in np.linspace(0.05, 1.1, _NEIGHBOURS):
        offset = {n: rng.uniform(-1, 1, quantity.point[n].shape) for n in quantity.variables}
        for name, x in asked.items():
            if name in offset and not isinstance(x, str) and np.count_nonzero(x) == 1:
                offset[name] = np.where(x != 0, place, offset[name])
            elif name not in offset and not np.ndim(x):  # It says how far such an element moves.
                offset[name] = np.asarray(2 * place)
        yield offset
        yield {name: -x for name, x in offset.items()}
