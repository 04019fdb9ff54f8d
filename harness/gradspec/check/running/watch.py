"""Detect tensors that are overwritten without the framework knowing."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gradspec.backends.framework import Framework, Tensors
from gradspec.check.running.calls import Overwrite
from gradspec.program.dtypes import Array


@dataclass
class _Watched:
    tensor: Any
    values: Array
    version: int
    is_cotangent: bool


class Watch:
    """Keeps a copy and the version counter of some tensors, to compare after each phase."""

    def __init__(self, framework: Framework, is_on: bool) -> None:
        self.framework = framework
        self.is_on = is_on and framework.is_mutable
        self.watched: dict[str, _Watched] = {}
        self.overwritten: list[Overwrite] = []
        self.updated: list[str] = []

    def add(self, tensors: Tensors, are_cotangents: bool = False) -> None:
        for name, x in tensors.items() if self.is_on else ():
            now = _Watched(x, self.framework.numpy(x), self.framework.version(x), are_cotangents)
            self.watched.setdefault(name, now)

    def compare(self, phase: str) -> None:
        """Record the tensors that have changed since the last comparison."""
        for name, old in self.watched.items():
            values, version = self.framework.numpy(old.tensor), self.framework.version(old.tensor)
            is_silent = version == old.version
            # Any write to a cotangent is wrong: other nodes read it, and check no version.
            is_harmless = is_silent and self.framework.adds_into_cotangents
            is_wrong = not is_harmless if old.is_cotangent else is_silent
            has_changed = not np.array_equal(values, old.values, equal_nan=True)
            if phase == "forward" and (has_changed or not is_silent):
                self.updated.append(name)
            if is_wrong and has_changed:
                how = " without a version bump" if is_silent else ""
                message = f"{phase} overwrote {name}{how}"
                self.overwritten.append(Overwrite(name, message, old.is_cotangent))
            old.values, old.version = values, version
