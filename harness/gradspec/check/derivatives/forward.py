"""Judge forward mode."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any

from gradspec.check.cases.variations import CheckCase, Point
from gradspec.check.checker import Checker
from gradspec.check.derivatives.checker import DerivativeChecker
from gradspec.check.derivatives.tangents import TANGENT, TangentRunner, TangentTruths, tangent_key
from gradspec.check.diagnosis import UNRESOLVED
from gradspec.check.judge import Judge
from gradspec.check.report import CheckFinding, ModeResult
from gradspec.check.running.calls import (
    GRADIENT,
    Arrays,
    PassError,
    PassInputs,
    distance,
)
from gradspec.check.truth.truths import Truths
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_FEW_INPUTS = 4
"""With more inputs than this, each has a tangent alone at one point only."""
_ALONE = ("other values", "the example", "further values")


class ForwardChecker(DerivativeChecker):
    derivative = Further.FORWARD
    truths: TangentTruths | None

    def __init__(self, first: Checker) -> None:
        super().__init__(first, first.cases)
        self._interface = self.framework.interfaces[0]
        self._points: dict[tuple[Point, str], Point] = {}

    def _new_runner(self, mode: Mode, which: str = "fn") -> TangentRunner:
        assert self.first.truths
        runner = TangentRunner(self.subject, which, mode)
        runner.names, runner.used = (
            list(self.first.truths.own.cotangent_formats),
            self.cases.outputs,
        )
        if self._interface in runner.interfaces():
            runner.interface = self._interface
        return runner

    def _choose_truths(self, modes: Sequence[Mode]) -> Truths | None:
        reverse = self.first.truths
        assert reverse
        point, errors = self.cases.example.point, []
        for interface in self.framework.interfaces:
            self._interface = interface
            own = self._new_runner(Mode())
            has_ref = reverse.trusts_ref and list(reverse.known) == self.subject.differentiated
            truths = TangentTruths(
                reverse, own, self._new_runner(Mode(), "ref") if has_ref else None
            )
            call = PassInputs(point.values, point.seed, truths.tangents(point))
            try:
                own.run(call)
            except PassError as error:
                errors.append(error)
                continue
            if truths.own.precision and not _runs(own, call, truths.own.precision):
                truths.own = replace(truths.own, precision=None)
                truths.reverse = _as_given(reverse)
            if truths.ref and not _runs(truths.ref.runner, call, truths.ref.precision):
                truths.ref = None
            source = "ref" if truths.ref else "backward"
            self.report.truth = f"{source} in {truths.first.precision or truths.first.dtype}"
            return truths
        self._cannot_run |= dict.fromkeys(modes, str(errors[0]))
        self.report.cause = errors[0].__cause__
        return None

    def _cases(self, mode: Mode) -> Iterator[CheckCase]:
        return self._with_other_interfaces(self._own_cases(mode), mode, self._interface)

    def _own_cases(self, mode: Mode) -> Iterator[CheckCase]:
        """Yield each input alone first, so that a finding names the input if it can."""
        cases = [
            case
            for case in self.cases.for_mode(mode)
            if not (case.wanted or case.stays_compiled or case.label in self.first.report.dropped)
            and not (case.point.used_output or case.point.is_extreme)
            and not case.point.has_ones_cotangent
        ]
        names = self.subject.differentiated
        if len(names) > 1 and not mode.parts:
            chosen = [case for label in _ALONE for case in cases if case.label == label]
            for case in chosen[: 1 if len(names) > _FEW_INPUTS else None]:
                yield from (self._alone(case, name) for name in names)
        for case in cases:
            label = case.label.replace("cotangent", "tangent")
            yield case if label == case.label else replace(case, label=label)

    def _alone(self, case: CheckCase, name: str) -> CheckCase:
        assert self.truths
        point = replace(case.point, is_example=False)
        self.truths.alone[point] = case.point, name
        return CheckCase(f"{case.label}, with a tangent only for {name}", point)

    def _verdict(self, judge: Judge, varied: Mapping[str, bool], refusal: str) -> ModeResult:
        found, zeros, mode = judge.detectable(), judge.zero_gradients(), str(judge.mode)
        alone = [] if judge.mode.parts else [[name] for name in self.subject.differentiated]
        sizes, reason = [], None
        for moved in [self.subject.differentiated, *alone]:
            keys = {tangent_key(output, moved, self.subject) for output in self.cases.outputs}
            sizes += [found[key] for key in keys if key in found]
            if not (keys & found.keys() or keys <= zeros) and set(moved) <= {*self.first.asked}:
                reason = f"a tangent of zero would have passed along {', '.join(moved)}"
        if not judge.case_count:
            reason = "no case was judged" + f": {next(iter(self.report.dropped.values()), '')}"
        if reason or not sizes:
            reason = reason or "a tangent of zero would have passed"
            return ModeResult(mode, "undecided", cases=judge.case_count, reason=reason)
        return ModeResult(mode, "pass", cases=judge.case_count, detectable=max(sizes))

    def _message(self, finding: CheckFinding) -> str:
        return f"in forward mode, {finding.message.replace(GRADIENT, TANGENT, 1)}"

    def _cause(self, finding: CheckFinding, call: PassInputs) -> str | None:
        key = finding.tensor or ""

        def tangent(own: PassInputs) -> Arrays:
            return {key: self._runner(Mode()).run(own)[0].gradients[key]}

        if finding.kind != "gradient":
            return None
        found = tangent(call)
        if not found[key].any():
            return self._advice("all") or "the tangent is lost"
        if distance(tangent(call.scaled(2)), {key: 2 * found[key]}) > 0.05:
            return "the jvp is not linear in the tangents"
        dense = replace(call, input_layout="contiguous", cotangent_layout="contiguous")
        if distance(tangent(dense), found) > 0.05:
            is_view = "conjugate" in (call.input_layout, call.cotangent_layout)
            return f"a tensor {UNRESOLVED}" if is_view else "the jvp assumes contiguous tensors"
        if self.subject.complex_slots or self.cases.complex_outputs:
            return "backward is right, so the jvp is at fault; it must not conjugate the derivative"
        return "backward is right, so the jvp is at fault"


def _runs(runner: Any, call: PassInputs, precision: str | None) -> bool:
    with suppress(PassError):
        return bool(runner.run(replace(call, precision=precision)))
    return False


def _as_given(truths: Truths) -> Truths:
    """Return truths whose `fn` runs in the caller's dtypes, for a jvp that takes no others."""
    other = copy(truths)
    other.own = replace(truths.own, precision=None)
    return other
