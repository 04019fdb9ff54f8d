"""Places in spec files, and the errors that point at them."""

from dataclasses import dataclass

from gradspec.errors import CannotRun


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class SpecError(CannotRun, ValueError):
    """A ValueError too, so that pydantic collects it with the other errors of a file."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class Misfit(SpecError):
    """The sizes and options of one draw do not fit. The spec is wrong only if none ever do."""


class BadSpecs(CannotRun):
    """Every error of a set of files."""

    def __init__(self, errors: list[SpecError]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(dict.fromkeys(map(str, sorted(self.errors, key=lambda e: e.place))))
