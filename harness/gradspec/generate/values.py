"""Filling a structure's arrays. Each recipe aims at one kind of value that breaks gradients."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from gradspec.generate.discrete import draw_discrete
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input
from gradspec.program.script import SEED, Runnable

# Just past where tanh saturates and exp overflows or underflows, in each format.
_LARGE = (12, 20, 40, 60, 89, 104, 120, 300, 710, 750, 4000)
# Around where a square or a cube leaves the range of float32.
_HUGE = (1e6, 1e10, 1e20, 1e30)
_TINY = (1e-4, 1e-6, 1e-10, 1e-20, 1e-30)
_LANDMARKS = (0, 0.5, 1, 2, 3, 6)
_HEADROOM = 16


class ValueSampler:
    """Random state, and what the recipes share between the inputs of one value set."""

    def __init__(self, runnable: Runnable, rng: np.random.Generator) -> None:
        self.runnable = runnable
        self.rng = rng
        self.pool = rng.standard_normal(2)
        self.fraction = rng.random()

    def shared(self, options: Sequence[float]) -> float:
        return options[int(self.fraction * len(options))]

    def signed(self, magnitudes: Sequence[float]) -> Array:
        return np.concatenate([magnitudes, np.negative(magnitudes)])

    def usable(self, x: Input, values: Array) -> Array:
        format = self.runnable.format
        return x.domain.holds(values) & (np.abs(values) <= format.largest / _HEADROOM)

    def plant(self, x: Input, base: Array, options: Sequence[float] | Array, count: float) -> Array:
        """`base`, with about `count` elements, at least one, replaced by options in the domain."""
        rounded = self.runnable.format.as_input(options)
        allowed = rounded[self.usable(x, rounded) & ((rounded != 0) | np.equal(options, 0))]
        if not allowed.size:
            return base
        places = self.rng.permutation(base.size)[: max(1, round(count))]
        planted = base.flatten()
        planted[places] = self.rng.choice(allowed, len(places))
        return planted.reshape(base.shape)

    def with_special_values(self, x: Input, values: Array) -> Array:
        """With the single values of the domain, such as NaN, in up to half of the places."""
        if not x.domain.also:
            return values
        is_replaced = self.rng.random(x.shape) < self.rng.choice([0, 0.1, 0.25, 0.5])
        singles = self.runnable.format.as_input(self.rng.choice(x.domain.also, x.shape))
        return np.where(is_replaced, singles, values)

    def ordinary(self, x: Input) -> Array:
        low, high, limit = x.domain.low, x.domain.high, self.runnable.format.largest / _HEADROOM
        # An end past every usable value, and far past the other end, only says "finite".
        low, high = (
            -math.inf if low <= min(-limit, 100 * high) else low,
            math.inf if high >= max(limit, 100 * low) else high,
        )
        normal = np.asarray(self.rng.standard_normal(x.shape))
        if math.isfinite(low) and math.isfinite(high):
            return np.asarray(low + (high - low) * self.rng.uniform(0.02, 0.98, x.shape))
        if math.isfinite(low) or math.isfinite(high):
            edge, side = (low, 1) if math.isfinite(low) else (high, -1)
            return np.asarray(edge + side * max(1, abs(edge) / 8) * np.exp(0.7 * normal))
        if x.domain.invertible:
            normal += np.eye(x.shape[-1]) * self.rng.choice([-1, 1]) * x.shape[-1] ** 0.5
        return normal

    def landmarks(self, x: Input) -> Array:
        """Small round numbers, the ends of the domain, and the numbers that the program names."""
        nodes = self.runnable.nodes
        named = [v for n in nodes for v in (*n.arguments, *n.options.values()) if type(v) is float]
        return self.signed([*_LANDMARKS, x.domain.low, x.domain.high, *named])

    def near_edges(self, x: Input) -> Array:
        edges = [edge for edge in (0, x.domain.low, x.domain.high) if math.isfinite(edge)]
        return np.add.outer(edges, self.signed(_TINY)).ravel()

    def degenerate(self, x: Input, base: Array) -> Array:
        """Matrices of small integers with dependent rows, or the identity."""
        if base.ndim < 2 or not base.size:
            return np.round(base)
        if self.fraction < 0.3:
            return np.broadcast_to(np.eye(base.shape[-2], base.shape[-1]), base.shape)
        matrices = np.round(2 * base)
        matrices[..., -1, :] = 2 * matrices[..., 0, :]
        return matrices


RECIPES: dict[str, Callable[[ValueSampler, Input, Array], Array]] = {
    "ordinary": lambda k, x, base: base,
    "uneven cotangents": lambda k, x, base: base,
    "one zero": lambda k, x, base: k.plant(x, base, [0], 1),
    "large": lambda k, x, base: k.plant(x, base, k.signed(_LARGE), k.shared([1, 1, 2, 4])),
    "ties": lambda k, x, base: k.plant(x, base, [*k.pool, abs(k.pool[0])], 0.8 * base.size),
    "zeros": lambda k, x, base: k.plant(x, base, [0], k.shared([0.3, 0.5, 1]) * base.size),
    "wide": lambda k, x, base: base * k.shared([3, 3, 10, 30, 100, 1000]),
    "landmarks": lambda k, x, base: k.plant(x, base, k.landmarks(x), 0.7 * base.size),
    "tiny": lambda k, x, base: k.plant(x, base, k.near_edges(x), k.shared([1, 2, 4])),
    "huge": lambda k, x, base: k.plant(x, base, k.signed(_HUGE), 1),
    "narrow": lambda k, x, base: base * k.shared([0.1, 1e-2, *_TINY]),
    "shifted": lambda k, x, base: base + k.shared([-1000, -100, -20, 20, 100, 1000]),
    "constant": lambda k, x, base: np.full(base.shape, base.flat[0] if base.size else 0),
    "degenerate": lambda k, x, base: k.degenerate(x, base),
}
BATCH = ("ordinary", *RECIPES)
"""The recipes that every structure runs."""
PLAIN_BATCH = ("uneven cotangents", "ordinary")
"""For behaviours, where extreme values would only find the faults of their ops again."""
_PER_TURN = 3


def recipes_of_turn(turn: int) -> list[str]:
    """Where structures cannot afford the whole batch, its special recipes take turns."""
    others = [name for name in RECIPES if name != "ordinary"]
    start = turn * _PER_TURN
    return [others[(start + n) % len(others)] for n in range(_PER_TURN)]


@np.errstate(over="ignore", invalid="ignore")  # What overflows lies outside every domain.
def fill(runnable: Runnable, recipe: str, seed: Sequence[int]) -> Values | None:
    """One value set, or None if this draw did not land in the inputs' domains."""
    rng = np.random.default_rng(seed)
    sampler = ValueSampler(runnable, rng)
    floats = [x.name for x in runnable.eager.inputs if x.kind == "float"]
    # The product of two huge inputs is beyond any implementation that stays in the dtype.
    chosen = (
        floats if rng.random() < 0.5 and recipe != "huge" else [floats[rng.integers(len(floats))]]
    )
    values: dict[str, Array] = {}
    for x in runnable.eager.inputs:
        if x.kind != "float":
            values[x.name] = draw_discrete(x, recipe, rng)
            continue
        base = runnable.format.as_input(sampler.ordinary(x))
        cooked = runnable.format.as_input(
            RECIPES[recipe if x.name in chosen else "ordinary"](sampler, x, base)
        )
        values[x.name] = sampler.with_special_values(
            x, np.where(sampler.usable(x, cooked), cooked, base)
        )
        if not x.domain.admits(values[x.name]):
            return None
    for cotangent in runnable.eager.cotangents:
        values[cotangent.name] = runnable.format.as_input(_cotangent(cotangent, recipe, rng))
    if runnable.eager.draws:
        values[SEED] = np.array(rng.integers(2**31))
    return values


def _cotangent(slot: Input, recipe: str, rng: np.random.Generator) -> Array:
    """Near 1 beside any extreme input: zero times an overflow would be NaN in any framework."""
    signs = 2 * rng.integers(2, size=slot.shape) - 1
    scales = rng.choice([0, 1e-3, 0.05, 1, 20, 100], slot.shape) if "cotangents" in recipe else 1
    return np.asarray(signs * scales * rng.uniform(0.25, 2, slot.shape))
