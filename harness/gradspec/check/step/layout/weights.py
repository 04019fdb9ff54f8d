"""The weights of a model, and the other values that a check gives them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.recording.result import ModelTensor
from gradspec.recording.setup import is_movable

Arrays: TypeAlias = Mapping[str, Array]

_ABOVE_THE_NUMBERS = int(np.float32(2.0**-4).view(np.int32))
_MOST_NUMBERS = _ABOVE_THE_NUMBERS - int(np.finfo(np.float32).tiny.view(np.int32))
_REDRAWN = 2.0**-6
"""Far more than rounding, so that other units lie near a kink. The model behaves much the same."""
_AROUND_A_CONSTANT, _AROUND_ZERO = 0.2, 0.05


@dataclass(frozen=True)
class Part:
    """The elements of one parameter that a tensor holds. Indices are flat, and None means all."""

    name: str
    source: Array | None = None
    """Where they are in the tensor."""
    target: Array | None = None
    """Where they are in the parameter."""

    def of_tensor(self, values: Array) -> Array:
        return values.reshape(-1) if self.source is None else values.reshape(-1)[self.source]

    def of_parameter(self, values: Array) -> Array:
        return values.reshape(-1) if self.target is None else values.reshape(-1)[self.target]


class Weights:
    def __init__(self, tensors: Sequence[ModelTensor]) -> None:
        self.parameters = {x.names[0]: x for x in tensors if not x.is_buffer}
        self.buffers = {x.names[0]: x for x in tensors if x.is_buffer}
        self.first_names = {name: x.names[0] for x in tensors for name in x.names}
        self.values = {name: x.values for name, x in self.parameters.items()}
        self.offsets = np.cumsum([0, *(x.size for x in self.values.values())])

    @property
    def size(self) -> int:
        return int(self.offsets[-1])

    def constants(self) -> list[str]:
        """List the trainable parameters that start as one number, such as zeros or ones.

        They hide faults. A bias of zeros may be added twice, and a LoRA factor of zeros gives the
        other factor no gradient.
        """
        trainable = ((n, x.values) for n, x in self.parameters.items() if x.is_trainable)
        return [name for name, values in trainable if _is_constant(values)]

    def redrawn(self, seed: int, number: int) -> dict[str, Array]:
        """Return other weights near these, in which no trainable parameter is constant."""
        random, found = np.random.default_rng([seed, number]), {}
        for name, tensor in self.parameters.items():
            old = tensor.values
            noise = 2 * random.random(old.shape, np.float32) - np.float32(1)
            if tensor.is_trainable and _is_constant(old):
                size = _AROUND_A_CONSTANT * abs(float(old.flat[0])) or _AROUND_ZERO
                found[name] = np.asarray(old + size * noise, old.dtype)
            elif is_movable(old, tensor.is_trainable):
                found[name] = np.asarray(old * (1 + _REDRAWN * noise), old.dtype)
        return found

    def numbered(self) -> dict[str, Array] | None:
        """Return weights whose values tell their places: consecutive small float32 numbers."""
        if self.size > _MOST_NUMBERS:
            return None
        first = _ABOVE_THE_NUMBERS - self.size
        return {
            name: (first + self.positions(name)).astype(np.int32).view(np.float32)
            for name in self.values
        }

    def positions(self, name: str) -> Array:
        """Return the place of each element of a parameter among the elements of all."""
        start, values = self.offsets[list(self.values).index(name)], self.values[name]
        return np.asarray(start + np.arange(values.size).reshape(values.shape))

    def positions_of_numbered(self, values: Array) -> Array:
        """Undo `numbered`. Any other value, such as padding, gives -1."""
        bits = np.ascontiguousarray(values, np.float32).reshape(-1).view(np.int32).astype(np.int64)
        positions = bits - (_ABOVE_THE_NUMBERS - self.size)
        return np.where((positions >= 0) & (positions < self.size), positions, -1)

    def parts(self, positions: Array) -> Iterator[Part]:
        """Split the flat result of `positions` or `positions_of_numbered` by parameter."""
        numbers = np.searchsorted(self.offsets, positions, "right") - 1
        names = list(self.values)
        for number in np.flatnonzero(np.bincount(numbers + 1)[1:]):
            source = np.flatnonzero(numbers == number)
            target, name = positions[source] - self.offsets[number], names[number]
            is_whole = np.array_equal(target, np.arange(self.values[name].size))
            yield Part(
                name,
                None if source.size == positions.size else source,
                None if is_whole else target,
            )


def _is_constant(values: Array) -> bool:
    first = values.flat[0] if values.size else np.nan
    could_be = values.size and values.flat[-1] == first and (values.size > 1 or first == 0)
    return bool(could_be and (values == first).all())
