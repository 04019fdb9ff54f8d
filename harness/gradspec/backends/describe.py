"""Inspecting an adapter. This runs in the worker, beside the framework."""

import inspect
from collections.abc import Callable
from typing import Any

from gradspec.backends.base import Backend

_METHODS = [name for name, member in vars(Backend).items() if inspect.isfunction(member)]


def describe(backend: object) -> dict[str, Any]:
    if not isinstance(backend, Backend):
        raise TypeError(f"expected a subclass of gradspec.Backend, not {type(backend).__name__}")
    if not_callable := [op for op, function in backend.ops.items() if not callable(function)]:
        raise TypeError(f"ops[{not_callable[0]!r}] is not callable")
    return {
        "name": str(backend.name or type(backend).__name__),
        "version": str(backend.version()),
        "dtypes": [backend.dtypes]
        if isinstance(backend.dtypes, str)
        else [*map(str, backend.dtypes)],
        "methods": [name for name in _METHODS if _overrides(backend, name)],
        "ops": {op: _parameters(function) for op, function in backend.ops.items()},
    }


def _overrides(backend: Backend, name: str) -> bool:
    return getattr(getattr(backend, name), "__func__", None) is not getattr(Backend, name)


def _parameters(function: Callable[..., Any]) -> list[tuple[str, str, bool]] | None:
    """The name and kind of each parameter, and whether it is required. None if that is hidden."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [(p.name, p.kind.name, p.default is p.empty) for p in parameters]
