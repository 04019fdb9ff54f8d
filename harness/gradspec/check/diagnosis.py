"""Rerun a failed case with one thing changed, to find out why a gradient is wrong."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import PassError, PassInputs, PassRunner, distance
from gradspec.program.modes import Mode

CONSTANT_HINT = "if it is meant as a constant, close over it"
UNRESOLVED = "is read as if it were not a conjugate view; call resolve_conj() on it first"
_CHANGED = 0.05
"""A gradient counts as changed if it moves by more than this fraction."""


def is_cleared_by_a_hook(finding: CheckFinding, runner: PassRunner, call: PassInputs) -> bool:
    """Return whether a hook clears the gradient, as an optimizer that runs in backward does."""
    with suppress(PassError):
        if call.uses_originals and finding.tensor in runner.run(call)[0].missing:
            return finding.tensor not in runner.run(replace(call, uses_originals=False))[0].missing
    return False


def cause(finding: CheckFinding, runner: PassRunner, call: PassInputs, mode: Mode) -> str | None:
    """Return a likely cause of a wrong gradient, or None if no experiment shows one."""
    name, call = finding.tensor or "", replace(call, watches=False)
    if finding.kind not in ("gradient", "nan") or not call.cotangents:
        return None

    def changes(**other: Any) -> bool:
        moved = runner.run(replace(call, **other))[0].gradients
        return distance({name: moved[name]}, {name: result.gradients[name]}) > _CHANGED

    with suppress(PassError):
        result = runner.run(call)[0]
        if name not in result.gradients:
            return None
        if call.wanted is not None and changes(wanted=None):
            return "it changes with the inputs that require a gradient; see needs_input_grad"
        if name in result.missing:
            return f"there is no gradient; {CONSTANT_HINT}"
        if changes(uses_originals=False):
            return "a hook that runs when the gradient is accumulated, such as DDP's, changes it"
        for what in ("cotangent", "input"):
            layout = f"{what}_layout"
            if getattr(call, layout) != "contiguous" and changes(**{layout: "contiguous"}):
                if getattr(call, layout) == "conjugate":
                    return f"the {what} {UNRESOLVED}"
                return f"the {what} is assumed to be contiguous"
        if changes(backward_seed=call.seed + 1000):
            drawer = "the recomputation" if "recompute" in mode else "backward"
            return f"{drawer} draws its random numbers again"
        is_number = result.gradients[name].any() and np.isfinite(result.gradients[name]).all()
        if is_number and not changes(cotangents=call.scaled(2).cotangents):
            return "the cotangent is ignored"
    return None
