"""Sharding rules: which axes of a primitive can be split, written like einsum subscripts."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

Labels: TypeAlias = tuple[Hashable | None, ...]
Groups: TypeAlias = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Layout:
    """A label for each axis of a primitive's operands and result.

    Axes with the same label are split together, and an axis labelled None is never split. Splitting
    a label that the result lacks leaves each rank with one term of a sum. `linear` lists the groups
    of operands in which the primitive is jointly linear, so that they can stay `Partial`.
    """

    operands: tuple[Labels, ...]
    result: Labels
    linear: Groups = ()


def subscripts(notation: str, *linear: tuple[int, ...]) -> Callable[..., Layout]:
    """Make a sharding rule from subscripts for the trailing axes, such as "ik,kj->ij".

    An axis written "_" is never split. Leading axes are batch axes.
    """
    operands, result = notation.split("->")
    cores = operands.split(",")

    def labelled(batch_rank: int, core: str) -> Labels:
        return (*range(-batch_rank, 0), *(None if letter == "_" else letter for letter in core))

    @cache
    def for_ranks(*ranks: int) -> Layout:
        batch_ranks = [rank - len(core) for rank, core in zip(ranks, cores, strict=True)]
        return Layout(
            tuple(map(labelled, batch_ranks, cores)), labelled(max(batch_ranks), result), linear
        )

    return lambda *ranks, **_: for_ranks(*ranks)
