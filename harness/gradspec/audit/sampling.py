"""Choose by the seed which mutants of the extras' families to plant, and which specs look."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from gradspec.audit.faults import fault_of
from gradspec.audit.faults.fault import OpFault
from gradspec.audit.mutant import Mutant
from gradspec.generate.chooser import derive_seed
from gradspec.spec.loader import Spec


def sampled(
    mutants: Sequence[Mutant], specs: Mapping[str, Spec], seed: int, size: int
) -> dict[str, list[Mutant]]:
    """Return the mutants that each spec gets, by the spec's id.

    A fault of single ops is planted `size` times. Any other mutant goes to the same `size` specs:
    by turns an op with several inputs or params, and a program or a graph.
    """
    chosen: dict[str, list[Mutant]] = {id: [] for id in _for_any_mutant(specs, seed, size)}
    for own in chosen.values():
        own += [mutant for mutant in mutants if not mutant.own_spec]
    by_fault: dict[OpFault, list[Mutant]] = defaultdict(list)
    for mutant in mutants:
        if mutant.own_spec in specs and isinstance(fault := fault_of(mutant), OpFault):
            by_fault[fault].append(mutant)
    for fault, own in by_fault.items():
        own.sort(key=lambda mutant: derive_seed("audit", seed, str(mutant)))
        fitting = (m for m in own if fault.fits(specs[str(m.own_spec)], *m.subject))
        for mutant in islice(fitting, size):
            chosen.setdefault(str(mutant.own_spec), []).append(mutant)
    return {id: own for id, own in chosen.items() if own}


def _for_any_mutant(specs: Mapping[str, Spec], seed: int, size: int) -> list[str]:
    def is_plain(spec: Spec) -> bool:
        return len(spec.body.inputs) + len(spec.body.params) < 2

    shuffled = sorted(specs.values(), key=lambda spec: derive_seed("audit", seed, spec.id))
    ops = sorted((spec for spec in shuffled if spec.op), key=is_plain)
    others = [spec for spec in shuffled if not spec.op]
    turns = sorted([*enumerate(ops), *enumerate(others)], key=lambda pair: pair[0])
    return [spec.id for _, spec in turns[:size]]
