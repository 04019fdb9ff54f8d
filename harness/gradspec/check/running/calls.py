"""The inputs, results and errors of one forward and backward pass, as NumPy arrays.

A complex tensor is an array of pairs. Its gradient and its cotangent are the derivatives with
respect to its two parts, whatever the framework's convention is.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from gradspec.backends.autodiff_interface import AutodiffInterface
from gradspec.backends.pairs import part_dtype
from gradspec.check.report import CheckFinding
from gradspec.program.dtypes import COMPLEX_DTYPES, FORMATS, Array, Format

Arrays: TypeAlias = Mapping[str, Array]
GRADIENT = "gradient of "
"""The prefix that turns an input's name into the key of its gradient."""


@dataclass(frozen=True, eq=False)
class Way:
    """How a further derivative is taken, where there is a choice."""

    interface: AutodiffInterface


@dataclass(frozen=True)
class PassInputs:
    values: Arrays
    seed: int
    cotangents: Arrays | None = None
    """The cotangent of each output, or None to run only the forward pass."""
    precision: str | None = None
    """A dtype to cast all float tensors to, or None to keep their own."""
    input_layout: str = "contiguous"
    """"contiguous" keeps the example's own layout, and "dense" is always contiguous."""
    cotangent_layout: str = "contiguous"
    watches: bool = False
    """Whether to look for overwritten tensors."""
    backward_seed: int | None = None
    """A seed to set before backward, which shows whether backward draws random numbers."""
    wanted: frozenset[str] | None = None
    """The tensors that require a gradient, or None for all that can be differentiated."""
    used_output: str | None = None
    """The only output that gets a cotangent, or None for all."""
    uses_originals: bool = False
    """Whether to load the values into the caller's own leaves, so that their hooks run."""
    stays_compiled: bool = False
    """Whether code that the caller has compiled runs compiled, and not eagerly."""
    way: Way | None = None

    def scaled(self, factor: float) -> "PassInputs":
        """Multiply the cotangents by a factor."""
        return replace(self, cotangents={n: factor * g for n, g in (self.cotangents or {}).items()})


class Overwrite(NamedTuple):
    tensor: str
    message: str
    is_cotangent: bool


@dataclass
class PassResult:
    outputs: dict[str, Array]
    dtypes: dict[str, str]
    detached: list[str]
    """The outputs that do not require a gradient."""
    gradients: dict[str, Array] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    """The inputs whose gradient was None. `gradients` has zeros for them."""
    evidence: set[str] = field(default_factory=set)
    """The features of the mode that were seen to take effect."""
    overwritten: list[Overwrite] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    """The tensors that forward wrote to, with or without a version bump."""
    repeated: dict[str, Array] = field(default_factory=dict)
    """The gradients of a second backward pass, if the framework allowed one."""
    complex_inputs: Collection[str] = ()
    complex_gradients: Collection[str] = ()
    has_conjugated_gradients: bool = False
    """Whether the framework's own complex gradients are the conjugates of those in `gradients`."""

    @property
    def formats(self) -> dict[str, Format]:
        return {name: FORMATS[part_dtype(dtype)] for name, dtype in self.dtypes.items()}

    @property
    def complex_outputs(self) -> dict[str, str]:
        """The dtype of each output that is complex."""
        return {n: self.dtypes[n] for n in self.outputs if self.dtypes[n] in COMPLEX_DTYPES}

    @property
    def complex_keys(self) -> set[str]:
        """The keys of the outputs and gradients that are pairs."""
        return {*self.complex_outputs, *(GRADIENT + name for name in self.complex_gradients)}


class PassError(Exception):
    """The user's function raised an exception, or the framework could not run it."""

    def __init__(self, phase: str, summary: str, is_refusal: bool = False) -> None:
        super().__init__(phase, summary, is_refusal)
        self.phase, self.summary = phase, summary
        self.is_refusal = is_refusal
        """Whether the framework says that it does not support this."""
        self.is_deliberate = False
        """Whether the error looks like the function's own check of its arguments."""
        self.is_from_ref = False

    def __str__(self) -> str:
        return f"{self.phase} {self.summary}"


class MetadataError(PassError):
    """A custom op's `register_fake` disagrees with what the op returns."""


class CaseDropped(Exception):
    """A case cannot be judged, usually because it lies outside the function's domain."""


class CaseFailed(Exception):
    """A case has shown a fault."""

    def __init__(
        self, finding: CheckFinding, call: PassInputs, is_from_differences: bool = False
    ) -> None:
        super().__init__(finding, call, is_from_differences)
        self.finding, self.call = finding, call
        self.is_from_differences = is_from_differences
        """Whether finite differences found it. They run in the mode that gives the truth."""


class PassRunner(Protocol):
    """Runs a function in one mode."""

    def run(self, call: PassInputs) -> list[PassResult]:
        """Return one result for each rank, or raise `PassError`."""


def keyed(result: PassResult) -> dict[str, Array]:
    """Return the outputs and gradients in one dict."""
    return result.outputs | {GRADIENT + name: x for name, x in result.gradients.items()}


def distance(one: Arrays, other: Arrays) -> float:
    """Return the largest relative L1 distance between matching tensors, over finite elements."""
    if {name: x.shape for name, x in one.items()} != {name: x.shape for name, x in other.items()}:
        return np.inf
    distances = [0.0]
    for name, x in one.items():
        both = np.isfinite(x) & np.isfinite(other[name])
        a, b = x[both], other[name][both]
        distances.append(float(np.abs(a - b).sum() / (np.maximum(abs(a), abs(b)).sum() or 1)))
    return max(distances)
