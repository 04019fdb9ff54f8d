"""Put the recordings of all ranks together, under the names of the model's parameters."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradspec.check.step.layout.placement import Placement
from gradspec.check.step.layout.weights import Part
from gradspec.check.step.rows import Quantity
from gradspec.program.dtypes import Array
from gradspec.recording.result import Holder, Recording


class Stage(NamedTuple):
    """One kind of tensor, at one moment of the step."""

    quantity: Quantity
    number: int = 0
    """The number of the optimizer step, from 0."""
    is_extra: bool = False
    """Whether gradspec took that optimizer step."""


GRADIENT = Stage("gradient")
NEXT_UPDATE = Stage("update", 1, is_extra=True)
WEIGHTS = Stage("weights")
BUFFER = Stage("buffer")
LOSS = Stage("loss")
_BEYOND_ROUNDING = 0.02


@dataclass(frozen=True)
class Piece:
    """What one tensor on one rank has for some elements of a parameter."""

    rank: int
    values: Array
    """Flat."""
    target: Array | None = None
    """The flat indices of those elements, unless they are all of them."""
    held_as: str = ""
    """The name that the tensor has in the step's model."""

    def of(self, whole: Array) -> Array:
        return whole.reshape(-1) if self.target is None else whole.reshape(-1)[self.target]


@dataclass
class Observation:
    recordings: Sequence[Recording]
    """Without their holders."""
    tensors: dict[Stage, dict[str, list[Piece]]] = field(default_factory=dict)
    optimizer_steps: int = 0
    optimized: set[str] = field(default_factory=set)
    """The parameters that an optimizer holds."""
    changed: set[str] = field(default_factory=set)
    """The parameters whose values differ at the end."""
    changed_without_gradient: dict[str, bool] = field(default_factory=dict)
    """Those that no rank differentiates, such as a teacher's moving average. The value tells
    whether every rank changed the very tensor that it was given."""
    unplaced: list[str] = field(default_factory=list)
    """The tensors that have a gradient, and that could not be matched to a parameter."""
    has_idle_optimizer: bool = False
    """Whether an optimizer stepped without a gradient for any of its tensors."""

    @cached_property
    def reduces_in_update(self) -> bool:
        """Whether each rank keeps its own gradients, and the update combines them."""
        if any(recording.reduces_in_optimizer for recording in self.recordings):
            return True
        is_by_hand = bool(self.changed) and not self.optimizer_steps
        return is_by_hand and bool(self.disputed(GRADIENT)) and not self.disputed(WEIGHTS, 0)

    @property
    def has_gradients(self) -> bool:
        return any(x.values.any() for own in self.tensors.get(GRADIENT, {}).values() for x in own)

    def disputed(self, stage: Stage, share: float = _BEYOND_ROUNDING) -> list[str]:
        """List the tensors of which two ranks hold copies that differ by `share` of their size."""

        def differ(pieces: Sequence[Piece]) -> bool:
            first, *others = [x for x in pieces if x.target is None] or pieces[:1]
            copies = (x.values for x in others if x.rank != first.rank)
            norm = np.linalg.norm
            return any(norm(x - first.values) > share * norm(x) for x in copies)

        return [name for name, pieces in self.tensors.get(stage, {}).items() if differ(pieces)]

    def add(self, stage: Stage, name: str, piece: Piece) -> None:
        self.tensors.setdefault(stage, {}).setdefault(name, []).append(piece)

    def whole(self, stage: Stage, name: str, size: int) -> Array | None:
        """Return a flat tensor as the lowest ranks have it, with zeros where none has it."""
        if not (pieces := self.tensors.get(stage, {}).get(name)):
            return None
        if pieces[0].target is None:
            return pieces[0].values
        values = np.zeros(size, pieces[0].values.dtype)
        for piece in reversed(pieces):
            values[slice(None) if piece.target is None else piece.target] = piece.values
        return values


class _Placed(NamedTuple):
    rank: int
    holder: Holder
    part: Part

    def piece(self, values: Array) -> Piece:
        held_as = self.holder.names[0] if self.holder.names else ""
        return Piece(self.rank, self.part.of_tensor(values), self.part.target, held_as)


