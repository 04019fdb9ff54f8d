"""Tell why the update or the buffers of a step are wrong, though its gradients are right."""

from gradspec.check.step.judging import patterns
from gradspec.check.step.judging.comparison import Comparison
from gradspec.check.step.judging.distance import distance
from gradspec.check.step.judging.evidence import Cause, Evidence, listed, owner
from gradspec.check.step.judging.layers import is_inside

IDLE_OPTIMIZER = "its optimizer has no gradients, as when it is made before sharding"
_ORDINALS = {0: "the update", 1: "the second update"}


def _only_owner(evidence: Evidence) -> str | None:
    """Return the module that holds every wrong tensor: itself, or with no right one inside it."""
    if evidence.is_all_wrong:
        return None
    if len(owners := {owner(one.name) for one in evidence.wrong}) == 1:
        return owners.pop()
    layer = owner(evidence.wrong[0].name)
    while layer and not all(is_inside(one.name, layer) for one in evidence.wrong):
        layer = owner(layer)
    inside = (one for one in evidence.sharp if is_inside(one.name, layer or ""))
    return layer if all(one.is_wrong for one in inside) else None


def update_cause(evidence: Evidence) -> Cause:
    number, factors = evidence.stage.number, patterns.common_factors(evidence.wrong)
    which = _ORDINALS.get(number, f"update {number + 1}")
    how = patterns.times_the_right_one(factors) if factors else "wrong"
    whose = "every parameter" if evidence.is_all_wrong else listed(evidence.wrong)
    if number:
        guess = "the first update is right, so compare the optimizers' betas, schedules and state"
    else:
        guess = "compare the optimizers' learning rates, weight decay, clipping and groups"
    fact = f"the gradients are right, but {which} of {whose} is {how}"
    return Cause([fact], evidence.last_wrong, _only_owner(evidence), [guess])


def weights_cause(evidence: Evidence) -> Cause:
    given = evidence.comparer.step.given(evidence.comparer.setup)

    def is_stale(one: Comparison, only_in_model: bool = False) -> bool:
        pieces = [x for x in one.pieces if x.held_as or not only_in_model]
        changes = (distance(x.values, x.of(given[one.name])).norm for x in pieces)
        return one.name in given and bool(pieces) and not any(changes)

    names, guesses = listed(evidence.wrong), []
    if disagreement := evidence.disagreement():
        fact = f"after the update, {disagreement[0]}"
    elif all(map(is_stale, evidence.wrong)):
        fact = f"step does not update {'the weights' if evidence.is_all_wrong else names}"
        if evidence.observed.has_idle_optimizer:
            guesses.append(IDLE_OPTIMIZER)
    elif all(is_stale(one, only_in_model=True) for one in evidence.wrong):
        whose = "the weights" if evidence.is_all_wrong else names
        fact = f"the optimizer updates its own copy of {whose}, and the model keeps the old values"
    else:
        fact = (
            f"the new weights are wrong in {'every parameter' if evidence.is_all_wrong else names}"
        )
    return Cause([fact], evidence.last_wrong, _only_owner(evidence), guesses)


def buffer_cause(evidence: Evidence) -> Cause:
    first, names = evidence.wrong[0], listed(evidence.wrong)
    subject = f"the buffers {names} are" if len(evidence.wrong) > 1 else f"the buffer {names} is"
    facts = [f"{subject} wrong after the step"]
    for one in evidence.wrong:
        if one.truth is not None and one.truth.dtype.kind == "i" and one.truth.size == 1:
            own = f"counts {one.pieces[0].values[0]}" if one.pieces else "counts nothing"
            facts.append(f"it {own} in {one.name}, and ref {one.truth[0]}")
            break
    guesses = ["a layer that is checkpointed updates its buffers again when it is recomputed"]
    updates_twice = any(x.recomputes_statistics for x in evidence.observed.recordings)
    return Cause(facts, first, owner(first.name), guesses if updates_twice else [])
