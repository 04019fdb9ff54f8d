"""Parse `overwrites=`, which lists the tensors that a function overwrites on purpose."""

from collections.abc import Sequence
from typing import Any

from gradspec.check.running.calls import Overwrite
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.check.subject.trees import is_within
from gradspec.errors import unknown

SAVED = "saved tensors"
_COTANGENTS, _OUTPUTS = "cotangents", "outputs"


class Overwrites:
    def __init__(self, entries: Sequence[Any] | None, subject: FunctionUnderTest) -> None:
        if not isinstance(entries, list | tuple | None):
            raise ValueError(f"overwrites must be a list such as ['logits'], and is {entries!r}")
        self.subject = subject
        self.names = {self._parsed(entry) for entry in entries or ()}

    def _parsed(self, entry: Any) -> str:
        subject = self.subject
        positions = subject.argument_names
        if type(entry) is int:
            if not 0 <= entry < len(positions):
                raise ValueError(f"overwrites: there is no argument at position {entry}")
            return positions[entry]
        valid = [*positions, *subject.kwargs, *subject.slots, _COTANGENTS, _OUTPUTS, SAVED]
        if not isinstance(entry, str) or entry not in valid:
            raise ValueError(f"overwrites: {unknown('name', str(entry), dict.fromkeys(valid))}")
        return entry

    def entry_for(self, overwrite: Overwrite) -> str:
        """Return the entry of `overwrites=` that would allow this write."""
        if overwrite.is_cotangent:
            return _COTANGENTS
        return overwrite.tensor if overwrite.tensor in self.subject.slots else _OUTPUTS

    def allows(self, entry: str) -> bool:
        return any(is_within(entry, name) for name in self.names)

    @property
    def allows_one_backward_only(self) -> bool:
        """Whether a tensor that backward reads may be overwritten, so a second pass may differ."""
        return bool(self.names - {_COTANGENTS})
