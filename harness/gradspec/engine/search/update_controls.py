"""The control programs for views and updates in place. Each has `x`, perhaps `y`, and `out`."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, TypeAlias

from gradspec.findings.update_traits import CHANGED_INPUT, CHANGED_OUTPUT
from gradspec.program.case import Structure
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node
from gradspec.program.memory import ALIASED, OWN_FORM, STALE_VIEW, THROUGH_A_VIEW
from gradspec.program.usage import Usage

Control: TypeAlias = tuple[tuple[Input, ...], tuple[Node, ...]]
_VIEWS: dict[str, dict[str, Any]] = {
    "getitem": {"key": 0},
    "permute_dims": {"axes": (1, 0)},
    "expand_dims": {"axis": 0},
}


def updates_for_controls(structure: Structure, usage: Usage) -> Usage:
    """Put the names of the control programs in place of the structure's."""
    memory, changed = structure.memory, structure.usage.changed
    if changed and changed.name in structure.program.names:
        is_leaf = changed.name in structure.differentiated
        name = "out" if changed.name in memory.made_at else "x" if is_leaf else "y"
        return replace(usage, updates=(), caller_ops=(), changed=replace(changed, name=name))
    updates = ("out",) if OWN_FORM in memory.traits else ("updated",) if memory.updates else ()
    caller_ops = ("base", "view") if memory.outside else ()
    return replace(usage, updates=updates, caller_ops=caller_ops, changed=None)


def update_controls(traits: Collection[str], usage: Usage) -> Iterator[Control]:
    """Yield none for an in-place view op: no other op does the same."""

    def node(out: str, op: str, *arguments: str | float, **options: Any) -> Node:
        return Node(op, arguments, options, (out,))

    positive, is_constant = Domain(0, low_open=True), usage.changed and usage.changed.name == "y"
    x = Input("x", (2, 2), domain=positive, differentiated=True)
    y = Input("y", (2,), domain=positive, differentiated=not is_constant)
    base = node("base", "multiply", "x", 1.0)
    if CHANGED_INPUT in traits:
        # The backward of each of these reads its second argument.
        arguments = ("x", "y") if is_constant else ("y", "x")
        for op in ("multiply", "divide", "pow"):
            yield (x, y), (node("out", op, *arguments),)
    elif CHANGED_OUTPUT in traits:
        yield from (((x,), (node("out", op, "x"),)) for op in ("exp", "tanh", "sigmoid"))
    elif OWN_FORM in traits:
        yield from (((x,), (node("out", op, "x"),)) for op in ("sin", "log", "square"))
    for op, options in _VIEWS.items():
        view = node("view", op, "base", **options)
        if ALIASED in traits or STALE_VIEW in traits:
            update = node("updated", "multiply", "base", 2.0)
            yield (x, y), (base, view, update, node("out", "multiply", "view", "y"))
        elif THROUGH_A_VIEW in traits:
            update = node("updated", "multiply", "view", 2.0)
            yield (x, y), (base, view, update, node("out", "multiply", "base", "y"))
