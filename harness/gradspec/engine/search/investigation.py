"""Turn the failed cases of a task into findings, and into drafts of known-failure entries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures
from gradspec.engine.known.drafts import Drafts
from gradspec.engine.known.stopping import Excused, StoppingShrinker
from gradspec.engine.progress import Progress
from gradspec.engine.search.controls import Circumstances, failing_control, once_per_session
from gradspec.engine.search.further_faults import FurtherFaults
from gradspec.engine.shrink.shrinker import Shrinker, with_several_draws
from gradspec.engine.tasks import Task
from gradspec.findings.capture import capture
from gradspec.findings.cells import Cell
from gradspec.findings.finding import Finding, merge
from gradspec.findings.focus import focused
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.severity import cited, is_gross
from gradspec.findings.signature import (
    ATTRIBUTE_CASE,
    GUESS_IN_ANY_MODE,
    GUESS_IN_MODE,
    Signature,
    Wrong,
)
from gradspec.findings.traits import finding_traits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_Group: TypeAlias = tuple[object, ...]
_MOST_REDUNDANT_SHRINKS = 2
"""How often, for one symptom in one task, shrinking may end at a finding that the task has."""


def investigate(
    task: Task,
    session: Session,
    failed: Sequence[tuple[Cell, Trial]],
    known: ActiveKnownFailures,
    progress: Progress | None = None,
) -> tuple[list[Finding], list[Entry]]:
    """Shrink the simplest failed case, set aside the cases that it explains, and repeat."""

    def complexity(item: tuple[Cell, Case, Failure]) -> tuple[object, ...]:
        _, case, failure = item
        traits = finding_traits(case, failure)
        return case.mode.complexity, case.runnable.format.is_half, len(traits)

    failures = [(cell, t.case, t.outcome) for cell, t in failed if isinstance(t.outcome, Failure)]
    session.hangs.begin_shrinking()
    investigation = _Investigation(task, session, known)
    failures.sort(key=complexity)
    for cell, case, failure in failures:
        investigation.add(cell, case, failure)
        if progress:
            progress.investigated(case, investigation.findings)
    further = FurtherFaults(session)
    for cell, case, failure in failures:
        for part in further.of(case, failure):
            investigation.add(cell, case, part)
    findings = [
        focused(replace(f, capture=f.capture or capture(session, f.case, f.failure)))
        for f in investigation.findings
    ]
    return findings, investigation.drafts.entries()


class _Investigation:
    def __init__(self, task: Task, session: Session, known: ActiveKnownFailures) -> None:
        self.task = task
        self.known = known
        self.drafts = Drafts(session, known)
        self.session = session
        selected = task.settings.modes_of(task.target, [task.spec])
        self.modes = tuple(mode for mode in selected if not task.target.lacks(mode))
        self.findings: list[Finding] = []
        self.redundant_shrinks: Counter[_Group] = Counter()
        self.milder_shrinks: Counter[_Group] = Counter()
        """How often shrinking ended at findings that are less severe than the case."""

    def add(self, cell: Cell, case: Case, failure: Failure) -> None:
        """Attribute a failed case to known failures, to earlier findings, or to new findings."""
        wrong = WrongElements(case, failure)
        if known := self.known.excusing(wrong) or self.known.by_fingerprint(wrong):
            self.known.excused[cell].update(entry.number for entry in known)
            return
        # Each random graph has its own ops, and so may have its own fault.
        ops = case.runnable.ops if self.task.spec.body.graph is not None else ()
        tensors = Wrong.of(case, failure), failure.is_further
        group = (failure.symptom, case.usage.derivative, tensors, *ops)
        if earlier := self.explaining(case, failure, group):
            self.findings = [
                f.with_cases({cell}, 1) if any(f is k for k in earlier) else f
                for f in self.findings
            ]
            self.drafts.attribute(earlier[0], wrong)
            return
        causes = self.causes_in_stand_in(case, failure) or self.all_causes(case, failure)
        known = list(dict.fromkeys(x for x in causes if isinstance(x, ActiveKnownFailure)))
        self.known.excused[cell].update(entry.number for entry in known)
        findings = [cause for cause in causes if isinstance(cause, Finding)]
        if not findings:
            self.known.remember(wrong, known)
        elif min(f.rating.rank for f in findings) > self.finding(case, failure).rating.rank:
            self.milder_shrinks[group] += 1
        for finding in findings:
            rank = finding.rating.rank
            if any(f.covers(finding) and f.rating.rank <= rank for f in self.findings):
                self.redundant_shrinks[group] += 1
            elif not finding.is_general:
                finding = self.with_all_failing_modes(finding)
            counted = finding.with_cases({cell, *finding.own_cells}, 1)
            self.findings = merge([*self.findings, counted])
            # Shrinking always makes a new case, unless the failure did not repeat.
            self.drafts.add(finding, repeats=finding.case is not case)
            self.drafts.attribute(finding, wrong)

    def explaining(self, case: Case, failure: Failure, group: _Group) -> list[Finding]:
        """Return the findings that explain a case, by looser rules if shrinking will not help."""
        failed, rule_sets = Signature.of_case(self.task.spec.id, case, failure), [ATTRIBUTE_CASE]
        if self.redundant_shrinks[group] >= _MOST_REDUNDANT_SHRINKS:
            rule_sets.append(GUESS_IN_MODE)
        if failure.kind == "timeout" and self.session.hangs.is_exhausted:
            rule_sets.append(GUESS_IN_ANY_MODE)
        # A severe case may show that a finding is worse than its shrunk case, so it is shrunk too.
        rank = self.finding(case, failure).rating.rank
        is_open = self.milder_shrinks[group] < _MOST_REDUNDANT_SHRINKS
        earlier = [f for f in self.findings if f.rating.rank <= rank or not is_open]
        matches = ([f for f in earlier if f.signature.covers(failed, x)] for x in rule_sets)
        return next(filter(None, matches), [])

    def finding(self, case: Case, failure: Failure) -> Finding:
        spec, target = self.task.spec.id, self.task.target
        citation = cited(target, case, failure)
        return Finding(spec, target.name, case, failure, (case.mode,), citation=citation)

    def causes_in_stand_in(
        self, case: Case, failure: Failure
    ) -> list[Finding | ActiveKnownFailure]:
        """Shrink a case in a cheaper mode that has its fault too. Return nothing if there is none.

        Each shrunk case must then fail in the case's own mode.
        """
        session, other = self.session, self.task.target.stand_in(case.mode)
        if other is None or failure.kind == "timeout":
            return []
        with session.standing_in(case.mode, other):
            if not Shrinker(session, case, failure, is_gross(case, failure)).adopt(case):
                return []
            causes = self.all_causes(case, failure)
        verified: list[Finding | ActiveKnownFailure] = []
        for cause in causes:
            if isinstance(cause, Finding):
                real = Shrinker(session, cause.case, cause.failure)
                if not real.adopt(cause.case):
                    return []
                finding = replace(cause, failure=real.failure, capture=None)
                # A finding of any op already lists its modes, one of them by the stand-in.
                is_unsure = finding.is_general and finding.case.mode != case.mode
                verified.append(self.with_all_failing_modes(finding) if is_unsure else finding)
            else:
                verified.append(cause)
        return verified

    def all_causes(self, case: Case, failure: Failure) -> list[Finding | ActiveKnownFailure]:
        """Shrink a failed case. If that ends at errors in the last digits, which may be another
        fault, shrink it again and keep its gross error.
        """
        causes = list(self.causes(case, failure))
        findings = [cause for cause in causes if isinstance(cause, Finding)]
        is_lost = findings and not any(is_gross(f.case, f.failure) for f in findings)
        if is_lost and is_gross(case, failure):
            causes += self.causes(case, failure, stays_gross=True)
        return causes

    def causes(
        self, case: Case, failure: Failure, stays_gross: bool = False
    ) -> Iterator[Finding | ActiveKnownFailure]:
        """Shrink a failed case, and yield the cause that is found for each of its faulty ops."""
        whole = StoppingShrinker(self.session, case, failure, self.known, stays_gross)
        if not whole.repeats():
            yield self.finding(case, failure)
            return
        # Where each attempt is slow, a fault of all ops is better shrunk once, on the controls.
        is_slow = self.task.target.compiles_graphs_slowly(case.mode)
        if is_slow and not case.usage.is_basic and (general := self.general_finding(whole)):
            yield from self.known_or_new(general)
            return
        try:
            with whole.stopping():
                # Shrinking may wait for only a few hangs, and finding the op needs them most.
                if not self.session.hangs.modes or failure.kind != "timeout":
                    whole.simplify_circumstances(self.modes)
        except Excused as stop:
            yield from stop.known
            return
        if general := self.general_finding(whole):
            yield from self.known_or_new(general)
            return
        # Every op is tried alone, since a known fault of one must not hide the fault of another.
        for shrinker in whole.each_faulty_op() or [whole]:
            try:
                with shrinker.stopping():
                    shrinker.reduce_ops()
                    # With fewer ops, a simpler mode or usage may be enough.
                    shrinker.simplify_circumstances(self.modes)
                    found = self.general_finding(shrinker) or self.finding(
                        *shrinker.finish(self.task.modes)
                    )
                yield from self.known_or_new(found)
            except Excused as stop:
                yield from stop.known

    def known_or_new(self, finding: Finding) -> Sequence[Finding | ActiveKnownFailure]:
        if known := self.known.excusing_finding(finding):
            return known
        wrong = WrongElements(finding.case, finding.failure)
        if finding.failure.gradients and self.known.exceeds_extent(wrong):
            return [replace(finding, failure=replace(finding.failure, message=wrong.message))]
        return [finding]

    def general_finding(self, shrinker: StoppingShrinker) -> Finding | None:
        """Return a finding for any op, if the control ops fail in the same circumstances."""
        circumstances, symptom = Circumstances.of(shrinker.case), shrinker.failure.symptom
        if circumstances is None:
            return None
        if shrinker.case.usage.changed and shrinker.failure.kind == "nan":
            # A changed tensor may have left this op's domain. It stays in that of the controls.
            symptom = replace(shrinker.failure, kind="gradient").symptom
        finding = once_per_session(
            self.session,
            (circumstances, symptom, self.modes, *self.session.stand_ins.items()),
            lambda: self.shrunk_control(circumstances, symptom),
        )
        if finding and shrinker.stays_gross and not is_gross(finding.case, finding.failure):
            return None
        # A known fault of all ops does not explain an error that is far larger in this op.
        is_known = finding and self.known.excusing_finding(finding)
        if is_known and self.known.exceeds_extent(shrinker.wrong):
            return None
        return finding and replace(finding, spec=self.task.spec.id)

    def shrunk_control(
        self, circumstances: Circumstances, symptom: tuple[str, str]
    ) -> Finding | None:
        if not (control := failing_control(self.session, circumstances, symptom)):
            return None
        shrinker = Shrinker(self.session, *control)
        shrinker.simplify_circumstances(self.modes)
        found = self.with_all_failing_modes(self.finding(*shrinker.finish()))
        captured = capture(self.session, found.case, found.failure)
        return replace(found, capture=captured, is_general=True)

    def with_all_failing_modes(self, finding: Finding) -> Finding:
        case, symptom = finding.case, finding.failure.symptom
        batch = CaseBatch(case.runnable)
        batch.add(with_several_draws(case.runnable, case.values))

        def fails_in(mode: Mode) -> bool:
            if finding.failure.kind == "timeout" and self.session.hangs.is_exhausted:
                return False
            outcomes = (trial.outcome for trial in batch.run(self.session, mode, case.earlier))
            parts = (o.part_like(finding.failure) for o in outcomes if isinstance(o, Failure))
            least = finding.failure.order if finding.failure.is_further else 0
            alike = (part for part in parts if part.symptom == symptom and part.order >= least)
            # An error in the last digits is another fault than a large one.
            return any(is_gross(case, o) or not is_gross(case, finding.failure) for o in alike)

        modes = (
            m for m in self.modes if m == case.mode or (case.runnable.suits(m) and fails_in(m))
        )
        return replace(finding, modes=tuple(modes))
