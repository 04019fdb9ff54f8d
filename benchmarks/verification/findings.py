"""Verify one finding of results.json with mpmath."""

import re
from dataclasses import replace
from functools import cache, partial

import numpy as np

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.errors import CannotRun
from gradspec.oracle.graphs import observed_key, with_reference_draws
from gradspec.program.calls import each_call, values_of_call
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from precise.differences import InMpmath
from precise.interpreter import OutOfReach
from precise.span import one_side
from verification.claims import Claims
from verification.complex_cases import decide_complex
from verification.decisions import (
    CONFIRMED,
    FALSE_ALARM,
    NOT_CHECKABLE,
    UNDECIDED,
    Decision,
    decide_element,
    decide_subgradient,
)
from verification.execution import NotCheckable
from verification.masks import decide_infinite, masks_of, with_stand_ins

NOT_REPEATED = "the reproducer did not repeat it"
_TIMEOUT = 300
_IN_A_CALL = re.compile(r"(.*) in call (\d+)")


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
    if not (finding["miss"] or finding["kind"] == "gradient"):
        return Decision(NOT_CHECKABLE, "; ".join(_evidence(finding, case)))
    if finding["confirmed"] is False:
        return Decision(FALSE_ALARM, NOT_REPEATED)
    if case.runnable.has_complex:
        return decide_complex(finding["miss"], case)
    observe = cache(lambda: rerun(finding["backend"], case))
    try:
        decisions = [_with_masks(*call) for call in _blamed_calls(finding["miss"], case, observe)]
    except OutOfReach as obstacle:
        return Decision(UNDECIDED, str(obstacle))
    except NotCheckable as obstacle:
        return Decision(NOT_CHECKABLE, str(obstacle))
    except (*SHAPE_ERRORS, MemoryError) as error:
        return Decision(NOT_CHECKABLE, f"its forward program cannot be run: {error!r}")
    return next((x for x in decisions if x.verdict == CONFIRMED), decisions[0])


def _calls(case):
    """Each call as a case of its own, since no call may depend on another."""
    if not case.usage.calls:
        return [case]
    calls = []
    for index, call in enumerate(each_call(case.runnable)):
        values = values_of_call(case.values, index)
        if not call.differentiated:  # It has no backward pass, and so no cotangents.
            values |= {x.name: np.zeros(x.shape) for x in call.cotangents}
        calls.append(replace(case, runnable=call, values=values, earlier=()))
    return calls


def _blamed_calls(miss, case, observe):
    """Yield the miss, the case and the observation under the keys that the call has by itself."""

    def split(key):
        found = case.usage.calls and _IN_A_CALL.fullmatch(key)
        return (found[1], int(found[2]) - 1) if found else (key, 0)

    def observed(index):
        return {split(key)[0]: x for key, x in observe().items() if split(key)[1] == index}

    calls = _calls(case)
    if miss:
        key, index = split(miss["key"])
        yield miss | {"key": key}, calls[index], partial(observed, index)
    else:
        yield from ((None, call, partial(observed, index)) for index, call in enumerate(calls))


def _with_masks(miss, case, observe):
    if not masks_of(case):
        return _decision(miss, case, observe)
    if miss and np.isinf(float(miss["right"])):

        def claim_of(finite):
            return _claims(finite, observe).element(miss["key"], miss["index"])

        return decide_infinite(case, claim_of, float(miss["observed"]), float(miss["right"]))
    decisions = [_decision(miss, finite, observe) for finite in with_stand_ins(case)]
    return next((x for x in decisions if x.verdict != CONFIRMED), decisions[0])


def _claims(case, observe):
    return Claims(case, observe() if case.runnable.eager.draws else None)


def _decision(miss, case, observe):
    script, claims = case.runnable.eager, _claims(case, observe)
    decision = Decision(UNDECIDED, "no one element is blamed, and the slopes are right")
    if miss:
        numbers = float(miss["observed"]), float(miss["right"])
        decision = decide_element(claims, miss["key"], miss["index"], *numbers)
        if not (decision.is_between_sides and miss["key"].startswith("gradient of ")):
            return decision
    seen = observe()
    gradients = {
        name: seen.get(step.key, np.zeros(script.types[step.name].shape))
        for name, step in claims.gradients.items()
    }
    return (decide_subgradient(claims, gradients) if gradients else None) or decision


def _evidence(finding, case):
    """For a finding without numbers. None of this decides whether a refusal is the fairer name."""
    yield NOT_REPEATED if finding["confirmed"] is False else "the reproducer repeats it"
    if all(map(_has_a_finite_value, _calls(case))):
        yield "the reference accepts the call and mpmath gives it a finite value"
    if finding.get("phase") == "backward":
        yield "it raised in backward after forward worked"
    if finding["modes"][0] != "eager":
        yield "the simplest failing mode is not eager"


def _has_a_finite_value(case):
    if case.runnable.has_complex:
        return False
    try:
        values = with_reference_draws(case.runnable, case.values)
        draws = {key: values[observed_key(key)] for key in case.runnable.eager.draws}
        quantity = Claims(case, draws).outputs().quantity
        return one_side(quantity, InMpmath(quantity)).exists
    except (OutOfReach, NotCheckable, *SHAPE_ERRORS):
        return False
