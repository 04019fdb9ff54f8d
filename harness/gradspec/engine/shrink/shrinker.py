"""Search for a smaller case that fails in the same way."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.engine.shrink.adjoints import are_two_faults
from gradspec.engine.shrink.calls import fewer_calls, in_every_call
from gradspec.engine.shrink.candidate import Candidate
from gradspec.engine.shrink.dtypes import in_one_dtype
from gradspec.engine.shrink.mildest import try_milder_values
from gradspec.engine.shrink.programs import (
    fewer_ops,
    simpler_calls,
    simpler_plans,
    single_ops,
    usual_names,
)
from gradspec.engine.shrink.real import in_real_numbers
from gradspec.engine.shrink.scripts import fewer_steps, ops_alone, smaller_sizes
from gradspec.engine.shrink.shapes import fewer_axes, smaller_shapes
from gradspec.engine.shrink.sizes import SizeSearch, simplify_patterns, with_patterns
from gradspec.engine.shrink.usages import plainer_usages
from gradspec.engine.shrink.values import simplify
from gradspec.findings.severity import is_gross, rate
from gradspec.findings.traits import placement_traits, value_traits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Structure, Values
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.modes import Mode
from gradspec.program.patterns import is_large
from gradspec.program.script import SEED, Runnable
from gradspec.program.stacked import admits, each_sample, sample_count

_BUDGET = 240
"""Counted in new structures of the cheapest mode, not in seconds, so a seed decides the result."""
_LOST_WORKER_COST = {"raised": 30, "crash": 20, "timeout": 80}
_EVIDENT_ERROR = 0.02
_DRAWS = 6
"""A case with random ops gets this many tries to fail."""

_PASSES = (fewer_ops, plainer_usages, simpler_plans, simpler_calls, smaller_shapes, fewer_axes)

Failed = tuple[Case, Failure]


class Shrinker:
    def __init__(
        self, session: Session, case: Case, failure: Failure, stays_gross: bool = False
    ) -> None:
        """With `stays_gross`, a case whose error is only in the last digits is not accepted."""
        self.stays_gross = stays_gross
        self.session = session
        self.case = case
        self.failure = failure
        self.budget = _BUDGET
        self.tried: set[str] = set()

    def repeats(self) -> bool:
        """Return True if the case fails again, and keep only the earlier calls that this needs."""
        case = self.case
        histories = dict.fromkeys([0, min(1, len(case.earlier)), len(case.earlier)])
        return any(self.adopt(replace(case, earlier=case.earlier[:n])) for n in histories)

    def simplify_circumstances(self, modes: Sequence[Mode]) -> None:
        """Simplify the mode, usage and plan. `modes` lists the allowed modes, simplest first."""
        self.bisect_sizes(is_exact=False)
        parts = set(self.case.mode.parts)
        for mode in (mode for mode in modes if set(mode.parts) < parts):
            if self.adopt(replace(self.case, mode=mode)):
                break
        self.exhaust(plainer_usages, simpler_plans)

    def bisect_sizes(self, is_exact: bool) -> None:
        """Shrink a case of a large size. That has its own budget, and makes all else cheaper."""
        if isinstance(self.case.runnable, Structure) and is_large(self.case.values):
            before, self.budget = self.budget, _BUDGET
            SizeSearch(lambda: self.case, lambda c: self.budget > 0 and self.attempt(c)).run(
                is_exact
            )
            self.budget = before

    def reduce_ops(self) -> None:
        """Remove ops. Each success renews the budget, so a long program gets as far as a short."""
        while isinstance(self.case.runnable, Structure) and self.case.runnable.nodes[1:]:
            self.budget = _BUDGET
            candidates = in_every_call(fewer_ops, self.case)
            if not any(self.attempt(c) for c in candidates if self.budget > 0):
                break
        self.budget = max(self.budget, _BUDGET // 2)

    def exhaust(self, *passes: Callable[[Case], Iterator[Candidate]]) -> None:
        if isinstance(self.case.runnable, Structure):
            self.exhaust_one(fewer_calls)
            for candidates in passes:
                self.exhaust_one(partial(in_every_call, candidates))

    def exhaust_one(self, candidates: Callable[[Case], Iterator[Candidate]]) -> None:
        while any(self.attempt(c) for c in candidates(self.case) if self.budget > 0):
            pass

    def faulty_ops(self) -> list[Failed]:
        """Return a case for each op that also fails alone."""
        whole = self.case, self.failure
        found: dict[str, Failed] = {}
        runnable = self.case.runnable
        cuts = single_ops if isinstance(runnable, Structure) else ops_alone
        is_one_node = isinstance(runnable, Structure) and len(runnable.nodes) == 1
        is_cuttable = not (is_one_node or self.failure.facts)
        for candidate in in_every_call(cuts, self.case) if is_cuttable else ():
            try:
                (op,) = candidate.runnable.ops
            except SHAPE_ERRORS:  # The usage does not fit this op alone.
                continue
            if op not in found and self.budget > 0 and self.attempt(candidate):
                found[op] = self.case, self.failure
                self.case, self.failure = whole
        return list(found.values())

    def finish(self, dtypes: Collection[str] = ()) -> Failed:
        """Shrink all that is left. The case may move to another of `dtypes`, if it is milder."""
        self.exhaust(partial(in_real_numbers, dtypes))
        self.bisect_sizes(is_exact=True)
        while self.budget > 0 and self.reduce():
            pass
        self.budget = max(self.budget, _BUDGET // 4)
        self.exhaust(partial(in_one_dtype, dtypes), usual_names)
        has_patterns = is_large(self.case.values)
        plain = (simplify_patterns if has_patterns else simplify)(
            self.case.runnable, self.case.values, self.accepts
        )
        self.adopt(replace(self.case, values=plain))
        if has_patterns:
            # With plainer numbers, an error that builds up may show at a smaller size.
            self.tried.clear()
            self.bisect_sizes(is_exact=True)
        if self.failure.observed and self.failure.kind != "mutation" and not has_patterns:
            self.find_mildest(dtypes)
        # With simpler numbers, a fault of second order may appear in the first derivative too,
        # and a complex one in real numbers.
        self.tried.clear()
        self.exhaust(plainer_usages, partial(in_real_numbers, dtypes))
        return self.case, self.failure

    def find_mildest(self, dtypes: Collection[str]) -> None:
        """Search for the least extreme values that fail, since they decide the severity.

        An error that grows with the input is barely visible at the mildest one. So the search keeps
        an evident error, unless only a smaller one can be had on input that real models meet.
        """
        self.budget = max(self.budget, _BUDGET // 4)
        for keeps in (partial(is_gross, least=_EVIDENT_ERROR), is_gross):
            if not keeps(self.case, self.failure):
                continue
            self.moderate(self.case, keeps)
            runnable = self.case.runnable
            # What overflows at 710 in float64 does so at 89 in float32.
            if runnable.dtypes == ["float64"] and "float32" in dtypes and not self.case.earlier:
                self.moderate(replace(self.case, runnable=runnable.with_dtype("float32")), keeps)
            if rate(self.case, self.failure).ground != "extreme":
                return
        if not is_gross(self.case, self.failure):
            self.moderate(self.case, lambda *_: True)

    def moderate(self, case: Case, keeps: Callable[[Case, Failure], bool]) -> None:
        """Adopt milder values for `case`, as long as `keeps` holds for their failure."""

        def first_failing(sets: Sequence[Values]) -> int | None:
            for index, failed in self.failures(case, sets, is_new=False):
                if keeps(*failed):
                    self.adopt_first(iter([(index, failed)]))
                    return index
            return None

        try_milder_values(case.runnable, case.values, first_failing)

    def reduce(self) -> bool:
        """Run every pass once. Return True if anything got smaller."""
        before = self.case
        if isinstance(self.case.runnable, Structure):
            self.exhaust(*_PASSES)
        else:
            self.exhaust_one(fewer_steps)
            self.exhaust_one(smaller_sizes)
        return self.case is not before

    def adopt(self, case: Case) -> bool:
        return self.adopt_first(self.failures(case, [case.values]))

    def adopt_first(self, failures: Iterator[tuple[int, Failed]]) -> bool:
        for _, (self.case, self.failure) in failures:
            return True
        return False

    def attempt(self, candidate: Candidate) -> bool:
        runnable, old = candidate.runnable, self.case
        if (key := f"{old.mode} {runnable!r}") in self.tried:
            return False
        self.tried.add(key)
        try:
            # This infers the shapes, which can fail after an option was reset to its default.
            if not (_has_derivative(runnable) or runnable.is_behaviour):
                return False
            samples = partial(each_sample, old.runnable.eager.inputs)
            orders = _orders(samples(old.values), runnable)
            sets = [candidate.convert(way, own) for way in candidate.converters for own in orders]
            first = candidate.converters[0]
            earlier = tuple(candidate.convert(first, samples(values)) for values in old.earlier)
        except SHAPE_ERRORS:
            return False
        if is_large(old.values):
            sets = [with_patterns(runnable, values) for values in sets[:2]]
        case = Case(runnable, old.mode, sets[0], earlier)
        return self.adopt_first(self.failures(case, sets, candidate.is_cut))

    def accepts(self, sets: Sequence[Values]) -> list[bool]:
        failing = self.failures(self.case, sets, is_new=False) if self.budget > 0 else ()
        indices = {index for index, _ in failing}
        return [index in indices for index in range(len(sets))]

    def failures(
        self, case: Case, sets: Sequence[Values], is_cut: bool = False, is_new: bool = True
    ) -> Iterator[tuple[int, Failed]]:
        """Yield the value sets that fail as the current case does, each with its index."""
        if self.failure.kind == "timeout" and self.session.hangs.is_exhausted:
            return
        allowed = _traits(self.case)
        usable = [
            (index, values)
            for index, given in enumerate(sets)
            if _in_domain(case.runnable, given)
            and (is_cut or _traits(replace(case, values=given)) <= allowed)
            for values in with_several_draws(case.runnable, given)
        ]
        batch = CaseBatch(case.runnable)
        try:
            kept = batch.add([values for _, values in usable])
        except SHAPE_ERRORS:
            return
        cost = self.session.target.cost(case.mode) * (2 if case.usage.calls else 1)
        self.budget -= cost if is_new and batch.cases else 0
        indices = [index for (index, _), is_kept in zip(usable, kept, strict=True) if is_kept]
        trials = batch.run(self.session, case.mode, case.earlier, is_new or bool(case.earlier))
        for index, trial in zip(indices, trials, strict=False):
            failure = trial.outcome
            if isinstance(failure, Failure):
                self.budget -= _LOST_WORKER_COST[failure.kind] if failure.ended_worker else 0
                failure = failure.part_like(self.failure)
                is_lost = self.stays_gross and not is_gross(trial.case, failure)
                is_lost |= are_two_faults((self.case, self.failure), (trial.case, failure))
                if _is_alike(failure, self.failure, is_cut) and not is_lost:
                    yield index, (replace(trial.case, earlier=case.earlier), failure)
                if self.budget <= 0 and failure.ended_worker:
                    return


def with_several_draws(runnable: Runnable, values: Values) -> list[Values]:
    if not runnable.eager.draws:
        return [values]
    return [{**values, SEED: np.asarray(values[SEED] + step)} for step in range(_DRAWS)]


def _orders(samples: Sequence[Values], runnable: Runnable) -> list[Sequence[Values]]:
    """If the runnable has room for fewer samples than there are, let each come first once."""
    fits = max(map(sample_count, runnable.eager.inputs)) >= len(samples)
    return [[*samples[n:], *samples[:n]] for n in range(1 if fits else len(samples))]


def _has_derivative(runnable: Runnable) -> bool:
    return isinstance(runnable, Structure) and bool(runnable.differentiated and runnable.checked)


def _is_alike(new: Failure, old: Failure, is_cut: bool) -> bool:
    if old.is_further and new.order != old.order:
        return False
    if new.is_slight > old.is_slight and not is_cut:
        return False
    if is_cut and new.is_wrong_number and old.is_wrong_number:
        return True
    return (new.kind, new.site) == (old.kind, old.site) and new.at_kink <= old.at_kink


def _traits(case: Case) -> frozenset[str]:
    """Return the traits that shrinking must not add: a new zero, say, may be another fault."""
    return value_traits(case) | placement_traits(case)


def _in_domain(runnable: Runnable, values: Values) -> bool:
    return all(x.kind == "bool" or admits(x, values[x.name]) for x in runnable.eager.inputs)
