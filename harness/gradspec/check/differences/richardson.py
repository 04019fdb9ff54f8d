"""Compute directional derivatives by Richardson extrapolation, each with an error estimate."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from gradspec.backends.pairs import magnitudes
from gradspec.check.cases.domains import looks_like_mask, typical
from gradspec.check.cases.limits import Limits
from gradspec.check.running.calls import Arrays, PassError, PassInputs, PassRunner
from gradspec.program.dtypes import Array, Format

_RESOLVED = 8
"""A change of fewer rounding errors than this is too small to measure."""
_NOISE = 16
"""An error of up to this many rounding errors of the outputs counts as rounding."""
_FALL = 4
"""The error must fall by this factor, as the steps shorten, to count as converging."""
_EXACT = 1e-9
"""An error this far below the residual need not fall. A linear function has only noise, which
terms that cancel inside it can lift above the rounding of its outputs."""
_NOISE_SAMPLES = 6


@dataclass(frozen=True)
class Probe:
    """A comparison of the gradient with finite differences along one direction."""

    claimed: float
    """The slope according to the gradient."""
    residual: float = 0.0
    """The measured slope minus the claimed one."""
    error: float = np.inf
    has_converged: bool = False
    """Whether shorter steps reduced the error, or it is only rounding. At a pole it grows."""
    plain_residuals: tuple[float, ...] = ()
    """The residual at each step size, without extrapolation."""
    unmoved: float = 0.0
    """The largest rounding error among the outputs that did not change, times its cotangent."""


@dataclass(frozen=True)
class _Level:
    """The differences at one step size. The arrays have a term for each output element."""

    slopes: Array
    bends: Array
    """The forward difference minus the backward difference."""
    roundings: Array
    residual: float
    rounding: float
    """The rounding error of the sum of the slopes."""
    unmoved: float


def _size(terms: Array) -> float:
    """Return the size of a sum of errors. The norm is a floor, since terms can cancel by chance."""
    return float(max(abs(terms.sum()), np.linalg.norm(terms)))


class Differences:
    """Finite differences of the scalar `sum(cotangent * output)` around one point."""

    def __init__(
        self,
        runner: PassRunner,
        call: PassInputs,
        formats: Mapping[str, Format],
        limits: Mapping[str, Limits],
        inner: float = 0.0,
    ) -> None:
        """`formats` are the inputs' formats, and `inner` is a known roundoff inside `fn`."""
        self.runner, self.formats, self.limits, self.inner = runner, formats, limits, inner
        self.call = replace(call, cotangents=None, watches=False)
        self.cotangents = call.cotangents or {}
        result = runner.run(self.call)[0]
        self.used = {name: g != 0 for name, g in self.cotangents.items()}
        self.shapes = {name: g.shape for name, g in self.cotangents.items()}
        self.weights = self._flat(self.cotangents)
        if {n: y.shape for n, y in result.outputs.items()} != self.shapes:
            raise PassError("forward", "gave outputs of other shapes", is_refusal=True)
        self.centre = self._flat(result.outputs)
        roundoffs = {name: max(own.roundoff, inner) for name, own in result.formats.items()}
        self.roundoff = max(roundoffs.values())
        spread = {name: np.broadcast_to(roundoffs[name], g.shape) for name, g in self.used.items()}
        self.roundoffs = self._flat(spread)
        self.complex_inputs = result.complex_inputs
        sizes = {n: magnitudes(y, n in result.complex_outputs) for n, y in result.outputs.items()}
        is_complex = {n: np.full(y.shape, n in result.complex_outputs) for n, y in sizes.items()}
        self.moduli = np.nan_to_num(self._flat(sizes), posinf=0) * self._flat(is_complex)
        """Each part of a complex output rounds at the size of the whole element. Others have 0."""

    def _flat(self, arrays: Mapping[str, Array]) -> Array:
        return np.concatenate([arrays[name][used] for name, used in self.used.items()])

    def at(self, name: str, x: Array) -> Array | None:
        """Return the flat outputs with `x` for one input, or None if that is outside the domain."""
        x = self.limits[name].clip(x)
        try:
            outputs = self.runner.run(replace(self.call, values={**self.call.values, name: x}))
        except PassError:
            return None
        found = outputs[0].outputs
        if {n: y.shape for n, y in found.items()} != self.shapes:
            return None
        flat = self._flat(found)
        return flat if np.isfinite(flat).all() else None

    def without_limits(self, name: str) -> "Differences":
        other = copy(self)
        other.limits = {**self.limits, name: Limits()}
        return other

    def steps(self, name: str) -> tuple[float, float, int]:
        """Return the first step size, the ratio between steps, and the number of steps."""
        roundoff = max(self.roundoff, self.formats[name].roundoff)
        if roundoff < 1e-10:
            return 2.0**-4, 4.0, 13
        return (2.0**-3, 2.0, 14) if roundoff < 1e-4 else (2.0**-1, 2.0, 6)

    def _level(
        self, name: str, direction: Array, gradient: Array, step: float, is_one_sided: bool
    ) -> _Level | None:
        x, format, limits = self.call.values[name], self.formats[name], self.limits[name]
        # Adding 0 would turn -0 into 0, which lies on the other side of a branch cut.
        ahead = limits.clip(format.round(np.where(direction != 0, x + step * direction, x)))
        moved = np.where(direction != 0, ahead - x, 0)
        behind = x if is_one_sided else limits.clip(format.round(x - moved))
        up = self.at(name, ahead)
        down = self.centre if is_one_sided or up is None else self.at(name, behind)
        if up is None or down is None:
            return None
        step = step / 2 if is_one_sided else step
        slopes = self.weights * (up - down) / (2 * step)
        bends = self.weights * ((up - self.centre) + (down - self.centre)) / step
        bends = 0 * bends if is_one_sided else bends
        # Use the move that was really made, so that the rounding of the inputs cancels.
        claimed = np.sum(gradient * np.where(direction != 0, ahead - behind, 0)) / (2 * step)
        sizes = np.maximum(np.maximum(abs(up), abs(down)), self.moduli)
        roundings = self.roundoffs * np.abs(self.weights) * sizes / step
        changed = (up != self.centre) | (down != self.centre)
        rounding = float(np.linalg.norm(roundings[changed]))
        if np.linalg.norm(slopes) + np.linalg.norm(bends) <= _RESOLVED * rounding:
            rounding = float(roundings.sum())  # Any output may hide a change below its last digit.
        unmoved = step * float(roundings[~changed].max(initial=0))
        return _Level(slopes, bends, roundings, float(slopes.sum() - claimed), rounding, unmoved)

    def probe(
        self,
        name: str,
        direction: Array,
        gradient: Array,
        enough: float,
        step_factor: float = 1.0,
        is_one_sided: bool = False,
    ) -> Probe:
        """Shorten the step until the error falls to `enough`, or until rounding dominates."""
        first, ratio, count = self.steps(name)
        terms = gradient * direction
        claimed, is_aligned = float(terms.sum()), bool((terms >= 0).all())
        # In half precision the steps are too long to tell a tie from a kink that lies nearby.
        sums_kinks = is_aligned and int(np.count_nonzero(terms)) > 1 and self.roundoff < 1e-4
        order = 1 if is_one_sided else 2
        levels: list[_Level] = []
        residuals: list[float] = []
        errors: list[float] = []
        estimates: list[tuple[float, _Level]] = []
        for step in step_factor * first / ratio ** np.arange(count):
            level = self._level(name, direction, gradient, step, is_one_sided)
            levels = [*levels[-2:], level] if level else []
            residuals += [level.residual] if level else []
            if len(levels) < 3:
                continue
            error, residual = _extrapolated(levels, ratio, order, is_aligned, sums_kinks)
            if errors:
                # Noise at this step was present at the last one too, even if it cancelled there.
                errors[-1] = max(errors[-1], error / ratio)
            errors.append(error)
            estimates.append((residual, levels[-1]))
            if error <= enough or min(errors) <= 2 * ratio * levels[-1].rounding:
                break
        if not errors:
            return Probe(claimed)
        best = int(np.argmin(errors))
        error, (residual, last) = errors[best], estimates[best]
        has_converged = error <= _NOISE * last.rounding or _FALL * error <= max(errors[: best + 1])
        # At a jump, too, the error can be tiny beside a steep gradient. But it is no noise.
        is_noise = error <= last.rounding / np.sqrt(self.roundoff)
        has_converged = has_converged or (is_noise and error <= _EXACT * abs(residual))
        return Probe(claimed, residual, error, has_converged, tuple(residuals), last.unmoved)

    def _jittered(
        self, names: Iterable[str], roundings: int, random: np.random.Generator
    ) -> Arrays:
        values = dict(self.call.values)
        for name in names:
            x, format = values[name], self.formats[name]
            if not looks_like_mask(x):
                move = roundings * format.roundoff * random.uniform(-1, 1, x.shape)
                moved = format.round(np.where(np.isfinite(x), x + x * move, x))
                values[name] = self.limits[name].clip(moved)
        return values

    def nearby_point(self, name: str, random: np.random.Generator) -> "Differences":
        """Return differences around a point where the other inputs differ in their last digits."""
        values = self._jittered([other for other in self.formats if other != name], 8, random)
        call = replace(self.call, values=values, cotangents=self.cotangents)
        return Differences(self.runner, call, self.formats, self.limits, self.inner)

    def _across_branch_cuts(self, random: np.random.Generator) -> Arrays:
        """Return a move of a few rounding errors of the modulus, for each complex input.

        On a cut, the outputs may belong to one side and the gradient to the other, as in `acos`.
        The move and its opposite reach both sides, so that the jump counts as noise.
        """
        moves = {}
        for name in (name for name in self.formats if name in self.complex_inputs):
            x = np.nan_to_num(self.call.values[name], posinf=0, neginf=0)
            sizes = 4 * self.formats[name].roundoff * magnitudes(x, is_complex=True)
            moves[name] = sizes * random.choice([-1, 1], x.shape)
        return moves

    def noise(self, name: str, gradient: Array, random: np.random.Generator) -> Array:
        """Measure a gradient's rounding noise, which cancellation or a cast inside may enlarge."""
        largest = np.zeros(gradient.shape)
        aside = self._across_branch_cuts(random)
        for n in range(_NOISE_SAMPLES):
            # A gradient is linear in the cotangent, so scaling that changes only its roundings.
            factor = 1 + random.uniform(-1, 1) * 2.0**-12
            values = dict(self._jittered(self.formats, 2, random))
            for key, move in aside.items():
                values[key] = self.formats[key].round(values[key] + (-1) ** n * move)
            scaled = {key: factor * g for key, g in self.cotangents.items()}
            with suppress(PassError):
                result = self.runner.run(replace(self.call, values=values, cotangents=scaled))[0]
                again = result.gradients.get(name, np.nan * gradient) / factor
                largest = np.fmax(largest, np.abs(again - gradient))
        return largest


