"""Places in spec files, and the errors that point at them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from gradspec.errors import CannotRun
from gradspec.text import from_system, printable

MAX_ERRORS = 100


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 1
    """0 for a path as a whole."""
    column: int = 1

    def __str__(self) -> str:
        return from_system(self.file) + f":{self.line}:{self.column}" * bool(self.line)


class SpecError(CannotRun, ValueError):
    """A ValueError too, so that pydantic collects it with the other errors of a file."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class InvalidDraw(SpecError):
    """The sizes and options of one draw do not fit. The spec is wrong only if none ever do."""


class Oversize(InvalidDraw):
    """A draw is over a limit."""


class BadSpecs(CannotRun):
    """Every error of a set of files, one on each line."""

    def __init__(self, errors: list[SpecError]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        in_order = sorted(self.errors, key=lambda error: error.place)
        return "\n".join(dict.fromkeys(printable(str(error)) for error in in_order))


def capped(errors: Iterable[SpecError]) -> list[SpecError]:
    """The errors of one file. Each may cost a search for the nearest word, so there is an end."""
    found = list(islice(errors, MAX_ERRORS + 1))
    if len(found) > MAX_ERRORS:
        last = max(error.place for error in found)
        found[-1] = SpecError(
            last, f"there are more errors; only {MAX_ERRORS} of a file are listed"
        )
    return found
