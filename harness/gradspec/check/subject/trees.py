"""Find and replace the tensors inside nested arguments and results."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from types import ModuleType, SimpleNamespace
from typing import Any, TypeAlias

from gradspec.backends.framework import Branch, Framework

Builder: TypeAlias = Callable[[Sequence[Any]], Any]


def branch(node: Any, framework: Framework) -> Branch | None:
    """Open one level of a container, or return None if `node` is none."""
    kind = type(node)
    if isinstance(node, tuple) and hasattr(node, "_fields"):
        fields = [f".{name}" for name in node._fields]
        return Branch(fields, list(node), lambda items: kind(*items))
    if isinstance(node, tuple | list):
        return Branch([f"[{n}]" for n in range(len(node))], list(node), kind)
    if own := framework.branch(node):
        return own
    if isinstance(node, Mapping) and not (callable(node) and framework.is_module(node)):
        keys = list(node)
        mapping = dict if hasattr(node, "default_factory") else kind
        steps, values = [f"[{key!r}]" for key in keys], [node[key] for key in keys]
        return Branch(steps, values, lambda items: mapping(dict(zip(keys, items, strict=True))))
    if kind is SimpleNamespace:
        names = list(vars(node))
    elif dataclasses.is_dataclass(kind) and not framework.is_module(node):
        names = [field.name for field in dataclasses.fields(node) if field.init]
    else:
        return None
    steps, values = [f".{name}" for name in names], [getattr(node, name) for name in names]
    return Branch(steps, values, lambda items: kind(**dict(zip(names, items, strict=True))))


def is_within(path: str, outer: str) -> bool:
    return path == outer or path.startswith((f"{outer}[", f"{outer}."))


def leaves(node: Any, name: str, framework: Framework, has_state: bool = True) -> dict[str, Any]:
    """Return everything in `node` that is not a container, by its path.

    Without `has_state`, leave out a module's state, such as its running statistics.
    """
    level = None if framework.is_tensor(node) else branch(node, framework)
    if level is None:
        return {name: node}
    found: dict[str, Any] = {}
    roles = framework.roles(node, level, "argument")
    for step, item, role in zip(level.steps, level.items, roles, strict=True):
        if has_state or role != "constant":
            found.update(leaves(item, name + step, framework, has_state))
    return found


def attributes(node: Any, framework: Framework) -> dict[str, Any]:
    """Return the attributes of a data object, such as a distribution or a key-value cache."""
    is_code = callable(node) or isinstance(node, ModuleType | Enum)
    return {} if is_code or framework.is_tensor(node) else getattr(node, "__dict__", {})


def deep_leaves(
    node: Any, name: str, framework: Framework, depth: int = 3, has_state: bool = True
) -> dict[str, Any]:
    """Like `leaves`, but also look into the attributes of data objects."""
    found = {}
    for path, leaf in leaves(node, name, framework, has_state).items():
        found[path] = leaf
        for key, item in attributes(leaf, framework).items() if depth else ():
            found.update(deep_leaves(item, f"{path}.{key}", framework, depth - 1, has_state))
    return found


def mapped(node: Any, framework: Framework, change: Callable[[Any, str], Any]) -> Any:
    """Rebuild a nested value with `change(tensor, path)` in place of each tensor."""
    changed: list[Any] = []

    def position(tensor: Any, path: str) -> int:
        changed.append(change(tensor, path))
        return len(changed) - 1

    return builder(node, "", framework, position)(changed)


def builder(
    node: Any, name: str, framework: Framework, position: Callable[[Any, str], int]
) -> Builder:
    """Return a function that rebuilds `node` from a list of other tensors.

    `position(tensor, path)` gives the index in that list of each tensor's replacement.
    """
    return _builder(node, name, framework, position) or (lambda tensors: node)


def _builder(
    node: Any, name: str, framework: Framework, position: Callable[[Any, str], int]
) -> Builder | None:
    if framework.is_tensor(node):
        index = position(node, name)
        return lambda tensors: tensors[index]
    if (level := branch(node, framework)) is None:
        return None
    named = zip(level.steps, level.items, strict=True)
    parts = [(item, _builder(item, name + step, framework, position)) for step, item in named]
    if not any(part for _, part in parts):
        return None
    join = level.join
    return lambda tensors: join([item if part is None else part(tensors) for item, part in parts])
