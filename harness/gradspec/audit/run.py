"""Run an audit: search for a failure with each mutant, then more widely for the survivors."""

import copy
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Literal

from gradspec.audit.catalogue import all_mutants
from gradspec.audit.extra_search import MODES, search_extras_in_job
from gradspec.audit.faults import FAMILIES, fault_of
from gradspec.audit.mutant import Family, Mutant
from gradspec.audit.sampling import sampled
from gradspec.audit.search import Effect, MutationResult, close_session, search_in_job
from gradspec.backends.opening import open_backend
from gradspec.codegen.target import Target
from gradspec.engine.jobs import Jobs
from gradspec.engine.run import validate_all
from gradspec.engine.tasks import Settings, Task, plan_tasks
from gradspec.errors import CannotRun
from gradspec.generate.extras import ALL
from gradspec.program.dtypes import is_complex_dtype
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import is_bundled, op_spec
from gradspec.spec.complex_input import undefined_in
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
"""A callback that gets the stage's name, the number of finished searches and their total."""

_LOUD_KINDS = ("raised", "crash", "timeout", "shape")
_WIDER = {"quick": "standard", "standard": "deep", "deep": "deep"}
_WIDEST = ("float64", "complex128")
_SIMPLEST_PROBES, _MOST_COMPLEX_PROBES = 2, 1
_IDLE_CASE_LIMIT, _IDLE_EXTRAS_LIMIT = 5000, 300
_Cell = tuple[str, str, Mode]
"""A spec's id, a dtype and a mode."""


@dataclass(frozen=True)
class MutantOutcome:
    mutant: Mutant
    search: Effect
    probe: Effect

    @property
    def fate(self) -> Fate:
        if self.search.catch:
            return "caught loudly" if self.search.catch.kind in _LOUD_KINDS else "caught"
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
    """The specs that the unmutated reference passes in some cell. The others can catch nothing."""
    families: Collection[Family]
    sample: int


def audit(
    specs: Sequence[Spec],
    settings: Settings,
    job_count: int,
    progress: Progress,
    families: Collection[Family],
    sample: int,
) -> Audit:
    """Run the specs against every mutant that they reach. Raises `CannotRun`."""
    mutants = [mutant for mutant in all_mutants() if mutant.family in families]
    with Jobs(min(job_count, len(specs))) as jobs:
        if errors := validate_all(specs, jobs, thorough=False):
            raise BadSpecs(errors)
        # A user's function or step never runs on the reference, so it can catch no mutant.
        own = [spec for spec in specs if not spec.body.is_user_code]
        reference = open_backend("reference")
        tasks = list(map(_widened, plan_tasks(own, [reference], settings)))
        auditor = _Auditor(tasks, jobs, progress)
        try:
            auditor.audit([mutant for mutant in mutants if mutant.family not in FAMILIES])
            further = [mutant for mutant in mutants if mutant.family in FAMILIES]
            auditor.audit_extras(plan_with_extras(own, reference, settings), further, sample)
        finally:
            close_session()
    if not auditor.judged and (auditor.left_out or not own):
        raise CannotRun("nothing was judged: every result is unsupported or undecided")
    if not auditor.outcomes:
        raise CannotRun("nothing was planted: the specs reach no mutant of these families")
    found = (auditor.outcomes, auditor.left_out, auditor.judged)
    return Audit(settings, sorted(auditor.tasks), *found, families, sample)


def plan_with_extras(specs: Sequence[Spec], reference: Target, settings: Settings) -> list[Task]:
    """Plan as for any adapter. A run saves on the reference, whose eager mode is the truth."""
    target = copy.copy(reference)
    target.repeats_the_truth, target.least_covering = False, type(reference).least_covering
    tasks = plan_tasks(specs, [target], replace(settings, modes=MODES, extras=(ALL,)))
    return [task for task in tasks if not task.spec.body.is_behaviour]


def _widest_dtypes(spec: Spec) -> list[str]:
    return [dtype for dtype in _WIDEST if not undefined_in(spec, dtype)]


