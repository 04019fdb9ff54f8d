"""Running the cases in each mode, and narrowing down what fails."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from gradspec.check import constants, diagnosis
from gradspec.check.cases.variations import CheckCase, CheckCases
from gradspec.check.conclusions import concluded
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
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import NothingToCheck
from gradspec.check.survey import cuts_off_a_reentrant_region
from gradspec.check.truth.sources import SourceSelector
from gradspec.check.truth.truths import Truths
from gradspec.program.modes import Mode, combinations

_PRECISIONS = {"tf32": "TF32"}


class Examination:
    def __init__(
        self, cases: CheckCases, axes: dict[str, int], overwrites: Overwrites, report: Report
    ) -> None:
        self.cases, self.axes, self.overwrites, self.report = cases, axes, overwrites, report
        self.subject = cases.subject
        self.framework = self.subject.framework
        self.failures: list[tuple[Mode, CheckCase, PassInputs]] = []
        """One for each finding of the report."""
        self._programs: dict[Mode, PassRunner] = {}
        self._unable: dict[Mode, str] = {}
        self._invalid: str | None = None
        """Why the example cannot be judged in any mode."""
        self._mutations: list[tuple[CheckCase, CaseFailed]] = []
        self._base = Mode()
        """The first mode that runs. Without `ref`, it gives the truth."""
        self._is_random = False

    def run(self, modes: Sequence[Mode], only: CheckCase | None = None) -> None:
        try:
            truths = self._truths(modes)
        except CaseFailed as wrong:
            self._blame(self._base, self.cases.example, wrong)
            truths = None
        for mode in modes:
            cases = [only] if only else self.cases.for_mode(mode)
            verdict = self._verdict(mode, cases, truths)
            self.report.results.append(replace(verdict, variant=str(self.framework.resolved(mode))))
        # They come last, since they keep no mode from being judged.
        for case, mutation in self._mutations:
            self._blame(Mode(), case, mutation)
        if truths:
            self.report.gaps += sorted(truths.gaps)
            self._note_precision(truths)

    def _note_precision(self, truths: Truths) -> None:
        dtype, name = truths.first.dtype, truths.first.format.name
        self.report.precision = _PRECISIONS.get(name, name)
        if name != dtype:
            self.report.notes.append(
                f"fn rounds to the precision of {self.report.precision} inside, though its tensors"
                f" are {dtype}, so it was judged at that precision"
            )

    def _program(self, mode: Mode) -> PassRunner:
        if mode not in self._programs:
            resolved = self.framework.resolved(mode)
            dtypes = {slot.dtype for slot in self.subject.slots.values()}
            if reason := self.framework.lacks(resolved, dtypes):
                raise PassError("it cannot run:", reason, is_refusal=True, is_deliberate=False)
            if "sharded" in mode:
                from gradspec.check.running.ranks import RankRunner

                self._programs[mode] = RankRunner(self.subject, resolved, self.axes)
            else:
                self._programs[mode] = LocalRunner(self.subject, "fn", resolved)
        return self._programs[mode]

    def _truths(self, modes: Sequence[Mode]) -> Truths | None:
        point = self.cases.example.point
        for mode in dict.fromkeys([Mode(), *modes]):
            try:
                runner = self._program(mode)
                example = runner.run(PassInputs(point.values, point.seed))[0]
                if not example.outputs:
                    reasons = (f"; {x}: {why}" for x, why in self.subject.unchecked.items())
                    raise NothingToCheck(
                        f"{self.subject.name} returns no float tensor{''.join(reasons)}"
                    )
                self._base = mode
                chooser = SourceSelector(self.cases, runner, example, self.report)
                self._is_random, truths = chooser.is_random, chooser.truths()
                example = chooser.example
                self.cases.outputs = [x for x in example.outputs if x not in example.detached]
                return truths
            except PassError as raised:
                hint = None if mode.parts else constants.hint(self.subject)
                self._unable[mode] = f"{raised} ({hint})" if hint else str(raised)
                self.report.cause = self.report.cause or raised.__cause__
            except CaseDropped as dropped:
                self._invalid, self.report.cause = str(dropped), dropped.__cause__
                break
        return None

    def _verdict(self, mode: Mode, cases: Iterable[CheckCase], truths: Truths | None) -> ModeResult:
        name = str(mode)
        can_run = not (self._failed_part(mode) or mode in self._unable or self._invalid)
        if truths and can_run and (result := self._judged(mode, cases, truths)):
            return result
        if (part := self._failed_part(mode)) == name:
            return ModeResult(name, "fail")
        if part:
            return ModeResult(name, "fail" if can_run else "not run", reason=f"{part} fails")
        if self._invalid:
            return ModeResult(name, "undecided", reason=self._invalid)
        if mode in self._unable:
            return ModeResult(name, "unsupported", reason=self._unable[mode])
        return ModeResult(name, "not run", reason="there is no truth to compare it with")

    def _failed_part(self, mode: Mode) -> str | None:
        own = set(self.framework.resolved(mode).parts)
        failed = (m for m, _, _ in self.failures if set(self.framework.resolved(m).parts) <= own)
        return next(map(str, failed), None)

    def _judge(self, mode: Mode) -> Judge:
        return Judge(self.cases, self._program(mode), mode, self._is_random, self.overwrites)

    def _judged(self, mode: Mode, cases: Iterable[CheckCase], truths: Truths) -> ModeResult | None:
        """None if the mode failed, or cannot run."""
        case, judge = self.cases.example, None
        own_sizes, refusal = self.cases.dimensions.sizes, ""
        varied: dict[str, bool] = {}
        try:
            judge = self._judge(mode)
            for first in cases:
                waiting = [first]
                for case in waiting:
                    reason = self._try(judge, case, truths)
                    if reason and case is first:
                        waiting += self.cases.one_size_at_a_time(case)
                    for name, size in (case.sizes or {}).items():
                        varied[name] = varied.get(name) or (not reason and size != own_sizes[name])
                        refusal = refusal or reason or ""
        except PassError as raised:
            self._unable[mode] = str(raised)
            return None
        except CaseDropped as dropped:
            self._invalid, self.report.cause = str(dropped), dropped.__cause__
            return None
        except CaseFailed as wrong:
            self.report.cause = wrong.__cause__
            is_own = wrong.is_from_differences
            at = (self._base, wrong) if is_own else self._smallest(mode, case, wrong, truths)
            self._blame(at[0], case, at[1])
            return None
        finally:
            self._mutations += judge.mutations.values() if judge else ()
        if finding := judge.off_scale():
            example = self.cases.example
            call = replace(truths.at(example.point).call, uses_originals=True)
            self._blame(
                mode, replace(example, label="all cases together"), CaseFailed(finding, call)
            )
            return None
        # The other modes get only a few sizes, which a kernel may all refuse.
        is_thorough = "static" not in mode and "sharded" not in mode
        varied = varied if is_thorough or not self.report.checked else {}
        result = concluded(judge, self.cases, varied, refusal, self.report)
        if not judge.mutations:
            return result
        is_right = result.verdict == "pass"
        verdict = (
            f"are right on {result.cases} cases" if is_right else f"are undecided: {result.reason}"
        )
        reason = f"it overwrites {', '.join(judge.mutations)}; the gradients {verdict}"
        return replace(result, verdict="fail", reason=reason)

    def _try(self, judge: Judge, case: CheckCase, truths: Truths) -> str | None:
        """Why the case was dropped, if it was.

        Raises `CaseFailed`. For the example it raises `PassError` if the mode cannot run it, and
        `CaseDropped` if no mode can judge it.
        """
        call, is_source = PassInputs(case.point.values, case.point.seed), True
        is_first, label = case is self.cases.example, case.label
        try:
            expected = truths.at(case.point)
            call, is_source = expected.call, False
            self.cases.extreme_format = truths.ref.format if truths.ref else None
            judge.judge(case, expected)
            truths.compare_in_higher_precision(case.point)
            return None
        except CaseDropped as dropped:
            if is_first:
                raise
            reason = str(dropped)
        except CaseFailed as wrong:
            if self._rounds_more_coarsely(wrong, case, truths):
                return self._try(judge, case, truths)
            if not (reason := self._excuse(wrong, judge, case, truths)):
                raise
            label += f" in {judge.mode}" if judge.mode.parts else ""
        except MetadataError as raised:
            raise CaseFailed(CheckFinding("shape", str(raised)), call) from None
        except PassError as raised:
            reason, has_ref = str(raised), truths.ref is not None
            if is_source and raised.is_from_ref:
                if is_first:
                    raise CaseDropped(f"ref's {raised}") from raised.__cause__
                reason = f"ref's {raised}"
            elif _is_mistake(raised, case, judge.mode, has_ref and not is_first):
                raise CaseFailed(
                    CheckFinding("raised", reason), call, is_source
                ) from raised.__cause__
            elif is_first:
                raise
            elif judge.mode.parts and not is_source:
                label += f" in {judge.mode}"
        self.report.dropped[label] = reason
        return reason

    def _rounds_more_coarsely(self, wrong: CaseFailed, case: CheckCase, truths: Truths) -> bool:
        """A library may use TF32 for some sizes only, so the example need not have shown it."""
        if wrong.is_from_differences or wrong.finding.allowed is None or case.point.is_extreme:
            return False
        call = replace(wrong.call, watches=False, wanted=None, uses_originals=False)
        return truths.finds_coarser_format(replace(call, stays_compiled=False))

    def _excuse(self, wrong: CaseFailed, judge: Judge, case: CheckCase, truths: Truths) -> str:
        """Why a wrong number is no fault of `fn`, if it is none."""
        finding = wrong.finding
        if case.may_be_outside and finding.tensor not in self.cases.domains:
            return "fn and ref agree only on values like the example's"
        if case is self.cases.example and diagnosis.is_taken_by_a_hook(
            finding, judge.runner, wrong.call
        ):
            raise CaseDropped(
                f"a hook clears the gradient of {finding.tensor} in backward, so it cannot be"
                " judged; check the module without that hook"
            )
        is_made_up = case.wanted and not (case.is_the_callers or case.stays_compiled)
        if is_made_up and cuts_off_a_reentrant_region(self.subject, wrong.call):
            return "the input of a reentrant checkpoint must require a gradient"
        mode = self.framework.resolved(judge.mode)
        if case.input_layout != "contiguous" and (fault := self.framework.fault_with_strides(mode)):
            truths.gaps.add(f"strided inputs give wrong gradients in {judge.mode}: {fault}")
            return fault
        return ""

    def _smallest(
        self, mode: Mode, case: CheckCase, wrong: CaseFailed, truths: Truths
    ) -> tuple[Mode, CaseFailed]:
        for features in combinations(dict(mode.parts))[:-1]:
            part = Mode(tuple((f, mode.variant(f)) for f, _ in features.parts))
            try:
                with suppress(PassError, CaseDropped):
                    self._try(self._judge(part), case, truths)
            except CaseFailed as simpler:
                return part, simpler
        return mode, wrong

    def _blame(self, mode: Mode, case: CheckCase, wrong: CaseFailed) -> None:
        call, finding = wrong.call, wrong.finding
        cause = diagnosis.cause(finding, self._program(mode), call, mode)
        if finding.kind == "raised" and case is self.cases.example and not mode.parts:
            cause = constants.hint(self.subject)
        label = f"{case.label}, in {call.precision}" if call.precision else case.label
        pattern = cause or finding.pattern
        self.report.findings.append(replace(finding, mode=str(mode), case=label, pattern=pattern))
        self.failures.append((mode, case, call))


def _is_mistake(raised: PassError, case: CheckCase, mode: Mode, ref_accepts: bool) -> bool:
    """A function may refuse its inputs, but what forward accepts, backward has to."""
    if raised.is_refusal:
        # Unless it is the caller's own call that fails, after one with more gradients has worked.
        return case.is_the_callers and raised.phase == "backward" and not mode.parts
    if raised.phase != "forward":
        return True
    is_unusual = case.may_be_outside or not case.is_plain
    return ref_accepts and not (raised.is_deliberate or mode.parts or is_unusual)
