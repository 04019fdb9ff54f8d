"""Decide which updates can run in place without changing what a program computes.

Frameworks differ in which ops copy, so any op other than elementwise arithmetic is assumed to
return a view.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gradspec.program.interpreter.programs import call_reference, resolve, symbolic_inputs
from gradspec.program.ir import Input, Node, Program
from refgrad.compilation import Tracer
from refgrad.ops.define import REPLAYS
from refgrad.ops.facts import FACTS
from refgrad.primitives.elementwise import Elementwise

_MAY_NOT_COPY = ("convert", "stop_gradient")
"""The elementwise primitives for which a framework may return its input's memory."""


def safe_updates(
    program: Program,
    types: Mapping[str, Input],
    kept: Collection[str],
    regions: Sequence[tuple[int, int]],
) -> tuple[tuple[Node, ...], set[str]]:
    """Return the nodes with `in_place` kept only where safe, and the inputs that they overwrite.

    The tensors in `kept` must not change. An update must not cross the edge of one of the
    `regions`, such as a checkpoint or a loop, because the region's second run would see it.
    """
    nodes, overwritten = list(program.nodes), set[str]()
    if not any(node.in_place for node in nodes):
        return program.nodes, overwritten
    inputs = {x.name: x for x in program.inputs}
    sharing = {name: {name} for name in inputs}

    def region(index: int) -> tuple[tuple[int, int], ...]:
        return tuple((start, stop) for start, stop in regions if start <= index < stop)

    def is_safe(index: int, target: str, operand: object) -> bool:
        group = sharing[target]
        touching = [i for i, n in enumerate(nodes) if group & {*n.reads, *n.results}]
        given = [inputs[name] for name in group if name in inputs]
        return (
            types[target].shape == types[nodes[index].results[0]].shape
            and max(touching) == index
            and group.isdisjoint([*kept, operand])
            and not any(FACTS[nodes[i].op].overlapping for i in touching)
            and {region(i) for i in touching} == {() if given else region(index)}
            and not any(x.differentiated or isinstance(operand, str) for x in given)
        )

    for index, node in enumerate(program.nodes):
        if node.in_place:
            target, operand = node.arguments
            is_done = isinstance(target, str) and is_safe(index, target, operand)
            nodes[index] = replace(node, in_place=is_done)
        if nodes[index].in_place:
            sources = [str(node.arguments[0])]
            overwritten |= sharing[sources[0]] & inputs.keys()
        else:
            sources = [] if allocates(node, types) else list(node.reads)
        floats = (sharing[name] for name in sources if types[name].kind == "float")
        group = set(node.results).union(*floats)
        sharing |= dict.fromkeys(group, group)
    return tuple(nodes), overwritten


def allocates(node: Node, types: Mapping[str, Input]) -> bool:
    """Return True if every framework gives the op's result memory of its own."""
    with Tracer().active() as tracer:
        known = symbolic_inputs(tracer, [types[name] for name in dict.fromkeys(node.reads)])
        call_reference(node, [resolve(argument, known) for argument in node.arguments])
    primitives = [s.primitive for s in tracer.record if s.primitive.name not in _MAY_NOT_COPY]
    is_elementwise = bool(primitives) and all(isinstance(p, Elementwise) for p in primitives)
    return is_elementwise and node.op not in REPLAYS
