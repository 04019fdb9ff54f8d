"""Plant and remove mutants. Only the worker imports this, so the runner's reference stays right."""

import __future__

import ast
import copy
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from types import CodeType
from typing import Any

from gradspec.audit import mutators
from gradspec.audit.edits import MUTATORS, edits, entry_label
from gradspec.audit.faults import FAMILIES, fault_of, fault_patches
from gradspec.audit.faults.fault import MethodFault, Patch, tensors_in
from gradspec.audit.layouts import WRONG_LAYOUTS, applied_label, placed_label
from gradspec.audit.mutant import Mutant, called_label
from gradspec.audit.units import Unit, primitives, units
from gradspec.backends.base import Backend
from gradspec.program.signature import signature
from refgrad.core import PRIMITIVES, Params, Primitive, Rule, Value, is_complex
from refgrad.ops.facts import FACTS
from refgrad.primitives.indexing import GATHER
from refgrad.primitives.structure import EXPAND
from refgrad.sharding.array import Sharded
from refgrad.tensors import Tensor, apply

_RECORD = "record_coverage"
_WRONG_RULES: dict[str, tuple[Primitive, Callable[..., Tensor]]] = {
    "overwrite": (GATHER, lambda g, index, size: mutators.overwriting(index, g, size)),
    "missing reduction": (
        EXPAND,
        lambda g, axes, sizes: apply(mutators.FIRST_TERM, g, axes=axes, sizes=sizes),
    ),
}


