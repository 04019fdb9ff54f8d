"""Mutants that replace one expression in a function of the reference."""

import ast
import inspect
from ast import unparse
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from gradspec.audit.mutant import PERTURBATIONS, Kind, Mutant
from gradspec.audit.units import Unit, oracle_marks, units

MUTATORS = "mutators"
"""The global name under which edited code finds the module `mutators`."""
_SYMMETRIC = ("equal", "hypot", "isinstance", "max", "min")
_OTHER_AXIS = {"as_row": "as_column", "as_column": "as_row", "-1": "-2", "-2": "-1", "-3": "-2"}
_REPLACED: dict[str, tuple[Kind, str]] = {
    "SUM": ("missing reduction", f"{MUTATORS}.FIRST_TERM"),
    "add_up": ("missing reduction", f"{MUTATORS}.first_term"),
    "self.mesh.all_reduce": ("missing reduction", "list"),
    "Partial()": ("missing reduction", "Replicate()"),
    "itertools.accumulate": ("overwrite", "list"),
    "scatter": ("overwrite", f"{MUTATORS}.overwriting"),
}
_GRADIENT_OF = f"{MUTATORS}.with_gradient_of"
_READ = "OPS['getitem'](flat, key=self.positions)"
_IN_VIEWS: dict[str, list[tuple[Kind, str]]] = {
    "view.assign(place.read())": [
        ("dropped term", "None"),
        ("dropped term", f"view.assign({_GRADIENT_OF}(place.read(), view))"),
    ],
    "base.assign(new)": [("dropped term", f"base.assign({_GRADIENT_OF}(new, base))")],
    "update(x, result)": [("dropped term", f"update(x, {_GRADIENT_OF}(result, x))")],
    "update(bases[n], results.pop())": [("dropped term", "results.pop()")],
    "_place(x)": [("dropped term", "_Place(x, np.arange(x.size).reshape(x.shape))")],
    "OPS['setitem']": [("extra term", f"{MUTATORS}.setitem_keeping_the_gradient")],
    _READ: [
        ("wrong axis", f"{_GRADIENT_OF}({_READ}, flat[{MUTATORS}.{name}(self.positions)])")
        for name in ("without_strides", "without_offset")
    ],
}
"""Mistakes in the bookkeeping of views, which has no arithmetic to edit."""
_Replacements = Iterator[tuple[Kind, str]]


@dataclass(frozen=True)
class Edit:
    unit: Unit
    node: ast.expr
    source: str
    """The source that replaces the node."""
    condition: str | None
    """An expression without side effects. While it is false, the edit makes no difference."""


def entry_label(unit: Unit) -> str:
    """Return the coverage label that says that a function ran."""
    return f"in {unit.place(unit.tree)}"


def site_label(unit: Unit, node: ast.expr) -> str:
    """Return the coverage label that says that one expression was evaluated."""
    return f"{unit.place(node)} to {node.end_lineno}:{node.end_col_offset}"


@cache
def edits() -> dict[Mutant, Edit]:
    found = {}
    for unit in units():
        for node, kind, source, change in _changes(unit):
            site = site_label(unit, node)
            # A rule counts as reached as soon as it runs. The code of a mode has branches that most
            # programs never take, so there the expression itself must run.
            scope = entry_label(unit) if unit.family == "rule" else site
            condition = _condition(node, ast.parse(source, mode="eval").body)
            trigger = condition and f"{site} with {condition}"
            place = unit.place(node)
            mutant = Mutant(unit.family, kind, place, change, site, (scope,), trigger=trigger)
            found[mutant] = Edit(unit, node, source, condition)
    return found


def _condition(old: ast.expr, new: ast.expr) -> str | None:
    """Return an expression that is false wherever the edit changes nothing, if one is known.

    Most mutants in the modes affect few cases, and rerunning all the others would be slow.
    """
    match old, new:
        case ast.Name("axis" | "dimension") | ast.Attribute(attr="axis"), _:
            return f"{unparse(old)} is None or {unparse(old)} != {unparse(new)}"
        case ast.Name(), ast.Name():
            return f"{unparse(old)} is not {unparse(new)}"
        case ast.Call(ast.Name("setting"), [variable, value]), _:
            if isinstance(value, ast.Constant | ast.Attribute):
                return f"{unparse(variable)}.get() is not {unparse(value)}"
        case ast.Call(ast.Name("of_gradient")), _:
            return f"[*{unparse(old)}] != [*{unparse(new)}]"
        case ast.Call(f, before), ast.Call(g, after) if unparse(f) == unparse(g):
            moved = [a for a, b in zip(before, after, strict=False) if unparse(a) != unparse(b)]
            if len(moved) == 2 and all(isinstance(argument, ast.Name) for argument in moved):
                return " is not ".join(map(unparse, moved))
    return None


def _changes(unit: Unit) -> Iterator[tuple[ast.expr, Kind, str, str]]:
    for node in _results(unit.tree) if unit.returns_numbers else ():
        for kind, words in PERTURBATIONS.items():
            wrong = f"{MUTATORS}.perturbed({kind!r}, {unparse(node)})"
            yield node, kind, wrong, f"the result {words}"
    marks = set(oracle_marks(unit.tree))
    for node, holder in (pair for pair in _expressions(unit.tree) if pair[0] not in marks):
        replacements = _replacements(unit, node, holder)
        distinct = {unparse(ast.parse(source, mode="eval")): kind for kind, source in replacements}
        for source, kind in distinct.items():
            if source != unparse(node):
                yield node, kind, source, f"`{source}` for `{unparse(node)}`"


