"""Inspect an adapter's members and signatures. This runs in the worker, beside the framework."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gradspec.backends.adapter.refusals import refusal_faults
from gradspec.backends.base import Backend

_REFERENCE = "gradspec.backends.reference"
MEMBERS = [name for name in vars(Backend) if not name.startswith("_")]
METHODS = [name for name in MEMBERS if inspect.isfunction(getattr(Backend, name))]
OF_EXTRAS = (
    *("pullback", "jacobians", "vmap", "cond", "scan", "while_loop", "custom_jvp"),
    *("autocast", "in_place", "set_threads", "dynamic"),
)
"""The methods that release 0.1.0 lacked. An adapter may use names like these for other things."""


def describe(backend: object) -> dict[str, Any]:
    """Return what the runner needs to know of an adapter. "faults" is keyed by faulty member."""
    if not isinstance(backend, Backend):
        found = f"a class {type(backend).__name__}" if hasattr(backend, "vjp") else repr(backend)
        raise TypeError(f"expected a subclass of gradspec.Backend, not {found:.60}")
    methods = [name for name in METHODS if _overrides(backend, name)]
    faults = {name: fault for name in methods if (fault := _method_fault(backend, name))}
    ops: object = backend.ops
    if not isinstance(ops, Mapping):
        faults["ops"] = f"ops is a {type(ops).__name__}, not a dict from names to functions"
        ops = {}
    for op in (op for op, function in ops.items() if not callable(function)):
        faults[f"ops[{op!r}]"] = f"ops[{op!r}] is not callable"
    dtypes: object = [backend.dtypes] if isinstance(backend.dtypes, str) else backend.dtypes
    if not isinstance(dtypes, Iterable):
        faults["dtypes"] = f"dtypes is {dtypes!r:.60}, not a tuple of names such as 'float32'"
        dtypes = []
    if backend.complex_convention not in ("torch", "jax"):
        found = f"{backend.complex_convention!r:.60}"
        faults["complex_convention"] = f"complex_convention is {found}, not 'torch' or 'jax'"
    if found := "; ".join(refusal_faults(backend)):
        faults["refusals"] = found
    if backend.static_around_vjp and "static" not in methods:
        faults["static_around_vjp"] = "static_around_vjp is set, but it does not define static"
    try:
        version = "" if "version" in faults else str(backend.version())
    except Exception as error:
        version, faults["version"] = "", f"version raised {type(error).__name__}: {error}"
    classes = type(backend).__mro__
    own = {name for base in classes if base not in (Backend, object) for name in vars(base)}
    return {
        "name": str(backend.name or type(backend).__name__),
        "version": version,
        "dtypes": [*map(str, dtypes)],
        "is reference": any(base.__module__ == _REFERENCE for base in classes),
        "is the reference itself": type(backend).__module__ == _REFERENCE,
        "convention": str(backend.complex_convention),
        "takes None": bool(backend.takes_none_cotangents),
        "has refusals": bool(backend.refusals),
        "static around vjp": bool(backend.static_around_vjp),
        "module": type(backend).__module__,
        "methods": methods,
        "members": sorted(own),
        "ops": {str(op): _parameters(f) for op, f in ops.items() if callable(f)},
        "faults": faults,
    }


def _overrides(backend: Backend, name: str) -> bool:
    member = getattr(backend, name)
    if name in OF_EXTRAS and not callable(member):  # A setting, such as `dynamic = False`.
        return False
    return getattr(member, "__func__", None) is not getattr(Backend, name)


def _method_fault(backend: Backend, name: str) -> str | None:
    """Check that a method takes the right number of positional arguments, by any names."""
    _, *expected = inspect.signature(getattr(Backend, name)).parameters
    wanted = f"{name}({', '.join(['self', *expected])})"
    if not callable(method := getattr(backend, name)):
        return f"{name} is {method!r:.60}, not a method {wanted}"
    if _parameters(method) is None:
        return None
    try:
        inspect.signature(method).bind(*expected)
    except TypeError as error:
        return f"{name} cannot be called as {wanted}: {error}"
    return None


def _parameters(function: Callable[..., Any]) -> list[tuple[str, str, bool]] | None:
    """Return (name, kind, is required) for each parameter, or None if there is no signature."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [(p.name, p.kind.name, p.default is p.empty) for p in parameters]