def _widened(task: Task) -> Task:
    """Make an op's task run eagerly and sharded in float64, and eagerly in complex128.

    A quick run shards few ops, with few cases, so it would understate what their specs can catch.
    """
    if not task.spec.op:
        return replace(task, profiles={})
    cells = dict(task.modes)
    defined = _widest_dtypes(task.spec)
    for dtype, wanted in zip(defined, ([Mode(), Mode.parse("sharded")], [Mode()]), strict=False):
        cells[dtype] = list(dict.fromkeys([*wanted, *cells.get(dtype, ())]))
    profile = replace(task.profile, uncompiled=task.profile.eager)
    return replace(task, modes=cells, profiles=dict.fromkeys(cells, profile))


def _needs_search(mutant: Mutant, effect: Effect, task: Task) -> bool:
    # Every op runs the same code of the modes, so a mutant there that changes nothing would
    # otherwise repeat the whole run.
    is_idle = mutant.family == "mode" and not effect.changed and effect.ran >= _IDLE_CASE_LIMIT
    is_edit_of_extras = mutant.family in FAMILIES and not fault_of(mutant)
    if is_edit_of_extras and not effect.changed and effect.reached >= _IDLE_EXTRAS_LIMIT:
        return False
    return not effect.is_final and not (is_idle and task.spec.op)


