"""Values and one-sided derivatives in float64, with their errors, for large cases."""

import numpy as np

from precise.differences import moved, quotients
from precise.interpreter import OutOfReach, in_float64
from precise.sums import LONG_SUM, length, with_fsum
from refgrad.core import Arithmetic

_LEVELS = 8
_AT_A_KINK = 2.0**-18
"""Among many elements, a rival may lie within a step. Far smaller steps tell it from a tie."""
_NEAR, _STEP_BESIDE = 2.0**-14, 2.0**-21
"""How far a neighbouring point lies, and the step there, as parts of the first step."""


class InFloat64:
    """Richardson's extrapolation of halved steps. Each term takes its most settled entry."""

    def __init__(self, quantity):
        self.name = "float64 with math.fsum"
        if quantity.directions:
            self.name = "Richardson differences in float64"
            asked = [
                np.abs(quantity.point[name][np.not_equal(x, 0)] if hasattr(x, "shape") else 0)
                for direction in quantity.directions
                for name, x in direction.items()
            ]
            sizes = np.concatenate([np.ravel(x) for x in asked])
            self.step = 2.0 ** (np.frexp(sizes[sizes > 0].min(initial=1))[1] - 8)
            self.may_move = _may_move(quantity)
            quantity.terms(quantity.point, evaluate=_unless_it_sorts_ties)
            self.part = 1
            self.part = _AT_A_KINK if self._sides_differ(quantity) else 1

    def _sides_differ(self, quantity):
        if quantity.directions[1:]:  # A higher order would have no digits left.
            return False
        (right, error), (left, more) = (self.limits(quantity, (side,)) for side in (1, -1))
        slight = 1e-3 * np.abs([right, left]).max(initial=0)
        return (np.abs(right - left) > 2 * (error + more) + slight).any()

    def limits(self, quantity, sides, offset=None, signs=None):
        with np.errstate(all="ignore"):
            if not sides:
                best, error = _values(quantity, signs)
            elif offset:
                point = moved(quantity.point, offset, _NEAR * self.step)
                best, error = self._slopes(quantity, point, sides, signs, _STEP_BESIDE, 2)
            else:
                best, error = self._slopes(
                    quantity, quantity.point, sides, signs, self.part, _LEVELS
                )
        if not np.isfinite(error).all():
            raise OutOfReach("the numbers in float64 are not finite")
        return best, 16 * error

    def _slopes(self, quantity, point, sides, signs, part, levels):
        first = part * self.step
        table = [
            quotients(quantity, point, sides, first / 2**n, False, signs) for n in range(levels)
        ]
        live = self.may_move | np.any(table, 0)
        size = np.abs(quantity.terms(point))[live]
        best, error = np.full(size.shape, np.nan), np.full(size.shape, np.inf)
        row = []
        for level, found in enumerate(table):
            above, row = row, [found[live]]
            noise = np.where(row[0] == 0, 0, size * 2.0**-48 / (first / 2**level) ** len(sides))
            for order, coarse in enumerate(above, 1):
                row.append(row[-1] + (row[-1] - coarse) / (2**order - 1))
                estimate = np.abs(row[-1] - coarse) + noise
                best, error = np.where(estimate < error, row[-1], best), np.fmin(estimate, error)
        # A term that never moved may have been too large to show its slope.
        error += np.where(best == 0, size * 2.0**-52 / first ** len(sides), 0)
        results = np.zeros((2, len(live)))
        results[:, live] = best, error
        return results


def _unless_it_sorts_ties(step, operands):
    """A few neighbouring points cannot give an element each rank among many equal ones."""
    sorts = step.primitive.name in ("ordered", "positions") and not step.params.get("running")
    if sorts and (np.diff(np.sort(operands[0])) == 0).any():
        raise OutOfReach("it sorts equal elements, and has too many orders to try")
    return in_float64(step, operands)


def _may_move(quantity):
    """Which terms a NaN in the moved elements reaches. The others, however many, add no error."""
    direction = {n: np.where(x != 0, np.nan, 0) for n, x in quantity.directions[0].items()}
    return quantity.terms(moved(quantity.point, direction, 1)) != quantity.terms(quantity.point)


def _values(quantity, signs):
    """The error is what random roundings of every primitive do, so that it shows a cancellation."""
    rng = np.random.default_rng(0)

    def noisy(step, operands):
        result = with_fsum(step, operands)
        is_exact = step.primitive.arithmetic in (Arithmetic.MOVES, Arithmetic.DECIDES)
        if is_exact or result.dtype.kind != "f":
            return result
        by_fsum = step.primitive.name == "sum" and length(step) > LONG_SUM
        roundings = 1 if by_fsum else length(step)
        return np.asarray(result * (1 + roundings * 2.0**-52 * rng.choice([-1, 1], result.shape)))

    values, *others = (
        quantity.terms(quantity.point, signs=signs, evaluate=x) for x in (with_fsum, noisy, noisy)
    )
    return values, np.abs(np.subtract(others, values)).max(0) + np.abs(values) * 2.0**-52
