"""Measure the extent of a fault from its failed cases."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gradspec.backends.session import Session
from gradspec.engine.known.nearby import failing_neighbours
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.extent import ORDER, Extent, is_extreme, is_further, is_high, is_sum
from gradspec.findings.known.wrong_elements import (
    SIGNS,
    Trigger,
    WrongElements,
    arguments_of,
    is_elementwise,
    is_unary,
    named_options,
    only_node,
    parameters_of,
    size_of,
)
from gradspec.findings.severity import rate
from gradspec.findings.signature import ANY
from gradspec.findings.traits import VALUE_TESTS
from gradspec.program.case import Case
from gradspec.program.signature import signature

CASES_FOR_A_FACTOR = 3
"""How many cases must be wrong by the same factor. Any one number is a multiple of any other."""
_EXACTLY, _ROUGHLY = 1.02, 2
"""Tolerances on a factor: see `factor_range`."""
_SMALLEST_SCALING = 1e-5
_LEAST_ELEMENTWISE_SIZE, _LEAST_SIZE = 5, 16


def measured(own: Condition, pinned: WrongElements, samples: Sequence[WrongElements]) -> Extent:
    """Return the narrowest extent that explains the samples. The first is of the pinned case."""
    direct = [x for x in samples if not is_further(own, x)]
    one_op = [x.case for x in samples if own.ops and only_node(x.case)]
    extent = Extent(
        where=frozenset(t for t in _triggers(own, pinned) if all(x.meets(t) for x in direct)),
        gradients=_wrong_gradients(pinned, direct) if own.ops else frozenset(),
        options=frozenset.intersection(*map(named_options, one_op)) if one_op else frozenset(),
        least_size=_least_size(own, one_op),
    )
    is_low = own.ops and rate(pinned.case, pinned.failure).ground == "extreme"
    if is_low and not any(only_node(x.case) and is_high(x) for x in samples):
        extent = replace(extent, severity="low")
    if pinned.error is None:
        return extent
    sized = [x for x in direct if x.has_sizes]
    largest = max(x.largest_error for x in sized)
    downstream = [x.gradient_error for x in sized]
    downstream += [x.largest_error for x in samples if x.has_sizes and is_further(own, x)]
    # A wrong gradient carries over into further derivatives, but a wrong result need not.
    if own.site == "backward":
        downstream.append(largest)
    unsummed = [x for x in sized if not any(is_sum(own, x, key) for key in x.masks)]
    factor = _factor(own, pinned)
    if factor is not None and not (
        _is_common(factor, unsummed) and all(x.all_scaled_by(factor, _ROUGHLY) for x in unsummed)
    ):
        factor = None
    error, largest, down = (float(f"{x:.3g}") for x in (pinned.error, largest, max(downstream)))
    return replace(extent, error=error, largest_error=largest, downstream_error=down, factor=factor)


def inferred(session: Session, own: Condition, pinned: WrongElements) -> Extent:
    """Return an extent for an entry that states none. One case shows little, so it is wide."""
    node = only_node(pinned.case)
    # The pinned case of such an entry need not be the mildest one, so it shows no severity.
    extent = replace(measured(own, pinned, [pinned]), options=frozenset(), severity=None)
    needs_neighbours = (node and own.ops and is_elementwise(node.op)) or extent.gradients
    near = failing_neighbours(session, own, pinned) if needs_neighbours else []
    if extent.largest_error is not None:
        largest = min(ORDER * extent.largest_error, 1)
        downstream = min(max(ORDER * largest, extent.downstream_error or 0, 1e-2), 1)
        extent = replace(extent, largest_error=largest, downstream_error=downstream)
        if (factor := _factor(own, pinned)) is not None and is_unary(pinned.case):
            # Some neighbours may hit another fault, so not all of them need to have the factor.
            extent = replace(extent, factor=factor if _is_common(factor, near) else None)
    sizes_only = replace(extent, where=frozenset(), gradients=frozenset())
    alike = [x for x in near if not sizes_only.unexplained(own, x)]
    kept = (t for t in extent.where if _is_proven(t, extent, own) or all(x.meets(t) for x in alike))
    gradients = extent.gradients and _wrong_gradients(pinned, [pinned, *alike])
    return replace(extent, where=frozenset(kept), gradients=gradients)


def _least_size(own: Condition, cases: Sequence[Case]) -> int | None:
    """Return a fraction of the smallest case's size, if size is what stopped the shrinking."""
    has_numbers = own.signature.symptom.is_wrong_number or own.kind == "nan"
    if not cases or not has_numbers or is_extreme(own) or "slight" in own.traits:
        return None
    size = min(map(size_of, cases))
    if all(map(is_elementwise, own.ops)):
        return size // 2 if size >= _LEAST_ELEMENTWISE_SIZE else None
    # Other options may need fewer elements, and a matrix cannot shrink below its rows.
    return size // 4 if size >= _LEAST_SIZE and not own.traits else None


