"""Experiments that say why a gradient is wrong, and in which layer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check import trees
from gradspec.check.calls import Call, Program, Raised
from gradspec.check.local import LocalProgram
from gradspec.check.report import Finding
from gradspec.check.sources import distance
from gradspec.check.subject import Subject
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


@contextmanager
def layer_calls(subject: Subject, call: Call) -> Iterator[list[tuple[str, Any, Any]]]:
    """Each layer's name and arguments, in backward order and before the layers that hold it.

    Meanwhile the layers have the parameters of the call.
    """
    framework, calls = subject.framework, list[Any]()

    def record(name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        copies: list[Any] = []

        def position(x: Any, path: str) -> int:
            is_plain = framework.can_stand_in(x)
            copies.append(
                framework.tensor(framework.numpy(x), framework.dtype(x), x) if is_plain else x
            )
            return len(copies) - 1

        calls.append((name, *trees.builder((args, kwargs), "", framework, position)(copies)))

    with ExitStack() as stack, suppress(Raised):
        for name, module in subject.captures.modules.items():
            if name and name.split(".")[0] != "ref":
                hook = framework.on_call(module, lambda *own, name=name: record(name, *own))
                stack.callback(hook.remove)
        LocalProgram(subject, "fn", Mode()).run(Call(call.values, call.seed))
    stand_ins = {}
    for key, slot in subject.held.items():
        tensor = framework.tensor(call.values[slot.name], slot.dtype, slot.original)
        stand_ins[key] = framework.leaf(tensor, slot.original, slot.is_differentiated)
    with subject.captures.replaced(stand_ins):
        yield calls[::-1]
