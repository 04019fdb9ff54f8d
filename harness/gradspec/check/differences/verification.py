"""Verify a function's gradients by finite differences of its own outputs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from gradspec.check.cases.variations import CheckCases
from gradspec.check.differences.gradcheck import Gradcheck, WrongGradient
from gradspec.check.differences.richardson import Differences
from gradspec.check.differences.rounding import backward_roundoff, inner_roundoff
from gradspec.check.messages import SINGLE_ELEMENT, Shown, wrong_element
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import (
    GRADIENT,
    CaseFailed,
    PassError,
    PassInputs,
    PassResult,
    PassRunner,
)
from gradspec.compare.mismatch import Miss, describe_error, number
from gradspec.program.dtypes import FORMATS, Array

_CASES_TRIED = 3
_LARGE = 0.4
"""A trial error above this size is tried on every case, since the verdict may depend on it."""
_CLEAR = 0.05
"""Differences confirm a gradient only if they would have caught a relative error of this size."""
_MARGIN = 1.2
"""A safety factor: a gradient that is really wrong rounds differently from a scaled one."""


@dataclass(frozen=True)
class Verified:
    """The result for a gradient in which finite differences found nothing wrong."""

    estimate: float
    """Roughly the smallest relative error that the differences would have caught."""
    refutes: Callable[[float], bool] = lambda factor: False
    """Returns whether the differences would reject the gradient if it were scaled by a factor."""
    is_flat: bool = False
    """Whether the differences show that the outputs do not depend on this input."""
    inner_roundoff: float = 0.0
    """The roundoff inside forward and backward, if it is coarser than the inputs and outputs."""


@dataclass(frozen=True)
class _Scaled:
    """A runner that makes one gradient wrong on purpose."""

    runner: PassRunner
    name: str
    factor: float

    def run(self, call: PassInputs) -> list[PassResult]:
        results = self.runner.run(call)
        for result in (result for result in results if self.name in result.gradients):
            result.gradients[self.name] = self.factor * result.gradients[self.name]
        return results


class _Verifier:
    def __init__(
        self, cases: CheckCases, runner: PassRunner, call: PassInputs, inner: float
    ) -> None:
        self.cases, self.runner, self.call, self.inner = cases, runner, call, inner
        domains = cases.domains.items()
        self.formats = {name: FORMATS[call.precision or d.format.name] for name, d in domains}
        self.limits = {name: d.limits.satisfied_by(call.values[name]) for name, d in domains}
        self.differences = Differences(runner, call, self.formats, self.limits, inner)

    def _inner_roundoff(self, name: str, gradient: Array) -> float:
        """Measure the roundoff inside, or for a zero gradient read it from the ops' dtypes."""
        halves = self.cases.subject.ops.formats & {"bfloat16", "float16"}
        if halves and not (gradient.any() or self.cases.domains[name].format.is_half):
            return max(FORMATS[dtype].roundoff for dtype in halves)
        return inner_roundoff(self.differences, name, gradient)

    def verdict(self, name: str, gradient: Array, locates: bool) -> WrongGradient | Verified:
        """Verify one gradient. If in doubt, retry while allowing for a coarser dtype inside."""
        # A constant with seven digits is no mistake in a function that is used in float32.
        lenient = min(self.cases.domains[name].format.roundoff, FORMATS["float32"].roundoff)

        def probed(differences: Differences) -> tuple[Gradcheck, WrongGradient | float]:
            roundoff = max(differences.roundoff, self.formats[name].roundoff, lenient)
            may_cross = self.cases.subject.may_cross_limits and not isinstance(self.runner, _Scaled)
            gradcheck = Gradcheck(differences, name, gradient, roundoff, may_cross, locates)
            return gradcheck, gradcheck.verdict()

        (gradcheck, verdict), inner = probed(self.differences), 0.0
        is_unclear = gradcheck.inconclusive or gradcheck.is_imprecise
        is_in_doubt = isinstance(verdict, WrongGradient) or is_unclear
        if is_in_doubt and (inner := self._inner_roundoff(name, gradient)):
            # Step between bfloat16 numbers, which a cast to bfloat16 leaves unchanged.
            half = FORMATS["bfloat16"]
            formats = dict.fromkeys(self.formats, half) if inner == half.roundoff else self.formats
            coarse = Differences(self.runner, self.call, formats, self.limits, inner)
            gradcheck, verdict = probed(coarse)
            # An input with hardly any effect makes the outputs look rough too.
            noise = backward_roundoff(self.differences, name, gradient)
            inner = inner if inner / 64 < noise < 16 * inner else 0.0
        if isinstance(verdict, WrongGradient):
            return verdict
        refutes = cache(partial(_refutes, self.cases, self.runner, self.call, self.inner, name))
        return Verified(verdict, refutes, gradcheck.is_flat, inner)


