"""Running one task: drawing its cases, and judging them in each of its cells."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from gradspec.backends.session import Session
from gradspec.engine.bench import Bench, Refused, Trial
from gradspec.engine.cells import Cell, Result, Tally
from gradspec.engine.examples import example_values
from gradspec.engine.tasks import PROFILES, Task
from gradspec.generate.structures import Drawn, draw_structures
from gradspec.generate.values import BATCH, fill
from gradspec.oracle.evidence import NOT_RECOMPUTED
from gradspec.oracle.failure import Failure
from gradspec.program.case import Plan, Structure
from gradspec.program.ir import Input, Node, fresh_name
from gradspec.program.modes import Mode
from gradspec.spec.examples import read_example
from gradspec.spec.place import Misfit

_REDRAWS = 2
_SPARE_STRUCTURES = 4
_LOST_WORKERS_PER_CELL = {"crash": 3, "timeout": 1}


class _Subject:
    """A drawn structure, whose values and truth are made when a mode first needs them."""

    def __init__(self, drawn: Drawn) -> None:
        self.structure = drawn.structure
        self.value_seed = drawn.value_seed

    @cached_property
    def bench(self) -> Bench:
        return self._filled(self.structure)

    @cached_property
    def witnessed(self) -> Bench:
        return self._filled(with_witness(self.structure))

    def can_show(self, inputs: Collection[str], mode: Mode) -> bool:
        """Whether running it could check the gradient of one of these inputs."""
        structure = self.structure
        is_split = any(isinstance(axis, int) for axis in structure.plan.placements.values())
        return (
            any(name in inputs for name in structure.differentiated)
            and not any(0 in x.shape for x in structure.slots)
            and (is_split or "sharded" not in mode)
        )

    def _filled(self, structure: Structure) -> Bench:
        bench, wanted = Bench(structure), list(enumerate(BATCH))
        for attempt in range(1 + _REDRAWS):
            filled = {
                job: fill(structure, job[1], (self.value_seed, job[0], attempt)) for job in wanted
            }
            sets = {job: values for job, values in filled.items() if values}
            kept = dict(zip(sets, bench.add(list(sets.values())), strict=True))
            if not (wanted := [job for job in wanted if not kept.get(job)]):
                break
        return bench


def with_witness(structure: Structure) -> Structure:
    """The program times a gain, in one region.

    A region of linear ops saves nothing, so a checkpoint has no need to run it again. The gradient
    of the gain is the region's own result, which forces the rerun and shows what it gave.
    """
    program, output = structure.program, structure.used[0]
    gain, scaled = (fresh_name(name, program.names) for name in ("gain", "scaled"))
    inputs = (*program.inputs, Input(gain, structure.types[output].shape, differentiated=True))
    nodes = (*program.nodes, Node("multiply", (output, gain), {}, (scaled,)))

    def renamed(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(scaled if name == output else name for name in names)

    return Structure(
        replace(program, inputs=inputs, nodes=nodes, outputs=renamed(program.outputs)),
        structure.dtype,
        renamed(structure.used),
        Plan(((0, len(nodes)),), structure.plan.placements),
    )


class Search:
    def __init__(self, task: Task, session: Session) -> None:
        self.task = task
        self.session = session
        self.profile = PROFILES[task.settings.profile]
        self.pinned = _pinned(task)
        self.failed: list[tuple[Cell, Trial]] = []

    def results(self) -> Iterator[Result]:
        spec, dialect, body = self.task.spec, self.task.dialect, self.task.spec.body
        zero_is_declared = all(
            name in body.backward and body.backward[name].is_zero
            for name, x in body.inputs.items()
            if x.differentiable
        )
        for dtype in self.task.settings.dtypes_of(dialect):
            subjects: list[_Subject] = []
            for mode in self.task.modes:
                tally = Tally()
                if reason := self.lacking(mode, dtype):
                    tally.refused[reason] += 1
                else:
                    subjects = subjects or self.subjects(dtype, tally)
                    self.fill_cell(tally, subjects, mode, dtype)
                cell = Cell(spec.id, dialect.name, str(mode), dtype)
                self.failed += [(cell, trial) for trial in tally.failed]
                yield tally.result(cell, str(dialect.resolved(mode)), zero_is_declared)

    def lacking(self, mode: Mode, dtype: str) -> str | None:
        dialect, op = self.task.dialect, self.task.spec.op
        if dtype not in dialect.dtypes:
            return f"{dialect.name} has no dtype {dtype}"
        if op and dialect.takes(op) is None:
            return f"{dialect.name} has no op {op}"
        return dialect.lacks(mode)

    def subjects(self, dtype: str, tally: Tally) -> list[_Subject]:
        spec, seed = self.task.spec, self.task.settings.seed
        count = self.profile.eager + _SPARE_STRUCTURES
        try:
            return [*map(_Subject, draw_structures(spec, dtype, seed, count, self.pinned))]
        except Misfit as misfit:
            if not self.pinned:
                raise
            tally.refused[f"nothing fits without {', '.join(self.pinned)}: {misfit.cause}"] += 1
            return []

    def fill_cell(self, tally: Tally, subjects: Sequence[_Subject], mode: Mode, dtype: str) -> None:
        """Run structures until enough have counted, and every input's gradient is checked."""
        tally.notes += [
            f"{name} was drawn only at its default, {default!r}: the backend's op does not take it"
            for name, default in self.pinned.items()
        ]
        wanted, spare = self.profile.structures(mode), _SPARE_STRUCTURES
        tally.inputs = {name for subject in subjects for name in subject.structure.differentiated}
        for subject in subjects:
            if wanted <= 0:
                if not spare or tally.failed or not subject.can_show(tally.unchecked, mode):
                    continue
                spare -= 1
            before = tally.cases
            self.run_subject(subject, mode, tally)
            wanted -= tally.cases > before
            if _is_too_costly(tally):
                return
        for bench in self.examples(dtype) if mode == self.task.modes[0] else ():
            self.run(bench, mode, tally, is_example=True)

    def run_subject(self, subject: _Subject, mode: Mode, tally: Tally) -> None:
        before = tally.cases
        trials = self.run(subject.bench, mode, tally)
        never_reran = tally.cases == before and any(t.unproven == NOT_RECOMPUTED for t in trials)
        if never_reran and self.task.dialect.takes("multiply") is not None:
            self.run(subject.witnessed, mode, tally)

    def examples(self, dtype: str) -> Iterator[Bench]:
        for index in range(len(self.task.spec.body.examples)):
            example = read_example(self.task.spec, index)
            bench = Bench(example.instance.structure(dtype))
            bench.add([example_values(example, bench.structure)])
            yield bench

    def run(self, bench: Bench, mode: Mode, tally: Tally, is_example: bool = False) -> list[Trial]:
        tally.dropped.update(bench.dropped)
        trials = []
        for trial in bench.run(self.session, mode):
            if not (is_example and isinstance(trial.outcome, Refused)):
                tally.count(trial)
            trials.append(trial)
            if _is_too_costly(tally):
                break
        return trials


def _is_too_costly(tally: Tally) -> bool:
    kinds: list[str] = [
        trial.outcome.kind for trial in tally.failed if isinstance(trial.outcome, Failure)
    ]
    return any(kinds.count(kind) >= limit for kind, limit in _LOST_WORKERS_PER_CELL.items())


def _pinned(task: Task) -> dict[str, Any]:
    """The params and optional inputs that the backend's ops do not take, with their defaults."""
    defaults = task.spec.defaults()
    return {
        name: defaults[name]
        for name, op, parameter in task.spec.passed_on()
        if name in defaults
        and (taken := task.dialect.takes(op)) is not None
        and parameter not in taken
    }
