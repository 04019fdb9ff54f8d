"""Arrays of noisy samples, and the draws that make them.

Every array has two leading axes: the sample, and the value set. Sample 0 is free of noise. A value
that is exact has only that sample. The noise is the same for every value set, so the result for a
case does not depend on what it was batched with.
"""

from functools import cache
from math import prod

import numpy as np

from gradspec.program.dtypes import Array, Shape

SAMPLES = 8
WIDTH = 16
"""A band is this many spreads wide."""
DOUBT = 8
"""A decision is in doubt, and a pole is too near, within this many spreads."""
_POOL_SIZE = 2**16 + 1


@cache
def _pool() -> Array:
    """Each column has a root mean square of exactly 1, so no spread is small by bad luck."""
    draws = np.random.default_rng(0).standard_normal((SAMPLES, _POOL_SIZE))
    return np.vstack([np.zeros(_POOL_SIZE), draws / np.sqrt(np.mean(draws**2, 0))])


@cache
def _sign_patterns() -> Array:
    """Each column flips an odd number of samples, so no pair and no odd product stays the same."""
    codes = sorted((code for code in range(2**SAMPLES) if code.bit_count() % 2), key=int.bit_count)
    flipped = 2 * np.array(codes) >> np.arange(SAMPLES + 1)[:, None] & 1
    return np.asarray(1.0 - 2 * flipped)


class Draws:
    """Each takes the next columns of a fixed pool."""

    def __init__(self) -> None:
        self._offset = 0

    def normal(self, shape: Shape) -> Array:
        start, size = self._offset % _POOL_SIZE, prod(shape)
        self._offset += size
        if start + size <= _POOL_SIZE:
            columns = _pool()[:, start : start + size]
        else:
            columns = _pool().take(np.arange(start, start + size), 1, mode="wrap")
        return columns.reshape(SAMPLES + 1, 1, *shape)

    def signs(self, shape: Shape) -> Array:
        start, self._offset = self._offset, self._offset + prod(shape)
        signs = _sign_patterns().take(np.arange(start, self._offset), 1, mode="wrap")
        return signs.reshape(SAMPLES + 1, 1, *shape)


def spread(samples: Array, centre: Array | None = None) -> Array:
    """The root mean square of the noise, scaled first so that its square stays in range."""
    if len(samples) == 1:
        return np.zeros(samples.shape[1:])
    deviations = samples[1:] - (samples[0] if centre is None else centre)
    size = np.max(np.abs(deviations), 0)
    scaled = deviations / np.where(size > 0, size, 1)
    result: Array = size * np.sqrt(np.einsum("i...,i...->...", scaled, scaled) / SAMPLES)
    return result


def largest(samples: Array, rank: int) -> Array:
    """The largest true magnitude over this many last axes."""
    return np.asarray(np.abs(samples[:1]).max(tuple(range(-rank, 0)), keepdims=True, initial=0))


def unbounded_where_free(noisy: Array, flipped: Array) -> Array:
    """Samples of NaN, which make a band infinite, for the elements that depend on a free sign."""
    if noisy.dtype.kind != "f":
        return noisy if (flipped == flipped[0]).all() else flipped
    with np.errstate(all="ignore"):
        is_free = ~np.all(np.abs(flipped - flipped[0]) <= WIDTH * spread(noisy), 0)
    samples = np.broadcast_to(noisy, (SAMPLES + 1, *noisy.shape[1:]))
    return np.concatenate([samples[:1], np.where(is_free, np.nan, samples[1:])])


def aligned(values: Array, rank: int) -> Array:
    return values if values.ndim == rank else values[:, :, *(None,) * (rank - values.ndim)]
