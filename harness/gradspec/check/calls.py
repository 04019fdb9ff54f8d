"""One forward and backward pass, as plain arrays on both sides."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from gradspec.program.dtypes import Array

Arrays: TypeAlias = Mapping[str, Array]


@dataclass(frozen=True)
class Call:
    values: Arrays
    seed: int
    cotangents: Arrays | None = None
    """None for a forward pass alone."""
    precision: str | None = None
    """A dtype for all the float tensors, in place of their own."""
    input_layout: str = "contiguous"
    cotangent_layout: str = "contiguous"
    watches: bool = False
    """Whether to look for tensors that are overwritten."""
    backward_seed: int | None = None


@dataclass
class Result:
    outputs: dict[str, Array]
    dtypes: dict[str, str]
    detached: list[str]
    """The outputs that have no gradient."""
    gradients: dict[str, Array] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    """The gradients that were None, and stand as zeros."""
    evidence: set[str] = field(default_factory=set)
    overwritten: list[tuple[str, str]] = field(default_factory=list)
    """Each is a tensor's name, and a sentence."""
    repeated: dict[str, Array] = field(default_factory=dict)
    """The gradients of a second backward pass, if the framework allowed one."""


class Raised(Exception):
    """The user's function, or the framework on its behalf, did not finish."""

    def __init__(self, phase: str, summary: str, is_refusal: bool, is_deliberate: bool) -> None:
        super().__init__(phase, summary, is_refusal, is_deliberate)
        self.phase, self.summary = phase, summary
        self.is_refusal = is_refusal
        """Whether the framework says that it does not do this."""
        self.is_deliberate = is_deliberate
        """Whether it looks like a function's own check of its arguments."""

    def __str__(self) -> str:
        return f"{self.phase} {self.summary}"


class Program(Protocol):
    """A function in one mode."""

    def run(self, call: Call) -> list[Result]:
        """One result for each rank. Raises `Raised`."""
