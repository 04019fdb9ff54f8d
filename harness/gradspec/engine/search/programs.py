"""Run one task: draw its cases, and judge them in each of its cells."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice, takewhile
from typing import Any

from gradspec.backends.hangs import SKIPPED_AFTER_TIMEOUTS, Hangs
from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.engine.batch import CaseBatch, Refused, Trial
from gradspec.engine.known.active import ActiveKnownFailures
from gradspec.engine.known.coverage.features import FeatureSurvey, option_name
from gradspec.engine.known.crashes import Crashes
from gradspec.engine.progress import Progress
from gradspec.engine.search.controls import adds_a_fault
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.extras import planned_extras
from gradspec.engine.search.large import SIZE_EXTRAS
from gradspec.engine.tally import ANY_INPUT, Tally
from gradspec.engine.tasks import Task
from gradspec.engine.validate.examples import example_values
from gradspec.findings.cells import Cell, CellResult
from gradspec.generate.covering import Covering
from gradspec.generate.extras import draw_extra
from gradspec.generate.extras.request import Source
from gradspec.generate.graphs import Pool
from gradspec.generate.structures import Drawn, draw_lazily
from gradspec.oracle.failure import Failure
from gradspec.program.case import Structure
from gradspec.program.dtypes import is_complex_dtype
from gradspec.program.ir import fresh_name
from gradspec.program.modes import Mode
from gradspec.program.signature import signature
from gradspec.program.usage import Derivative
from gradspec.spec.catalogue import catalogued_ops, op_spec
from gradspec.spec.complex_input import for_dtype, undefined_in
from gradspec.spec.examples import read_example
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance
from gradspec.spec.place import InvalidDraw

_SPARE_DRAWS = 12
_SPARE_RUNS = 4
_DRAWS_FOR_A_GRADIENT = 32
_DRAWS_OF_AN_EXTRA = 3
_ADDED_OPS_FAIL = (
    "in-place, unused-output and other cases were ignored: they add a multiply and a subtract,"
    " which fail on their own"
)
_LOST_WORKERS_PER_CELL = {"crash": 3, "timeout": 1}


@dataclass
class _Quota:
    """A cell runs structures until enough are judged and each input's gradient is checked."""

    wanted: int
    spare: int = _SPARE_RUNS

    def is_met_by(self, tally: Tally) -> bool:
        return self.wanted <= 0 and tally.can_decide and (self.spare <= 0 or not tally.untried)


