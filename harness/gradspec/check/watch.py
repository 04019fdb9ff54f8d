"""Noticing writes that the framework was not told of."""

from typing import Any

import numpy as np

from gradspec.check.frameworks.base import Framework, Tensors
from gradspec.program.dtypes import Array


class Watch:
    def __init__(self, framework: Framework, is_on: bool) -> None:
        self.framework = framework
        self.is_on = is_on and self.framework.is_mutable
        self.before: dict[str, tuple[Any, Array, int | None]] = {}
        self.overwritten: list[tuple[str, str]] = []

    def add(self, tensors: Tensors, is_shared: bool = False) -> None:
        """Other nodes may read a cotangent, and no version counter protects them."""
        for name, x in tensors.items() if self.is_on else ():
            version = None if is_shared else self.framework.version(x)
            self.before.setdefault(name, (x, self.framework.numpy(x), version))

    def look(self, phase: str) -> None:
        for name, (x, values, version) in list(self.before.items()):
            now, count = self.framework.numpy(x), self.framework.version(x)
            if version in (None, count) and not np.array_equal(now, values, equal_nan=True):
                silently = " without a version bump" * (version is not None)
                self.overwritten.append((name, f"{phase} overwrote {name}{silently}"))
            self.before[name] = x, now, None if version is None else count
