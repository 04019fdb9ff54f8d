"""Decline the combinations of transformations that PyTorch is known to lack.

Most of them end in an internal error, which no pattern in `refusals.py` could tell from a fault.
A combination that runs and may be silently wrong is declined only if the docs rule it out.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from gradspec.backends.torch.compilers import compiler_of
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import (
    Cond,
    Jacobians,
    Jvp,
    Pullback,
    Scan,
    Step,
    Vmap,
    While,
    callees,
    flattened,
)

Layer: TypeAlias = Literal[
    "vmap",
    "func.vjp",
    "func.jvp",
    "tape",
    "tape twice",
    "tape under vmap",
    "duals",
    "static",
    "recompute",
    "cond",
    "scan",
    "while",
]
NO_DOUBLE_BACKWARD = "torch.compile has no double backward, as aot_eager shows at less cost"
_FUNC: set[Layer] = {"vmap", "func.vjp", "func.jvp"}
_FUNC_DERIVATIVES: set[Layer] = {"func.vjp", "func.jvp"}


def lacking(script: Script, mode: Mode) -> str | None:
    """Say why PyTorch cannot run a script, or return None if it may."""
    nests = list(_nests(script, mode, script.steps, frozenset()))
    if any(node.options.get("batch_chunk_size") for node in script.nodes):
        # Docs of linear_cross_entropy: these work only without chunks.
        layers, derivative = {layer for layer, _ in nests}, script.derivative
        if derivative.order > 1 or derivative.is_forward or layers & _FUNC_DERIVATIVES:
            return "chunked linear_cross_entropy has only a first derivative, by `backward`"
    return next(filter(None, (_reason(*nest, mode) for nest in nests)), None)


def _reason(layer: Layer, around: frozenset[Layer], mode: Mode) -> str | None:
    if layer == "static" and around & _FUNC:
        return "torch.func cannot transform a compiled function"
    if layer in ("cond", "scan", "while") and around & _FUNC_DERIVATIVES:
        return "torch.func cannot differentiate cond, scan or while_loop"
    if layer in ("tape twice", "duals") and "tape under vmap" in around:
        # A batched tensor says that it requires no gradient, whatever it was computed from.
        return "torch.autograd.grad cannot differentiate a result that vmap has batched"
    if layer == "while" and "vmap" in around:
        return "while_loop has no batching rule"
    if layer == "recompute" and "static" not in around and around & {"vmap", "func.vjp"}:
        return "torch.func does not support checkpoints"
    if layer == "static" and "tape twice" in around and compiler_of(mode) == "inductor":
        return NO_DOUBLE_BACKWARD
    return None


def _nests(
    script: Script, mode: Mode, steps: Iterable[Step], around: frozenset[Layer]
) -> Iterator[tuple[Layer, frozenset[Layer]]]:
    """Yield each layer that these steps reach, with the layers around it."""
    for step in flattened(steps):
        for function in (script.functions[name] for name in callees(step)):
            wrappers: tuple[Layer, ...] = ("static", "recompute")
            marks = (x for x in wrappers if x in function.marks and x in mode)
            inside = around
            for layer in (*filter(None, [_layer(step, around)]), *marks):
                yield layer, inside
                is_mapped = layer in ("tape", "tape twice") and "vmap" in inside
                inside |= {layer, "tape under vmap"} if is_mapped else {layer}
            for part in function.with_backward:
                yield from _nests(script, mode, part.steps, inside)


def _layer(step: Step, around: frozenset[Layer]) -> Layer | None:
    match step:
        case Vmap():
            return "vmap"
        case Jvp() | Jacobians(is_forward=True):
            return "duals" if step.on_tape else "func.jvp"
        case Pullback() | Jacobians():
            return "func.vjp" if not step.on_tape else "tape twice" if "tape" in around else "tape"
        case Cond(in_python=False):
            return "cond"
        case While(in_python=False):
            return "while"
        case Scan():
            return "scan"
    return None
