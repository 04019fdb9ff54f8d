"""Declare the private APIs that a backend uses, and find out whether they still work.

A backend that uses any has a `private.py` with two names:

- `PRIVATE` maps each feature to the APIs that it needs. An API is a `PrivateApi`, or just its name.
- `INTERNAL` lists the framework's modules that are private although no underscore says so.

The features are "run" for generated source, "check" for all of `check` and `check_step`, "step"
for `check_step`, and the name of a mode's feature or of a further derivative, such as "static" or
"vmap", for that part of `check`. gradspec tries their APIs before it uses them. Any other feature
is tried only where the backend calls `require`, and is otherwise named once it has raised.

This module also runs in other environments, so it needs only the standard library.
"""

import inspect
import re
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from types import CodeType, FunctionType
from typing import TypeAlias

from gradspec.backends.registry import BUNDLED
from gradspec.errors import MovedApi


@dataclass(frozen=True)
class PrivateApi:
    name: str
    """A dotted path. `Class().name` is an attribute that the class's methods give to instances."""
    trial: str = ""
    """An expression that uses the API as gradspec does. It must not raise or be False.

    It sees the framework's module, `inspect`, `sys`, and as `it` the object that `name` leads to.
    It runs in the user's process, so it must be quick and leave no state behind.
    """
    written: str = ""
    """How source refers to it, if not by the name from its last underscored part on."""

    def is_in(self, source: str) -> bool:
        parts = self.name.replace("()", "").split(".")
        start = max((n for n, part in enumerate(parts) if part.startswith("_")), default=-2)
        text = self.written or ".".join(parts[start:])
        return bool(re.search(rf"\b{re.escape(text)}\b", source))


Declarations: TypeAlias = Mapping[str, Sequence[PrivateApi | str]]


def within(owner: str, names: str) -> list[str]:
    """Return the paths of several attributes, separated by spaces, of one module or class."""
    return [f"{owner}.{name}" for name in names.split()]


@cache
def declared(backend: str) -> Mapping[str, Sequence[PrivateApi]]:
    path = f"gradspec.backends.{backend}.private"
    table: Declarations = (
        import_module(path).PRIVATE if backend in BUNDLED and find_spec(path) else {}
    )
    return {
        feature: [PrivateApi(api) if isinstance(api, str) else api for api in apis]
        for feature, apis in table.items()
    }


def faults(backend: str, feature: str) -> dict[str, str]:
    """Try the APIs of a feature in this process. Map the name of each that fails to the cause."""
    if not (apis := declared(backend).get(feature)):
        return {}
    module = import_module(BUNDLED[backend].module.partition(".")[0])
    names, found = {module.__name__: module, "inspect": inspect, "sys": sys}, {}
    for api in apis:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # What is deprecated still works.
                it = _resolved(api.name) if re.search(r"^$|\bit\b", api.trial) else None
                if api.trial and eval(api.trial, {**names, "it": it}) is False:
                    found[api.name] = "it does not behave as it did"
        except Exception as error:
            found[api.name] = f"{type(error).__name__}: {error}"
    return found


def _resolved(name: str) -> object:
    owner, of_instances, attribute = name.partition("().")
    found = resolve_name(owner)
    if of_instances and attribute not in _names_in_methods(found):
        raise AttributeError(f"no method of {found.__name__} uses {attribute!r}")
    return found


def _names_in_methods(kind: type) -> Iterator[object]:
    """Making an instance could draw random numbers or need a process group, so read the code."""
    for member in (x for base in kind.__mro__ for x in vars(base).values()):
        if isinstance(member, FunctionType):
            code: CodeType = getattr(inspect.unwrap(member), "__code__", member.__code__)
            yield from (*code.co_names, *code.co_consts)


def moved(backend: str, version: str, name: str, cause: str) -> MovedApi:
    title, gist = BUNDLED[backend].title, cause.strip().partition("\n")[0]
    error = MovedApi(
        f"gradspec needs the private API {name}, which has moved or changed in {title} {version}"
        f" ({gist})"
    )
    error.release = f"{backend} {version}"
    return error


def require(backend: str, *features: str) -> None:
    """Raise `MovedApi` unless the APIs of the features work in this process."""
    for feature in features:
        for name, cause in faults(backend, feature).items():
            raise moved(backend, installed_version(backend), name, cause)


def installed_version(backend: str) -> str:
    from importlib import metadata  # This import is slow.

    module = BUNDLED[backend].module
    return str(getattr(import_module(module), "__version__", None) or metadata.version(backend))


def used_in(backend: str, line: str) -> str | None:
    """Return the name of the private API that a line of our source uses, if it uses one."""
    apis = (api for own in declared(backend).values() for api in own if api.is_in(line))
    return max((api.name for api in apis), key=len, default=None)
