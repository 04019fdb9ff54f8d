"""Verify a jvp against the verified backward pass: <g, J v> must equal <J^T g, v> for every g."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import numpy as np

from gradspec.check.cases.domains import typical
from gradspec.check.differences.verification import Verified
from gradspec.check.messages import Shown, wrong_element
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import (
    GRADIENT,
    Arrays,
    CaseDropped,
    CaseFailed,
    PassError,
    PassInputs,
    PassResult,
    PassRunner,
)
from gradspec.check.truth.band import Source, nudged
from gradspec.compare.mismatch import Miss, describe_error, number
from gradspec.program.dtypes import FORMATS, Array

_SAMPLES = 8
_SPREADS = 16
_REACH = 8
"""How near a kink must be, in rounding errors, for the two modes to take different sides."""
_JUMP = 8
"""A change of this many times the move that caused it counts as a kink."""


def _roundoff(source: Source) -> float:
    if not source.precision or source.format.name != source.dtype:
        return source.format.roundoff
    # A constant with seven digits is no mistake in a function that is used in float32.
    return min(source.format.roundoff, FORMATS["float32"].roundoff)


class _Product:
    """Both sides of the identity for one cotangent of one output."""

    def __init__(self, test: "TransposeTest", cotangent: Array) -> None:
        self.test, self.cotangent = test, cotangent
        self.gradient = test.gradient(test.call, cotangent)
        own = np.where(cotangent != 0, cotangent * test.tangent, 0)
        terms = self.gradient * test.direction
        if not np.isfinite(terms).all():
            raise CaseDropped("the gradient is not finite")
        self.forward, self.reverse = float(own.sum()), float(terms.sum())
        floor = typical(test.tangent) * np.linalg.norm(cotangent)
        sizes = np.linalg.norm(own[np.isfinite(own)]) + np.linalg.norm(terms) + floor
        self.least = test.roundoff * float(_SPREADS * sizes + 4 * abs(self.reverse))

    def misses(self, factor: float = 1) -> bool:
        """Return whether the tangent, times `factor`, is refuted."""
        error = abs(factor * self.forward - self.reverse)
        return not (error <= self.least or error <= self.allowed)

    @cached_property
    def allowed(self) -> float:
        return self.least + _SPREADS * self._noise() + 2 * self.kinks

    def _noise(self) -> float:
        """Measure how the difference varies between nearby points, as a mistake hardly does."""
        test, residuals = self.test, []
        for _ in range(_SAMPLES):
            # A larger factor would make a jvp that is not linear look like noise.
            scaled = test.call.scaled(factor := 1 + test.random.uniform(-1, 1) * 2.0**-6)
            moved = test.nearby(scaled, 2, moves_zeros=False)
            seeds = {n: test.rounded(v, n) for n, v in (scaled.cotangents or {}).items()}
            cotangent = test.format.round(self.cotangent * factor)
            with suppress(PassError, KeyError, ValueError):  # The outputs may change their shape.
                found = test.jvp.run(replace(moved, cotangents=seeds))[0].gradients[test.key]
                forward = np.sum(np.where(cotangent != 0, cotangent * found, 0))
                reverse = np.sum(test.gradient(moved, cotangent) * test.flat(seeds))
                residuals.append((forward - reverse) / factor**2)
        finite = [x for x in residuals if np.isfinite(x)]
        return float(np.std(finite)) if finite else 0.0

    @cached_property
    def kinks(self) -> float:
        """How far the reverse side jumps within rounding of the inputs."""
        test, jumps = self.test, np.zeros(self.gradient.shape)
        for _ in range(2 * _SAMPLES):
            with suppress(PassError, KeyError, ValueError):
                found = test.gradient(test.nearby(test.call, _REACH, True), self.cotangent)
                jumps = np.fmax(jumps, np.abs(found - self.gradient))
        sizes = np.abs(self.gradient) + typical(self.gradient)
        is_jump = jumps > min(_JUMP * _REACH * test.roundoff, 0.2) * sizes
        return float(np.sum(jumps * np.abs(test.direction), where=is_jump))


class TransposeTest:
    """Verifies the tangent of one output. `call.cotangents` holds the inputs' tangents."""

    def __init__(
        self, reverse: Source, jvp: PassRunner, call: PassInputs, result: PassResult, key: str
    ) -> None:
        self.reverse, self.jvp, self.key = reverse, jvp, key
        self.call = replace(call, precision=reverse.precision)
        self.output = max((name for name in result.outputs if key.startswith(name)), key=len)
        self.tangent, self.outputs = result.gradients[key], result.outputs
        self.format, self.roundoff = result.formats[self.output], _roundoff(reverse)
        self.result = result
        self.direction = self.flat(call.cotangents or {})
        self.random = np.random.default_rng([call.seed, 4])

    def flat(self, arrays: Arrays) -> Array:
        return np.concatenate([arrays[name].ravel() for name in self.call.cotangents or {}])

    def rounded(self, x: Array, name: str) -> Array:
        return FORMATS[self.call.precision or self.reverse.domains[name].format.name].round(x)

    def gradient(self, call: PassInputs, cotangent: Array) -> Array:
        seeds = {name: np.zeros(y.shape) for name, y in self.outputs.items()}
        call = replace(call, cotangents=seeds | {self.output: cotangent}, way=None)
        return self.flat(self.reverse.runner.run(call)[0].gradients)

    def nearby(self, call: PassInputs, roundings: int, moves_zeros: bool) -> PassInputs:
        values = {}
        for name, domain in self.reverse.rounded_inputs(call).items():
            x = call.values[name]
            by = roundings * self.roundoff * self.random.uniform(-1, 1, x.shape)
            moved = nudged(x, by * (moves_zeros | (x != 0)), domain.is_complex)
            values[name] = self.rounded(moved, name)
        if moves_zeros and self.reverse.may_cross_limits:
            return replace(call, values={**call.values, **values})
        return self.reverse.within_limits(call, values)

    def verified(self) -> Verified:
        """Raise `CaseFailed` if the tangent is wrong."""
        shape, is_used = self.tangent.shape, np.isfinite(self.outputs[self.output])
        signs = 2.0 * self.random.integers(2, size=shape) - 1
        # Along the tangent's own signs, an error of scale adds up faster than the noise does.
        aligned = np.where(np.nan_to_num(self.tangent) != 0, np.sign(self.tangent), signs)
        for chosen in (signs, aligned):
            weights = self.format.round(chosen * self.random.uniform(0.5, 1, shape) * is_used)
            product = _Product(self, weights)
            if product.misses():
                raise CaseFailed(self._finding(product), self.call)
        estimate = 2 * product.least / abs(product.forward) if product.forward else np.inf
        is_flat = not product.gradient.any() or abs(product.reverse) <= product.least
        return Verified(estimate, product.misses, is_flat or estimate >= 1)

    def _finding(self, whole: _Product) -> CheckFinding:
        """Bisect to the element that contributes most to the difference."""
        support, product = np.flatnonzero(whole.cotangent), whole
        while support.size > 1:
            halves = [(half, self._within(whole, half)) for half in np.array_split(support, 2)]
            support, product = max(halves, key=lambda pair: _error(pair[1]))
        if not np.isfinite(product.forward) and product.kinks:
            raise CaseDropped("the tangent is not finite at a kink or a pole")
        key, shape = GRADIENT + self.key, self.tangent.shape
        if not product.misses():
            message = (
                f"{key} has the product {number(whole.forward, whole.reverse)} with a cotangent,"
                f" but backward gives {number(whole.reverse, whole.forward)};"
                f" {describe_error(whole.forward - whole.reverse, whole.allowed)}"
            )
            error, right = _error(whole), whole.reverse
            finding = CheckFinding("gradient", message, self.key)
            return replace(finding, error=error, allowed=whole.allowed, right=right)
        index = tuple(map(int, np.unravel_index(support[0], shape)))
        weight = float(whole.cotangent[index])
        miss = Miss(key, index, float(self.tangent[index]), product.reverse / weight)
        shown = Shown.of(key, self.result, self.call.values)
        finding = wrong_element(miss, shape, shown, product.allowed / abs(weight))
        factor = miss.observed / miss.right if miss.right else 0.0
        is_scaled = factor and np.isfinite(factor) and not whole.misses(1 / factor)
        return replace(finding, pattern=f"scaled by {factor:.4g}" if is_scaled else None)

    def _within(self, whole: _Product, support: Array) -> _Product:
        cotangent = np.zeros(whole.cotangent.shape)
        cotangent.flat[support] = whole.cotangent.flat[support]
        return _Product(self, cotangent)


def _error(product: _Product) -> float:
    return float(np.nan_to_num(abs(product.forward - product.reverse), nan=np.inf))
