"""Record what flows into and out of each layer, in a form that does not depend on the layout.

A tensor is taken as rows along its last axis. Splitting the batch or the sequence only moves rows
to other calls and ranks, so two runs can be compared by matching rows. Each row is projected to a
few numbers, which keeps distances and saves memory.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from gradspec.program.dtypes import Array

_PROJECTED_WIDTH = 8


class Boundary(NamedTuple):
    layer: str
    side: Literal["input", "output"]


Rows: TypeAlias = dict[tuple[Boundary, int], list[Array]]
"""The projected rows of each call, by boundary and by the width that they had."""


@lru_cache(maxsize=32)
def _projection(width: int) -> Array:
    return np.random.default_rng(width).standard_normal((width, _PROJECTED_WIDTH), np.float32)


@dataclass
class LayerTrace:
    order: dict[Boundary, None] = field(default_factory=dict)
    """The boundaries, in the order in which the forward pass first crossed them."""
    values: Rows = field(default_factory=dict)
    cotangents: Rows = field(default_factory=dict)
    custom_backwards: set[str] = field(default_factory=set)
    """The layers whose backward is the user's own, if their cotangents cannot be seen."""

    def add_value(self, boundary: Boundary, values: Array | None) -> None:
        """Note a crossing, with its first float tensor if it has one."""
        self.order.setdefault(boundary)
        if values is not None:
            _add(self.values, boundary, values)

    def add_cotangent(self, boundary: Boundary, values: Array) -> None:
        _add(self.cotangents, boundary, values)

    def renamed(self, names: Mapping[str, str]) -> "LayerTrace":
        """Rename these layers, and the layers inside them."""

        def name(layer: str) -> str:
            outer, dot, own = layer.rpartition(".")
            return names.get(layer) or (name(outer) + dot + own if outer else own)

        def new(boundary: Boundary) -> Boundary:
            return boundary._replace(layer=name(boundary.layer))

        def moved(rows: Rows) -> Rows:
            return {(new(boundary), width): x for (boundary, width), x in rows.items()}

        order = dict.fromkeys(map(new, self.order))
        custom = set(map(name, self.custom_backwards))
        return LayerTrace(order, moved(self.values), moved(self.cotangents), custom)


def _add(rows: Rows, boundary: Boundary, values: Array) -> None:
    if values.ndim and values.size:
        width = values.shape[-1]
        with np.errstate(all="ignore"):
            projected = values.reshape(-1, width) @ _projection(width)
        rows.setdefault((boundary, width), []).append(projected.astype(np.float64))
