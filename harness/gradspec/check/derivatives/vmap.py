"""Judge vmap: each sample of a batch must get the outputs and gradients of a plain call."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle

import numpy as np

from gradspec.backends.autodiff_interface import AutodiffInterface
from gradspec.backends.pairs import part_dtype
from gradspec.check.cases.variations import CheckCase, CheckCases, Point
from gradspec.check.checker import Checker
from gradspec.check.derivatives.batched import Batch, BatchRunner, Form
from gradspec.check.derivatives.checker import DerivativeChecker
from gradspec.check.judge import Judge
from gradspec.check.report import CheckFinding, ModeResult
from gradspec.check.running.calls import Arrays, CaseDropped, PassError, PassInputs, keyed
from gradspec.check.running.local import LocalRunner
from gradspec.check.truth.band import Band, Source
from gradspec.check.truth.truths import Expected, Truths
from gradspec.program.dtypes import coarsest
from gradspec.program.further import Further
from gradspec.program.modes import Mode
from gradspec.text import first_few

_SIZE = 3
_ALONE = 4
"""How many arguments are batched alone."""
_SIZED = 3
_Plan = tuple[Form, Mapping[str, int], int]
"""A form, the batch axes, and the number of samples."""


def _described(batch: Batch) -> str:
    if not batch.axes:
        return f"{batch.form} with {batch.interface.name}"
    by_axis: dict[int, list[str]] = {}
    for name, axis in batch.axes.items():
        by_axis.setdefault(axis, []).append(name)
    parts = (f"{first_few(names)} on axis {axis}" for axis, names in by_axis.items())
    return f"{batch.form} over {' and '.join(parts)}"


class _OutputTruths(Truths):
    """The outputs of plain calls, for an op that has a batching rule but no backward pass."""

    def __init__(self, cases: CheckCases) -> None:
        runner, point = LocalRunner(cases.subject, "fn", Mode()), cases.example.point
        result = runner.run(PassInputs(point.values, point.seed))[0]
        format = coarsest(
            [
                *map(part_dtype, result.dtypes.values()),
                *(x.format.name for x in cases.domains.values()),
            ]
        )
        own = Source(runner, None, format.name, format, cases.domains, result.formats, False, False)
        super().__init__(cases, own)

    def _measured(self, point: Point) -> Expected:
        call = PassInputs(point.values, point.seed)
        result = self.own.runner.run(call)[0]
        self._check_domain(point, result)
        band = Band(self.own, call, result.outputs, result.outputs, result.complex_keys)
        return Expected(call, dict.fromkeys(result.outputs, band))


class VmapChecker(DerivativeChecker):
    derivative = Further.VMAP

    def __init__(self, first: Checker) -> None:
        super().__init__(first, first.cases)
        self._passed: list[Batch] = []
        self._refused: dict[Batch, str] = {}
        self._has_crashed: list[CheckCase] = []

    def _choose_truths(self, modes: Sequence[Mode]) -> Truths | None:
        self.report.truth = "plain calls on its samples"
        if not self.first.has_no_gradient:
            return self.first.truths
        self.report.truth += ", in the outputs only"
        try:
            return _OutputTruths(self.cases)
        except PassError as error:
            self._cannot_run[Mode()] = str(error)
            return None

    def _new_runner(self, mode: Mode) -> BatchRunner:
        assert self.truths
        runner = BatchRunner(self.subject, "fn", mode)
        runner.dtypes = {name: own.name for name, own in self.truths.own.cotangent_formats.items()}
        runner.dtypes |= self.cases.complex_outputs
        return runner

    def _new_judge(self, mode: Mode) -> Judge:
        judge = super()._new_judge(mode)
        judge.pools_scales = False  # Each case runs another rule, so they share no factor.
        return judge

    def _plans(self, mode: Mode) -> Iterator[_Plan]:
        subject = self.subject
        passed = [slot for slot in subject.passed if slot.role == "argument"]
        floats = [slot.name for slot in passed if slot.is_differentiated]
        # A module that takes only labels is batched over them, and a closure over its parameters.
        main = floats or [slot.name for slot in passed] or subject.differentiated
        ranks = {name: len(subject.shape(name)) for name in main}
        leading = dict.fromkeys(main, 0)
        arguments = leading | {slot.name: 0 for slot in passed}
        mixed = {name: min((n + 1) % 2, ranks[name]) for n, name in enumerate(main)}
        usual = [leading, {main[0]: 0}, ranks]
        alone = [{name: axis} for name in main[:_ALONE] for axis in (0, ranks[name])]
        further = [mixed, *alone, arguments, dict.fromkeys(subject.slots, 0)]
        for axes in _distinct(usual if mode.parts else usual + further):
            yield "vmap", axes, _SIZE
        if "recompute" in mode or self.first.has_no_gradient:
            return
        for axes in _distinct([{main[0]: 0}] if mode.parts else [*usual, arguments, *alone[::2]]):
            yield "per-sample gradients", axes, _SIZE
        if not mode.parts:
            yield "batched cotangents", {}, _SIZE
            yield "vmap", {main[0]: 0}, 1

    def _cases(self, mode: Mode) -> Iterator[CheckCase]:
        self._passed, self._refused, self._has_crashed = [], {}, []
        assert self.truths
        plain = [c for c in self.cases.for_mode(Mode()) if c.is_plain and not c.may_leave_domain]
        plain = [case for case in plain if case.label not in self.first.report.dropped]
        own_size = [case for case in plain if not case.sizes]
        # The example comes last, since a weight of ones hides a mistake.
        points, positions = cycle(own_size[:0:-1] or own_size), cycle((1, 2, 0))
        repeats = 1 if mode.parts else 2
        for form, axes, size in self._plans(mode):
            for interface in self.framework.interfaces:
                for _ in range(repeats if interface.has_vmap or not axes else 0):
                    position = next(positions) % size
                    yield self._case(next(points), interface, (form, axes, size), position)
                    if self._refused and list(self._refused)[-1].axes is axes:
                        break
        if self._passed and not mode.parts:
            batch = self._passed[0]
            for case in [own_size[0], *[case for case in plain if case.sizes][:_SIZED]]:
                yield self._case(case, batch.interface, (batch.form, batch.axes, _SIZE), 1)
            # These raised before any batch had shown that the op has a rule at all.
            yield from list(self._has_crashed)

    def _case(
        self, case: CheckCase, interface: AutodiffInterface, plan: _Plan, position: int
    ) -> CheckCase:
        form, axes, size = plan
        others = [self._other_sample(case, axes, n) for n in range(size - 1)]
        batch = Batch(interface, form, axes, others, position)
        label = f"{_described(batch)}; sample {position} of {size} has {case.label}"
        return CheckCase(label, case.point, way=batch)

    def _other_sample(self, case: CheckCase, axes: Mapping[str, int], n: int) -> Arrays:
        """Draw other values for the batched tensors, if they suit the ones that are shared."""
        assert self.truths
        sizes, own = case.sizes or self.cases.dimensions.sizes, case.point.values
        drawn = self.cases.point(f"sample {n} {sizes}", "fresh", sizes).values
        values = {**own, **{name: drawn[name] for name in axes}}
        with suppress(PassError, CaseDropped):
            expected = self.truths.at(case.point)
            result = self.truths.own.runner.run(replace(expected.call, values=values))[0]
            usual = {key: band.truth[key] for key, band in expected.bands.items()}
            found = keyed(result)
            if all(
                key in found and np.array_equal(np.isfinite(found[key]), np.isfinite(x))
                for key, x in usual.items()
            ):
                return values
        return own

    def _judge_case(self, judge: Judge, case: CheckCase, truths: Truths) -> str | None:
        batch = case.way
        assert isinstance(batch, Batch)
        if reason := super()._judge_case(judge, case, truths):
            self._refused[batch] = reason
        else:
            self._passed.append(batch)
        return reason

    def _is_fault(self, error: PassError, case: CheckCase, mode: Mode, ref_accepts: bool) -> bool:
        batch = case.way
        assert isinstance(batch, Batch)
        if not super()._is_fault(error, case, mode, ref_accepts):
            return False
        self._has_crashed.append(case)
        return any((x.form, x.interface) == (batch.form, batch.interface) for x in self._passed)

    def _verdict(self, judge: Judge, varied: Mapping[str, bool], refusal: str) -> ModeResult:
        self.report.dropped.clear()
        if not any(batch.axes for batch in self._passed):
            return ModeResult(
                str(judge.mode), "unsupported", reason=next(iter(self._refused.values()))
            )
        by_reason: dict[str, list[str]] = {}
        ran = set(map(_described, self._passed))
        for batch, reason in self._refused.items():
            by_reason.setdefault(reason, []).append(_described(batch))
        for reason, names in by_reason.items():
            if missed := [name for name in dict.fromkeys(names) if name not in ran]:
                more = f" and {len(missed) - 1} more" if len(missed) > 1 else ""
                where = f" in {judge.mode}" if judge.mode.parts else ""
                remarks = self.report.notes if where else self.report.gaps
                remarks.append(f"{missed[0]}{more} went unchecked{where}: {reason}")
        if self.first.has_no_gradient:
            return ModeResult(str(judge.mode), "pass", cases=judge.case_count)
        return super()._verdict(judge, {}, "")

    def _message(self, finding: CheckFinding) -> str:
        return f"under vmap, {finding.message}"

    def _cause(self, finding: CheckFinding, call: PassInputs) -> str:
        """Say what sets this batch apart from the ones that passed."""
        batch = call.way
        assert isinstance(batch, Batch)
        alike = [x for x in self._passed if x.form == batch.form]
        if batch.form != "vmap" and finding.tensor not in self.cases.outputs:
            return "the batching rule of backward, or of an op that it calls, is wrong"
        if any(batch.axes.values()) and any(x.axes.keys() == batch.axes.keys() for x in alike):
            return "the batching rule is right for axis 0, but not for this batch axis"
        if alike and all(x.axes.keys() != batch.axes.keys() for x in alike):
            return "the batching rule is wrong when just these tensors are batched"
        if finding.kind == "gradient":
            return "the batching rule gives the right outputs, but not their gradients"
        return "the batching rule does not give what a loop over the samples gives"


def _distinct(batchings: Sequence[Mapping[str, int]]) -> list[Mapping[str, int]]:
    return [dict(items) for items in dict.fromkeys(tuple(x.items()) for x in batchings)]
