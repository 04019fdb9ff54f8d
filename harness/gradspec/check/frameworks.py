"""Load the `Framework` of a bundled backend, for `gradspec.check`."""

import sys
from collections.abc import Sequence

from gradspec.backends.framework import Framework
from gradspec.backends.registry import BUNDLED, framework_module


def load(name: str) -> Framework:
    framework: Framework = framework_module(name).FRAMEWORK
    return framework


def loaded() -> Sequence[Framework]:
    """Return only the frameworks that the caller has already imported: importing one is slow."""
    return [load(name) for name, backend in BUNDLED.items() if sys.modules.get(backend.module)]
