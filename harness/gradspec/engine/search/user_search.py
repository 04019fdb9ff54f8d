"""What the searches of a user's function and of a user's training step have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from gradspec.codegen.target import CPU
from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.finding import Finding
from gradspec.findings.known.condition import Condition
from gradspec.program.modes import Mode
from gradspec.spec.place import SpecError
from gradspec.workers.exceptions import WorkerRaised
from gradspec.workers.processes import Workers


class Fault(NamedTuple):
    """A finding in one cell."""

    cell: Cell
    finding: Finding
    errors: Mapping[str, float]
    """The relative error of each wrong tensor."""

    def meets(self, condition: Condition) -> bool:
        failure = self.finding.failure
        is_in_cell = (
            self.finding.case.mode in condition.modes and self.cell.dtype in condition.dtypes
        )
        return is_in_cell and (failure.kind, failure.site) == (condition.kind, condition.site)


class UserSearch(ABC):
    """Checks the cells of a task in a worker, which imports the user's code."""

    noun: str
    """The key that names the code under test."""

    def __init__(self, task: Task) -> None:
        self.task, self.body = task, task.spec.body
        self.faults: list[Fault] = []

    @abstractmethod
    def new_worker(self, dtype: str) -> Workers: ...

    @abstractmethod
    def lacks(self, mode: Mode) -> str | None:
        """Say why the code cannot be checked in this mode."""

    @abstractmethod
    def checked(self, mode: Mode, dtype: str) -> CellResult:
        """Check one cell, and add its faults to `faults`."""

    def results(self) -> Iterator[CellResult]:
        for dtype, modes in self.task.modes.items():
            # This worker starts on first use, and does not load the backend's prelude or settings.
            with self.new_worker(dtype) as self.worker:
                yield from (self.result(mode, dtype) for mode in modes)

    def result(self, mode: Mode, dtype: str) -> CellResult:
        if reason := self.unsupported_reason(mode, dtype):
            return CellResult(self.task.cell(mode, dtype), str(mode), "unsupported", reason=reason)
        return self.checked(mode, dtype)

    def unsupported_reason(self, mode: Mode, dtype: str) -> str | None:
        if self.task.target.name != self.body.framework:
            return f"the {self.noun} is written for {self.body.framework}"
        if self.task.target.python or self.task.target.device != CPU:
            return f"a {self.noun} is checked only in gradspec's own environment, and on the CPU"
        if dtype not in self.body.dtypes:
            return f"the spec does not list {dtype} under `dtypes`"
        return self.lacks(mode)

    def ask(self, expression: str, timeout: float, key: str, failure: str) -> Any:
        """Evaluate an expression in the worker. An exception is an error at the spec's `key`."""
        place = self.task.spec.place(key)
        try:
            return self.worker.call(f"def run():\n    return {expression}", [{}], timeout)[0][0]
        except CannotRun as error:
            raise SpecError(place, str(error)) from None
        except WorkerRaised as raised:
            raise SpecError(place, f"{failure}: {raised}") from None
