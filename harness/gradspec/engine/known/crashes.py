"""Going on past a known crash or timeout, and leaving out the cases that would only repeat it."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Refused, Trial
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.findings.known.wrong_elements import holds
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_FREE = {"crash": 3, "timeout": 0}
"""How many workers an entry may cost in a task before any case is left out."""
_MOST = {"crash": 12, "timeout": 2}
"""Until it has cost so many, a fault that spares some of its cases gets each structure tried."""


class Crashes:
    """The known ones, in one task."""

    def __init__(self, spec: str, live: Sequence[ActiveKnownFailure]) -> None:
        self.spec = spec
        self.costly = [excuse for excuse in live if excuse.condition.kind in _FREE]
        self.lost: defaultdict[int, list[Case]] = defaultdict(list)
        self.spared = {excuse.number for excuse in self.costly if not excuse.pinned}
        """The entries whose condition some case has met without losing its worker."""

    def may_hit(self, excuse: ActiveKnownFailure, case: Case) -> bool:
        own = excuse.condition
        is_part = not own.has_subject(self.spec, case) or len(case.runnable.nodes) > 1
        return own.may_hit(self.spec, case) and (is_part or bool(holds(excuse.extent.where, case)))

    def blamed(self, trial: Trial) -> ActiveKnownFailure | None:
        kind = trial.outcome.kind if isinstance(trial.outcome, Failure) else None
        alike = (excuse for excuse in self.costly if excuse.condition.kind == kind)
        return next((excuse for excuse in alike if self.may_hit(excuse, trial.case)), None)

    def trials(
        self, batch: CaseBatch, session: Session, mode: Mode, skipped: Counter[int]
    ) -> Iterator[Trial]:
        """As `batch.run`, but it goes on past a known crash, and then steers clear of it."""
        if not self.costly:
            yield from batch.run(session, mode)
            return
        part, rest = copy.copy(batch), batch.cases
        while rest:
            avoiding = [self.avoiding(Case(batch.runnable, mode, values)) for values, _ in rest]
            skipped.update(excuse.number for excuse in avoiding if excuse)
            part.cases = [case for case, excuse in zip(rest, avoiding, strict=True) if not excuse]
            rest = []
            for done, trial in enumerate(part.run(session, mode), 1):
                yield trial
                if blamed := self.blamed(trial):
                    self.lost[blamed.number].append(trial.case)
                    rest = part.cases[done:]
                    break
                if not isinstance(trial.outcome, Refused):
                    self.spared.update(
                        excuse.number
                        for excuse in self.costly
                        if self.may_hit(excuse, trial.case) and self.is_as_large(excuse, trial.case)
                    )

    def avoiding(self, case: Case) -> ActiveKnownFailure | None:
        return next(
            (e for e in self.costly if self.may_hit(e, case) and self.is_futile(e, case)), None
        )

    def is_futile(self, excuse: ActiveKnownFailure, case: Case) -> bool:
        own, lost = excuse.condition, self.lost[excuse.number]
        # Every spec pays again for a fault of any op.
        if len(lost) < min(_FREE[own.kind], 1 if own.is_of_any_op else _MOST[own.kind]):
            return False
        if any(other.runnable is case.runnable and other.mode == case.mode for other in lost):
            return True
        if len(lost) >= _MOST[own.kind]:
            return True
        return excuse.number not in self.spared and self.is_as_large(excuse, case)

    def is_as_large(self, excuse: ActiveKnownFailure, case: Case) -> bool:
        """Shrinking has shown that a case smaller than the pinned one does not meet the fault."""
        if excuse.condition.is_of_any_op:
            return True
        failing = filter(None, [excuse.pinned, *self.lost[excuse.number]])
        return any(all(a >= b for a, b in zip(_size(case), _size(x), strict=True)) for x in failing)


def _size(case: Case) -> tuple[int, int]:
    arrays = [case.values[x.name] for x in case.runnable.eager.inputs]
    return max(x.size for x in arrays), max(x.ndim for x in arrays)
