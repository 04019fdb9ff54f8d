"""Read the parts of an adapter's source that a reproducer can copy. This runs in the worker.

Whatever is left out of the result makes a reproducer that needs it import the adapter instead.
"""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from gradspec.backends.base import Backend

_OURS = ("gradspec", "refgrad")


class _Plain(ast.NodeTransformer):
    """Removes docstrings, annotations and `gradspec.Unsupported`, and renames variables."""

    def __init__(self, renamed: Mapping[str, str] = {}) -> None:
        self.renamed = {"Unsupported": "NotImplementedError", **renamed}

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        if ast.get_docstring(node) and node.body[1:]:
            del node.body[0]
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.generic_visit(plain)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_ours = ast.unparse(node) == "gradspec.Unsupported"
        return ast.Name("NotImplementedError") if is_ours else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(self.renamed.get(node.id, node.id), node.ctx)


def _plain(node: ast.AST, renamed: Mapping[str, str] = {}) -> str:
    copy = ast.parse(ast.unparse(node))
    return ast.unparse(ast.fix_missing_locations(_Plain(renamed).visit(copy)))


@cache
def _tree(module: str) -> ast.Module:
    try:
        return ast.parse(inspect.getsource(sys.modules[module]))
    except (KeyError, OSError, TypeError):  # It is compiled, or was made at run time.
        return ast.Module([], [])


def _imports(tree: ast.Module) -> Iterator[tuple[str, str, str]]:
    """Yield each name that an absolute import binds, with the statement and its top package."""
    for node in tree.body:
        if isinstance(node, ast.Import):
            for alias in node.names:
                package = alias.name.partition(".")[0]
                yield alias.asname or package, f"import {ast.unparse(alias)}", package
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            for alias in node.names:
                statement = f"from {node.module} import {ast.unparse(alias)}"
                yield alias.asname or alias.name, statement, node.module.partition(".")[0]


def _folder_on_the_path(package: str) -> str:
    module = sys.modules[package]
    place = next(iter(getattr(module, "__path__", ())), None) or getattr(module, "__file__", "")
    return str(Path(place or "/").parent)


def _public_names(name: str, value: Any, depth: int = 2) -> Iterator[tuple[str, Any]]:
    yield name, value
    if depth and isinstance(value, ModuleType):
        for key, item in list(vars(value).items()):
            is_foreign = isinstance(item, ModuleType) and not item.__name__.startswith(
                value.__name__.partition(".")[0]
            )
            if not (key.startswith("_") or is_foreign):
                yield from _public_names(f"{name}.{key}", item, depth - 1)


def _own_name(op: str, function: Any, names: Mapping[int, list[str]]) -> str | None:
    """Of a function's names in the library, choose the one that its users would write."""
    usual = (op, getattr(function, "__name__", op))
    found = names.get(id(function), [])
    return min(found, key=lambda x: (x.rpartition(".")[2] not in usual, x.count(".")), default=None)


def _computes(node: ast.AST) -> bool:
    """Tell whether code does arithmetic of its own. A copy of it would keep its faults for good."""
    return any(isinstance(x, ast.BinOp | ast.AugAssign) for x in ast.walk(node))


def _wrapper(function: Any, module: str, names: Mapping[int, list[str]]) -> str | None:
    """Write an op as a lambda, if it is one expression that only passes its arguments on."""
    if not isinstance(function, FunctionType) or hasattr(function, "__wrapped__"):
        return None
    if function.__module__ not in (module, "gradspec.backends.array_api"):
        return None
    code = function.__code__
    cells = zip(code.co_freevars, function.__closure__ or (), strict=True)
    closed = {name: _own_name(name, cell.cell_contents, names) for name, cell in cells}
    parameters = list(inspect.signature(function).parameters)
    found = []
    for node in ast.walk(_tree(function.__module__)):
        match node:
            case ast.Lambda(arguments, body) | ast.FunctionDef(
                _, arguments, [ast.Return(body)], []
            ):
                own = [x.arg for x in ast.walk(arguments) if isinstance(x, ast.arg)]
                if body and node.lineno == code.co_firstlineno and set(own) == set(parameters):
                    found.append(ast.Lambda(arguments, body))
    if len(found) != 1 or not all(closed.values()):
        return None
    body = found[0].body
    if any(map(_computes, (body.left, body.right) if isinstance(body, ast.BinOp) else [body])):
        return None
    return _plain(found[0], {name: str(own) for name, own in closed.items()})


def _bound(node: ast.stmt) -> list[str]:
    """Return the names that a statement defines, if it does nothing else."""
    match node:
        case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
            return [name]
    return []


def _root(node: ast.AST) -> str | None:
    """Return the variable that a statement changes or calls, as `a` in `a.b[0] = 1` or `a.b()`."""
    match node:
        case ast.Name(name):
            return name
        case ast.Assign([inner, *_]) | ast.AugAssign(inner) | ast.Expr(inner) | ast.Call(inner):
            return _root(inner)
        case ast.Attribute(inner) | ast.Subscript(inner):
            return _root(inner)
    return None


def _setup(tree: ast.Module, definitions: dict[str, str]) -> list[str] | None:
    """Return the calls that set the library up, or None if importing the adapter does more.

    Without them, a script could fail for another reason, such as float64 being off.
    """
    calls: list[str] = []
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            if calls:  # The call may be what makes this import work.
                return None
        elif _bound(node) or isinstance(node, ast.ClassDef):
            continue
        elif (root := _root(node)) in definitions:
            definitions[root] = ""
        elif isinstance(node, ast.Expr):
            calls += [_plain(node)] if isinstance(node.value, ast.Call) else []
        elif not (isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)):
            return None
    return calls


def _members(backend: Backend, tree: ast.Module) -> dict[str, str] | None:
    """Return the source of each member, or None unless one module defines the whole adapter."""
    kind = type(backend)
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    own = [base for base in reversed(kind.__mro__) if base not in (Backend, object)]
    if any(x.__module__ != kind.__module__ or x.__qualname__ not in classes for x in own):
        return None
    if any(classes[x.__name__].decorator_list for x in own):
        return None
    statements = (node for x in own for node in classes[x.__name__].body)
    return {name: "" if _computes(x) else _plain(x) for x in statements for name in _bound(x)}


def excerpts(backend: Backend) -> dict[str, Any]:
    """Return the fields of `Excerpts`."""
    module = type(backend).__module__
    tree, values = _tree(module), vars(sys.modules[module])
    imports, folders = dict[str, list[str]](), {}
    for name, statement, package in _imports(tree):
        if package not in (*_OURS, "__future__") and name in values:
            imports.setdefault(name, []).append(statement)
            folders[name] = _folder_on_the_path(package)
    names: dict[int, list[str]] = {}
    for name in imports:
        for path, value in _public_names(name, values[name]):
            names.setdefault(id(value), []).append(path)
    definitions = {name: _plain(node) for node in tree.body for name in _bound(node)}
    setup = _setup(tree, definitions)
    ops = backend.ops.items()
    return {
        "imports": imports,
        "folders": folders,
        "functions": {op: own for op, f in ops if (own := _own_name(op, f, names))},
        "wrappers": {op: text for op, f in ops if (text := _wrapper(f, module, names))},
        "definitions": {name: text for name, text in definitions.items() if text},
        "members": None if setup is None else _members(backend, tree),
        "setup": setup or [],
        "has_state": bool(getattr(backend, "__dict__", None)),
    }
