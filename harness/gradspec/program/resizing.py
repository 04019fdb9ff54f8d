"""Change the length of some axes of a program's inputs."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from typing import Any, TypeAlias

import numpy as np

from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.ir import Input, Program

Axis: TypeAlias = tuple[str, int]
_SUBSETS_EXAMINED = 64


def axes_by_size(program: Program) -> dict[int, list[Axis]]:
    axes: dict[int, list[Axis]] = {}
    for x in program.inputs:
        for axis, size in enumerate(x.shape):
            axes.setdefault(size, []).append((x.name, axis))
    return axes


def axis_subsets(axes: Collection[Axis]) -> Iterator[tuple[Axis, ...]]:
    """Yield the sets of axes that might have to change together, the largest first."""
    subsets = (s for count in range(len(axes), 0, -1) for s in combinations(axes, count))
    return islice(subsets, _SUBSETS_EXAMINED)


def resized(
    program: Program, axes: Collection[Axis], size: int, new_size: int
) -> Iterator[Program]:
    """Yield the program with its options refitted, and then without. Either may be invalid."""

    def narrowed(x: Input) -> Input:
        shape = tuple(new_size if (x.name, a) in axes else n for a, n in enumerate(x.shape))
        if x.kind != "int" or x.domain.high != size - 1 or new_size > size:
            return replace(x, shape=shape)
        domain = replace(x.domain, low=max(x.domain.low, -new_size), high=new_size - 1)
        return replace(x, shape=shape, domain=domain)

    def refitted(name: str, value: Any) -> Any:
        if name.endswith("shape") and isinstance(value, tuple):
            return tuple(new_size if n == size else n for n in value)
        if name in ("sizes", "lengths") and value:
            ends = np.minimum(np.cumsum(value), new_size)
            return tuple(np.diff(ends, prepend=0).tolist())
        return value

    new = replace(program, inputs=tuple(map(narrowed, program.inputs)))
    with suppress(*SHAPE_ERRORS):
        nodes = tuple(
            replace(node, options={name: refitted(name, x) for name, x in node.options.items()})
            for node in program.nodes
        )
        yield replace(new, nodes=nodes)
    yield new
