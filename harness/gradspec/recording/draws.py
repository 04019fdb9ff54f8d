"""Keep track of the random numbers of a step, and say which constants may stand in for them.

A step that splits the batch draws other dropout masks than the plain step, and both are right.
With masks that keep everything, the two must agree. Dropout still scales by 1 / (1 - p), so a wrong
rate shows.
"""

from collections.abc import Callable, Hashable

UNIFORM = 0.51
"""Above the rate of nearly any dropout, so that `rand() > p` keeps everything too."""
NORMAL = 0.5
"""Not 0, which would hide the gradient of whatever scales the noise."""
UNLIKELY = 0.25
"""An event with a higher probability always happens, and any other never does."""


class Draws:
    def __init__(self, in_backward: Callable[[], bool]) -> None:
        self.in_backward = in_backward
        self.keys: list[Hashable] = []
        """See `Recording.draws`."""
        self.redrew = False
        self._states: dict[Hashable, set[int]] = {}
        """The generator states from which the forward passes drew, by kind."""

    def add(self, kind: Hashable, state: int, layout: Hashable = None) -> bool:
        """Note a random op, whose `kind` is its name and shape, with the generator's state before.

        Return whether it recomputes an op with other numbers. It must then keep them, since with a
        constant in its place the wrong mask would do no harm.
        """
        if not self.in_backward():
            self.keys.append((kind, layout, state))
            self._states.setdefault(kind, set()).add(state)
            return False
        is_redrawn = kind in self._states and state not in self._states[kind]
        self.redrew |= is_redrawn
        return is_redrawn
