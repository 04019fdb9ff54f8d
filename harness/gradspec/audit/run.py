"""A whole audit: the search for each mistake, and a wider one for those that it misses."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal

from gradspec.audit.catalogue import all_mutants
from gradspec.audit.mutant import Mutant
from gradspec.audit.search import Effect, MutationResult, close_session, hunt_in_job
from gradspec.backends.opening import open_backend
from gradspec.engine.jobs import Jobs
from gradspec.engine.run import validate_all
from gradspec.engine.tasks import Settings, Task, plan_tasks
from gradspec.errors import CannotRun
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import is_bundled, op_spec
from gradspec.spec.loader import Spec
from gradspec.spec.place import BadSpecs

Fate = Literal[
    "caught",
    "caught loudly",
    "undecided",
    "not drawn",
    "within the band",
    "never reached",
    "changes nothing",
]
Progress = Callable[[str, int, int], None]
"""Gets the name of a stage, and how many of how many searches are done."""

_LOUD = ("raised", "crash", "timeout", "shape")
_WIDER = {"quick": "standard", "standard": "deep", "deep": "deep"}
_SIMPLEST_PROBES, _RICHEST_PROBES = 2, 1
_PATIENCE = 5000
_PROBING = "probing survivors"
_Cell = tuple[str, str, Mode]
"""A spec's id, a dtype and a mode."""


@dataclass(frozen=True)
class MutantOutcome:
    mistake: Mutant
    search: Effect
    probe: Effect

    @property
    def fate(self) -> Fate:
        if self.search.catch:
            return "caught loudly" if self.search.catch.kind in _LOUD else "caught"
        if self.search.lost_pass:
            return "undecided"
        if self.probe.catch and self.search.reached:
            return "not drawn"
        if not self.search.reached:
            return "never reached"
        return "within the band" if self.search.changed or self.probe.changed else "changes nothing"


@dataclass(frozen=True)
class Audit:
    settings: Settings
    specs: Sequence[str]
    outcomes: Sequence[MutantOutcome]
    left_out: Sequence[Mutant]
    judged: Set[str]
    """The specs that the sound reference passes in some cell. The others catch nothing."""


def audit(specs: Sequence[Spec], settings: Settings, job_count: int, progress: Progress) -> Audit:
    """Raises `CannotRun`."""
    with Jobs(min(job_count, len(specs))) as jobs:
        if errors := validate_all(specs, jobs, thorough=False):
            raise BadSpecs(errors)
        tasks = list(map(_widened, plan_tasks(specs, [open_backend("reference")], settings)))
        try:
            return _Auditor(tasks, jobs, progress).audit()
        finally:
            close_session()


def _widened(task: Task) -> Task:
    """A quick run shards few ops, and briefly, which says nothing of what their specs can catch."""
    if not task.spec.op:
        return task
    modes = dict.fromkeys([Mode(), Mode.parse("sharded"), *task.modes.get("float64", ())])
    cells = {**task.modes, "float64": list(modes)}
    profile = replace(task.profile, uncompiled=task.profile.eager)
    return replace(task, modes=cells, profiles=dict.fromkeys(cells, profile))


def _is_due(mistake: Mutant, effect: Effect, task: Task) -> bool:
    # All ops run the same code of the modes, so an idle mistake there would repeat the whole run.
    is_idle = mistake.family == "mode" and not effect.changed and effect.ran >= _PATIENCE
    return not effect.is_settled and not (is_idle and task.spec.op)


