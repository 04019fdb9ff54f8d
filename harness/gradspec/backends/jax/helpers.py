"""Functions that emitted source defines only where it uses them."""

import pkgutil
import re
from collections.abc import Iterable, Mapping
from importlib import import_module

_NAME = re.compile(r"^def (\w+)\(", re.MULTILINE)


def by_name(sources: Iterable[str]) -> dict[str, str]:
    return {_NAME.findall(source)[0]: source for source in sources}


def gathered_helpers(package: str, path: Iterable[str]) -> dict[str, str]:
    """The `HELPERS` of each module of a package that has any: the sources of functions."""
    modules = (import_module(f"{package}.{found.name}") for found in pkgutil.iter_modules(path))
    return by_name(source for module in modules for source in getattr(module, "HELPERS", ()))


def with_helpers(source: str, helpers: Mapping[str, str]) -> str:
    """The source, after the helpers that it calls and those that they call."""
    called = [name for name in helpers if re.search(rf"\b{name}\(", source)]
    if not called:
        return source
    others = {name: helper for name, helper in helpers.items() if name not in called}
    return with_helpers("\n\n\n".join([*(helpers[name] for name in called), source]), others)