class _Auditor:
    def __init__(self, tasks: Sequence[Task], jobs: Jobs, progress: Progress) -> None:
        # Behaviour specs catch most mutants in the modes, and op specs most of the others. Programs
        # are the slowest, so they come last.
        order = sorted(tasks, key=lambda t: (not t.spec.body.is_behaviour, not t.spec.op))
        self.tasks = {task.spec.id: task for task in order}
        self.jobs = jobs
        self.progress = progress
        self.coverage: dict[_Cell, set[str]] = {}
        self.outcomes: list[MutantOutcome] = []
        self.left_out: list[Mutant] = []
        self.judged: set[str] = set()

    def audit(self, mutants: Sequence[Mutant]) -> None:
        if not (searched := {mutant: Effect() for mutant in mutants}):
            return
        work = {
            id: (task, [m for m in searched if m.own_spec == id or m.own_spec not in self.tasks])
            for id, task in self.tasks.items()
        }
        for task, result in self.searches("searching", list(work.values()), searched):
            if result.passes:
                self.judged.add(task.spec.id)
            self.coverage |= {(task.spec.id, *cell): x for cell, x in result.coverage.items()}
        covered = set(self.tasks).union(*self.coverage.values())
        probed = {m: Effect() for m in searched if covered.intersection(m.scope)}
        survivors = [mutant for mutant in probed if not searched[mutant].is_final]
        probes = self.probes(survivors) if survivors and self.judged else []
        for _ in self.searches("probing survivors", probes, probed, needs_every_spec=False):
            pass
        self.outcomes += [MutantOutcome(m, searched[m], probe) for m, probe in probed.items()]
        self.left_out += [mutant for mutant in searched if mutant not in probed]

    def audit_extras(self, tasks: Sequence[Task], mutants: Sequence[Mutant], sample: int) -> None:
        if not (tasks and mutants):
            return
        by_id, is_alone = {task.spec.id: task for task in tasks}, not self.coverage
        specs = {id: task.spec for id, task in by_id.items()}
        chosen = sampled(mutants, specs, tasks[0].settings.seed, sample)
        effects = {mutant: Effect() for own in chosen.values() for mutant in own}
        work, covered = [(by_id[id], own) for id, own in chosen.items()], set(by_id)
        for task, result in self.searches("extras", work, effects, False, search_extras_in_job):
            covered.update(*result.coverage.values())
            if is_alone and result.passes:
                self.judged.add(task.spec.id)
        for mutant in filter(effects.__contains__, mutants):
            if covered.intersection(mutant.scope):
                self.outcomes.append(MutantOutcome(mutant, effects[mutant], Effect()))
            else:
                self.left_out.append(mutant)

    def searches(
        self,
        stage: str,
        work: Sequence[tuple[Task, Sequence[Mutant]]],
        effects: Mapping[Mutant, Effect],
        needs_every_spec: bool = True,
        search: Callable[[Task, Sequence[Mutant]], MutationResult] = search_in_job,
    ) -> Iterator[tuple[Task, MutationResult]]:
        """Run the searches, one per job at a time, and add their results to `effects`.

        If several catch a mutant, the first in order gets the credit, whatever the number of jobs.
        """
        for start in range(0, len(work), self.jobs.count):
            self.progress(stage, start, len(work))
            calls = [
                (task, [m for m in mutants if _needs_search(m, effects[m], task)])
                for task, mutants in work[start : start + self.jobs.count]
            ]
            if not needs_every_spec:
                calls = [(task, mutants) for task, mutants in calls if mutants]
            for index, result in sorted(self.jobs.map(search, calls), key=itemgetter(0)):
                for mutant, effect in result.effects.items():
                    if _needs_search(mutant, effects[mutant], calls[index][0]):
                        effects[mutant].add(effect)
                yield calls[index][0], result

    def probes(self, survivors: Sequence[Mutant]) -> list[tuple[Task, Sequence[Mutant]]]:
        """Plan searches with the next seed and a wider profile, in cells near each survivor."""
        wanted: dict[_Cell, list[Mutant]] = defaultdict(list)
        specs = {id: task.spec for id, task in self.tasks.items()}
        for mutant in survivors:
            for id, dtype, mode in self.nearest(mutant):
                # A user's spec may never draw the cases that the bundled specs of its ops draw.
                own = () if is_bundled(specs[id]) else self.ops_of(id)
                specs |= {spec.id: spec for spec in own if spec.id not in specs}
                for name in (id, *(spec.id for spec in own if mutant.family == "rule")):
                    wanted[name, dtype, mode].append(mutant)
        model = next(iter(self.tasks.values()))
        old = model.settings
        settings = replace(old, profile=_WIDER[old.profile], seed=old.seed + 1)

        def probe(id: str, dtype: str, mode: Mode) -> Task:
            task, modes = self.tasks.get(id, model), {dtype: [mode]}
            return replace(task, spec=specs[id], modes=modes, settings=settings, profiles={})

        return [(probe(*cell), mutants) for cell, mutants in wanted.items()]

    def ops_of(self, id: str) -> list[Spec]:
        """Return the bundled specs of the ops that a spec has differentiated."""
        coverage = set().union(*(labels for cell, labels in self.coverage.items() if cell[0] == id))
        ops = {m.key[0] for m in all_mutants() if m.own_spec and m.site in coverage}
        return [spec for op in sorted(ops) if (spec := op_spec(op))]

    def nearest(self, mutant: Mutant) -> list[_Cell]:
        """Choose the cells to probe: the simplest and the most complex that reach the mutant."""
        if mutant.own_spec in self.tasks:
            spec = self.tasks[mutant.own_spec].spec
            defined = _widest_dtypes(spec)
            return [(spec.id, defined[-1 if mutant.kind == "missing conjugate" else 0], Mode())]
        is_layout = mutant.family == "sharding rule"
        exact = [] if is_layout else [(label,) for label in (mutant.trigger, mutant.site) if label]
        for labels in [*exact, mutant.scope]:
            if cells := [cell for cell, seen in self.coverage.items() if seen.intersection(labels)]:
                break
        cells.sort(key=lambda cell: len(self.coverage[cell]))
        if mutant.family != "mode":
            # Use float64: an op converts narrower inputs first, which all-reduces a partial sum.
            mode = Mode.parse("sharded" if is_layout else "eager")
            cells = list(
                dict.fromkeys((id, _WIDEST[is_complex_dtype(own)], mode) for id, own, _ in cells)
            )
        return list(dict.fromkeys([*cells[:_SIMPLEST_PROBES], *cells[-_MOST_COMPLEX_PROBES:]]))
