"""Draw the noise that simulates rounding errors, and measure its spread.

Every array has two leading axes: the sample, and the set of input values. Sample 0 has no noise,
and an exact value has only that sample. All sets get the same noise, so a case's result does not
depend on the rest of its batch.
"""

from functools import cache
from math import prod

import numpy as np

from gradspec.program.dtypes import Array, Shape, is_inexact

SAMPLES = 8
WIDTH = 16
"""The width of a band, in spreads."""
DOUBT = 8
"""Within this many spreads, rounding could flip a comparison or reach a pole."""
_POOL_SIZE = 2**16 + 1


@cache
def _pool() -> Array:
    """Return fixed noise whose columns have a root mean square of 1, so no spread is too small."""
    draws = np.random.default_rng(0).standard_normal((SAMPLES, _POOL_SIZE))
    return np.vstack([np.zeros(_POOL_SIZE), draws / np.sqrt(np.mean(draws**2, 0))])


@cache
def _sign_patterns() -> Array:
    """Return fixed signs. Each column flips an odd number of samples, so that products flip too."""
    codes = sorted((code for code in range(2**SAMPLES) if code.bit_count() % 2), key=int.bit_count)
    flipped = 2 * np.array(codes) >> np.arange(SAMPLES + 1)[:, None] & 1
    return np.asarray(1.0 - 2 * flipped)


class Draws:
    """Deterministic noise: each call takes the next columns of a fixed pool."""

    def __init__(self) -> None:
        self._offset = 0

    def normal(self, shape: Shape) -> Array:
        start, size = self._offset % _POOL_SIZE, prod(shape)
        self._offset += size
        if start + size <= _POOL_SIZE:
            columns = _pool()[:, start : start + size]
        else:
            whole, rest = divmod(start + size, _POOL_SIZE)
            parts = [_pool()[:, start:], *[_pool()] * (whole - 1), _pool()[:, :rest]]
            columns = np.concatenate(parts, 1)
        return columns.reshape(SAMPLES + 1, 1, *shape)

    def phases(self, shape: Shape) -> Array:
        return np.exp(1j * np.pi * self.normal(shape))

    def signs(self, shape: Shape) -> Array:
        start, self._offset = self._offset, self._offset + prod(shape)
        signs = _sign_patterns().take(np.arange(start, self._offset), 1, mode="wrap")
        return signs.reshape(SAMPLES + 1, 1, *shape)


def spread(samples: Array, centre: Array | None = None) -> Array:
    """Return the root mean square of the noise, scaled first so that the squares stay in range."""
    if len(samples) == 1:
        return np.zeros(samples.shape[1:])
    deviations = samples[1:] - (samples[0] if centre is None else centre)
    deviations = np.abs(deviations, out=None if np.iscomplexobj(deviations) else deviations)
    size = np.max(deviations, 0)
    scaled = deviations.astype(np.float64, copy=False)
    scaled /= np.where(size > 0, size, 1)
    result: Array = size * np.sqrt(np.einsum("i...,i...->...", scaled, scaled) / SAMPLES)
    return result


def largest(samples: Array, rank: int) -> Array:
    """Return the largest noise-free magnitude over the last `rank` axes."""
    return np.asarray(np.abs(samples[:1]).max(tuple(range(-rank, 0)), keepdims=True, initial=0))


def unbounded_where_free(noisy: Array, flipped: Array) -> Array:
    """Give an infinite band, through NaN samples, to elements that depend on an arbitrary sign.

    A singular vector has such a sign. `flipped` is the result of a run that varied the signs.
    """
    if not is_inexact(noisy):
        return noisy if (flipped == flipped[0]).all() else flipped
    with np.errstate(all="ignore"):
        is_free = ~np.all(np.abs(flipped - flipped[0]) <= WIDTH * spread(noisy), 0)
    samples = np.broadcast_to(noisy, (SAMPLES + 1, *noisy.shape[1:]))
    return np.concatenate([samples[:1], np.where(is_free, np.nan, samples[1:])])


def aligned(values: Array, rank: int) -> Array:
    """Insert axes after the two leading ones, so that operands broadcast."""
    return values if values.ndim == rank else values[:, :, *(None,) * (rank - values.ndim)]
