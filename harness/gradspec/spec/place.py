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
    """0 refers to the path as a whole."""
    column: int = 1

    def __str__(self) -> str:
        return from_system(self.file) + (f":{self.line}:{self.column}" if self.line else "")


class SpecError(CannotRun, ValueError):
    """An error at a place. It is a ValueError so that pydantic collects it with the others."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class InvalidDraw(SpecError):
    """The sizes and options of one draw do not fit. The spec is wrong only if no draw fits."""


class Oversize(InvalidDraw):
    """A draw exceeds a size limit."""


class BadSpecs(CannotRun):
    """All errors of a set of files, printed one on each line."""

    def __init__(self, errors: list[SpecError]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        in_order = sorted(self.errors, key=lambda error: error.place)
        return "\n".join(dict.fromkeys(printable(str(error)) for error in in_order))


def capped(errors: Iterable[SpecError]) -> list[SpecError]:
    """Keep the first errors of a file, since each may cost a search for the nearest word."""
    found = list(islice(errors, MAX_ERRORS + 1))
    if len(found) > MAX_ERRORS:
        cause = f"there are more errors; only {MAX_ERRORS} of a file are listed"
        found[-1] = SpecError(max(error.place for error in found), cause)
    return found
