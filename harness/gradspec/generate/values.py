"""Fill a structure's arrays. Each recipe makes one kind of value that breaks gradients."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from gradspec.generate.discrete import draw_discrete
from gradspec.generate.whole import made_whole
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input
from gradspec.program.script import SEED, Runnable
from gradspec.program.stacked import joined, one_sample, sample_count

# These lie just past where tanh saturates and exp overflows or underflows, in each format.
_LARGE = (12, 20, 40, 60, 89, 104, 120, 300, 710, 750, 4000)
# Around these, a square or a cube leaves the range of float32.
_HUGE = (1e6, 1e10, 1e20, 1e30)
_TINY = (1e-4, 1e-6, 1e-10, 1e-20, 1e-30)
# The same for float64. Only a single op gets these, since a program would overflow.
_HUGE_IN_FLOAT64 = (1e110, 1e155, 1e180)
_LANDMARKS = (0, 0.5, 1, 2, 3, 6)
_HEADROOM = 16
_DIRECTIONS = (1, 1, 1j, 0.6 + 0.8j)
"""Where a special complex value lies. The axes hold the poles and the branch cuts."""


class ValueSampler:
    """The random state, and the choices that all inputs of one value set share."""

    def __init__(self, runnable: Runnable, rng: np.random.Generator) -> None:
        self.runnable = runnable
        self.format = runnable.format
        self.rng = rng
        self.pool = rng.standard_normal(2)
        self.fraction = rng.random()
        reaches_far = self.format.name == "float64" and runnable.is_one_op
        far = _HUGE_IN_FLOAT64 if reaches_far else ()
        self.huge, self.tiny = (*_HUGE, *far), (*_TINY, *(float(f"{1 / x:.1g}") for x in far))

    def shared(self, options: Sequence[float]) -> float:
        return options[int(self.fraction * len(options))]

    def signed(self, magnitudes: Sequence[float]) -> Array:
        return np.concatenate([magnitudes, np.negative(magnitudes)])

    def usable(self, x: Input, values: Array) -> Array:
        return x.domain.holds(values) & (np.abs(values) <= self.format.largest / _HEADROOM)

    def insert(self, x: Input, base: Array, options: list[float] | Array, count: float) -> Array:
        """Replace about `count` elements of `base`, at least one, by options in the domain."""
        rounded = self.format.as_input(options)
        allowed = rounded[self.usable(x, rounded) & ((rounded != 0) | np.equal(options, 0))]
        if not allowed.size:
            return base
        places = self.rng.permutation(base.size)[: max(1, round(count))]
        result = base.flatten()
        result[places] = self.rng.choice(allowed, len(places))
        if x.is_complex:
            result[places] *= self.rng.choice(np.array(_DIRECTIONS))
        return result.reshape(base.shape)

    def with_special_values(self, x: Input, values: Array) -> Array:
        """Put the domain's single values, such as NaN, into up to half of the elements."""
        if not x.domain.also:
            return values
        is_replaced = self.rng.random(x.shape) < self.rng.choice([0, 0.1, 0.25, 0.5])
        singles = self.format.as_input(self.rng.choice(x.domain.also, x.shape))
        return np.where(is_replaced, singles, values)

    def ordinary(self, x: Input) -> Array:
        if x.is_complex:
            imaginary = self.rng.standard_normal(x.shape)
            return np.asarray(self.ordinary(replace(x, is_complex=False)) + 1j * imaginary)
        low, high, limit = x.domain.low, x.domain.high, self.format.largest / _HEADROOM
        # An end beyond every usable value, and far beyond the other end, only means "finite".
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
        """Return small round numbers, the ends of the domain, and the constants of the program."""
        nodes = self.runnable.nodes
        named = [v for n in nodes for v in (*n.arguments, *n.options.values()) if type(v) is float]
        return self.signed([*_LANDMARKS, x.domain.low, x.domain.high, *named])

    def near_edges(self, x: Input) -> Array:
        edges = [edge for edge in (0, x.domain.low, x.domain.high) if math.isfinite(edge)]
        return np.add.outer(edges, self.signed(self.tiny)).ravel()

    def degenerate(self, x: Input, base: Array) -> Array:
        """Return matrices of small integers with dependent rows, or the identity."""
        if base.ndim < 2 or not base.size:
            return np.round(base)
        if self.fraction < 0.3:
            return np.broadcast_to(np.eye(base.shape[-2], base.shape[-1]), base.shape)
        matrices = np.round(2 * base)
        matrices[..., -1, :] = 2 * matrices[..., 0, :]
        return matrices


