"""Draw new complex values that stay in the domain which an example suggests."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from gradspec.backends.pairs import as_complex, as_pairs, magnitudes
from gradspec.check.cases.domains import LARGER, UNSTRUCTURED, FloatDomain, resized, typical
from gradspec.check.cases.limits import Limits
from gradspec.program.dtypes import Array, Format, Shape

_NEGLIGIBLE = 1e-4
"""A part this far below the modulus is drawn again. On the real axis a missing conjugate changes
nothing, and on a branch cut little can be judged."""


class ComplexDomain(FloatDomain):
    """The domain of a complex tensor, whose values are pairs. It is never a mask."""

    is_complex = True

    def __init__(self, example: Array, format: Format, is_parameter: bool) -> None:
        self._elements = z = as_complex(example)
        super().__init__(example, format, is_parameter, is_asked=True)
        self.limits = Limits()
        self.has_two_values = np.less(len(np.unique(z)), 3)
        self._largest = float(np.abs(z[np.isfinite(z)]).max(initial=0))
        self._parts = [FloatDomain(x, format, is_parameter, True) for x in (z.real, z.imag)]
        for part in self._parts:
            part.structures.clear()
        if self.has_two_values:  # A tensor of ones has modulus 1 by accident.
            self.structures.pop("total", None)

    @property
    def _starts_as_ones(self) -> bool:
        return self.is_parameter and bool(np.all(self._elements == 1))

    def draw(self, shape: Shape, recipe: str, random: np.random.Generator) -> Array:
        example = resized(self.example, shape)
        if not self.numbers.size:
            return example
        z = as_complex(self._draw_parts(shape[:-1], recipe, random))
        if self._largest <= 1 and not self.has_two_values:
            # Reflect at the circle. Clipping would give many elements the same modulus.
            z /= np.maximum(np.abs(z) / self._largest, 1) ** 2
        values = as_pairs(z)
        if recipe == "larger" and self._largest > 1:
            values *= LARGER
        has_zero = all(np.any(x.numbers <= 0) and np.any(x.numbers >= 0) for x in self._parts)
        if recipe == "zeros" and has_zero and z.size:
            values.reshape(-1, 2)[random.choice(z.size, -(-z.size // 4), replace=False)] = 0
        if recipe == "zero row" and has_zero and z.ndim > 1 and z.size:
            values[(0,) * (z.ndim - 1)] = 0
        return self._structured(values, example, recipe)

    def _draw_parts(self, shape: Shape, recipe: str, random: np.random.Generator) -> Array:
        """Draw each part like the example's, and then move the elements off the two axes."""
        own = recipe if recipe == UNSTRUCTURED else "fresh"
        parts = [x.draw(shape, own, random) * x.numbers.any() for x in self._parts]
        values = np.nan_to_num(np.stack(parts, -1), posinf=0, neginf=0)
        moduli = magnitudes(values, is_complex=True)
        moduli = np.where(moduli == 0, typical(self.example) or 0.5, moduli)
        # Stay in a half plane that the example has chosen.
        low = [0 if np.all(x.numbers > 0) else -1 for x in self._parts]
        high = [0 if np.all(x.numbers < 0) else 1 for x in self._parts]
        others = moduli * random.uniform(low, high, values.shape)
        return np.where(np.abs(values) <= _NEGLIGIBLE * moduli, others, values)

    def enlarged(self, peak: float, beyond_one: bool) -> Array | None:
        largest = self._largest
        if "total" in self.structures or not (0 if beyond_one else 1) < largest < peak:
            return None
        x = self.example
        return self.format.as_input(np.where(self.free, x * peak / largest, x))

    def _structures(self) -> Iterator[tuple[str, Callable[[Array], Array]]]:
        for name, impose in self._structures_of_elements():
            yield name, partial(_on_pairs, impose)

    def _structures_of_elements(self) -> Iterator[tuple[str, Callable[[Array], Array]]]:
        z = self._elements
        yield from self._matrix_structures(z)
        # No axis stands for a modulus of 1 in each element, as a table of rotations has.
        for axes in [*((axis,) for axis in range(z.ndim) if z.shape[axis] > 1), ()]:
            if np.all(np.abs(_norm(z, axes) - 1) <= 16 * self.format.roundoff):
                yield "total", partial(_normalised, axes=axes)


def _on_pairs(change: Callable[[Array], Array], values: Array) -> Array:
    return as_pairs(change(as_complex(values)))


def _norm(z: Array, axes: tuple[int, ...]) -> Array:
    return np.asarray(np.sqrt(np.sum(np.abs(z) ** 2, axes, keepdims=True)))


def _normalised(z: Array, axes: tuple[int, ...]) -> Array:
    z = np.where(_norm(z, axes) == 0, 1, z)
    return np.asarray(z / _norm(z, axes))
