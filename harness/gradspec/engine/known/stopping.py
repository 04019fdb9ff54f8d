"""Shrink a failed case, and stop as soon as a known failure excuses it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gradspec.backends.session import Session
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures
from gradspec.engine.shrink.shrinker import Failed, Shrinker
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values


class Excused(Exception):
    def __init__(self, known: Sequence[ActiveKnownFailure]) -> None:
        self.known = known


class StoppingShrinker(Shrinker):
    def __init__(
        self,
        session: Session,
        case: Case,
        failure: Failure,
        known: ActiveKnownFailures,
        stays_gross: bool = False,
    ) -> None:
        super().__init__(session, case, failure, stays_gross)
        self.known = known
        self.stops = False

    @property
    def wrong(self) -> WrongElements:
        return WrongElements(self.case, self.failure)

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Raise `Excused` inside the block as soon as the current case is excused."""
        self.stops = True
        try:
            self._stop_if_excused()
            yield
        finally:
            self.stops = False

    def each_faulty_op(self) -> list["StoppingShrinker"]:
        return [
            StoppingShrinker(self.session, *failed, self.known, self.stays_gross)
            for failed in self.faulty_ops()
        ]

    def failures(
        self, case: Case, sets: Sequence[Values], is_cut: bool = False, is_new: bool = True
    ) -> Iterator[tuple[int, Failed]]:
        """Drop the candidates that lose a new fault and fail only because of a known one."""
        is_new_fault = not is_cut and self.known.exceeds_extent(self.wrong)
        for index, failed in super().failures(case, sets, is_cut, is_new):
            if not (is_new_fault and self.known.is_within_extent(WrongElements(*failed))):
                yield index, failed

    def adopt_first(self, failures: Iterator[tuple[int, Failed]]) -> bool:
        if is_adopted := super().adopt_first(failures):
            self._stop_if_excused()
        return is_adopted

    def _stop_if_excused(self) -> None:
        if self.stops and (known := self.known.excusing(self.wrong)):
            raise Excused(known)
