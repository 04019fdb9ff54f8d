"""All the mistakes. They follow from the reference's source and the ops' signatures."""

from collections.abc import Iterator
from functools import cache

import refgrad
from gradspec.audit.edits import edits
from gradspec.audit.layouts import layout_mistakes
from gradspec.audit.mutant import SCALE, SPOILS, Kind, Mutant
from gradspec.program.signature import signature
from gradspec.spec.catalogue import op_spec
from gradspec.spec.loader import Spec

_LEAK = f"its gradient gains {SCALE - 1:.1%} of the sum of the cotangents"


@cache
def all_mutants() -> list[Mutant]:
    specs = {op: spec for op in sorted(refgrad.OPS) if (spec := op_spec(op))}
    of_ops = (mistake for op, spec in specs.items() for mistake in _op_mistakes(op, spec))
    return [*of_ops, *edits(), *layout_mistakes()]


def _op_mistakes(op: str, spec: Spec) -> Iterator[Mutant]:
    declared, formulas = spec.body.inputs, spec.body.backward
    inputs = [x for x in signature(op).inputs if x not in declared or declared[x].differentiable]
    for name in inputs:
        is_flat = name in formulas and formulas[name].is_zero
        changes = {} if is_flat else {k: f"its gradient {words}" for k, words in SPOILS.items()}
        place = f"{name} of {op}"
        changes["extra term"] = _LEAK
        for kind, change in changes.items():
            yield Mutant("op", kind, place, change, place, (place, spec.id), spec.id)

    def inside(kind: Kind, change: str) -> Mutant:
        site = f"{kind} in {op}"
        return Mutant("op", kind, op, change, site, (site,), spec.id)

    if len(inputs) > 1:
        yield inside("missing reduction", "a broadcast gets the gradient of its first copy alone")
    if any(x.kind == "int" for x in declared.values()):
        yield inside("overwrite", "an element that is read twice gets only the last gradient")
