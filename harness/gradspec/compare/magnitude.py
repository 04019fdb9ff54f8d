"""Tell errors in the last digits from errors that matter."""

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.program.dtypes import FORMATS, Array

NEGLIGIBLE_ERROR = FORMATS["float16"].roundoff
"""Training tolerates this relative error, since mixed precision makes it in every op."""
_NEGLIGIBLE_ROUNDINGS = 16
"""The same for half precision, counted in roundings."""
_SMALLEST_SCALE = 1e-3


def gross_errors(
    observed: Array, truth: Array, roundoff: float, least: float = NEGLIGIBLE_ERROR
) -> Array:
    """Return a mask of the elements whose error is not negligible.

    A true value near 0 has no leading digits to get right. Its error is measured against the
    tensor's largest value, but a large neighbour must not hide the error of an ordinary one.
    """
    largest = np.abs(truth).max(where=np.isfinite(truth), initial=0)
    scale = np.fmax(np.abs(truth), np.clip(largest, _SMALLEST_SCALE, 1))
    allowed = max(least, _NEGLIGIBLE_ROUNDINGS * roundoff)
    with np.errstate(all="ignore"):
        return np.asarray(~(np.abs(observed - truth) <= allowed * scale))


def gross_misses(
    observed: Array, bound: Bound, roundoff: float, least: float = NEGLIGIBLE_ERROR
) -> Array:
    return np.asarray(gross_errors(observed, bound.truth, roundoff, least) & bound.misses(observed))
