"""A spec's budget of timeouts. It is a count, so that results do not depend on the clock."""

from collections.abc import Sequence

from gradspec.program.case import Values
from gradspec.program.modes import Mode
from gradspec.program.observation import RunError

_IN_SEARCH = 3
_IN_SHRINKING = 3
SKIPPED_AFTER_TIMEOUTS = f"skipped the remaining cases: this spec has timed out {_IN_SEARCH} times"


class Hangs:
    def __init__(self) -> None:
        self.modes: list[Mode] = []
        """The mode of each timeout so far."""
        self.allowed = _IN_SEARCH
        self.repeated: dict[object, RunError] = {}
        """The cases that timed out in a fresh worker too. They are not run again."""

    @property
    def is_exhausted(self) -> bool:
        return len(self.modes) >= self.allowed

    def begin_shrinking(self) -> None:
        self.allowed = len(self.modes) + _IN_SHRINKING

    def should_skip(self, mode: Mode) -> bool:
        """Say whether the budget is spent and `mode` has all the features of one that hung."""
        return self.is_exhausted and any(set(hung.parts) <= set(mode.parts) for hung in self.modes)

    def remember(self, body: str, values: Values, run_error: RunError) -> None:
        self.repeated[_key(body, values)] = run_error

    def first_known(self, body: str, sets: Sequence[Values]) -> tuple[int, RunError | None]:
        """Return the index and the error of the first set known to hang, or `len(sets)`, None."""
        for index, values in enumerate(sets if self.repeated else ()):
            if run_error := self.repeated.get(_key(body, values)):
                return index, run_error
        return len(sets), None


def _key(body: str, values: Values) -> object:
    return body, *((array.shape, array.tobytes()) for array in values.values())