RECIPES: dict[str, Callable[[ValueSampler, Input, Array], Array]] = {
    "ordinary": lambda s, x, base: base,
    "uneven cotangents": lambda s, x, base: base,
    "one zero": lambda s, x, base: s.insert(x, base, [0], 1),
    "large": lambda s, x, base: s.insert(x, base, s.signed(_LARGE), s.shared([1, 1, 2, 4])),
    "ties": lambda s, x, base: s.insert(x, base, [*s.pool, abs(s.pool[0])], 0.8 * base.size),
    "zeros": lambda s, x, base: s.insert(x, base, [0], s.shared([0.3, 0.5, 1]) * base.size),
    "wide": lambda s, x, base: base * s.shared([3, 3, 10, 30, 100, 1000]),
    "landmarks": lambda s, x, base: s.insert(x, base, s.landmarks(x), 0.7 * base.size),
    "tiny": lambda s, x, base: s.insert(x, base, s.near_edges(x), s.shared([1, 2, 4])),
    "huge": lambda s, x, base: s.insert(x, base, s.signed(s.huge), 1),
    "narrow": lambda s, x, base: base * s.shared([0.1, 1e-2, *s.tiny]),
    "shifted": lambda s, x, base: base + s.shared([-1000, -100, -20, 20, 100, 1000]),
    "constant": lambda s, x, base: np.full(base.shape, base.flat[0] if base.size else 0),
    "degenerate": lambda s, x, base: s.degenerate(x, base),
}
BATCH = ("ordinary", *RECIPES)
"""The recipes that every structure runs."""
PLAIN_BATCH = ("uneven cotangents", "ordinary")
"""The recipes for behaviours, where extreme values would only find their ops' faults again."""
_PER_TURN = 3


def recipes_of_turn(turn: int) -> list[str]:
    """Choose a few special recipes, in rotation, for a structure that cannot afford all."""
    others = [name for name in RECIPES if name != "ordinary"]
    start = turn * _PER_TURN
    return [others[(start + n) % len(others)] for n in range(_PER_TURN)]


@np.errstate(over="ignore", invalid="ignore")  # An overflow lies outside every domain.
def fill(runnable: Runnable, recipe: str, seed: Sequence[int]) -> Values | None:
    """Draw one value set. Return None if it does not lie in the domains of the inputs."""
    rng = np.random.default_rng(seed)
    sampler = ValueSampler(runnable, rng)
    floats = [x.name for x in runnable.eager.inputs if x.kind == "float"]
    # Only one input is huge: the product of two would overflow in any implementation.
    changes_all = rng.random() < 0.5 and recipe != "huge"
    chosen = floats if changes_all else [floats[rng.integers(len(floats))]]
    values: dict[str, Array] = {}
    for x in runnable.eager.inputs:
        own = recipe if x.name in chosen or x.kind != "float" else "ordinary"
        samples = [_sample(sampler, one_sample(x), own) for _ in range(sample_count(x))]
        if x.kind == "float" and not all(map(x.domain.admits, samples)):
            return None
        values[x.name] = joined(x, samples)
    for cotangent in runnable.eager.cotangents:
        values[cotangent.name] = runnable.format.as_input(_cotangent(cotangent, recipe, rng))
    if runnable.eager.draws:
        values[SEED] = np.array(rng.integers(2**31))
    return values


def _sample(sampler: ValueSampler, x: Input, recipe: str) -> Array:
    if x.kind != "float":
        return draw_discrete(x, recipe, sampler.rng)
    base = sampler.format.as_input(sampler.ordinary(x))
    modified = sampler.format.as_input(x.holding(RECIPES[recipe](sampler, x, base)))
    usable = np.where(sampler.usable(x, modified), modified, base)
    if x.passed_as:
        return made_whole(usable, x.domain, x.passed_as)
    return sampler.with_special_values(x, usable)


def _cotangent(slot: Input, recipe: str, rng: np.random.Generator) -> Array:
    """Keep cotangents near 1 beside extreme inputs, since zero times an overflow is NaN."""
    signs = 2 * rng.integers(2, size=slot.shape) - 1
    if slot.is_complex:
        signs = np.exp(2j * np.pi * rng.random(slot.shape))
    is_uneven = recipe == "uneven cotangents"
    scales = rng.choice([0, 1e-3, 0.05, 1, 20, 100], slot.shape) if is_uneven else 1
    return np.asarray(signs * scales * rng.uniform(0.25, 2, slot.shape))
