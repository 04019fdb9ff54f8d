"""Search for a mutant in the extras that can show it, and stop at the first failure.

All cases are among those of `gradspec run --extras all`. Each is drawn, and run on the unmutated
reference, only when a mutant needs it. So a mutant that is caught at once costs one structure.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import product

from gradspec.audit.extra_cases import ExtraCases, extra_cases, with_one_extra
from gradspec.audit.faults import FAMILIES, fault_of
from gradspec.audit.faults.fault import EAGER, STATIC, OpFault
from gradspec.audit.mutant import Mutant
from gradspec.audit.search import (
    Caught,
    Effect,
    MutantSearch,
    MutationResult,
    reference_fails,
    session_of,
)
from gradspec.audit.session import PlantedSession
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.tally import Tally
from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun
from gradspec.oracle.failure import Failure
from gradspec.program.dtypes import format_of
from gradspec.program.modes import Mode

MODES = (EAGER, STATIC)


def search_extras_in_job(task: Task, mutants: Sequence[Mutant]) -> MutationResult:
    return search_extras(session_of(task), task, mutants)


def search_extras(session: PlantedSession, task: Task, mutants: Sequence[Mutant]) -> MutationResult:
    search = _ExtraSearch(task, session)
    effects = {mutant: search.with_mutant(mutant) for mutant in mutants}
    return MutationResult(search.coverage, effects, len(search.baseline))


class _ExtraSearch(MutantSearch):
    def __init__(self, task: Task, session: PlantedSession) -> None:
        super().__init__(task, session)
        self.by_extra: dict[tuple[str, Mode, str], ExtraCases] = {}

    def with_mutant(self, mutant: Mutant | None) -> Effect:
        assert mutant
        self.mutant, self.effect, fault = mutant, Effect(), fault_of(mutant)
        has_usual = isinstance(fault, OpFault) and fault.in_usual_cases
        with suppress(Caught):
            if has_usual:
                self.run_usual_cases()
            for drawn, mode in self.able_to_show(mutant):
                self.run_drawn(drawn, mode, Tally())
        if fault and not self.effect.changed:
            self.effect.reached = 0  # No case met the fault's condition.
        return self.effect

    def able_to_show(self, mutant: Mutant) -> Iterator[tuple[DrawnCases, Mode]]:
        family, fault = FAMILIES[mutant.family], fault_of(mutant)
        modules = (import_module(f"gradspec.generate.extras.{name}") for name in family.extras)
        extras = [extra for module in modules for extra in module.EXTRAS]
        extras.sort(key=lambda extra: bool(fault and fault.first not in extra.name))
        for mode, extra, dtype in product(
            [family.mode] if fault else MODES, extras, self.task.modes
        ):
            if not (extra.suits(mode) and mode in self.task.modes[dtype]):
                continue
            if (key := (extra.name, mode, dtype)) not in self.by_extra:
                task = with_one_extra(self.task, extra.name, mode)
                self.by_extra[key] = extra_cases(task, self.session, [mode], dtype)
            yield from self.by_extra[key]

    def run_usual_cases(self) -> None:
        for dtype, modes in self.task.modes.items():
            if EAGER in modes and not format_of(dtype).is_half:
                self.fill_cells({EAGER: Tally()}, dtype)

    def run_extras(self, tallies: Mapping[Mode, Tally], dtype: str) -> None:
        """The usual cases run without extras, which `with_mutant` has chosen itself."""

    def changed_trials(self, batch: CaseBatch, mode: Mode) -> Iterable[Trial]:
        if (batch, mode) not in self.baseline:
            for trial in self.run_baseline(batch, mode):
                if isinstance(trial.outcome, Failure):
                    cell = self.task.cell(mode, batch.runnable.dtype)
                    raise reference_fails(cell, trial.outcome.message)
        try:
            return list(super().changed_trials(batch, mode))
        except CannotRun:  # A run would end with an error, which is not a failure.
            self.effect.lost_pass = self.task.cell(mode, batch.runnable.dtype)
            raise Caught from None
