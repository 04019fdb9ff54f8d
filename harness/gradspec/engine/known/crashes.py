"""Continue a search after a known crash or timeout, and skip the cases that would repeat it."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Refused, Trial
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.findings.known.wrong_elements import only_node, triggered
from gradspec.findings.signature import SKIP_CASE, Signature
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode

_BEFORE_SKIPPING = {"crash": 3, "timeout": 0}
"""How many workers an entry may cost in one task before any case is skipped."""
_BEFORE_SKIPPING_ALL = {"crash": 12, "timeout": 2}
"""Up to this many, each new structure is still tried if some matching case has survived."""


class Crashes:
    """The known crashes and timeouts of one task."""

    def __init__(self, spec: str, live: Sequence[ActiveKnownFailure]) -> None:
        self.spec = spec
        self.known = [entry for entry in live if entry.condition.kind in _BEFORE_SKIPPING]
        self.crashed: defaultdict[int, list[Case]] = defaultdict(list)
        self.survived = {entry.number for entry in self.known if not entry.pinned}
        """The entries that some case has matched without losing its worker."""

    def _matching(self, case: Case) -> Iterator[ActiveKnownFailure]:
        """Yield the entries for which the case has everything that the fault needs."""
        signature = Signature.of_case(self.spec, case)
        for entry in self.known:
            # Triggers name the arguments of a single op, so they cannot rule out a longer program.
            if entry.condition.signature.covers(signature, SKIP_CASE) and (
                not only_node(case) or triggered(entry.extent.where, case)
            ):
                yield entry

    def blamed(self, trial: Trial) -> ActiveKnownFailure | None:
        """Return the entry that accounts for the trial's crash or timeout."""
        kind = trial.outcome.kind if isinstance(trial.outcome, Failure) else None
        matching = self._matching(trial.case) if kind in _BEFORE_SKIPPING else ()
        return next((entry for entry in matching if entry.condition.kind == kind), None)

    def trials(
        self, batch: CaseBatch, session: Session, mode: Mode, skipped: Counter[int]
    ) -> Iterator[Trial]:
        """Run the batch, continue after each known crash, and count the cases that are skipped."""
        if not self.known:
            yield from batch.run(session, mode)
            return
        part, rest = copy.copy(batch), batch.cases
        while rest:
            reasons = [self._reason_to_skip(Case(batch.runnable, mode, x)) for x, _ in rest]
            skipped.update(entry.number for entry in reasons if entry)
            part.cases = [case for case, entry in zip(rest, reasons, strict=True) if not entry]
            rest = []
            for done, trial in enumerate(part.run(session, mode), 1):
                yield trial
                if blamed := self.blamed(trial):
                    self.crashed[blamed.number].append(trial.case)
                    rest = part.cases[done:]
                    break
                if not isinstance(trial.outcome, Refused):
                    known = self._matching(trial.case)
                    self.survived.update(e.number for e in known if self._is_large(e, trial.case))

    def _reason_to_skip(self, case: Case) -> ActiveKnownFailure | None:
        return next((entry for entry in self._matching(case) if self._skips(entry, case)), None)

    def _skips(self, entry: ActiveKnownFailure, case: Case) -> bool:
        own, crashed = entry.condition, self.crashed[entry.number]
        most = _BEFORE_SKIPPING_ALL[own.kind]
        # A fault of any op costs workers in every spec, so it gets only one in each.
        if len(crashed) < min(_BEFORE_SKIPPING[own.kind], 1 if own.is_of_any_op else most):
            return False
        return (
            len(crashed) >= most
            or any(x.runnable is case.runnable and x.mode == case.mode for x in crashed)
            or (entry.number not in self.survived and self._is_large(entry, case))
        )

    def _is_large(self, entry: ActiveKnownFailure, case: Case) -> bool:
        """Whether the case is as large as one that crashed. Shrinking found smaller ones safe."""
        failing = filter(None, [entry.pinned, *self.crashed[entry.number]])
        return entry.condition.is_of_any_op or any(
            all(a >= b for a, b in zip(_size(case), _size(x), strict=True)) for x in failing
        )


def _size(case: Case) -> tuple[int, int]:
    arrays = [case.values[x.name] for x in case.runnable.eager.inputs]
    return max(x.size for x in arrays), max(x.ndim for x in arrays)
