"""Placements, and a mesh of ranks with its collectives."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from refgrad.core import Array


@dataclass(frozen=True)
class Shard:
    """Each rank holds one slice along `axis`. Slices may be uneven or empty."""

    axis: int


@dataclass(frozen=True)
class Replicate:
    """Each rank holds the whole tensor."""


@dataclass(frozen=True)
class Partial:
    """Each rank holds one term, and the tensor is their sum."""


Placement: TypeAlias = Shard | Replicate | Partial
Placements: TypeAlias = tuple[Placement, ...]


def of_gradient(placements: Sequence[Placement]) -> list[Placement]:
    """Return a gradient's placements. Each term of a `Partial` sum gets the whole gradient."""
    return [Replicate() if placement == Partial() else placement for placement in placements]


class Mesh:
    """A grid of ranks. Each collective takes and returns the arrays of one line of the grid."""

    def __init__(self, *shape: int) -> None:
        if not shape or min(shape) < 1:
            raise ValueError(f"Mesh: every dimension needs at least one rank, got {shape}")
        self.shape = shape
        self.size = int(np.prod(shape))
        self.collectives: Counter[str] = Counter()

    def lines(self, dimension: int) -> list[list[int]]:
        """Return the groups of ranks that differ only along one dimension of the mesh."""
        ranks = np.moveaxis(np.arange(self.size).reshape(self.shape), dimension, -1)
        lines: list[list[int]] = ranks.reshape(-1, self.shape[dimension]).tolist()
        return lines

    def all_gather(self, pieces: Sequence[Array], axis: int) -> list[Array]:
        self.collectives["all_gather"] += 1
        return [np.concatenate(pieces, axis) for _ in pieces]

    def all_reduce(self, terms: Sequence[Array]) -> list[Array]:
        self.collectives["all_reduce"] += 1
        with np.errstate(all="ignore"):
            *_, total = itertools.accumulate(terms)
        return [np.array(total) for _ in terms]


def own_slice(whole: Array, axis: int, position: int, count: int) -> Array:
    """Return the shard of the rank at `position`.

    As in `torch.chunk`, the last ones may be short.
    """
    chunk = -(-whole.shape[axis] // count)
    return whole[(*[slice(None)] * axis, slice(position * chunk, (position + 1) * chunk))]
