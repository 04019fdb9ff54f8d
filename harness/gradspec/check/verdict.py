"""Decide whether a mode in which no case failed has passed, or has checked too little."""

from collections.abc import Mapping

from gradspec.check.cases.variations import CheckCases
from gradspec.check.judge import Judge
from gradspec.check.report import ModeResult, Report


def verdict_without_failures(
    judge: Judge, cases: CheckCases, varied: Mapping[str, bool], refusal: str, report: Report
) -> ModeResult:
    """Return "pass" or "undecided" for a mode, and note in the report what went unchecked.

    `varied` says for each named axis whether a second size was judged, and `refusal` says why not.
    """
    subject, mode, detectable = cases.subject, str(judge.mode), judge.detectable()

    def undecided(reason: str) -> ModeResult:
        return ModeResult(mode, "undecided", cases=judge.case_count, reason=reason)

    if not judge.case_count:
        evidence = " with evidence that the mode took effect" if judge.mode.parts else ""
        return undecided(f"no case was judged{evidence}")
    zeros = judge.zero_gradients()
    unproven = [name for name in subject.differentiated if name not in detectable.keys() | zeros]
    if not detectable and zeros:
        return undecided("a zero gradient would have passed, since the true one is zero here")
    is_first = not report.checked
    if is_first:
        report.checked = [name for name in subject.differentiated if name not in unproven]
        if shown := ", ".join(name for name in report.checked if name in zeros):
            report.notes.append(f"shown to have a gradient of zero: {shown}")
    if subject.unchecked:
        name, reason = next(iter(subject.unchecked.items()))
        return undecided(f"{name} could not be checked: {reason}")
    if asked := ", ".join(name for name in unproven if is_asked(cases, name) or not detectable):
        remedy = "an example in which it matters more" if subject.has_ref else "a ref"
        return undecided(
            f"a zero gradient would have passed for {asked}, since the true one is lost in"
            f" rounding or at kinks; give {remedy}, or tensors of a higher precision"
        )
    if varied and not any(varied.values()):
        return undecided(f"every other size was dropped: {refusal}")
    if is_first:
        if unproven:
            report.gaps.append(f"a zero gradient would have passed for {', '.join(unproven)}")
        if fixed := ", ".join(name for name, is_varied in varied.items() if not is_varied):
            report.gaps.append(f"every other size of {fixed} was dropped: {refusal}")
    if judge.drew_other_numbers:
        note = "fn drew other random numbers, so finite differences judged it"
        report.notes.append(f"{mode}: {note}")
    return ModeResult(mode, "pass", cases=judge.case_count, detectable=max(detectable.values()))


def is_asked(cases: CheckCases, name: str) -> bool:
    """Return whether the caller wants this gradient. By default, that is all but a mask's."""
    subject = cases.subject
    framework = subject.framework
    if framework.is_mutable and framework.marks_arguments and subject.requiring_grad:
        return name in subject.requiring_grad
    return not (cases.domains[name].is_mask or subject.slots[name].is_closed_over)
