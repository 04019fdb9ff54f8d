"""Compute the truth at each point: from `ref`, or from `fn` once finite differences verify it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.backends.pairs import as_numbers
from gradspec.check.cases.domains import typical
from gradspec.check.cases.variations import CheckCases, Point
from gradspec.check.differences.verification import Verified, verify_by_differences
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
from gradspec.check.truth.band import Band, Source
from gradspec.check.truth.precision import compressed_format, format_of, inner_format
from gradspec.program.dtypes import Array, Format

_AGREEMENT = 2.0**-16
"""How well two correct formulas agree in float32 or better, relative to a typical element."""


@dataclass
class Expected:
    """What a pass with the inputs `call` should give."""

    call: PassInputs
    bands: dict[str, Band] = field(default_factory=dict)
    """The band of each output and gradient, by its key."""
    verified: dict[str, Verified] = field(default_factory=dict)
    """The result of finite differences, for each input whose gradient they judged."""


def cotangents(point: Point, result: PassResult, formats: Mapping[str, Format]) -> Arrays:
    """Draw random cotangents. With ones, a softmax's gradient is zero and hides mistakes."""
    random, made = np.random.default_rng([point.seed, 0]), {}
    unused = result.detached if len(result.detached) < len(result.outputs) else ()
    for name, x in sorted(result.outputs.items()):
        values = random.uniform(0.25, 2, x.shape) * (2 * random.integers(2, size=x.shape) - 1)
        values = np.ones(x.shape) if point.has_ones_cotangent else values * np.isfinite(x)
        is_used = name not in unused and point.used_output in (None, name)
        made[name] = formats[name].round(values * is_used)
    return made


def _largest_error(observed: Array, truth: Array) -> float:
    if observed.shape != truth.shape:
        return np.inf
    errors = np.abs(observed - truth) / (np.abs(truth) + (typical(truth) or 1))
    return float(np.max(errors, initial=0, where=np.isfinite(errors)))


def _are_finite(arrays: Arrays) -> bool:
    return all(np.isfinite(x).all() for x in arrays.values())


@contextmanager
def from_differences() -> Iterator[None]:
    try:
        yield
    except CaseFailed as wrong:
        raise CaseFailed(wrong.finding, wrong.call, is_from_differences=True) from None


