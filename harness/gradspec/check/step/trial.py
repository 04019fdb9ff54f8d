"""Run a step in one way, and judge it against `ref` under the same conditions."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from gradspec.check.step.judging import patterns
from gradspec.check.step.judging.band import Band
from gradspec.check.step.judging.comparer import Comparer
from gradspec.check.step.judging.comparison import Comparison
from gradspec.check.step.judging.diagnosis import Diagnosis, diagnose
from gradspec.check.step.judging.distance import distance, finite_norm, norm
from gradspec.check.step.judging.evidence import Evidence
from gradspec.check.step.judging.layers import LayerComparison
from gradspec.check.step.layout.observation import (
    BUFFER,
    GRADIENT,
    LOSS,
    WEIGHTS,
    Observation,
    Stage,
)
from gradspec.check.step.layout.weights import Arrays
from gradspec.check.step.rows import TensorResult
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.sides import RefSide, StepSide, Truth
from gradspec.program.dtypes import FORMATS
from gradspec.recording.setup import Setup
from gradspec.text import first_few

_BEYOND_ROUNDING = 0.05
"""No error of `ref` itself is taken to be this large."""
_REPEATABLE = 1e-4
_REPEATABLE_IN_HALF = 0.05


@dataclass(frozen=True)
class Conditions:
    label: str
    setup: Setup
    ref_precision: bool = False
    """Whether `ref` runs in float32 even if the step runs as written."""
    roundoff: float | None = None
    """That of the step's format, if it is coarser than float32."""
    judges_updates: bool = True

    @property
    def ref_setup(self) -> Setup:
        setup = replace(self.setup, keeps_compiled=False)
        return replace(setup, precision="float32") if self.ref_precision else setup


@dataclass
class Outcome:
    """The result of a trial, without its arrays."""

    conditions: Conditions
    diagnosis: Diagnosis | None = None
    reason: str | None = None
    """Why the trial could not be judged."""
    rows: list[TensorResult] = field(default_factory=list)
    detectable: dict[str, float] = field(default_factory=dict)
    """For each gradient that is not zero."""
    has_kinks: bool = False
    shows_an_update: bool = False
    """Whether weights that were left as they were would have failed."""
    lost_updates: float = 0.0
    """The share of the weights that `ref` moves, and that half precision leaves as they were."""
    gaps: list[str] = field(default_factory=list)
    gradient_norm: float = 0.0
    """The norm of all gradients of `ref`."""
    own_norm: float = 0.0
    """That of the step's, if they are wrong."""
    true_loss: float | None = None
    own_loss: float | None = None

    @property
    def has_passed(self) -> bool:
        return not (self.diagnosis or self.reason)

    def withdraw(self, reason: str) -> None:
        """Take back a failure that may be our own doing."""
        self.diagnosis, self.reason = None, reason


def gradient_norm(truth: Truth) -> float:
    return math.hypot(*map(norm, truth.tensors.get(GRADIENT, {}).values()))


def relative_difference(one: Arrays, other: Arrays) -> float:
    pairs = [
        (x, other[name]) for name, x in one.items() if name in other and x.size == other[name].size
    ]
    size = math.hypot(*(norm(y) for _, y in pairs))
    return math.hypot(*(distance(x, y).norm for x, y in pairs)) / size if size else 0.0


