"""Keep gradient clipping from hiding a fault, and tell when it is the fault."""

import math
from dataclasses import replace

from gradspec.check.step.trial import Conditions, Outcome
from gradspec.check.step.trials import LARGE, SMALL, Trials, scaled
from gradspec.recording.setup import Setup

UNCLIPPED = "before clipping"


def ref_only_differentiates(trials: Trials, setup: Setup) -> bool:
    """Whether `ref` neither updates nor clips, and so has nothing to match an optimizer."""
    if trials.ref.updates:
        return False
    as_written = Conditions("as written", setup)
    plain, large = (trials.ref_norm(as_written, scale) for scale in (1, LARGE))
    return not large < 0.99 * LARGE * plain


def look_behind_clipping(trials: Trials, main: Outcome, has_idle_optimizer: bool) -> list[str]:
    """Scale the loss's cotangent, so that any way of clipping stops acting, or starts to.

    Active clipping hides a gradient that is too large everywhere. Inactive clipping hides that
    its norm is the wrong one. Return the gaps.
    """
    conditions = main.conditions
    if main.diagnosis and main.diagnosis.tensors[0].kind != "gradient":
        return []
    if not main.gradient_norm:
        return []
    growth = trials.ref_norm(conditions, LARGE) / main.gradient_norm
    if not growth < 0.99 * LARGE:
        _look_for_clipping_in_step(trials, main)
        return []
    unclipped = trials.ref_norm(conditions, SMALL) / SMALL / main.gradient_norm
    if not 0.99 < unclipped < 0.01 / SMALL:
        return ["if ref clips its gradients, they were not compared before that"]
    if unclipped > 1.01:
        before = trials.attempt(_unclipped(conditions))
        if before.diagnosis and not main.diagnosis:
            before.diagnosis = before.diagnosis.qualified(UNCLIPPED)
        elif main.diagnosis and before.has_passed and has_idle_optimizer:
            main.diagnosis = main.diagnosis.blaming_an_idle_optimizer()
        elif main.diagnosis and before.has_passed:
            grown = unclipped * main.gradient_norm
            clips = not math.isclose(main.own_norm, grown, rel_tol=1e-3)
            main.diagnosis = main.diagnosis.blaming_the_clipping(clips)
    elif not main.diagnosis:
        clipped = trials.attempt(scaled(conditions, "with clipping made to act", LARGE))
        if clipped.diagnosis:
            circumstance = "once the gradients are large enough to be clipped"
            clipped.diagnosis = clipped.diagnosis.blaming_the_clipping().qualified(circumstance)
    return []


def _look_for_clipping_in_step(trials: Trials, main: Outcome) -> None:
    """Trainers clip by default, which a plain step easily leaves out."""
    if not (main.diagnosis and main.diagnosis.factor and main.diagnosis.factor < 1):
        return
    if trials.attempt(_unclipped(main.conditions)).has_passed:
        fact = "the step clips its gradients and ref does not; before clipping they are right"
        main.diagnosis = replace(main.diagnosis, guesses=[]).with_fact(fact)
    else:
        trials.outcomes.pop()


def _unclipped(conditions: Conditions) -> Conditions:
    # Updates from such small gradients would say nothing about real ones.
    return replace(scaled(conditions, UNCLIPPED, SMALL), judges_updates=False)
