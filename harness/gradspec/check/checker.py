"""Run the cases in each mode, and narrow a failure down to the smallest mode."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gradspec.check import constants, diagnosis, moved
from gradspec.check.cases.variations import CheckCase, CheckCases
from gradspec.check.conjugates import conjugate_cause
from gradspec.check.inspection import cuts_off_a_reentrant_region
from gradspec.check.judge import Judge
from gradspec.check.overwrites import Overwrites
from gradspec.check.report import CheckFinding, ModeResult, Report
from gradspec.check.running.calls import (
    CaseDropped,
    CaseFailed,
    MetadataError,
    PassError,
    PassInputs,
    PassRunner,
)
from gradspec.check.running.device import DeviceFailed
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import NothingToCheck
from gradspec.check.truth.sources import SourceSelector
from gradspec.check.truth.truths import Truths
from gradspec.check.verdict import is_asked, verdict_without_failures
from gradspec.program.modes import Mode, combinations

_PRECISIONS = {"tf32": "TF32"}


class Checker:
    """Runs one check, and fills in its report."""

    def __init__(
        self, cases: CheckCases, axes: dict[str, int], overwrites: Overwrites, report: Report
    ) -> None:
        self.cases, self.axes, self.overwrites, self.report = cases, axes, overwrites, report
        self.subject = cases.subject
        self.framework = self.subject.framework
        self.failures: list[tuple[Mode, CheckCase, PassInputs]] = []
        """The mode, case and inputs behind each finding of the report."""
        self._runners: dict[Mode, PassRunner] = {}
        self._cannot_run: dict[Mode, str] = {}
        """The reason why each unsupported mode cannot run."""
        self._bad_example: str | None = None
        """The reason why the example cannot be judged in any mode, if there is one."""
        self._mutations: list[tuple[CheckCase, CaseFailed]] = []
        self.base_mode = Mode()
        """The first mode that can run. Without `ref`, it gives the truth."""
        self.is_random = False
        self.truths: Truths | None = None
        self.conjugate_cause: str | None = None
        """The cause of a finding that a conjugate explains."""

    def run(self, modes: Sequence[Mode], only: CheckCase | None = None) -> None:
        try:
            self.truths = self._choose_truths(modes)
        except CaseFailed as failed:
            self._add_finding(self.base_mode, self.cases.example, failed)
        truths = self.truths
        for mode in modes:
            cases = [only] if only else self._cases(mode)
            verdict = self._mode_result(mode, cases, truths)
            self.report.results.append(replace(verdict, variant=str(self.framework.resolved(mode))))
        # Overwritten tensors are reported last, so that the other modes are still judged.
        for case, mutation in self._mutations:
            self._add_finding(Mode(), case, mutation)
        if truths:
            self.report.gaps += sorted(truths.gaps)
            self._note_precision(truths)

    @property
    def asked(self) -> list[str]:
        """The tensors whose gradients the caller wants."""
        return [name for name in self.subject.differentiated if is_asked(self.cases, name)]

    @property
    def has_no_gradient(self) -> bool:
        """Whether the framework refused to differentiate `fn` in eager mode."""
        return Mode() in self._cannot_run

    def _cases(self, mode: Mode) -> Iterable[CheckCase]:
        return self.cases.for_mode(mode)

    def _hint(self) -> str | None:
        return constants.hint(self.subject)

    def _note_precision(self, truths: Truths) -> None:
        dtype, name = truths.first.dtype, truths.first.format.name
        self.report.precision = _PRECISIONS.get(name, name)
        if name != dtype:
            self.report.notes.append(
                f"fn rounds to the precision of {self.report.precision} inside, though its tensors"
                f" are {dtype}, so it was judged at that precision"
            )

    def _runner(self, mode: Mode) -> PassRunner:
        if mode not in self._runners:
            resolved = self.framework.resolved(mode)
            dtypes = {slot.dtype for slot in self.subject.slots.values()}
            dtypes.update(self.cases.complex_outputs.values())
            lacking = self.framework.lacks(resolved, dtypes)
            if "static" in mode:
                lacking = lacking or self.subject.ops.cannot_compile
            if reason := lacking or self._lacks(mode) or self._moved_api(mode):
                raise PassError("it cannot run:", reason, is_refusal=True)
            self._runners[mode] = self._new_runner(resolved)
        return self._runners[mode]

    def _lacks(self, mode: Mode) -> str | None:
        """Say why a mode cannot run this function, even if it is right."""
        if "recompute" in mode and self.is_random and self.subject.redraws_when_recomputing:
            return f"fn is random, and {self.subject.redraws_when_recomputing}"
        if "sharded" in mode and self.subject.captures.keras_variables:
            return "gradspec.check does not send Keras layers to the ranks"
        return None

    def _moved_api(self, mode: Mode) -> str | None:
        return moved.why_not(self.framework.name, *dict(mode.parts))

    def _new_runner(self, mode: Mode) -> PassRunner:
        if "sharded" in mode:
            from gradspec.check.running.ranks import RankRunner

            return RankRunner(self.subject, mode, self.axes)
        return LocalRunner(self.subject, "fn", mode)

    def _choose_truths(self, modes: Sequence[Mode]) -> Truths | None:
        """Find the first mode that runs the example, and choose where the truth comes from."""
        point = self.cases.example.point
        for mode in dict.fromkeys([Mode(), *modes]):
            try:
                runner = self._runner(mode)
                example = runner.run(PassInputs(point.values, point.seed))[0]
                if not example.outputs:
                    reasons = "".join(f"; {x}: {why}" for x, why in self.subject.unchecked.items())
                    raise NothingToCheck(f"{self.subject.name} returns no float tensor{reasons}")
                self.base_mode = mode
                selector = SourceSelector(self.cases, runner, example, self.report)
                self.is_random, truths = selector.is_random, selector.truths()
                example = selector.example
                self.cases.outputs = [x for x in example.outputs if x not in example.detached]
                self.cases.complex_outputs = example.complex_outputs
                return truths
            except PassError as error:
                hint = None if mode.parts else self._hint()
                self._cannot_run[mode] = f"{error} ({hint})" if hint else str(error)
                self.report.cause = self.report.cause or error.__cause__
            except CaseDropped as dropped:
                self._bad_example, self.report.cause = str(dropped), dropped.__cause__
                break
        return None

    def _mode_result(
        self, mode: Mode, cases: Iterable[CheckCase], truths: Truths | None
    ) -> ModeResult:
        name = str(mode)
        can_run = not (self._failed_part(mode) or mode in self._cannot_run or self._bad_example)
        if truths and can_run and (result := self._judge_mode(mode, cases, truths)):
            return result
        if (part := self._failed_part(mode)) == name:
            return ModeResult(name, "fail")
        if part:
            return ModeResult(name, "fail" if can_run else "not run", reason=f"{part} fails")
        if self._bad_example:
            return ModeResult(name, "undecided", reason=self._bad_example)
        if reason := self._moved_api(mode):
            return ModeResult(name, "undecided", reason=reason)
        if mode in self._cannot_run:
            return ModeResult(name, "unsupported", reason=self._cannot_run[mode])
        return ModeResult(name, "not run", reason="there is no truth to compare it with")

    def _failed_part(self, mode: Mode) -> str | None:
        """Return the name of a failed mode whose features are all part of this mode."""
        own = set(self.framework.resolved(mode).parts)
        modes = (m for m, _, _ in self.failures if set(self.framework.resolved(m).parts) <= own)
        return next(map(str, modes), None)

    def _new_judge(self, mode: Mode) -> Judge:
        return Judge(self.cases, self._runner(mode), mode, self.is_random, self.overwrites)

    def _judge_mode(
        self, mode: Mode, cases: Iterable[CheckCase], truths: Truths
    ) -> ModeResult | None:
        """Judge all cases in one mode. Return None if the mode fails or cannot run."""
        case, judge = self.cases.example, None
        own_sizes, refusal = self.cases.dimensions.sizes, ""
        varied: dict[str, bool] = {}
        try:
            judge = self._new_judge(mode)
            for first in cases:
                waiting = [first]
                for case in waiting:
                    reason = self._judge_case(judge, case, truths)
                    if reason and case is first:
                        waiting += self.cases.one_size_at_a_time(case)
                    for name, size in (case.sizes or {}).items():
                        varied[name] = varied.get(name) or (not reason and size != own_sizes[name])
                        refusal = refusal or reason or ""
        except PassError as error:
            self._cannot_run[mode] = str(error)
            self.report.cause = self.report.cause or error.__cause__
            return None
        except CaseDropped as dropped:
            self._bad_example, self.report.cause = str(dropped), dropped.__cause__
            return None
        except CaseFailed as failed:
            self.report.cause = failed.__cause__
            at, simplest = self.base_mode, failed
            if not failed.is_from_differences:
                at, simplest = self._smallest_failing_mode(mode, case, failed, truths)
            self._add_finding(at, case, simplest)
            return None
        finally:
            self._mutations += judge.mutations.values() if judge else ()
        if finding := judge.wrong_scale():
            case = replace(self.cases.example, label="all cases together")
            call = replace(truths.at(case.point).call, uses_originals=True)
            self._add_finding(mode, case, CaseFailed(finding, call))
            return None
        # Static and sharded modes get only a few sizes, and a kernel may refuse them all.
        is_thorough = "static" not in mode and "sharded" not in mode
        varied = varied if is_thorough or not self.report.checked else {}
        result = self._verdict(judge, varied, refusal)
        if not judge.mutations:
            return result
        verdict = f"are right on {result.cases} cases"
        if result.verdict != "pass":
            verdict = f"are undecided: {result.reason}"
        reason = f"it overwrites {', '.join(judge.mutations)}; the gradients {verdict}"
        return replace(result, verdict="fail", reason=reason)

    def _verdict(self, judge: Judge, varied: Mapping[str, bool], refusal: str) -> ModeResult:
        return verdict_without_failures(judge, self.cases, varied, refusal, self.report)

    def _judge_case(self, judge: Judge, case: CheckCase, truths: Truths) -> str | None:
        """Judge one case, and return the reason if it was dropped. Raise `CaseFailed` if it fails.

        The example is never dropped. Instead this raises `PassError` if the mode cannot run it, and
        `CaseDropped` if no mode can judge it.
        """
        call, is_measuring = PassInputs(case.point.values, case.point.seed, way=case.way), True
        is_first, label = case is self.cases.example, case.label
        try:
            expected = truths.at(case.point)
            call, is_measuring = replace(expected.call, way=case.way), False
            self.cases.extreme_format = truths.ref.format if truths.ref else None
            judge.judge(case, expected)
            truths.compare_in_higher_precision(case.point)
            return None
        except CaseDropped as dropped:
            if is_first:
                raise
            reason = str(dropped)
        except CaseFailed as failed:
            if self._rounds_more_coarsely(failed, case, truths):
                return self._judge_case(judge, case, truths)
            if not (reason := self._reason_to_drop(failed, judge, case, truths)):
                raise
            label += f" in {judge.mode}" if judge.mode.parts else ""
        except DeviceFailed as failure:
            failure.case = label
            raise
        except MetadataError as error:
            raise CaseFailed(CheckFinding("shape", str(error)), call) from None
        except PassError as error:
            reason, has_ref = str(error), truths.ref is not None
            if is_measuring and error.is_from_ref:
                if is_first:
                    raise CaseDropped(f"ref's {error}") from error.__cause__
                reason = f"ref's {error}"
            elif self._is_fault(error, case, judge.mode, has_ref and not is_first):
                finding = CheckFinding("raised", reason)
                raise CaseFailed(finding, call, is_measuring) from error.__cause__
            elif is_first:
                raise
            elif judge.mode.parts and not is_measuring:
                label += f" in {judge.mode}"
        self.report.dropped[label] = reason
        return reason

    def _rounds_more_coarsely(self, failed: CaseFailed, case: CheckCase, truths: Truths) -> bool:
        """Measure the precision again, since a library may use TF32 for some sizes only."""
        if failed.is_from_differences or failed.finding.allowed is None or case.point.is_extreme:
            return False
        call = replace(failed.call, watches=False, wanted=None, uses_originals=False)
        return truths.finds_coarser_format(replace(call, stays_compiled=False))

    def _reason_to_drop(
        self, failed: CaseFailed, judge: Judge, case: CheckCase, truths: Truths
    ) -> str:
        """Return why a failure is not the fault of `fn`, or "" if it is."""
        finding = failed.finding
        if case.may_leave_domain and finding.tensor not in self.cases.domains:
            return "fn and ref agree only on values like the example's"
        if truths.is_saturation(case.point, finding):
            return "the gradient is saturated, and differs only by rounding"
        # A plain square overflows in float16 too. Only an `exp` can always be made stable.
        may_overflow = case.point.enlarges and not (truths.ref or self.subject.ops.has_exp)
        if may_overflow and truths.own.dtype == "float16" and finding.error == math.inf:
            return "fn overflows in float16, and there is no ref to show that it need not"
        is_example = case is self.cases.example
        if is_example and diagnosis.is_cleared_by_a_hook(finding, judge.runner, failed.call):
            raise CaseDropped(
                f"a hook clears the gradient of {finding.tensor} in backward, so it cannot be"
                " judged; check the module without that hook"
            )
        is_variation = case.wanted and not (case.is_as_called or case.stays_compiled)
        if is_variation and cuts_off_a_reentrant_region(self.subject, failed.call):
            return "the input of a reentrant checkpoint must require a gradient"
        mode = self.framework.resolved(judge.mode)
        if case.input_layout != "contiguous" and (fault := self.framework.fault_with_strides(mode)):
            truths.gaps.add(f"strided inputs give wrong gradients in {judge.mode}: {fault}")
            return fault
        return ""

    def _smallest_failing_mode(
        self, mode: Mode, case: CheckCase, failed: CaseFailed, truths: Truths
    ) -> tuple[Mode, CaseFailed]:
        """Rerun a failed case with fewer of the mode's features, and return the first failure."""
        for features in combinations(dict(mode.parts))[:-1]:
            part = Mode(tuple((f, mode.variant(f)) for f, _ in features.parts))
            try:
                with suppress(PassError, CaseDropped):
                    self._judge_case(self._new_judge(part), case, truths)
            except CaseFailed as simpler:
                return part, simpler
        return mode, failed

    def _add_finding(self, mode: Mode, case: CheckCase, failed: CaseFailed) -> None:
        if self.subject.ops.doubt and failed.finding.kind in ("value", "gradient", "nan"):
            self._bad_example = f"{self.subject.ops.doubt}. Here, {failed.finding.message}"
            return
        call = failed.call
        finding = self._described(failed.finding, mode, call)
        if finding.kind == "raised" and case is self.cases.example and not mode.parts:
            finding = replace(finding, pattern=self._hint() or finding.pattern)
        label = f"{case.label}, in {call.precision}" if call.precision else case.label
        self.report.findings.append(replace(finding, mode=str(mode), case=label))
        self.failures.append((mode, case, call))

    def _described(self, finding: CheckFinding, mode: Mode, call: PassInputs) -> CheckFinding:
        """Add the likely cause to a finding."""
        cause = diagnosis.cause(finding, self._runner(mode), call, mode)
        if not cause and mode == self.base_mode:
            cause = self._look_for_a_conjugate(finding, call)
        return replace(finding, pattern=cause or finding.pattern)

    def _look_for_a_conjugate(self, finding: CheckFinding, call: PassInputs) -> str | None:
        if not (self.truths and finding.kind == "gradient" and finding.tensor):
            return None
        self.conjugate_cause = conjugate_cause(self.cases, self.truths.own, call, finding.tensor)
        return self.conjugate_cause

    def _is_fault(self, error: PassError, case: CheckCase, mode: Mode, ref_accepts: bool) -> bool:
        """Return whether an exception is a finding. Only forward may refuse its inputs."""
        if error.is_refusal:
            # The one refusal that counts: backward fails for the caller's own `requires_grad`,
            # after it has worked with more gradients.
            return case.is_as_called and error.phase == "backward" and not mode.parts
        if error.phase != "forward":
            return True
        is_unusual = case.may_leave_domain or not case.is_plain
        return ref_accepts and not (error.is_deliberate or mode.parts or is_unusual)
