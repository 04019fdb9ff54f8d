"""The sharded value, which runs each primitive on every rank and communicates where needed."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from refgrad.core import Array, Boxed, DType, Params, Primitive, Shape, Value
from refgrad.sharding.layout import Labels, Layout
from refgrad.sharding.mesh import Mesh, Partial, Placement, Placements, Replicate, Shard, own_slice


@dataclass(eq=False)
class Sharded(Boxed):
    """One local array per rank, with one placement per dimension of the mesh."""

    priority = 1

    mesh: Mesh
    placements: tuple[Placement, ...]
    pieces: list[Array]
    shape: Shape
    dtype: DType

    @staticmethod
    def on(mesh: Mesh, value: Value) -> Sharded:
        """Put a value on a mesh. A plain array is replicated."""
        if not isinstance(value, Boxed):
            placements = (Replicate(),) * len(mesh.shape)
            return Sharded(mesh, placements, [value] * mesh.size, value.shape, value.dtype)
        if not isinstance(value, Sharded) or value.mesh is not mesh:
            raise ValueError("the operands are not on the same mesh")
        return value

    def placed(self, placements: Sequence[Placement]) -> Sharded:
        """Return the same global value under other placements."""
        if tuple(placements) == self.placements:
            return self
        pieces = list(self.pieces)
        changes = [
            (line, old, new)
            for dimension, (old, new) in enumerate(zip(self.placements, placements, strict=True))
            if old != new
            for line in self.mesh.lines(dimension)
        ]
        # Join everything before splitting anything, so that no axis is ever split twice.
        for line, old, _ in changes:
            for rank, whole in zip(line, self._joined([pieces[r] for r in line], old), strict=True):
                pieces[rank] = whole
        for line, _, new in changes:
            for position, rank in enumerate(line):
                if isinstance(new, Shard):
                    pieces[rank] = own_slice(pieces[rank], new.axis, position, len(line))
                elif isinstance(new, Partial) and position:
                    pieces[rank] = np.zeros_like(pieces[rank])
        return Sharded(self.mesh, tuple(placements), pieces, self.shape, self.dtype)

    def _joined(self, pieces: list[Array], placement: Placement) -> list[Array]:
        if isinstance(placement, Shard):
            return self.mesh.all_gather(pieces, placement.axis)
        return self.mesh.all_reduce(pieces) if isinstance(placement, Partial) else pieces

    def on_each_rank(self) -> list[Array]:
        """Return the global value as each rank sees it after gathering."""
        return self.placed([Replicate()] * len(self.placements)).pieces

    def interpret(self, primitive: Primitive, operands: Sequence[Value], params: Params) -> Value:
        sharded = [Sharded.on(self.mesh, operand) for operand in operands]
        layout = primitive.layout(*(len(operand.shape) for operand in operands), **params)
        *wanted, result = _plans(layout, tuple(operand.placements for operand in sharded))
        local = [x.placed(to).pieces for x, to in zip(sharded, wanted, strict=True)]
        with np.errstate(all="ignore"):
            pieces = [
                np.asarray(primitive.value(*own, **params)) for own in zip(*local, strict=True)
            ]
        return Sharded(self.mesh, result, pieces, *primitive.result_type(operands, params))


@lru_cache(maxsize=4096)
def _plans(layout: Layout, operands: tuple[Placements, ...]) -> tuple[Placements, ...]:
    """Choose the placements that each operand must have, followed by those of the result."""
    split_labels: set[Hashable] = set()
    plans = [_plan(layout, current, split_labels) for current in zip(*operands, strict=True)]
    return tuple(zip(*plans, strict=True))


def _plan(layout: Layout, current: Sequence[Placement], taken: set[Hashable]) -> list[Placement]:
    """Choose the placement of each operand and of the result, for one dimension of the mesh."""
    for labels, placement in zip(layout.operands, current, strict=True):
        label = labels[placement.axis] if isinstance(placement, Shard) else None
        if label is not None and label not in taken:
            taken.add(label)
            wanted = [_split(label, labels, Replicate()) for labels in layout.operands]
            return [*wanted, _split(label, layout.result, Partial())]
    for group in layout.linear:
        if all(current[operand] == Partial() for operand in group):
            kept = [Partial() if i in group else Replicate() for i in range(len(current))]
            return [*kept, Partial()]
    return [Replicate()] * (len(current) + 1)


def _split(label: Hashable, labels: Labels, otherwise: Placement) -> Placement:
    return Shard(labels.index(label)) if label in labels else otherwise
