"""Propose candidates with fewer updates in place, and with fewer views between them."""

from collections.abc import Iterator
from dataclasses import replace

from gradspec.engine.shrink.candidate import Candidate, with_nodes
from gradspec.program.case import Structure, Values
from gradspec.program.interpreter.programs import run_on_reference
from gradspec.program.ir import Node
from refgrad.ops.facts import FACTS


def fewer_updates(structure: Structure) -> Iterator[Candidate]:
    usage = structure.usage
    usages = [replace(usage, updates=(), caller_ops=(), changed=None)]
    usages.append(replace(usage, caller_ops=()))
    usages += [
        replace(usage, updates=tuple(other for other in usage.updates if other != name))
        for name in usage.updates
    ]
    if usage.changed:
        usages.append(replace(usage, changed=replace(usage.changed, through_view=False)))
    yield from (Candidate(structure.used_as(other)) for other in usages if other != usage)
    memory = structure.memory
    ops = {memory.nodes[index].op for index in memory.updates}
    if ops and ops <= {"add", "multiply"} and not memory.needs_views:
        # Every run has these two updates, so the failure may be one that it has already met.
        yield Candidate(with_nodes(structure.used_as(usages[0]), memory.nodes))
    for node in memory.nodes if memory.needs_views else ():
        if FACTS[node.op].view and not node.in_place:
            yield from _with_the_view_as_base(structure, node)


def _with_the_view_as_base(old: Structure, view: Node) -> Iterator[Candidate]:
    """Drop the first op of a chain of views, and give the base's input that op's shape."""
    program, (base,) = old.program, view.reads
    maker = next((node for node in program.nodes if base in node.results), None)
    sources = [x for x in program.inputs if maker and [x.name] == [*maker.reads]]
    read = {*program.outputs, *(name for node in program.nodes for name in node.reads)}
    parts = [name for name in view.results if name in read]
    if not (maker and sources and len(parts) == 1 and FACTS[maker.op].pointwise):
        return
    (x,), (part,) = sources, parts
    smaller = replace(x, shape=old.types[part].shape)
    taking = replace(program, inputs=(x,), nodes=(view.renamed({base: x.name}),))

    def converted(values: Values) -> Values:
        return {**values, x.name: run_on_reference(taking, values)[part]}

    kept = [index for index, node in enumerate(program.nodes) if node.results != view.results]
    shorter = replace(
        program,
        inputs=tuple(smaller if other is x else other for other in program.inputs),
        nodes=tuple(program.nodes[index].renamed({part: base}) for index in kept),
        outputs=tuple(dict.fromkeys(base if name == part else name for name in program.outputs)),
    )
    plan = replace(old.plan.over(kept), placements={**old.plan.placements, x.name: "replicate"})
    used = tuple(dict.fromkeys(base if name == part else name for name in old.used))
    yield Candidate(replace(old, program=shorter, used=used, plan=plan), [converted])
