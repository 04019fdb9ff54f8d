"""The only code that imports a framework, and only one that the caller has imported already."""

import importlib
import sys
from collections.abc import Sequence

from gradspec.backends.framework import Framework

NAMES = ("torch", "jax", "paddle")


def load(name: str) -> Framework:
    framework: Framework = importlib.import_module(
        f"gradspec.backends.{name}.check.framework"
    ).FRAMEWORK
    return framework


def loaded() -> Sequence[Framework]:
    return [load(name) for name in NAMES if sys.modules.get(name)]
