"""Run variations of a pinned case, to learn which inputs and dtypes its fault needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.extent import is_extreme
from gradspec.findings.known.wrong_elements import WrongElements, is_elementwise, only_node
from gradspec.findings.signature import Symptom
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import FORMATS, Array, by_parts
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.stacked import admits

_RESCALED_COPIES = 6
_ORDINARY_VALUE = 1.5
_GROSS_ERROR = 1e-3
_OTHER_DTYPE = {"float64": "float32", "float32": "float64"}


def failing_neighbours(
    session: Session, own: Condition, pinned: WrongElements, all_gradients: bool = False
) -> list[WrongElements]:
    """Return the cases near the pinned one that fail with the same symptom.

    With `all_gradients` they also run with every input differentiated, which may compile anew.
    """
    case, failure = pinned.case, pinned.failure
    if not (failure.is_wrong_number or failure.kind == "nan") or case.runnable.eager.draws:
        return []
    sets, cases = list(_nearby_values(case)), [case]
    if all_gradients and pinned.tells_inputs_apart:
        program = case.structure.program
        inputs = tuple(replace(x, differentiated=x.kind == "float") for x in program.inputs)
        if inputs != program.inputs:
            structure = replace(case.structure, program=replace(program, inputs=inputs))
            cases.append(replace(case, runnable=structure))
    return [
        WrongElements(replace(trial.case, earlier=case.earlier), part)
        for each in cases
        for trial in _run(session, each, sets, fresh=bool(case.earlier))
        if isinstance(trial.outcome, Failure)
        and (part := trial.outcome.part_like(failure)).is_further == failure.is_further
        and own.signature.symptom.is_same(Symptom.of_failure(part))
    ]


def failing_dtypes(session: Session, own: Condition, pinned: WrongElements) -> tuple[str, ...]:
    """Return the dtypes for a draft, without the other of float32 and float64 if that passes."""
    case, other = pinned.case, _OTHER_DTYPE.get(pinned.case.runnable.dtype)
    is_gross = own.kind in ("nan", "raised") or abs(pinned.error or 0) >= _GROSS_ERROR
    if own.dtypes or not (own.ops and other and is_gross) or is_extreme(own):
        return own.dtypes
    if not case.runnable.straight_nodes or case.runnable.eager.draws or case.earlier:
        return ()
    if session.target.lacks_dtype(other):
        return ()
    runnable = case.runnable.with_dtype(other)
    floats = {x.name for x in runnable.slots if x.kind == "float"}
    sets = [
        {k: runnable.format.as_input(x) if k in floats else x for k, x in values.items()}
        for values in (case.values, *_nearby_values(case))
    ]
    trials = _run(session, replace(case, runnable=runnable), sets, fresh=True)
    passes = trials and all(isinstance(trial.outcome, Agreement) for trial in trials)
    return tuple(sorted(FORMATS.keys() - {other})) if passes else ()


def _run(session: Session, case: Case, sets: Sequence[Values], fresh: bool) -> list[Trial]:
    batch = CaseBatch(case.runnable)
    try:
        batch.add(sets)
    except SHAPE_ERRORS:
        return []
    return list(batch.run(session, case.mode, case.earlier, fresh))


def _scaled(values: Array, factors: Array) -> Array:
    """Scale each part, since a complex product would turn an infinity into NaN."""
    return by_parts(lambda part: part * factors, values)


def _nearby_values(case: Case) -> Iterator[Values]:
    """Yield the inputs rescaled, negated, with one set to an ordinary number, and swapped."""
    runnable, values, rng = case.runnable, case.values, np.random.default_rng(0)
    floats = [x for x in runnable.eager.inputs if x.kind == "float"]
    changes = [
        {x.name: _scaled(values[x.name], 2 ** rng.uniform(-0.7, 0.7, x.shape)) for x in floats}
        for _ in range(_RESCALED_COPIES)
    ]
    node = only_node(case)
    elementwise = node and is_elementwise(node.op)
    if elementwise:
        changes += [{x.name: -own[x.name] for x in floats} for own in (values, *changes)]
        changes += [{x.name: np.full(x.shape, _ORDINARY_VALUE)} for x in floats]
    for x, y in combinations(floats if node else (), 2):
        if x.shape == y.shape or (elementwise and values[x.name].size and values[y.name].size):
            pairs = ((x, y), (y, x))
            changes.append({a.name: np.resize(values[b.name], a.shape) for a, b in pairs})
    for change in changes:
        new = {**values, **{name: runnable.format.as_input(x) for name, x in change.items()}}
        if all(admits(x, new[x.name]) for x in floats):
            yield new
