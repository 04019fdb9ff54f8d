"""Mutants of the primitives' sharding rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gradspec.audit.mutant import Kind, Mutant
from gradspec.audit.units import primitives
from refgrad.core import Arithmetic, Primitive
from refgrad.primitives.elementwise import Elementwise
from refgrad.sharding.layout import Labels, Layout

_TYPICAL_RANK = 3


def _linear(layout: Layout) -> Layout:
    return replace(layout, linear=(*layout.linear, *((i,) for i in range(len(layout.operands)))))


def _split_anywhere(layout: Layout) -> Layout:
    def labelled(labels: Labels) -> Labels:
        pairs = enumerate(labels, -len(labels))
        return tuple(("whole", axis) if label is None else label for axis, label in pairs)

    operands = tuple(map(labelled, layout.operands))
    return replace(layout, operands=operands, result=labelled(layout.result))


def _reversed(layout: Layout) -> Layout:
    return replace(layout, result=layout.result[::-1])


WRONG_LAYOUTS: dict[str, tuple[Callable[[Layout], Layout], str]] = {
    "linear": (
        _linear,
        "the terms of a sum pass through any one operand, and are added afterwards",
    ),
    "split": (_split_anywhere, "an axis that has to stay whole is left split"),
    "reversed": (_reversed, "the result's split axis is counted from the wrong end"),
}


def applied_label(primitive: Primitive) -> str:
    return f"applied {primitive.name}"


def placed_label(primitive: Primitive, placement: str) -> str:
    return f"{placement} into {primitive.name}"


def layout_mutants() -> Iterator[Mutant]:
    for primitive in primitives():
        for name, (wrong, change) in WRONG_LAYOUTS.items():
            if _can_differ(primitive, wrong):
                kind: Kind = "missing reduction" if wrong is _linear else "wrong axis"
                site = placed_label(primitive, "Partial" if wrong is _linear else "Shard")
                scope, key = (applied_label(primitive),), (primitive.name, name)
                yield Mutant("sharding rule", kind, primitive.name, change, site, scope, key=key)


def _can_differ(primitive: Primitive, wrong: Callable[[Layout], Layout]) -> bool:
    if not any(primitive.vjp) and primitive.arithmetic is Arithmetic.MOVES:
        return False  # The primitive has no gradient and only copies its operand.
    if wrong is _reversed:
        # The elementwise primitives share one rule, so only the first of them is mutated.
        first = next(p for p in primitives() if isinstance(p, Elementwise))
        return primitive is first or not isinstance(primitive, Elementwise)
    try:
        layout = primitive.layout(*[_TYPICAL_RANK] * len(primitive.vjp))
    except TypeError:
        return False  # The layout depends on parameters, as for `permute` and `expand`.
    if wrong is _split_anywhere:
        return wrong(layout) != layout
    floats = [i for i, rule in enumerate(primitive.vjp) if rule or not any(primitive.vjp)]
    only_moves = primitive.arithmetic is Arithmetic.MARKS or (
        isinstance(primitive, Elementwise)
        and primitive.arithmetic is Arithmetic.MOVES
        and len(primitive.vjp) == 1
    )
    return not only_moves and any((i,) not in layout.linear for i in floats)
