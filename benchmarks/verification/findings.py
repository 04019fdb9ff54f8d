"""Verify one finding of results.json with mpmath."""

from dataclasses import replace

import numpy as np

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.errors import CannotRun
from gradspec.oracle.graphs import observed_key, with_reference_draws
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from precise.differences import InMpmath
from precise.interpreter import OutOfReach
from precise.span import one_side
from verification.claims import Claims, is_one_call_and_backward
from verification.decisions import (
    CONFIRMED,
    FALSE_ALARM,
    NOT_CHECKABLE,
    UNDECIDED,
    Decision,
    decide_element,
    decide_subgradient,
)

NOT_REPEATED = "the reproducer did not repeat it"
_TIMEOUT = 300


class Rerunner:
    """Asks a backend again, for what a report does not hold: a whole gradient, or a draw."""

    def __init__(self):
        self.sessions = {}

    def __call__(self, backend, case):
        """The tensors on the first rank. A missing gradient is left out."""
        try:
            if backend not in self.sessions:
                self.sessions[backend] = Session(open_backend(backend), _TIMEOUT)
            sets = [*case.earlier, case.values]
            observation = self.sessions[backend].observe(case.runnable, case.mode, sets)[-1]
        except CannotRun as error:
            raise OutOfReach(f"it has to run again, but {error}") from error
        if observation.run_error:
            raise OutOfReach(f"it has to run again, but then {observation.run_error.message}")
        tensors = {key: ranks[0] for key, ranks in observation.tensors.items()}
        return {key: x.astype(np.float64) for key, x in tensors.items() if x is not None}

    def close(self):
        for session in self.sessions.values():
            session.close()


def verify(finding, case, rerun):
    """`rerun(backend, case)` gives the observed tensors, by key."""
    inputs = case.runnable.eager.inputs
    masks = [x.name for x in inputs if x.kind == "float" and np.isneginf(case.values[x.name]).any()]
    if not masks:
        return _verify(finding, case, rerun)
    # The right number is a limit, so it must hold whichever masks fall fastest.
    finite = (_with_stand_ins(case, masks, slope) for slope in (1, -1))
    decisions = [_verify(finding, each, lambda name, _: rerun(name, case)) for each in finite]
    return next((x for x in decisions if x.verdict != CONFIRMED), decisions[0])


def _with_stand_ins(case, names, slope):
    rng, values = np.random.default_rng(0), dict(case.values)
    for name in names:
        stand_ins = -3000 + slope * rng.uniform(-1500, 1500, values[name].shape)
        values[name] = np.where(np.isneginf(values[name]), stand_ins, values[name])
    return replace(case, values=values)


def _verify(finding, case, rerun):
    miss = finding["miss"]
    is_plain = isinstance(case.runnable, Structure) or is_one_call_and_backward(case.runnable)
    if not (miss or finding["kind"] == "gradient"):
        return Decision(NOT_CHECKABLE, "; ".join(_evidence(finding, case, is_plain)))
    if finding["confirmed"] is False:
        return Decision(FALSE_ALARM, NOT_REPEATED)
    if not is_plain:
        return Decision(NOT_CHECKABLE, "its script is not one plain call and one backward pass")
    try:
        seen = rerun(finding["backend"], case) if case.runnable.eager.draws else None
        claims = Claims(case, seen)
        if miss:
            numbers = float(miss["observed"]), float(miss["right"])
            decision = decide_element(claims, miss["key"], miss["index"], *numbers)
            if not (decision.is_between_sides and miss["key"].startswith("gradient of ")):
                return decision
        else:
            decision = Decision(UNDECIDED, "no one element is blamed, and the slopes are right")
        seen = seen or rerun(finding["backend"], case)
    except OutOfReach as obstacle:
        return Decision(UNDECIDED, str(obstacle))
    shows = (step for step in case.runnable.observe_steps if step.key.startswith("gradient of "))
    gradients = {s.of: seen.get(s.key, np.zeros(case.values[s.of].shape)) for s in shows}
    return decide_subgradient(claims, gradients) or decision


def _evidence(finding, case, is_plain):
    """For a finding without numbers. None of this decides whether a refusal is the fairer name."""
    yield NOT_REPEATED if finding["confirmed"] is False else "the reproducer repeats it"
    if is_plain and _has_a_finite_value(case):
        yield "the reference accepts the call and mpmath gives it a finite value"
    if finding.get("phase") == "backward":
        yield "it raised in backward after forward worked"
    if finding["modes"][0] != "eager":
        yield "the simplest failing mode is not eager"


def _has_a_finite_value(case):
    try:
        values = with_reference_draws(case.runnable, case.values)
        draws = {key: values[observed_key(key)] for key in case.runnable.eager.draws}
        quantity = Claims(case, draws).outputs()
        return one_side(quantity, InMpmath(quantity)).exists
    except (OutOfReach, *SHAPE_ERRORS):
        return False
