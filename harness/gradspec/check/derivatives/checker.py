"""What the checkers of further derivatives share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from gradspec.backends.autodiff_interface import AutodiffInterface
from gradspec.check import moved
from gradspec.check.cases.variations import CheckCase, CheckCases
from gradspec.check.checker import Checker
from gradspec.check.inspection import custom_backwards
from gradspec.check.judge import Judge
from gradspec.check.report import CheckFinding, Report
from gradspec.check.running.calls import CaseFailed, PassError, PassInputs, Way
from gradspec.check.truth.truths import Truths
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_REPEATED = ("the example", "other values", "some zeros")
"""The cases that the other interfaces run too."""


class DerivativeChecker(Checker, ABC):
    """Judges one further derivative, in a report of its own."""

    derivative: Further

    def __init__(self, first: Checker, cases: CheckCases) -> None:
        """`first` has judged the first derivative."""
        super().__init__(cases, {}, first.overwrites, Report("", "", first.report.seed))
        self.first = first

    def _new_judge(self, mode: Mode) -> Judge:
        return Judge(self.cases, self._runner(mode), mode, False, self.overwrites)

    def _moved_api(self, mode: Mode) -> str | None:
        return moved.why_not(self.framework.name, self.derivative, *dict(mode.parts))

    def _hint(self) -> None:
        return None

    def _is_fault(self, error: PassError, case: CheckCase, mode: Mode, ref_accepts: bool) -> bool:
        """An op may lack a rule or refuse an input, but a rule that works once must not crash."""
        is_usual = case.is_plain and not (case.may_leave_domain or mode.parts)
        is_declined = error.is_refusal or error.is_deliberate or case is self.cases.example
        is_new = case.label not in self.first.report.dropped
        # Without a hand-written rule, the error is a limit of the framework's own ops.
        return is_usual and is_new and not is_declined and bool(self.custom_functions)

    def _reason_to_drop(
        self, failed: CaseFailed, judge: Judge, case: CheckCase, truths: Truths
    ) -> str:
        if self.first.is_random and failed.finding.kind == "value":
            return "fn drew other random numbers than in a plain call"
        return super()._reason_to_drop(failed, judge, case, truths)

    def _with_other_interfaces(
        self, cases: Iterable[CheckCase], mode: Mode, main: AutodiffInterface
    ) -> Iterator[CheckCase]:
        """Yield the cases, and then a few of them again for each other interface."""
        repeated = []
        for case in cases:
            repeated += [case] if case.label in _REPEATED else []
            yield case
        for other in (x for x in self.framework.interfaces if x is not main and not mode.parts):
            for case in repeated:
                label = f"{case.label}, with {other.name}"
                yield replace(case, label=label, way=Way(other), is_repeat=True)
                if case is self.cases.example and label in self.report.dropped:
                    reason = self.report.dropped.pop(label)
                    self.report.notes.append(f"not checked with {other.name}: {reason}")
                    break

    def _described(self, finding: CheckFinding, mode: Mode, call: PassInputs) -> CheckFinding:
        message = finding.message if finding.kind == "raised" else self._message(finding)
        cause = None
        if not mode.parts:
            with suppress(PassError, KeyError):
                cause = self._cause(finding, call)
        elif any(x.verdict == "pass" and x.mode == "eager" for x in self.report.results):
            cause = f"the rule is right in eager mode, so {mode} ignores or changes it"
        pattern = "; ".join(filter(None, [finding.pattern, cause])) or None
        return replace(finding, message=message, pattern=pattern)

    @abstractmethod
    def _message(self, finding: CheckFinding) -> str:
        """Say in which derivative a number is wrong."""

    @abstractmethod
    def _cause(self, finding: CheckFinding, call: PassInputs) -> str | None:
        """Return the likely cause of a failure in eager mode."""

    def _advice(self, extent: str) -> str | None:
        return self.framework.causes.get((self.derivative, extent))

    @cached_property
    def custom_functions(self) -> list[str]:
        """Name the hand-written rules in `fn`, one of which is probably at fault."""
        return sorted(set(custom_backwards(self.first.subject, "fn").values()))
