"""Right and wrong training steps. Each framework has a package here, with a list `VARIANTS`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

FAMILIES = ("torch", "paddle", "jax", "ports")


@dataclass(frozen=True)
class Variant:
    step: Callable[[Any, Any], Any]
    ref: Callable[[Any, Any], Any]
    arguments: Callable[[int], Mapping[str, Any]]
    """For a seed: `model`, `batch` and any other argument of `gradspec.check_step`."""
    is_right: bool
    ranks: int = 1
    layer: str | None = None
    """The module at fault, if there is one. Naming a module inside it counts too."""
    says: str = ""
    """Words that the first finding must have."""

    @property
    def name(self) -> str:
        return self.step.__name__

    def is_at_fault(self, layer: str | None) -> bool:
        return f"{layer}.".startswith(f"{self.layer}.")
