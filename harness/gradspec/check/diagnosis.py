"""Experiments that say why a gradient is wrong."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check.calls import Call, Program, Raised
from gradspec.check.report import Finding
from gradspec.check.sources import distance
from gradspec.program.modes import Mode

_NO_GRADIENT = "there is no gradient; if it is meant as a constant, close over it"
_CHANGED = 0.05


def cause(finding: Finding, program: Program, call: Call, mode: Mode) -> str | None:
    """Why the gradient is wrong, if that says more than the pattern of its elements."""
    name, call = finding.tensor or "", replace(call, watches=False)
    if finding.kind not in ("gradient", "nan") or not call.cotangents:
        return None

    def changes(**other: Any) -> bool:
        moved = program.run(replace(call, **other))[0].gradients
        return distance({name: moved[name]}, {name: result.gradients[name]}) > _CHANGED

    with suppress(Raised):
        result = program.run(call)[0]
        if name not in result.gradients:
            return None
        if name in result.missing:
            return _NO_GRADIENT
        for what in ("cotangent", "input"):
            layout = f"{what}_layout"
            if getattr(call, layout) != "contiguous" and changes(**{layout: "contiguous"}):
                return f"the {what} is assumed to be contiguous"
        if changes(backward_seed=call.seed + 1000):
            drawer = "the recomputation" if "recompute" in mode else "backward"
            return f"{drawer} draws its random numbers again"
        doubled = {key: 2 * g for key, g in call.cotangents.items()}
        is_number = result.gradients[name].any() and np.isfinite(result.gradients[name]).all()
        if is_number and not changes(cotangents=doubled):
            return "the cotangent is ignored"
    return None
