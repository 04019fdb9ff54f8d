"""Find the inputs of a program that may hold a mask: -inf, or a very negative number."""

from collections.abc import Iterator

from gradspec.program.ir import Input, Node
from gradspec.program.script import Runnable
from gradspec.program.signature import signature
from refgrad.ops.facts import FACTS


def maskable_inputs(runnable: Runnable) -> list[Input]:
    """Return the inputs from which -inf can reach only ops that take masks.

    Elsewhere the chain rule itself gives NaN: in `exp(x * w)`, the gradient of `w` is 0 * -inf.
    """
    if runnable.usage.constructs:  # A loop or another branch takes a tensor to further ops.
        return []
    nodes, barred = runnable.straight_nodes, set[str]()
    for node in reversed(nodes):
        barred.update(_barred_arguments(node, barred))
    script, read = runnable.eager, {name for node in nodes for name in node.reads}
    return [
        x
        for x in script.inputs
        if x.kind == "float"
        and not (x.passed_as or x.is_complex)
        and x.name in read - barred
        and x.domain.is_unbounded_below
        # The parts of an infinite sum would be NaN.
        and "partial" not in script.layout(x.name)
    ]


def _barred_arguments(node: Node, barred: set[str]) -> Iterator[str]:
    facts = FACTS.get(node.op)
    if not facts or not (facts.absorbs_masks or barred.isdisjoint(node.results)):
        yield from node.reads
        return
    for name, given in zip(signature(node.op).inputs, node.arguments, strict=True):
        if name not in facts.masks and isinstance(given, str | tuple):
            yield from [given] if isinstance(given, str) else given
