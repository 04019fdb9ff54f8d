"""Sharing out the tasks of a run among machines that never talk to each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun


@dataclass(frozen=True)
class Part:
    index: int
    """From 1."""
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
        """They are dealt back and forth, so that no part gets the dearest of every round."""
        turns = [*range(1, self.count + 1), *range(self.count, 0, -1)]
        dealt = enumerate(most_expensive_first(tasks))
        return [task for number, task in dealt if turns[number % len(turns)] == self.index]


def most_expensive_first(tasks: Sequence[Task]) -> list[Task]:
    """Backend by backend, since a job keeps the workers of only one."""
    return sorted(tasks, key=lambda task: (task.target.name, -_cost(task), task.spec.id))


def _cost(task: Task) -> int:
    return sum(
        task.structures(mode, dtype) * task.target.cost(mode)
        for dtype, modes in task.modes.items()
        for mode in modes
    )
