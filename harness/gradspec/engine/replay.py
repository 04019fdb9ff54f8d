"""Run one saved case again."""

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Refused
from gradspec.engine.shrink.shrinker import with_several_draws
from gradspec.oracle.comparison import Agreement, Outcome
from gradspec.oracle.evidence import NOT_SPLIT
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.modes import Mode


def _splits_nothing(case: Case) -> bool:
    """Shrinking may leave only replicas, and then no rank can show a shard."""
    script = case.script
    return not any(isinstance(axis, int) for x in script.inputs for axis in script.layout(x.name))


def replay(session: Session, case: Case) -> Outcome:
    """Replay a case. It passes only if it was judged, and there is evidence that its mode ran."""
    if reason := session.target.lacks(case.mode):
        return Unjudgeable(reason)
    if not case.runnable.suits(case.mode):
        if case.mode.is_dynamic and not case.runnable.suits(Mode.parse("static:dynamic")):
            return Unjudgeable(f"no size is above 1, so {case.mode} has none to keep symbolic")
        return Unjudgeable(f"forward mode saves nothing, so {case.mode} means nothing for it")
    batch = CaseBatch(case.runnable)
    try:
        batch.add(with_several_draws(case.runnable, case.values))
    except SHAPE_ERRORS as error:
        return Unjudgeable(f"the reference does not take its values: {error}")
    outcomes: list[Outcome] = []
    for trial in batch.run(session, case.mode, case.earlier):
        if isinstance(trial.outcome, Failure):
            return trial.outcome
        if isinstance(trial.outcome, Refused):
            outcomes.append(Unjudgeable(trial.outcome.reason))
        elif trial.unproven and not (trial.unproven == NOT_SPLIT and _splits_nothing(case)):
            outcomes.append(Unjudgeable(str(trial.unproven)))
        else:
            outcomes.append(trial.outcome)
    outcomes += map(Unjudgeable, [*batch.dropped, "one of its earlier calls did not finish"])
    return next((outcome for outcome in outcomes if isinstance(outcome, Agreement)), outcomes[0])
