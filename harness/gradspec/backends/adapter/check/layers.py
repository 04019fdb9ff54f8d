"""Open a library's own objects, such as layers, so that the tensors in them are parameters."""

import copy
from collections.abc import Callable, Iterable, Mapping
from types import FunctionType, MethodType, ModuleType
from typing import Any

from gradspec.backends.framework import Branch


def _parts(node: Any) -> Iterable[Any]:
    if isinstance(node, Mapping | list | tuple):
        return node.values() if isinstance(node, Mapping) else node
    is_code = isinstance(node, type | ModuleType | FunctionType | MethodType)
    return () if is_code else getattr(node, "__dict__", {}).values()


def _reachable(node: Any, is_tensor: Callable[[Any], bool]) -> list[Any]:
    found, seen = [node], {id(node)}
    for item in found:
        for part in () if is_tensor(item) else _parts(item):
            found += [] if id(part) in seen else [part]
            seen.add(id(part))
    return found


def object_branch(node: Any, is_tensor: Callable[[Any], bool]) -> Branch | None:
    """Return the attributes that hold parameters. Joining them copies the caller's object."""
    if isinstance(node, MethodType):
        return Branch([""], [node.__self__], lambda items: MethodType(node.__func__, *items))
    if isinstance(node, Mapping) or not _parts(node):
        return None
    names = []
    for name, item in vars(node).items():
        inside = _reachable(item, is_tensor)
        if any(x is node for x in inside):
            if any(map(is_tensor, inside)):
                cycle = f"{type(node).__name__}.{name} refers back to its owner"
                raise TypeError(f"{cycle}; pass the tensors as arguments instead")
        elif any(is_tensor(x) and getattr(x, "requires_grad", True) for x in inside):
            names.append(name)

    def join(items: list[Any]) -> Any:
        other = copy.copy(node)
        vars(other).update(zip(names, items, strict=True))
        return other

    return Branch([f".{x}" for x in names], [vars(node)[x] for x in names], join) if names else None
