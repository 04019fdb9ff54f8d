"""Tables that are keyed by op, and ops that stay out of them."""

from collections.abc import Callable
from typing import Any, TypeVar

Entry = TypeVar("Entry")


class LocalOp(str):
    """The name of an op that is registered nowhere, and carries its function and facts itself.

    It prints as its text, but never equals a plain string. So it may be spelled like a registered
    op without taking that op's place, in these tables or in any other.
    """

    identity: str
    """What tells apart two ops that are spelled alike."""
    function: Callable[..., Any]
    facts: Any

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LocalOp) and self.identity == other.identity

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.identity)


class OpTable(dict[str, Entry]):
    """A dict of the registered ops. For a `LocalOp`, it gives one attribute of that op."""

    def __init__(self, attribute: str) -> None:
        super().__init__()
        self.attribute = attribute

    def __missing__(self, op: str) -> Entry:
        if not isinstance(op, LocalOp):
            raise KeyError(op)
        entry: Entry = getattr(op, self.attribute)
        return entry

    def __contains__(self, op: object) -> bool:
        return isinstance(op, LocalOp) or super().__contains__(op)

    def get(self, op: str, default: Any = None, /) -> Any:
        return self[op] if op in self else default  # noqa: SIM401
