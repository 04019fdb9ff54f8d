"""Shrinking that ends as soon as the case matches a live entry, and never strays into one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gradspec.backends.session import Session
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures
from gradspec.engine.shrink.shrinker import Failed, Shrinker
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values


class Excused(Exception):
    def __init__(self, excuses: Sequence[ActiveKnownFailure]) -> None:
        self.excuses = excuses


class StoppingShrinker(Shrinker):
    def __init__(
        self, session: Session, case: Case, failure: Failure, excuses: ActiveKnownFailures
    ) -> None:
        super().__init__(session, case, failure)
        self.excuses = excuses
        self.stops = False

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Within it, a case that matches raises `Excused`."""
        self.stops = True
        try:
            self._look()
            yield
        finally:
            self.stops = False

    def each_faulty_op(self) -> list["StoppingShrinker"]:
        return [
            StoppingShrinker(self.session, own.case, own.failure, self.excuses)
            for own in self.faulty_ops()
        ]

    def failures(
        self, case: Case, sets: Sequence[Values], is_cut: bool = False, is_new: bool = True
    ) -> Iterator[tuple[int, Failed]]:
        """Plainer values may leave the trigger of a new fault, and still meet a known one."""
        is_other = not is_cut and self.excuses.is_beyond(self.case, self.failure)
        for index, failed in super().failures(case, sets, is_cut, is_new):
            if not (is_other and self.excuses.may_explain(*failed)):
                yield index, failed

    def adopt_first(self, failures: Iterator[tuple[int, Failed]]) -> bool:
        if is_adopted := super().adopt_first(failures):
            self._look()
        return is_adopted

    def _look(self) -> None:
        if self.stops and (excuses := self.excuses.matching(self.case, self.failure)):
            raise Excused(excuses)
