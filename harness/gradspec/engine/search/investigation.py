"""From the failed cases of a task to its findings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures
from gradspec.engine.known.drafts import Drafts
from gradspec.engine.known.stopping import Excused, StoppingShrinker
from gradspec.engine.search.controls import Circumstances, asked_once, failing_control
from gradspec.engine.shrink.shrinker import Shrinker, with_several_draws
from gradspec.engine.tasks import Task
from gradspec.findings.capture import capture
from gradspec.findings.cells import Cell
from gradspec.findings.finding import Finding, merge
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.traits import traits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_FRUITLESS_SHRINKS = 2
"""For one symptom in one task, how often shrinking may end at a fault that is already known."""


def investigate(
    task: Task, session: Session, failed: Sequence[tuple[Cell, Trial]], excuses: ActiveKnownFailures
) -> tuple[list[Finding], list[Entry]]:
    """Shrink the plainest failure, set aside those that it explains, and repeat."""
    failures = [(cell, t.case, t.outcome) for cell, t in failed if isinstance(t.outcome, Failure)]
    failures.sort(
        key=lambda f: (f[1].mode.complexity, f[1].runnable.format.is_half, len(traits(*f[1:])))
    )
    session.hangs.begin_shrinking()
    investigation = _Investigation(task, session, excuses)
    for cell, case, failure in failures:
        investigation.account_for(cell, case, failure)
    findings = [
        replace(f, capture=f.capture or capture(session, f.case, f.failure))
        for f in investigation.findings
    ]
    return findings, investigation.drafts.entries()


class _Investigation:
    def __init__(self, task: Task, session: Session, excuses: ActiveKnownFailures) -> None:
        self.task = task
        self.excuses = excuses
        self.drafts = Drafts(session, excuses)
        self.session = session
        selected = task.settings.modes_of(task.target, [task.spec])
        self.modes = tuple(mode for mode in selected if not task.target.lacks(mode))
        self.findings: list[Finding] = []
        self.fruitless: Counter[tuple[object, ...]] = Counter()

    def account_for(self, cell: Cell, case: Case, failure: Failure) -> None:
        if excuses := self.excuses.matching(case, failure) or self.excuses.recalling(case, failure):
            self.excuses.excused[cell].update(excuse.number for excuse in excuses)
            return
        # Each random graph has ops of its own, and so may hold a fault of its own.
        sign = (failure.symptom, case.usage.derivative, *case.runnable.ops * self.is_random)
        known = [f for f in self.findings if f.explains(case, failure)]
        if not known and self.fruitless[sign] >= _FRUITLESS_SHRINKS:
            known = [f for f in self.findings if f.may_explain(case, failure)]
        if not known and failure.kind == "timeout" and self.session.hangs.are_spent:
            known = [f for f in self.findings if f.is_like(case, failure)]
        if known:
            self.findings = [
                f.with_cases({cell}, 1) if any(f is k for k in known) else f for f in self.findings
            ]
            self.drafts.attribute(known[0], case, failure)
            return
        causes = list(self.shrunk(case, failure))
        excuses = list(
            dict.fromkeys(cause for cause in causes if isinstance(cause, ActiveKnownFailure))
        )
        self.excuses.excused[cell].update(excuse.number for excuse in excuses)
        findings = [cause for cause in causes if isinstance(cause, Finding)]
        if not findings:
            self.excuses.remember(case, failure, excuses)
        for finding in findings:
            if any(other.covers(finding) for other in self.findings):
                self.fruitless[sign] += 1
            elif not finding.is_general:
                finding = self.in_every_mode(finding)
            self.findings = merge(
                [*self.findings, finding.with_cases({cell, *finding.own_cells}, 1)]
            )
            # Shrinking always makes a new case, unless the failure did not repeat.
            self.drafts.add(finding, repeats=finding.case is not case)
            self.drafts.attribute(finding, case, failure)

    @property
    def is_random(self) -> bool:
        return self.task.spec.body.graph is not None

    def finding(self, case: Case, failure: Failure) -> Finding:
        return Finding(self.task.spec.id, self.task.target.name, case, failure, (case.mode,))

    def shrunk(self, case: Case, failure: Failure) -> Iterator[Finding | ActiveKnownFailure]:
        whole = StoppingShrinker(self.session, case, failure, self.excuses)
        if not whole.repeats():
            yield self.finding(case, failure)
            return
        try:
            with whole.stopping():
                # The few hangs that shrinking may wait for go first to finding the op.
                if not self.session.hangs.modes or failure.kind != "timeout":
                    whole.simplify_circumstances(self.modes)
        except Excused as stop:
            yield from stop.excuses
            return
        if general := self.general(whole):
            yield from self.excused_or_new(general)
            return
        # Every op is tried alone, since a known fault of one must not hide the fault of another.
        for shrinker in whole.each_faulty_op() or [whole]:
            try:
                with shrinker.stopping():
                    # With fewer ops, less of the rest may be needed.
                    shrinker.reduce_ops()
                    shrinker.simplify_circumstances(self.modes)
                    found = self.general(shrinker) or self.finding(*shrinker.finish())
                yield from self.excused_or_new(found)
            except Excused as stop:
                yield from stop.excuses

    def excused_or_new(self, finding: Finding) -> Sequence[Finding | ActiveKnownFailure]:
        excuses = self.excuses.of_finding(finding)
        case, failure = finding.case, finding.failure
        if not excuses and failure.gradients and self.excuses.is_beyond(case, failure):
            failure = replace(failure, message=WrongElements(case, failure).message)
            return [replace(finding, failure=failure)]
        return [*excuses] or [finding]

    def general(self, shrinker: Shrinker) -> Finding | None:
        circumstances, symptom = Circumstances.of(shrinker.case), shrinker.failure.symptom
        if circumstances is None:
            return None
        key = circumstances, symptom, self.modes
        finding = asked_once(self.session, key, lambda: self.of_controls(circumstances, symptom))
        # A known fault of all ops is not the cause of an error that is far larger in this one.
        is_known = finding and self.excuses.of_finding(finding)
        if is_known and self.excuses.is_beyond(shrinker.case, shrinker.failure):
            return None
        return finding and replace(finding, spec=self.task.spec.id)

    def of_controls(self, circumstances: Circumstances, symptom: tuple[str, str]) -> Finding | None:
        if not (control := failing_control(self.session, circumstances, symptom)):
            return None
        own = Shrinker(self.session, *control)
        own.simplify_circumstances(self.modes)
        found = self.in_every_mode(self.finding(*own.finish()))
        captured = capture(self.session, found.case, found.failure)
        return replace(found, capture=captured, is_general=True)

    def in_every_mode(self, finding: Finding) -> Finding:
        case, symptom = finding.case, finding.failure.symptom
        batch = CaseBatch(case.runnable)
        batch.add(with_several_draws(case.runnable, case.values))

        def fails_in(mode: Mode) -> bool:
            if finding.failure.kind == "timeout" and self.session.hangs.are_spent:
                return False
            outcomes = (trial.outcome for trial in batch.run(self.session, mode, case.earlier))
            return any(isinstance(o, Failure) and o.symptom == symptom for o in outcomes)

        modes = (
            m for m in self.modes if m == case.mode or (case.runnable.suits(m) and fails_in(m))
        )
        return replace(finding, modes=tuple(modes))
