"""Choose the ways in which a step is run, so that nothing in it hides a fault."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from gradspec.check.step.clipping import look_behind_clipping, ref_only_differentiates
from gradspec.check.step.judging.diagnosis import drawn_apart
from gradspec.check.step.layout.observation import GRADIENT
from gradspec.check.step.order import forward_order
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.sides import RefSide, StepSide
from gradspec.check.step.trial import Conditions, Outcome
from gradspec.check.step.trials import Trials
from gradspec.program.dtypes import FORMATS
from gradspec.recording.setup import Setup

_ROUNDOFFS = {
    "float8": 2.0**-3,
    "bfloat16": FORMATS["bfloat16"].roundoff,
    "float16": FORMATS["float16"].roundoff,
    "tf32": FORMATS["float16"].roundoff,
}
_UNDERFLOW = 2.0**-9
"""float16 also loses small gradients, so it is judged this coarsely if float32 was judged too."""
_BLUNT = 1e-4
_REDRAWS = 3


class Checker:
    """Call `look_at_ref`, `look_at_step` and `run`, in that order. Each may raise `StepFailed`."""

    def __init__(self, step: StepSide, ref: RefSide, seed: int) -> None:
        self.step, self.ref, self.setup = step, ref, Setup(seed)
        self.gaps: list[str] = []
        self.notes: list[str] = []
        self._disputed: list[str] = []
        """The gradients on which the ranks disagree when they draw their own random numbers."""

    def look_at_ref(self) -> None:
        truth = self.ref.run(replace(self.setup, traces_layers=True))
        self.order = forward_order(list(self.step.shapes), truth.recording.layers)
        gradients = truth.tensors.get(GRADIENT, {})
        self.step.needs_gradient = {name for name, values in gradients.items() if values.any()}
        self.trials = Trials(self.step, self.ref, self.order, bool(truth.optimizer_steps))
        self.outcomes = self.trials.outcomes
        self.ref_recording = replace(truth.recording, layers=None)

    def look_at_step(self) -> None:
        self.trials.first_run, draws = self.step.run(self.setup), self.ref_recording.draws
        self.recordings = self.trials.first_run.recordings
        self._has_idle_optimizer = self.trials.first_run.has_idle_optimizer
        if draws and any(x.draws != draws for x in self.recordings):
            self._disputed = self.trials.first_run.disputed(GRADIENT)
            self._fix_randomness("draw different random numbers")
        if any(x.clips_in_optimizer for x in self.recordings) and ref_only_differentiates(
            self.trials, self.setup
        ):
            self.trials.first_run, self.setup = (
                None,
                replace(self.setup, reads_before_clipping=True),
            )
        own_gaps = (gap for x in (*self.recordings, self.ref_recording) for gap in x.gaps)
        self.gaps += dict.fromkeys(own_gaps)
        formats = self.ref_recording.formats.union(*(x.formats for x in self.recordings))
        self.format = max(sorted(formats), key=_ROUNDOFFS.__getitem__, default=None)

    def run(self) -> None:
        """Run trials until one fails."""
        sharp, coarse = self._precisions()
        main = self.trials.run(sharp)
        if self._only_moves_random_numbers(main):
            self.outcomes.clear()
            self._fix_randomness("apply their random numbers to different elements")
            sharp, coarse = self._precisions()
            main = self.trials.run(sharp)
        if main.reason:
            return
        # Scaling the loss would leave the range of these formats.
        if main.conditions.roundoff and self.format in ("float16", "float8"):
            self.gaps.append("if ref clips its gradients, they were not compared before that")
        else:
            self.gaps += look_behind_clipping(self.trials, main, self._has_idle_optimizer)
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
        self.trials.first_run, self.setup = None, replace(self.setup, fixes_randomness=True)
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
        fixed = self.trials.attempt(replace(main.conditions, setup=setup))
        self.outcomes.pop()
        return any(x.quantity == "loss" and x.verdict != "wrong" for x in fixed.rows)

    def _precisions(self) -> tuple[Conditions, Conditions | None]:
        """Return the sharpest conditions, and those as written if they are coarser."""
        if not self.format:
            return Conditions("as written", self.setup), None
        self.trials.first_run, wide = None, replace(self.setup, precision="float32")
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
            compiled = self.trials.attempt(Conditions("compiled, with autocast off", setup))
        elif self.format or not main.diagnosis:
            return
        else:
            uncompiled = Conditions("uncompiled", replace(setup, precision="float32"))
            if not self.trials.attempt(uncompiled).has_passed:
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
        elif diagnosis := (outcome := self.trials.run(conditions)).diagnosis:
            fact = f"this happens only in {self.format}: in float32 the step is right"
            outcome.diagnosis = replace(diagnosis, guesses=[]).with_fact(fact)

    def _with_other_weights(self, main: Outcome) -> None:
        for number, label in enumerate(self._reasons_to_redraw(main), 1):
            weights = self.ref.weights.redrawn(self.setup.seed, number)
            setup = replace(main.conditions.setup, weights=weights)
            outcome = self.trials.attempt(replace(main.conditions, label=label, setup=setup))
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
