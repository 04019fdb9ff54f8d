"""Shrinking that ends as soon as the case matches a live entry."""

from collections.abc import Iterator
from contextlib import contextmanager

from gradspec.backends.session import Session
from gradspec.engine.known.excuses import Excuse, Excuses
from gradspec.engine.shrink.shrinker import Failed, Shrinker
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case


class Excused(Exception):
    def __init__(self, excuse: Excuse) -> None:
        self.excuse = excuse


class StoppingShrinker(Shrinker):
    def __init__(self, session: Session, case: Case, failure: Failure, excuses: Excuses) -> None:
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

    def adopt_first(self, failures: Iterator[tuple[int, Failed]]) -> bool:
        if is_adopted := super().adopt_first(failures):
            self._look()
        return is_adopted

    def _look(self) -> None:
        if self.stops and (excuse := self.excuses.matching(self.case, self.failure)):
            raise Excused(excuse)
