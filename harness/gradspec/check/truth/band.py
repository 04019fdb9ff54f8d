"""The truth at one point, and the band of rounding around it, measured by running it again."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradspec.check.cases.domains import FloatDomain, looks_like_mask, typical
from gradspec.check.running.calls import (
    GRADIENT,
    Arrays,
    PassError,
    PassInputs,
    PassRunner,
    distance,
    keyed,
)
from gradspec.check.truth.scale import Scale
from gradspec.compare.bound import Bound
from gradspec.program.dtypes import FORMATS, Array, Format

SAMPLES = 6
FURTHER_SAMPLES = 32
_SPREADS = {"bfloat16": 16, "float16": 16, "tf32": 16, "float32": 64, "float64": 256}
"""The width of a band. The spread is that of one formula, and another may round several times as
much. Half precision has no digits to spare for that, and fused kernels compute it in float32."""
_HEADROOM = 16
_FLOOR = 0.5
"""The share of its tensor's typical spread that each element gets. Another correct formula may
round at that scale where the truth is small: `1 - tanh(x)**2` does."""
_STEP = 2
"""In roundings. A smaller move would mostly be rounded away."""
_REACH = 8
"""In roundings: how far away a kink may lie that a correct function still lands beyond."""
_OWN_SAMPLES = 16
_OWN_SPREADS = 6
_GROSS = 0.25


@dataclass(frozen=True)
class Source:
    """A program whose numbers count as the truth, in the best precision that it accepts."""

    runner: PassRunner
    precision: str | None
    dtype: str
    """The coarsest among the inputs and outputs under test."""
    format: Format
    """That dtype's, or a coarser one that the function under test computes in."""
    domains: Mapping[str, FloatDomain]
    cotangent_formats: Mapping[str, Format]
    is_independent: bool
    may_cross_limits: bool

    def rounded_inputs(self, call: PassInputs) -> dict[str, FloatDomain]:
        """A mask of zeros and ones does not round, but one that was given other values does."""
        return {
            name: domain
            for name, domain in self.domains.items()
            if not (domain.is_mask and looks_like_mask(call.values[name]))
        }

    def moved(
        self, call: PassInputs, step: float, random: np.random.Generator, to: Format | None = None
    ) -> PassInputs:
        """With each element moved by up to `step` of itself, and rounded to its dtype or `to`."""

        def move(x: Array, format: Format) -> Array:
            rounded = (to or format).round(x * (1 + step * random.uniform(-1, 1, x.shape)))
            return np.where(np.isfinite(rounded) & (rounded != 0), rounded, x)

        values = {
            n: move(call.values[n], domain.format)
            for n, domain in self.rounded_inputs(call).items()
        }
        given = call.cotangents or {}
        cotangents = {name: move(g, self.cotangent_formats[name]) for name, g in given.items()}
        return replace(self.within_limits(call, values), cotangents=cotangents)

    def within_limits(self, call: PassInputs, values: Arrays) -> PassInputs:
        limits = {
            name: self.domains[name].limits.satisfied_by(call.values[name]) for name in values
        }
        clipped = {name: limits[name].clip(x) for name, x in values.items()}
        return replace(call, values={**call.values, **clipped})


def _rms(samples: list[Array], like: Array) -> Array:
    """Over the samples that are finite. Scaling first keeps the squares in range."""
    if not samples:
        return np.zeros(like.shape)
    stack = np.abs(samples)
    finite = np.isfinite(stack)
    stack[~finite] = 0
    largest = np.maximum(stack.max(0), np.finfo(float).tiny)
    stack /= largest
    return np.asarray(largest * np.sqrt(np.square(stack).sum(0) / np.maximum(finite.sum(0), 1)))


def _nudged(x: Array, by: Array) -> Array:
    """Relative to each element. A zero moves as a typical element would."""
    return np.where(np.isfinite(x), x + by * np.where(x == 0, typical(x) or 1, np.abs(x)), x)


