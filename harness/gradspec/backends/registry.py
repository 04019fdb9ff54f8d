"""The list of bundled backends, found by scanning the folders of this package.

A backend's folder provides:

- `__init__.py` with `BACKEND`, a `BundledBackend`. Every command and every pytest run imports this
  file, so it must import nothing else.
- `target.py` with `TARGET`, the `Target` class that `gradspec run` uses, and two pieces of source
  that run in a worker: `IMPORTS`, and `DESCRIBE`, whose result is passed to `TARGET`.
- `check/framework.py` with `FRAMEWORK`, the `Framework` that `gradspec.check` uses.
- Optionally `check/step/support.py` with `STEPS`, the `StepSupport` of `gradspec.check_step`.
"""

import pkgutil
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from gradspec import backends
from gradspec.backends.declaration import BundledBackend

_NOT_FRAMEWORKS = ("adapter", "reference")

BUNDLED: Mapping[str, BundledBackend] = {
    name: import_module(f"gradspec.backends.{name}").BACKEND
    for name in sorted(x.name for x in pkgutil.iter_modules(backends.__path__) if x.ispkg)
    if name not in _NOT_FRAMEWORKS
}
BACKEND_SPELLINGS: Mapping[str, str] = {
    spelling: name for name, backend in BUNDLED.items() for spelling in (name, *backend.aliases)
}
"""Each accepted spelling of a bundled backend, mapped to the backend's name."""


def target_module(name: str) -> ModuleType:
    """Import the code that generates source for a backend. This does not import its framework."""
    return import_module(f"gradspec.backends.{name}.target")


def framework_module(name: str) -> ModuleType:
    """Import the code that `gradspec.check` needs for a backend. This imports its framework."""
    return import_module(f"gradspec.backends.{name}.check.framework")


def step_module(name: str) -> ModuleType | None:
    """Import the code that records a backend's training steps, if it has any."""
    package = f"gradspec.backends.{name}.check.step"
    return import_module(f"{package}.support") if find_spec(package) else None


def step_imports(name: str) -> str:
    """Name a module that imports what the check of a step needs, without importing it here."""
    package = f"gradspec.backends.{name}.check.step"
    own = (f"{package}.preload", f"{package}.support") if find_spec(package) else ()
    return next(filter(find_spec, own), BUNDLED[name].module)