def _triggers(own: Condition, pinned: WrongElements) -> Iterator[Trigger]:
    """Yield the candidate triggers: the properties of the arguments that survived shrinking."""
    node, arguments = only_node(pinned.case), arguments_of(pinned.case)
    if not node or not own.ops or own.kind == "raised":
        return
    has_neighbours = is_elementwise(node.op) and (pinned.has_sizes or own.kind == "nan")
    for trait in own.traits & VALUE_TESTS.keys():
        names = [name for name, x in arguments.items() if VALUE_TESTS[trait](x).any()]
        if trait != "zero":  # Shrinking leaves a Python number as it is.
            given = dict(zip(signature(node.op).inputs, node.arguments, strict=True))
            names = [name for name in names if isinstance(given[name], str)]
        # If one argument has the trait, only neighbours can show whether another would do too.
        if has_neighbours or len(names) > 1:
            yield from (Trigger(name, trait) for name in (ANY, *names))
    # Whether a slight error leaves its band depends on luck, and not on the sign.
    if has_neighbours and len(signature(node.op).inputs) == 1 and not pinned.failure.is_slight:
        yield from (Trigger(name, sign) for name in arguments for sign in SIGNS)


def _is_proven(trigger: Trigger, extent: Extent, own: Condition) -> bool:
    """Whether shrinking, which tries ordinary positive numbers, showed the trigger is needed."""
    if trigger.trait in SIGNS:
        return trigger.trait == "negative" and not is_extreme(own)
    named = {t.argument for t in extent.where if t.trait == trigger.trait} - {ANY}
    return len(named) > 1 or trigger.argument == ANY


def _wrong_gradients(pinned: WrongElements, samples: Sequence[WrongElements]) -> frozenset[str]:
    """Return the op's inputs, without those whose gradients were checked and always right."""
    if not (pinned.tells_inputs_apart and (node := only_node(pinned.case))):
        return frozenset()
    checked, wrong = set[str](), set[str]()
    for sample in (sample for sample in samples if sample.tells_inputs_apart):
        checked.update(*(parameters_of(sample.case, x) for x in sample.case.runnable.checked))
        # The gradient of a tensor that is passed twice does not show which of the two is wrong.
        named = (sample.parameters(key) for key in sample.masks)
        wrong.update(*(names for names in named if len(names) == 1 or sample.case is pinned.case))
    right = checked - wrong
    return frozenset(signature(node.op).inputs.keys() - right if right else ())


def _factor(own: Condition, pinned: WrongElements) -> float | None:
    miss = pinned.failure.miss
    if not (miss and miss.right) or is_extreme(own):
        return None
    factor = float(f"{miss.observed / miss.right + 0.0:.7g}")  # Adding 0.0 turns -0.0 into 0.0.
    return factor if _SMALLEST_SCALING <= abs(factor - 1) < 1 / _SMALLEST_SCALING else None


def _is_common(factor: float, samples: Sequence[WrongElements]) -> bool:
    exact = [x for x in samples if x.has_sizes and x.all_scaled_by(factor, _EXACTLY)]
    return len(exact) >= CASES_FOR_A_FACTOR
