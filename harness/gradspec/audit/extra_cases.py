"""List the extras that a run would draw, without running them."""

from collections.abc import Iterable
from dataclasses import replace

from gradspec.backends.session import Session
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.programs import Search
from gradspec.engine.tally import Tally
from gradspec.engine.tasks import Task
from gradspec.generate.extras import extras_of
from gradspec.program.modes import Mode

ExtraCases = list[tuple[DrawnCases, Mode]]


class _Decided(Tally):
    @property
    def can_decide(self) -> bool:
        return True


class _Listing(Search):
    found: ExtraCases

    def run_drawn(self, drawn: DrawnCases, mode: Mode, tally: Tally) -> None:
        self.found.append((drawn, mode))


def extra_cases(task: Task, session: Session, modes: Iterable[Mode], dtype: str) -> ExtraCases:
    listing = _Listing(task, session)
    listing.found = []
    listing.run_extras({mode: _Decided() for mode in modes}, dtype)
    return listing.found


def with_one_extra(task: Task, name: str, mode: Mode) -> Task:
    """Narrow a task that names its extras. Those draws stay the same."""
    rounds = task.extras[mode] // len(extras_of(mode, task.settings.extras))
    return replace(task, settings=replace(task.settings, extras=(name,)), extras={mode: rounds})
