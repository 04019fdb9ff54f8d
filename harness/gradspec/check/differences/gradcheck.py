"""Compare one gradient with directional finite differences, and bisect to a wrong element."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradspec.backends.pairs import magnitudes
from gradspec.check.cases.domains import movable, symmetric_like, typical
from gradspec.check.differences.richardson import Differences, Probe
from gradspec.check.running.calls import PassError
from gradspec.program.dtypes import Array

_MARGIN = 4
"""A finite difference may be off by this many times its error estimate."""
_STEP_FACTORS = (0.93, 0.81, 0.67)
"""A failure must also show with the steps scaled by these factors, which round differently."""
_FLAT = 1e-3
"""To show that a slope is zero, a probe's tolerance must be below this fraction of the outputs."""
_IMPRECISE = 4
_GUESSES = 8
_TARGET_ERROR = 1e-10
_BLOCKS = (128, 64, 32, 16, 8)


@dataclass(frozen=True)
class WrongGradient:
    """The evidence that a gradient is wrong."""

    support: Array
    """The flat indices of the smallest set of elements that was shown to be wrong."""
    claimed: float
    slope: float
    """The measured slope. If `support` is one element, this and `claimed` are its gradient."""
    allowed: float
    """The largest difference between `claimed` and `slope` that would have passed."""
    misses: Array
    """A mask of the wrong elements, as far as further probes can tell."""
    is_scaled: bool = False
    """Whether one factor explains the whole gradient."""


