"""Rate how much a failure matters to the users of a framework."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from gradspec.codegen.documented import Citation, Fault
from gradspec.codegen.target import Target
from gradspec.compare.magnitude import NEGLIGIBLE_ERROR, gross_misses
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Array
from gradspec.program.masks import maskable_inputs
from gradspec.program.numbers import input_text

Severity: TypeAlias = Literal["high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")
"""The most severe first."""
Ground: TypeAlias = Literal["silent", "loud", "last digits", "extreme", "documented"]

LARGEST_USUAL = 1e4
SMALLEST_USUAL = 1e-6
"""The magnitudes that real models meet. The second is also the distance from a domain's end."""
LOUD_KINDS = {"raised": "raises an exception", "crash": "crashes", "timeout": "hangs"}
_LARGEST_USUAL_RESULT = 1e15


class Rating(NamedTuple):
    ground: Ground
    reason: str

    @property
    def severity(self) -> Severity:
        return "high" if self.ground == "silent" else "medium" if self.ground == "loud" else "low"

    @property
    def rank(self) -> int:
        """0 for the most severe."""
        return SEVERITIES.index(self.severity)


SILENT = Rating("silent", "The result is silently wrong on input that real models meet.")
LAST_DIGITS = Rating("last digits", "Only the last digits are wrong.")


def loud(kind: str) -> Rating:
    return Rating("loud", f"It {LOUD_KINDS[kind]}, so it does not go unnoticed.")


def extreme(need: str) -> Rating:
    return Rating("extreme", f"It needs {need}, which real models seldom meet.")


def rate(case: Case, failure: Failure, citation: Citation | None = None) -> Rating:
    """Rate a failure by this case alone. Shrinking is what makes the case the mildest one."""
    if citation:
        return Rating("documented", citation.says)
    if failure.kind in LOUD_KINDS:
        return loud(failure.kind)
    need = next(_extreme_needs(case, failure), None)
    if not is_gross(case, failure):
        return _negligible(failure, need)
    return extreme(need) if need else SILENT


def cited(target: Target, case: Case, failure: Failure) -> Citation | None:
    """Return the place in the framework's docs that allows this failure, if there is one."""
    is_extreme = any(_extreme_needs(case, failure))
    return target.documented(Fault(case, failure.kind, failure.site, is_extreme))


def is_gross(case: Case, failure: Failure, least: float = NEGLIGIBLE_ERROR) -> bool:
    """Whether more than the last digits are wrong, by a relative error above `least`."""
    if not failure.observed or failure.refutation or failure.kind == "mutation":
        return not failure.is_slight
    return any(truth.size for truth in _grossly_missed(case, failure, least))


def _negligible(failure: Failure, need: str | None) -> Rating:
    miss = failure.miss
    if not miss or (error := abs(miss.observed - miss.right)) <= 0.1 * abs(miss.right):
        return LAST_DIGITS
    if need and miss.right:
        return extreme(need)
    return Rating(
        "last digits", f"The right value is close to 0, and the error is only {error:.2g}."
    )


def nearest_end(values: Array, domain: Domain) -> Array:
    """Return what each value lies closest to: 0, or an end of its domain."""
    ends = np.array([end for end in (0.0, domain.low, domain.high) if np.isfinite(end)])
    return np.asarray(ends[np.argmin(np.abs(np.asarray(values)[..., None] - ends), -1)])


def _grossly_missed(
    case: Case, failure: Failure, least: float = NEGLIGIBLE_ERROR
) -> Iterator[Array]:
    """Yield, for each wrong tensor, the true values of its grossly wrong elements."""
    for key, observed in failure.observed.items():
        bound = failure.bounds[key]
        yield bound.truth[gross_misses(observed, bound, case.runnable.format.roundoff, least)]


def _extreme_needs(case: Case, failure: Failure) -> Iterator[str]:
    maskable = {x.name for x in maskable_inputs(case.runnable)}
    for x in (x for x in case.runnable.slots if x.kind == "float"):
        values = case.values[x.name]
        is_mask = ~np.isfinite(values) | ((values.real < -LARGEST_USUAL) & (x.name in maskable))
        values = values[~is_mask]
        distance = np.abs(values - nearest_end(values, x.domain))
        is_extreme = np.abs(values) > LARGEST_USUAL
        is_extreme |= (distance > 0) & (distance < SMALLEST_USUAL)
        yield from (f"an input of {input_text(value)}" for value in values[is_extreme][:1])
    missed = np.abs(np.concatenate([[], *_grossly_missed(case, failure)]))
    if missed.size and missed.min() > _LARGEST_USUAL_RESULT:
        yield f"a result as large as {missed.min():.2g}"
