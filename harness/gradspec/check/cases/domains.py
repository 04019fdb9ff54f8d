"""Draw new float values that stay in the domain which an example suggests."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

import numpy as np

from gradspec.backends.pairs import as_complex, as_pairs
from gradspec.check.cases.limits import Limits
from gradspec.program.dtypes import Array, Format, Shape

_MASKING = 1e4
"""A single value of this magnitude, such as -1e9, is taken to mask elements out."""
LARGER = 4.0
_SHORTEST_SORTED = 3
_OFTEN_ACCIDENTAL = ("triangle", "rising")
"""Structures that an example such as `arange` has whether or not the function needs them."""
UNSTRUCTURED = "unstructured"


def movable(x: Array) -> Array:
    """Return a mask of the ordinary elements, as opposed to the -inf or -1e9 of a mask."""
    finite = np.isfinite(x)
    extreme = finite & (np.abs(x) >= 0.99 * _MASKING)
    is_mask = len(np.unique(x[extreme])) == 1 and np.any(finite & ~extreme)
    return np.asarray(finite & ~extreme if is_mask else finite)


def typical(x: Array) -> float:
    """Return the upper quartile of the finite, nonzero magnitudes, or 0 if there are none."""
    sizes = np.abs(x[np.isfinite(x) & (x != 0)])
    rank = 3 * (sizes.size - 1) // 4
    return float(np.partition(sizes, rank)[rank]) if sizes.size else 0.0


def is_symmetric(x: Array, roundoff: float = 0.0) -> bool:
    """Return whether a real matrix is symmetric, or a matrix of complex numbers is Hermitian."""
    if x.ndim < 2 or not x.shape[-1] == x.shape[-2] > 1 or not np.isfinite(x).all():
        return False
    varies = x.size > 0 and bool(np.any(x != x.flat[0]))
    allowed = (16 if np.iscomplexobj(x) else 4) * roundoff
    return varies and bool(np.abs(x - x.conj().mT).max() <= allowed * np.abs(x).max())


def symmetric_like(direction: Array, x: Array, roundoff: float, is_complex: bool) -> Array:
    """Make a direction symmetric, or Hermitian, if the values `x` are."""
    if not is_complex:
        return _symmetric(direction) if is_symmetric(x, roundoff) else direction
    is_hermitian = is_symmetric(as_complex(x), roundoff)
    return as_pairs(_symmetric(as_complex(direction))) if is_hermitian else direction


def looks_like_mask(x: Array) -> bool:
    """Return whether `x` holds only zeros and ones, or only zeros and a value such as -inf."""
    free = movable(x)
    numbers = x[free]
    if not free.all():
        return not numbers.any()
    return bool(((numbers == 0) | (numbers == 1)).all() and 0 < numbers.sum() < numbers.size)


class FloatDomain:
    """The distribution, limits and structure of one example tensor, from which to draw others."""

    is_complex = False

    def __init__(self, example: Array, format: Format, is_parameter: bool, is_asked: bool) -> None:
        """`is_asked` says that the caller wants this tensor's gradient, so it is not a mask."""
        self.example, self.format, self.is_parameter = example, format, is_parameter
        self.free = movable(example)
        self.is_mask = not is_asked and looks_like_mask(example)
        may_touch = not (is_parameter or (is_asked and not example.any()))
        self.limits = Limits.of_example(example, may_touch)
        self.numbers = np.sort(example[self.free])
        self.has_two_values = np.count_nonzero(np.diff(self.numbers)) < 2
        self.structures = dict(self._structures()) if example.size > 1 and self.free.all() else {}
        """For each structure that the example has, a function that imposes it on new values."""
        # An optimizer keeps no structure of a parameter, and `eye(4)` has all of them by accident.
        for name in ("total", "triangle") if is_parameter else ():
            self.structures.pop(name, None)

    @property
    def may_be_symmetric_by_accident(self) -> bool:
        if "symmetric" not in self.structures:
            return False
        is_diagonal = not np.triu(self.elements(self.example), 1).any()
        return bool(self.is_parameter or self.has_two_values or is_diagonal)

    def elements(self, values: Array) -> Array:
        """Return values of this tensor as its real or complex elements."""
        return as_complex(values) if self.is_complex else values

    def drop_symmetry(self) -> None:
        del self.structures["symmetric"]
        self.structures.pop("triangle", None)

    @property
    def may_have_accidental_structure(self) -> bool:
        """Whether the usual draws keep a structure that the function may not need."""
        has_pattern = self._first_structure(()) in _OFTEN_ACCIDENTAL
        return self.is_mask or self._starts_as_ones or has_pattern

    @property
    def _starts_as_ones(self) -> bool:
        return self.is_parameter and bool(np.all(self.example == 1))

    def _first_structure(self, ignored: Collection[str]) -> str | None:
        return next((name for name in self.structures if name not in ignored), None)

    def draw(self, shape: Shape, recipe: str, random: np.random.Generator) -> Array:
        """Draw values by the recipe "fresh", "zeros", "zero row", "larger" or "unstructured"."""
        example = resized(self.example, shape)
        numbers = self.numbers
        is_unstructured = recipe == UNSTRUCTURED
        if (self.is_mask and not is_unstructured) or not numbers.size:
            return example
        low, high = numbers[0], numbers[-1]
        if self.has_two_values:
            values = self._near(example, random)
            if is_unstructured and self._starts_as_ones:
                values = values * np.resize([-1, 1], shape)
        else:
            # Sample the example's empirical distribution, which also keeps its sign and bounds.
            places = random.uniform(0, numbers.size - 1, shape)
            below = np.minimum(np.floor(places).astype(int), numbers.size - 2)
            values = numbers[below] + (places - below) * (numbers[below + 1] - numbers[below])
        values = np.array(values)
        if recipe == "larger" and max(-low, high) > 1:
            values *= LARGER
        if recipe == "zeros" and low <= 0 <= high and values.size:
            values.flat[random.choice(values.size, -(-values.size // 4), replace=False)] = 0
        if recipe == "zero row" and low <= 0 <= high and values.ndim > 1 and values.size:
            values[(0,) * (values.ndim - 1)] = 0
        return self._structured(values, example, recipe)

    def _structured(self, values: Array, example: Array, recipe: str) -> Array:
        """Give drawn values the structure and the fixed elements of the resized example."""
        if name := self._first_structure(_OFTEN_ACCIDENTAL if recipe == UNSTRUCTURED else ()):
            values = self.structures[name](values)
        return self.format.as_input(np.where(resized(self.free, example.shape), values, example))

    def _near(self, example: Array, random: np.random.Generator) -> Array:
        """Draw distinct values near the example: a weight of ones hides a missing factor."""
        low, high = self.numbers[0], self.numbers[-1]
        if low != high and low * high > 0:
            return random.uniform(low, high, example.shape)
        size = (max(-low, high) or 1) / 2
        ends = max(-size, self.limits.low), min(size, self.limits.high)
        may_grow = self.is_parameter and max(-low, high) >= 1
        scaled = example * random.uniform(0.5, 1.5 if may_grow else 1, example.shape)
        return np.where(example == 0, random.uniform(*ends, example.shape), scaled)

    def enlarged(self, peak: float, beyond_one: bool) -> Array | None:
        """Scale the example's positive and negative values up to the magnitude `peak`.

        Return None for a mask, for values that are that large already, and for values within ±1
        unless `beyond_one` allows those.
        """
        x, total = self.example, self.structures.get("total")
        largest = float(np.abs(self.numbers).max(initial=0))
        if self.is_mask or not 0 < largest < peak or (largest <= 1 and (total or not beyond_one)):
            return None
        ends = np.where(x > 0, self.numbers[-1], np.where(x < 0, -self.numbers[0], 1))
        # One factor for each sign would not keep a matrix definite.
        values = x * peak / (largest if "symmetric" in self.structures else ends)
        values = np.where(self.free, values, x)
        return self.format.as_input(total(values) if total else values)

    def _matrix_structures(self, x: Array) -> Iterator[tuple[str, Callable[[Array], Array]]]:
        if is_symmetric(x, self.format.roundoff):
            least = np.linalg.eigvalsh(x).min()
            yield "symmetric", (lambda y: _definite(y, least)) if least > 0 else _symmetric
        if x.ndim > 1 and min(x.shape[-2:]) > 1 and x.any():
            for triangle in (np.tril, np.triu):
                if np.array_equal(triangle(x), x):
                    yield "triangle", triangle

    def _structures(self) -> Iterator[tuple[str, Callable[[Array], Array]]]:
        x, roundoff = self.example, self.format.roundoff
        yield from self._matrix_structures(x)
        for axis in (axis for axis in range(x.ndim) if x.shape[axis] > 1):
            for total, rescaled in reversed(_TOTALS):
                if np.all(np.abs(total(x, axis) - 1) <= 16 * roundoff):
                    yield "total", partial(rescaled, axis=axis)
        if x.shape[-1] >= _SHORTEST_SORTED and np.all(np.diff(x) > 0):
            yield "rising", np.sort


def _symmetric(x: Array) -> Array:
    return (x + x.conj().mT) / 2 if x.shape[-1] == x.shape[-2] else x


def _definite(x: Array, least: float) -> Array:
    """Make `x` symmetric, and shift its smallest eigenvalue up to at least `least`."""
    if x.shape[-1] != x.shape[-2]:
        return x
    x = _symmetric(x)
    shift = np.maximum(least - np.linalg.eigvalsh(x).min(-1), 0)
    return np.asarray(x + shift[..., None, None] * np.eye(x.shape[-1]))


def _sum(x: Array, axis: int) -> Array:
    return np.asarray(x.sum(axis, keepdims=True))


def _scaled(x: Array, total: Array, axis: int, power: float) -> Array:
    """Normalise along `axis`. A row of zeros cannot be scaled, and becomes uniform."""
    return np.where(total == 0, x.shape[axis] ** -power, x / total**power)


_TOTALS: list[tuple[Callable[[Array, int], Array], Callable[..., Array]]] = [
    (_sum, lambda x, axis: _scaled(x, _sum(x, axis), axis, 1)),
    (lambda x, axis: _sum(x * x, axis), lambda x, axis: _scaled(x, _sum(x * x, axis), axis, 0.5)),
    (
        lambda x, axis: _sum(np.exp(x), axis),
        lambda x, axis: x - np.logaddexp.reduce(x, axis, keepdims=True),
    ),
]
"""For unit sums, unit norms and log-probabilities: the total that is 1, and how to restore it."""


def resized(example: Array, shape: Shape) -> Array:
    """Cut or repeat the example along each axis to give it this shape."""
    if example.shape == shape:
        return example
    indices = (np.arange(n) % size for n, size in zip(shape, example.shape, strict=True))
    return example[np.ix_(*indices)]
