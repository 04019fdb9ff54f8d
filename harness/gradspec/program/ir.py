"""A program: a straight line of op calls on named tensors of known shape."""

from __future__ import annotations

import keyword
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from gradspec.program.domain import Domain
from gradspec.program.dtypes import Shape

Kind: TypeAlias = Literal["float", "int", "bool"]
Argument: TypeAlias = str | tuple[str, ...] | float | None
"""A tensor, a list of tensors, a Python number, or an optional input left out."""

# Names that emitted source uses for its own purposes. Its classes are all capitalised words.
_RESERVED = re.compile(
    r"np|torch|F|paddle|dist|jax|jnp|lax|backend|mesh|checkpoint|program|traced|compiled|run|tensor|numpy|calls|entries"
    r"|evidence|seed|outputs|gradients|pairs|whole|float|slice|len|list|zip|recomputes|int|bool|distribute_tensor"
    r"|_|step|backward|layout|constrained|pieces|seeded|on_each_device|isinstance|assembled_.*"
    r"|(region|const)\d+|g_.*|grad_.*|__.*|[A-Z][a-z]{3,}|DTensor"
)


def fresh_name(wanted: str, taken: Collection[str]) -> str:
    """A name like `wanted` that is free, here and in any emitted source."""
    name = f"v_{wanted}" if keyword.iskeyword(wanted) or _RESERVED.fullmatch(wanted) else wanted
    while name in taken:
        name += "_"
    return name


@dataclass(frozen=True)
class Input:
    name: str
    shape: Shape
    kind: Kind = "float"
    domain: Domain = field(default_factory=Domain)
    differentiated: bool = False


@dataclass(frozen=True)
class Node:
    """`options` holds every option of the op, so that no backend's own default comes into play."""

    op: str
    arguments: tuple[Argument, ...]
    options: Mapping[str, Any]
    results: tuple[str, ...]
    returns_tuple: bool = False

    @property
    def reads(self) -> Iterator[str]:
        for argument in self.arguments:
            if isinstance(argument, str):
                yield argument
            elif isinstance(argument, tuple):
                yield from argument


@dataclass(frozen=True)
class Program:
    inputs: tuple[Input, ...]
    nodes: tuple[Node, ...]
    outputs: tuple[str, ...]

    @property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(node.op for node in self.nodes))

    @property
    def names(self) -> list[str]:
        return [x.name for x in self.inputs] + [name for n in self.nodes for name in n.results]

    def downstream(self, sources: Iterable[str]) -> set[str]:
        """The sources, and every tensor computed from one of them."""
        reached = set(sources)
        for node in self.nodes:
            if reached.intersection(node.reads):
                reached.update(node.results)
        return reached


def needed_nodes(nodes: Sequence[Node], outputs: Iterable[str]) -> tuple[Node, ...]:
    live, kept = set(outputs), []
    for node in reversed(nodes):
        if live.intersection(node.results):
            kept.append(node)
            live.update(node.reads)
    return tuple(reversed(kept))