class _Auditor:
    def __init__(self, tasks: Sequence[Task], jobs: Jobs, progress: Progress) -> None:
        # Behaviours catch most mistakes in the modes, and ops most others. Programs cost most.
        order = sorted(tasks, key=lambda t: (not t.spec.body.is_behaviour, not t.spec.op))
        self.tasks = {task.spec.id: task for task in order}
        self.jobs = jobs
        self.progress = progress
        self.marks: dict[_Cell, set[str]] = {}

    def audit(self) -> Audit:
        searched = {mistake: Effect() for mistake in all_mutants()}
        work = {
            id: (task, [m for m in searched if m.home == id or m.home not in self.tasks])
            for id, task in self.tasks.items()
        }
        judged = set()
        for task, haul in self.hauls("searching", list(work.values()), searched):
            if haul.passes:
                judged.add(task.spec.id)
            self.marks |= {(task.spec.id, *cell): marks for cell, marks in haul.marks.items()}
        if not judged:
            raise CannotRun("nothing was judged: every result is unsupported or undecided")
        left = set(self.tasks).union(*self.marks.values())
        probed = {m: Effect() for m in searched if left.intersection(m.scope)}
        if not probed:
            raise CannotRun("nothing was planted: the specs reach no gradient rule and no mode")
        survivors = [mistake for mistake in probed if not searched[mistake].is_settled]
        for _ in self.hauls(_PROBING, self.probes(survivors), probed):
            pass
        return Audit(
            next(iter(self.tasks.values())).settings,
            sorted(self.tasks),
            [MutantOutcome(mistake, searched[mistake], probe) for mistake, probe in probed.items()],
            [mistake for mistake in searched if mistake not in probed],
            judged,
        )

    def hauls(
        self,
        stage: str,
        work: Sequence[tuple[Task, Sequence[Mutant]]],
        effects: Mapping[Mutant, Effect],
    ) -> Iterator[tuple[Task, MutationResult]]:
        """One search for each job at a time. The first in order to catch a mistake is credited."""
        for start in range(0, len(work), self.jobs.count):
            self.progress(stage, start, len(work))
            calls = [
                (task, [m for m in mistakes if _is_due(m, effects[m], task)])
                for task, mistakes in work[start : start + self.jobs.count]
            ]
            if stage == _PROBING:
                calls = [(task, mistakes) for task, mistakes in calls if mistakes]
            for index, haul in sorted(self.jobs.map(hunt_in_job, calls), key=lambda pair: pair[0]):
                for mistake, effect in haul.effects.items():
                    if _is_due(mistake, effects[mistake], calls[index][0]):
                        effects[mistake].add(effect)
                yield calls[index][0], haul

    def probes(self, survivors: Sequence[Mutant]) -> list[tuple[Task, Sequence[Mutant]]]:
        """Searches with another seed and a wider profile, in the cells nearest to each survivor."""
        wanted: dict[_Cell, list[Mutant]] = defaultdict(list)
        specs = {id: task.spec for id, task in self.tasks.items()}
        for mistake in survivors:
            for id, dtype, mode in self.nearest(mistake):
                # A spec of the user's may never draw what the specs of its ops do.
                own = () if is_bundled(specs[id]) else self.ops_of(id)
                specs |= {spec.id: spec for spec in own if spec.id not in specs}
                for name in (id, *(spec.id for spec in own if mistake.family == "rule")):
                    wanted[name, dtype, mode].append(mistake)
        model = next(iter(self.tasks.values()))
        old = model.settings
        settings = replace(old, profile=_WIDER[old.profile], seed=old.seed + 1)
        return [
            (
                replace(
                    self.tasks.get(id, model),
                    spec=specs[id],
                    modes={dtype: [mode]},
                    settings=settings,
                    profiles={},
                ),
                mistakes,
            )
            for (id, dtype, mode), mistakes in wanted.items()
        ]

    def ops_of(self, id: str) -> list[Spec]:
        marks = set().union(*(marks for cell, marks in self.marks.items() if cell[0] == id))
        homes = {m.home for m in all_mutants() if m.home and m.site in marks}
        return [spec for home in sorted(homes) if (spec := op_spec(home.removeprefix("ops/")))]

    def nearest(self, mistake: Mutant) -> list[_Cell]:
        if mistake.home in self.tasks:
            return [(mistake.home, "float64", Mode())]
        is_layout = mistake.family == "sharding rule"
        signs = [] if is_layout else [(mark,) for mark in (mistake.trigger, mistake.site) if mark]
        for marks in [*signs, mistake.scope]:
            if cells := [cell for cell, left in self.marks.items() if left.intersection(marks)]:
                break
        cells.sort(key=lambda cell: len(self.marks[cell]))
        if mistake.family != "mode":
            # Narrower inputs are widened first, which adds up a sum that was in parts.
            mode = Mode.parse("sharded" if is_layout else "eager")
            cells = list(dict.fromkeys((id, "float64", mode) for id, _, _ in cells))
        return list(dict.fromkeys([*cells[:_SIMPLEST_PROBES], *cells[-_RICHEST_PROBES:]]))
