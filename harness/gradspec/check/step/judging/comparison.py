"""Compare one tensor of a step with its truth, on every rank."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradspec.check.step.judging.band import Allowance, Band
from gradspec.check.step.judging.distance import Distance, distance
from gradspec.check.step.layout.observation import (
    Piece,
    Stage,
)
from gradspec.program.dtypes import Array


@dataclass(frozen=True, eq=False)
class Comparison:
    stage: Stage
    name: str
    truth: Array | None
    """None if `ref` has no such tensor, which stands for zeros."""
    pieces: Sequence[Piece]
    distances: Sequence[Distance]
    """One for each piece."""
    worst: Distance
    allowance: Allowance
    lacks_elements: bool
    """Whether no rank has some or all of the elements."""

    @property
    def is_wrong(self) -> bool:
        allowed = self.allowance
        return not (self.worst.norm <= allowed.norm and self.worst.along <= allowed.along)

    def relative(self, error: float) -> float:
        return error / self.allowance.size if self.allowance.size else math.inf if error else 0.0

    @property
    def excess(self) -> tuple[float, float]:
        """The relative error and its limit: in norm, or along the truth if only that fails."""
        if self.is_wrong and self.worst.norm <= self.allowance.norm:
            return self.relative(self.worst.along), self.relative(self.allowance.along)
        return self.relative(self.worst.norm), self.relative(self.allowance.norm)

    @property
    def detectable(self) -> float:
        """Rounding may work against an error, so one must be larger than what is allowed."""
        return self.relative(1.25 * self.allowance.norm)

    @property
    def is_sharp(self) -> bool:
        """Whether a tensor of zeros would have failed."""
        return (
            not self.allowance.is_zero
            and self.relative(1.25 * min(self.allowance.norm, self.allowance.along)) < 1
        )


def compare(
    stage: Stage, name: str, truth: Array | None, pieces: Sequence[Piece], band: Band, size: int
) -> Comparison:
    distances = [distance(x.values, None if truth is None else x.of(truth)) for x in pieces]
    wholes = [own for own, x in zip(distances, pieces, strict=True) if x.target is None]
    shards = [own for own, x in zip(distances, pieces, strict=True) if x.target is not None]
    lacks_elements = not pieces
    if shards:
        targets = np.concatenate([x.target for x in pieces if x.target is not None])
        is_held = np.bincount(targets, minlength=size) > 0
        # Shards may be replicated, as on a 2 x 2 mesh. Their errors then count once, not twice.
        share, total = is_held.sum() / targets.size, sum(shards, Distance())
        total = Distance(*(float(share * x) for x in vars(total).values()))
        if not wholes and truth is not None and not is_held.all():
            total, lacks_elements = total + distance(None, truth[~is_held]), True
        wholes += [total, *shards]
    allowance = band.allowance(stage, name, size)

    def excess(own: Distance) -> float:
        return max(own.norm / (allowance.norm or 1e-300), own.along / (allowance.along or 1e-300))

    worst = max(wholes or [distance(None, truth)], key=excess)
    return Comparison(stage, name, truth, pieces, distances, worst, allowance, lacks_elements)