class Truths:
    """Computes and caches what is expected at each point."""

    def __init__(
        self, cases: CheckCases, own: Source, ref: Source | None = None, known: Sequence[str] = ()
    ) -> None:
        """`own` is `fn`. `ref` gives the outputs, and the gradients of the inputs in `known`."""
        self.cases, self.own, self.ref, self.known = cases, own, ref, known
        self.trusts_ref = True
        """False if `ref` shares a custom backward with `fn`."""
        self.gaps: set[str] = set()
        """Messages about what went unchecked."""
        self._example_is_finite = True
        self._expected: dict[Point, Expected] = {}
        self._to_compare: dict[Point, tuple[PassInputs, PassResult, list[str]]] = {}

    @property
    def first(self) -> Source:
        return self.ref or self.own

    def at(self, point: Point) -> Expected:
        """Return what is expected. Raise `CaseDropped`, `CaseFailed` or a source's `PassError`."""
        if point not in self._expected:
            self._expected[point] = self._measured(point)
        return self._expected[point]

    def finds_coarser_format(self, call: PassInputs) -> bool:
        """Return whether `fn` rounds more coarsely than assumed. If so, widen later bands."""
        runner, subject = self.own.runner, self.cases.subject
        has_finer_truth = bool(self.ref or self.own.precision)
        found = inner_format(runner, self.first, has_finer_truth, subject.ops.formats, call)
        if not found and subject.ddp_wrappers:
            found = compressed_format(runner, call)
        return self._coarsen(found)

    def _coarsen(self, format: Format | None) -> bool:
        if not format or format.roundoff <= self.own.format.roundoff:
            return False
        self.own = replace(self.own, format=format)
        self.ref = self.ref and replace(self.ref, format=format)
        self._expected.clear()
        return True

    def _measured(self, point: Point) -> Expected:
        first = self.first
        forward = PassInputs(point.values, point.seed)
        primal = first.runner.run(replace(forward, precision=first.precision))[0]
        if primal.outputs.keys() != first.cotangent_formats.keys():
            raise CaseDropped("it returns other outputs than for the example")
        self._check_domain(point, primal)
        seeds = cotangents(point, primal, first.cotangent_formats)
        expected = Expected(replace(forward, cotangents=seeds, used_output=point.used_output))
        if point.is_example:
            self.finds_coarser_format(expected.call)
        names = self.cases.subject.differentiated
        if self.ref:
            names = self._from_ref(point, expected, primal)
        if names and not point.is_extreme:
            self._from_fn(point, expected, primal, names)
        self._widen_if_saturated(point, expected, primal.outputs)
        return expected

    def _widen_if_saturated(self, point: Point, expected: Expected, outputs: Arrays) -> None:
        if point.enlarges:
            example = self.at(point.enlarges).bands
            sizes = ((x, example[name].truth[name]) for name, x in outputs.items())
            growth = np.clip(max(typical(new) / (typical(old) or 1) for new, old in sizes), 1, 4)
            for key in (key for key in expected.bands if key.startswith(GRADIENT)):
                expected.bands[key].widen_like(example[key], key, float(growth))

    def is_saturation(self, point: Point, finding: CheckFinding) -> bool:
        """Return whether a gradient at larger values errs by less than its band at the example.

        Where a softmax saturates, the gradient vanishes but its rounding error does not.
        """
        if not point.enlarges or finding.kind != "gradient" or finding.error is None:
            return False
        band = self.at(point.enlarges).bands.get(key := f"{GRADIENT}{finding.tensor}")
        return band is not None and finding.error <= typical(band.bounds[key].band)

    def _run(self, source: Source, call: PassInputs) -> PassResult:
        result = source.runner.run(replace(call, precision=source.precision))[0]
        if not result.gradients:
            raise CaseDropped("the outputs' shapes change from call to call")
        return result

    def _from_ref(self, point: Point, expected: Expected, primal: PassResult) -> list[str]:
        """Add the bands that `ref` gives, and return the inputs that it has no gradient for."""
        call, result = expected.call, self._run(self.first, expected.call)
        known = [name for name in self.known if np.isfinite(result.gradients[name]).all()]
        if not (self.trusts_ref or point.is_extreme):
            with from_differences():
                expected.verified |= self._verified(point, call, self._run(self.own, call), known)
        elif self.own.precision and not (point.is_extreme or point.has_ones_cotangent):
            self._to_compare[point] = call, result, known
        # Use the outputs of the plain forward pass: under `custom_vjp`, other code computes them.
        keys = [*primal.outputs, *(GRADIENT + name for name in known)]
        band = Band(self.first, call, keyed(result) | primal.outputs, keys, result.complex_keys)
        if point.is_extreme:
            lost = (np.isnan(b.truth) & np.isfinite(band.truth[k]) for k, b in band.bounds.items())
            if len(known) < len(self.known) or any(x.any() for x in lost):
                raise CaseDropped("ref is not finite")
            band.ask_only_for_finite_numbers()
        expected.bands |= dict.fromkeys(keys, band)
        return [name for name in self.cases.subject.differentiated if name not in known]

    def compare_in_higher_precision(self, point: Point) -> None:
        """Raise `CaseFailed` for a wrong formula that the rounding of the caller's dtype hides."""
        if point in self._to_compare:
            with from_differences(), suppress(PassError, CaseDropped):
                self._compare_wide(*self._to_compare.pop(point))

    def _compare_wide(self, call: PassInputs, truth: PassResult, names: list[str]) -> None:
        """Where `fn` and `ref` differ, which may be intended, let finite differences decide."""
        wide = self._run(self.own, call)
        outputs = max(_largest_error(wide.outputs[n], x) for n, x in truth.outputs.items())
        allowed = max(_AGREEMENT, 16 * outputs)  # An approximation's gradient is approximate too.
        for name in names:
            if _largest_error(wide.gradients[name], truth.gradients[name]) <= allowed:
                continue
            own = replace(call, precision=self.own.precision)
            try:
                verify_by_differences(self.cases, self.own.runner, own, wide, [name])
            except CaseFailed:
                if self._is_derivative(replace(call, precision=self.first.precision), truth, name):
                    raise

    def ref_is_derivative(self, call: PassInputs) -> bool:
        """Return False if `ref` is the truth, but differences refute one of its gradients."""
        if self.ref and self.trusts_ref:
            call = PassInputs(call.values, call.seed, call.cotangents, self.ref.precision)
            try:
                result = self._run(self.ref, call)
                verify_by_differences(self.cases, self.ref.runner, call, result, self.known)
            except (CaseFailed, CaseDropped):
                return False
        return True

    def _is_derivative(self, call: PassInputs, truth: PassResult, name: str) -> bool:
        """Return whether differences confirm a gradient of `ref`, unlike a straight-through one."""
        with suppress(CaseFailed):
            found = verify_by_differences(self.cases, self.first.runner, call, truth, [name])
            return found[name].estimate < 1
        return False

    def _from_fn(
        self, point: Point, expected: Expected, primal: PassResult, names: list[str]
    ) -> None:
        """Verify these gradients of `fn` by finite differences, and add them as the truth."""
        try:
            result = self._run(self.own, expected.call)
        except PassError as raised:
            if self.ref and not point.is_example:
                raise CaseDropped(str(raised)) from raised.__cause__
            raise
        not_finite = [name for name in names if not np.isfinite(result.gradients[name]).all()]
        if not_finite and not _are_finite(primal.outputs):
            # Zero times infinity reaches every input that such an output depends on.
            name = not_finite[0]
            raise CaseDropped(f"an output is infinite, and so the gradient of {name} is undefined")
        with from_differences():
            expected.verified |= self._verified(point, expected.call, result, names)
        if not_finite and self.ref and not point.is_example:
            raise CaseDropped("ref is not finite")
        for name in not_finite:
            self.gaps.add(f"the gradient of {name} is not finite at a kink or a pole")
        keys = [*(() if self.ref else primal.outputs), *(GRADIENT + name for name in names)]
        truth = keyed(result) | primal.outputs
        band = Band(self.own, expected.call, truth, keys, result.complex_keys)
        expected.bands |= dict.fromkeys(keys, band)

    def _check_domain(self, point: Point, result: PassResult) -> None:
        """Drop a point whose outputs are NaN, or are infinite when the example's are not."""
        who, outputs = "ref" if self.ref else "fn", result.outputs
        undefined = next((name for name, x in outputs.items() if np.isnan(x).any()), None)
        if point.is_example and undefined:
            is_nan = np.isnan(as_numbers(outputs[undefined], result.dtypes[undefined]))
            count = f"{is_nan.sum()} of {is_nan.size} elements"
            raise CaseDropped(
                f"{who} gives NaN for the example, in {count} of {undefined}; give values that lie"
                " in its domain"
            )
        self._example_is_finite &= not point.is_example or _are_finite(outputs)
        if undefined or (self._example_is_finite and not _are_finite(outputs)):
            raise CaseDropped(f"{who} is not finite")

    def _verified(
        self, point: Point, call: PassInputs, result: PassResult, names: Collection[str]
    ) -> dict[str, Verified]:
        if point.has_ones_cotangent:
            return dict.fromkeys(names, Verified(np.inf))
        own, wide = self.own, replace(call, precision=self.own.precision)
        found = verify_by_differences(self.cases, own.runner, wide, result, names)
        inner = max((each.inner_roundoff for each in found.values()), default=0)
        if inner > 2 * own.format.roundoff:
            self._coarsen(format_of(inner / 4))
        if own.precision:
            self._verify_as_given(call, result, names)
        return found

    def _verify_as_given(self, call: PassInputs, wide: PassResult, names: Collection[str]) -> None:
        """Verify gradients in the caller's dtype too, where a mistake could pass for rounding."""
        result, format = self.own.runner.run(call)[0], self.own.format
        usual = 4 * (1 if format.is_half else 32) * format.roundoff

        def deviates(name: str) -> bool:
            truth = wide.gradients[name]
            errors = np.abs(result.gradients[name] - truth)
            return bool(np.any(errors > usual * (abs(truth) + typical(truth))))

        if suspects := list(filter(deviates, names if result.gradients else ())):
            inner = format.roundoff if format.name != self.own.dtype else 0.0
            verify_by_differences(self.cases, self.own.runner, call, result, suspects, inner)
