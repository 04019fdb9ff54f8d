"""Verify a finding on complex numbers as one on their real and imaginary parts.

A gradient in PyTorch's convention has the gradients of the two parts as its own parts, so the real
case has the same numbers. It takes a difference along each part, and uses no complex derivative.
"""

from dataclasses import replace

import numpy as np

from gradspec.program.domain import Domain
from gradspec.program.ir import Node, Program
from gradspec.program.usage import Usage
from precise.interpreter import OutOfReach
from verification.claims import Claims
from verification.decisions import NOT_CHECKABLE, UNDECIDED, Decision, decide_element
from verification.execution import NotCheckable
from verification.rounding import ROUNDINGS


def decide_complex(miss, case):
    usage = case.usage
    is_plain = not (usage.constructs or usage.updates or usage.calls or usage.dtypes)
    if not (miss and is_plain) or any(batch.is_last_in_results for batch in usage.batches):
        return Decision(NOT_CHECKABLE, "it has no form in real and imaginary parts")
    observed, right, index = complex(miss["observed"]), complex(miss["right"]), miss["index"]
    error, part = observed - right, np.real
    if str(miss["right"]).endswith("j"):
        is_imaginary = abs(error.imag) > abs(error.real) or not np.isfinite(observed.imag)
        part, index = np.imag if is_imaginary else np.real, [*index, int(is_imaginary)]
    # Complex arithmetic is accurate in modulus, and not by parts.
    slack = ROUNDINGS * case.runnable.format.roundoff * abs(right)
    try:
        claims = Claims(in_parts(case), None)
        claims.has_several_ops = len(case.structure.nodes) > 1  # The added views round nothing.
        return decide_element(claims, miss["key"], index, part(observed), part(right), slack)
    except OutOfReach as obstacle:
        return Decision(UNDECIDED, str(obstacle))
    except NotCheckable as obstacle:
        return Decision(NOT_CHECKABLE, str(obstacle))


def in_parts(case):
    """Give each complex input and output a last axis of size 2, under its old name."""
    old, program = case.structure, case.structure.program
    given = [x.name for x in program.inputs if x.is_complex]
    made = [name for name in program.outputs if old.types[name].is_complex]
    inner = {name: f"complex_{name}" for name in (*given, *made)}
    inputs = tuple(
        replace(x, shape=(*x.shape, 2), domain=Domain(), is_complex=False) if x.is_complex else x
        for x in program.inputs
    )
    nodes = (
        *(Node("view_as_complex", (name,), {}, (inner[name],)) for name in given),
        *(replace(node.renamed(inner), in_place=False) for node in program.nodes),
        *(Node("view_as_real", (inner[name],), {}, (name,)) for name in made),
    )
    usage = Usage(old.usage.derivative, batches=old.usage.batches, interface=old.usage.interface)
    structure = replace(old, program=Program(inputs, nodes, program.outputs), usage=usage)
    values = {
        name: np.stack([x.real, x.imag], -1) if np.iscomplexobj(x) else x
        for name, x in case.values.items()
    }
    return replace(case, runnable=structure, values=values, earlier=())
