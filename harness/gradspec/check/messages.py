"""Build the findings for wrong numbers."""

from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import GRADIENT, Arrays
from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss
from gradspec.compare.patterns import pattern
from gradspec.program.dtypes import Array, Shape

SINGLE_ELEMENT = "only this element"


def wrong_element(
    miss: Miss, shape: Shape, values: Arrays, allowed: float, count: int | None = None
) -> CheckFinding:
    """Build the finding for one element of an output or gradient."""
    name = miss.key.removeprefix(GRADIENT)
    own_first = dict(sorted(values.items(), key=lambda item: item[0] != name))
    message = miss.describe(shape, own_first, count, allowed)
    kind: Any = "value" if miss.key == name else "gradient"
    kind = kind if np.isfinite(miss.observed) else "nan"
    error = abs(miss.observed - miss.right)
    return CheckFinding(
        kind, message, name, miss.index, error=error, allowed=float(allowed), right=miss.right
    )


def outside_band(
    key: str, observed: Array, bound: Bound, values: Arrays, ranks: int
) -> CheckFinding:
    """Build the finding for a tensor that misses its band, with the pattern of the errors."""
    misses = bound.misses(observed)
    miss = Miss.worst(key, observed, bound, misses)
    found = pattern(observed, bound.truth, misses, values, ranks)
    if misses.sum() == 1 < misses.size:
        found = ", ".join(filter(None, [found, SINGLE_ELEMENT]))
    if found is None and np.isfinite(observed).all():
        # In half precision single elements are too noisy to show a factor, but a fit over all can.
        factor = np.nansum(observed * bound.truth) / np.nansum(bound.truth**2)
        if factor and not bound.misses(observed / factor).any():
            found = f"scaled by {factor:.4g}"
    allowed = np.broadcast_to(bound.band, misses.shape)[miss.index]
    return replace(wrong_element(miss, misses.shape, values, allowed, misses.sum()), pattern=found)


def wrong_scale(key: str, error: float, limit: float) -> CheckFinding:
    name = key.removeprefix(GRADIENT)
    direction = "large" if error > 0 else "small"
    message = f"{key} is {100 * abs(error):.2g}% too {direction} overall, and rounding allows"
    message += f" {100 * limit:.2g}%"
    kind: Any = "value" if key == name else "gradient"
    digits = 3 - int(np.log10(abs(error)))
    scaling = f"scaled by {1 + error:.{digits}g}"
    return CheckFinding(
        kind, message, name, pattern=scaling, error=abs(error), allowed=limit, right=1.0
    )
