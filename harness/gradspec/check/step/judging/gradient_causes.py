"""Tell why the gradients of a step are wrong, and in which layer that begins."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from gradspec.check.step.judging import patterns
from gradspec.check.step.judging.comparison import Comparison
from gradspec.check.step.judging.distance import distance
from gradspec.check.step.judging.evidence import Cause, Evidence, error_sentence, owner
from gradspec.check.step.judging.layers import LayerComparison, is_inside
from gradspec.text import counted, first_few

_LEAST_LOSS_SCALE = 128


def gradient_cause(evidence: Evidence, trace: Callable[[], LayerComparison | None]) -> Cause:
    """`trace` runs both sides again, to compare their layers in the first optimizer step."""
    number = evidence.stage.number
    cause = (
        _untied(evidence) or _scaled(evidence) or _by_layer(evidence, None if number else trace())
    )
    first, *facts = cause.facts
    if number:
        first = f"in optimizer step {number + 1}, {first}"
        if _keeps_old_gradients(evidence):
            facts.append(
                "they still hold the gradients of the step before, so zero_grad is missing"
            )
    if evidence.loss:
        facts.append(evidence.loss_sentence())
    return replace(cause, facts=[first, *facts])


def _untied(evidence: Evidence) -> Cause | None:
    step = evidence.comparer.step
    for one in (one for one in evidence.wrong if one.name in step.weights.parameters):
        if names := patterns.untied_names(one, step.weights.parameters[one.name].names):
            fact = f"{' and '.join(names)} are one tied weight, but in step they came untied"
            return Cause([fact, "each has only a part of the gradient"], one, owner(one.name))
        if step.ref.port and len(twins := step.ref.port.twins(one.name)) > 1:
            fact = f"{first_few(twins)} are one tied weight in ref_model, but untied in model"
            return Cause([fact], one, owner(one.name))
    return None


def _scaled(evidence: Evidence) -> Cause | None:
    if not any(one.pieces for one in evidence.tensors):
        moment = "the optimizer steps" if evidence.observed.optimizer_steps else "step returns"
        return Cause([f"no parameter has a gradient when {moment}"], evidence.last_wrong)
    factors = patterns.common_factors(evidence.sharp) if len(evidence.sharp) > 1 else {}
    # In half precision a small factor is certain only in the sharper tensors.
    if not factors or 2 * sum(x.is_wrong for x in evidence.sharp) < len(evidence.sharp):
        return None
    fact = f"every gradient is {patterns.times_the_right_one(factors)}"
    guesses = _meanings(evidence, list(factors.values()))
    return Cause([fact], evidence.last_wrong, None, guesses, max(factors.values()))


def _meanings(evidence: Evidence, factors: Sequence[float]) -> list[str]:
    if len(set(map(patterns.factor_text, factors))) > 1:
        return ["each rank scales its gradients by a number of its own, such as a local norm"]
    if (factor := factors[0]) <= 0:
        return []
    counts = {"ranks": len(evidence.observed.recordings), "micro-batches": evidence.micro_batches}
    for fault, ratio in (("is missing", factor), ("is made twice", 1 / factor)):
        fitting = {
            word: n for word, n in counts.items() if n and n > 1 and abs(ratio / n - 1) < 0.01
        }
        if divisors := " or the ".join(f"{n} {word}" for word, n in fitting.items()):
            return [f"that would follow if a division by the {divisors} {fault}"]
    if factor >= _LEAST_LOSS_SCALE and abs(math.log2(factor) - round(math.log2(factor))) < 0.01:
        return ["that looks like a loss scale which was not undone"]
    return []


def _by_layer(evidence: Evidence, layers: LayerComparison | None) -> Cause:
    disagreement, tensor = evidence.disagreement(), evidence.last_wrong
    if layers and (forward := layers.first_wrong_forward()):
        layer, where = forward
        inside = (one for one in evidence.wrong if layer and is_inside(one.name, layer))
        place = f"first wrong in {layer}, in the forward pass" if layer else "forward is wrong"
        return Cause([f"{place}: {where}", *disagreement], next(inside, tensor), layer)
    layer, passes_on = owner(tensor.name), False
    if layers and layer:
        layer, passes_on = layers.first_wrong_backward(layer)
    if layers and not passes_on and (custom := _custom_backward_after(evidence, layers)):
        layer, passes_on = custom, True
    if not tensor.pieces and passes_on and is_inside(tensor.name, layer or ""):
        layer, passes_on = owner(tensor.name), False  # The graph is cut there, inside that layer.
    has_layers = len({owner(one.name) for one in evidence.sharp}) > 1
    if evidence.is_all_wrong and not passes_on and (has_layers or not layer):
        return Cause(disagreement, tensor) if disagreement else _of_the_whole(evidence, layers)
    place = _place(evidence, layer)
    if passes_on:
        spoiled = counted(len(evidence.wrong), "parameter")
        how = f"{layer} gets a right gradient and passes on a wrong one, which spoils {spoiled}"
        return Cause([place, how, *disagreement], tensor, layer)
    state = _without_gradients(evidence) or _state(tensor)
    facts = [*disagreement, place] if disagreement else [place, state]
    tied = evidence.comparer.step.weights.parameters.get(tensor.name)
    if tied and len(tied.names) > 1:
        facts.append(f"{' and '.join(tied.names)} are one tied weight, so look at each use of it")
    # In a flat pytree each parameter is a layer, unless it is the whole model.
    is_layer = layers and {tensor.name} < {x.layer for x in layers.order}
    return Cause(facts, tensor, layer or (tensor.name if is_layer else None))


def _without_gradients(evidence: Evidence) -> str | None:
    """Name the largest module around the last wrong parameter in which none has a gradient."""
    found, layer = None, owner(evidence.last_wrong.name)
    while layer and not any(x.pieces for x in evidence.tensors if is_inside(x.name, layer)):
        found, layer = layer, owner(layer)
    reasons = "it is frozen, detached, or in a reentrant checkpoint whose inputs need none"
    return found and f"no parameter of {found} has a gradient, as when {reasons}"


def _custom_backward_after(evidence: Evidence, layers: LayerComparison) -> str | None:
    """Return the first right layer, if it has a custom backward and all before it are wrong."""
    right = next((one for one in evidence.sharp if not one.is_wrong), None)
    if not right or evidence.tensors.index(right) < evidence.tensors.index(evidence.wrong[-1]):
        return None
    if owner(right.name) == owner(evidence.wrong[-1].name) or evidence.disagreement():
        return None
    return next((x for x in (right.name, owner(right.name)) if x in layers.custom_backwards), None)


def _place(evidence: Evidence, layer: str | None) -> str:
    last = evidence.wrong[-1]
    later = [x.name for x in evidence.tensors[evidence.tensors.index(last) + 1 :] if x.is_sharp]
    own = owner(last.name) or last.name
    others = (x for x in later if not is_inside(x, layer or "") and owner(x) != own)
    place = f"first wrong in {layer or evidence.last_wrong.name}"
    return f"{place}; {owner(right) or right} is right" if (right := next(others, None)) else place


def _state(one: Comparison) -> str:
    if not one.pieces:
        return f"{one.name} has no gradient"
    if one.truth is None:
        return f"{one.name} has a gradient, and in ref it has none"
    remark = patterns.remark(one)
    return f"the gradient of {one.name} is {remark}" if remark else error_sentence(one)


def _of_the_whole(evidence: Evidence, layers: LayerComparison | None) -> Cause:
    if not all(math.isfinite(one.worst.norm) for one in evidence.wrong):
        return Cause(["every gradient is wrong, and some are not finite"], evidence.last_wrong)
    errors = sorted(one.relative(one.worst.norm) for one in evidence.sharp)
    percent = float(f"{100 * errors[len(errors) // 2]:.2g}")
    guess = (
        "the output of every layer is right, so look at the loss and at how its parts are weighted"
    )
    if evidence.splits_the_batch:
        guess += ", as in a mean of the means of micro-batches or ranks"
        if (evidence.micro_batches or 0) > 1 and evidence.loss and not evidence.loss.is_wrong:
            guess += ", or a micro-batch whose gradient is lost"
    guesses = [guess] if layers and layers.outputs_are_right else []
    fact = f"every gradient is wrong, typically by {percent:g}%"
    return Cause([fact], evidence.last_wrong, guesses=guesses)


def _keeps_old_gradients(evidence: Evidence) -> bool:
    stages = evidence.stage, evidence.stage._replace(number=evidence.stage.number - 1)

    def keeps(one: Comparison) -> bool:
        assert one.truth is not None
        now, before = (evidence.observed.whole(x, one.name, one.truth.size) for x in stages)
        if now is None or before is None:
            return False
        return distance(now - before, one.truth).norm <= 4 * one.allowance.norm

    sharp = [one for one in evidence.wrong if one.is_sharp]
    return bool(sharp) and all(map(keeps, sharp))
