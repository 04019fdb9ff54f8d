"""Make a script report the forward value of each intermediate."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gradspec.program.capture.dataflow import op_of
from gradspec.program.capture.names import FreshNames
from gradspec.program.capture.probes import Site, at_the_end, opaque_functions
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node
from gradspec.program.script import Script
from gradspec.program.steps import Block, Call, Observe, Step, makes

Kept = list[tuple[Site, str]]
"""For each intermediate in the order of computation: its site, and the tensor that holds it."""


def with_values(script: Script) -> tuple[Script, Kept]:
    """Return a script that also reports each intermediate, under the key in the list.

    Functions return their intermediates as further results. All are read at the end, since reading
    a tensor makes a lazy framework compute it and forget its graph.
    """
    keeper, types, kept = _Keeper(script), dict(script.types), Kept()
    steps = tuple(keeper.steps("", script.steps, types, kept))
    keys = {name: keeper.names.name(f"value_{name}") for _, name in kept}
    steps = at_the_end(steps, [Observe(key, name) for name, key in keys.items()])
    changed = replace(script, functions=keeper.functions, steps=steps, types=types)
    return changed, [(site, keys[name]) for site, name in kept]


def with_every_output(structure: Structure, count: int | None = None) -> Structure | None:
    """Differentiate every result of the first `count` ops. Return None if none has a derivative."""
    program = replace(structure.program, nodes=structure.program.nodes[:count])
    active = program.downstream(structure.differentiated)
    results = (name for node in program.nodes for name in node.results)
    used = tuple(x for x in results if x in active and structure.types[x].kind == "float")
    return replace(structure, program=replace(program, outputs=used), used=used) if used else None


class _Keeper:
    def __init__(self, script: Script) -> None:
        self.script, self.names = script, FreshNames(script)
        self.opaque = opaque_functions(script)
        self.functions = dict(script.functions)
        self.returned: dict[str, Kept] = {}
        """The results that have been added to each function."""

    def steps(
        self, owner: str, steps: Iterable[Step], types: dict[str, Input], kept: Kept
    ) -> Iterator[Step]:
        for step in steps:
            if isinstance(step, Block):
                yield replace(step, steps=tuple(self.steps(owner, step.steps, types, kept)))
            elif isinstance(step, Call) and step.function not in self.opaque:
                yield self.call(step, types, kept)
            else:
                yield step
                results = makes(step) if op_of(step, self.script, self.opaque) else ()
                for x in (types[name] for name in results if not types[name].is_local):
                    name = x.name
                    if self.script.changes_in_place and x.kind == "float":
                        name = self.names.like(x, "copy_", types)
                        yield Node("multiply", (x.name, 1.0), {}, (name,))
                    kept.append(((owner, x.name), name))

    def call(self, step: Call, types: dict[str, Input], kept: Kept) -> Call:
        function = self.functions[step.function]
        if function.name not in self.returned:
            own, inside = dict(function.types), Kept()
            steps = tuple(self.steps(function.name, function.steps, own, inside))
            # Some frameworks cannot return one tensor twice.
            added = tuple(name for _, name in inside if name not in function.results)
            results, asides = (*function.results, *added), (*function.asides, *added)
            function = replace(function, steps=steps, results=results, types=own, asides=asides)
            self.returned[function.name], self.functions[function.name] = inside, function
        received = [*step.results, *[None] * (len(function.results) - len(step.results))]
        for site, name in self.returned[function.name] if makes(step) else ():
            index = function.results.index(name)
            outer = received[index] or self.names.like(function.types[name], "kept_", types)
            received[index] = outer
            kept.append((site, outer))
        return replace(step, results=tuple(received))
