"""What a capture holds. The journal stores these classes by the names of their fields."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gradspec.program.capture.dataflow import GRADIENT, Place, Vertex
from gradspec.program.dtypes import Array

Direction: TypeAlias = Literal["", "forward", "backward"]


@dataclass(frozen=True)
class Flow:
    """A value or derivative at one vertex. `observed` is None if the backend did not report it."""

    right: Array
    observed: Array | None
    agrees: bool | None
    """Whether the observed tensor is right. None if that cannot be decided."""
    wrong: Array | None = None
    """A mask of the wrong elements, if there are any."""

    @property
    def checksum(self) -> str | None:
        """The SHA-256 of the observed tensor, in row-major order as little-endian float64 parts."""
        if self.observed is None:
            return None
        dtype = "<c16" if self.observed.dtype.kind == "c" else "<f8"
        return hashlib.sha256(self.observed.astype(dtype).tobytes()).hexdigest()


Flows: TypeAlias = Mapping[Place, Flow]


@dataclass(frozen=True)
class Divergence:
    """Where a failure starts, if that is known."""

    reason: str
    """A sentence on why this vertex is named, or why none is."""
    vertex: int | None = None
    direction: Direction = ""
    differs: tuple[Place, ...] = ()
    """The wrong tensors that show it."""


@dataclass(frozen=True)
class Capture:
    vertices: list[Vertex]
    flows: Mapping[int, Flow]
    """The gradients, by the index of their vertex."""
    dumps: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    others: Flows = field(default_factory=dict)
    """The forward values, and the derivatives other than the gradient."""
    divergence: Divergence | None = None
    """None if the case did not fail, and in the journals of 0.1.0."""

    @property
    def tensors(self) -> Flows:
        gradients = {Place(index, GRADIENT): flow for index, flow in self.flows.items()}
        return {**self.others, **gradients}