def _results(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.Lambda):
        yield node.body
    elif isinstance(node, ast.Return) and node.value:
        yield node.value
    else:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt) and not isinstance(child, ast.FunctionDef):
                yield from _results(child)


def _expressions(holder: ast.AST) -> Iterator[tuple[ast.expr, ast.AST]]:
    """Yield each expression with its parent, skipping annotations and checks for bad input."""
    ignored = [getattr(holder, field, None) for field in ("returns", "annotation")]
    ignored += getattr(holder, "decorator_list", [])
    for node in ast.iter_child_nodes(holder):
        only_raises = isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise)
        if node in ignored or isinstance(node, ast.arguments | ast.Assert) or only_raises:
            continue
        if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store):
            yield node, holder
        yield from _expressions(node)


def _replacements(unit: Unit, node: ast.expr, holder: ast.AST) -> _Replacements:
    text = unparse(node)
    if text in _REPLACED and not isinstance(holder, ast.Compare):
        yield _REPLACED[text]
    yield from _IN_VIEWS.get(text, ()) if unit.family == "view" else ()
    is_size = isinstance(holder, ast.Call) and unparse(holder.func).endswith("reshape")
    if text in _OTHER_AXIS and not (is_size or isinstance(holder, ast.BinOp | ast.Slice)):
        yield "wrong axis", _OTHER_AXIS[text]
    match node:
        case ast.BinOp():
            yield from _arithmetic(unit, node)
        case ast.UnaryOp(ast.USub() | ast.Not(), operand) if not isinstance(operand, ast.Constant):
            if unit.family == "rule":
                yield "sign", unparse(operand)
        case ast.Call() if isinstance(holder, ast.withitem):
            if not text.startswith("np."):
                yield "dropped term", f"{MUTATORS}.nothing()"
        case ast.Call():
            yield from _call(unit, node)
        case ast.Name("axis" | "dimension") | ast.Attribute(attr="axis"):
            yield from (("wrong axis", other) for other in ("0", f"max({text}, 1) - 1"))
        case ast.Name(name) if name in unit.types and not isinstance(holder, ast.Attribute):
            alike = [other for other, type in unit.types.items() if type == unit.types[name]]
            yield "swapped argument", alike[alike.index(name) - 1]


def _arithmetic(unit: Unit, node: ast.BinOp) -> _Replacements:
    left, right, is_rule = node.left, node.right, unit.family == "rule"
    if isinstance(node.op, ast.Add | ast.Sub):
        added = isinstance(node.op, ast.Add)
        targets = (t for s in ast.walk(unit.tree) if isinstance(s, ast.Assign) for t in s.targets)
        accumulates = added and any(
            unparse(target) == unparse(left) and target.lineno == node.lineno for target in targets
        )
        yield "sign", unparse(ast.BinOp(left, ast.Sub() if added else ast.Add(), right))
        yield "dropped term", unparse(left)
        sign = "" if added else "-"
        yield "overwrite" if accumulates else "dropped term", f"{sign}({unparse(right)})"
    elif isinstance(node.op, ast.Mult | ast.Div | ast.MatMult) and is_rule:
        yield "dropped term", unparse(left)
        if not isinstance(node.op, ast.Div) and not isinstance(right, ast.Constant):
            yield "dropped term", unparse(right)
    if isinstance(node.op, ast.Sub | ast.Div | ast.MatMult):
        yield "swapped argument", unparse(ast.BinOp(right, node.op, left))


def _call(unit: Unit, node: ast.Call) -> _Replacements:
    name, arguments = unparse(node.func), node.args
    callee = unit.function.__globals__.get(name)
    if name.endswith(".placed") and isinstance(node.func, ast.Attribute):
        yield "missing reduction", unparse(node.func.value)
    if not callable(callee) or any(isinstance(a, ast.Starred) for a in arguments):
        return
    if name == "where":
        branches = map(unparse, arguments[1:])
        yield from (("dropped term", x) for x in branches if x not in ("0", "1", "False"))
    elif len(arguments) == 1 and (unit.family == "rule" or name == "of_gradient"):
        yield "wrong axis" if name == "transpose" else "dropped term", unparse(arguments[0])
    types = _parameter_types(callee, len(arguments))
    for first, second in pairwise(range(len(types))):
        if types[first] == types[second] and name not in _SYMMETRIC:
            swapped = list(arguments)
            swapped[first], swapped[second] = arguments[second], arguments[first]
            yield "swapped argument", unparse(ast.Call(node.func, swapped, node.keywords))


def _parameter_types(callee: Any, count: int) -> list[Any]:
    """Return the arguments' annotations. Swapping arguments of different types only raises."""
    try:
        parameters = inspect.signature(callee).parameters.values()
    except ValueError:
        return []
    types = [[p.annotation] * (count if p.kind is p.VAR_POSITIONAL else 1) for p in parameters]
    return [type for repeated in types for type in repeated][:count]
