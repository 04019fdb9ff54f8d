"""Live entries at work in one task."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gradspec.backends.session import Session
from gradspec.engine.bench import Bench, Trial
from gradspec.engine.cells import Cell, Result
from gradspec.engine.findings import Finding
from gradspec.engine.known.condition import Condition, fingerprint, traits_at_miss
from gradspec.engine.known.entry import Entry
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_WORKERS_PER_TASK = {"crash": 3, "timeout": 0}
"""What an entry may cost beyond its pinned case. Then the cases that it may hit are not run."""


@dataclass(frozen=True)
class Excuse:
    """As much of a live entry as a task needs."""

    number: int
    """Its position among the entries of the run."""
    id: str
    reason: str
    condition: Condition
    seen: frozenset[str]
    at_miss: frozenset[str]
    """The traits that the pinned case has at the very element that is wrong."""

    @staticmethod
    def of(number: int, entry: Entry, failure: Failure | None) -> "Excuse":
        at_miss = (failure and traits_at_miss(entry.case, failure)) or frozenset()
        own = entry.condition
        return Excuse(number, entry.id, entry.reason, own, entry.seen, at_miss & own.traits)

    def matches_unshrunk(self, spec: str, case: Case, failure: Failure) -> bool:
        """A zero somewhere else than at the wrong element is likely to be there by chance."""
        if not self.condition.matches(spec, case, failure):
            return False
        found = traits_at_miss(case, failure) if self.at_miss else None
        return found is None or self.at_miss <= found


class Excuses:
    def __init__(self, spec: str, live: Sequence[Excuse]) -> None:
        self.spec = spec
        self.live = live
        self.seen: dict[str, Sequence[Excuse]] = {m: [e] for e in live for m in e.seen}
        self.costly = [e for e in live if e.condition.kind in _WORKERS_PER_TASK]
        self.lost: Counter[int] = Counter()
        self.excused: defaultdict[Cell, Counter[int]] = defaultdict(Counter)
        self.skipped: defaultdict[Cell, Counter[int]] = defaultdict(Counter)

    def matching(self, case: Case, failure: Failure) -> Excuse | None:
        return next((e for e in self.live if e.matches_unshrunk(self.spec, case, failure)), None)

    def recalling(self, case: Case, failure: Failure) -> Sequence[Excuse]:
        """Those to which a case like this one has been put down before."""
        return self.seen.get(fingerprint(self.spec, case, failure), ()) if self.seen else ()

    def remember(self, case: Case, failure: Failure, excuses: Sequence[Excuse]) -> None:
        self.seen[fingerprint(self.spec, case, failure)] = tuple(excuses)

    def of_finding(self, finding: Finding) -> Excuse | None:
        """A general finding's case is a control, whose op says nothing."""
        is_of_any_op = Condition.of(finding).is_of_any_op
        fitting = (e for e in self.live if e.condition.is_of_any_op or not is_of_any_op)
        case, failure = finding.case, finding.failure
        return next((e for e in fitting if e.condition.matches(self.spec, case, failure)), None)

    def applied(self, result: Result, has_findings: bool) -> Result:
        skipped = self.skipped[result.cell]
        used = [e for e in self.live if e.number in self.excused[result.cell] + skipped]
        if not used:
            return result
        note = f"{skipped.total()} cases were not run, to spare a known crash or timeout"
        notes = (*result.notes, *[note] * bool(skipped))
        result = replace(result, known=tuple(excuse.id for excuse in used), notes=notes)
        reason = "; ".join(dict.fromkeys(excuse.reason for excuse in used))
        return result if has_findings else replace(result, verdict="known", reason=reason)

    def blamed_for_worker(self, trial: Trial) -> Excuse | None:
        kind = trial.outcome.kind if isinstance(trial.outcome, Failure) else None
        alike = (excuse for excuse in self.costly if excuse.condition.kind == kind)
        return next((e for e in alike if e.condition.may_hit(self.spec, trial.case)), None)

    def trials(
        self, bench: Bench, session: Session, mode: Mode, skipped: Counter[int]
    ) -> Iterator[Trial]:
        """As `bench.run`, but it goes on past a known crash, and then steers clear of it."""
        if not self.costly:
            yield from bench.run(session, mode)
            return
        part, rest = copy.copy(bench), bench.cases
        while rest:
            avoiding = [self.avoiding(Case(bench.setup, mode, values)) for values, _ in rest]
            skipped.update(excuse.number for excuse in avoiding if excuse)
            part.cases = [case for case, excuse in zip(rest, avoiding, strict=True) if not excuse]
            rest = []
            for done, trial in enumerate(part.run(session, mode), 1):
                yield trial
                if blamed := self.blamed_for_worker(trial):
                    self.lost[blamed.number] += 1
                    rest = part.cases[done:]
                    break

    def avoiding(self, case: Case) -> Excuse | None:
        for excuse in self.costly:
            own = excuse.condition
            allowed = 0 if own.is_of_any_op else _WORKERS_PER_TASK[own.kind]
            if self.lost[excuse.number] >= allowed and own.may_hit(self.spec, case):
                return excuse
        return None
