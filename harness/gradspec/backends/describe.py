"""Inspecting an adapter. This runs in the worker, beside the framework."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from gradspec.backends.base import Backend

_REFERENCE = "gradspec.backends.reference"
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
        "is reference": any(base.__module__ == _REFERENCE for base in type(backend).__mro__),
        "takes None": bool(backend.takes_none_cotangents),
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


def rejected_options(backend: Backend, calls: Mapping[str, Any]) -> dict[str, list[str]]:
    """Where a signature does not tell, a trial call shows which keywords an op does not take."""

    def rejects(op: str, input_count: int, option: str, value: Any) -> bool:
        try:
            dtype = next(str(name) for name in backend.dtypes)
            ones = np.ones((2, 2), "float32" if dtype == "bfloat16" else dtype)
            inputs = [backend.array(ones.copy(), dtype) for _ in range(input_count)]
            backend.ops[op](*inputs, **{option: value})
        except Exception as error:
            return f"unexpected keyword argument {option!r}" in str(error)
        return False

    return {
        op: [option for option, value in defaults.items() if rejects(op, count, option, value)]
        for op, (count, defaults) in calls.items()
    }
