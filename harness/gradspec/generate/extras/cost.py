"""Estimate what the truth of a structure costs, without tracing its whole derivative."""

from math import prod

from gradspec.program.case import Structure
from gradspec.program.constructs import Loop
from gradspec.program.interpreter.programs import interpret, symbolic_inputs
from refgrad.compilation import Tracer

_GROWTH = {"reverse": 3, "forward": 4}
"""How many times as many primitives a derivative has as its function."""
_STEP_COST = 60
"""One primitive costs as much as this many elements."""
_AFFORDABLE = 120_000


def is_truth_affordable(structure: Structure) -> bool:
    with Tracer().active() as tracer:
        interpret(structure.program, symbolic_inputs(tracer, structure.program.inputs))
    cost = sum(_STEP_COST + prod(step.result.shape) for step in tracer.record) + _STEP_COST
    cost *= prod(x.length for x in structure.constructs if isinstance(x, Loop))
    cost *= prod(batch.size for batch in structure.usage.batches)
    inputs = sum(prod(x.shape) for x in structure.inputs if x.differentiated)
    results = sum(prod(structure.types[name].shape) for name in structure.used)
    for step in structure.derivative.steps:
        if step in ("jacrev", "jacfwd"):
            cost *= 3 + 2 * inputs if step == "jacfwd" else 1 + 2 * results
            results *= inputs
        elif step != "vmap":
            cost *= _GROWTH[step]
            results = inputs if step == "reverse" else results
    return cost <= _AFFORDABLE
