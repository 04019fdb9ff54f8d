"""Find the op or layer at which a backward pass first goes wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from gradspec.compare.bound import Bound
from gradspec.program.dtypes import Array


@dataclass(frozen=True)
class TraceEntry:
    """One tensor of a forward pass, and how its gradient compares with the truth."""

    name: str
    """The op or layer that computed the tensor."""
    reads: Sequence[int]
    """The positions, in the trace, of the tensors that it was computed from."""
    agrees: bool | None
    """Whether its gradient is right. None if the gradient was not observed or cannot be judged."""


Trace: TypeAlias = Sequence[TraceEntry]
"""The tensors of a forward pass, in the order in which they were computed."""


def agrees_with(observed: Array | None, bound: Bound) -> bool | None:
    """Return whether a tensor has the right shape and lies in its band, or None if it is absent."""
    if observed is None:
        return None
    return observed.shape == bound.truth.shape and not bound.misses(observed).any()


def first_divergence(trace: Trace, name: str | None = None) -> int | None:
    """Find the first entry, in backward order, that turns a right gradient into a wrong one.

    If several entries read a tensor whose gradient is wrong, the last of them is returned.
    Pass `name` if the faulty op is already known. Then only its entries are considered, and the
    last one is returned if the gradients point to none, as after an exception.
    """
    wrong = {index for index, entry in enumerate(trace) if entry.agrees is False}
    candidates = [index for index, entry in enumerate(trace) if name in (None, entry.name)]
    for index in reversed(candidates):
        if index not in wrong and wrong.intersection(trace[index].reads):
            return index
    return candidates[-1] if name and candidates else None
