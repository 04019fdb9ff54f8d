"""Decide which tensors of a step and of `ref` correspond, and compare them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gradspec.check.step.judging.band import Band
from gradspec.check.step.judging.comparison import Comparison, compare
from gradspec.check.step.layout.observation import (
    BUFFER,
    GRADIENT,
    LOSS,
    NEXT_UPDATE,
    WEIGHTS,
    Observation,
    Piece,
    Stage,
)
from gradspec.check.step.sides import StepSide, Truth
from gradspec.program.dtypes import Array
from gradspec.recording.setup import Setup
from gradspec.text import first_few

_SAME_GRADIENT = 1e-5
_MOSTLY_ROUNDING = 1e-2


class Comparer:
    def __init__(self, step: StepSide, setup: Setup, observed: Observation, truth: Truth) -> None:
        self.step, self.setup, self.observed, self.truth = step, setup, observed, truth
        self.gaps: list[str] = []
        self.stages = list(self._stages())

    @property
    def is_updated_by_hand(self) -> bool:
        """Whether the step changed every trained weight, without an optimizer or a cast."""
        observed, trained = self.observed, self.step.needs_gradient
        may_cast = any(x.formats for x in observed.recordings)
        return (
            bool(trained)
            and trained <= observed.changed
            and not (may_cast or observed.optimizer_steps)
        )

    def comparisons(self, band: Band) -> list[Comparison]:
        found = list(self._loss(band))
        for stage in self.stages:
            true, own = self.truth.tensors.get(stage, {}), self.observed.tensors.get(stage, {})
            for name in self._names(stage):
                if pair := self._pair(stage, name, true.get(name), own.get(name, [])):
                    truth, pieces = pair
                    size = math.prod(self.step.shapes[name]) if truth is None else truth.size
                    found.append(compare(stage, name, truth, pieces, band, size))
        return found

    def _stages(self) -> Iterator[Stage]:
        """Yield the stages that both runs have, in the order in which a fault would spread."""
        own, theirs = self.observed.optimizer_steps, self.truth.optimizer_steps
        if reason := self._why_no_gradients():
            self.gaps.append(f"only the new weights were checked, and not the gradients: {reason}")
        else:
            yield GRADIENT
            for number in range(min(own, theirs)):
                yield from [Stage("gradient", number)] if number else []
                yield Stage("update", number)
            if NEXT_UPDATE in self.truth.tensors and NEXT_UPDATE in self.observed.tensors:
                yield NEXT_UPDATE
            elif self.truth.updates and min(own, theirs) < 2 and own == theirs == 1:
                self.gaps.append(
                    "the optimizer could not be stepped again, so one update was checked"
                )
        if self.truth.updates:
            yield WEIGHTS
        elif own:
            self.gaps.append("the update was not checked: step has an optimizer, and ref has none")
        elif any(x.returns_weights for x in self.observed.recordings):
            self.gaps.append("the update was not checked: step returns new weights, and ref none")
        elif self.is_updated_by_hand:
            self.gaps.append(
                "the update was not checked: step changes the weights, and ref does not"
            )
        if self.truth.updates or own <= 1:
            yield BUFFER

    def _why_no_gradients(self) -> str | None:
        observed, truth = self.observed, self.truth
        if not truth.updates:
            return None
        if not truth.optimizer_steps and not any(
            x.any() for x in truth.tensors.get(GRADIENT, {}).values()
        ):
            return "ref updates the weights without an optimizer, and clears its gradients"
        if not observed.optimizer_steps and observed.changed and not observed.has_gradients:
            return "step updates the weights without an optimizer, and clears its gradients"
        counts = sorted([observed.optimizer_steps, truth.optimizer_steps])
        if counts[0] == 0 and counts[1] > 1 and observed.changed:
            return "one of step and ref takes several steps without an optimizer"
        if observed.reduces_in_update:
            return "the update sums them over the ranks itself"
        return None

    def _names(self, stage: Stage) -> list[str]:
        true, own = self.truth.tensors.get(stage, {}), self.observed.tensors.get(stage, {})
        if stage == BUFFER:
            apart = port.other_variances if (port := self.step.ref.port) else []
            if left_out := [name for name in apart if name in true and name in own]:
                self._add_gap(
                    f"{first_few(left_out)} went unchecked: PyTorch's batch norm averages the"
                    " unbiased variance, and those of Paddle and Flax the biased one"
                )
            return [name for name in true | own if name not in left_out]
        if stage.quantity == "update":
            return [name for name in self.step.shapes if name in true and name in own]
        if stage == WEIGHTS:  # A frozen weight may only have been cast, or be another stage's.
            own = {n: x for n, x in own.items() if n not in self.observed.changed_without_gradient}
        if stage.number:
            optimized = self.truth.optimized & self.observed.optimized
            return [name for name in self.step.shapes if name in optimized and name in true | own]
        return [name for name in self.step.shapes if name in true or name in own]

    def _pair(
        self, stage: Stage, name: str, truth: Array | None, pieces: list[Piece]
    ) -> tuple[Array | None, list[Piece]] | None:
        if stage in (WEIGHTS, BUFFER) and (truth is None or not pieces):
            # What one side left alone has the values that it was given.
            if (before := self._before(stage, name)) is not None:
                truth, pieces = before if truth is None else truth, pieces or [Piece(0, before)]
            elif stage == WEIGHTS or self.step.ref.port:
                return None
            elif truth is None:
                return None  # A counter that only the step advances, such as once per micro-batch.
        if (
            stage == BUFFER
            and truth is not None
            and any(x.values.size != truth.size for x in pieces)
        ):
            self._add_gap(f"the buffer {name} was not checked: its size differs in step")
            return None
        if stage.quantity in ("update", "weights") and truth is not None:
            pieces = [self._without_other_gradients(name, piece, truth) for piece in pieces]
            if not self.truth.optimizer_steps and GRADIENT in self.stages:
                pieces = [self._without_rounded_gradients(name, piece, truth) for piece in pieces]
        return truth, pieces

    def _before(self, stage: Stage, name: str) -> Array | None:
        if stage == BUFFER:
            return self.step.buffer_before(name, self.setup)
        given = self.step.given(self.setup).get(name)
        return None if given is None else given.reshape(-1)

    def _without_other_gradients(self, name: str, piece: Piece, truth: Array) -> Piece:
        """Leave out the elements in which the ranks' gradients differ, if only by rounding.

        `ref` was given those of the lowest rank. Adam turns a gradient that is all rounding error
        into a full step in either direction.
        """
        values = piece.values
        for stage in (stage for stage in self.stages if stage.quantity == "gradient"):
            pieces = self.observed.tensors.get(stage, {}).get(name, [])
            given = self.observed.whole(stage, name, truth.size) if len(pieces) > 1 else None
            for other in pieces[1:] if given is not None else ():
                assert given is not None
                if not np.array_equal(other.values, other.of(given)):
                    differs = np.zeros(truth.size, bool)
                    is_near = np.isclose(other.values, other.of(given), _SAME_GRADIENT, 0)
                    differs[slice(None) if other.target is None else other.target] = ~is_near
                    values = np.where(piece.of(differs), piece.of(truth), values)
        return replace(piece, values=values)

    def _without_rounded_gradients(self, name: str, piece: Piece, truth: Array) -> Piece:
        """Leave out the elements that the step moved by a gradient that is mostly rounding error.

        Without an optimizer, `ref` cannot be given the step's gradients. Where its own are exactly
        zero, its runs show nothing of how Adam magnifies such an error.
        """
        own, before = self.observed.whole(GRADIENT, name, truth.size), self._before(WEIGHTS, name)
        true = self.truth.tensors.get(GRADIENT, {}).get(name)
        if own is None or true is None or before is None or own.size != true.size:
            return piece
        differs = piece.of(~np.isclose(own, true, _MOSTLY_ROUNDING, 0))
        is_left_out = differs & (piece.values != piece.of(before))
        return replace(piece, values=np.where(is_left_out, piece.of(truth), piece.values))

    def _loss(self, band: Band) -> Iterator[Comparison]:
        truth = self.truth.tensors.get(LOSS, {}).get("loss")
        recordings = self.observed.recordings
        losses = {n: x.loss for n, x in enumerate(recordings) if x.loss is not None}
        if any(x.backward_passes for x in recordings):
            # An early stage of a pipeline never sees the loss, and may return -1 or NaN for it.
            losses = {
                n: loss
                for n, loss in losses.items()
                if recordings[n].backward_passes != 0 or not (np.isnan(loss) | (loss == -1)).all()
            }
        if truth is None or not losses:
            self._add_gap(
                f"the loss was not checked: {'ref' if truth is None else 'step'} returned None"
            )
        elif sizes := sorted({x.size for x in losses.values()} - {truth.size}):
            counts = first_few([str(size) for size in sizes])
            self._add_gap(
                f"the loss was not checked: step returned {counts} numbers, and ref {truth.size}"
            )
        else:
            as_returned = [Piece(rank, loss) for rank, loss in losses.items()]
            tried = [as_returned, *([Piece(0, x)] for x in _over_ranks(list(losses.values())))]
            found = [compare(LOSS, "loss", truth, pieces, band, truth.size) for pieces in tried]
            yield next((one for one in found if not one.is_wrong), found[0])

    def _add_gap(self, gap: str) -> None:
        self.gaps += [] if gap in self.gaps else [gap]


def _over_ranks(losses: Sequence[Array]) -> Iterator[Array]:
    """Yield the ways in which ranks may each return a part of the loss.

    A rank may have the mean over its rows or its share of the sum. Tensor-parallel ranks repeat one
    number, and the early stages of a pipeline return zero.
    """
    distinct = np.unique([x for x in losses if x.any()] or losses, axis=0)
    if any(not np.allclose(x, losses[0], 1e-5, 0) for x in losses):
        yield from (np.mean(losses, 0), np.sum(losses, 0), distinct.mean(0), distinct.sum(0))