def _extrapolated(
    levels: list[_Level], ratio: float, order: int, is_aligned: bool, sums_kinks: bool
) -> tuple[float, float]:
    """Return the error estimate and residual from three steps of a method of this `order`."""
    long, middle, short = levels

    def without(power: int, coarse: Array, fine: Array) -> Array:
        return np.asarray(fine + (fine - coarse) / (ratio**power - 1))

    def beyond_noise(terms: Array) -> float:
        sizes = np.abs(terms)
        return float(sizes[sizes > _NOISE * (short.roundings + typical(short.roundings))].sum())

    # A central difference's error has only even powers of the step, and a one-sided one's has all.
    residuals = np.array([level.residual for level in levels])
    once = without(order, residuals[:-1], residuals[1:])
    earlier = without(order, long.slopes, middle.slopes)
    changes = without(order, middle.slopes, short.slopes) - earlier
    # Forward and backward differences differ by odd powers of the step. A kink adds a constant.
    kink = without(3, without(1, long.bends, middle.bends), without(1, middle.bends, short.bends))
    error = max(_size(changes), abs(once[1] - once[0])) + _size(kink) / 2 + short.rounding
    if is_aligned:
        # Many jumps in one direction add up to look like a slope, but each output shows its own.
        error += beyond_noise(changes)
    if sums_kinks:
        # At each tie, a direction that follows the gradient favours the side that backward chose.
        # Those errors all have one sign, although the kinks that reveal them cancel in a sum.
        error += beyond_noise(kink) / 2
    return float(np.nan_to_num(error, nan=np.inf)), float(without(2 * order, once[0], once[1]))
