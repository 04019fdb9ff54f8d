"""Draw new integers and booleans that keep the structure of an example."""

import numpy as np

from gradspec.check.cases.domains import resized
from gradspec.program.dtypes import Array, Shape


def draw_discrete(
    example: Array, shape: Shape, ceiling: int | None, random: np.random.Generator | None
) -> Array:
    """Shuffle the example's labels, up to `ceiling`. Keep masks, sorted order and permutations.

    Without `random`, each integer keeps its place, since each place may have its own valid range.
    """
    values = resized(example, shape)
    if example.dtype == bool or not example.size:
        return values
    if example.ndim:
        ordered = np.sort(example)
        if example.shape[-1] > 2 and np.all(ordered == np.arange(example.shape[-1])):
            identity = np.broadcast_to(np.arange(shape[-1], dtype=example.dtype), shape)
            if np.array_equal(ordered, example):
                values = identity.copy()
            elif random:
                values = random.permuted(identity, axis=-1)
            elif shape[-1] != example.shape[-1]:
                values = identity[..., ::-1].copy()
        elif np.array_equal(ordered, example):
            values = np.sort(values)
        elif random:
            values = random.permutation(values.ravel()).reshape(shape)
    if ceiling is None or ceiling >= values.max():
        return values
    return np.where(values > ceiling, values % (ceiling + 1), values).astype(example.dtype)


def are_offsets(example: Array) -> bool:
    """Return whether the tensor looks like the boundaries of sequences in a packed batch."""
    is_list = example.dtype.kind in "iu" and example.ndim == 1 and example.size > 1
    return bool(is_list and example[0] == 0 < example[-1] and np.all(example[:-1] <= example[1:]))


def offsets(example: Array, count: int, end: int) -> Array:
    """Return `count` offsets from 0 to `end`, spaced in the same proportions as the example."""
    places = np.linspace(0, example.size - 1, count)
    shares = np.interp(places, np.arange(example.size), example / example[-1])
    return np.asarray(np.rint(shares * end), example.dtype)