def has_gradient(holder: Holder) -> bool:
    return any(gradient is not None for gradient in holder.gradients)


def observe(
    recordings: Sequence[Recording], placement: Placement, watched: Collection[str] = ()
) -> Observation:
    """The new weights of the `watched` parameters are kept even if they have no gradient."""
    found, by_name = Observation(recordings), dict[str, list[_Placed]]()
    for rank, recording in enumerate(recordings):
        optimized = [holder for holder in recording.holders if holder.in_optimizer]
        found.has_idle_optimizer |= bool(optimized) and not any(map(has_gradient, optimized))
        for holder in recording.holders:
            found.optimizer_steps = max(found.optimizer_steps, len(holder.updates))
            parts = placement.parts(holder, rank)
            if not parts and has_gradient(holder) and (holder.names or holder.in_optimizer):
                found.unplaced.append(
                    holder.names[0] if holder.names else "a tensor of an optimizer"
                )
            for part in parts if not _is_stray_copy(holder, parts, recordings) else ():
                by_name.setdefault(part.name, []).append(_Placed(rank, holder, part))
        for name, values in recording.buffers.items():
            found.add(BUFFER, name, Piece(rank, values.reshape(-1)))
    for name, placed in by_name.items():
        _add_gradients(found, name, placed)
        _add_weights(found, name, placed, placement.given.get(name), name in watched)
    for recording in recordings:
        recording.holders = []
    return found


def _is_stray_copy(holder: Holder, parts: Sequence[Part], recordings: Sequence[Recording]) -> bool:
    """A weight that was detached by mistake has the gradient that its parameter should have."""
    if holder.names or holder.in_optimizer or len(recordings) > 1:
        return False
    is_whole = len(parts) == 1 and parts[0].target is None
    return is_whole and any(x.names and has_gradient(x) for x in recordings[0].holders)


def _gradient_holders(placed: Sequence[_Placed]) -> Iterator[_Placed]:
    """Prefer an optimizer's tensors to the model's, and the model's to other leaves.

    With sharded or master weights, the model's own gradients are not reduced or not unscaled.
    """
    with_gradient = [one for one in placed if has_gradient(one.holder)]
    standing = [
        (one.holder.in_optimizer, one.holder.in_optimizer or bool(one.holder.names))
        for one in with_gradient
    ]
    best = max(standing, default=None)
    return (one for one, own in zip(with_gradient, standing, strict=True) if own == best)


def _add_gradients(found: Observation, name: str, placed: Sequence[_Placed]) -> None:
    for one in _gradient_holders(placed):
        holder = one.holder
        for number, gradient in enumerate(holder.gradients):
            if gradient is not None:
                found.add(Stage("gradient", number), name, one.piece(gradient))
        for number, update in enumerate(holder.updates):
            found.add(Stage("update", number), name, one.piece(update))
        if holder.next_update is not None:
            found.add(NEXT_UPDATE, name, one.piece(holder.next_update))


def _is_active(holder: Holder) -> bool:
    """A pipeline rank also has the other stages' parameters, which it neither uses nor updates."""
    return holder.is_used or has_gradient(holder)


def _add_weights(
    found: Observation, name: str, placed: Sequence[_Placed], given: Array | None, is_watched: bool
) -> None:
    is_idle, in_place = not any(_is_active(one.holder) for one in placed), []
    for one in placed:
        holder, piece = one.holder, one.piece(one.holder.end)
        if holder.in_optimizer:
            found.optimized.add(name)
        is_changed = given is not None and not np.array_equal(piece.values, piece.of(given))
        if is_changed:
            found.changed.add(name)
        if is_idle and holder.names:
            in_place.append(is_changed and holder.is_original)
            if is_changed or is_watched:
                found.add(WEIGHTS, name, piece)
        elif _is_active(holder) and (holder.names or holder.in_optimizer or is_changed):
            found.add(WEIGHTS, name, piece)
    if in_place and name in found.changed:
        found.changed_without_gradient[name] = all(in_place)
