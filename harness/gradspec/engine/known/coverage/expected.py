"""Split the recorded checks among the tasks of a run."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gradspec.engine.tasks import Task
from gradspec.findings.known.coverage.record import BackendDevice, Check, Loss, Record, checks_of
from gradspec.program.modes import Mode


@dataclass(frozen=True)
class ExpectedCoverage:
    checks: frozenset[Check]
    """Every check recorded for the task's spec, whether or not this run selects it."""
    lacking: Sequence[Loss]
    """The selected cells that cannot run, because the backend has lost their mode or dtype."""

    @property
    def lacking_modes(self) -> list[Mode]:
        return list(dict.fromkeys(Mode.parse(loss.check.mode) for loss in self.lacking))

    def only(self, modes: Collection[Mode]) -> "ExpectedCoverage":
        names = set(map(str, modes))
        return replace(self, lacking=[x for x in self.lacking if x.check.mode in names])


def expectations(record: Record, tasks: Sequence[Task]) -> list[ExpectedCoverage | None]:
    """Return the expected coverage of each task, or None if nothing was recorded for it."""
    checks: dict[tuple[str, str], set[Check]] = {}
    for target in {task.target.name: task.target for task in tasks}.values():
        for check in checks_of(record, BackendDevice.of(target.name, target.device)):
            checks.setdefault((target.name, check.spec), set()).add(check)
    found = (checks.get(task.key) for task in tasks)
    return [_expected(task, own) if own else None for task, own in zip(tasks, found, strict=True)]


def _expected(task: Task, checks: set[Check]) -> ExpectedCoverage:
    lacking = []
    for cell in sorted({check.cell for check in checks if check.dtype}):
        mode = Mode.parse(cell.mode)
        reason = task.target.lacks(mode) or task.target.lacks_dtype(cell.dtype)
        is_planned = mode in task.modes.get(cell.dtype, ())
        if reason and not is_planned and _is_selected(task, mode, cell.dtype):
            lacking.append(Loss(cell, reason))
    return ExpectedCoverage(frozenset(checks), lacking)


def _is_selected(task: Task, mode: Mode, dtype: str) -> bool:
    """Whether the options would run the cell with some seed, if the backend still supported it."""
    settings = task.settings
    if dtype not in settings.asked_dtypes:
        return False
    if settings.modes:
        return mode in settings.modes
    is_variant = any(variant for _, variant in mode.parts)
    return not is_variant or task.profile.exhaustive or task.spec.body.is_behaviour
