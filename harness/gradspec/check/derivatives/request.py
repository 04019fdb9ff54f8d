"""Run the further derivatives that the caller asked for, and add them to the report."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gradspec.check.checker import Checker
from gradspec.check.derivatives.checker import DerivativeChecker
from gradspec.check.derivatives.forward import ForwardChecker
from gradspec.check.derivatives.second_order import SecondOrderChecker
from gradspec.check.derivatives.vmap import VmapChecker
from gradspec.check.report import ModeResult, Report
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_CHECKERS: dict[Further, Callable[[Checker], DerivativeChecker]] = {
    Further.SECOND_ORDER: SecondOrderChecker,
    Further.FORWARD: ForwardChecker,
    Further.VMAP: VmapChecker,
}


def judge_further(first: Checker, derivative: Further, modes: Sequence[Mode]) -> None:
    """Judge one derivative in each mode in which the first derivative has passed."""
    report, framework = first.report, first.framework
    if reason := framework.lacks_derivative(derivative, Mode()):
        report.results.append(_lacking(derivative, Mode(), reason))
        return
    passed = {x.mode for x in report.results if x.verdict == "pass" and not x.derivative}
    results: dict[Mode, ModeResult] = {}
    for mode in modes:
        if reason := _lacks(first, derivative, mode):
            results[mode] = _lacking(derivative, mode, reason)
        elif (str(mode) not in passed or first.base_mode.parts) and not (
            derivative == Further.VMAP and first.has_no_gradient and not mode.parts
        ):
            reason = "the first derivative did not pass"
            results[mode] = ModeResult(str(mode), "not run", reason=reason)
    if running := [mode for mode in modes if mode not in results]:
        checker = _CHECKERS[derivative](first)
        checker.run(running)
        results |= dict(zip(running, checker.report.results, strict=True))
        _merge(checker, report)
    for mode in modes:
        variant = str(framework.resolved(mode))
        report.results.append(replace(results[mode], derivative=str(derivative), variant=variant))


def _lacks(first: Checker, derivative: Further, mode: Mode) -> str | None:
    if "sharded" in mode:
        return "only the first derivative is checked on distributed tensors"
    if derivative == Further.FORWARD and "recompute" in mode:
        return "forward mode has no backward pass in which to recompute"
    return first.framework.lacks_derivative(derivative, first.framework.resolved(mode))


def _lacking(derivative: Further, mode: Mode, reason: str) -> ModeResult:
    result = ModeResult(str(mode), "unsupported", reason=reason)
    return replace(result, derivative=str(derivative), is_lacking=True)


def _merge(checker: DerivativeChecker, report: Report) -> None:
    own, name = checker.report, str(checker.derivative)
    for finding in own.findings:
        is_larger = bool(checker.subject.captures.modules)
        if is_larger and (custom := checker.custom_functions):
            finding = replace(finding, layer=f"probably in {' or '.join(custom)}")
        report.findings.append(replace(finding, derivative=name))
    if own.findings or not report.findings:
        report.cause = own.cause or report.cause
    if any(result.verdict == "pass" for result in own.results):
        report.derivatives.append(name)
        report.notes.append(f"{name}: compared with {own.truth}")
    report.dropped |= {
        f"{x} ({name})": why for x, why in own.dropped.items() if x not in report.dropped
    }
    report.gaps += [f"{name}: {gap}" for gap in own.gaps if gap not in report.gaps]
    report.notes += [f"{name}: {note}" for note in own.notes if note not in report.notes]