class Trial:
    def __init__(
        self,
        step: StepSide,
        ref: RefSide,
        conditions: Conditions,
        observed: Observation,
        order: Sequence[str],
        replays: bool,
    ) -> None:
        """`order` has the parameters in forward order. `replays` if `ref` has an optimizer."""
        self.step, self.ref, self.conditions, self.observed = step, ref, conditions, observed
        self.places = {name: n for n, name in enumerate(order)}
        replayed = step.replayed(observed) if replays else ()
        self.ref_setup = replace(conditions.ref_setup, replayed=replayed)
        self.truth = ref.truth(self.ref_setup)

    def judge(self) -> Outcome:
        outcome = Outcome(self.conditions, gradient_norm=gradient_norm(self.truth))
        losses = self.truth.recording.loss, self.observed.recordings[-1].loss
        outcome.true_loss, outcome.own_loss = (
            None if x is None else float(x.sum()) for x in losses
        )
        # The loss of a later step follows from the gradients of `step`, which may be the fault.
        first_loss = 0 if self.truth.optimizer_steps > 1 else outcome.true_loss or 0
        if not math.isfinite(outcome.gradient_norm + first_loss):
            return replace(outcome, reason="the loss or a gradient of ref is not finite")
        comparer = Comparer(self.step, self.conditions.setup, self.observed, self.truth)
        if not self.conditions.judges_updates:
            comparer.stages = [stage for stage in comparer.stages if stage.quantity == "gradient"]
        comparisons = self._compared(comparer)
        outcome.rows, outcome.gaps = [_row(one) for one in comparisons], comparer.gaps
        gradients = [x for x in comparisons if x.stage == GRADIENT and not x.allowance.is_zero]
        outcome.detectable = {one.name: one.detectable for one in gradients}
        outcome.has_kinks = any(one.allowance.has_kink for one in gradients)
        given = self.step.given(self.conditions.setup)
        outcome.shows_an_update = any(
            distance(given[x.name].reshape(-1), x.truth).norm > 2 * x.allowance.norm
            for x in comparisons
            if x.stage == WEIGHTS and x.name in given
        )
        if self.conditions.setup.fixes_randomness and (cut := self._cut_off()):
            outcome.gaps.append(
                f"{first_few(cut)} went unchecked: the constants in place of random numbers leave"
                " no gradient there. Draw them outside and pass them in the batch"
            )
        if self.conditions.roundoff:
            outcome.lost_updates = _lost_updates(comparisons)
        if unplaced := list(dict.fromkeys(self.observed.unplaced)):
            outcome.gaps.append(
                f"no parameter of the model matches {first_few(unplaced)}, which step trains"
            )
        if wrong := [one for one in comparisons if one.is_wrong]:
            wholes = (
                self.observed.whole(x.stage, x.name, x.truth.size)
                for x in gradients
                if x.truth is not None
            )
            outcome.own_norm = math.hypot(*map(norm, wholes))
            outcome.reason = self._doubt(comparer, wrong)
            if not outcome.reason:
                outcome.diagnosis = diagnose(Evidence(comparer, comparisons), self._trace)
        return outcome

    @cached_property
    def band(self) -> Band:
        given = self.step.given(self.conditions.setup)
        weight_norm = cache(lambda x: finite_norm(given[x].reshape(-1)) if x in given else 0.0)
        return Band(self.ref, self.ref_setup, self.truth, weight_norm, self.conditions.roundoff)

    def _compared(self, comparer: Comparer) -> list[Comparison]:
        found = comparer.comparisons(self.band)
        if errors := {(x.stage, x.name): x.worst.norm for x in found if x.is_wrong}:
            self.band.refine(errors)
            found = comparer.comparisons(self.band)
        wrong = [one for one in found if one.is_wrong]
        # A buffer may be nothing but rounding error, as the mean of a standardised batch is.
        others = (one for one in wrong if one.stage != BUFFER)
        if wrong and all(one.relative(one.worst.norm) < _BEYOND_ROUNDING for one in others):
            self.band.allow_error_of_ref()
            found = comparer.comparisons(self.band)
        if _is_made_up_for(found):
            comparer.gaps.append(
                "of the update only the new weights were checked: step or ref also changes them"
                " outside its optimizer"
            )
            found = [one for one in found if one.stage.quantity != "update"]
        stages = [LOSS, *comparer.stages]
        return sorted(
            found, key=lambda x: (stages.index(x.stage), self.places.get(x.name, math.inf))
        )

    def _cut_off(self) -> list[str]:
        """List the parameters that have a gradient in `ref` only with real random numbers."""
        true = self.truth.tensors.get(GRADIENT, {})
        needed = (name for name in self.places if name in self.step.needs_gradient)
        return [name for name in needed if name not in true or not true[name].any()]

    def _doubt(self, comparer: Comparer, wrong: Sequence[Comparison]) -> str | None:
        """Give a reason why a difference may be no fault of the step."""
        if self.observed.unplaced and any(x.lacks_elements for x in wrong if x.stage == GRADIENT):
            lacking = first_few([one.name for one in wrong if one.lacks_elements])
            held = first_few(list(dict.fromkeys(self.observed.unplaced)))
            return (
                f"the gradient of {lacking} was not found; {held} may hold it, but does not"
                " start with the values of the model's weights"
            )
        if not self.truth.updates and not gradient_norm(self.truth):
            return "the gradients of ref are all zero or missing"
        if (
            not self.truth.updates
            and comparer.is_updated_by_hand
            and not self.observed.has_gradients
        ):
            return (
                "step updates the weights without an optimizer and clears its gradients, and ref"
                " makes no update to compare with"
            )
        if not self.band.responds_to_weights and self.band.sizes and self._ignores_weights():
            return (
                "ref gives the same result for other weights, so it ignores the model it is given"
            )
        recordings, true_draws = self.observed.recordings, self.truth.recording.draws
        is_fixed = self.conditions.setup.fixes_randomness
        if (
            any(x.redrew for x in recordings)
            or not true_draws
            or (not is_fixed and all(x.draws == true_draws for x in recordings))
        ):
            return None
        if self._depends_on_the_seed():
            return (
                "step and ref draw different random numbers, which gradspec could not replace;"
                " draw them outside and pass them in the batch"
            )
        return None

    def _ignores_weights(self) -> bool:
        """Try other weights, since a rounding error does not move weights that are all zero."""
        weights = self.ref.weights.redrawn(self.ref_setup.seed, 0)
        with suppress(StepFailed):
            other = self.ref.run(replace(self.ref_setup, weights=weights)).tensors
            return not any(
                relative_difference(other.get(stage, {}), self.truth.tensors.get(stage, {}))
                for stage in (LOSS, GRADIENT)
            )
        return False

    def _depends_on_the_seed(self) -> bool:
        seed = self.conditions.setup.seed + 1
        limit = _REPEATABLE_IN_HALF if self.conditions.roundoff else _REPEATABLE

        def first_pieces(observed: Observation) -> Arrays:
            return {name: x[0].values for name, x in observed.tensors.get(GRADIENT, {}).items()}

        with suppress(StepFailed):
            again = self.ref.run(replace(self.ref_setup, seed=seed)).tensors.get(GRADIENT, {})
            if relative_difference(again, self.truth.tensors.get(GRADIENT, {})) > limit:
                return True
            own = first_pieces(self.step.run(replace(self.conditions.setup, seed=seed)))
            return relative_difference(own, first_pieces(self.observed)) > limit
        return False

    def _trace(self) -> LayerComparison | None:
        conditions = self.conditions
        jitter = 2 * (conditions.roundoff or FORMATS["float32"].roundoff)
        ref_setup, activity = replace(conditions.ref_setup, traces_layers=True), "finding the layer"
        with suppress(StepFailed):
            true, moved = (
                self.ref.run(replace(ref_setup, jitter=x), activity).recording.layers
                for x in (0, jitter)
            )
            if true and moved:
                recordings = self.step.run(
                    replace(conditions.setup, traces_layers=True), activity
                ).recordings
                own = [x.layers for x in recordings if x.layers]
                return LayerComparison(own, true, moved, bool(conditions.roundoff))
        return None


