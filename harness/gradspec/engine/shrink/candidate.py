"""A smaller structure, and ways to carry a case's values over to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gradspec.program.case import Structure, Values
from gradspec.program.ir import Node
from gradspec.program.script import Runnable


@dataclass(frozen=True)
class Candidate:
    runnable: Runnable
    carriers: Sequence[Callable[[Values], Values]] = (dict,)
    """Each gives one value set to try. They share a compilation, so more are nearly free."""
    is_cut: bool = False
    """Whether intermediates have become inputs and outputs, which changes how a fault shows."""

    def carry(self, carrier: Callable[[Values], Values], values: Values) -> Values:
        """A cotangent that no longer fits is refilled from its old elements."""
        carried = dict(carrier(values))
        for slot in self.runnable.eager.cotangents:
            old = carried.get(slot.name, np.zeros(0))
            if slot.name not in carried or old.shape != slot.shape:
                carried[slot.name] = np.resize(old if old.size else [1.5, -0.5, 2.0], slot.shape)
        return {slot.name: carried[slot.name] for slot in self.runnable.slots}


def with_nodes(structure: Structure, nodes: Iterable[Node]) -> Structure:
    """With as many nodes as before, and without the inputs that they no longer read."""
    program = replace(structure.program, nodes=tuple(nodes))
    read = {name for node in program.nodes for name in node.reads}
    inputs = tuple(x for x in program.inputs if x.name in read)
    return replace(structure, program=replace(program, inputs=inputs))
