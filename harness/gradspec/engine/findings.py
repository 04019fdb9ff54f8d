"""From failed cases to findings: one for each fault, however many cases it spoils."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gradspec.backends.session import Session
from gradspec.engine.bench import Bench, Trial
from gradspec.engine.capture import Capture, capture
from gradspec.engine.cells import Cell
from gradspec.engine.shrink.shrinker import Shrinker, with_several_draws
from gradspec.engine.tasks import Task
from gradspec.engine.traits import traits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_FRUITLESS_SHRINKS = 2
"""For one symptom in one task, how often shrinking may end at a fault that is already known."""


@dataclass(frozen=True)
class Finding:
    spec: str
    backend: str
    case: Case
    failure: Failure
    modes: tuple[Mode, ...]
    """Those in which the shrunk case fails, simplest first."""
    cells: frozenset[Cell]
    capture: Capture | None = None

    @property
    def ops(self) -> list[str]:
        return self.case.setup.ops

    @property
    def subject(self) -> Sequence[str]:
        """What is at fault. Behaviours that end in the same exception have met the same fault."""
        if not self.case.setup.eager.is_behaviour:
            return self.ops
        return ["a behaviour"] if self.failure.kind == "raised" else [self.spec]

    @property
    def traits(self) -> frozenset[str]:
        return _traits(self.case, self.failure)

    @property
    def id(self) -> str:
        """The same for the same fault, as far as the cases show."""
        what = (
            self.backend,
            self.subject,
            self.failure.symptom,
            sorted(self.traits),
            str(self.case.mode),
        )
        return hashlib.sha256(repr(what).encode()).hexdigest()[:6]

    def explains(self, case: Case, failure: Failure) -> bool:
        parts = set(case.mode.parts)
        if failure.kind == "raised":  # The same exception from another variant is the same fault.
            parts |= {(feature, "") for feature, _ in parts}
        return (
            failure.symptom == self.failure.symptom
            and any(set(mode.parts) <= parts for mode in self.modes)
            and self.traits <= _traits(case, failure)
        )

    def covers(self, other: "Finding") -> bool:
        same_subject = (self.backend, self.subject) == (other.backend, other.subject)
        return same_subject and self.explains(other.case, other.failure)


def _traits(case: Case, failure: Failure) -> frozenset[str]:
    return traits(case) | {"kink"} if failure.at_kink else traits(case)


def _size(case: Case) -> int:
    return sum(array.size for array in case.values.values())


def investigate(
    task: Task, session: Session, failed: Sequence[tuple[Cell, Trial]]
) -> list[Finding]:
    """Shrink the plainest failure, set aside those that it explains, and repeat."""
    dialect = task.dialect
    modes = [
        mode for mode in task.settings.modes_of(dialect, [task.spec]) if not dialect.lacks(mode)
    ]
    failures = [(cell, t.case, t.outcome) for cell, t in failed if isinstance(t.outcome, Failure)]
    failures.sort(
        key=lambda f: (f[1].mode.complexity, f[1].setup.format.is_half, len(_traits(*f[1:])))
    )
    findings: list[Finding] = []
    fruitless: Counter[tuple[str, str]] = Counter()
    for cell, case, failure in failures:
        known = [f for f in findings if f.explains(case, failure)]
        if not known and fruitless[failure.symptom] >= _FRUITLESS_SHRINKS:
            known = [
                f for f in findings if f.failure.symptom == failure.symptom and case.mode in f.modes
            ]
        if known:
            findings = [
                replace(f, cells=f.cells | {cell}) if any(f is k for k in known) else f
                for f in findings
            ]
            continue
        for shrunk in Shrinker(session, case, failure).shrink(modes):
            own = shrunk[0].mode
            finding = Finding(task.spec.id, dialect.name, *shrunk, (own,), frozenset([cell]))
            if any(known.covers(finding) for known in findings):
                fruitless[failure.symptom] += 1
            else:
                failing = (
                    mode for mode in modes if mode == own or _fails_in(session, *shrunk, mode)
                )
                finding = replace(finding, modes=tuple(failing))
            findings = merge([*findings, finding])
    return [replace(f, capture=capture(session, f.case, f.failure)) for f in findings]


def _fails_in(session: Session, case: Case, failure: Failure, mode: Mode) -> bool:
    bench = Bench(case.setup)
    bench.add(with_several_draws(case.setup, case.values))
    outcomes = (trial.outcome for trial in bench.run(session, mode, case.earlier))
    return any(isinstance(o, Failure) and o.symptom == failure.symptom for o in outcomes)


def merge(findings: Iterable[Finding]) -> list[Finding]:
    """Fold each finding into a plainer one that covers it. The order given does not matter."""

    def plainness(f: Finding) -> tuple[object, ...]:
        is_elsewhere = [f.spec] != [f"ops/{op}" for op in f.ops]
        return (
            f.case.mode.complexity,
            len(f.traits),
            is_elsewhere,
            -len(f.modes),
            _size(f.case),
            f.spec,
        )

    merged: list[Finding] = []
    for finding in sorted(findings, key=plainness):
        index = next((i for i, kept in enumerate(merged) if kept.covers(finding)), None)
        if index is None:
            merged.append(finding)
        else:
            merged[index] = replace(merged[index], cells=merged[index].cells | finding.cells)
    return sorted(merged, key=lambda f: (f.backend, f.spec, f.id))
