"""One forward and backward pass, as plain arrays on both sides."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from gradspec.check.report import CheckFinding
from gradspec.program.dtypes import Array

Arrays: TypeAlias = Mapping[str, Array]
GRADIENT = "gradient of "


@dataclass(frozen=True)
class PassInputs:
    values: Arrays
    seed: int
    cotangents: Arrays | None = None
    """None for a forward pass alone."""
    precision: str | None = None
    """A dtype for all the float tensors, in place of their own."""
    input_layout: str = "contiguous"
    """That stands for the example's own strides. "dense" is contiguous whatever those are."""
    cotangent_layout: str = "contiguous"
    watches: bool = False
    """Whether to look for tensors that are overwritten."""
    backward_seed: int | None = None
    wanted: frozenset[str] | None = None
    """The tensors that require a gradient. None for all that are differentiated."""
    used_output: str | None = None
    """The only output that gets a cotangent. None for all."""
    uses_originals: bool = False
    """Whether the caller's own leaves hold the values, so that their hooks run."""
    stays_compiled: bool = False
    """Whether code that the caller has compiled runs as it was compiled."""


class Overwrite(NamedTuple):
    tensor: str
    message: str
    is_cotangent: bool


@dataclass
class PassResult:
    outputs: dict[str, Array]
    dtypes: dict[str, str]
    detached: list[str]
    """The outputs that have no gradient."""
    gradients: dict[str, Array] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    """The gradients that were None, and stand as zeros."""
    evidence: set[str] = field(default_factory=set)
    overwritten: list[Overwrite] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    """The tensors that forward wrote to, with a version bump or without."""
    repeated: dict[str, Array] = field(default_factory=dict)
    """The gradients of a second backward pass, if the framework allowed one."""


class PassError(Exception):
    """The user's function, or the framework on its behalf, did not finish."""

    def __init__(self, phase: str, summary: str, is_refusal: bool, is_deliberate: bool) -> None:
        super().__init__(phase, summary, is_refusal, is_deliberate)
        self.phase, self.summary = phase, summary
        self.is_refusal = is_refusal
        """Whether the framework says that it does not do this."""
        self.is_deliberate = is_deliberate
        """Whether it looks like a function's own check of its arguments."""
        self.is_from_ref = False

    def __str__(self) -> str:
        return f"{self.phase} {self.summary}"


class MetadataError(PassError):
    """What an op tells the compiler about its outputs is not what it returns."""


class CaseDropped(Exception):
    """A point outside the function's domain."""


class CaseFailed(Exception):
    def __init__(
        self, finding: CheckFinding, call: PassInputs, is_from_differences: bool = False
    ) -> None:
        super().__init__(finding, call, is_from_differences)
        self.finding, self.call = finding, call
        self.is_from_differences = is_from_differences
        """Whether differences met it, so that it belongs to the mode that gives the truth."""


class PassRunner(Protocol):
    """A function in one mode."""

    def run(self, call: PassInputs) -> list[PassResult]:
        """One result for each rank. Raises `PassError`."""


def keyed(result: PassResult) -> dict[str, Array]:
    return result.outputs | {GRADIENT + name: x for name, x in result.gradients.items()}


def distance(one: Arrays, other: Arrays) -> float:
    """The largest over the tensors, relative to their size, of the elements that are finite."""
    if {name: x.shape for name, x in one.items()} != {name: x.shape for name, x in other.items()}:
        return np.inf
    distances = [0.0]
    for name, x in one.items():
        both = np.isfinite(x) & np.isfinite(other[name])
        a, b = x[both], other[name][both]
        distances.append(float(np.abs(a - b).sum() / (np.maximum(abs(a), abs(b)).sum() or 1)))
    return max(distances)
