"""What one spec may spend on cases that hang. It counts them, so that no clock decides a result."""

from collections.abc import Sequence

from gradspec.program.case import Values
from gradspec.program.modes import Mode
from gradspec.program.observation import RunError

_IN_SEARCH = 3
_IN_SHRINKING = 3
SPARED = f"cases were left out, since this spec has waited out {_IN_SEARCH} timeouts already"


class Hangs:
    def __init__(self) -> None:
        self.modes: list[Mode] = []
        """One for each timeout that was waited out."""
        self.allowed = _IN_SEARCH
        self.repeated: dict[object, RunError] = {}
        """The cases that hung in a fresh worker too, and need not be waited for again."""

    @property
    def are_spent(self) -> bool:
        return len(self.modes) >= self.allowed

    def begin_shrinking(self) -> None:
        self.allowed = len(self.modes) + _IN_SHRINKING

    def bar(self, mode: Mode) -> bool:
        """A mode that adds nothing to one that hung may hang too. The others are still run."""
        return self.are_spent and any(set(hung.parts) <= set(mode.parts) for hung in self.modes)

    def remember(self, body: str, values: Values, run_error: RunError) -> None:
        self.repeated[_key(body, values)] = run_error

    def first_known(self, body: str, sets: Sequence[Values]) -> tuple[int, RunError | None]:
        """How many of the sets come before one that is known to hang, and how that did."""
        for index, values in enumerate(sets if self.repeated else ()):
            if run_error := self.repeated.get(_key(body, values)):
                return index, run_error
        return len(sets), None


def _key(body: str, values: Values) -> object:
    return body, *((array.shape, array.tobytes()) for array in values.values())
