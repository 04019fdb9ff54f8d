"""The truth at one point, and the band of rounding around it, measured by running it again."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from gradspec.check.calls import Arrays, Call, Program, Raised, Result
from gradspec.check.domains import typical
from gradspec.oracle.expectation import Bound
from gradspec.program.dtypes import FORMATS, Array, Format

SAMPLES = 6
FURTHER_SAMPLES = 32
_SPREADS = {"bfloat16": 16, "float16": 16, "float32": 64, "float64": 256}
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
GRADIENT = "gradient of "


def keyed(result: Result) -> dict[str, Array]:
    return result.outputs | {GRADIENT + name: x for name, x in result.gradients.items()}


@dataclass(frozen=True)
class Source:
    """A program whose numbers count as the truth, in the best precision that it accepts."""

    program: Program
    precision: str | None
    format: Format
    """The coarsest among the inputs and outputs under test."""
    formats: Mapping[str, Format]
    """Of each input that may be moved."""
    cotangent_formats: Mapping[str, Format]
    is_independent: bool


@dataclass(frozen=True)
class Scale:
    """The least-squares scale of a tensor on its truth, whose noise averages over the elements."""

    weights: Array
    noise: float
    band: Array | float = np.inf
    """Before any kink widened it."""

    def error(self, observed: Array, truth: Array) -> float:
        # An element that passes only as the other side of a kink says nothing about scale.
        counts = (self.weights != 0) & ~(np.abs(observed - truth) > self.band)
        return float(np.sum(self.weights * np.where(counts, observed - truth, 0)))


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
    def __init__(self, source: Source, call: Call, truth: Arrays, keys: Collection[str]) -> None:
        self.source, self.call = source, replace(call, precision=source.precision)
        self.truth = {key: truth[key] for key in keys}
        self.random = np.random.default_rng([call.seed, 1])
        self.format = source.format
        gradients = [x for key, x in self.truth.items() if key.startswith(GRADIENT) and x.any()]
        single = FORMATS["float32"]
        is_single = gradients and all(np.array_equal(single.round(x), x) for x in gradients)
        if self.format.name == "float64" and is_single and np.ptp(gradients[0]):
            self.format = single  # The source computes in float32 inside, whatever it is given.
        self.bounds: dict[str, Bound] = {}
        self.scales: dict[str, Scale] = {}
        self.is_refined = False
        self._measure(SAMPLES)

    def refine(self, observed: Arrays) -> None:
        """Before anything is blamed: more samples, and a search for kinks within rounding."""
        if not self.is_refined:
            self.is_refined = True
            self._measure(FURTHER_SAMPLES)
            size = _REACH * self.format.roundoff
            for _ in range(FURTHER_SAMPLES):
                self._cover(self._moved(lambda x, _: _nudged(x, size * self._noise(x))))
        # Chance seldom favours one of many that tie. A gradient from beyond a kink points there.
        towards = {
            name: np.sign(np.nan_to_num(observed[key] - bound.truth)) * bound.misses(observed[key])
            for key, bound in self.bounds.items()
            if key in observed and (name := key.removeprefix(GRADIENT)) != key
        }
        for sign in (1, -1) if towards else ():
            size, values = sign * _REACH * self.format.roundoff, dict(self.call.values)
            for name in towards.keys() & self.source.formats.keys():
                values[name] = _nudged(values[name], size * towards[name])
            self._cover(replace(self.call, values=values))

    def allow_as(self, example: "Band", key: str) -> None:
        """Larger values saturate a softmax, but its gradient's terms still round at their size."""
        bound, usual = self.bounds[key], typical(example.bounds[key].band)
        self.bounds[key] = Bound(bound.truth, np.maximum(bound.band, usual))

    def _cover(self, call: Call) -> None:
        """Widens the bands to hold what the source gives at a point nearby."""
        for key, moved in self._values(call).items():
            bound = self.bounds[key]
            jump = 1.25 * np.abs(moved - self.truth[key])
            self.bounds[key] = Bound(bound.truth, np.fmax(bound.band, jump))

    def _noise(self, x: Array) -> Array:
        return self.random.uniform(-1, 1, x.shape)

    def _moved(self, move: Callable[[Array, Format], Array]) -> Call:
        source, call = self.source, self.call
        values = {name: move(call.values[name], format) for name, format in source.formats.items()}
        given = call.cotangents or {}
        cotangents = {name: move(g, source.cotangent_formats[name]) for name, g in given.items()}
        return replace(call, values={**call.values, **values}, cotangents=cotangents)

    def _values(self, call: Call) -> dict[str, Array]:
        """Nothing, if the move left the domain or changed a shape."""
        try:
            found = keyed(self.source.program.run(call)[0])
        except Raised:
            return {}
        fits = all(key in found and found[key].shape == x.shape for key, x in self.truth.items())
        return {key: found[key] for key in self.truth} if fits else {}

    def _samples(self, count: int) -> Iterator[tuple[Arrays, Arrays, Arrays]]:
        """Each is what a rounding of the inputs does, what the source's own roundings do, and the
        source's values in the dtype under test."""
        single, roundoff = FORMATS["float32"], self.format.roundoff
        # Float64 has nothing finer to be compared with, so float32 is measured and scaled down.
        is_double = self.format.name == "float64"
        step = _STEP * (single.roundoff if is_double else roundoff)

        def move(x: Array, format: Format) -> Array:
            moved = x * (1 + step * self._noise(x))
            rounded = (single if is_double else format).round(moved)
            return np.where(np.isfinite(rounded) & (rounded != 0), rounded, x)

        narrower: list[tuple[str | None, float]] = [(None, 1.0)] * bool(self.source.precision)
        if is_double or (self.format.is_half and self.source.precision == "float64"):
            narrower.append(("float32", roundoff / single.roundoff))
        for _ in range(count):
            call = self._moved(move)
            wide, errors, own = self._values(call), {}, {}
            for precision, factor in narrower if wide else ():
                if narrow := self._values(replace(call, precision=precision)):
                    errors = {key: (narrow[key] - wide[key]) * factor for key in wide}
                    own = narrow if precision is None else {}
                    break
            yield {k: (x - self.truth[k]) * (roundoff / step) for k, x in wide.items()}, errors, own

    def _measure(self, count: int) -> None:
        moves: dict[str, list[Array]] = {key: [] for key in self.truth}
        errors: dict[str, list[Array]] = {key: [] for key in self.truth}
        lost = {
            key: ~(np.abs(x) < self.format.largest / _HEADROOM) for key, x in self.truth.items()
        }
        for moved, erred, own in self._samples(count):
            for key in moved:
                moves[key].append(moved[key])
                errors[key] += [erred[key]] if erred else []
                if own and self.source.is_independent:
                    lost[key] = lost[key] | ~np.isfinite(own[key])
        for key, truth in self.truth.items():
            spread = np.hypot(_rms(moves[key], truth), _rms(errors[key], truth))
            spread = np.hypot(spread, np.where(lost[key], 0, truth) * self.format.roundoff / 2)
            band = _SPREADS[self.format.name] * (spread + _FLOOR * typical(spread))
            band = band + self.format.grain
            band = band if spread.any() else band + self._band_of_zeros(key)
            if key in self.bounds:
                band = np.maximum(band, self.bounds[key].band)
            self.bounds[key] = Bound(np.where(lost[key], np.nan, truth), band)
            if self.format.is_half and key not in self.scales:
                self._weigh(key, moves[key] + errors[key])

    def _band_of_zeros(self, key: str) -> float:
        """Where all terms cancel exactly, another formula may still leave their rounding."""
        given = (self.call.cotangents or {}) if key.startswith(GRADIENT) else self.call.values
        size = max((typical(x) for x in given.values() if x.dtype.kind == "f"), default=0)
        return float(size * np.sqrt(self.format.roundoff))

    def _weigh(self, key: str, samples: list[Array]) -> None:
        bound = self.bounds[key]
        weights = np.nan_to_num(bound.truth / bound.band) / bound.band
        total = np.nansum(weights * bound.truth)
        if samples and total > 0 and np.isfinite(total):
            scale = Scale(weights / total, 0)
            shifts = [scale.error(x, np.zeros(())) for x in samples]
            noise = np.sqrt(2 * np.mean(np.square(shifts)))  # Half of them are of either kind.
            self.scales[key] = Scale(
                scale.weights, float(np.nan_to_num(noise, nan=np.inf)), bound.band
            )

    def detectable(self, key: str) -> float:
        """An error of twice the band shows even where the rounding works against it."""
        bound = self.bounds[key]
        ratios = bound.band / np.abs(bound.truth)
        return 2 * float(np.min(ratios, initial=np.inf, where=np.isfinite(ratios)))
