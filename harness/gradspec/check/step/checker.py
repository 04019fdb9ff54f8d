"""Choose the ways in which a step is run, so that nothing in it hides a fault."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from gradspec.check.step.judging.diagnosis import drawn_apart
from gradspec.check.step.judging.distance import norm
from gradspec.check.step.layout.observation import GRADIENT, Observation
from gradspec.check.step.order import forward_order
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.sides import RefSide, StepSide
from gradspec.check.step.trial import Conditions, Outcome, Trial, gradient_norm
from gradspec.program.dtypes import FORMATS
from gradspec.recording.setup import Setup

UNCLIPPED = "before clipping"

_ROUNDOFFS = {
    "float8": 2.0**-3,
    "bfloat16": FORMATS["bfloat16"].roundoff,
    "float16": FORMATS["float16"].roundoff,
    "tf32": FORMATS["float16"].roundoff,
}
_UNDERFLOW = 2.0**-9
"""float16 also loses small gradients, so it is judged this coarsely if float32 was judged too."""
_SMALL, _LARGE, _BACKED_OFF = 2.0**-20, 2.0**10, 2.0**-8
"""Factors on the loss's cotangent. A power of two changes no rounding."""
_BLUNT = 1e-4
_REDRAWS = 3


class Checker:
    """Call `look_at_ref`, `look_at_step` and `run`, in that order. Each may raise `StepFailed`."""

    def __init__(self, step: StepSide, ref: RefSide, seed: int) -> None:
        self.step, self.ref, self.setup = step, ref, Setup(seed)
        self.outcomes: list[Outcome] = []
        self.gaps: list[str] = []
        self.notes: list[str] = []
        self._first_run: Observation | None = None
        self._disputed: list[str] = []
        """The gradients on which the ranks disagree when they draw their own random numbers."""

    def look_at_ref(self) -> None:
        truth = self.ref.run(replace(self.setup, traces_layers=True))
        self.order = forward_order(list(self.step.shapes), truth.recording.layers)
        gradients = truth.tensors.get(GRADIENT, {})
        self.step.needs_gradient = {name for name, values in gradients.items() if values.any()}
        self.replays = bool(truth.optimizer_steps)
        self.ref_recording = replace(truth.recording, layers=None)

    def look_at_step(self) -> None:
        self._first_run, draws = self.step.run(self.setup), self.ref_recording.draws
        self.recordings = self._first_run.recordings
        self._has_idle_optimizer = self._first_run.has_idle_optimizer
        if draws and any(x.draws != draws for x in self.recordings):
            self._disputed = self._first_run.disputed(GRADIENT)
            self._fix_randomness("draw different random numbers")
        if any(x.clips_in_optimizer for x in self.recordings) and self._ref_only_differentiates():
            self._first_run, self.setup = None, replace(self.setup, reads_before_clipping=True)
        own_gaps = (gap for x in (*self.recordings, self.ref_recording) for gap in x.gaps)
        self.gaps += dict.fromkeys(own_gaps)
        formats = self.ref_recording.formats.union(*(x.formats for x in self.recordings))
        self.format = max(sorted(formats), key=_ROUNDOFFS.__getitem__, default=None)

    def run(self) -> None:
        """Run trials until one fails."""
        sharp, coarse = self._precisions()
        main = self._trial(sharp)
        if self._only_moves_random_numbers(main):
            self.outcomes.clear()
            self._fix_randomness("apply their random numbers to different elements")
            sharp, coarse = self._precisions()
            main = self._trial(sharp)
        if main.reason:
            return
        self._look_behind_clipping(main)
        if any(x.runs_compiled for x in self.recordings):
            self._compiled_and_not(main)
        if not self._has_failed:
            self._with_own_randomness(main)
        if coarse and not self._has_failed:
            self._in_half_precision(coarse)
        if not self._has_failed:
            self._with_other_weights(main)

    def sharpest(self) -> dict[str, float]:
        """Return for each gradient the smallest error that some trial would have caught."""
        found: dict[str, float] = {}
        for outcome in (x for x in self.outcomes if x.has_passed):
            for name, detectable in outcome.detectable.items():
                found[name] = min(detectable, found.get(name, math.inf))
        return found

    @property
    def _has_failed(self) -> bool:
        return any(outcome.diagnosis for outcome in self.outcomes)

    def _fix_randomness(self, why: str) -> None:
        self._first_run, self.setup = None, replace(self.setup, fixes_randomness=True)
        self.notes.append(
            f"step and ref {why}, so dropout kept every element and other noise was constant;"
            " a backward pass that ignores its mask would have passed"
        )

    def _only_moves_random_numbers(self, main: Outcome) -> bool:
        """Whether forward differs only by the masks, as when the step sorts the rows by length."""
        has_wrong_loss = any(x.quantity == "loss" and x.verdict == "wrong" for x in main.rows)
        if self.setup.fixes_randomness or not (self.ref_recording.draws and has_wrong_loss):
            return False
        setup = replace(main.conditions.setup, fixes_randomness=True)
        fixed = self._further_trial(replace(main.conditions, setup=setup))
        self.outcomes.pop()
        return any(x.quantity == "loss" and x.verdict != "wrong" for x in fixed.rows)

    def _ref_only_differentiates(self) -> bool:
        """Whether `ref` neither updates nor clips, and so has nothing to match an optimizer."""
        if self.ref.updates:
            return False
        as_written = Conditions("as written", self.setup)
        plain, large = (self._ref_norm(as_written, scale) for scale in (1, _LARGE))
        return not large < 0.99 * _LARGE * plain

    def _precisions(self) -> tuple[Conditions, Conditions | None]:
        """Return the sharpest conditions, and those as written if they are coarser."""
        if not self.format:
            return Conditions("as written", self.setup), None
        self._first_run, wide = None, replace(self.setup, precision="float32")
        obstacle = _obstacle(lambda: self.ref.run(wide).recording.formats)
        label = f"as written, in {self.format}"
        coarse = Conditions(label, self.setup, not obstacle, _ROUNDOFFS[self.format])
        if obstacle := obstacle or self._obstacle_in_step(wide):
            self.gaps.append(f"{self.format} hides small errors, and with float32 {obstacle}")
            return coarse, None
        coarse = replace(coarse, roundoff=max(_ROUNDOFFS[self.format], _UNDERFLOW))
        return Conditions(f"with float32 in place of {self.format}", wide), coarse

    def _obstacle_in_step(self, setup: Setup) -> str | None:
        return _obstacle(
            lambda: frozenset().union(*(x.formats for x in self.step.run(setup).recordings))
        )

    def _trial(self, conditions: Conditions) -> Outcome:
        observed, self._first_run = self._first_run or self.step.run(conditions.setup), None
        if any(x.overflowed for x in observed.recordings) and conditions.setup.loss_scale == 1:
            # A scaler skips such a step and lowers its scale, and that is no fault.
            conditions = _scaled(conditions, f"{conditions.label}, at a lower scale", _BACKED_OFF)
            observed = self.step.run(conditions.setup)
        outcome = Trial(self.step, self.ref, conditions, observed, self.order, self.replays).judge()
        del observed
        is_scaled = conditions.setup.loss_scale in (_SMALL, _LARGE)
        if outcome.diagnosis and is_scaled and not self._is_linear(conditions):
            outcome.withdraw("some gradients of step or ref do not follow the scale of the loss")
        self.outcomes.append(outcome)
        return outcome

    def _further_trial(self, conditions: Conditions) -> Outcome:
        """Run a trial whose conditions are our own choice, so that the step may refuse them."""
        try:
            return self._trial(conditions)
        except StepFailed as failed:
            self.outcomes.append(Outcome(conditions, reason=str(failed)))
            return self.outcomes[-1]

    def _compiled_and_not(self, main: Outcome) -> None:
        """Run the step the other way, since with float32 in place of half it ran uncompiled."""
        compiled, setup = main, main.conditions.setup
        if setup.precision and not self._has_failed:
            setup = replace(setup, keeps_compiled=True)
            if self._obstacle_in_step(setup):
                self.gaps.append(
                    f"compiled code was checked only in {self.format}, which hides small errors"
                )
                return
            compiled = self._further_trial(Conditions("compiled, with autocast off", setup))
        elif self.format or not main.diagnosis:
            return
        else:
            uncompiled = Conditions("uncompiled", replace(setup, precision="float32"))
            if not self._further_trial(uncompiled).has_passed:
                self.outcomes.pop()
                return
        if diagnosis := compiled.diagnosis:
            fact = "this happens only in compiled code: uncompiled, the step is right"
            compiled.diagnosis = replace(diagnosis, guesses=[]).with_fact(fact)

    def _with_own_randomness(self, main: Outcome) -> None:
        """Whatever masks the ranks draw, their copies of a weight must get the same gradient."""
        if names := [x for x in self.order if x in self._disputed and x in main.detectable]:
            conditions = replace(main.conditions, label="with its own random numbers")
            self.outcomes.append(Outcome(conditions, drawn_apart(names)))

    def _in_half_precision(self, conditions: Conditions) -> None:
        if self.format == "float8":
            self.outcomes.append(Outcome(conditions, reason="float8 rounds too coarsely to judge"))
        elif diagnosis := (outcome := self._trial(conditions)).diagnosis:
            fact = f"this happens only in {self.format}: in float32 the step is right"
            outcome.diagnosis = replace(diagnosis, guesses=[]).with_fact(fact)

    def _look_behind_clipping(self, main: Outcome) -> None:
        """Scale the loss's cotangent, so that any way of clipping stops acting, or starts to.

        Active clipping hides a gradient that is too large everywhere. Inactive clipping hides that
        its norm is the wrong one.
        """
        conditions = main.conditions
        if main.diagnosis and main.diagnosis.tensors[0].kind != "gradient":
            return
        if not main.gradient_norm or (conditions.roundoff and self.format in ("float16", "float8")):
            return  # Scaling would leave the range of these formats.
        growth = self._ref_norm(conditions, _LARGE) / main.gradient_norm
        if not growth < 0.99 * _LARGE:
            self._look_for_clipping_in_step(main)
            return
        unclipped = self._ref_norm(conditions, _SMALL) / _SMALL / main.gradient_norm
        if not 0.99 < unclipped < 0.01 / _SMALL:
            self.gaps.append("if ref clips its gradients, they were not compared before that")
        elif unclipped > 1.01:
            before = self._further_trial(_unclipped(conditions))
            if before.diagnosis and not main.diagnosis:
                before.diagnosis = before.diagnosis.qualified(UNCLIPPED)
            elif main.diagnosis and before.has_passed and self._has_idle_optimizer:
                main.diagnosis = main.diagnosis.blaming_an_idle_optimizer()
            elif main.diagnosis and before.has_passed:
                grown = unclipped * main.gradient_norm
                clips = not math.isclose(main.own_norm, grown, rel_tol=1e-3)
                main.diagnosis = main.diagnosis.blaming_the_clipping(clips)
        elif not main.diagnosis:
            clipped = self._further_trial(_scaled(conditions, "with clipping made to act", _LARGE))
            if clipped.diagnosis:
                circumstance = "once the gradients are large enough to be clipped"
                clipped.diagnosis = clipped.diagnosis.blaming_the_clipping().qualified(circumstance)

    def _look_for_clipping_in_step(self, main: Outcome) -> None:
        """Trainers clip by default, which a plain step easily leaves out."""
        if not (main.diagnosis and main.diagnosis.factor and main.diagnosis.factor < 1):
            return
        if self._further_trial(_unclipped(main.conditions)).has_passed:
            fact = "the step clips its gradients and ref does not; before clipping they are right"
            main.diagnosis = replace(main.diagnosis, guesses=[]).with_fact(fact)
        else:
            self.outcomes.pop()

    def _ref_norm(self, conditions: Conditions, scale: float) -> float:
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
                measure(conditions, _SMALL), 2 * measure(conditions, _SMALL / 2), rel_tol=1e-3
            )
            for measure in (self._step_norm, self._ref_norm)
        )

    def _with_other_weights(self, main: Outcome) -> None:
        for number, label in enumerate(self._reasons_to_redraw(main), 1):
            weights = self.ref.weights.redrawn(self.setup.seed, number)
            setup = replace(main.conditions.setup, weights=weights)
            outcome = self._further_trial(replace(main.conditions, label=label, setup=setup))
            outcome.conditions = replace(main.conditions, label=label)  # This frees the weights.
            is_unmoved = outcome.own_loss == main.own_loss and outcome.true_loss != main.true_loss
            if outcome.diagnosis and is_unmoved and main.own_loss is not None:
                outcome.withdraw("step does not use the weights that it is given")
            if outcome.diagnosis:
                fact = f"your own weights hide this, and it was found {label}"
                outcome.diagnosis = outcome.diagnosis.with_fact(fact)
            if not outcome.has_passed:
                return

    def _reasons_to_redraw(self, main: Outcome) -> Iterator[str]:
        if self.ref.weights.constants():
            yield "with other weights in place of the zeros and ones"
        has_gradients = any(row.quantity == "gradient" for row in main.rows)
        is_flat = min(self.sharpest().values(), default=math.inf) > _BLUNT
        if has_gradients and is_flat and not (main.has_kinks or main.conditions.roundoff):
            yield "with other weights, away from a minimum of the loss"
        for _ in range(_REDRAWS):
            is_blunt = max(self.sharpest().values(), default=0) > _BLUNT
            if is_blunt and any(outcome.has_kinks for outcome in self.outcomes):
                yield "with other weights, away from a kink"


def _obstacle(formats: Callable[[], frozenset[str]]) -> str | None:
    try:
        left = formats()
    except StepFailed as failed:
        return str(failed)
    return f"some ops still use {min(left)}" if left else None


def _scaled(conditions: Conditions, label: str, scale: float) -> Conditions:
    return replace(conditions, label=label, setup=replace(conditions.setup, loss_scale=scale))


def _unclipped(conditions: Conditions) -> Conditions:
    # Updates from such small gradients would say nothing about real ones.
    return replace(_scaled(conditions, UNCLIPPED, _SMALL), judges_updates=False)
