"""Measure the band of rounding error around the truth at one point.

The function is a black box, so it is run again with its inputs moved by a rounding error, and in a
lower precision. The root mean square of the changes is an element's spread.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradspec.backends.pairs import in_both_parts, magnitudes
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
"""The width of a band, in spreads. Another correct formula may round several times as much as the
measured one. Half precision has no digits to spare for that, and kernels accumulate in float32."""
_HEADROOM = 16
"""An element is judged only if it stays this many times below the format's largest number."""
_FLOOR = 0.5
"""The fraction of its tensor's typical spread that is added to each element's. A correct formula
may round at that scale even where the truth is small, as `1 - tanh(x)**2` does."""
_STEP = 2
"""How far inputs are moved, in rounding errors. A smaller move would mostly be rounded away."""
_REACH = 8
"""How near a kink must be, in rounding errors, for correct code to land on its other side."""
_OWN_SAMPLES = 16
_OWN_SPREADS = 6
_GROSS = 0.25


@dataclass(frozen=True)
class Source:
    """The function that gives the truth, `ref` or `fn`, and the best precision that it accepts."""

    runner: PassRunner
    precision: str | None
    dtype: str
    """The coarsest dtype among the inputs and outputs under test."""
    format: Format
    """The format of `dtype`, or a coarser one that `fn` computes in."""
    domains: Mapping[str, FloatDomain]
    cotangent_formats: Mapping[str, Format]
    is_independent: bool
    """Whether the source is `ref`, and not `fn` itself."""
    may_cross_limits: bool

    def rounded_inputs(self, call: PassInputs) -> dict[str, FloatDomain]:
        """Return the inputs that rounding affects: all but masks with their original values."""
        return {
            name: domain
            for name, domain in self.domains.items()
            if not (domain.is_mask and looks_like_mask(call.values[name]))
        }

    def moved(
        self, call: PassInputs, step: float, random: np.random.Generator, to: Format | None = None
    ) -> PassInputs:
        """Move each element by a fraction up to `step`, and round to its dtype or to `to`."""

        def move(x: Array, format: Format) -> Array:
            rounded = (to or format).round(x * (1 + step * random.uniform(-1, 1, x.shape)))
            return np.where(np.isfinite(rounded) & (rounded != 0), rounded, x)

        values = {n: move(call.values[n], d.format) for n, d in self.rounded_inputs(call).items()}
        given = call.cotangents or {}
        cotangents = {name: move(g, self.cotangent_formats[name]) for name, g in given.items()}
        return replace(self.within_limits(call, values), cotangents=cotangents)

    def within_limits(self, call: PassInputs, values: Arrays) -> PassInputs:
        limits = {n: self.domains[n].limits.satisfied_by(call.values[n]) for n in values}
        clipped = {name: limits[name].clip(x) for name, x in values.items()}
        return replace(call, values={**call.values, **clipped})


def _rms(samples: list[Array], like: Array) -> Array:
    """Return the root mean square of the finite samples, scaled so that squares stay in range."""
    if not samples:
        return np.zeros(like.shape)
    stack = np.abs(samples)
    finite = np.isfinite(stack)
    stack[~finite] = 0
    largest = np.maximum(stack.max(0), np.finfo(float).tiny)
    stack /= largest
    return np.asarray(largest * np.sqrt(np.square(stack).sum(0) / np.maximum(finite.sum(0), 1)))


def nudged(x: Array, by: Array, is_complex: bool) -> Array:
    """Move each element by the relative amount `by`. A zero moves as a typical element would.

    Both parts of a complex element move relative to its modulus, and so may cross a branch cut.
    """
    sizes = magnitudes(np.where(np.isfinite(x), x, 0), is_complex)
    return np.where(np.isfinite(x), x + by * np.where(sizes == 0, typical(x) or 1, sizes), x)


