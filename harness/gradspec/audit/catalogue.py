"""The list of all mutants, derived from the reference's source and the ops' signatures."""

from collections.abc import Iterator
from functools import cache

import refgrad
from gradspec.audit.edits import edits
from gradspec.audit.faults import fault_mutants
from gradspec.audit.layouts import layout_mutants
from gradspec.audit.mutant import PERTURBATIONS, SCALE, Kind, Mutant
from gradspec.program.signature import signature
from gradspec.spec.catalogue import op_spec
from gradspec.spec.loader import Spec
from refgrad.ops.facts import FACTS

_LEAK = f"its gradient gains {SCALE - 1:.1%} of the sum of the cotangents"


@cache
def all_mutants() -> list[Mutant]:
    specs = {op: spec for op in sorted(refgrad.OPS) if (spec := op_spec(op))}
    of_ops = (mutant for op, spec in specs.items() for mutant in _op_mutants(op, spec))
    return [*of_ops, *edits(), *layout_mutants(), *fault_mutants(specs)]


def _op_mutants(op: str, spec: Spec) -> Iterator[Mutant]:
    declared, formulas = spec.body.inputs, spec.body.backward
    inputs = [x for x in signature(op).inputs if x not in declared or declared[x].differentiable]
    for name in inputs:
        is_zero = name in formulas and formulas[name].is_zero
        changes = {} if is_zero else {k: f"its gradient {how}" for k, how in PERTURBATIONS.items()}
        changes["extra term"] = _LEAK
        site = f"{name} of {op}"
        for kind, change in changes.items():
            yield Mutant("op", kind, site, change, site, (site, spec.id), spec.id, key=(op, name))

    def inside(kind: Kind, change: str) -> Mutant:
        site = f"{kind} in {op}"
        return Mutant("op", kind, op, change, site, (site,), spec.id, key=(op, ""))

    if FACTS[op].takes_complex or FACTS[op].gives_complex:
        yield inside("missing conjugate", "the cotangent is multiplied by the derivative itself")
    if len(inputs) > 1:
        yield inside("missing reduction", "a broadcast gets the gradient of its first copy alone")
    if any(x.kind == "int" for x in declared.values()):
        yield inside("overwrite", "an element that is read twice gets only the last gradient")
