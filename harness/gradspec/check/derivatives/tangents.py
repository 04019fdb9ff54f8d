"""Run a jvp, and compute its truth.

A jvp is run as a backward pass is, with the roles swapped: a call's `cotangents` are the tangents
of the inputs, and its result's `gradients` are the tangents of the outputs. Both are linear maps at
a point, so the same bands and the same judge apply.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from gradspec.backends.autodiff_interface import AutodiffInterface, Tensors
from gradspec.backends.framework import Function
from gradspec.backends.pairs import tensor_shape
from gradspec.check.cases.domains import movable, symmetric_like
from gradspec.check.cases.variations import Point
from gradspec.check.derivatives.runner import DerivativeRunner, of_some, pure
from gradspec.check.derivatives.transpose import TransposeTest
from gradspec.check.messages import wrong_type
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import (
    GRADIENT,
    Arrays,
    CaseDropped,
    CaseFailed,
    PassError,
    PassInputs,
    PassResult,
    keyed,
)
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.check.truth.band import Band, Source
from gradspec.check.truth.truths import Expected, Truths, from_differences
from gradspec.program.dtypes import COMPLEX_DTYPES

TANGENT = "tangent of "


def tangent_key(output: str, moved: Sequence[str], subject: FunctionUnderTest) -> str:
    is_alone = len(moved) == 1 < len(subject.differentiated)
    return f"{output} along {moved[0]}" if is_alone else output


class TangentRunner(DerivativeRunner):
    phases = {"forward": "forward mode"}  # noqa: RUF012
    names: Sequence[str] = ()
    """The outputs of `fn`, under whose names those of `ref` are returned."""
    used: Sequence[str] = ()
    """The outputs that have a derivative."""

    def _jvp(self, interface: AutodiffInterface, moved: Sequence[str]) -> Function:
        slots = list(self.subject.slots)
        function = pure(self.subject, self.subject.flat(self.maker.which, copies=True))

        def jvp(*given: Any) -> Tensors:
            tensors = dict(zip(slots, given[: len(slots)], strict=True))
            tangents = dict(zip(moved, given[len(slots) :], strict=True))
            primals = {name: tensors[name] for name in moved}
            outputs, found = interface.jvp(of_some(function, tensors), primals, tangents)
            return {**outputs, **{TANGENT + name: x for name, x in found.items()}}

        return jvp

    def run(self, call: PassInputs) -> list[PassResult]:
        subject, framework, interface = self.subject, self.framework, self.interface_of(call)
        given = {n: v for n, v in (call.cotangents or {}).items() if n in subject.slots}
        given = given or {
            name: np.zeros(call.values[name].shape) for name in subject.differentiated
        }

        def tangents(tensors: Tensors) -> list[Any]:
            made = (framework.cotangent(v, tensors[name]) for name, v in given.items())
            return [framework.with_layout(v, call.cotangent_layout) for v in made]

        moved = tuple(given)
        function = self.in_mode((interface, moved), partial(self._jvp, interface, moved))
        found, dtypes = self.evaluated(call, function, tangents)
        theirs = [name for name in found if not name.startswith(TANGENT)]
        ours = theirs if set(theirs) == set(self.names) else self.names
        result = PassResult({}, {}, [], evidence=set(self.evidence))
        result.complex_inputs, complex_tangents = subject.complex_slots, []
        for own, name in zip(ours, theirs, strict=False):
            result.outputs[own], result.dtypes[own] = found[name], dtypes[name]
            if own in self.used:
                key, tangent = tangent_key(own, moved, subject), found[TANGENT + name]
                if dtypes[TANGENT + name] in COMPLEX_DTYPES:
                    complex_tangents.append(key)
                if tangent.shape == found[name].shape:
                    tangent = np.where(np.isfinite(found[name]), tangent, 0)
                result.gradients[key] = tangent
        result.complex_gradients = complex_tangents
        return [result]


class TangentTruths(Truths):
    """The tangents of `ref`, or else those of `fn` in its highest precision.

    Either counts only if it agrees with its own backward pass, which the first check has judged.
    """

    def __init__(self, reverse: Truths, own: TangentRunner, ref: TangentRunner | None) -> None:
        formats = {name: domain.format for name, domain in reverse.cases.domains.items()}

        def forward(source: Source, runner: TangentRunner) -> Source:
            return replace(source, runner=runner, cotangent_formats=formats)

        theirs = forward(reverse.ref, ref) if reverse.ref and ref else None
        super().__init__(reverse.cases, forward(reverse.own, own), theirs)
        self.reverse = reverse
        self.alone: dict[Point, tuple[Point, str]] = {}
        """For a point at which only one input has a tangent: the usual point, and that input."""

    def tangents(self, point: Point, only: str | None = None) -> Arrays:
        random, made = np.random.default_rng([point.seed, 5]), {}
        for name, domain in self.cases.domains.items():
            x = point.values[name]
            v = random.uniform(0.25, 2, x.shape) * (2 * random.integers(2, size=x.shape) - 1)
            # A function of a symmetric matrix may have a derivative only along symmetric ones.
            v = symmetric_like(v, x, domain.format.roundoff, domain.is_complex)
            is_free = movable(x)
            if not self.own.may_cross_limits:  # A kink on a limit could not be told from a fault.
                is_free = is_free & (domain.limits.satisfied_by(x).room(x) != 0)
            made[name] = domain.format.round(v * is_free)
        return {only: made[only]} if only else made

    def _verified_run(self, forward: Source, reverse: Source, expected: Expected) -> PassResult:
        call = replace(expected.call, precision=forward.precision)
        result = forward.runner.run(call)[0]
        reverse = replace(reverse, format=forward.format)
        for key, tangent in result.gradients.items():
            test = TransposeTest(reverse, forward.runner, call, result, key)
            is_complex = key in result.complex_gradients
            if is_complex != (test.output in result.complex_outputs):
                raise CaseFailed(wrong_type(GRADIENT + key, is_complex), call)
            own, shape = (tensor_shape(x, is_complex) for x in (tangent, test.outputs[test.output]))
            if own != shape:
                message = f"{GRADIENT}{key} has shape {own}, but should be {shape}"
                raise CaseFailed(CheckFinding("shape", message, key), call)
            expected.verified[key] = test.verified()
        return result

    def _measured(self, point: Point) -> Expected:
        usual, only = self.alone.get(point, (point, None))
        bands = self.reverse.at(usual).bands
        call = PassInputs(point.values, point.seed, self.tangents(point, only))
        expected, source = Expected(call), self.own
        with from_differences():
            result = self._verified_run(self.own, self.reverse.own, expected)
        if self.ref and self.reverse.ref:
            # `no_grad` in `ref` stops a gradient, but not a tangent.
            with suppress(CaseFailed, CaseDropped, PassError):
                result = self._verified_run(self.ref, self.reverse.ref, Expected(call))
                source, expected.verified = self.ref, {}
        keys = [GRADIENT + name for name in result.gradients]
        expected.bands = {key: band for key, band in bands.items() if not key.startswith(GRADIENT)}
        band = Band(source, call, keyed(result), [*result.outputs, *keys], result.complex_keys)
        expected.bands |= dict.fromkeys(keys, band)
        self._widen_if_saturated(point, expected, result.outputs)
        return expected
