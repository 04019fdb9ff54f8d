"""Decide a case with -inf among its inputs. The right number is the limit as they fall."""

from dataclasses import replace

import numpy as np

from verification.decisions import CONFIRMED, FALSE_ALARM, UNDECIDED, Decision, estimate

_DEPTH = 3000


def masks_of(case):
    inputs = case.runnable.eager.inputs
    return [x.name for x in inputs if x.kind == "float" and np.isneginf(case.values[x.name]).any()]


def with_stand_ins(case, depth=_DEPTH):
    """Two cases with finite numbers for the masks. A limit holds whichever masks fall fastest."""
    for slope in (1, -1):
        rng, values = np.random.default_rng(0), dict(case.values)
        for name in masks_of(case):
            stand_ins = depth * (slope * rng.uniform(-0.5, 0.5, values[name].shape) - 1)
            values[name] = np.where(np.isneginf(values[name]), stand_ins, values[name])
        yield replace(case, values=values)


def decide_infinite(case, claim_of, observed, truth):
    """An infinite truth is right if the number grows in step with the stand-ins."""
    near, far = (
        [estimate(claim_of(each)) for each in with_stand_ins(case, depth)]
        for depth in (_DEPTH, 4 * _DEPTH)
    )
    method = near[0][1]
    pairs = np.sign(truth) * np.array([[x for x, _ in near], [x for x, _ in far]])
    if np.allclose(*pairs):
        return Decision(FALSE_ALARM, f"our truth, {truth}, is wrong", method, f"{near[0][0]:.17g}")
    if not (pairs[0] > 0).all() or not (pairs[1] > 2 * pairs[0]).all():
        return Decision(UNDECIDED, "it does not grow in step with the masks", method)
    verdict = FALSE_ALARM if observed == truth else CONFIRMED
    return Decision(verdict, f"{observed} is observed, where {truth} is right", method, str(truth))
