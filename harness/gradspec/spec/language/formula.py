"""The expression language: a subset of Python that is parsed with `ast` and never executed."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

import refgrad
from gradspec.errors import unknown
from gradspec.program.signature import REQUIRED, signature
from gradspec.spec.language.builtins import ATTRIBUTES, CONSTANTS, HELPERS, ON_NUMBERS, OPERATORS
from gradspec.spec.place import Place, SpecError

MAX_DEPTH = 100
MAX_LENGTH = 20_000
MAX_NAME = 100

# The statements of behaviours become calls of these names. They are not identifiers, so a spec
# cannot call them directly.
IN_PLACE = {"*=": "the operator *=", "+=": "the operator +="}
BLOCKS = {kind: f"with {kind}" for kind in ("no_grad", "autocast", "may_raise")}
END_OF_BLOCK = "the end of a block"
GRADIENT_OF = "the attribute .grad"

_STRUCTURAL = (
    *(ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Call, ast.keyword, ast.Attribute),
    *(ast.Subscript, ast.Slice, ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.IfExp),
    *(ast.Load, ast.Store, ast.And, ast.Or, ast.Not, ast.UAdd, ast.Is, ast.IsNot),
)


@dataclass(frozen=True)
class Formula:
    """A list of assignments, and the expression that gives the result."""

    text: str
    steps: tuple[tuple[ast.expr, ast.expr], ...]
    result: ast.expr
    places: tuple[Place, ...]

    def place(self, node: ast.AST | None = None) -> Place:
        line, offset = getattr(node, "lineno", 1), getattr(node, "col_offset", 0)
        before = self.line(node).encode()[:offset]  # `ast` counts bytes.
        return _place(self.places, line, len(before.decode(errors="ignore")))

    def line(self, node: ast.AST | None) -> str:
        return self._lines[getattr(node, "lineno", 1) - 1]

    @cached_property
    def _lines(self) -> list[str]:
        return re.split(r"\r\n|\r|\n", self.text)

    @property
    def is_zero(self) -> bool:
        return isinstance(self.result, ast.Constant) and self.result.value == 0

    def calls(self) -> Iterator[tuple[str, ast.Call]]:
        for expression in (*(value for _, value in self.steps), self.result):
            for node in ast.walk(expression):
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                    yield node.func.id, node

    def assigned(self) -> list[str]:
        return [name.id for target, _ in self.steps for name in _names(target)]

    def reads(self) -> set[str]:
        expressions = (*(value for _, value in self.steps), self.result)
        return {name.id for expression in expressions for name in _names(expression)}

    def errors(self, declared: Collection[str], verbs: Collection[str] = ()) -> Iterator[SpecError]:
        """Report undefined names, and calls that match neither an op nor one of `verbs`."""
        defined = {*declared, *CONSTANTS}
        called = {call.func for _, call in self.calls()}
        for target, value in (*self.steps, (None, self.result)):
            for name in _names(value):
                if name not in called and name.id not in defined:
                    yield SpecError(self.place(name), unknown("name", name.id, defined))
            defined.update(name.id for name in (_names(target) if target else ()))
        for function, call in self.calls():
            if function in verbs:
                continue
            if not function.isidentifier():
                yield SpecError(self.place(call), f"{function} cannot stand here")
            elif function not in refgrad.OPS and function not in (*HELPERS, *ON_NUMBERS):
                valid = [*refgrad.OPS, *HELPERS, *filter(str.isidentifier, verbs)]
                yield SpecError(self.place(call), unknown("op", function, valid))
            elif function in refgrad.OPS:
                yield from self._call_errors(function, call)

    def _call_errors(self, op: str, call: ast.Call) -> Iterator[SpecError]:
        expected = signature(op)
        valid = {**expected.inputs, **expected.options}
        given = list(expected.inputs)[: len(call.args)]
        for keyword in call.keywords:
            if keyword.arg in given:
                yield SpecError(self.place(keyword), f"{keyword.arg!r} is given twice to {op}")
            elif keyword.arg not in valid:
                cause = unknown(f"option of {op}:", str(keyword.arg), valid)
                yield SpecError(self.place(keyword), cause)
            given.append(str(keyword.arg))
        if len(call.args) > len(expected.inputs) and op not in ON_NUMBERS:
            yield SpecError(self.place(call), f"too many inputs; options go by keyword: {expected}")
        elif missing := [n for n, d in valid.items() if d is REQUIRED and n not in given]:
            yield SpecError(self.place(call), f"{missing[0]!r} is missing in a call of {expected}")


def parse_formula(text: str, places: tuple[Place, ...]) -> Formula:
    """Parse one expression, or lines of `name = expression` that end in `out = ...`."""
    body, locate = _parsed(text, places)
    if len(body) == 1 and isinstance(body[0], ast.Expr):
        return Formula(text, (), _checked(body[0].value, locate), places)
    *earlier, (last, result) = (_assignment(statement, locate) for statement in body)
    if not isinstance(last, ast.Name) or last.id != "out":
        raise SpecError(locate(body[-1]), "the last line must be `out = ...`")
    return Formula(text, tuple(earlier), result, places)


def parse_steps(text: str, places: tuple[Place, ...]) -> Formula:
    """Parse the steps of a behaviour: assignments, calls and `with` blocks."""
    body, locate = _parsed(text, places)

    def steps(statements: list[ast.stmt], at_top: bool) -> Iterator[tuple[ast.expr, ast.expr]]:
        for statement in statements:
            match statement:
                case ast.Expr(ast.Call() as call):
                    yield _NOWHERE, _checked(call, locate)
                case ast.With([ast.withitem(ast.Call(ast.Name(kind), arguments, []), None)]):
                    if kind not in BLOCKS:
                        raise SpecError(locate(statement), unknown("block", kind, BLOCKS))
                    if kind == "may_raise" and not (at_top and statement is body[-1]):
                        raise SpecError(locate(statement), "may_raise must be the last step")
                    yield _NOWHERE, _checked(_call(BLOCKS[kind], arguments, statement), locate)
                    yield from steps(statement.body, False)
                    yield _NOWHERE, _call(END_OF_BLOCK, [], statement)
                case ast.Assign(_, ast.Attribute(_, "grad")):
                    raise SpecError(locate(statement), "a gradient can be expected, but not kept")
                case ast.Assign() | ast.AugAssign():
                    yield _assignment(statement, locate)
                case _:
                    cause = "a step is `name = expression`, a call, or a `with` block"
                    raise SpecError(locate(statement), cause)

    return Formula(text, tuple(steps(body, True)), ast.Constant(None), places)


_TOO_DEEP = f"the expression is nested over the limit of {MAX_DEPTH} levels"
_NOWHERE = ast.Name("", ast.Store())
_Locate = Callable[[ast.AST], Place]


def _parsed(text: str, places: tuple[Place, ...]) -> tuple[list[ast.stmt], _Locate]:
    if len(text) > MAX_LENGTH:
        raise SpecError(places[0], f"the expression is over the limit of {MAX_LENGTH:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(text).body
    except SyntaxError as error:
        place = _place(places, error.lineno or 1, max((error.offset or 1) - 1, 0))
        cause = _TOO_DEEP if "too many" in error.msg else f"not a valid expression: {error.msg}"
        # Inside {...} or [...], YAML ends an expression at its first comma.
        hint = "; if it has a comma, put it in quotes" if "never closed" in error.msg else ""
        raise SpecError(place, cause + hint) from None
    except (RecursionError, MemoryError):
        raise SpecError(places[0], _TOO_DEEP) from None
    except ValueError as error:
        raise SpecError(places[0], f"not a valid expression: {error}") from None
    if not body:
        raise SpecError(places[0], "the expression is empty")
    return body, Formula(text, (), ast.Constant(0), places).place


def _assignment(statement: ast.stmt, locate: _Locate) -> tuple[ast.expr, ast.expr]:
    match statement:
        case ast.Assign([ast.Name() as name], value):
            return _checked(name, locate), _checked(value, locate)
        case ast.Assign([ast.Tuple(names) as target], value) if all(
            isinstance(name, ast.Name) for name in names
        ):
            return _checked(target, locate), _checked(value, locate)
        case ast.AugAssign(ast.Name() as name, ast.Mult() | ast.Add() as operator, value):
            verb = IN_PLACE["*=" if isinstance(operator, ast.Mult) else "+="]
            return _NOWHERE, _checked(_call(verb, [name, value], statement), locate)
    raise SpecError(locate(statement), "each line must be `name = expression`")


def _call(name: str, arguments: list[ast.expr], at: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(name), at), arguments, []), at)


class _GradientsAsCalls(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        return _call(GRADIENT_OF, [node.value], node) if node.attr == "grad" else node


def _checked(value: ast.expr, locate: _Locate) -> ast.expr:
    if refused := _refused(value, value, 0):
        raise SpecError(locate(refused[0]), refused[1])
    checked: ast.expr = _GradientsAsCalls().visit(value)
    return checked


def _place(places: tuple[Place, ...], line: int, offset: int) -> Place:
    if line > len(places):
        return places[0]
    start = places[line - 1]
    return Place(start.file, start.line, start.column + offset)


def _names(tree: ast.AST) -> Iterator[ast.Name]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.Name))


def _refused(node: ast.AST, parent: ast.AST, depth: int) -> tuple[ast.AST, str] | None:
    """Return the first node that the language does not allow, and the reason."""
    located = node if hasattr(node, "lineno") else parent
    if depth > MAX_DEPTH:
        return located, _TOO_DEEP
    if not isinstance(node, _STRUCTURAL) and type(node) not in OPERATORS:
        hint = "; a power is **" if isinstance(node, ast.BitXor) else ""
        return located, f"{type(node).__name__} is not part of the expression language{hint}"
    match node:
        case ast.Name(name) if len(name) > MAX_NAME:
            return node, f"the name is over the limit of {MAX_NAME} characters"
        case ast.Call(function) if not isinstance(function, ast.Name):
            return node, "only ops can be called, by name: write sum(x), not x.sum()"
        case ast.keyword(None):
            return node, "** cannot unpack options; name each one"
        case ast.Attribute(_, name) if name not in (*ATTRIBUTES, "grad"):
            return node, unknown("attribute", name, ATTRIBUTES)
        case ast.Constant(bytes() | complex()):
            return node, "a constant must be a real number, text, True, False or None"
        case ast.Compare(_, [_, _, *_]):
            return node, "comparisons cannot be chained"
    children = (_refused(child, located, depth + 1) for child in ast.iter_child_nodes(node))
    return next(filter(None, children), None)
