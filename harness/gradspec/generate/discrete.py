"""Fill index tensors and masks."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from gradspec.program.case import Structure, Values
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Array, Shape
from gradspec.program.ir import Input


def draw_discrete(x: Input, recipe: str, rng: np.random.Generator) -> Array:
    domain, size = x.domain, math.prod(x.shape)
    if not size:
        return np.zeros(x.shape, bool if x.kind == "bool" else np.int64)
    if domain.trues is not None:
        return np.asarray(rng.permutation(size).reshape(x.shape) < domain.trues)
    if domain.distinct is not None:
        return _distinct(domain, x.shape, rng)
    low, high = (0, 1) if x.kind == "bool" else (int(domain.low), int(domain.high))
    values = np.asarray(rng.integers(low, high + 1, x.shape))
    if recipe == "constant":
        values = np.full(x.shape, values.flat[0])
    if domain.also:
        values = np.where(rng.random(x.shape) < 0.2, rng.choice(domain.also, x.shape), values)
    if domain.ascending is not None:
        values = np.sort(values)
        for place, end in zip((0, -1), domain.ascending, strict=True):
            if end is not None:
                values[..., place] = end
    return values.astype(bool if x.kind == "bool" else np.int64)


def at_their_ends(inputs: Iterable[Input], values: Values) -> Iterator[Values]:
    """Set each index input in turn to each end of its domain, which random draws rarely reach."""
    for x in (x for x in inputs if x.kind == "int" and not x.domain.ascending):
        for end in (x.domain.low, x.domain.high, *x.domain.also):
            yield {**values, x.name: np.full(x.shape, int(end))}


def with_controls(structure: Structure, values: Values, position: int) -> Values:
    """Let the first two value sets take both sides of each branch, and the most and no steps."""
    controls, changed = {own.control for own in structure.constructs}, dict(values)
    for x in (x for x in structure.eager.inputs if x.name in controls and position < 2):
        ends = [True, False] if x.kind == "bool" else [int(x.domain.high), 0]
        changed[x.name] = np.resize(np.roll(ends, position), x.shape)
    return changed


def _distinct(domain: Domain, shape: Shape, rng: np.random.Generator) -> Array:
    """Draw distinct positions, some written as negative indices if the domain allows that."""
    first, length = max(int(domain.low), 0), int(domain.high) + 1
    axes = domain.distinct_axes
    others, block = np.delete(shape, axes), [shape[axis] for axis in axes]
    rows = first + np.argsort(rng.random((*others, length - first)))[..., : math.prod(block)]
    positions = np.moveaxis(rows.reshape(*others, *block), range(-len(axes), 0), axes)
    from_end = (rng.random(shape) < 0.5) & (positions - length >= domain.low)
    return np.asarray(positions - length * from_end, np.int64)