class Search:
    def __init__(self, task: Task, session: Session, progress: Progress | None = None) -> None:
        self.task = task
        self.progress = progress or Progress(task)
        self.session = session
        session.hangs = Hangs()
        self.pinned = _pinned(task.spec, task.target)
        self.optional = [name for name, x in task.spec.body.inputs.items() if x.optional]
        self.covering = Covering(task.spec, task.settings.seed, self.pinned)
        self.complex_covering = replace(self.covering, spec=for_dtype(task.spec, "complex128"))
        self.declared_zero = {name for name, x in task.spec.body.backward.items() if x.is_zero}
        """The inputs whose gradient the spec declares to be zero."""
        self.zero_is_declared = task.spec.body.declares_only_zeros
        self.failed: list[tuple[Cell, Trial]] = []
        self.samples: dict[Cell, Trial] = {}
        self.known = ActiveKnownFailures(task.spec.id, task.known)
        self.crashes = Crashes(task.spec.id, task.known)
        untaken = (call for name, *call in task.spec.passed_on() if name in self.pinned)
        self.survey = FeatureSurvey(task.spec, (option_name(task.spec, *call) for call in untaken))

    def results(self) -> Iterator[CellResult]:
        for dtype, modes in self.task.modes.items():
            tallies = {mode: Tally() for mode in modes}
            for mode, tally in tallies.items():
                tally.refused.update(filter(None, [self.lacking(mode, dtype)]))
            variants = self.fill_cells({m: t for m, t in tallies.items() if not t.refused}, dtype)
            for mode, tally in tallies.items():
                cell = self.task.cell(mode, dtype)
                self.failed += [(cell, trial) for trial in tally.failed]
                self.known.skipped[cell] = tally.skipped
                if tally.sample:
                    self.samples[cell] = tally.sample
                ran = variants.get(mode, self.task.target.resolved(mode))
                result = tally.result(cell, str(ran), self.zero_is_declared)
                is_cut = self.has_lost_too_many_workers(tally) or bool(tally.cut_short)
                yield replace(result, stopped_early=is_cut)

    def lacking(self, mode: Mode, dtype: str) -> str | None:
        target, op = self.task.target, self.task.spec.op
        if reason := undefined_in(self.task.spec, dtype) or target.lacks_dtype(dtype):
            return reason
        if op and target.takes(op) is None:
            return target.lacking_op(op)
        if self.task.spec.body.graph and not self.pool:
            return f"{target.name} has none of the selected ops"
        return target.lacks(mode)

    @cached_property
    def pool(self) -> Pool:
        """Return the ops that random graphs may use."""
        target, wanted = self.task.target, self.task.ops or catalogued_ops()
        specs = {op: op_spec(op) for op in wanted if target.takes(op) is not None}
        return {op: _pinned(spec, target) for op, spec in specs.items() if spec}

    def draws(self, dtype: str) -> Iterator[DrawnCases]:
        """Draw structures lazily, with some to spare. Raises `InvalidDraw` if no draw is valid."""
        spare = 1 if self.task.spec.body.is_behaviour else _SPARE_DRAWS
        return self.random_draws(dtype, self.task.structures(Mode(), dtype) + spare)

    def random_draws(self, dtype: str, count: int) -> Iterator[DrawnCases]:
        spec, seed = self.task.spec, self.task.settings.seed
        pool = self.pool if spec.body.graph else None
        has_all_values = self.task.profile_in(dtype).has_all_values
        for turn, drawn in enumerate(
            draw_lazily(spec, dtype, seed, count, self.pinned, pool), seed
        ):
            yield DrawnCases(drawn, self.optional, None if has_all_values else turn)

    def fill_cells(self, tallies: Mapping[Mode, Tally], dtype: str) -> dict[Mode, Mode]:
        """Run the structures of one dtype in every mode. Return the variant in which each mode ran.

        Each structure goes through all modes before the next is drawn, so that its truth is
        computed once and need not be kept.
        """
        draws = self.draws(dtype)
        if not (first := tallies and self.first_of(draws, tallies.values())):
            return {}
        for tally in tallies.values():
            self.prepare(tally, first)
        quotas = {m: _Quota(self.task.structures(m, dtype)) for m in tallies}
        for drawn in chain([first], draws):
            for mode, quota in list(quotas.items()):
                self.run_if_needed(drawn, mode, tallies[mode], quota)
                if self.should_stop(tallies[mode]) or quota.is_met_by(tallies[mode]):
                    del quotas[mode]
            if not quotas:
                break
        self.cover(tallies, dtype)
        self.run_extras(tallies, dtype)
        if (mode := self.task.modes[dtype][0]) in tallies and not self.should_stop(tallies[mode]):
            self.run_examples(mode, tallies[mode], dtype)
        for mode, tally in tallies.items():
            self.look_for_a_gradient(mode, tally, dtype)
        return {m: self.task.target.as_run(first.runnable.script(m), m) for m in tallies}

    def look_for_a_gradient(self, mode: Mode, tally: Tally, dtype: str) -> None:
        """Draw more if every true gradient so far was zero, as for a softmax over one element.

        The same holds if only some random graphs were refused, since they had a refused op.
        """
        if self.zero_is_declared or self.task.spec.body.is_behaviour:
            return
        start = self.task.structures(Mode(), dtype) + _SPARE_DRAWS
        further = islice(self.random_draws(dtype, start + _DRAWS_FOR_A_GRADIENT), start, None)
        is_graph = self.task.spec.body.graph
        while (
            tally.has_only_zero_gradients
            or (is_graph and tally.refused and tally.agreed and not tally.can_decide)
        ) and (drawn := next(further, None)):
            if drawn.can_check(tally.untried, mode):
                self.run_drawn(drawn, mode, tally)

    def covering_draws(self, dtype: str) -> Iterator[DrawnCases]:
        covering = self.complex_covering if is_complex_dtype(dtype) else self.covering
        for position, drawn in enumerate(covering.structures(dtype)):
            yield DrawnCases(drawn, self.optional, None if self.task.has_full_batches else position)

    def cover(self, tallies: Mapping[Mode, Tally], dtype: str) -> None:
        """Run the covering structures in the cells that could judge the randomly drawn ones."""
        counts = {m: self.task.covering_in(m, dtype) for m, t in tallies.items() if t.can_decide}
        draws = self.covering_draws(dtype)
        for position in range(max(counts.values(), default=0)):
            modes = [m for m in counts if position < counts[m] and not self.should_stop(tallies[m])]
            if not modes or not (drawn := next(draws, None)):
                break
            for mode in filter(drawn.runnable.suits, modes):
                self.run_drawn(drawn, mode, tallies[mode])

    def run_extras(self, tallies: Mapping[Mode, Tally], dtype: str) -> None:
        """Run the further ways of calling, in the cells that could judge the usual ones."""
        spec, modes = (
            for_dtype(self.task.spec, dtype),
            [m for m, t in tallies.items() if t.can_decide],
        )
        pool = self.pool if spec.body.graph else {}
        missing = self.task.target.missing_features
        settings = self.task.settings
        supported = partial(self.is_supported, dtype)
        source = Source(spec, settings.seed, self.pinned, pool, settings.extras, missing, supported)
        for (extra, repetition), own in planned_extras(self.task, source, modes, dtype).items():
            going = [mode for mode in own if not self.should_stop(tallies[mode])]
            draw = partial(draw_extra, source, extra, repetition, dtype)
            if going and (drawn := self.with_a_derivative(draw, going)):
                for mode in filter(drawn.runnable.suits, going):
                    is_large = extra.name in SIZE_EXTRAS
                    with self.session.giving_up_early(mode) if is_large else nullcontext():
                        self.run_drawn(drawn, mode, tallies[mode])

    def with_a_derivative(
        self, draw: Callable[[int], Drawn | None], modes: Sequence[Mode]
    ) -> DrawnCases | None:
        """Draw an extra again if it would check nothing, as the trace of an empty diagonal does."""
        # Beside a slow compilation, every recipe of values is cheap.
        is_slow, drawn = any(map(self.task.target.compiles_graphs_slowly, modes)), None
        for found in takewhile(bool, map(draw, range(_DRAWS_OF_AN_EXTRA))):
            assert found
            drawn = DrawnCases(found, self.optional, None if is_slow else found.value_seed)
            suited = filter(drawn.runnable.suits, modes)
            runs = any(not self.session.declines(drawn.runnable, mode) for mode in suited)
            if not runs or self.zero_is_declared or drawn.batch.has_a_derivative:
                break
        return drawn

    def is_supported(self, dtype: str, instance: Instance) -> bool:
        return not self.session.declines(instance.structure(dtype), Mode())

    def first_of(self, draws: Iterator[DrawnCases], tallies: Iterable[Tally]) -> DrawnCases | None:
        try:
            return next(draws)
        except InvalidDraw as invalid:
            if self.task.spec.body.graph:
                reason = invalid.cause
            elif self.pinned:
                reason = f"nothing fits without {', '.join(self.pinned)}: {invalid.cause}"
            else:
                raise
        for tally in tallies:
            tally.refused[reason] += 1
        return None

    def prepare(self, tally: Tally, first: DrawnCases) -> None:
        spec, target = self.task.spec, self.task.target
        tally.notes += target.notes()
        tally.notes += [
            f"{name} was drawn only at its default, {default!r}: the backend's op does not take it"
            for name, default in self.pinned.items()
        ]
        tally.unsupported_options = tuple(self.pinned)
        ops = () if spec.body.graph else first.runnable.ops
        tally.assembled = tuple(filter(target.assembles, ops))
        tally.inputs = {ANY_INPUT} if spec.body.graph else self.single_inputs() - self.declared_zero

    def run_if_needed(self, drawn: DrawnCases, mode: Mode, tally: Tally, quota: _Quota) -> None:
        """Run a structure, if the cell still needs one like it."""
        is_extra = drawn.kind.is_extra
        if not drawn.runnable.suits(mode):
            return
        if quota.wanted > 0:
            tally.inputs |= self.inputs_of(drawn)
        elif quota.spare > 0 and drawn.can_check(tally.untried, mode):
            quota.spare -= 1
        elif tally.can_decide or is_extra:
            return
        before = tally.cases + tally.skipped.total()
        self.run_drawn(drawn, mode, tally)
        quota.wanted -= tally.cases + tally.skipped.total() > before

    def inputs_of(self, drawn: DrawnCases) -> set[str]:
        """Return the inputs whose gradients the cell must check once it has run this structure."""
        is_own = not (self.task.spec.body.graph or drawn.kind.is_extra)
        return set(drawn.runnable.checked) - self.declared_zero if is_own else set()

    def should_stop(self, tally: Tally) -> bool:
        is_refused = tally.refused and self.task.spec.body.is_behaviour
        return self.has_lost_too_many_workers(tally) or bool(is_refused or tally.cut_short)

    def run_examples(self, mode: Mode, tally: Tally, dtype: str) -> None:
        refused = tally.refused.copy()  # An example may use an option that the backend lacks.
        for batch in self.examples(dtype):
            self.run(batch, mode, tally)
        tally.refused = refused

    def single_inputs(self) -> set[str]:
        """Return the inputs that must be checked even if no early draw differentiates them."""
        body = self.task.spec.body
        return {
            fresh_name(name, ())
            for name, x in body.inputs.items()
            if x.differentiable and not (x.count or name in self.pinned or body.is_behaviour)
        }

    def run_drawn(self, drawn: DrawnCases, mode: Mode, tally: Tally) -> None:
        runnable, before, is_extra = drawn.runnable, tally.cases, drawn.kind.is_extra
        if isinstance(runnable, Structure) and any(
            self.task.target.lacks_axis(node, runnable.types) for node in runnable.program.nodes
        ):
            return  # Such a call means nothing in this backend, so its support is not partial.
        extra = drawn.drawn.extra
        if is_extra and (reason := self.session.declines(runnable, mode)):
            tally.decline(reason, extra)  # This saves computing its truth.
            self.survey.decline(runnable, mode)
            return
        was_judged = tally.extras.get(extra) == ""
        trials = self.run(drawn.batch, mode, tally, is_extra, extra)
        if not extra and (not is_extra or runnable.derivative != Derivative.REVERSE):
            self.survey.add(runnable, mode, trials)
        failed = [trial for trial in trials if isinstance(trial.outcome, Failure)]
        if failed and drawn.kind.adds_ops and adds_a_fault(self.session, mode, runnable.dtype):
            del tally.failed[-len(failed) :]
            tally.declined[_ADDED_OPS_FAIL] += 1
            if extra and not was_judged:
                tally.extras[extra] = _ADDED_OPS_FAIL
            return
        self.progress.add(failed)
        if tally.cases > before:
            for batch in drawn.captured if self.task.spec.body.capture and not extra else ():
                self.run(batch, mode, tally)
        elif any(t.unproven and t.unproven.feature == "recompute" for t in trials):
            if self.task.target.takes("multiply") is not None and drawn.forcing_recompute:
                self.run(drawn.forcing_recompute, mode, tally, is_extra, extra)
        elif trials and isinstance(trials[0].outcome, Refused) and drawn.without_optional_gradients:
            self.run_drawn(drawn.without_optional_gradients, mode, tally)

    def examples(self, dtype: str) -> Iterator[CaseBatch]:
        if not self.task.settings.examples:
            return
        for index in range(len(self.task.spec.body.examples)):
            example = read_example(self.task.spec, index)
            if example.is_complex != is_complex_dtype(dtype):
                continue
            batch = CaseBatch(example.instance.structure(dtype))
            batch.add([example_values(example, batch.runnable)])
            yield batch

    def run(
        self, batch: CaseBatch, mode: Mode, tally: Tally, is_extra: bool = False, extra: str = ""
    ) -> list[Trial]:
        if self.session.hangs.should_skip(mode):
            tally.cut_short = SKIPPED_AFTER_TIMEOUTS
            return []
        tally.dropped.update(batch.dropped)
        trials = []
        for trial in self.crashes.trials(batch, self.session, mode, tally.skipped):
            tally.count(trial, is_extra, extra)
            trials.append(trial)
            if self.has_lost_too_many_workers(tally):
                break
        return trials

    def has_lost_too_many_workers(self, tally: Tally) -> bool:
        own = (t.outcome for t in tally.failed if not self.crashes.blamed(t))
        kinds: list[str] = [outcome.kind for outcome in own if isinstance(outcome, Failure)]
        return any(kinds.count(kind) >= limit for kind, limit in _LOST_WORKERS_PER_CELL.items())


def _pinned(spec: Spec, target: Target) -> dict[str, Any]:
    """Return the params and optional inputs that the backend's ops lack, with their defaults."""
    defaults = spec.defaults()
    return {
        name: defaults[name]
        for name, op, parameter in spec.passed_on()
        if name in defaults
        and (taken := target.takes(op)) is not None
        and parameter not in (*taken, *signature(op).implied)
    }
