"""Judge second derivatives, by checking the function that maps inputs and cotangents to gradients.

The cotangents are inputs of that function, because a double backward pass goes through them too.
For a linear op their gradient is the only one that is not zero.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.backends.autodiff_interface import AutodiffInterface, Tensors
from gradspec.backends.framework import FlatFunction, Function
from gradspec.check.cases.variations import CheckCase, CheckCases, Point
from gradspec.check.checker import Checker
from gradspec.check.derivatives.checker import DerivativeChecker
from gradspec.check.derivatives.runner import DerivativeRunner, of_some, pure
from gradspec.check.diagnosis import UNRESOLVED
from gradspec.check.inspection import custom_backwards
from gradspec.check.judge import Judge
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import (
    Arrays,
    CaseFailed,
    PassError,
    PassInputs,
    PassResult,
    PassRunner,
)
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import FunctionUnderTest, Slot
from gradspec.check.truth.truths import Truths, cotangents
from gradspec.errors import Unsupported
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_COTANGENT = "the cotangent of "
_DOUBLE_BACKWARD = "double backward"
_AT_A_POLE = "double backward gives NaN at a pole, where it was not judged"


def _cotangents(runner: PassRunner, point: Point, outputs: Sequence[str]) -> Arrays:
    result = runner.run(PassInputs(point.values, point.seed))[0]
    # Another seed than that of the second pass, whose cotangents may have the same shapes.
    drawn = cotangents(replace(point, seed=point.seed + 1), result, result.formats)
    return {_COTANGENT + name: drawn[name] for name in outputs if name in drawn}


class Gradients(FunctionUnderTest):
    """The function from the inputs and cotangents of `base` to its gradients."""

    def __init__(self, first: Checker) -> None:
        vars(self).update(vars(first.subject))
        self.base = base = first.subject
        runner, point = LocalRunner(base, "fn", Mode()), first.cases.example.point
        result = runner.run(PassInputs(point.values, point.seed))[0]
        self.outputs, self.used = list(result.outputs), first.cases.outputs
        seeds, slots = _cotangents(runner, point, self.used), []
        like = base.slots[base.differentiated[0]].original
        for output, (name, values) in zip(self.used, seeds.items(), strict=True):
            dtype = result.dtypes[output]
            tensor = self.framework.tensor(values, dtype, like)
            slots.append(Slot(name, dtype, "argument", tensor, False, bool(base.requiring_grad)))
        self.passed = [*base.passed, *slots]
        self.slots = base.slots | {slot.name: slot for slot in slots}
        self.examples = {**base.examples, **seeds}

    @property
    def as_written(self) -> FunctionUnderTest:
        return self.base

    def flat(self, which: str, copies: bool = False) -> FlatFunction:
        inner = self.base.flat(which, copies=True)
        return self.differentiating(inner, self.framework.interfaces[0])

    def differentiating(self, inner: Function, interface: AutodiffInterface) -> FlatFunction:
        base, function = self.base, pure(self.base, inner)

        def gradients(*given: Any) -> Tensors:
            tensors = dict(zip((slot.name for slot in self.passed), given, strict=True))
            held = base.captures.current()
            tensors |= {slot.name: held[key] for key, slot in base.captured.items()}
            primals = {name: tensors[name] for name in base.differentiated}
            outputs, pull = interface.vjp(of_some(function, tensors), primals)
            return pull(self._seeds(outputs, tensors))

        def floats(found: Tensors) -> Tensors:
            return {f"{name}.grad": found[name] for name in base.differentiated}

        flat = FlatFunction(lambda given: (gradients, list(given), {}), floats)
        return replace(flat, captures=base.captures)

    def _seeds(self, outputs: Tensors, tensors: Tensors) -> Tensors:
        """Pair the cotangents with the outputs, which `ref` may name differently."""
        theirs = self.outputs if set(self.outputs) == set(outputs) else list(outputs)
        names = dict(zip(self.outputs, theirs, strict=False))
        seeds = {names[x]: tensors[_COTANGENT + x] for x in self.used if x in names}
        shape = self.framework.shape
        fits = all(shape(g) == shape(outputs[name]) for name, g in seeds.items())
        if not fits or len(theirs) != len(self.outputs):
            raise Unsupported("the shapes of the outputs depend on the values")
        return seeds


class _Cases(CheckCases):
    """The cases of the first derivative, with a cotangent for each output."""

    def __init__(self, subject: Gradients, first: CheckCases) -> None:
        super().__init__(subject, first.dimensions, 0)
        self.first, self.used = first, subject.used
        self._forward = LocalRunner(subject.base, "fn", Mode())
        point = replace(first.example.point, values=subject.examples)
        self.example = replace(self.example, point=point)
        self.domains |= {name: copy(domain) for name, domain in first.domains.items()}

    def _partial_gradients(self, mode: Mode) -> Iterator[CheckCase]:
        if "static" not in mode:
            wanted = frozenset(self.first.subject.differentiated)
            yield CheckCase("with constant cotangents", self.example.point, wanted=wanted)
            yield from self._outputs_alone()

    def _enlarged_names(self) -> list[str]:
        return self.first._enlarged_names()

    def point(self, label: str, recipe: str, sizes: Mapping[str, int]) -> Point:
        if label not in self._points:
            point = self.first.point(label, recipe, sizes)
            values = {**self.subject.examples, **point.values}
            with suppress(PassError):  # The case raises this again, and is dropped.
                values |= _cotangents(self._forward, point, self.used)
            enlarges = point.enlarges and self.example.point
            self._points[label] = replace(point, values=values, enlarges=enlarges)
        return self._points[label]


class _Runner(DerivativeRunner):
    """Differentiates twice through the function in its mode."""

    subject: Gradients
    phases = {"forward": "the first backward pass", "backward": _DOUBLE_BACKWARD}  # noqa: RUF012

    def __init__(self, subject: Gradients, which: str, mode: Mode) -> None:
        super().__init__(subject, which, mode)
        framework, flat = self.framework, subject.base.flat(which, copies=True)

        def anchored(result: Any) -> Tensors:
            return {name: framework.with_saving_op(x) for name, x in flat.floats(result).items()}

        # A region that saves nothing is never recomputed.
        region = replace(flat, floats=anchored) if "recompute" in mode else flat
        self._inner = framework.transformed(region, mode, self.evidence) if mode.parts else flat

    def run(self, call: PassInputs) -> list[PassResult]:
        function = self.subject.differentiating(self._inner, self.interface_of(call))
        return self._run(replace(call, watches=False, uses_originals=False), function)


class SecondOrderChecker(DerivativeChecker):
    derivative = Further.SECOND_ORDER
    subject: Gradients

    def __init__(self, first: Checker) -> None:
        subject = Gradients(first)
        super().__init__(first, _Cases(subject, first.cases))
        if subject.has_ref and not self._ref_serves(subject):
            subject.ref = None

    def _new_runner(self, mode: Mode) -> _Runner:
        return _Runner(self.subject, "fn", mode)

    def _ref_serves(self, subject: Gradients) -> bool:
        """Return whether `ref` gave every first derivative, and can be differentiated again."""
        truths, point = self.first.truths, self.cases.example.point
        if not (truths and truths.ref) or list(truths.known) != self.first.subject.differentiated:
            return False
        if custom_backwards(subject.base, "ref"):  # Its own second derivative may be lost.
            return False
        runner = _Runner(subject, "ref", Mode())
        call = PassInputs(point.values, point.seed, precision=truths.ref.precision)
        try:
            result = runner.run(call)[0]
            runner.run(replace(call, cotangents=cotangents(point, result, result.formats)))
        except PassError:
            return False
        return True

    def _cases(self, mode: Mode) -> Iterator[CheckCase]:
        cases = self.cases.for_mode(mode)
        return self._with_other_interfaces(cases, mode, self.framework.interfaces[0])

    def _is_fault(self, error: PassError, case: CheckCase, mode: Mode, ref_accepts: bool) -> bool:
        if error.phase == _DOUBLE_BACKWARD and not (mode.parts or case.way):
            return bool(self.custom_functions) and not (error.is_refusal or error.is_deliberate)
        return super()._is_fault(error, case, mode, ref_accepts)

    def _reason_to_drop(
        self, failed: CaseFailed, judge: Judge, case: CheckCase, truths: Truths
    ) -> str:
        if self._is_at_a_complex_pole(failed, truths):
            self.report.gaps += [] if _AT_A_POLE in self.report.gaps else [_AT_A_POLE]
            return _AT_A_POLE
        return super()._reason_to_drop(failed, judge, case, truths)

    def _is_at_a_complex_pole(self, failed: CaseFailed, truths: Truths) -> bool:
        """Return whether a cotangent's gradient is NaN where that of a complex input may be too.

        `angle` has no derivative at 0, though its backward pass gives 0 there. The inputs are
        judged before the cotangents, so their own NaN has been accepted.
        """
        finding, base = failed.finding, self.subject.base
        is_cotangent = (finding.tensor or "").startswith(_COTANGENT)
        if not (finding.kind == "nan" and is_cotangent and failed.is_from_differences):
            return False
        with suppress(PassError):
            found = truths.own.runner.run(failed.call)[0].gradients
            return any(np.isnan(found.get(name, 0)).any() for name in base.complex_slots)
        return False

    def _message(self, finding: CheckFinding) -> str:
        is_first = finding.tensor not in self.subject.slots
        phase = "a backward pass that is itself differentiated" if is_first else _DOUBLE_BACKWARD
        return f"in {phase}, {finding.message}"

    def _cause(self, finding: CheckFinding, call: PassInputs) -> str | None:
        if finding.kind != "gradient":
            return None
        if "conjugate" in (call.input_layout, call.cotangent_layout):
            return f"a tensor {UNRESOLVED}"
        if {call.input_layout, call.cotangent_layout} != {"contiguous"}:
            return "double backward assumes contiguous tensors"
        found = self._runner(Mode()).run(replace(call, wanted=None))[0].gradients
        # Any gradient depends on the cotangents, unless backward was not recorded at all.
        is_recorded = any(np.any(x) for name, x in found.items() if name.startswith(_COTANGENT))
        if not is_recorded:
            return self._advice("all")
        return self._look_for_a_conjugate(finding, call) or self._advice("part")