def _refutes(
    cases: CheckCases, runner: PassRunner, call: PassInputs, inner: float, name: str, factor: float
) -> bool:
    wrong = _Scaled(runner, name, factor)
    try:
        gradient = wrong.run(replace(call, watches=False))[0].gradients[name]
        locates = abs(factor - 1) > _LARGE
        verdict = _Verifier(cases, wrong, call, inner).verdict(name, gradient, locates)
    except PassError:
        return False
    return isinstance(verdict, WrongGradient)


def verify_by_differences(
    cases: CheckCases,
    runner: PassRunner,
    call: PassInputs,
    result: PassResult,
    names: Collection[str],
    inner: float = 0.0,
) -> dict[str, Verified]:
    """Verify the gradients of the inputs in `names`, and raise `CaseFailed` if one is wrong.

    `inner` is a roundoff that the function is known to have inside.
    """
    verifier, found = _Verifier(cases, runner, call, inner), {}
    for name in names:
        gradient = result.gradients[name]
        verdict = verifier.verdict(name, gradient, locates=True)
        if isinstance(verdict, WrongGradient):
            shown = Shown.of(GRADIENT + name, result, call.values)
            raise CaseFailed(_finding(name, gradient, verdict, shown), call)
        found[name] = verdict
    return found


def agrees_with_differences(
    cases: CheckCases, runner: PassRunner, call: PassInputs, name: str
) -> bool | None:
    """Return whether the gradient that `runner` gives is right, or None if that stays open."""
    if (gradient := runner.run(call)[0].gradients.get(name)) is None:
        return None
    verdict = _Verifier(cases, runner, call, 0.0).verdict(name, gradient, locates=False)
    if isinstance(verdict, WrongGradient):
        return False
    return True if verdict.estimate < _CLEAR else None


def _finding(name: str, gradient: Array, refuted: WrongGradient, shown: Shown) -> CheckFinding:
    key, support, misses = GRADIENT + name, refuted.support, refuted.misses
    first, last = (tuple(map(int, np.unravel_index(support[n], gradient.shape))) for n in (0, -1))
    claimed, slope, allowed = refuted.claimed, refuted.slope, float(refuted.allowed)
    if support.size == 1:
        miss = Miss(key, first, float(gradient[first]), slope)
        finding = wrong_element(miss, misses.shape, shown, allowed)
    else:
        first, last = shown.index(first), shown.index(last)
        message = (
            f"{key} gives the slope {number(claimed, slope)} along a direction within {list(first)}"
            f" to {list(last)}, but it should be {number(slope, claimed)}; this precision cannot"
            f" single out an element; {describe_error(claimed - slope, allowed)}"
        )
        finding = CheckFinding("gradient", message, name, allowed=allowed)
    finding = replace(finding, error=float(abs(claimed - slope)), right=float(slope))
    if shown.is_single(misses) and np.isfinite(claimed):
        return replace(finding, pattern=SINGLE_ELEMENT)
    # Only a few true values are known. NaN for the others lets no pattern be read from them.
    truth = np.where(misses, np.nan, gradient)
    if refuted.is_scaled and claimed and slope:
        misses = np.asarray(gradient != 0)
        truth = np.asarray(gradient * (slope / claimed))
    return replace(finding, pattern=shown.pattern(gradient, truth, misses))


def detectable(cases: Sequence[Verified], least: float) -> float:
    """Return a relative error, at least `least`, that the differences really catch in a gradient.

    A failure has to pass several confirmations, so the estimate is tested on a scaled gradient.
    """
    by_precision = sorted((x for x in cases if x.estimate < np.inf), key=lambda x: x.estimate)
    estimates = [x.estimate for x in by_precision if x.estimate < 1]
    # Take the median, since the best case's tolerance may be narrow by chance.
    size = max(least, float(np.median(estimates))) if estimates else 1.0
    if size <= least and 1000 * np.median(estimates or [1]) < least:
        return least

    def is_refuted(factor: float) -> bool:
        tried = by_precision if abs(factor - 1) > _LARGE else by_precision[:_CASES_TRIED]
        return any(case.refutes(factor) for case in tried)

    for size in [*(x for n in range(20) if (x := size * 3**n) < 0.5), max(least, 0.6)]:
        if is_refuted(1 + size / _MARGIN) and is_refuted(1 - size / _MARGIN):
            # Test a zero gradient too: with no signs to follow, its probes are less sensitive.
            return size if size < 1e-3 or is_refuted(0) else np.inf
    return 1.0 if is_refuted(0) and is_refuted(2) else np.inf
