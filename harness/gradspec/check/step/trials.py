"""Run the trials of one check, and keep their outcomes."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gradspec.check.step.judging.distance import norm
from gradspec.check.step.layout.observation import GRADIENT, Observation
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.sides import RefSide, StepSide
from gradspec.check.step.trial import Conditions, Outcome, Trial, gradient_norm

SMALL, LARGE, _BACKED_OFF = 2.0**-20, 2.0**10, 2.0**-8
"""Factors on the loss's cotangent. A power of two changes no rounding."""


class Trials:
    def __init__(self, step: StepSide, ref: RefSide, order: Sequence[str], replays: bool) -> None:
        """`order` and `replays` are passed to each `Trial`."""
        self.step, self.ref, self.order, self.replays = step, ref, order, replays
        self.outcomes: list[Outcome] = []
        self.first_run: Observation | None = None
        """A run of the step that the next trial may use, since it had the same setup."""

    def run(self, conditions: Conditions) -> Outcome:
        observed, self.first_run = self.first_run or self.step.run(conditions.setup), None
        if any(x.overflowed for x in observed.recordings) and conditions.setup.loss_scale == 1:
            # A scaler skips such a step and lowers its scale, and that is no fault.
            conditions = scaled(conditions, f"{conditions.label}, at a lower scale", _BACKED_OFF)
            observed = self.step.run(conditions.setup)
        outcome = Trial(self.step, self.ref, conditions, observed, self.order, self.replays).judge()
        del observed
        is_scaled = conditions.setup.loss_scale in (SMALL, LARGE)
        if outcome.diagnosis and is_scaled and not self._is_linear(conditions):
            outcome.withdraw("some gradients of step or ref do not follow the scale of the loss")
        self.outcomes.append(outcome)
        return outcome

    def attempt(self, conditions: Conditions) -> Outcome:
        """Run a trial whose conditions are our own choice, so that the step may refuse them."""
        try:
            return self.run(conditions)
        except StepFailed as failed:
            self.outcomes.append(Outcome(conditions, reason=str(failed)))
            return self.outcomes[-1]

    def ref_norm(self, conditions: Conditions, scale: float) -> float:
        with suppress(StepFailed):
            setup = replace(conditions.ref_setup, loss_scale=scale)
            return gradient_norm(self.ref.run(setup, "looking for clipping"))
        return math.nan

    def _step_norm(self, conditions: Conditions, scale: float) -> float:
        observed = self.step.run(replace(conditions.setup, loss_scale=scale))
        gradients = observed.tensors.get(GRADIENT, {}).values()
        return math.hypot(*(norm(piece.values) for pieces in gradients for piece in pieces))

    def _is_linear(self, conditions: Conditions) -> bool:
        """Whether halving the loss's cotangent halves the gradients, once nothing is clipped.

        It does not if a layer injects a gradient of its own, as an auxiliary loss may.
        """
        return all(
            math.isclose(
                measure(conditions, SMALL), 2 * measure(conditions, SMALL / 2), rel_tol=1e-3
            )
            for measure in (self._step_norm, self.ref_norm)
        )


def scaled(conditions: Conditions, label: str, scale: float) -> Conditions:
    return replace(conditions, label=label, setup=replace(conditions.setup, loss_scale=scale))
