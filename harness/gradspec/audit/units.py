"""Find the functions of the reference that are mutated, each with its syntax tree."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import Any

import refgrad
from gradspec.audit.mutant import Family
from refgrad.core import PRIMITIVES, Primitive

_MODES = (
    "autodiff",
    "compilation",
    "custom",
    "graph",
    "recomputation",
    "sharding.array",
    "sharding.local",
    "sharding.mesh",
    "tape",
    "tensors",
)
_MODULES: dict[str, Family] = {
    **dict.fromkeys(_MODES, "mode"),
    "transformations": "stack",
    "views": "view",
    "control": "control flow",
}
_OF_ANOTHER_FAMILY: dict[str, Family] = {"custom_jvp": "stack"}
_RETURNING_NUMBERS = (
    "_Application.backward",
    "_Call._differentiable_backward",
    "_Call.backward",
    "_Custom.backward",
    "_hooked",
    "_placed_like",
    "_seeds",
    "Graph.run",
    "Local.interpret",
    "Mesh.all_gather",
    "Mesh.all_reduce",
    "Saved.get",
    "Sharded.interpret",
    "own_slice",
    "_basis",
    "_copies",
    "_gradients",
    "_Place.read",
    "_select",
    "cond",
    "jacobians",
    "pullback",
    "scan",
    "vmap",
    "while_loop",
)
"""The functions outside the rules that return gradients, saved values or shards."""

Definition = ast.FunctionDef | ast.Lambda


@dataclass(frozen=True, eq=False)
class Unit:
    family: Family
    name: str
    function: FunctionType
    tree: Definition
    types: dict[str, str]
    """The types of the function's parameters, where they are known."""
    returns_numbers: bool

    def place(self, node: Any) -> str:
        file = Path(self.function.__code__.co_filename).relative_to(Path(refgrad.__file__).parent)
        return f"{self.name} ({file.as_posix()}:{node.lineno}:{node.col_offset + 1})"


def primitives() -> list[Primitive]:
    """Return the reference's own primitives, without those that other modules have registered."""
    return [p for p in PRIMITIVES.values() if p.value.__module__.startswith("refgrad.")]


@cache
def units() -> list[Unit]:
    found: dict[FunctionType, Unit] = {}
    rules = (unit for primitive in primitives() for unit in _rules_of(primitive, "rule"))
    for unit in (*rules, *_modes()):
        found.setdefault(unit.function, unit)
    return list(found.values())


def _rules_of(primitive: Primitive, family: Family) -> Iterator[Unit]:
    tensors = dict.fromkeys(("g", "out", *primitive.operand_names), "Tensor")
    for operand, rule in zip(primitive.operand_names, primitive.vjp, strict=True):
        if isinstance(rule, FunctionType):
            tree = _tree(rule)
            types = {a.arg: tensors[a.arg] for a in tree.args.args if a.arg in tensors}
            name = f"the VJP of {primitive.name} for {operand}"
            yield Unit(family, name, rule, tree, types, returns_numbers=True)
            yield from _helpers(rule) if family == "rule" else ()


def _helpers(function: FunctionType) -> Iterator[Unit]:
    """Yield the private functions that a rule calls. Public ones also serve the forward pass."""
    marks = set(oracle_marks(_tree(function)))
    for node in ast.walk(_tree(function)):
        if isinstance(node, ast.Name) and node.id.startswith("_") and node not in marks:
            helper = function.__globals__.get(node.id)
            if isinstance(helper, FunctionType) and helper is not function:
                yield _annotated("rule", helper, True)
                yield from _helpers(helper)


def oracle_marks(tree: Definition) -> Iterator[ast.AST]:
    """Yield the nodes that only tell the oracle where a result is arbitrary."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("regular"), [_, *marks]):
                yield from (node, *(part for mark in marks for part in ast.walk(mark)))


def _modes() -> Iterator[Unit]:
    for name, family in _MODULES.items():
        module = import_module(f"refgrad.{name}")
        for member in vars(module).values():
            if isinstance(member, Primitive) and member.spans_ranks:
                yield from _rules_of(member, "mode")
            for item in vars(member).values() if isinstance(member, type) else [member]:
                function = inspect.unwrap(item) if callable(item) else item
                if (
                    isinstance(function, FunctionType)
                    and function.__code__.co_filename == module.__file__
                    and "<" not in function.__code__.co_qualname
                ):
                    own = _OF_ANOTHER_FAMILY.get(function.__qualname__, family)
                    yield _annotated(own, function, function.__qualname__ in _RETURNING_NUMBERS)


def _annotated(family: Family, function: FunctionType, returns_numbers: bool) -> Unit:
    tree = _tree(function)
    types = {a.arg: ast.unparse(a.annotation) for a in tree.args.args if a.annotation}
    return Unit(family, function.__qualname__, function, tree, types, returns_numbers)


@cache
def _definitions(file: str) -> list[Definition]:
    nodes = ast.walk(ast.parse(Path(file).read_bytes()))
    return [node for node in nodes if isinstance(node, Definition)]


def _tree(function: FunctionType) -> Definition:
    """Find a function's syntax tree. `inspect` cannot tell two lambdas on one line apart."""
    code = function.__code__
    starts = {(line, start) for line, _, start, end in code.co_positions() if start != end}

    def matches(node: Definition) -> bool:
        if isinstance(node, ast.FunctionDef):
            first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
            return (node.name, first) == (code.co_name, code.co_firstlineno)
        parts = (part for part in ast.walk(node.body) if isinstance(part, ast.expr))
        return (code.co_name, code.co_firstlineno) == ("<lambda>", node.lineno) and any(
            (part.lineno, part.col_offset) in starts for part in parts
        )

    return next(filter(matches, _definitions(code.co_filename)))
