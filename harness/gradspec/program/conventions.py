"""The two conventions for the gradient of a complex tensor, and how to convert between them.

gradspec's truth follows PyTorch: a gradient is that of the real part plus i times that of the
imaginary part. JAX takes the conjugate of that cotangent, and returns the conjugate of that
gradient. Each further reverse pass conjugates again, and a tangent goes with its tensor.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

import numpy as np

from gradspec.program.case import afterwards_key
from gradspec.program.dtypes import Array
from gradspec.program.script import Runnable, Script
from gradspec.program.steps import Action, Backward, Call, Grad, Jvp, Pullback, Step, flattened

Convention: TypeAlias = Literal["torch", "jax"]
DESCRIPTIONS: Mapping[str, str] = {
    "torch": "df/dx + i df/dy, as in PyTorch",
    "jax": "df/dx - i df/dy, as in JAX",
}
"""The gradient of a real function f at x + iy."""


def conjugated_keys(runnable: Runnable, convention: Convention) -> frozenset[str]:
    """Return the slots and the observed keys whose numbers are conjugated in this convention."""
    if convention == "torch" or not runnable.has_complex:
        return frozenset()
    script = runnable.eager
    names = _conjugated_names(script)
    slots = [x.name for x in script.slots if x.is_complex and x.name in names]
    steps = (x for x in script.observe_steps if x.name in names and script.types[x.name].is_complex)
    return frozenset([*slots, *map(afterwards_key, slots), *(step.key for step in steps)])


def conjugated(arrays: Mapping[str, Array], keys: frozenset[str]) -> dict[str, Array]:
    # Adding 0 turns -0 into 0, which a backend would take for the other side of a branch cut.
    return {k: np.asarray(np.conj(x) + 0) if k in keys else x for k, x in arrays.items()}


def _conjugated_names(script: Script) -> set[str]:
    found = set[str]()

    def follow(names: Iterable[str | None], sources: Iterable[str | None], flips: bool) -> None:
        pairs = zip(names, sources, strict=False)
        found.update([name for name, source in pairs if name and (source in found) != flips])

    def visit(step: Step) -> None:
        match step:
            case Pullback():
                follow(step.cotangents, step.results, True)
                follow(step.results[-len(step.moved) :], step.moved, True)
            case Jvp():
                follow(step.tangents, step.moved, False)
                follow(step.results[len(step.results) // 2 :], step.results, False)
            case Grad(outputs, cotangents, inputs, results):
                follow(cotangents, outputs, True)
                follow(results, inputs, True)
            case Backward(outputs, cotangents):
                follow(cotangents, outputs, True)
            case Action("read_gradient" | "watch" | "watched" as verb, arguments, results):
                follow(results, arguments, verb != "watched")
            case Call(name, arguments, results):
                follow(arguments, script.functions[name].parameters, False)
                follow(results, script.functions[name].results, False)

    for steps in (*(function.steps for function in script.functions.values()), script.steps):
        for step in flattened(steps):
            visit(step)
    return found
