"""Match each tensor of a step to the elements of the model's parameters that it holds.

Most tensors are whole parameters under their own names. For hand-made shards, flat buffers and
copies, the step is run once with weights whose values tell their places.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

from gradspec.check.step.layout.weights import Arrays, Part, Weights
from gradspec.program.dtypes import FORMATS, Array, Shape
from gradspec.recording.result import Holder, Recording

Layout: TypeAlias = Mapping[tuple[int, str], Sequence[Part]]
"""The parts of each tensor, by its rank and key."""

_CAST = 2 * FORMATS["bfloat16"].roundoff


def _start(holder: Holder) -> Array:
    return holder.end if holder.start is None else holder.start


def _are_equal(held: Array, given: Array) -> bool:
    """Compare weights, which the step may have cast to half precision."""
    held, given = held.reshape(-1), given.reshape(-1)
    return np.array_equal(held, given) or np.allclose(held, given, _CAST, FORMATS["float16"].grain)


def read_layout(recordings: Sequence[Recording], weights: Weights) -> Layout:
    """Read the layout from a run with `Weights.numbered`."""
    return {
        (rank, holder.key): list(weights.parts(weights.positions_of_numbered(_start(holder))))
        for rank, recording in enumerate(recordings)
        for holder in recording.holders
    }


class Placement:
    """Places the tensors of one run, which was given the weights `given`."""

    def __init__(
        self, weights: Weights, given: Arrays, shapes: Mapping[str, Shape], layout: Layout
    ) -> None:
        """`shapes` has the parameters that `ref` ends with. It may have added some."""
        self.weights, self.given, self.shapes, self.layout = weights, given, shapes, layout

    def is_evident(self, holder: Holder) -> bool:
        """Whether a tensor is surely the whole parameter whose name it has."""
        if holder.is_original:
            return True
        named = self._by_name(holder)
        if not (named and holder.has_given_module):
            return False
        given = self.given.get(named[0].name)
        return given is None or given.shape != holder.end.shape or _are_equal(_start(holder), given)

    def parts(self, holder: Holder, rank: int) -> Sequence[Part]:
        """Return nothing for a tensor that holds none of the model's weights."""
        found = self.layout.get((rank, holder.key), ())
        if found and not self.is_evident(holder):
            start = _start(holder)
            if all(
                _are_equal(x.of_tensor(start), x.of_parameter(self.given[x.name])) for x in found
            ):
                return found
        return self._by_name(holder)

    def _by_name(self, holder: Holder) -> list[Part]:
        names = dict.fromkeys(self.weights.first_names.get(name, name) for name in holder.names)
        return [Part(name) for name in names if self.shapes.get(name) == holder.end.shape]
