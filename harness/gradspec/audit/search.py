"""One spec's search, first on the sound reference and then with each mistake that it reaches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import tee
from typing import Any, cast

from gradspec.audit.mutant import Mutant
from gradspec.audit.session import Exchange, PlantedSession, is_same, marks_of
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Task
from gradspec.errors import CannotRun
from gradspec.findings.cells import Cell
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode

_sessions: list[PlantedSession] = []
"""This process's own, which lasts from one spec to the next."""


@dataclass(frozen=True)
class Catch:
    cell: Cell
    kind: str
    message: str


@dataclass
class Effect:
    """What a mistake did to some searches."""

    reached: int = 0
    """The cases of the structures that reach it."""
    ran: int = 0
    """Those of them in which it could act, and which therefore ran again."""
    changed: bool = False
    catch: Catch | None = None
    lost_pass: Cell | None = None
    """A cell that no longer passes, though it does not fail."""

    @property
    def is_settled(self) -> bool:
        # Without evidence every search draws all its spare structures, which takes very long.
        return bool(self.catch or self.lost_pass)

    def add(self, other: Effect) -> None:
        self.reached += other.reached
        self.ran += other.ran
        self.changed |= other.changed
        self.catch = self.catch or other.catch
        self.lost_pass = self.lost_pass or other.lost_pass


@dataclass(frozen=True)
class MutationResult:
    marks: Mapping[tuple[str, Mode], set[str]]
    """What the sound reference left, by dtype and mode."""
    effects: Mapping[Mutant, Effect]
    passes: int


def hunt_in_job(task: Task, mistakes: Sequence[Mutant]) -> MutationResult:
    if not _sessions:
        _sessions.append(PlantedSession(task.target, task.settings.timeout))
    return hunt(_sessions[0], task, mistakes)


def hunt(session: PlantedSession, task: Task, mistakes: Sequence[Mutant]) -> MutationResult:
    """Raises `CannotRun` if the sound reference fails, since a failure then shows nothing."""
    search = _Search(task, session)
    if catch := search.with_mistake(None).catch:
        cell = catch.cell
        raise CannotRun(
            f"{cell.spec}: the reference fails with no mistake planted "
            f"({cell.mode}; {cell.dtype}): {catch.message}"
        )
    passes, marks = len(search.passed), search.marks
    reached = set().union(*marks.values())
    return MutationResult(
        marks, {m: search.with_mistake(m) for m in mistakes if m.site in reached}, passes
    )


def close_session() -> None:
    while _sessions:
        _sessions.pop().close()


class _Caught(Exception):
    pass


@dataclass(frozen=True)
class _SoundRun:
    exchanges: Sequence[Exchange]
    trials: Sequence[Trial]
    marks: set[str] = field(repr=False)


class _Search(Search):
    """The real search. It keeps its draws, and stops at the first failure.

    Where a mistake is not reached, or changes no answer, the verdicts of the sound run stand.
    """

    def __init__(self, task: Task, session: PlantedSession) -> None:
        super().__init__(task, session)
        self.planted = session
        self.passed: set[Cell] = set()
        self.drawn: dict[str, Iterator[DrawnCases]] = {}
        self.covered: dict[str, Iterator[DrawnCases]] = {}
        self.batches: dict[str, list[CaseBatch]] = {}
        self.sound: dict[tuple[CaseBatch, Mode], _SoundRun] = {}
        self.marks: dict[tuple[str, Mode], set[str]] = {}

    def with_mistake(self, mistake: Mutant | None) -> Effect:
        self.mistake, self.effect = mistake, Effect()
        try:
            for result in self.results():
                if result.verdict == "pass" and not mistake:
                    self.passed.add(result.cell)
                elif result.verdict != "pass" and result.cell in self.passed:
                    self.effect.lost_pass = self.effect.lost_pass or result.cell
        except _Caught:
            pass
        except CannotRun:
            if not mistake:
                raise
            self.effect.changed = True  # A run would end with an error, and not with a failure.
        return self.effect

    def subjects(self, dtype: str) -> Iterator[DrawnCases]:
        if dtype not in self.drawn:
            self.drawn[dtype] = super().subjects(dtype)
        self.drawn[dtype], again = tee(self.drawn[dtype])
        return again

    def covering_subjects(self, dtype: str) -> Iterator[DrawnCases]:
        if dtype not in self.covered:
            self.covered[dtype] = super().covering_subjects(dtype)
        self.covered[dtype], again = tee(self.covered[dtype])
        return again

    def examples(self, dtype: str) -> Iterator[CaseBatch]:
        if dtype not in self.batches:
            self.batches[dtype] = list(super().examples(dtype))
        yield from self.batches[dtype]

    def run(self, batch: CaseBatch, *more: Any, **options: Any) -> list[Trial]:
        return super().run(cast(CaseBatch, _WatchedSession(batch, self)), *more, **options)

    def trials(self, batch: CaseBatch, mode: Mode) -> Iterator[Trial]:
        for trial in self.changed_trials(batch, mode):
            if isinstance(failure := trial.outcome, Failure):
                cell = Cell(
                    self.task.spec.id, self.task.target.name, str(mode), batch.runnable.dtype
                )
                self.effect.catch = Catch(cell, failure.kind, failure.message)
                raise _Caught
            yield trial

    def changed_trials(self, batch: CaseBatch, mode: Mode) -> Iterator[Trial]:
        session, sound = self.planted, self.sound.get((batch, mode))
        session.plant(self.mistake)
        if not self.mistake:
            trials = list(batch.run(session, mode))
            seen = (o for exchange in session.exchanges for o in exchange.observations)
            marks = set().union(*map(marks_of, seen))
            self.sound[batch, mode] = _SoundRun(session.exchanges, trials, marks)
            self.marks.setdefault((batch.runnable.dtype, mode), set()).update(marks)
            return iter(trials)
        if sound and self.mistake.site not in sound.marks:
            return iter(sound.trials)
        self.effect.reached += len(batch.cases)
        if sound and self.mistake.trigger and self.mistake.trigger not in sound.marks:
            return iter(sound.trials)
        self.effect.ran += len(batch.cases)
        if sound and all(
            is_same(e.observations, session.observe(e.runnable, e.mode, e.sets))
            for e in sound.exchanges
        ):
            return iter(sound.trials)
        self.effect.changed = True
        return batch.run(session, mode)


class _WatchedSession:
    """A bench whose trials come by way of the search."""

    def __init__(self, batch: CaseBatch, search: _Search) -> None:
        self.batch = batch
        self.search = search

    def __getattr__(self, name: str) -> Any:
        return getattr(self.batch, name)

    def run(self, _: object, mode: Mode) -> Iterator[Trial]:
        return self.search.trials(self.batch, mode)
