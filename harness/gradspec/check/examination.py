"""Running the cases in each mode, and narrowing down what fails."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from gradspec.check import constants, diagnosis
from gradspec.check.calls import Call, Program, Raised
from gradspec.check.cases import Case, Cases
from gradspec.check.judge import Judge
from gradspec.check.local import LocalProgram
from gradspec.check.report import Finding, ModeResult, Report
from gradspec.check.sources import Chooser
from gradspec.check.subject import NothingToCheck
from gradspec.check.truths import Dropped, Truths, Wrong
from gradspec.program.modes import Mode, combinations


class Examination:
    def __init__(self, cases: Cases, axes: dict[str, int], report: Report) -> None:
        self.cases, self.axes, self.report = cases, axes, report
        self.subject = cases.subject
        self.framework = self.subject.framework
        self.failures: list[tuple[Mode, Case, Call]] = []
        """One for each finding of the report."""
        self._programs: dict[Mode, Program] = {}
        self._unable: dict[Mode, str] = {}
        self._base = Mode()
        """The first mode that runs. Without `ref`, it gives the truth."""
        self._is_random = False

    def run(self, modes: Sequence[Mode], only: Case | None = None) -> None:
        try:
            truths = self._truths(modes)
        except Wrong as wrong:
            self._blame(self._base, self.cases.example, wrong)
            truths = None
        for mode in modes:
            cases = [only] if only else self.cases.for_mode(mode)
            verdict = self._verdict(mode, cases, truths)
            self.report.results.append(replace(verdict, variant=str(self.framework.resolved(mode))))
        sized = [label for label, _ in self.cases.sized(Mode())]
        if sized and self.report.dropped.keys() >= set(sized):
            self.report.gaps.append(
                f"every other size was dropped: {self.report.dropped[sized[0]]}"
            )
        self.report.gaps += sorted(truths.gaps if truths else ())

    def _program(self, mode: Mode) -> Program:
        if mode not in self._programs:
            resolved = self.framework.resolved(mode)
            dtypes = {slot.dtype for slot in self.subject.slots.values()}
            if reason := self.framework.lacks(resolved, dtypes):
                raise Raised("it cannot run:", reason, is_refusal=True, is_deliberate=False)
            if "sharded" in mode:
                from gradspec.check.ranks import RemoteProgram  # Few checks need processes.

                self._programs[mode] = RemoteProgram(self.subject, resolved, self.axes)
            else:
                self._programs[mode] = LocalProgram(self.subject, "fn", resolved)
        return self._programs[mode]

    def _truths(self, modes: Sequence[Mode]) -> Truths | None:
        point = self.cases.example.point
        for mode in modes if self.subject.ref else dict.fromkeys([Mode(), *modes]):
            try:
                program = self._program(mode)
                example = program.run(Call(point.values, point.seed))[0]
                if not example.outputs:
                    reasons = (f"; {x}: {why}" for x, why in self.subject.unchecked.items())
                    raise NothingToCheck(
                        f"{self.subject.name} returns no float tensor{''.join(reasons)}"
                    )
                self._base = mode
                chooser = Chooser(self.cases, program, example, self.report)
                self._is_random = chooser.is_random
                return chooser.truths()
            except Raised as raised:
                hint = None if mode.parts else constants.hint(self.subject)
                self._unable[mode] = f"{raised} ({hint})" if hint else str(raised)
                self.report.cause = self.report.cause or raised.__cause__
            except Dropped as dropped:
                self._unable |= dict.fromkeys(modes, str(dropped))
                self.report.cause = dropped.__cause__
                break
        return None

    def _verdict(self, mode: Mode, cases: Iterable[Case], truths: Truths | None) -> ModeResult:
        name = str(mode)
        can_run = not (self._failed_part(mode) or mode in self._unable)
        if truths and can_run and (result := self._judged(mode, cases, truths)):
            return result
        if (part := self._failed_part(mode)) == name:
            return ModeResult(name, "fail")
        if part:
            return ModeResult(name, "fail" if can_run else "not run", reason=f"{part} fails")
        if mode in self._unable:
            return ModeResult(name, "unsupported", reason=self._unable[mode])
        return ModeResult(name, "not run", reason="there is no truth to compare it with")

    def _failed_part(self, mode: Mode) -> str | None:
        own = set(self.framework.resolved(mode).parts)
        failed = (m for m, _, _ in self.failures if set(self.framework.resolved(m).parts) <= own)
        return next(map(str, failed), None)

    def _judge(self, mode: Mode) -> Judge:
        return Judge(self.subject, self._program(mode), mode, self._is_random)

    def _judged(self, mode: Mode, cases: Iterable[Case], truths: Truths) -> ModeResult | None:
        """None if the mode failed, or cannot run."""
        case = self.cases.example
        try:
            judge = self._judge(mode)
            for case in cases:
                self._try(judge, case, truths)
        except Raised as raised:
            self._unable[mode] = str(raised)
            return None
        except Wrong as wrong:
            self.report.cause = wrong.__cause__
            at = (
                (self._base, wrong)
                if wrong.is_of_source
                else self._smallest(mode, case, wrong, truths)
            )
            self._blame(at[0], case, at[1])
            return None
        if finding := judge.off_scale():
            example = self.cases.example
            call = truths.at(example.point).call
            self._blame(mode, replace(example, label="all cases together"), Wrong(finding, call))
            return None
        return self._passed(mode, judge)

    def _try(self, judge: Judge, case: Case, truths: Truths) -> None:
        """Raises `Wrong`, or `Raised` if the mode cannot run even the example."""
        call, is_source = Call(case.point.values, case.point.seed), True
        try:
            expected = truths.at(case.point)
            call, is_source = expected.call, False
            judge.judge(case, expected)
        except Dropped as dropped:
            self.report.dropped[case.label] = str(dropped)
        except Wrong:
            is_strided, mode = (
                case.input_layout != "contiguous",
                self.framework.resolved(judge.mode),
            )
            if not (fault := is_strided and self.framework.fault_with_strides(mode)):
                raise
            self.report.dropped[f"{case.label} in {judge.mode}"] = fault
            truths.gaps.add(f"strided inputs give wrong gradients in {judge.mode}: {fault}")
        except Raised as raised:
            has_ref = truths.sources[0][0].is_independent
            if is_source and has_ref:
                self.report.dropped[case.label] = f"ref's {raised}"
                return
            is_first = case is self.cases.example
            if _is_mistake(raised, case, judge.mode, has_ref and not is_first):
                finding = Finding("raised", str(raised))
                raise Wrong(finding, call, is_source) from raised.__cause__
            if is_first:
                raise
            where = f" in {judge.mode}" if judge.mode.parts and not is_source else ""
            self.report.dropped[case.label + where] = str(raised)

    def _smallest(self, mode: Mode, case: Case, wrong: Wrong, truths: Truths) -> tuple[Mode, Wrong]:
        for features in combinations(dict(mode.parts))[:-1]:
            part = Mode(tuple((f, mode.variant(f)) for f, _ in features.parts))
            try:
                with suppress(Raised):
                    self._try(self._judge(part), case, truths)
            except Wrong as simpler:
                return part, simpler
        return mode, wrong

    def _blame(self, mode: Mode, case: Case, wrong: Wrong) -> None:
        call, finding = wrong.call, wrong.finding
        cause = diagnosis.cause(finding, self._program(mode), call, mode)
        if finding.kind == "raised" and case is self.cases.example and not mode.parts:
            cause = constants.hint(self.subject)
        label = f"{case.label}, in {call.precision}" if call.precision else case.label
        pattern = cause or finding.pattern
        self.report.findings.append(replace(finding, mode=str(mode), case=label, pattern=pattern))
        self.failures.append((mode, case, call))

    def _passed(self, mode: Mode, judge: Judge) -> ModeResult:
        report, detectable = self.report, judge.detectable()
        if not detectable:
            reason = "a zero gradient would have passed"
            if not judge.cases:
                reason = "no case was judged" + " with evidence that the mode took effect" * bool(
                    mode.parts
                )
            return ModeResult(str(mode), "undecided", cases=judge.cases, reason=reason)
        if judge.drew_otherwise:
            report.notes.append(
                f"{mode}: where fn drew other random numbers, differences judged it"
            )
        is_first = all(result.verdict != "pass" for result in report.results)
        known = self.subject.differentiated if is_first else report.checked
        if weak := ", ".join(name for name in known if name not in detectable):
            where = "" if is_first else f" in {mode}"
            report.gaps.append(f"a zero gradient for {weak} would have passed{where}")
        report.checked = [name for name in known if name in detectable or not is_first]
        smallest = max(detectable.values())
        return ModeResult(str(mode), "pass", cases=judge.cases, detectable=smallest)


def _is_mistake(raised: Raised, case: Case, mode: Mode, ref_accepts: bool) -> bool:
    """A function may refuse its inputs, but what forward accepts, backward has to."""
    if raised.is_refusal:
        return False
    if raised.phase != "forward":
        return True
    return ref_accepts and not (raised.is_deliberate or mode.parts or not case.is_contiguous)
