"""Drawing other values that stay in the domain which an example shows."""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np

from gradspec.program.dtypes import Array, Format, Shape

_MASKING = 1e4
"""A value this far beyond the others switches an element off, and is no magnitude."""
_LARGER = 4.0
_SHORTEST_SORTED = 3


def movable(x: Array) -> Array:
    """The elements that are numbers, and not the -inf or -1e9 of a mask."""
    finite = np.isfinite(x)
    extreme = finite & (np.abs(x) >= 0.99 * _MASKING)
    is_mask = len(np.unique(x[extreme])) == 1 and np.any(finite & ~extreme)
    return np.asarray(finite & ~extreme if is_mask else finite)


def typical(x: Array) -> float:
    """The upper quartile of the magnitudes that are neither 0 nor infinite; else 0."""
    sizes = np.abs(x[np.isfinite(x) & (x != 0)])
    rank = 3 * (sizes.size - 1) // 4
    return float(np.partition(sizes, rank)[rank]) if sizes.size else 0.0


def is_symmetric(x: Array, roundoff: float = 0.0) -> bool:
    if x.ndim < 2 or not x.shape[-1] == x.shape[-2] > 1 or not np.isfinite(x).all():
        return False
    return x.size > 0 and np.ptp(x) > 0 and np.abs(x - x.mT).max() <= 4 * roundoff * np.abs(x).max()


class FloatDomain:
    def __init__(self, example: Array, format: Format) -> None:
        self.example, self.format = example, format
        self.free = movable(example)

    @cached_property
    def numbers(self) -> Array:
        return np.sort(self.example[self.free])

    @cached_property
    def is_mask(self) -> bool:
        """Whether it holds only zeros and ones, or zeros and what switches an element off."""
        numbers = self.example[self.free]
        if not self.free.all():
            return not numbers.any()
        return bool(((numbers == 0) | (numbers == 1)).all() and 0 < numbers.sum() < numbers.size)

    @cached_property
    def constraint(self) -> Callable[[Array], Array] | None:
        is_numbers = self.example.size > 1 and self.free.all() and not self.is_mask
        return next(self._constraints(), None) if is_numbers else None

    def draw(self, shape: Shape, recipe: str, random: np.random.Generator) -> Array:
        """`recipe` is "fresh", "zeros", "zero row" or "larger"."""
        example, numbers = self.example, self.numbers
        if self.is_mask or not numbers.size:
            return fitted(example, shape)
        low, high = numbers[0], numbers[-1]
        if low == high:  # A weight of ones would hide a backward that forgets the weight.
            values = (
                low * random.uniform(0.5, 1, shape) if low else random.uniform(-0.5, 0.5, shape)
            )
        else:
            # The example's own distribution, which also keeps its sign and its bounds.
            places = random.uniform(0, numbers.size - 1, shape)
            below = np.minimum(np.floor(places).astype(int), numbers.size - 2)
            values = numbers[below] + (places - below) * (numbers[below + 1] - numbers[below])
        values = np.array(values)
        if recipe == "larger" and max(-low, high) > 1:
            values *= _LARGER
        if recipe == "zeros" and low <= 0 <= high and values.size:
            values.flat[random.choice(values.size, -(-values.size // 4), replace=False)] = 0
        if recipe == "zero row" and low <= 0 <= high and values.ndim > 1 and values.size:
            values[(0,) * (values.ndim - 1)] = 0
        if self.constraint:
            values = self.constraint(values)
        return self.format.as_input(
            np.where(fitted(self.free, shape), values, fitted(example, shape))
        )

    def _constraints(self) -> Iterator[Callable[[Array], Array]]:
        x, roundoff = self.example, self.format.roundoff
        if is_symmetric(x, roundoff):
            least = np.linalg.eigvalsh(x).min()
            yield (lambda y: _definite(y, least)) if least > 0 else _symmetric
        if x.ndim > 1 and min(x.shape[-2:]) > 1 and x.any():
            for triangle in (np.tril, np.triu):
                if np.array_equal(triangle(x), x):
                    yield triangle
        for axis in (axis for axis in reversed(range(x.ndim)) if x.shape[axis] > 1):
            for total, rescaled in _TOTALS:
                if np.all(np.abs(total(x, axis) - 1) <= 16 * roundoff):
                    yield lambda y, f=rescaled, axis=axis: f(y, axis)  # type: ignore[misc]
        if x.shape[-1] >= _SHORTEST_SORTED and np.all(np.diff(x) > 0):
            yield np.sort


def _symmetric(x: Array) -> Array:
    return (x + x.mT) / 2 if x.shape[-1] == x.shape[-2] else x


def _definite(x: Array, least: float) -> Array:
    """Symmetric, and no nearer to singular than the example."""
    if x.shape[-1] != x.shape[-2]:
        return x
    x = _symmetric(x)
    shift = np.maximum(least - np.linalg.eigvalsh(x).min(-1), 0)
    return np.asarray(x + shift[..., None, None] * np.eye(x.shape[-1]))


def _sum(x: Array, axis: int) -> Array:
    return np.asarray(x.sum(axis, keepdims=True))


def _scaled(x: Array, total: Array, axis: int, power: float) -> Array:
    """A row of zeros cannot be scaled, and becomes an even one."""
    return np.where(total == 0, x.shape[axis] ** -power, x / total**power)


_TOTALS: list[tuple[Callable[[Array, int], Array], Callable[[Array, int], Array]]] = [
    (_sum, lambda x, axis: _scaled(x, _sum(x, axis), axis, 1)),
    (lambda x, axis: _sum(x * x, axis), lambda x, axis: _scaled(x, _sum(x * x, axis), axis, 0.5)),
    (
        lambda x, axis: _sum(np.exp(x), axis),
        lambda x, axis: x - np.logaddexp.reduce(x, axis, keepdims=True),
    ),
]


def fitted(example: Array, shape: Shape) -> Array:
    """The example, cut or repeated along each axis."""
    if example.shape == shape:
        return example
    return example[
        np.ix_(*(np.arange(n) % size for n, size in zip(shape, example.shape, strict=True)))
    ]
