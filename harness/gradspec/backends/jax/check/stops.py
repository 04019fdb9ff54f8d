"""Find the inputs of a traced function from which a gradient can reach its outputs."""

from collections.abc import Sequence
from typing import Any

from jax.extend.core import Var

_CALLS = ("jit", "pjit", "checkpoint", "remat2")
"""The primitives that only run an inner program, with the same inputs and outputs."""


def reaching(program: Any, outputs: Sequence[bool], through_stops: bool) -> list[bool]:
    """Say for each input whether a chosen output depends on it, maybe through `stop_gradient`."""
    pairs = zip(program.outvars, outputs, strict=True)
    live = {x for x, is_chosen in pairs if is_chosen and isinstance(x, Var)}
    for equation in reversed(program.eqns):
        name, used = equation.primitive.name, [x in live for x in equation.outvars]
        if not any(used) or (name == "stop_gradient" and not through_stops):
            continue
        needed = [True] * len(equation.invars)
        if name in _CALLS:
            inner = equation.params["jaxpr"]
            needed = reaching(getattr(inner, "jaxpr", inner), used, through_stops)
        pairs = zip(equation.invars, needed, strict=True)
        live.update(x for x, is_needed in pairs if is_needed and isinstance(x, Var))
    return [x in live for x in program.invars]