def _is_made_up_for(comparisons: Sequence[Comparison]) -> bool:
    """Whether the weights end right though the optimizer's own update is far off.

    The rest is then done by hand, as a decoupled weight decay may be.
    """
    wrong = [one for one in comparisons if one.is_wrong]
    allowed = {x.name: x.allowance.norm for x in comparisons if x.stage == WEIGHTS}
    return all(one.stage.quantity == "update" for one in wrong) and any(
        one.stage == Stage("update") and one.worst.norm > 4 * allowed.get(one.name, math.inf)
        for one in wrong
    )


def _lost_updates(comparisons: Sequence[Comparison]) -> float:
    moved = lost = 0
    for one in (x for x in comparisons if x.stage == Stage("update")):
        for piece in one.pieces if one.truth is not None else ():
            assert one.truth is not None
            own = piece.values[piece.of(one.truth) != 0]
            moved, lost = moved + own.size, lost + int((own == 0).sum())
    return lost / moved if moved else 0.0


def _row(one: Comparison) -> TensorResult:
    allowance, (error, allowed) = one.allowance, one.excess
    row = TensorResult(one.name, one.stage.quantity, one.stage.number + 1, "right", error, allowed)
    if one.is_wrong:
        row = replace(row, is_too_small=patterns.is_too_small(one))
        return replace(row, verdict="wrong", remark=patterns.remark(one))
    return replace(
        row, verdict="zero" if allowance.is_zero else "right" if one.is_sharp else "unchecked"
    )
