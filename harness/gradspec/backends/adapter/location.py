"""Where a user's adapter is, and the source that loads it."""

from dataclasses import dataclass

from gradspec.workers.interpreters import EXPOSED


@dataclass(frozen=True)
class Location:
    module: str
    attribute: str
    folder: str | None
    """The folder to search first, unless the adapter is installed."""
    is_elsewhere: bool
    """Whether another interpreter runs it, in which gradspec is not installed."""
    is_class: bool = False
    """Whether the attribute is a class, and not an instance. Only loading it can tell."""

    @property
    def path_lines(self) -> list[str]:
        """The statements that make the module importable. They need `sys`."""
        lines = [f"sys.path.insert(0, {self.folder!r})"] if self.folder else []
        if self.is_elsewhere:
            lines.append(f"sys.path.append({EXPOSED!r})  # The adapter imports gradspec.")
        return lines

    def imported_as(self, name: str) -> str:
        alias = "" if name == self.attribute else f" as {name}"
        return f"from {self.module} import {self.attribute}{alias}"

    @property
    def source(self) -> str:
        """Source that loads the adapter as `backend`, whether it is a class or an instance."""
        lines = ["import sys", ""] if self.path_lines else []
        lines += ["import numpy as np", "", *self.path_lines, self.imported_as("backend"), ""]
        return "\n".join([*lines, "backend = backend() if isinstance(backend, type) else backend"])
