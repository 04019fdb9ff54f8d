"""Fill in the report of a step from the outcomes of its trials."""

from gradspec.check.report import ModeResult
from gradspec.check.step.checker import Checker
from gradspec.check.step.clipping import UNCLIPPED
from gradspec.check.step.report import StepReport
from gradspec.check.step.trial import Outcome
from gradspec.text import first_few

_MANY_LOST = 0.5


def conclude(report: StepReport, checker: Checker) -> None:
    main, *others = checker.outcomes
    report.results = [_result(outcome) for outcome in checker.outcomes]
    report.precision = checker.format or "float32"
    report.gaps += [*checker.gaps, *main.gaps]
    report.gaps += [f"not checked {x.conditions.label}: {x.reason}" for x in others if x.reason]
    report.notes += checker.notes
    # Clipping spreads a fault of one layer over all gradients, so what is before it says more.
    failed = [outcome for outcome in checker.outcomes if outcome.diagnosis]
    shown = min(failed or [main], key=lambda outcome: outcome.conditions.label != UNCLIPPED)
    report.tensors = shown.rows
    if shown.diagnosis:
        report.findings = shown.diagnosis.findings(shown.conditions.label)
    elif main.reason:
        report.reason = main.reason
    else:
        _say_what_was_checked(report, checker)


def _result(outcome: Outcome) -> ModeResult:
    label = outcome.conditions.label
    if outcome.has_passed:
        detectable = max(outcome.detectable.values(), default=None)
        return ModeResult(label, "pass", cases=1, detectable=detectable)
    return ModeResult(
        label, "undecided" if outcome.reason else "fail", cases=1, reason=outcome.reason
    )


def _say_what_was_checked(report: StepReport, checker: Checker) -> None:
    rows = [row for outcome in checker.outcomes if outcome.has_passed for row in outcome.rows]
    gradients = [row for row in rows if row.quantity == "gradient" and row.step == 1]
    sharpest = checker.sharpest()
    shows_an_update = any(x.shows_an_update for x in checker.outcomes if x.has_passed)
    right = {row.name for row in gradients if row.verdict == "right"}
    blunt = [name for name in sharpest if name not in right]
    zeros = list(dict.fromkeys(row.name for row in gradients if row.name not in sharpest))
    report.sharpest = {name: error for name, error in sharpest.items() if name in right}
    report.checked = [name for name in checker.order if name in right or name in zeros]
    if zeros:
        report.notes.append(f"shown to have a gradient of zero: {first_few(zeros)}")
    if right and checker.ref.updates and not shows_an_update:
        report.gaps.append(
            "the update is too small to be judged; if a warm-up starts the learning rate at 0,"
            " take two steps"
        )
    if (lost := max(outcome.lost_updates for outcome in checker.outcomes)) > _MANY_LOST:
        report.gaps.append(
            f"{checker.format} rounds away the update of {lost:.0%} of the weights, which float32"
            " master weights would keep"
        )
    seen = {row.name for row in rows}
    parameters = checker.step.weights.parameters
    if unused := [name for name, x in parameters.items() if x.is_trainable and name not in seen]:
        report.notes.append(f"without a gradient in step and in ref: {first_few(unused)}")
    if len(blunt) > len(right) or not (right or (shows_an_update and not gradients)):
        why = "rounding or kinks hide them" if blunt else "those of ref are all zero or missing"
        report.reason = f"gradients of zero would have passed, since {why}"
    elif blunt:
        report.gaps.append(f"a zero gradient would have passed for {first_few(blunt)}")
