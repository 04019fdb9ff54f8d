"""Propose candidates with smaller tensors. The reference decides which sizes change together."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from gradspec.engine.shrink.candidate import Candidate, with_nodes
from gradspec.program.case import Case, Structure, Values
from gradspec.program.dtypes import Array, Shape
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.ir import Input, Node
from gradspec.program.patterns import is_large
from gradspec.program.resizing import Axis, axes_by_size, axis_subsets, resized
from gradspec.program.steps import Placement

_SUBSETS_PER_SIZE = 5
_WINDOWS = 24


def smaller_shapes(case: Case) -> Iterator[Candidate]:
    """Crop the axes that share a size to a shorter window, trying several offsets."""
    old = case.structure
    axes = {} if is_large(case.values) else axes_by_size(old.program)
    for size in sorted(axes, reverse=True):
        for new_size in sorted({1, 2, size // 2, size - 1} & set(range(1, size))):
            cropped = (
                (subset, structure)
                for subset in axis_subsets(axes[size])
                if (structure := with_size(old, subset, size, new_size))
            )
            offsets = np.linspace(0, size - new_size, _WINDOWS).round().astype(int)
            starts = sorted(set(offsets.tolist()))
            for subset, new in itertools.islice(cropped, _SUBSETS_PER_SIZE):
                crop = partial(_crop, old, new, subset, size, new_size)
                yield Candidate(new, [partial(crop, start) for start in starts])


def _valid(structures: Sequence[Structure]) -> Structure | None:
    for structure in structures:
        try:
            if structure.eager:
                return structure
        except SHAPE_ERRORS:
            continue
    return None


def with_size(old: Structure, axes: Collection[Axis], size: int, new_size: int) -> Structure | None:
    return _valid([replace(old, program=x) for x in resized(old.program, axes, size, new_size)])


def _crop(
    old: Structure,
    new: Structure,
    axes: Collection[Axis],
    size: int,
    new_size: int,
    start: int,
    values: Values,
) -> Values:
    window, cropped = slice(start, start + new_size), dict(values)
    for x in new.program.inputs:
        key = tuple(window if (x.name, a) in axes else slice(None) for a in range(len(x.shape)))
        array = values[x.name][(*key, ...)]
        if x.kind == "int" and x not in old.program.inputs and x.domain.high == new_size - 1:
            array = _reindexed(array, x, size, new_size, start)
        cropped[x.name] = array
    for before, after in zip(old.cotangents, new.cotangents, strict=True):
        if len(before.shape) == len(after.shape):
            pairs = zip(before.shape, after.shape, strict=True)
            key = tuple(window if pair == (size, new_size) else slice(pair[1]) for pair in pairs)
            cropped[after.name] = values[before.name][(*key, ...)]
    return cropped


def _reindexed(indices: Array, x: Input, size: int, new_size: int, start: int) -> Array:
    moved = np.clip(indices % size - start, 0, new_size - 1) - new_size * (indices < 0)
    return np.where(np.isin(indices, x.domain.also), indices, moved)


def fewer_axes(case: Case) -> Iterator[Candidate]:
    """Drop an axis of size 1 from all inputs that have the same rank."""
    old = case.structure
    ranks = sorted({len(x.shape) for x in old.program.inputs}, reverse=True)
    for rank in ranks:
        inputs = [x for x in old.program.inputs if len(x.shape) == rank]
        for axis in range(rank):
            if all(x.shape[axis] == 1 for x in inputs):
                shapes = {x.name: x.shape[:axis] + x.shape[axis + 1 :] for x in inputs}
                if new := _without_axis(old, shapes, axis, rank):
                    yield Candidate(new, [partial(_reshaped, shapes)])


def _without_axis(
    old: Structure, shapes: Mapping[str, Shape], axis: int, rank: int
) -> Structure | None:
    def renumbered(value: Any) -> Any:
        if isinstance(value, tuple):
            # As in tensordot, there may be a tuple of axes for each input.
            kept = (item for item in value if isinstance(item, tuple) or item % rank != axis)
            return tuple(map(renumbered, kept)) or None
        if not isinstance(value, int):
            return value
        return value - (value > axis) if value >= 0 else value + (value + rank < axis)

    def refitted(node: Node) -> Node:
        axes = {k: renumbered(v) for k, v in node.options.items() if k in ("axis", "axes")}
        return replace(node, options={**node.options, **axes})

    placements: dict[str, Placement] = {
        name: renumbered(placement) if name in shapes else placement
        for name, placement in old.plan.placements.items()
        if name not in shapes or placement != axis
    }
    inputs = tuple(replace(x, shape=shapes.get(x.name, x.shape)) for x in old.program.inputs)
    program, plan = replace(old.program, inputs=inputs), replace(old.plan, placements=placements)
    new = replace(old, program=program, plan=plan)
    return _valid([with_nodes(new, map(refitted, program.nodes))])


def _reshaped(shapes: Mapping[str, Shape], values: Values) -> Values:
    return {name: array.reshape(shapes.get(name, array.shape)) for name, array in values.items()}
