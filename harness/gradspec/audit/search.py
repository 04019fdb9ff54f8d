"""Run one spec's search on the unmutated reference, and then with each mutant that it reaches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import tee
from typing import Any, cast

from gradspec.audit.extra_cases import ExtraCases, extra_cases
from gradspec.audit.mutant import Mutant
from gradspec.audit.session import Exchange, PlantedSession, coverage_of, is_same
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.programs import Search
from gradspec.engine.tally import Tally
from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun
from gradspec.findings.cells import Cell
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode

_sessions: list[PlantedSession] = []
"""The session of this process, if any. It is reused from one spec to the next."""


@dataclass(frozen=True)
class Catch:
    """The first failure that a mutant caused."""

    cell: Cell
    kind: str
    message: str


@dataclass
class Effect:
    """What one mutant did in one or more searches."""

    reached: int = 0
    """The number of cases that run the mutated code."""
    ran: int = 0
    """The number of those cases that the mutant could affect, which were therefore run again."""
    changed: bool = False
    catch: Catch | None = None
    lost_pass: Cell | None = None
    """A cell that no longer passes, though it does not fail."""

    @property
    def is_final(self) -> bool:
        """Whether further searches for this mutant are pointless."""
        # A lost pass counts, because a search that lacks evidence draws all its spare structures,
        # which is very slow.
        return bool(self.catch or self.lost_pass)

    def add(self, other: Effect) -> None:
        self.reached += other.reached
        self.ran += other.ran
        self.changed |= other.changed
        self.catch = self.catch or other.catch
        self.lost_pass = self.lost_pass or other.lost_pass


@dataclass(frozen=True)
class MutationResult:
    coverage: Mapping[tuple[str, Mode], set[str]]
    """The labels that the unmutated reference recorded, by dtype and mode."""
    effects: Mapping[Mutant, Effect]
    passes: int


def search_in_job(task: Task, mutants: Sequence[Mutant]) -> MutationResult:
    return search_mutants(session_of(task), task, mutants)


def session_of(task: Task) -> PlantedSession:
    if not _sessions:
        _sessions.append(PlantedSession(task.target, task.settings.timeout))
    return _sessions[0]


def reference_fails(cell: Cell, message: str) -> CannotRun:
    where = f"({cell.mode}; {cell.dtype})"
    return CannotRun(f"{cell.spec}: the reference fails with no mutant planted {where}: {message}")


def search_mutants(
    session: PlantedSession, task: Task, mutants: Sequence[Mutant]
) -> MutationResult:
    """Search with each mutant in turn.

    Raises `CannotRun` if the unmutated reference fails, because a failure would then prove nothing.
    """
    search = MutantSearch(task, session)
    if catch := search.with_mutant(None).catch:
        raise reference_fails(catch.cell, catch.message)
    passes, coverage = len(search.passed), search.coverage
    reached = set().union(*coverage.values())
    effects = {mutant: search.with_mutant(mutant) for mutant in mutants if mutant.site in reached}
    return MutationResult(coverage, effects, passes)


def close_session() -> None:
    while _sessions:
        _sessions.pop().close()


class Caught(Exception):
    """Ends a search at its first failure."""


@dataclass(frozen=True)
class _BaselineRun:
    exchanges: Sequence[Exchange]
    trials: Sequence[Trial]
    coverage: set[str] = field(repr=False)


class MutantSearch(Search):
    """The search of `gradspec run`, changed to reuse its draws and to stop at the first failure.

    Where a mutant is not reached, or changes no result, the unmutated run's verdicts are reused.
    """

    def __init__(self, task: Task, session: PlantedSession) -> None:
        super().__init__(task, session)
        self.planted = session
        self.passed: set[Cell] = set()
        self.drawn: dict[str, Iterator[DrawnCases]] = {}
        self.covered: dict[str, Iterator[DrawnCases]] = {}
        self.batches: dict[str, list[CaseBatch]] = {}
        self.extras: dict[str, ExtraCases] = {}
        self.baseline: dict[tuple[CaseBatch, Mode], _BaselineRun] = {}
        self.coverage: dict[tuple[str, Mode], set[str]] = {}

    def with_mutant(self, mutant: Mutant | None) -> Effect:
        self.mutant, self.effect = mutant, Effect()
        try:
            for result in self.results():
                if result.verdict == "pass" and not mutant:
                    self.passed.add(result.cell)
                elif result.verdict != "pass" and result.cell in self.passed:
                    self.effect.lost_pass = self.effect.lost_pass or result.cell
        except Caught:
            pass
        except CannotRun:
            if not mutant:
                raise
            self.effect.changed = True  # A run would end with an error, which is not a failure.
        return self.effect

    def draws(self, dtype: str) -> Iterator[DrawnCases]:
        if dtype not in self.drawn:
            self.drawn[dtype] = super().draws(dtype)
        self.drawn[dtype], again = tee(self.drawn[dtype])
        return again

    def covering_draws(self, dtype: str) -> Iterator[DrawnCases]:
        if dtype not in self.covered:
            self.covered[dtype] = super().covering_draws(dtype)
        self.covered[dtype], again = tee(self.covered[dtype])
        return again

    def run_extras(self, tallies: Mapping[Mode, Tally], dtype: str) -> None:
        if dtype not in self.extras:
            self.extras[dtype] = extra_cases(self.task, self.session, tallies, dtype)
        for drawn, mode in self.extras[dtype]:
            if tallies[mode].can_decide and not self.should_stop(tallies[mode]):
                self.run_drawn(drawn, mode, tallies[mode])

    def examples(self, dtype: str) -> Iterator[CaseBatch]:
        if dtype not in self.batches:
            self.batches[dtype] = list(super().examples(dtype))
        yield from self.batches[dtype]

    def run(self, batch: CaseBatch, *more: Any, **options: Any) -> list[Trial]:
        return super().run(cast(CaseBatch, _RedirectedBatch(batch, self)), *more, **options)

    def trials(self, batch: CaseBatch, mode: Mode) -> Iterator[Trial]:
        for trial in self.changed_trials(batch, mode):
            if isinstance(failure := trial.outcome, Failure):
                cell = self.task.cell(mode, batch.runnable.dtype)
                self.effect.catch = Catch(cell, failure.kind, failure.message)
                raise Caught
            yield trial

    def run_baseline(self, batch: CaseBatch, mode: Mode) -> list[Trial]:
        session = self.planted
        session.plant(None)
        trials = list(batch.run(session, mode))
        seen = (o for exchange in session.exchanges for o in exchange.observations)
        coverage = set().union(*map(coverage_of, seen))
        self.baseline[batch, mode] = _BaselineRun(session.exchanges, trials, coverage)
        self.coverage.setdefault((batch.runnable.dtype, mode), set()).update(coverage)
        return trials

    def changed_trials(self, batch: CaseBatch, mode: Mode) -> Iterable[Trial]:
        if not self.mutant:
            return self.run_baseline(batch, mode)
        session, baseline = self.planted, self.baseline.get((batch, mode))
        session.plant(self.mutant)
        if baseline and self.mutant.site not in baseline.coverage:
            return baseline.trials
        self.effect.reached += len(batch.cases)
        if baseline and self.mutant.trigger and self.mutant.trigger not in baseline.coverage:
            return baseline.trials
        self.effect.ran += len(batch.cases)
        if baseline and all(
            is_same(e.observations, session.observe(e.runnable, e.mode, e.sets))
            for e in baseline.exchanges
        ):
            return baseline.trials
        self.effect.changed = True
        return batch.run(session, mode)


class _RedirectedBatch:
    """A batch that gets its trials from the search, which may reuse those of an earlier run."""

    def __init__(self, batch: CaseBatch, search: MutantSearch) -> None:
        self.batch = batch
        self.search = search

    def __getattr__(self, name: str) -> Any:
        return getattr(self.batch, name)

    def run(self, _: object, mode: Mode) -> Iterator[Trial]:
        return self.search.trials(self.batch, mode)
