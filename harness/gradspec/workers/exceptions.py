"""The ways in which a call to a worker can fail."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from gradspec.errors import CannotRun, LossCause


class PreludeError(CannotRun):
    """The prelude raised an exception, or a worker was lost while running it."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"it could not be loaded: {self.cause}"


class ErrorWithData(Exception):
    """Raise this in a worker to fail the call and send `data` back in `RemoteError.data`."""

    def __init__(self, data: Any) -> None:
        super().__init__()
        self.data = data


@dataclass(frozen=True)
class RemoteError:
    """A worker's description of an exception that it caught."""

    type: str
    message: str
    raised_in: str
    module: str | None
    in_generated_source: bool
    """This and the two fields above describe the innermost frame."""
    lines: Sequence[str]
    """The lines of generated source on the stack, outermost first."""
    is_unsupported: bool
    data: Any = None
    is_native: bool = False
    """Whether native code raised it. The innermost frame is then only the caller of that code."""
    is_from_lookup: bool = False
    """Whether the last of `lines` was importing or reading an attribute, and not calling."""
    missing: str = ""
    """The dotted name, if the error says that a module lacks an attribute."""

    def __str__(self) -> str:
        return f"{self.type}: {self.message}"


class CallFailed(Exception):
    completed: Sequence[list[Any]] = ()
    """The results of the argument sets before the one that failed."""


class WorkerRaised(CallFailed):
    """The called function raised. If it did on several ranks, `error` is from the lowest."""

    def __init__(self, error: RemoteError) -> None:
        super().__init__(error)
        self.error = error


class WorkerLost(CallFailed):
    """A worker died, lost its device, or was ended for exceeding a limit."""

    def __init__(self, cause: LossCause, message: str, log: str = "", signal: int = 0) -> None:
        super().__init__(message)
        self.cause = cause
        self.signal = signal
        self.log = log
        """The end of the worker's output."""
        self.rank: int | None = None
        """The worker that was lost, unless all of them were ended."""
        self.error: RemoteError | None = None
        """What the call raised before the device was found to have stopped working."""

    @property
    def kind(self) -> Literal["crash", "timeout"]:
        return "timeout" if self.cause in ("timeout", "deadlock") else "crash"
