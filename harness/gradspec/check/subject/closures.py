"""Find the modules that a JAX function closes over, and rebuild it around other parameters.

JAX caches a trace by the identity of its function. If a parameter were swapped inside the caller's
closure, `jit`, `checkpoint` or `scan` could use a stale value, or keep one of ours. So each
function and object on the way to a module is copied, and the caller's own are never changed.
"""

import functools
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CellType, FunctionType, MethodType, ModuleType
from typing import Any

from gradspec.backends.framework import Branch, Framework, Role
from gradspec.check.subject import keras_layers, trees
from gradspec.check.subject.captures import LONGEST, loaded_names

_DEEPEST = 24
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))
Position = Callable[[Any, str, Role, bool], int | None]
"""Takes a tensor, its path, its role and whether it is closed over. None leaves it in place."""


@functools.cache
def _is_library(module: str) -> bool:
    """Whether a module is installed. Its globals and objects lead through whole frameworks."""
    file = getattr(sys.modules.get(module), "__file__", None)
    folders = Path(file).parents if file else ()
    return any(x == _STANDARD_LIBRARY or x.name.endswith("-packages") for x in folders)


def _function(node: FunctionType) -> Branch:
    code, cells = node.__code__, {}
    for name, cell in zip(code.co_freevars, node.__closure__ or (), strict=True):
        with suppress(ValueError):  # The cell is empty.
            cells[name] = cell.cell_contents
    is_library = _is_library(node.__globals__.get("__name__", ""))
    used = () if is_library else loaded_names(code, "LOAD_GLOBAL")
    outer = {name: node.__globals__[name] for name in used if name in node.__globals__}
    places = code.co_varnames[: code.co_argcount][code.co_argcount - len(node.__defaults__ or ()) :]
    defaults = dict(zip(places, node.__defaults__ or (), strict=False))
    tables = (cells, outer, defaults, node.__kwdefaults__ or {})

    def join(items: list[Any]) -> FunctionType:
        given = iter(items)
        new = [{name: next(given) for name in table} for table in tables]
        closure = tuple(
            cell if new[0].get(name) is cells.get(name) else CellType(new[0][name])
            for name, cell in zip(code.co_freevars, node.__closure__ or (), strict=True)
        )
        changed = {name: x for name, x in new[1].items() if x is not outer[name]}
        scope = node.__globals__ | changed if changed else node.__globals__
        copy = FunctionType(code, scope, node.__name__, tuple(new[2].values()) or None, closure)
        copy.__kwdefaults__ = new[3] or None
        vars(copy).update(vars(node))
        return copy

    # A library's wrapper, as from `jax.vmap`, adds nothing to the names of what it wraps.
    steps = ["" if is_library else f".{name}" for table in tables for name in table]
    return Branch(steps, [x for table in tables for x in table.values()], join)


def _partial(node: functools.partial[Any]) -> Branch:
    count, keys = 1 + len(node.args), list(node.keywords)

    def join(items: list[Any]) -> Any:
        keywords = dict(zip(keys, items[count:], strict=True))
        return functools.partial(items[0], *items[1:count], **keywords)

    steps = ["", *(f".args[{n}]" for n in range(count - 1)), *(f".{key}" for key in keys)]
    return Branch(steps, [node.func, *node.args, *node.keywords.values()], join)


def _object(node: Any, is_wrapper: bool) -> Branch:
    table = dict(vars(node))

    def join(items: list[Any]) -> Any:
        copy = object.__new__(type(node))
        vars(copy).update(zip(table, items, strict=True))
        return copy

    return Branch(["" if is_wrapper else f".{key}" for key in table], list(table.values()), join)


def _code(node: Any, framework: Framework, is_module: bool) -> Branch | None:
    """Open a callable or an object that is no pytree."""
    if isinstance(node, FunctionType):
        return _function(node)
    if isinstance(node, functools.partial):
        return _partial(node)
    if (inner := framework.unwrapped(node)) is not None:
        return Branch([""], [inner], lambda items: items[0])
    if isinstance(node, type | ModuleType | MethodType) or not hasattr(node, "__dict__"):
        return None
    is_foreign = not is_module and _is_library(type(node).__module__)
    if is_foreign and not callable(node):
        return None
    try:
        object.__new__(type(node))
    except TypeError:  # It is written in C, and has more than its attributes.
        return None
    return _object(node, is_foreign)


class Splitter:
    """Makes the builders of one call. It is `trees.builder` for pytrees that have roles."""

    def __init__(self, framework: Framework, position: Position) -> None:
        self.framework, self.position = framework, position
        self.keras_objects: list[Any] = []
        self._skipped: dict[int, Any] = {}
        """What is being opened, and what is closed over but leads to no module."""

    def builder(self, node: Any, name: str, role: Role) -> trees.Builder:
        (own,) = self.framework.roles(None, Branch([name], [node], list), role)
        return self._builder(node, name, own, None) or (lambda tensors: node)

    def _builder(
        self, node: Any, name: str, role: Role | None, depth: int | None
    ) -> trees.Builder | None:
        """`depth` counts the steps from the first closure. Without a role, a tensor stays."""
        framework = self.framework
        if framework.is_tensor(node):
            index = self.position(node, name, role, depth is not None) if role else None
            return None if index is None else lambda tensors: tensors[index]
        if keras_layers.is_keras(node):  # Its variables are swapped, under a new function.
            self.keras_objects.append(node)
            return lambda tensors: node
        if id(node) in self._skipped or (role is None and _is_too_far(node, depth or 0)):
            return None
        depth = None if depth is None else depth + 1
        if (branch := trees.branch(node, framework)) is None:
            is_module = framework.is_module_without_pytree(node)
            if (branch := _code(node, framework, is_module)) is None:
                return None
            role, depth = (role, depth) if is_module else (None, depth or 0)
        self._skipped[id(node)] = node
        named = zip(branch.steps, branch.items, framework.roles(node, branch, role), strict=True)
        parts = [(x, self._builder(x, name + step, own, depth)) for step, x, own in named]
        is_rebuilt, join = branch.is_mutable or any(part for _, part in parts), branch.join
        if is_rebuilt or isinstance(node, dict | list | tuple):  # Elsewhere it may have a role.
            del self._skipped[id(node)]
        if not is_rebuilt:
            return None
        return lambda tensors: join([x if part is None else part(tensors) for x, part in parts])


def _is_too_far(node: Any, depth: int) -> bool:
    is_container = isinstance(node, dict | list | tuple)
    return depth > _DEEPEST or (is_container and len(node) > LONGEST)
