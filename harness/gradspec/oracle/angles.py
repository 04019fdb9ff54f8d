"""Compute `sin`, `cos` and `tan` for angles that are a few rounding errors away.

Random noise measures this only where the function is nearly linear. At 1e10 in float32, one
rounding error spans a hundred periods, so this module moves the angle over its whole range instead.
"""

from collections.abc import Sequence

import numpy as np

from gradspec.oracle.noise import Simulation
from gradspec.program.dtypes import Array, Format
from refgrad.graph import Graph, Instruction, Symbol

_PERIODIC = ("sin", "cos")
_QUARTERS = np.arange(-4, 4)[:, None] + np.array([2.0**-48, 1 - 2.0**-48])
_ENDS = _QUARTERS.ravel() * np.pi / 2
"""Points just inside the ends of each quarter turn, where the functions are monotonic."""


def has_angles(graph: Graph) -> bool:
    return any(step.primitive.name in _PERIODIC for step in graph.instructions)


class MovedAngles(Simulation):
    """A run on one set of values, whose samples are the ends of the range of each angle."""

    def __init__(self, format: Format, roundings: int, graph: Graph, inputs: Sequence[Array]):
        super().__init__(format, count=1, forced={})
        self.roundings = roundings
        self.is_wide = False
        """Whether rounding could move some angle by half a turn or more."""
        self.results = [x[:, 0] for x in self.run(graph, [x[None] for x in inputs])]

    def _step(self, step: Instruction, operands: list[Array]) -> Array:
        if step.primitive.name not in _PERIODIC or not isinstance(step.operands[0], Symbol):
            return super()._step(step, operands)
        x = operands[0][:1]
        radius = np.minimum(self.roundings * self.format.roundoff * np.abs(x), np.pi)
        self.is_wide |= bool((self.roundings * self.noise * np.abs(x) >= np.pi).any())
        # Reduce to one turn first, or float64 would round the move of a large angle away.
        angle = np.arctan2(np.sin(x), np.cos(x))
        ends = np.clip(_ENDS.reshape(-1, *(1,) * (x.ndim - 1)), angle - radius, angle + radius)
        return np.asarray(step.primitive.value(ends))


def is_reached(observed: Array, samples: Array, band: Array) -> Array:
    """Return a mask of the elements that one elementwise op gives for some moved angle."""
    if len(samples) == 1:
        return np.zeros(observed.shape, bool)
    ends = np.sort(samples.reshape(-1, 2, *observed.shape), 1)
    return np.asarray(((ends[:, 0] - band <= observed) & (observed <= ends[:, 1] + band)).any(0))