class Band:
    """The bounds of outputs and gradients at one point. They widen if a miss proves harmless."""

    def __init__(
        self,
        source: Source,
        call: PassInputs,
        truth: Arrays,
        keys: Collection[str],
        complex_keys: Collection[str],
    ) -> None:
        """Both parts of a complex element get one band: complex arithmetic is accurate in norm."""
        self.complex_keys = complex_keys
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
        """Return whether `observed[key]` is wrong, once kinks and cancellation are ruled out."""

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
        """Widen a gradient's band at larger values to at least the example's typical band.

        Large values saturate a softmax, so its gradient vanishes, but the terms that cancel in it
        still round at their own size. In attention a term is an output times a key, and each of the
        two is `growth` times the example's.
        """
        is_saturated = np.abs(self.truth[key]) < typical(example.truth[key]) / 4
        self._widen(key, typical(example.bounds[key].band) * np.where(is_saturated, growth**2, 1))

    def ask_only_for_finite_numbers(self) -> None:
        """Check only for overflow: far from the example, a correct formula may lose digits."""
        for key in self.truth:
            self._widen(key, np.inf)

    def _widen(self, key: str, band: Array | float) -> None:
        wider = in_both_parts(np.fmax(self.bounds[key].band, band), key in self.complex_keys)
        self.bounds[key] = Bound(self.bounds[key].truth, wider)

    def _look_for_kinks(self, observed: Arrays, crosses_limits: bool) -> None:
        """Widen the bands to cover what the source gives at points within rounding error."""
        size, source, values = _REACH * self.format.roundoff, self.source, self.call.values

        def changes(by: Arrays) -> dict[str, Array]:
            moved = {
                name: nudged(values[name], size * step, self.domains[name].is_complex)
                for name, step in by.items()
            }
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
        # Random moves rarely pick one given element out of many that tie. So also move in the
        # direction of the observed error, which points to the other side of the kink.
        towards = {
            name: np.sign(np.nan_to_num(observed[key] - bound.truth)) * bound.misses(observed[key])
            for key, bound in self.bounds.items()
            if key in observed and (name := key.removeprefix(GRADIENT)) in self.domains
        }
        for sign in (1, -1) if towards else ():
            far, near = (changes({n: sign * f * x for n, x in towards.items()}) for f in (1, 0.5))
            for key in far.keys() & near.keys():
                # Accept only a jump. A smooth change, which halves with the move, adds up over the
                # elements as rounding does not, and would hide the error that chose the direction.
                is_jump = np.abs(far[key] - 2 * near[key]) > np.abs(far[key]) / 4
                self._widen(key, np.where(is_jump, 1.25 * np.abs(far[key]), 0))

    def _allow_kinks_on_limits(self, observed: Arrays) -> None:
        """Allow for a kink on a limit, as `relu` has at the zeros of a non-negative example."""
        values, domains = self.call.values, self.domains
        limits = {name: d.limits.satisfied_by(values[name]) for name, d in domains.items()}
        on_limit = {name: own.room(values[name]) == 0 for name, own in limits.items()}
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
        """Widen the band of elements in which terms cancel in `fn` but not in the source.

        Flash attention's gradient for a saturated row is an example. Such an error changes between
        nearby points, while a mistake stays the same. It is allowed only if most elements are as
        accurate as the source's, and only up to a few times the band.
        """
        bound, usual = self.bounds[key], typical(self.bounds[key].band)
        errors = np.abs(observed - bound.truth)
        widest = bound.band + _OWN_SPREADS * np.fmax(usual, bound.band)
        most = np.where(bound.misses(observed), widest, 0)
        if np.any((most > 0) & ~(errors <= most)) or typical(errors) > usual / 2:
            return
        for moves_inputs in (False, True) if key.startswith(GRADIENT) else (True,):
            if not self.bounds[key].misses(observed).any():
                return
            if samples := self._own_errors(key, runner, call, moves_inputs):
                mean, spread = np.abs(np.mean(samples, 0)), np.std(samples, 0)
                # A mistake may depend on the exact inputs, but never on the exact cotangents.
                size = np.fmin(most, bound.band + _OWN_SPREADS * spread) if moves_inputs else most
                self._widen(key, np.where(mean <= bound.band + 2 * spread, size, 0))

    def _own_errors(
        self, key: str, runner: PassRunner, call: PassInputs, moves_inputs: bool
    ) -> list[Array]:
        """Return the errors of `runner` at nearby points, or none if too few of those can run."""
        errors = []
        for _ in range(_OWN_SAMPLES):
            # Scaling the cotangents changes every rounding in backward, and nothing else.
            factor = self.random.uniform(0.7, 1.4) if key.startswith(GRADIENT) else 1
            step = _STEP * self.format.roundoff
            moved = self.source.moved(self.call.scaled(factor), step, self.random)
            moved = moved if moves_inputs else replace(moved, values=self.call.values)
            own = replace(call, values=moved.values, cotangents=moved.cotangents, watches=False)
            with suppress(PassError):
                found, truth = keyed(runner.run(own)[0]), self._values(moved)
                if key in truth and key in found and found[key].shape == truth[key].shape:
                    errors.append((found[key] - truth[key]) / factor)
        return errors if 2 * len(errors) >= _OWN_SAMPLES else []

    def _values(self, call: PassInputs) -> dict[str, Array]:
        """Run the source. Return nothing if the move left its domain or changed a shape."""
        try:
            found = keyed(self.source.runner.run(call)[0])
        except PassError:
            return {}
        fits = all(key in found and found[key].shape == x.shape for key, x in self.truth.items())
        return {key: found[key] for key in self.truth} if fits else {}

    def _narrower_precisions(self) -> Iterator[tuple[str | None, float]]:
        """Yield precisions in which to measure the source's rounding, each with a scale factor."""
        source, single = self.source, FORMATS["float32"]
        factor = self.format.roundoff / single.roundoff
        is_as_given = self.format.name == source.dtype or not source.is_independent
        if source.precision and is_as_given:
            yield None, 1.0
        if source.precision == "float64" or source.dtype == "float64":
            yield "float32", factor if is_as_given or source.is_independent else 1.0

    def _samples(self, count: int) -> Iterator[tuple[Arrays, Arrays, Arrays]]:
        """Yield three measurements for each of `count` nearby points.

        They are the effect of rounding the inputs, the source's own rounding error, and the
        source's values in the dtype under test.
        """
        single, roundoff = FORMATS["float32"], self.format.roundoff
        # Nothing is finer than float64, so measure float32's errors and scale them down.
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
        largest = self.format.largest / _HEADROOM
        out_of_range = {key: ~(np.abs(x) < largest) for key, x in self.truth.items()}
        is_own = not self.source.is_independent
        for moved, erred, own in self._samples(count):
            for key in moved:
                moves[key].append(moved[key])
                errors[key] += [erred[key]] if erred else []
                if own and not is_own:
                    out_of_range[key] = out_of_range[key] | ~np.isfinite(own[key])
        for key, truth in self.truth.items():
            is_complex = key in self.complex_keys
            out_of_range[key] = in_both_parts(out_of_range[key], is_complex)
            spread = np.hypot(_rms(moves[key], truth), _rms(errors[key], truth))
            in_range = np.where(out_of_range[key], 0, truth)
            spread = magnitudes(np.hypot(spread, in_range * self.format.roundoff / 2), is_complex)
            band = _SPREADS[self.format.name] * (spread + _FLOOR * typical(spread))
            band = band + self.format.grain
            band = band if spread.any() else band + self._band_of_zeros(key)
            if key in self.bounds:
                band = np.maximum(band, self.bounds[key].band)
            self.bounds[key] = bound = Bound(np.where(out_of_range[key], np.nan, truth), band)
            # Without `ref`, a mistake in one dtype widens its own band. Only the scale shows it.
            has_scale = self.format.is_half or (is_own and self.source.precision)
            if has_scale and key not in self.scales:
                measures = moves[key], errors[key], self.format, is_own
                self.scales[key] = Scale.measured(bound.truth, band, *measures)

    def _band_of_zeros(self, key: str) -> float:
        """Return a band for terms that cancel exactly here, but may not in another formula."""
        given = (self.call.cotangents or {}) if key.startswith(GRADIENT) else self.call.values
        size = max((typical(x) for x in given.values() if x.dtype.kind == "f"), default=0)
        return float(size * np.sqrt(self.format.roundoff))

    def detectable(self, key: str) -> float:
        """Return the smallest relative error that the band of this tensor is sure to catch.

        That is twice the band, since rounding may work against the error. Half precision needs
        twice that again: the search for kinks after a miss widens a band to about 40 spreads.
        """
        bound = self.bounds[key]
        ratios = bound.band / np.abs(bound.truth)
        widths = 4 if self.format.is_half else 2
        return widths * float(np.min(ratios, initial=np.inf, where=np.isfinite(ratios)))

    def is_zero(self, key: str) -> bool:
        """Return whether the truth is 0, or only the rounding error of terms that cancel."""
        truth = self.truth[key]
        if not truth.any():
            return True
        if not np.all(np.abs(truth) <= self.bounds[key].band) or key not in self._nearby:
            return False
        return distance({key: truth}, {key: self._nearby[key]}) > 0.1

    @cached_property
    def _nearby(self) -> dict[str, Array]:
        """The source's values at a point so near that only rounding errors change."""
        format = FORMATS[self.source.precision or self.source.dtype]
        step = max(_STEP * format.roundoff, 2.0**-18)
        return self._values(self.source.moved(self.call, step, self.random, format))


def _median_distance(one: Arrays, other: Arrays) -> float:
    """Return the outputs' or the median tensor's distance, since a zero gradient is all noise."""
    distances = {key: distance({key: x}, {key: other[key]}) for key, x in one.items()}
    outputs = (x for key, x in distances.items() if not key.startswith(GRADIENT))
    return max([float(np.median(list(distances.values()))), *outputs])
