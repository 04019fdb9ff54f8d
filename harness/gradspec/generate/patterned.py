"""Fill the large tensors of a structure with patterns in which one lost term of a sum shows.

The band of a long sum must allow a plain loop, whose error grows with the number of terms that are
not zero. So the terms are either short numbers, whose sums are exact, or mostly zeros.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Literal, TypeAlias

import numpy as np

from gradspec.generate.discrete import draw_discrete
from gradspec.generate.values import ValueSampler
from gradspec.generate.work import Work
from gradspec.program.case import Structure, Values
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input
from gradspec.program.patterns import LONGEST_TABLE, MOST_LISTED, Pattern
from gradspec.program.stacked import admits

Recipe: TypeAlias = Literal["ordinary", "short", "sparse", "sparse cotangents", "near one"]

_PERIODS = (61, 59, 53, 47, 43, 41, 37, 31)
"""Primes, so that neither a row, a block nor another tensor repeats in step with one."""
_PERIOD_OF_MATRICES = 509
"""The rank of a matrix cannot exceed its period."""
_BLOCK_ENDS = (4096, 32768, 65536)
_SHORTEST_LONG_SUM = 200
_MOST_WITHOUT_PATTERN = 2048
_DISTINCT_STEP = 2.0**-20
_DISTINCT_GRID = 2.0**-5
"""The steps of a million elements stay below this, and float32 holds every sum exactly."""


def recipes_for(work: Work) -> list[Recipe]:
    """List the recipes that a program needs, the most useful first."""
    if work.reduction < _SHORTEST_LONG_SUM or work.has_factorisations:
        return ["ordinary"]
    if work.has_kinks:
        return ["ordinary", "sparse cotangents"]
    return [
        "short",
        "sparse" if work.forward_reduction >= _SHORTEST_LONG_SUM else "sparse cotangents",
    ]


def fill_patterned(
    structure: Structure, work: Work, recipe: Recipe, seed: Sequence[int], scale: float = 1
) -> Values | None:
    """Draw one value set, or return None if no pattern lies in the domain of some input."""
    filler = _Filler(structure, work, recipe, np.random.default_rng(seed), scale)
    values = {}
    for position, x in enumerate(structure.slots):
        period = _PERIODS[position % len(_PERIODS)]
        if work.has_factorisations and min(x.shape[-2:], default=0) > period // 4:
            period = _PERIOD_OF_MATRICES
        arrays = filler.floats(x, period) if x.kind == "float" else filler.discrete(x, period)
        if (array := next((y for y in arrays if x.kind == "bool" or admits(x, y)), None)) is None:
            return None
        values[x.name] = array
    return values


class _Filler:
    def __init__(
        self,
        structure: Structure,
        work: Work,
        recipe: Recipe,
        rng: np.random.Generator,
        scale: float,
    ) -> None:
        self.structure, self.work, self.recipe = structure, work, recipe
        self.rng, self.scale = rng, scale
        self.format, self.sampler = structure.format, ValueSampler(structure, rng)

    def floats(self, x: Input, period: int) -> Iterator[Array]:
        """Yield the recipe's array, and then others in case it lies outside the domain."""
        is_cotangent, size = x in self.structure.cotangents, prod(x.shape)
        recipe, scale = self.recipe, self.scale
        if x.domain.invertible:
            yield self.format.as_input(self.matrices(x))
            return
        if recipe == "short":
            # Odd multiples of 1/8. Their positive mean makes a sum outgrow a narrow accumulator.
            table = (2 * self.rng.integers(-5, 8, period) + 1) / 8
            singles = self.singles(size, 0.25) if size > MOST_LISTED else {}
            for own in (table, np.abs(table)):
                yield self.array(x, Pattern(own, 0, singles), scale)
        elif recipe == ("sparse cotangents" if is_cotangent else "sparse") and size > MOST_LISTED:
            table = np.zeros(period)
            # In half precision, the rounding of the result would hide each of very many terms.
            table[self.rng.integers(period)] = (
                0 if self.format.is_half else self.rng.uniform(0.2, 0.3)
            )
            yield self.array(x, Pattern(table, 0, self.singles(size, 2.0**-18)), scale)
        elif recipe == "near one" and not is_cotangent:
            singles = {index: value / 6 for index, value in self.singles(size, 2.0**-18).items()}
            yield self.array(x, Pattern(np.ones(1), 0, singles), 1)
        yield from self.ordinary(x, period, is_cotangent)

    def array(self, x: Input, pattern: Pattern, scale: float) -> Array:
        return self.format.as_input(pattern.array(x.shape) * scale)

    def singles(self, size: int, unit: float) -> dict[int, float]:
        """Put large numbers at the ends of the tensor, of blocks, and of each thread's share."""
        threads = self.structure.usage.threads
        shares = (-(-size // threads) * thread for thread in range(1, threads))
        ends = [end for end in (*_BLOCK_ENDS, *shares) if end < size]
        places = [0, -1, *(place for end in ends for place in (end - 1, end))]
        return {place: round(self.rng.uniform(6, 8) / unit) * unit for place in places}

    def ordinary(self, x: Input, period: int, is_cotangent: bool) -> Iterator[Array]:
        one = replace(x, shape=(period,), stacked=())
        if is_cotangent:
            table = self.rng.choice([-1, 1, 1], period) * self.rng.uniform(0.25, 2, period)
        else:
            table = self.sampler.ordinary(one)
        if self.work.has_ties and not (is_cotangent or self.format.is_half):
            # Each table has its own offset within the grid, so that two tensors never tie either.
            ranks = np.argsort(np.argsort(table))
            start = np.round(np.median(table) / _DISTINCT_GRID) - period // 2
            grid = (start + ranks + 0.25) * _DISTINCT_GRID + (period % 7) * 2.0**-21
            yield self.array(x, Pattern(grid, _DISTINCT_STEP), 1)
        table = self.sampler.with_special_values(one, table)
        yield self.array(x, Pattern(table), self.scale)
        yield self.array(x, Pattern(table), 1)

    def matrices(self, x: Input) -> Array:
        """Repeat a few whole matrices, or else a row that moves along a heavy diagonal."""
        side = x.shape[-1]
        if count := next((n for n in (7, 5, 3, 1) if n * side**2 <= LONGEST_TABLE), 0):
            table = self.sampler.ordinary(replace(x, shape=(count, side, side), stacked=()))
        else:
            table = self.rng.standard_normal(side + 1) / side
            table[0] = 3
            table = np.resize(table, side**2)
        return Pattern(table.ravel()).array(x.shape)

    def discrete(self, x: Input, period: int) -> Iterator[Array]:
        domain, size = x.domain, prod(x.shape)
        if not domain.is_arranged:
            table = draw_discrete(replace(x, shape=(period,)), "ordinary", self.rng)
            if x.kind == "int":
                table[self.rng.permutation(period)[:2]] = domain.low, domain.high
            yield Pattern(table).array(x.shape)
            return
        # The constraint holds within the axes from the constrained one on.
        axes = [axis % len(x.shape) for axis in domain.distinct_axes]
        axis = -1 if domain.ascending else min(axes, default=None)
        block = x.shape if axis is None else x.shape[axis:]
        if axis is not None and prod(block) <= LONGEST_TABLE:
            own = replace(domain, distinct=tuple(a - min(axes) for a in axes) or None)
            table = draw_discrete(replace(x, shape=block, domain=own), "ordinary", self.rng)
            yield Pattern(table.ravel()).array(x.shape)
        elif axes and size == prod(x.shape[a] for a in axes):
            yield Pattern(np.array([int(domain.high)]), -1).array(x.shape)
        elif domain.trues is not None:
            array = self.mask(size, domain.trues).reshape(x.shape)
            yield from [array] if size <= _MOST_WITHOUT_PATTERN or Pattern.of(array) else ()
        else:
            array = draw_discrete(x, "ordinary", self.rng)
            yield from [array] if size <= _MOST_WITHOUT_PATTERN or Pattern.of(array) else ()

    def mask(self, size: int, trues: int) -> Array:
        """Repeat a table with nearly the right share of true elements, and mend the count."""
        share = Fraction(trues, size).limit_denominator(LONGEST_TABLE // 4)
        flat = Pattern(self.rng.permutation(share.denominator) < share.numerator).array((size,))
        lacking = trues - int(flat.sum())
        flat[np.flatnonzero(flat != (lacking > 0))[::-1][: abs(lacking)]] = lacking > 0
        return flat
