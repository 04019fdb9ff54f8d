"""Copy helper functions from a backend's `runtime.py` into a generated module.

A `runtime.py` imports its framework, so the runner reads it as text and never imports it. Comments
are copied and appear in reproducers; docstrings and annotations are not. Neither is anything under
`if TYPE_CHECKING:`, which is the place to declare names that only the backend's prelude defines.
"""

import ast
import symtable
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

_DELETED = "\0"
"""Stands in for a deleted line, so that the line numbers of other nodes stay valid."""


@cache
def read_runtime(beside: str) -> Mapping[str, str]:
    """Return the definitions in the `runtime.py` that lies next to the file `beside`."""
    return definitions(stripped(Path(beside).with_name("runtime.py").read_text("utf-8")))


@cache
def definitions(source: str) -> Mapping[str, str]:
    """Map the name of each top-level function, import and assignment to its source."""
    lines, found = source.splitlines(), {}
    for node in ast.parse(source).body:
        first = node.lineno
        match node:
            case ast.FunctionDef():
                names, first = [node.name], min([first, *(d.lineno for d in node.decorator_list)])
            case ast.Import() | ast.ImportFrom():
                names = [alias.asname or alias.name.partition(".")[0] for alias in node.names]
            case ast.Assign():
                names = [target.id for target in node.targets if isinstance(target, ast.Name)]
            case _:
                continue
        found.update(dict.fromkeys(names, "\n".join(lines[first - 1 : node.end_lineno])))
    return found


def stripped(source: str) -> str:
    """Remove docstrings and annotations. This edits the text, since `ast` drops comments."""
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and node.body:
            if ast.get_docstring(node):
                _overwrite(lines, node.body[0].lineno, node.body[0].end_lineno, _DELETED)
            if isinstance(node, ast.FunctionDef) and node.returns:
                for parameter in ast.walk(node.args):
                    if isinstance(parameter, ast.arg):
                        parameter.annotation = None
                header = f"{' ' * node.col_offset}def {node.name}({ast.unparse(node.args)}):"
                _overwrite(lines, node.lineno, node.returns.end_lineno, header)
        elif isinstance(node, ast.AnnAssign):
            line = lines[node.lineno - 1]
            start, end = node.target.end_col_offset, node.annotation.end_col_offset
            lines[node.lineno - 1] = line[:start] + line[end:] if node.value else _DELETED
    return "\n".join(line for line in lines if line != _DELETED).strip()


def _overwrite(lines: list[str], first: int, last: int | None, text: str) -> None:
    lines[first - 1 : last] = [text] + [_DELETED] * ((last or first) - first)


def needed_helpers(helpers: Mapping[str, str], names: Iterable[str]) -> tuple[list[str], set[str]]:
    """Return the helpers that code using `names` needs, and `names` plus the globals they use."""
    used = set(names)
    fresh = used & helpers.keys()
    while fresh:
        reached = set[str]().union(*(global_names(helpers[name]) for name in fresh))
        fresh = (reached - used) & helpers.keys()
        used |= reached
    return list(dict.fromkeys(text for name, text in helpers.items() if name in used)), used


@lru_cache(maxsize=1024)
def global_names(source: str) -> frozenset[str]:
    scopes = [symtable.symtable(source, "<helper>", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
    return frozenset(symbol.get_name() for symbol in symbols if symbol.is_global())
