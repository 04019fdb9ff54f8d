"""A smaller runnable, and functions that convert a case's values to fit it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gradspec.program.case import Structure, Values
from gradspec.program.ir import Node
from gradspec.program.script import Runnable
from gradspec.program.stacked import joined


@dataclass(frozen=True)
class Candidate:
    runnable: Runnable
    converters: Sequence[Callable[[Values], Values]] = (dict,)
    """Each gives one value set to try. The sets share a compilation, so more cost little."""
    is_cut: bool = False
    """True if intermediates have become inputs or outputs, which can change the fault's symptom."""

    def convert(self, converter: Callable[[Values], Values], samples: Sequence[Values]) -> Values:
        """Convert the samples of a case, and refill a reshaped cotangent from its old elements."""
        converted = [converter(sample) for sample in samples]
        new = dict(converted[0])
        for x in self.runnable.eager.inputs:
            new[x.name] = joined(x, [sample[x.name] for sample in converted])
        for slot in self.runnable.eager.cotangents:
            old = new.get(slot.name, np.zeros(0))
            if slot.name not in new or old.shape != slot.shape:
                new[slot.name] = np.resize(old if old.size else [1.5, -0.5, 2.0], slot.shape)
        return {slot.name: slot.holding(new[slot.name]) for slot in self.runnable.slots}


def with_nodes(structure: Structure, nodes: Iterable[Node]) -> Structure:
    """Replace the nodes, and drop the inputs that are no longer read."""
    program = replace(structure.program, nodes=tuple(nodes))
    read = {name for node in program.nodes for name in node.reads}
    inputs = tuple(x for x in program.inputs if x.name in read)
    return replace(structure, program=replace(program, inputs=inputs))
