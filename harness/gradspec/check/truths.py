"""What should come out at each point: from `ref`, or from `fn` once differences vouch for it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.check.band import GRADIENT, Band, Source, keyed
from gradspec.check.calls import Arrays, Call, Program, Result
from gradspec.check.cases import Point
from gradspec.check.differences import Differences
from gradspec.check.domains import typical
from gradspec.check.report import Finding
from gradspec.check.rounding import inner_roundoff
from gradspec.check.subject import Subject
from gradspec.check.vouching import Refuted, Vouching
from gradspec.check.wording import against_differences
from gradspec.program.dtypes import FORMATS, Format


class Dropped(Exception):
    """A point outside the function's domain."""


class Wrong(Exception):
    def __init__(self, finding: Finding, call: Call, is_of_source: bool = False) -> None:
        super().__init__(finding, call, is_of_source)
        self.finding, self.call = finding, call
        self.is_of_source = is_of_source
        """Whether it was met while vouching, and so belongs to the mode that gives the truth."""


@dataclass
class Expected:
    call: Call
    bands: dict[str, Band] = field(default_factory=dict)
    """By the key of each output and gradient."""
    vouched: dict[str, float] = field(default_factory=dict)
    """For a gradient whose truth is `fn`'s own, the relative error that differences would show."""


def cotangents(point: Point, result: Result, formats: Mapping[str, Format]) -> Arrays:
    """Random, since with ones the gradient of a softmax is zero and anything passes."""
    random, made = np.random.default_rng([point.seed, 0]), {}
    idle = result.detached if len(result.detached) < len(result.outputs) else ()
    for name, x in sorted(result.outputs.items()):
        values = random.uniform(0.25, 2, x.shape) * (2 * random.integers(2, size=x.shape) - 1)
        values = np.ones(x.shape) if point.has_even_cotangent else values * np.isfinite(x)
        made[name] = formats[name].round(values * (name not in idle))
    return made


def vouch(
    subject: Subject, program: Program, call: Call, result: Result, names: Collection[str]
) -> dict[str, float]:
    """For each gradient, the relative error that differences would show. Raises `Wrong`."""
    own = {name: FORMATS[subject.slots[name].dtype] for name in subject.differentiated}
    formats = {name: FORMATS[call.precision or format.name] for name, format in own.items()}
    differences, found = Differences(program, call, formats), {}
    for name in names:
        # A constant with seven digits is no mistake in a function that is used in float32.
        lenient = min(own[name].roundoff, FORMATS["float32"].roundoff)
        roundoff = max(differences.roundoff, formats[name].roundoff, lenient)
        gradient = result.gradients[name]
        vouching = Vouching(differences, name, gradient, roundoff)
        verdict = vouching.verdict()
        is_in_doubt = isinstance(verdict, Refuted) or vouching.doubts
        if is_in_doubt and (inner := inner_roundoff(differences, name, gradient)):
            coarse = Differences(program, call, formats, inner)
            verdict = Vouching(coarse, name, gradient, max(roundoff, inner)).verdict()
        if isinstance(verdict, Refuted):
            raise Wrong(against_differences(name, gradient, verdict, call.values), call)
        found[GRADIENT + name] = verdict
    return found


class Truths:
    def __init__(self, subject: Subject, sources: list[tuple[Source, list[str]]]) -> None:
        """Each source comes with the gradients that it gives. The first gives the outputs too."""
        self.subject, self.sources = subject, sources
        self.example_is_finite = True
        self.gaps: set[str] = set()
        """What went unchecked, in words."""
        self._known: dict[Point, Expected] = {}

    def at(self, point: Point) -> Expected:
        """Raises `Dropped`, `Wrong`, or the `Raised` of a source."""
        if point not in self._known:
            self._known[point] = self._expected(point)
        return self._known[point]

    def _expected(self, point: Point) -> Expected:
        first = self.sources[0][0]
        primal = first.program.run(Call(point.values, point.seed, precision=first.precision))[0]
        if primal.outputs.keys() != first.cotangent_formats.keys():
            raise Dropped("the outputs are others than for the example")
        call = Call(point.values, point.seed, cotangents(point, primal, first.cotangent_formats))
        expected = Expected(call)
        for source, names in self.sources:
            wide = replace(call, precision=source.precision)
            result = source.program.run(wide)[0]
            if not result.gradients:
                raise Dropped("the outputs' shapes change from call to call")
            # In JAX, what a custom function gives under differentiation is code of its own.
            truth = keyed(result) | primal.outputs
            keys = [*(primal.outputs if source is first else ()), *(GRADIENT + n for n in names)]
            self._check_domain(
                point, source, truth, keys if source.is_independent else primal.outputs
            )
            if not source.is_independent:
                expected.vouched |= self._vouched(point, source, wide, result, names)
            expected.bands |= dict.fromkeys(keys, Band(source, call, truth, keys))
        if point.enlarges in self._known:
            for key in (key for key in expected.bands if key.startswith(GRADIENT)):
                expected.bands[key].allow_as(self._known[point.enlarges].bands[key], key)
        return expected

    def _check_domain(
        self, point: Point, source: Source, truth: Arrays, keys: Collection[str]
    ) -> None:
        if all(np.isfinite(truth[key]).all() for key in keys):
            return
        self.example_is_finite &= not point.is_example
        if self.example_is_finite:
            raise Dropped(f"{'ref' if source.is_independent else 'fn'} is not finite")
        for key in (key for key in keys if key.startswith(GRADIENT)):
            if not np.isfinite(truth[key]).all():
                self.gaps.add(f"ref's own {key} is not finite in places, where anything passed")

    def _vouched(
        self, point: Point, source: Source, call: Call, result: Result, names: list[str]
    ) -> dict[str, float]:
        if point.has_even_cotangent:
            return {GRADIENT + name: np.inf for name in names}
        try:
            found = vouch(self.subject, source.program, call, result, names)
            if source.precision:
                self._vouch_as_given(source, replace(call, precision=None), result, names)
        except Wrong as wrong:
            raise Wrong(wrong.finding, wrong.call, is_of_source=True) from None
        for name in (name for name in names if not np.isfinite(result.gradients[name]).all()):
            self.gaps.add(f"the gradient of {name} is not finite at a kink or a pole")
        return found

    def _vouch_as_given(self, source: Source, call: Call, wide: Result, names: list[str]) -> None:
        """A mistake in the caller's dtype alone would pass for rounding, and widen the band."""
        result = source.program.run(call)[0]

        def strays(name: str) -> bool:
            truth, gradient = wide.gradients[name], result.gradients[name]
            usual = (1 if source.format.is_half else 32) * source.format.roundoff
            return bool(
                np.any(np.abs(gradient - truth) > 4 * usual * (abs(truth) + typical(truth)))
            )

        if suspects := list(filter(strays, names if result.gradients else ())):
            vouch(self.subject, source.program, call, result, suspects)
