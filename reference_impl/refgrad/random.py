"""A counter-based random stream: a draw depends only on the seed and on its position."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass

import numpy as np

from refgrad.core import Arithmetic, Array, Primitive, Shape, Value
from refgrad.sharding.layout import Layout
from refgrad.tensors import Tensor, apply


@dataclass
class Stream:
    """A position in the random stream. `origin` is (seed, position), or a symbol while tracing."""

    origin: Value
    drawn: int = 0

    def skip(self, draws: int) -> Array:
        """Skip some draws, and return the origin from which they can be made later."""
        start: Array = np.asarray(self.origin) + np.array([0, self.drawn], np.uint64)
        self.drawn += draws
        return start


_GLOBAL = Stream(np.zeros(2, np.uint64))
stream: ContextVar[Stream] = ContextVar("stream", default=_GLOBAL)


def seed(value: int) -> None:
    _GLOBAL.origin, _GLOBAL.drawn = np.array([value, 0], np.uint64), 0


def _uniform(origin: Array, *, offset: int, shape: Shape) -> Array:
    draws = [
        np.random.default_rng([int(key), int(position) + offset]).random(shape)
        for key, position in origin.reshape(-1, 2)
    ]
    return np.reshape(draws, origin.shape[:-1] + shape)


UNIFORM = Primitive(
    "uniform",
    _uniform,
    vjp=[None],
    layout=lambda _, offset, shape: Layout(((None,),), (None,) * len(shape)),
    arithmetic=Arithmetic.MOVES,
    shape=lambda _, offset, shape: shape,
    dtype=lambda **_: np.float64,
)


def uniform(shape: Shape) -> Tensor:
    """Draw the next random tensor, in float64 and uniform on [0, 1)."""
    source = stream.get()
    source.drawn += 1
    return apply(UNIFORM, Tensor(source.origin), offset=source.drawn - 1, shape=tuple(shape))
