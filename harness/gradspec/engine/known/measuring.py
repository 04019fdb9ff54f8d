"""Measuring the extent of a fault, from its pinned case, from cases near it, and from a search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.extent import (
    ORDER,
    Extent,
    factors_like,
    is_extreme,
    is_further,
    is_sum,
    relative_error,
    unexplained,
)
from gradspec.findings.known.wrong_elements import (
    ANY_ARGUMENT,
    SIGNS,
    Masks,
    Trigger,
    WrongElements,
    arguments_of,
    choices_of,
    holds,
    is_elementwise,
    only_node,
    parameters_of,
    size_of,
)
from gradspec.findings.traits import VALUE_TESTS
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import FORMATS
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.signature import signature
from gradspec.program.usage import Derivative

_NEARBY = 6
FEWEST_SCALED = 3
"""So many cases must be wrong by one factor. Any one number is some multiple of another."""
_SMALLEST_SCALING = 1e-5
_LEAST_ELEMENTWISE, _LEAST_SIZE = 5, 16
_GROSS = 1e-3
_ORDINARY = 1.5
_WIDE = ("float64", "float32")

Sample = tuple[WrongElements, Masks]
"""A failed case, and those of its wrong elements that no other fault explains."""


def neighbours(
    session: Session, own: Condition, pinned: WrongElements, is_new: bool
) -> list[WrongElements]:
    """The cases near the pinned one that fail alike.

    For a new finding, every input is differentiated in them, which may take a compilation.
    """
    case, failure = pinned.case, pinned.failure
    if not (failure.is_wrong_number or failure.kind == "nan") or case.runnable.eager.draws:
        return []
    sets, runnables = list(_nearby_values(case)), [case.runnable]
    if is_new and _names_gradients(pinned):
        program = case.structure.program
        inputs = tuple(replace(x, differentiated=x.kind == "float") for x in program.inputs)
        whole = replace(case.structure, program=replace(program, inputs=inputs))
        runnables += [whole] * (whole != case.runnable)
    found = []
    for runnable in runnables:
        batch = CaseBatch(runnable)
        try:
            batch.add(sets)
        except SHAPE_ERRORS:
            continue
        for trial in batch.run(session, case.mode, case.earlier, fresh=bool(case.earlier)):
            if isinstance(trial.outcome, Failure) and trial.outcome.symptom == own.symptom:
                found.append(
                    WrongElements(replace(trial.case, earlier=case.earlier), trial.outcome)
                )
    return found


def _nearby_values(case: Case) -> Iterator[Values]:
    """Scaled; with the signs changed; with one input ordinary; and with the inputs exchanged."""
    runnable, values, rng = case.runnable, case.values, np.random.default_rng(0)
    floats = [x for x in runnable.eager.inputs if x.kind == "float"]
    changes = [
        {x.name: values[x.name] * 2 ** rng.uniform(-0.7, 0.7, x.shape) for x in floats}
        for _ in range(_NEARBY)
    ]
    node = only_node(case)
    is_aligned = node and is_elementwise(node.op)
    if is_aligned:
        changes += [{x.name: -own[x.name] for x in floats} for own in (values, *changes)]
        changes += [{x.name: np.full(x.shape, _ORDINARY)} for x in floats]
    for x, y in combinations(floats if node else (), 2):
        if x.shape == y.shape or (is_aligned and values[x.name].size and values[y.name].size):
            pairs = ((x, y), (y, x))
            changes.append({a.name: np.resize(values[b.name], a.shape) for a, b in pairs})
    for change in changes:
        new = {**values, **{name: runnable.format.as_input(x) for name, x in change.items()}}
        if all(x.domain.admits(new[x.name]) for x in floats):
            yield new


def measured(own: Condition, pinned: WrongElements, samples: Sequence[Sample]) -> Extent:
    """The narrowest extent that explains the samples, of which the first is the pinned case."""
    direct = [sample for sample in samples if not is_further(own, sample[0])]
    where = frozenset(t for t in _triggers(own, pinned) if all(_is_met(t, x) for x in direct))
    gradients = _wrong_gradients(pinned, direct) if own.ops else frozenset()
    lone = [wrong.case for wrong, _ in samples if own.ops and only_node(wrong.case)]
    options = frozenset.intersection(*map(choices_of, lone)) if lone else frozenset[str]()
    extent = Extent(
        where=where, gradients=gradients, options=options, least_size=_least_size(own, lone)
    )
    if not (pinned.has_sizes and (miss := pinned.failure.miss)):
        return extent
    sized = [(wrong, masks) for wrong, masks in direct if wrong.has_sizes]
    further = (x for x in samples if x[0].has_sizes and is_further(own, x[0]))
    largest = max(wrong.largest_error(masks) for wrong, masks in sized)
    downstream = [wrong.gradient_error for wrong, _ in sized]
    downstream += [wrong.largest_error(masks) for wrong, masks in further]
    # A wrong gradient spoils those computed from it, but a wrong result need not spoil any.
    downstream += [largest] * (own.site == "backward")
    plain = [x for x in sized if not any(is_sum(own, x[0], key) for key in x[1])]
    factor = _factor(own, pinned)
    if factor is not None and not _are_scaled(plain, factor):
        factor = None
    error = relative_error(miss.observed, miss.right)
    error, largest, behind = (float(f"{size:.3g}") for size in (error, largest, max(downstream)))
    return replace(
        extent, error=error, largest_error=largest, downstream_error=behind, factor=factor
    )


def _least_size(own: Condition, cases: Sequence[Case]) -> int | None:
    """Half that of the smallest case, if shrinking cannot have stopped there for another reason."""
    is_plain = own.is_of_numbers or own.kind == "nan"
    if not cases or not is_plain or is_extreme(own) or "slight" in own.traits:
        return None
    size = min(map(size_of, cases))
    if all(map(is_elementwise, own.ops)):
        return size // 2 if size >= _LEAST_ELEMENTWISE else None
    # Another choice of options may need fewer elements, and a matrix needs its rows.
    return size // 4 if size >= _LEAST_SIZE and not own.traits else None


def inferred(session: Session, own: Condition, pinned: WrongElements) -> Extent:
    """For an entry that states no extent. One case tells little, so this one is wide."""
    node, sample = only_node(pinned.case), (pinned, pinned.masks)
    is_aligned = bool(node and own.ops and is_elementwise(node.op))
    extent = replace(measured(own, pinned, [sample]), options=frozenset())
    near = neighbours(session, own, pinned, is_new=False) if is_aligned or extent.gradients else []
    if extent.largest_error is not None:
        largest = min(ORDER * extent.largest_error, 1)
        downstream = min(max(ORDER * largest, extent.downstream_error or 0, 1e-2), 1)
        extent = replace(extent, largest_error=largest, downstream_error=downstream)
        if (factor := _factor(own, pinned)) is not None and has_no_choices(pinned.case):
            # Some of the neighbours may meet another fault, which must not widen this one.
            alike = [x for x in near if x.has_sizes and _is_scaled((x, x.masks), factor, 1.02)]
            extent = replace(extent, factor=factor if len(alike) >= FEWEST_SCALED else None)
    sized = replace(extent, where=frozenset(), gradients=frozenset())
    own_fault = [(x, x.masks) for x in near if not unexplained([(own, sized)], x)]
    kept = (
        t
        for t in extent.where
        if _is_proven(t, extent, own) or all(_is_met(t, x) for x in own_fault)
    )
    gradients = extent.gradients and _wrong_gradients(pinned, [sample, *own_fault])
    return replace(extent, where=frozenset(kept), gradients=gradients)


def _is_proven(trigger: Trigger, extent: Extent, own: Condition) -> bool:
    """Shrinking tried ordinary positive numbers, so a neighbour with those meets another fault."""
    if trigger.trait in SIGNS:
        return trigger.trait == "negative" and not is_extreme(own)
    named = {t.argument for t in extent.where if t.trait == trigger.trait} - {ANY_ARGUMENT}
    return len(named) > 1 or trigger.argument == ANY_ARGUMENT


def has_no_choices(case: Case) -> bool:
    """Whether no shape, option or other input could change the factor of a fault."""
    node = only_node(case)
    own = node and is_elementwise(node.op) and signature(node.op)
    return bool(own and len(own.inputs) == 1 and not own.options)


def _triggers(own: Condition, pinned: WrongElements) -> Iterator[Trigger]:
    """Those that shrinking had to keep. The caller sees which of them every sample meets."""
    node, arguments = only_node(pinned.case), arguments_of(pinned.case)
    if not node or not own.ops or own.kind == "raised":
        return
    is_probed = is_elementwise(node.op) and (pinned.has_sizes or own.kind == "nan")
    for trait in own.traits & VALUE_TESTS.keys():
        names = [name for name, x in arguments.items() if VALUE_TESTS[trait](x).any()]
        if trait != "zero":  # Shrinking leaves a Python number as it is.
            given = dict(zip(signature(node.op).inputs, node.arguments, strict=True))
            names = [name for name in names if isinstance(given[name], str)]
        # If one argument has the trait, only a probe can tell whether another would do as well.
        if is_probed or len(names) > 1:
            yield from (Trigger(name, trait) for name in (ANY_ARGUMENT, *names))
    # Whether a slight error leaves its band is a matter of luck, and not of the sign.
    if is_probed and len(signature(node.op).inputs) == 1 and not pinned.failure.is_slight:
        yield from (Trigger(name, sign) for name in arguments for sign in SIGNS)


def _is_met(trigger: Trigger, sample: Sample) -> bool:
    wrong, masks = sample
    if not only_node(wrong.case):
        return True
    return all(holds([trigger], wrong.case, mask.shape)[mask].all() for mask in masks.values())


def _names_gradients(wrong: WrongElements) -> bool:
    node, failure = only_node(wrong.case), wrong.failure
    is_reverse = failure.site == "backward" and wrong.case.usage.derivative == Derivative.REVERSE
    is_plain = bool(failure.observed) and not failure.refutation
    return bool(node and is_reverse and is_plain and len(signature(node.op).inputs) > 1)


def _wrong_gradients(pinned: WrongElements, samples: Sequence[Sample]) -> frozenset[str]:
    """All the inputs of the op, but for those whose gradients were seen, and never seen wrong."""
    if not (_names_gradients(pinned) and (node := only_node(pinned.case))):
        return frozenset()
    right, wrong = set[str](), set[str]()
    for sample, masks in (sample for sample in samples if _names_gradients(sample[0])):
        right.update(*(parameters_of(sample.case, x) for x in sample.case.runnable.checked))
        # The gradient of a tensor that is given twice does not say which of the two is wrong.
        named = (sample.parameters(key) for key in masks)
        wrong.update(*(names for names in named if len(names) == 1 or sample is pinned))
    return frozenset(signature(node.op).inputs.keys() - (right - wrong) if right - wrong else ())


def _factor(own: Condition, pinned: WrongElements) -> float | None:
    miss = pinned.failure.miss
    if not (miss and miss.right) or is_extreme(own):
        return None
    factor = float(f"{miss.observed / miss.right + 0.0:.7g}")
    return factor if _SMALLEST_SCALING <= abs(factor - 1) < 1 / _SMALLEST_SCALING else None


def _are_scaled(samples: Sequence[Sample], factor: float) -> bool:
    exact = sum(_is_scaled(sample, factor, 1.02) for sample in samples)
    return exact >= FEWEST_SCALED and all(_is_scaled(sample, factor, 2) for sample in samples)


def _is_scaled(sample: Sample, factor: float, within: float) -> bool:
    wrong, masks = sample
    ends = factors_like(factor, within)
    return all(wrong.is_scaled(key, *ends)[mask].all() for key, mask in masks.items())


def dtypes_at_fault(session: Session, own: Condition, pinned: WrongElements) -> tuple[str, ...]:
    """All but the other of float32 and float64, if the pinned case plainly passes in that."""
    case, miss = pinned.case, pinned.failure.miss
    is_gross = bool(
        pinned.has_sizes and miss and abs(relative_error(miss.observed, miss.right)) >= _GROSS
    )
    is_plain = own.ops and not is_extreme(own) and (is_gross or own.kind in ("nan", "raised"))
    if own.dtypes or not is_plain or case.runnable.dtype not in _WIDE or case.runnable.eager.draws:
        return own.dtypes
    (other,) = set(_WIDE) - {case.runnable.dtype}
    if session.target.lacks_dtype(other) or not case.runnable.straight_nodes or case.earlier:
        return ()
    batch = CaseBatch(runnable := case.runnable.with_dtype(other))
    floats = {x.name for x in runnable.slots if x.kind == "float"}
    sets = [case.values, *_nearby_values(case)]
    try:
        batch.add(
            [
                {k: runnable.format.as_input(x) if k in floats else x for k, x in own.items()}
                for own in sets
            ]
        )
    except SHAPE_ERRORS:
        return ()
    outcomes = [trial.outcome for trial in batch.run(session, case.mode)]
    passes = outcomes and all(isinstance(outcome, Agreement) for outcome in outcomes)
    return tuple(sorted(FORMATS.keys() - {other})) if passes else ()
