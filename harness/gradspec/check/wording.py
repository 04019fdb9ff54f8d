"""Findings, from the numbers that were wrong."""

from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check.differences.gradcheck import Refuted
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import Arrays
from gradspec.check.truth.band import GRADIENT
from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import number
from gradspec.compare.patterns import pattern
from gradspec.program.dtypes import Array

_ALONE = "only this element"


def _with_errors(finding: CheckFinding, error: float, allowed: float) -> CheckFinding:
    limit = f"rounding allows {allowed:.2g}" if np.isfinite(allowed) else "it must be finite"
    message = f"{finding.message}; the error is {abs(error):.2g}, and {limit}"
    return replace(finding, message=message, error=float(abs(error)), allowed=float(allowed))


def _at_element(
    key: str, index: Any, seen: float, right: float, shape: Any, at: Arrays
) -> CheckFinding:
    index = tuple(map(int, index))
    place = f" at {list(index)}" if index else ""
    message = f"{key} is {number(seen, right)}{place}, but should be {number(right, seen)}"
    name = key.removeprefix(GRADIENT)
    alike = [n for n, x in at.items() if x.shape == shape and x.dtype.kind == "f"]
    if aligned := sorted(alike, key=lambda other: other != name)[:3]:
        message += ", where " + ", ".join(f"{n} = {number(at[n][index])}" for n in aligned)
    kind: Any = "nan" if not np.isfinite(seen) else "value" if key == name else "gradient"
    return CheckFinding(kind, message, name, index)


def beyond_band(
    key: str, observed: Array, bound: Bound, values: Arrays, ranks: int
) -> CheckFinding:
    misses = bound.misses(observed)
    badness = np.nan_to_num(np.abs(observed - bound.truth) / bound.band, nan=np.inf)
    index = np.unravel_index(np.argmax(np.where(misses, badness, -1)), misses.shape)
    finding = _at_element(key, index, observed[index], bound.truth[index], misses.shape, values)
    found = pattern(observed, bound.truth, misses, values, ranks)
    if misses.size > 1:
        count = f" ({misses.sum()} of {misses.size} elements wrong)"
        finding = replace(finding, message=finding.message + count)
        found = ", ".join(filter(None, [found, _ALONE])) if misses.sum() == 1 else found
    if found is None and np.isfinite(observed).all():
        # In half precision the elements are too noisy to show one factor, but their sum is not.
        factor = np.nansum(observed * bound.truth) / np.nansum(bound.truth**2)
        if factor and not bound.misses(observed / factor).any():
            found = f"scaled by {factor:.4g}"
    error = observed[index] - bound.truth[index]
    allowed = np.broadcast_to(bound.band, misses.shape)[index]
    return _with_errors(replace(finding, pattern=found), error, allowed)


def off_scale(key: str, error: float, limit: float) -> CheckFinding:
    name = key.removeprefix(GRADIENT)
    direction = "large" if error > 0 else "small"
    message = f"{key} is {100 * abs(error):.2g}% too {direction} overall, and rounding allows"
    message += f" {100 * limit:.2g}%"
    kind: Any = "value" if key == name else "gradient"
    digits = 3 - int(np.log10(abs(error)))
    scaling = f"scaled by {1 + error:.{digits}g}"
    return CheckFinding(kind, message, name, pattern=scaling, error=abs(error), allowed=limit)


def against_differences(
    name: str, gradient: Array, refuted: Refuted, values: Arrays
) -> CheckFinding:
    key, support, misses = GRADIENT + name, refuted.support, refuted.misses
    ends = [np.unravel_index(support[n], gradient.shape) for n in (0, -1)]
    if support.size == 1:
        element = float(gradient[ends[0]])
        finding = _at_element(key, ends[0], element, refuted.slope, misses.shape, values)
    else:
        first, last = ([int(i) for i in end] for end in ends)
        seen, right = number(refuted.claimed, refuted.slope), number(refuted.slope, refuted.claimed)
        message = (
            f"{key} gives the slope {seen} along a direction within {first} to {last}, but it"
            f" should be {right}; this precision cannot single out an element"
        )
        finding = CheckFinding("gradient", message, name)
    finding = _with_errors(finding, refuted.claimed - refuted.slope, refuted.allowed)
    if misses.sum() == 1 < misses.size and np.isfinite(refuted.claimed):
        return replace(finding, pattern=_ALONE)
    # Only a few true values are known. NaN for the others lets no pattern be read from them.
    truth = np.where(misses, np.nan, gradient)
    if refuted.is_scaled and refuted.claimed and refuted.slope:
        misses = np.asarray(gradient != 0)
        truth = np.asarray(gradient * (refuted.slope / refuted.claimed))
    return replace(finding, pattern=pattern(gradient, truth, misses, values))
