"""The rows of a step's report: one for each tensor that was judged."""

import math
from dataclasses import dataclass
from typing import Literal, TypeAlias

Quantity: TypeAlias = Literal["loss", "gradient", "update", "weights", "buffer"]
PLURALS = {
    "loss": "loss",
    "gradient": "gradients",
    "update": "updates",
    "weights": "new weights",
    "buffer": "buffers",
}


@dataclass(frozen=True)
class TensorResult:
    """How one tensor compares with that of `ref`. Errors are norms, relative to the right one's."""

    name: str
    quantity: Quantity
    step: int
    """The number of the optimizer step, from 1."""
    verdict: Literal["right", "wrong", "zero", "unchecked"]
    """"zero" is right too: the true value is zero, or only rounding error. The errors are then
    relative to a typical tensor. With "unchecked", rounding or a kink would hide any error."""
    error: float
    """The largest on any rank."""
    allowed: float
    remark: str = ""
    is_too_small: bool = False
    """Whether a wrong tensor is missing, or is the right one times a factor below 1."""

    @property
    def title(self) -> str:
        return self.quantity if self.step == 1 else f"{self.quantity} in step {self.step}"


def number(value: float) -> str:
    return f"{value:.1e}" if value and math.isfinite(value) else f"{value:g}"
