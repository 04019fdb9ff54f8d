"""The result of running one set of values on a backend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from gradspec.errors import LossCause
from gradspec.program.dtypes import Array

Phase: TypeAlias = Literal["forward", "backward"]


@dataclass(frozen=True)
class RunError:
    """The reason why a backend returned no results."""

    kind: Literal["unsupported", "raised", "crash", "timeout"]
    message: str
    exception: str = ""
    """The name of the exception's type."""
    ended_worker: bool = False
    detail: str = ""
    """The framework's own message, without the phase and the type that `message` adds."""
    phase: Phase | None = None
    """The pass that raised the exception, if that is known."""
    cause: LossCause | None = None
    """How the worker was lost, for a crash or a timeout."""
    on_ranks: bool = False
    """Whether the lost worker was a rank of a distributed run."""
    raised_in: str = ""
    """Where the exception was raised, or nothing if native code did so and does not say where."""
    signal: int = 0
    """The number of the signal that ended the worker, if one did."""
    needs_moved_api: bool = False
    """Whether the case is unsupported only because gradspec needs a private API that has moved."""


@dataclass(frozen=True)
class Observation:
    tensors: Mapping[str, Sequence[Array | None]] = field(default_factory=dict)
    """The value of each tensor on each rank. None is a missing gradient."""
    evidence: Sequence[Mapping[str, Any]] = ()
    """Each process's evidence that the mode really ran."""
    run_error: RunError | None = None
    notes: tuple[str, ...] = ()
    facts: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """Each process's results that are not numbers, such as a layout."""
    dumps: Mapping[str, str] = field(default_factory=dict)
    """The framework's own printouts of its graphs, by file name."""
    unrepeated: tuple[str, ...] = ()
    """The messages of errors on these values that a fresh worker did not repeat."""
