"""Make the findings of a step that failed."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from gradspec.check.report import CheckFinding, FindingKind
from gradspec.check.step.judging import patterns
from gradspec.check.step.judging.comparison import Comparison
from gradspec.check.step.judging.evidence import Cause, Evidence, error_sentence
from gradspec.check.step.judging.gradient_causes import gradient_cause
from gradspec.check.step.judging.layers import LayerComparison
from gradspec.check.step.judging.update_causes import (
    IDLE_OPTIMIZER,
    buffer_cause,
    update_cause,
    weights_cause,
)
from gradspec.check.step.layout.observation import GRADIENT, LOSS
from gradspec.text import counted, first_few

_KINDS: dict[str, FindingKind] = {
    "loss": "value",
    "gradient": "gradient",
    "update": "update",
    "weights": "update",
    "buffer": "buffer",
}


@dataclass(frozen=True)
class Diagnosis:
    facts: Sequence[str]
    guesses: Sequence[str]
    tensors: Sequence[CheckFinding]
    """One finding for each wrong tensor. The first is the nearest to the cause."""
    factor: float | None = None

    def findings(self, mode: str) -> list[CheckFinding]:
        first, *rest = (*self.facts, *self.guesses)
        names = {name for one in self.tensors for name in (one.tensor, one.layer)}
        capitalised = (x if x.partition(" ")[0] in names else x[0].upper() + x[1:] for x in rest)
        main = replace(self.tensors[0], message=". ".join([first, *capitalised]))
        return [replace(one, mode=mode) for one in (main, *self.tensors[1:])]

    def qualified(self, circumstance: str) -> "Diagnosis":
        return replace(self, facts=[f"{circumstance}, {self.facts[0]}", *self.facts[1:]])

    def blaming_the_clipping(self, clips: bool = True) -> "Diagnosis":
        fact = "before clipping the gradients are right, so the fault is in the clipping"
        guess = (
            "it must use ref's limit and count each element of all ranks once, after the last"
            " micro-batch, the reduction and any unscaling"
            if clips
            else "ref clips its gradients here, and step does not"
        )
        whole = [replace(one, layer=None) for one in self.tensors]
        return Diagnosis([*self.facts, fact], [guess], whole)

    def blaming_an_idle_optimizer(self) -> "Diagnosis":
        """An optimizer that has no gradients does not clip them either."""
        fact = "before clipping the gradients are right, but nothing clips them"
        return replace(
            self.blaming_the_clipping(), facts=[*self.facts, fact], guesses=[IDLE_OPTIMIZER]
        )

    def with_fact(self, fact: str) -> "Diagnosis":
        return replace(self, facts=[*self.facts, fact])


def diagnose(evidence: Evidence, trace: Callable[[], LayerComparison | None]) -> Diagnosis:
    causes: dict[str, Callable[[Evidence], Cause]] = {
        "loss": _loss_cause,
        "gradient": lambda own: gradient_cause(own, trace),
        "update": update_cause,
        "weights": weights_cause,
        "buffer": buffer_cause,
    }
    cause = causes[evidence.stage.quantity](evidence)
    wrong = [cause.tensor, *(one for one in reversed(evidence.wrong) if one is not cause.tensor)]
    if evidence.loss and evidence.loss.is_wrong and evidence.stage != LOSS:
        wrong.append(evidence.loss)
    found = [_finding(one, cause.layer) for one in wrong]
    if sightings := list(_sightings(evidence)):
        return Diagnosis([*cause.facts, *sightings], [], found)
    return Diagnosis(cause.facts, cause.guesses, found, cause.factor)


def drawn_apart(names: Sequence[str]) -> Diagnosis:
    """Describe ranks that agree on these gradients only if random numbers are constant."""
    facts = [
        f"the ranks disagree on the gradient of {first_few(names)}",
        "they agree without randomness, so they draw different numbers for the same activations",
    ]
    guess = "ranks that get the same rows, as in tensor parallel, need the same dropout seed"
    found = [
        CheckFinding("gradient", f"the ranks disagree on {name}", tensor=name) for name in names
    ]
    return Diagnosis(facts, [guess], found)


def _loss_cause(evidence: Evidence) -> Cause:
    contrast = ", though the gradients are right" if GRADIENT in evidence.comparer.stages else ""
    return Cause([evidence.loss_sentence() + contrast], evidence.wrong[0])


def _finding(one: Comparison, layer: str | None) -> CheckFinding:
    error, allowed = one.excess
    return CheckFinding(
        _KINDS[one.stage.quantity] if math.isfinite(one.worst.norm) else "nan",
        error_sentence(one),
        tensor=None if one.stage == LOSS else one.name,
        pattern=patterns.remark(one) or None,
        layer=layer,
        error=error,
        allowed=allowed,
        right=1.0,
    )


def _sightings(evidence: Evidence) -> Iterator[str]:
    """Yield what the step was seen to do that explains a difference."""
    observed, theirs = evidence.observed, evidence.comparer.truth.optimizer_steps
    if any(x.redrew for x in observed.recordings):
        yield "a checkpointed region draws other dropout masks when it is recomputed"
    own = observed.optimizer_steps
    if theirs and own != theirs and (own or not observed.changed):
        yield f"it takes {counted(own, 'optimizer step')}, and ref takes {theirs}"
    normalises = any(x.uses_batch_statistics for x in observed.recordings)
    is_split = evidence.splits_the_batch and evidence.comparer.truth.recording.backward_passes == 1
    if normalises and is_split and evidence.loss and evidence.loss.is_wrong:
        yield (
            "batch norm takes its statistics from each micro-batch or rank; if you intend that,"
            " split the batch in the same way in ref"
        )
