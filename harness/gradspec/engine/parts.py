"""Split the tasks of a run among machines that do not communicate."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun


@dataclass(frozen=True)
class Part:
    index: int
    """Counted from 1."""
    count: int

    @staticmethod
    def parse(text: str) -> "Part":
        match = re.fullmatch(r"\s*([0-9]{1,5})\s*/\s*([0-9]{1,5})\s*", text)
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise CannotRun(f"--part {text!r}: expected I/N with I from 1 to N, as in 2/4")
        return Part(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    def share(self, tasks: Sequence[Task]) -> list[Task]:
        """Return this part's tasks. Dealing them in the order 1..N, N..1 balances the cost."""
        turns = [*range(1, self.count + 1), *range(self.count, 0, -1)]
        dealt = enumerate(most_expensive_first(tasks))
        return [task for number, task in dealt if turns[number % len(turns)] == self.index]


def most_expensive_first(tasks: Sequence[Task]) -> list[Task]:
    """Sort by backend, since a job keeps only one backend's workers, and then by cost."""
    return sorted(tasks, key=lambda task: (task.target.name, -_cost(task), task.spec.id))


def _cost(task: Task) -> int:
    return sum(
        task.structures(mode, dtype) * task.target.cost(mode)
        for dtype, modes in task.modes.items()
        for mode in modes
    )