class Band:
    def __init__(
        self, source: Source, call: PassInputs, truth: Arrays, keys: Collection[str]
    ) -> None:
        self.source, self.call = source, replace(call, precision=source.precision)
        self.truth = {key: truth[key] for key in keys}
        self.random = np.random.default_rng([call.seed, 1])
        self.format, self.domains = source.format, source.rounded_inputs(call)
        gradients = [x for key, x in self.truth.items() if key.startswith(GRADIENT) and x.any()]
        single = FORMATS["float32"]
        is_single = gradients and all(np.array_equal(single.round(x), x) for x in gradients)
        if self.format.name == "float64" and is_single and np.ptp(gradients[0]):
            self.format = single  # The source computes in float32 inside, whatever it is given.
        self.bounds: dict[str, Bound] = {}
        self.scales: dict[str, Scale | None] = {}
        self.is_refined = False
        self._measure(SAMPLES)

    def misses(self, key: str, observed: Arrays, runner: PassRunner, call: PassInputs) -> bool:
        """Whether what `runner` gave in `call` is wrong. A first miss may still be rounding."""

        def is_outside() -> bool:
            return bool(self.bounds[key].misses(observed[key]).any())

        if is_outside():
            self._look_for_kinks(observed, crosses_limits=False)
        if is_outside():
            self._allow_cancellation(key, observed[key], runner, call)
        if is_outside():
            self._allow_kinks_on_limits(observed)
        return is_outside()

    def widen_like(self, example: "Band", key: str, growth: float) -> None:
        """Larger values saturate a softmax, but its gradient's terms still round at their size.

        In attention such a term is an output times a key, and each is `growth` times the example's.
        """
        is_saturated = np.abs(self.truth[key]) < typical(example.truth[key]) / 4
        self._widen(key, typical(example.bounds[key].band) * np.where(is_saturated, growth**2, 1))

    def ask_only_for_finite_numbers(self) -> None:
        """Far from the example a right formula may lose digits or saturate, but not overflow."""
        for key in self.truth:
            self._widen(key, np.inf)

    def _widen(self, key: str, band: Array | float) -> None:
        self.bounds[key] = Bound(self.bounds[key].truth, np.fmax(self.bounds[key].band, band))

    def _look_for_kinks(self, observed: Arrays, crosses_limits: bool) -> None:
        """Widens the bands to hold what the source gives at points within rounding."""
        size, source, values = _REACH * self.format.roundoff, self.source, self.call.values

        def changes(by: Arrays) -> dict[str, Array]:
            moved = {name: _nudged(values[name], size * step) for name, step in by.items()}
            free = replace(self.call, values={**values, **moved})
            found = self._values(free if crosses_limits else source.within_limits(self.call, moved))
            return {key: x - self.truth[key] for key, x in found.items()}

        if not self.is_refined:
            self._measure(FURTHER_SAMPLES)
        for _ in range(FURTHER_SAMPLES if crosses_limits or not self.is_refined else 0):
            steps = {n: self.random.uniform(-1, 1, values[n].shape) for n in self.domains}
            for key, change in changes(steps).items():
                self._widen(key, 1.25 * np.abs(change))
        self.is_refined = True
        # Chance seldom favours one of many that tie. A gradient from beyond a kink points there.
        towards = {
            name: np.sign(np.nan_to_num(observed[key] - bound.truth)) * bound.misses(observed[key])
            for key, bound in self.bounds.items()
            if key in observed and (name := key.removeprefix(GRADIENT)) in self.domains
        }
        for sign in (1, -1) if towards else ():
            far, near = (changes({n: sign * f * x for n, x in towards.items()}) for f in (1, 0.5))
            for key in far.keys() & near.keys():
                # A smooth change is half as large half way. It adds up over all these elements,
                # as no rounding does, and would excuse the very error that chose the direction.
                is_jump = np.abs(far[key] - 2 * near[key]) > np.abs(far[key]) / 4
                self._widen(key, np.where(is_jump, 1.25 * np.abs(far[key]), 0))

    def _allow_kinks_on_limits(self, observed: Arrays) -> None:
        """`relu` has one at the zeros of an example without negative numbers."""
        values, domains = self.call.values, self.domains
        on_limit = {
            n: d.limits.satisfied_by(values[n]).room(values[n]) == 0 for n, d in domains.items()
        }
        if not any(x.any() for x in on_limit.values()):
            return
        if self.source.may_cross_limits:
            self._look_for_kinks(observed, crosses_limits=True)
            return
        for name in (name for name in domains if GRADIENT + name in self.bounds):
            self._widen(GRADIENT + name, np.where(on_limit[name], np.inf, 0))

    def _allow_cancellation(
        self, key: str, observed: Array, runner: PassRunner, call: PassInputs
    ) -> None:
        """For elements in which terms cancel that only the function under test has.

        Flash attention's gradient for a saturated row is such a difference. Its error is another
        at each point within rounding, while a mistake stays. That counts only if most elements
        are as accurate as the source's, and up to a few times the band.
        """
        bound, usual = self.bounds[key], typical(self.bounds[key].band)
        errors = np.abs(observed - bound.truth)
        most = np.where(
            bound.misses(observed), bound.band + _OWN_SPREADS * np.fmax(usual, bound.band), 0
        )
        if np.any((most > 0) & ~(errors <= most)) or typical(errors) > usual / 2:
            return
        for moves_inputs in (False, True) if key.startswith(GRADIENT) else (True,):
            if not self.bounds[key].misses(observed).any():
                return
            if samples := self._own_errors(key, runner, call, moves_inputs):
                mean, spread = np.abs(np.mean(samples, 0)), np.std(samples, 0)
                # A mistake may need exactly these inputs, but never exactly these cotangents.
                size = np.fmin(most, bound.band + _OWN_SPREADS * spread) if moves_inputs else most
                self._widen(key, np.where(mean <= bound.band + 2 * spread, size, 0))

    def _own_errors(
        self, key: str, runner: PassRunner, call: PassInputs, moves_inputs: bool
    ) -> list[Array]:
        errors = []
        for _ in range(_OWN_SAMPLES):
            # A factor on the cotangents changes every rounding in backward, and nothing else.
            factor = self.random.uniform(0.7, 1.4) if key.startswith(GRADIENT) else 1
            scaled = {name: factor * g for name, g in (self.call.cotangents or {}).items()}
            step = _STEP * self.format.roundoff
            moved = self.source.moved(replace(self.call, cotangents=scaled), step, self.random)
            moved = moved if moves_inputs else replace(moved, values=self.call.values)
            own = replace(call, values=moved.values, cotangents=moved.cotangents, watches=False)
            with suppress(PassError):
                found, truth = keyed(runner.run(own)[0]), self._values(moved)
                if key in truth and key in found and found[key].shape == truth[key].shape:
                    errors.append((found[key] - truth[key]) / factor)
        return errors if 2 * len(errors) >= _OWN_SAMPLES else []

    def _values(self, call: PassInputs) -> dict[str, Array]:
        """Nothing, if the move left the domain or changed a shape."""
        try:
            found = keyed(self.source.runner.run(call)[0])
        except PassError:
            return {}
        fits = all(key in found and found[key].shape == x.shape for key, x in self.truth.items())
        return {key: found[key] for key in self.truth} if fits else {}

    def _narrower_precisions(self) -> Iterator[tuple[str | None, float]]:
        """Precisions in which to measure the source's own rounding, each with a factor for it."""
        source, single = self.source, FORMATS["float32"]
        factor = self.format.roundoff / single.roundoff
        is_as_given = self.format.name == source.dtype or not source.is_independent
        if source.precision and is_as_given:
            yield None, 1.0
        if source.precision == "float64" or source.dtype == "float64":
            yield "float32", factor if is_as_given or source.is_independent else 1.0

    def _samples(self, count: int) -> Iterator[tuple[Arrays, Arrays, Arrays]]:
        """Each is what a rounding of the inputs does, what the source's own roundings do, and the
        source's values in the dtype under test."""
        single, roundoff = FORMATS["float32"], self.format.roundoff
        # Float64 has nothing finer to be compared with, so float32 is measured and scaled down.
        is_double = self.format.name == "float64"
        step = _STEP * (single.roundoff if is_double else roundoff)
        to = single if self.source.dtype == "float64" else None
        for _ in range(count):
            call = self.source.moved(self.call, step, self.random, to)
            wide, errors, own = self._values(call), {}, {}
            for precision, factor in self._narrower_precisions() if wide else ():
                if narrow := self._values(replace(call, precision=precision)):
                    if factor > 1 and factor * _median_distance(narrow, wide) > _GROSS:
                        factor = 1  # The source itself rounds more coarsely than to float32.
                    errors = {key: (narrow[key] - wide[key]) * factor for key in wide}
                    own = narrow if (precision or self.source.dtype) == self.source.dtype else {}
                    break
            if is_double and wide and not errors:
                # The scaled-down move misses the noise of terms that cancel.
                near = self._values(self.source.moved(self.call, _STEP * roundoff, self.random))
                errors = {key: x - self.truth[key] for key, x in near.items()}
            yield {k: (x - self.truth[k]) * (roundoff / step) for k, x in wide.items()}, errors, own

    def _measure(self, count: int) -> None:
        moves: dict[str, list[Array]] = {key: [] for key in self.truth}
        errors: dict[str, list[Array]] = {key: [] for key in self.truth}
        out_of_range = {
            key: ~(np.abs(x) < self.format.largest / _HEADROOM) for key, x in self.truth.items()
        }
        is_own = not self.source.is_independent
        for moved, erred, own in self._samples(count):
            for key in moved:
                moves[key].append(moved[key])
                errors[key] += [erred[key]] if erred else []
                if own and not is_own:
                    out_of_range[key] = out_of_range[key] | ~np.isfinite(own[key])
        for key, truth in self.truth.items():
            spread = np.hypot(_rms(moves[key], truth), _rms(errors[key], truth))
            spread = np.hypot(
                spread, np.where(out_of_range[key], 0, truth) * self.format.roundoff / 2
            )
            band = _SPREADS[self.format.name] * (spread + _FLOOR * typical(spread))
            band = band + self.format.grain
            band = band if spread.any() else band + self._band_of_zeros(key)
            if key in self.bounds:
                band = np.maximum(band, self.bounds[key].band)
            self.bounds[key] = bound = Bound(np.where(out_of_range[key], np.nan, truth), band)
            # A function's own errors widen its bands, so a mistake in one dtype needs the scale.
            if key not in self.scales and (
                self.format.is_half or (is_own and self.source.precision)
            ):
                measures = moves[key], errors[key], self.format, is_own
                self.scales[key] = Scale.measured(bound.truth, band, *measures)

    def _band_of_zeros(self, key: str) -> float:
        """Where all terms cancel exactly, another formula may still leave their rounding."""
        given = (self.call.cotangents or {}) if key.startswith(GRADIENT) else self.call.values
        size = max((typical(x) for x in given.values() if x.dtype.kind == "f"), default=0)
        return float(size * np.sqrt(self.format.roundoff))

    def detectable(self, key: str) -> float:
        """An error of twice the band shows even where the rounding works against it.

        The search for kinks after a miss widens a band to about 40 spreads.
        """
        bound = self.bounds[key]
        ratios = bound.band / np.abs(bound.truth)
        widths = 4 if self.format.is_half else 2
        return widths * float(np.min(ratios, initial=np.inf, where=np.isfinite(ratios)))

    def is_zero(self, key: str) -> bool:
        """Whether the truth is 0, or only what rounding leaves of terms that cancel."""
        truth = self.truth[key]
        if not truth.any():
            return True
        if not np.all(np.abs(truth) <= self.bounds[key].band) or key not in self._nearby:
            return False
        return distance({key: truth}, {key: self._nearby[key]}) > 0.1

    @cached_property
    def _nearby(self) -> dict[str, Array]:
        """So near that a true gradient stays as it is, however small."""
        format = FORMATS[self.source.precision or self.source.dtype]
        step = max(_STEP * format.roundoff, 2.0**-18)
        return self._values(self.source.moved(self.call, step, self.random, format))


def _median_distance(one: Arrays, other: Arrays) -> float:
    """That of the outputs or of the median tensor, since a gradient of zero is all noise."""
    distances = {key: distance({key: x}, {key: other[key]}) for key, x in one.items()}
    outputs = (x for key, x in distances.items() if not key.startswith(GRADIENT))
    return max([float(np.median(list(distances.values()))), *outputs])
