"""The interface through which `gradspec.check_step` runs a training step in one framework."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeAlias

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.recording.result import ModelTensor, Recording
from gradspec.recording.setup import Setup

StepFunction: TypeAlias = Callable[[Any, Any], Any]


class BadStep(Exception):
    """A step does something that keeps it from being checked. The message says what to change."""


class StepSupport(ABC):
    preloaded: str | None = None
    """A module that ranks are forked from. Importing it must start no thread."""
    ranks_are_processes = True
    """Otherwise one process has a device for each rank, and records what each of them holds."""
    compiler_files: Sequence[str] = ()
    """Parts of the paths of code that compiles. Time spent there is never taken for a hang."""

    @abstractmethod
    def owns(self, model: Any) -> bool: ...

    @abstractmethod
    def tensors(self, model: Any) -> list[ModelTensor]:
        """List the parameters and float buffers. Raise `TypeError` if the model cannot be used."""

    @abstractmethod
    def record(
        self, function: StepFunction, model: Any, batch: Any, setup: Setup
    ) -> list[Recording]:
        """Run the function on copies of the model and the batch, whose originals must not change.

        Return a recording for each rank of this process. Generators are seeded already.
        """

    @abstractmethod
    def prelude(self, ranks: int, model: Any) -> str:
        """Return source that a new process runs to join `ranks` ranks, or no group if that is 0."""

    @abstractmethod
    def from_numpy(self, values: Array, model: Any) -> Any:
        """Make a tensor of the batch, on the model's device."""

    def can_run_here(self) -> bool:
        """Whether a step on one rank can run in the caller's process and leave its group alone."""
        return True

    def single_rank(self, model: Any) -> AbstractContextManager[Any]:
        """Return a context in which this process is the only rank of a process group."""
        return nullcontext()

    def reduction(self, node: Any) -> Any:
        """Return what `__reduce__` should for an object that pickles badly, or `NotImplemented`."""
        return NotImplemented

    def packed(self, model: Any) -> Any:
        """Return what to pickle for a rank beside the model, since pickling the model drops it."""
        return None

    def unpacked(self, model: Any, batch: Any, packed: Any) -> tuple[Any, Any]:
        """In a rank, complete the model and the batch, and move them to the rank's device."""
        return model, batch


def loss_values(loss: Any, values: Callable[[Any], Array | None]) -> Array | None:
    """Flatten what a step returned. `values` reads a tensor, and gives None for anything else."""
    if loss is None:
        return None
    if (array := values(loss)) is not None:
        return np.array(array, np.float64).reshape(-1)
    if isinstance(loss, complex | np.number | np.ndarray) and np.iscomplexobj(loss):
        return np.array(loss, np.complex128).reshape(-1).view(np.float64)
    if isinstance(loss, int | float | np.number | np.ndarray) and not isinstance(loss, bool):
        return np.array(loss, np.float64).reshape(-1)
    if isinstance(loss, Mapping) and "loss" in loss:
        return loss_values(loss["loss"], values)
    if hasattr(loss, "loss"):
        return loss_values(loss.loss, values)
    if isinstance(loss, list | tuple):
        has_metrics = len(loss) == 2 and isinstance(loss[1], Mapping)
        items = loss[:1] if has_metrics and not isinstance(loss[0], Mapping) else loss
        parts = [part for item in items if (part := loss_values(item, values)) is not None]
        return np.concatenate(parts) if parts else None
    raise BadStep(f"it must return the loss, and returned a {type(loss).__name__}")
