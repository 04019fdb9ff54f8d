"""The ways of using one program: which derivative is taken, and in what circumstances."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias


class Derivative(enum.StrEnum):
    REVERSE = "reverse"
    FORWARD = "forward"
    REVERSE_TWICE = "reverse over reverse"
    FORWARD_TWICE = "forward over forward"

    @property
    def is_forward(self) -> bool:
        return self in (Derivative.FORWARD, Derivative.FORWARD_TWICE)

    @property
    def is_second_order(self) -> bool:
        return self in (Derivative.REVERSE_TWICE, Derivative.FORWARD_TWICE)


Strides: TypeAlias = Literal["transposed", "channels last", "stepped"]
"""How a tensor lies in memory: the last two axes swapped, axis 1 last, or with gaps."""


def memory_order(strides: Strides, rank: int) -> tuple[int, ...]:
    """The axes from the slowest to the fastest."""
    axes = list(range(rank))
    if rank > 1 and strides != "stepped":
        axes.append(axes.pop(-2 if strides == "transposed" else 1))
    return tuple(axes)


@dataclass(frozen=True)
class Usage:
    derivative: Derivative = Derivative.REVERSE
    strides: Mapping[str, Strides] = field(default_factory=dict)
    """For the inputs and cotangents that are not contiguous, if a framework has such tensors."""
    first_without_gradients: bool = False
    """Whether the program is called once before, with gradients switched off."""
