"""Choose a tolerance that every right result meets, and that the observed result does not."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from gradspec.codegen.short.brief import Claim, Tolerance
from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss
from gradspec.program.dtypes import Array, by_parts

_MARGINS = (1.2, 1.005)
"""Room for rounding the expected values. The second is for an error that is barely too large."""
_FEWEST_DIGITS = 4


@dataclass(frozen=True)
class Fitted:
    claim: Claim
    bound: Bound
    """The truth and the band of the elements that are compared."""
    tolerance: Tolerance
    """The tolerance in effect, even if the script does not spell it out."""


def fitted(
    key: str, bound: Bound, observed: Array | None, default: Tolerance | None, sides: int = 1
) -> Fitted | None:
    """Fit a claim on the whole tensor, or else on its worst element.

    `sides` is 2 if the expected value is computed too, and so has a rounding error of its own.
    """
    bound = Bound(bound.truth, np.broadcast_to(bound.band, bound.truth.shape))
    parts: list[tuple[int, ...] | None] = [None]
    if observed is not None and observed.size > 1:
        parts.append(Miss.worst(key, observed, bound, bound.misses(observed)).index)
    for margin, index in product(_MARGINS, parts):
        truth, band = (np.asarray(x[index or ()]) for x in (bound.truth, bound.band))
        if not (np.isfinite(truth).all() and np.isfinite(band).all()):
            continue
        needed = margin * sides * band
        for tolerance in _tolerances(truth, needed, default):
            allowed = tolerance.atol + tolerance.rtol * np.abs(truth)
            wider = Bound(truth, 1.5 * allowed if sides > 1 else margin * allowed)
            is_told_apart = (
                observed is None or wider.misses(np.asarray(observed[index or ()])).any()
            )
            if np.all(allowed >= needed) and is_told_apart:
                right = shortened(truth, (allowed - band) / 4)
                claim = Claim(key, right, index, None if tolerance is default else tolerance)
                return Fitted(claim, Bound(truth, band), tolerance)
    return None


def _tolerances(truth: Array, needed: Array, default: Tolerance | None) -> Iterator[Tolerance]:
    """Yield the default, then powers of ten, then tighter numbers."""
    if default:
        yield default
    is_relative = needed < np.abs(truth)
    relative = needed[is_relative] / np.abs(truth[is_relative])
    for digits in (0, 1, 2, 3):
        rtol = _rounded_up(float(np.median(relative)) if relative.size else 0, digits)
        rest = (needed - rtol * np.abs(truth)).max(initial=0)
        # An underflow of the truth itself is no reason for a tolerance such as 1e-199.
        yield Tolerance(
            rtol, _rounded_up(max(rest, 1e-30) if rest and not digits else rest, digits)
        )


def _rounded_up(value: float, digits: int) -> float:
    """Round up to so many digits, or with none to a power of ten."""
    if value <= 0:
        return 0.0
    unit = 10.0 ** (np.floor(np.log10(value)) + 1 - digits)
    return float(f"{(np.floor(value / unit) + 1) * unit:.3g}")


def shortened(truth: Array, room: Array) -> Array:
    """Round each value to the digits that matter, moving it by at most `room`."""

    def short(right: float, most: float) -> float:
        spellings = (float(f"{right:.{digits}g}") for digits in range(_FEWEST_DIGITS, 18))
        zero = [0.0] if abs(right) < 1e-12 else []
        return next((x for x in (*zero, *spellings) if abs(x - right) <= most), right)

    if np.iscomplexobj(truth):
        return by_parts(lambda part: shortened(part, room / 2), truth)
    result, room = (np.array(x, float) for x in np.broadcast_arrays(truth, room))
    finite = np.isfinite(result)
    result[finite] = [*map(short, result[finite].tolist(), room[finite].tolist())]
    return result
