"""Tell whether a step used the devices that `ranks` gave it."""

from collections.abc import Iterable
from typing import Any

import jax

from gradspec.recording.support import BadStep
from gradspec.text import counted


class UsedDevices:
    ranks = 0
    """The process of a check's ranks sets this."""

    def __init__(self) -> None:
        self.used: set[Any] = set()
        self.has_mesh = False

    def note(self, arrays: Iterable[Any]) -> None:
        for array in arrays if len(self.used) < self.ranks > 1 else ():
            if isinstance(array, jax.Array) and not isinstance(array, jax.core.Tracer):
                self.used |= array.devices()
                self.has_mesh |= isinstance(array.sharding, jax.NamedSharding)

    def gaps(self) -> list[str]:
        """Raise `BadStep` for a mesh of one device, on which every collective seems right."""
        if self.ranks < 2 or len(self.used) >= self.ranks:
            return []
        if self.has_mesh and len(self.used) == 1:
            raise BadStep(
                f"its mesh has 1 device, and ranks is {self.ranks}; make the mesh inside step,"
                " where jax.devices() has one device for each rank"
            )
        return [f"step used only {len(self.used)} of the {counted(self.ranks, 'device')}"]
