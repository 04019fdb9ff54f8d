"""Ops that a spec defines, as programs see them. `spec/defined/` gives them their meaning."""

from collections.abc import Iterable, Mapping
from typing import Any

from refgrad.tables import LocalOp


class DefinedOp(LocalOp):
    """An op whose meaning is a spec's `forward`. It travels inside each node that calls it."""

    definition: Mapping[str, Any]
    """The parts of its spec that give its meaning, as JSON data."""
    callees: tuple["DefinedOp", ...]
    """The other defined ops that its formulas call."""
    is_composite: bool
    """Whether `forward` is more than one op, so that correct code may round between the ops."""
    spec: Any
    """Its `Spec`. This package cannot name that type, nor the next."""
    call: Any
    """The `Formula` that calls it with its spec's own inputs and params."""


def defined_among(ops: Iterable[str]) -> list[DefinedOp]:
    return [op for op in dict.fromkeys(ops) if isinstance(op, DefinedOp)]


def has_composite(ops: Iterable[str]) -> bool:
    return any(op.is_composite for op in defined_among(ops))


def with_callees(ops: Iterable[str]) -> list[DefinedOp]:
    """List the defined ops among these, and all that they call, directly or not."""
    found = defined_among(ops)
    for op in found:
        found += [callee for callee in op.callees if callee not in found]
    return found


def definitions_of(ops: Iterable[str]) -> dict[str, Any]:
    """Return all that is needed to make these ops again, as JSON data."""
    return {str(op): op.definition for op in sorted(with_callees(ops))}
