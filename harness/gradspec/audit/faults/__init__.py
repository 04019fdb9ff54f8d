"""Mistakes that only the extras or rare input can show. Each module is one family.

A *fault* describes a mistake. It gives one mutant, or one for each op and input that it fits.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from gradspec.audit.faults import calls, control, dtypes, rare, sizes, stacks, views
from gradspec.audit.faults.fault import Fault, Faults, MethodFault, OpCall, OpFault, Patch
from gradspec.audit.mutant import Family, Mutant, called_label
from gradspec.backends.base import Backend
from gradspec.spec.loader import Spec

FAMILIES: Mapping[Family, Faults] = {
    "stack": stacks.FAULTS,
    "view": views.FAULTS,
    "control flow": control.FAULTS,
    "calls": calls.FAULTS,
    "size": sizes.FAULTS,
    "dtype": dtypes.FAULTS,
    "rare input": rare.FAULTS,
}


def fault_mutants(specs: Mapping[str, Spec]) -> Iterator[Mutant]:
    """Yield the mutants of every fault, given the spec of each op."""
    for family, faults in FAMILIES.items():
        for fault in faults.each:
            if isinstance(fault, MethodFault):
                site, key = called_label(f"backend.{fault.method}"), ("", fault.change)
                yield Mutant(family, fault.kind, fault.method, fault.change, site, (site,), key=key)
                continue
            assert isinstance(fault, OpFault)
            for op, spec in specs.items():
                for subject in dict.fromkeys(fault.subjects(spec)):
                    fields = (fault.kind, op, fault.change.format(*subject), called_label(op))
                    key = (op, fault.change)
                    yield Mutant(family, *fields, (spec.id,), spec.id, key=key, subject=subject)


def fault_of(mutant: Mutant) -> Fault | None:
    """Return None for an edit of the source, and for a mutant of another family."""
    faults = FAMILIES[mutant.family].each if mutant.family in FAMILIES else ()
    return next((fault for fault in faults if fault.change == mutant.key[1]), None)


def fault_patches(backend: Backend, mutant: Mutant, fault: Fault) -> Iterator[Patch]:
    if isinstance(fault, MethodFault):
        yield backend, fault.method, partial(fault.wrong, getattr(backend, fault.method))
        return
    assert isinstance(fault, OpFault)
    op, right = mutant.key[0], backend.ops[mutant.key[0]]

    def wrong(*inputs: Any, **options: Any) -> Any:
        return fault.wrong(OpCall(backend, op, right, inputs, options), *mutant.subject)

    yield from fault.watch(backend, op, *mutant.subject)
    yield backend, "ops", {**backend.ops, op: wrong}
