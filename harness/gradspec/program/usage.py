"""How a program is called: which derivative is taken, and how its inputs lie in memory."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias


class Derivative(enum.StrEnum):
    # The values are stored in saved cases.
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
"""A memory layout: the last two axes swapped, axis 1 last, or gaps between the elements."""


def memory_order(strides: Strides, rank: int) -> tuple[int, ...]:
    """Return the axes, from the one with the largest stride to the one with the smallest."""
    axes = list(range(rank))
    if rank > 1 and strides != "stepped":
        axes.append(axes.pop(-2 if strides == "transposed" else 1))
    return tuple(axes)


@dataclass(frozen=True)
class Usage:
    derivative: Derivative = Derivative.REVERSE
    strides: Mapping[str, Strides] = field(default_factory=dict)
    """The inputs and cotangents that are not contiguous, in a framework that has strides."""
    first_without_gradients: bool = False
    """If true, the program is first called once with gradients switched off."""
