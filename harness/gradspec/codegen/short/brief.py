"""What a short reproducer is asked to show, and what it needs to know of a backend's assertion."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from gradspec.program.case import Case
from gradspec.program.dtypes import Array

Method: TypeAlias = Literal[
    "run",  # There is no assertion, because the fault is an exception, a crash or a hang.
    "constants",  # Compare a tensor with the right values.
    "eager",  # Compare a tensor with what the same steps give in eager mode, on whole tensors.
    "reverse",  # Compare the Jacobian or Hessian of forward mode with that of reverse mode.
    "differences",  # Call the framework's own check by finite differences.
    "finite",  # Assert that a tensor is finite.
    "subgradient",  # Assert `Brief.bounded`.
    "exists",  # Assert that a gradient is not None.
    "shape",  # Assert that a tensor has the shape of `Claim.right`.
]


class Tolerance(NamedTuple):
    rtol: float
    atol: float


@dataclass(frozen=True)
class Assertion:
    """The function with which a framework's users compare two tensors."""

    function: str = "numpy.testing.assert_allclose"
    """Its full name. It takes the actual and the expected value, `rtol` and `atol`."""
    defaults: Mapping[str, Tolerance] = field(default_factory=dict)
    """Its own tolerance in each dtype for which that is of any use."""
    differences_error: str = ""
    """What the error of the framework's check by finite differences says about a wrong number."""
    takes_none: bool = True
    """If false, a gradient that is None gets the method "exists", whose failure is clearer."""


@dataclass(frozen=True)
class Claim:
    """The tensor that the one assertion is about."""

    key: str
    """The key of an `Observe` step, or the `afterwards_key` of an input."""
    right: Array
    index: tuple[int, ...] | None = None
    """If set, only this element is compared, and `right` is its value."""
    tolerance: Tolerance | None = None
    """None if the assertion's own tolerance will do."""


@dataclass(frozen=True)
class Brief:
    case: Case
    method: Method
    claim: Claim | None = None
    is_forward_only: bool = False
    """Whether the fault shows before any backward pass, which the script then leaves out."""
    bounded: tuple[Mapping[str, Array], float, float] | None = None
    """At a kink: a weight for each gradient element, and the bounds of the weighted sum."""
    zeros: frozenset[str] = frozenset()
    """The keys of tensors that are or should be all zero. Such a gradient may come as None."""
    crashes: bool = False
    """Whether a signal ends the script."""
    timeout: float | None = None
    """For a hang: the seconds after which the script prints its stack and fails."""
    stands_alone: bool = False
    """Whether to copy what it needs of an adapter, so that it imports only the library."""
    follows_the_run: bool = False
    """Whether to keep what the run did and a fault seldom needs, such as a cotangent of ones."""
