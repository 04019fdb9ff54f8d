"""Switching mistakes on and off. Only the worker imports this, so the truth stays sound."""

import __future__

import ast
import copy
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from types import CodeType
from typing import Any

from gradspec.audit import mutators as slips
from gradspec.audit.edits import SLIPS, edits, entry_mark
from gradspec.audit.layouts import WRONG_LAYOUTS, applied_mark, placed_mark
from gradspec.audit.mutant import Kind, Mutant
from gradspec.audit.units import Unit, primitives, units
from gradspec.backends.base import Backend
from gradspec.program.signature import signature
from refgrad.core import PRIMITIVES, Params, Primitive, Rule, Value
from refgrad.primitives.indexing import GATHER
from refgrad.primitives.structure import EXPAND
from refgrad.sharding.array import Sharded
from refgrad.tensors import Tensor, apply

_MARK = "leave_mark"
_WRONG_RULES: dict[Kind, tuple[Primitive, Callable[..., Tensor]]] = {
    "overwrite": (GATHER, lambda g, index, size: slips.overwriting(index, g, size)),
    "missing reduction": (
        EXPAND,
        lambda g, axes, sizes: apply(slips.FIRST_TERM, g, axes=axes, sizes=sizes),
    ),
}


class Planter:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.marks: set[str] = set()
        self.undo = ExitStack()
        self.current: Mutant | str | None = "not yet planted"
        for unit in units():
            unit.function.__globals__.update({SLIPS: slips, _MARK: self.marks.add})
        modules = [m for name, m in sys.modules.items() if name.startswith("refgrad.")]
        self.caches = [f for m in modules for f in vars(m).values() if hasattr(f, "cache_clear")]

    def switch(self, mistake: Mutant | None) -> None:
        """Remove what was planted, and plant this. With None, the sound code leaves marks."""
        # A cache would keep what a mistake computed, and would hide sound code from the marks.
        for cached in self.caches:
            cached.cache_clear()
        self.marks.clear()
        if mistake != self.current:
            self.undo.close()
            self.current = mistake
            for owner, name, value in self.wrong(mistake) if mistake else self.marking():
                self.undo.enter_context(_replaced(owner, name, value))

    def reporting(self, run: Callable[..., dict[str, Any]]) -> Callable[..., dict[str, Any]]:
        def with_marks(**values: Any) -> dict[str, Any]:
            result = run(**values)
            evidence = {**result.get("evidence", {}), "marks": list(self.marks)}
            self.marks.clear()
            return {**result, "evidence": evidence}

        return with_marks

    def wrong(self, mistake: Mutant) -> Iterator[tuple[object, str, object]]:
        if mistake.family == "op":
            name, _, op = mistake.place.rpartition(" of ")
            ops = self.backend.ops
            if mistake.kind in _WRONG_RULES:
                wrong = partial(_with_rule, *_WRONG_RULES[mistake.kind], ops[op])
            else:
                position = list(signature(op).inputs).index(name)
                wrong = partial(_with_wrong_input, mistake.kind, position, ops[op])
            # A copy, because the reference's own rules look ops up in the original.
            yield self.backend, "ops", {**ops, op: wrong}
        elif mistake.family == "sharding rule":
            right, spoil = PRIMITIVES[mistake.place].layout, WRONG_LAYOUTS[mistake.change]
            yield PRIMITIVES[mistake.place], "layout", lambda *r, **p: spoil(right(*r, **p))
        else:
            edit = edits()[mistake]
            new = ast.parse(edit.source, mode="eval").body
            yield edit.unit.function, "__code__", _compiled(edit.unit, {edit.node: lambda _: new})

    def marking(self) -> Iterator[tuple[object, str, object]]:
        for unit in units():
            yield unit.function, "__code__", _marking_code(unit)
        for primitive in primitives():
            yield primitive, "value", self.noting(applied_mark(primitive), primitive.value)
        yield (
            self.backend,
            "ops",
            {op: self.marking_op(op, f) for op, f in self.backend.ops.items()},
        )
        interpret = Sharded.interpret

        def sharded(own: Sharded, step: Primitive, operands: Sequence[Value], p: Params) -> Value:
            for placement in (q for x in operands if isinstance(x, Sharded) for q in x.placements):
                self.marks.add(placed_mark(step, type(placement).__name__))
            return interpret(own, step, operands, p)

        yield Sharded, "interpret", sharded

    def noting(self, mark: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            self.marks.add(mark)
            return function(*arguments, **options)

        return call

    def marking_op(self, op: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*inputs: Any, **options: Any) -> Any:
            for name, x in zip(signature(op).inputs, inputs, strict=False):
                if any(tensor.requires_grad for tensor in _tensors(x)):
                    self.marks.add(f"{name} of {op}")
            with ExitStack() as stack:
                for kind, (primitive, _) in _WRONG_RULES.items():
                    rule: Any = copy.copy(primitive.rules[-1])
                    rule.function = self.noting(f"{kind} in {op}", rule.function)
                    stack.enter_context(_last_rule(primitive, rule))
                return function(*inputs, **options)

        return call


@contextmanager
def _replaced(owner: object, name: str, value: object) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


def _last_rule(primitive: Primitive, rule: Rule) -> Any:
    """A node keeps the rules that it was made with, so this reaches only what is made inside."""
    return _replaced(primitive, "rules", (*primitive.rules[:-1], rule))


def _tensors(argument: Any) -> list[Tensor]:
    items = argument if isinstance(argument, list | tuple) else [argument]
    return [item for item in items if isinstance(item, Tensor)]


def _with_rule(
    primitive: Primitive, rule: Callable[..., Tensor], op: Any, /, *inputs: Any, **options: Any
) -> Any:
    with _last_rule(primitive, Rule(rule)):
        return op(*inputs, **options)


def _with_wrong_input(kind: Kind, position: int, op: Any, /, *inputs: Any, **options: Any) -> Any:
    given = inputs[position] if position < len(inputs) else None
    if not (live := [tensor for tensor in _tensors(given) if tensor.requires_grad]):
        return op(*inputs, **options)
    if kind == "extra term":
        return slips.leaking(op(*inputs, **options), live[-1])
    wrong: Any = slips.spoiling_gradient(live[-1], kind=kind)
    if isinstance(given, list | tuple):
        wrong = [wrong if item is live[-1] else item for item in given]
    return op(*inputs[:position], wrong, *inputs[position + 1 :], **options)


@cache
def _marking_code(unit: Unit) -> CodeType:
    def after(calls: Sequence[str], node: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.Or(), [*(ast.parse(c, mode="eval").body for c in calls), node])

    calls: dict[ast.expr, list[str]] = {}
    for mistake, edit in edits().items():
        if edit.unit is unit:
            marks = (entry_mark(unit), mistake.site)
            own = calls.setdefault(edit.node, [f"{_MARK}({mark!r})" for mark in marks])
            if edit.condition:
                own.append(f"({edit.condition}) and {_MARK}({mistake.trigger!r})")
    return _compiled(unit, {node: partial(after, own) for node, own in calls.items()})


def _compiled(unit: Unit, changes: Mapping[ast.expr, Callable[[ast.expr], ast.expr]]) -> CodeType:
    def rebuilt(node: Any) -> Any:
        if not isinstance(node, ast.AST):
            return [*map(rebuilt, node)] if isinstance(node, list) else node
        fresh: Any = type(node)(**{name: rebuilt(value) for name, value in ast.iter_fields(node)})
        change = changes.get(node) if isinstance(node, ast.expr) else None
        return ast.copy_location(change(fresh) if change else fresh, node)

    source, old = ast.unparse(rebuilt(unit.tree)), unit.function.__code__
    # Inside a class, so that a method which calls `super` gets the cell that it had.
    nested = "class Owner:\n " + source.replace("\n", "\n ")
    code: CodeType = compile(nested, old.co_filename, "exec", __future__.annotations.compiler_flag)
    for name in ("Owner", old.co_name):
        code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    return code
