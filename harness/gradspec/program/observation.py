"""What a backend did with one set of values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gradspec.program.dtypes import Array


@dataclass(frozen=True)
class RunError:
    """Why there are no numbers."""

    kind: Literal["unsupported", "raised", "crash", "timeout"]
    message: str
    exception: str = ""
    ended_worker: bool = False


@dataclass(frozen=True)
class Observation:
    tensors: Mapping[str, Sequence[Array | None]] = field(default_factory=dict)
    """Each tensor as each rank sees it. None is a missing gradient."""
    evidence: Sequence[Mapping[str, Any]] = ()
    """From each process, what shows that the mode really ran."""
    run_error: RunError | None = None
    notes: tuple[str, ...] = ()
    facts: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """What is not a number, such as a layout, from each process."""
    dumps: Mapping[str, str] = field(default_factory=dict)
    """The framework's own pictures of its graphs, by file name."""