class Gradcheck:
    """Verifies the gradient of one input at one point."""

    def __init__(
        self,
        differences: Differences,
        name: str,
        gradient: Array,
        roundoff: float,
        may_cross: bool,
        locates: bool = True,
    ) -> None:
        """Allow the gradient a few rounding errors of the size `roundoff`.

        `may_cross` allows steps beyond the input's limits, to confirm an error at an element on a
        limit. Without `locates`, an error is not narrowed down to one element.
        """
        self.differences, self.name, self.roundoff = differences, name, roundoff
        self.x = x = differences.call.values[name]
        self.random = np.random.default_rng([differences.call.seed, *name.encode()])
        self.may_cross, self.locates, self.given = may_cross, locates, gradient
        self.gradient = np.where(np.isfinite(gradient), gradient, 0)
        self.is_complex = name in differences.complex_inputs
        self.sizes = magnitudes(self.gradient, self.is_complex) + typical(self.gradient)
        self.is_usual = movable(x)
        self.free = self.is_usual | (np.abs(x) < differences.formats[name].largest / 4)
        numbers = np.where(self.free, x, 0)
        floor = typical(np.where(self.is_usual, x, 0)) or 1.0
        # A step must not change the sign of an input that has only one.
        has_one_sign = ((numbers >= 0).all() or (numbers <= 0).all()) & (not self.is_complex)
        step_size = np.maximum(np.abs(numbers), np.where((numbers == 0) | ~has_one_sign, floor, 0))
        room = differences.limits[name].room(numbers)
        self.on_limit = self.free & (room == 0)
        longest = 0.9 * room / differences.steps(name)[0]
        self.step_size = np.where(self.on_limit, step_size, np.minimum(step_size, longest))
        self.not_finite = self.free & ~self.on_limit & ~np.isfinite(gradient)
        self.inconclusive = 0
        """The number of probes that disagreed, but lay on a kink or could not be confirmed."""
        self.is_imprecise = False
        """Whether a probe's tolerance was far wider than the outputs' rounding explains."""
        self._flat: list[bool] = []

    @property
    def is_flat(self) -> bool:
        """Whether the probes show that the outputs do not depend on this input."""
        return bool(self._flat) and all(self._flat) and not self.inconclusive

    def verdict(self) -> WrongGradient | float:
        """Return what is wrong, or else the smallest relative error that would have been caught."""
        verdict = self._verdict_on(self.is_usual & ~self.on_limit)
        if isinstance(verdict, WrongGradient):
            return verdict
        # Probe huge values, such as a mask's, separately, or they would swamp the others.
        extremes = np.flatnonzero(self.free & ~self.is_usual & ~self.not_finite)
        refuted = extremes.size and self._refuted(self._weights(self._signs()), extremes)
        return refuted or self._refuted_on_limits() or verdict

    def _verdict_on(self, elements: Array) -> WrongGradient | float:
        for index in self.random.permutation(np.flatnonzero(self.not_finite & elements))[:3]:
            if refuted := self._refuted_not_finite(index):
                return refuted
        usable, detectable = elements & ~self.not_finite, np.inf
        # Along the gradient's own signs, an error of scale adds up faster than the noise does.
        aligned = np.where(self.gradient != 0, np.sign(self.gradient), self._signs())
        is_precise = self.differences.roundoff < 1e-10
        # Probe zeros separately: a kink at zero would make the probe useless for the others.
        for chosen in (usable & (self.x != 0), usable & (self.x == 0)):
            support = np.flatnonzero(chosen)
            directions = [self._signs()] if is_precise else [self._signs(), aligned]
            if self.differences.roundoff > 1e-4 and not self.gradient.any():
                # A zero gradient has no signs to follow, so try several random ones.
                directions += [self._signs() for _ in range(_GUESSES)]
            for signs in directions if support.size else ():
                weights = self._weights(signs)
                probe, tolerance = self._probe(weights, support)
                if abs(probe.residual) <= tolerance:
                    self._record_sensitivity(probe, tolerance)
                    detectable = min(detectable, np.divide(2 * tolerance, abs(probe.claimed)))
                elif refuted := self._bisect(weights, support, probe.residual):
                    return refuted
                else:
                    self.inconclusive += 1
        if refuted := self._by_sign(usable, aligned):
            return refuted
        return np.inf if self.inconclusive else float(detectable)

    def _record_sensitivity(self, probe: Probe, tolerance: float) -> None:
        size = float(np.linalg.norm(self.differences.weights * self.differences.centre))
        is_still = bool(probe.plain_residuals) and not any(probe.plain_residuals)
        is_zero = abs(probe.claimed) <= tolerance <= _FLAT * size
        self._flat.append(is_zero or (is_still and not probe.claimed))
        usual = _IMPRECISE * np.sqrt(self.roundoff) * max(size, abs(probe.claimed))
        self.is_imprecise |= tolerance > usual

    def _refuted(self, weights: Array, support: Array) -> WrongGradient | None:
        """Probe along the elements in `support`, and bisect if the probe disagrees."""
        probe, tolerance = self._probe(weights, support)
        is_off = abs(probe.residual) > tolerance
        return self._bisect(weights, support, probe.residual) if is_off else None

    def _refuted_on_limits(self) -> WrongGradient | None:
        """Probe elements on a limit from one side, and then cross it to rule out a kink."""
        if not (self.may_cross and self.on_limit.any()):
            return None
        inward = self._weights(self.differences.limits[self.name].inward(self.x))
        probe, tolerance = self._probe(inward, np.flatnonzero(self.on_limit), is_one_sided=True)
        is_off = abs(probe.residual) > tolerance or not np.isfinite(self.given[self.on_limit]).all()
        if not (is_off and probe.has_converged):
            return None
        unlimited = self.differences.without_limits(self.name)
        beyond = Gradcheck(unlimited, self.name, self.given, self.roundoff, may_cross=False)
        verdict = beyond._verdict_on(self.on_limit)
        return verdict if isinstance(verdict, WrongGradient) else None

    def _by_sign(self, usable: Array, aligned: Array) -> WrongGradient | None:
        """In half precision, probe each sign of x alone, or an error odd in x would cancel."""
        halves = [np.flatnonzero(usable & (sign * self.x > 0)) for sign in (1, -1)]
        if self.differences.roundoff > 1e-4 and all(half.size for half in halves):
            for half in halves:
                if refuted := self._refuted(self._weights(aligned), half):
                    return refuted
        return None

    def _signs(self) -> Array:
        return np.asarray(2.0 * self.random.integers(2, size=self.x.shape) - 1)

    def _weights(self, signs: Array) -> Array:
        return np.asarray(signs * self.step_size * self.random.uniform(0.5, 1, self.x.shape))

    def _direction(self, weights: Array, support: Array) -> Array:
        direction = np.zeros(self.x.shape)
        direction.flat[support] = weights.flat[support]
        # A function of a symmetric matrix may read one triangle, and give its gradient to both.
        # Unlike `x @ x.mT`, `z @ z.mH` is Hermitian only up to the rounding of the caller's dtype.
        roundoff = (
            self.roundoff if self.is_complex else self.differences.formats[self.name].roundoff
        )
        return symmetric_like(direction, self.x, roundoff, self.is_complex)

    def _probe(
        self, weights: Array, support: Array, step_factor: float = 1, is_one_sided: bool = False
    ) -> tuple[Probe, float]:
        """Return a probe and its tolerance. With a `step_factor`, it does not stop early."""
        direction = self._direction(weights, support)
        scattered = float(np.linalg.norm(self.sizes * direction))
        allowed = self.roundoff * (16 * scattered + 4 * abs(np.sum(self.gradient * direction)))
        enough = max(allowed, _TARGET_ERROR * scattered) if step_factor == 1 else 0
        probe = self.differences.probe(
            self.name, direction, self.gradient, enough, step_factor, is_one_sided
        )
        return probe, float(_MARGIN * probe.error + allowed)

    @cached_property
    def _noise(self) -> Array:
        return self.differences.noise(self.name, self.gradient, self.random)

    def _misses(self, weights: Array, support: Array) -> bool:
        probe, tolerance = self._probe(weights, support)
        return abs(probe.residual) > tolerance

    def _bisect(self, weights: Array, whole: Array, residual: float) -> WrongGradient | None:
        """Narrow a disagreement down to few elements, or return None if it is not confirmed."""
        if not self.locates:
            found = self._confirmed(weights, whole)
            return found and WrongGradient(whole, found[0].claimed, np.nan, found[1], self.free)
        support = whole
        while support.size > 1:
            # The halves' residuals add up to their parent's, so one probe tells which is larger.
            half, other = np.array_split(support, 2)
            probe, tolerance = self._probe(weights, half)
            is_lesser = abs(probe.residual) < abs(residual - probe.residual)
            if is_lesser or abs(probe.residual) <= tolerance:
                second = self._probe(weights, other)
                if abs(second[0].residual) > second[1]:
                    half, (probe, tolerance) = other, second
            if abs(probe.residual) <= tolerance:
                break
            support, residual = half, probe.residual
        for candidate in [whole] if support is whole else [support, whole]:
            if confirmed := self._confirmed(weights, candidate):
                return self._with_extent(weights, whole, candidate, *confirmed)
        return None

    def _confirmed(self, weights: Array, support: Array) -> tuple[Probe, float] | None:
        """Repeat a failed probe with other steps. Return the last probe if every one fails."""
        if support.size > 1 and self.x.flat[support[0]] == 0:
            return None  # Zeros tie with each other, so only a single one can be judged.
        for step_factor in _STEP_FACTORS:
            # Draw new weights, since several kinks can cancel in one probe's error estimate.
            own = self._weights(np.sign(weights)) if support.size > 1 else weights
            probe, tolerance = self._probe(own, support, step_factor)
            tolerance += 8 * float(np.linalg.norm(self._noise * self._direction(own, support)))
            # Backward may read a saturated output, whose rounding error small moves do not reveal.
            tolerance += 8 * probe.unmoved
            if abs(probe.residual) <= tolerance or not probe.has_converged:
                return None
            # A function that rounds to a coarser dtype inside is flat under short steps only.
            if any(abs(plain) < abs(probe.residual) / 4 for plain in probe.plain_residuals):
                return None
        holds = self.gradient.any() or self._persists(own, support, probe)
        return (probe, tolerance) if holds else None

    def _persists(self, weights: Array, support: Array, probe: Probe) -> bool:
        """Return whether the residual is the same at nearby points, as rounding is not."""
        direction = self._direction(weights, support)
        for _ in range(4):
            with suppress(PassError):
                nearby = self.differences.nearby_point(self.name, self.random)
                again = nearby.probe(self.name, direction, self.gradient, abs(probe.residual) / 16)
                if abs(again.residual - probe.residual) > abs(probe.residual) / 3 + again.error:
                    return False
        return True

    def _with_extent(
        self, weights: Array, whole: Array, support: Array, probe: Probe, allowed: float
    ) -> WrongGradient:
        """Work out which other elements are wrong, or whether one factor explains them all."""
        claimed, slope = probe.claimed, probe.claimed + probe.residual
        is_zero = abs(slope) <= _MARGIN * probe.error + 1e-9 * abs(claimed)
        misses = np.zeros(self.x.shape, bool)
        misses.flat[support] = True
        if support.size == 1:
            claimed, weight = (float(x.flat[support[0]]) for x in (self.gradient, weights))
            slope, allowed = claimed + probe.residual / weight, allowed / abs(weight)
        slope = 0.0 if is_zero else slope
        for candidate in self._candidate_masks(misses):
            rest = whole[~candidate.flat[whole]]
            if not (rest.size and self._misses(weights, rest)):
                return WrongGradient(support, claimed, slope, allowed, candidate)
        overall, tolerance = self._probe(weights, whole)
        excess = overall.claimed * (slope - claimed) - overall.residual * claimed
        is_scaled = abs(excess) <= abs(claimed) * (tolerance + 0.02 * abs(overall.residual))
        everywhere = np.ones(self.x.shape, bool)
        return WrongGradient(support, claimed, slope, allowed, everywhere, is_scaled)

    def _candidate_masks(self, found: Array) -> list[Array]:
        """List likely sets of wrong elements that contain `found`: the zeros, or a last block."""
        sets = [found, self.x == 0] if found.sum() == 1 else [self.x == 0]
        for axis, size in enumerate(self.x.shape):
            places: Array = np.indices(self.x.shape, sparse=True)[axis]
            starts = {size - size % block for block in _BLOCKS if size > block and size % block}
            for start in sorted(starts, reverse=True):
                sets.append(np.broadcast_to(places >= start, found.shape))
        return [chosen for chosen in sets if chosen[found].all()]

    def _refuted_not_finite(self, index: int) -> WrongGradient | None:
        """Judge a NaN or infinite element: it is wrong unless it lies on a kink or a pole."""
        support, step_size = np.array([index]), float(self.step_size.flat[index])
        probe, tolerance = self._probe(self.step_size, support)
        usual = step_size * (typical(self.gradient) or typical(self.differences.weights))
        if tolerance > 0.1 * max(abs(probe.residual), usual):
            return None
        slope = probe.residual / step_size if abs(probe.residual) > tolerance else 0.0
        return WrongGradient(support, np.nan, slope, tolerance / step_size, self.not_finite)