class Planter:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.coverage: set[str] = set()
        self.undo = ExitStack()
        self.current: Mutant | str | None = "not yet planted"
        for unit in units():
            unit.function.__globals__.update({MUTATORS: mutators, _RECORD: self.coverage.add})
        modules = [m for name, m in sys.modules.items() if name.startswith("refgrad.")]
        self.caches = [f for m in modules for f in vars(m).values() if hasattr(f, "cache_clear")]

    def switch(self, mutant: Mutant | None) -> None:
        """Replace the current mutant. With None, the unmutated code runs and records coverage."""
        # A cache would keep results of the previous mutant, and hide code from coverage.
        for cached in self.caches:
            cached.cache_clear()
        self.coverage.clear()
        if mutant != self.current:
            self.undo.close()
            self.current = mutant
            for owner, name, value in self.patches(mutant) if mutant else self.instrumentation():
                self.undo.enter_context(_replaced(owner, name, value))

    def reporting(self, run: Callable[..., dict[str, Any]]) -> Callable[..., dict[str, Any]]:
        """Wrap a module's `run` so that its evidence includes the coverage labels."""

        def with_coverage(**values: Any) -> dict[str, Any]:
            result = run(**values)
            evidence = {**result.get("evidence", {}), "coverage": list(self.coverage)}
            self.coverage.clear()
            return {**result, "evidence": evidence}

        return with_coverage

    def patches(self, mutant: Mutant) -> Iterator[Patch]:
        """Yield each attribute that the mutant replaces, as (owner, name, new value)."""
        if fault := fault_of(mutant):
            yield from fault_patches(self.backend, mutant, fault)
        elif mutant.family == "op":
            op, name = mutant.key
            ops = self.backend.ops
            if mutant.kind in _WRONG_RULES:
                wrong = partial(_with_rule, *_WRONG_RULES[mutant.kind], ops[op])
            elif mutant.kind == "missing conjugate":
                wrong = partial(mutators.without_conjugate, ops[op])
            else:
                position = list(signature(op).inputs).index(name)
                wrong = partial(_with_wrong_input, mutant.kind, position, ops[op])
            # Patch a copy, because the reference's own rules look ops up in the original.
            yield self.backend, "ops", {**ops, op: wrong}
        elif mutant.family == "sharding rule":
            primitive, (mutate, _) = PRIMITIVES[mutant.key[0]], WRONG_LAYOUTS[mutant.key[1]]
            right = primitive.layout
            yield primitive, "layout", lambda *r, **p: mutate(right(*r, **p))
        else:
            edit = edits()[mutant]
            new = ast.parse(edit.source, mode="eval").body
            yield edit.unit.function, "__code__", _compiled(edit.unit, {edit.node: lambda _: new})

    def instrumentation(self) -> Iterator[Patch]:
        """Yield the replacements that record coverage, in the same form as `patches`."""
        for unit in units():
            yield unit.function, "__code__", _instrumented_code(unit)
        for primitive in primitives():
            yield primitive, "value", self.recording(applied_label(primitive), primitive.value)
        ops = {op: self.instrumented_op(op, function) for op, function in self.backend.ops.items()}
        yield self.backend, "ops", ops
        faults = (fault for family in FAMILIES.values() for fault in family.each)
        for name in {fault.method for fault in faults if isinstance(fault, MethodFault)}:
            label = called_label(f"backend.{name}")
            yield self.backend, name, self.recording(label, getattr(self.backend, name))
        interpret = Sharded.interpret

        def sharded(own: Sharded, step: Primitive, operands: Sequence[Value], p: Params) -> Value:
            for placement in (q for x in operands if isinstance(x, Sharded) for q in x.placements):
                self.coverage.add(placed_label(step, type(placement).__name__))
            return interpret(own, step, operands, p)

        yield Sharded, "interpret", sharded

    def recording(self, label: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            self.coverage.add(label)
            return function(*arguments, **options)

        return call

    def needs_conjugate(self, op: Any, inputs: Sequence[Any], options: Params) -> bool:
        """Try a backward pass, and forget the labels of that: the case itself may not run one."""
        before = set(self.coverage)
        is_needed = mutators.needs_conjugate(op, inputs, options)
        self.coverage.intersection_update(before)
        return is_needed

    def instrumented_op(self, op: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*inputs: Any, **options: Any) -> Any:
            self.coverage.add(called_label(op))
            for name, x in zip(signature(op).inputs, inputs, strict=False):
                if any(tensor.requires_grad for tensor in tensors_in(x)):
                    self.coverage.add(f"{name} of {op}")
            has_complex = any(is_complex(x.dtype) for given in inputs for x in tensors_in(given))
            if (has_complex or FACTS[op].gives_complex) and self.needs_conjugate(
                function, inputs, options
            ):
                self.coverage.add(f"missing conjugate in {op}")
            with ExitStack() as stack:
                for kind, (primitive, _) in _WRONG_RULES.items():
                    rule: Any = copy.copy(primitive.rules[-1])
                    rule.function = self.recording(f"{kind} in {op}", rule.function)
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
    """Replace the VJP of the last operand. Only nodes created inside the block get the new one."""
    return _replaced(primitive, "rules", (*primitive.rules[:-1], rule))


def _with_rule(
    primitive: Primitive, rule: Callable[..., Tensor], op: Any, /, *inputs: Any, **options: Any
) -> Any:
    with _last_rule(primitive, Rule(rule)):
        return op(*inputs, **options)


def _with_wrong_input(kind: str, position: int, op: Any, /, *inputs: Any, **options: Any) -> Any:
    given = inputs[position] if position < len(inputs) else None
    if not (live := [tensor for tensor in tensors_in(given) if tensor.requires_grad]):
        return op(*inputs, **options)
    if kind == "extra term":
        return mutators.leaking(op(*inputs, **options), live[-1])
    wrong: Any = mutators.with_perturbed_gradient(live[-1], kind=kind)
    if isinstance(given, list | tuple):
        wrong = [wrong if item is live[-1] else item for item in given]
    return op(*inputs[:position], wrong, *inputs[position + 1 :], **options)


@cache
def _instrumented_code(unit: Unit) -> CodeType:
    def after(calls: Sequence[str], node: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.Or(), [*(ast.parse(c, mode="eval").body for c in calls), node])

    calls: dict[ast.expr, list[str]] = {}
    for mutant, edit in edits().items():
        if edit.unit is unit:
            labels = (entry_label(unit), mutant.site)
            own = calls.setdefault(edit.node, [f"{_RECORD}({label!r})" for label in labels])
            if edit.condition:
                own.append(f"({edit.condition}) and {_RECORD}({mutant.trigger!r})")
    return _compiled(unit, {node: partial(after, own) for node, own in calls.items()})


def _compiled(unit: Unit, changes: Mapping[ast.expr, Callable[[ast.expr], ast.expr]]) -> CodeType:
    def rebuilt(node: Any) -> Any:
        if not isinstance(node, ast.AST):
            return [*map(rebuilt, node)] if isinstance(node, list) else node
        fresh: Any = type(node)(**{name: rebuilt(value) for name, value in ast.iter_fields(node)})
        change = changes.get(node) if isinstance(node, ast.expr) else None
        return ast.copy_location(change(fresh) if change else fresh, node)

    source, old = ast.unparse(rebuilt(unit.tree)), unit.function.__code__
    # Compile inside a class, so that a method that calls `super()` keeps its `__class__` cell.
    nested = "class Owner:\n " + source.replace("\n", "\n ")
    code: CodeType = compile(nested, old.co_filename, "exec", __future__.annotations.compiler_flag)
    for name in ("Owner", old.co_name):
        code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    return code
