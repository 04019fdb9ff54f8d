"""The textbook graphs of defined ops.

A right kernel may run the ops of `forward` one by one, or follow the spec's own `backward` and
`band`. Each way gets a graph, and the band covers both.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from gradspec.program.defined import with_callees
from gradspec.program.interpreter.scripts import CallOp
from gradspec.program.ir import Node
from gradspec.program.signature import signature
from gradspec.spec.defined.op import SpecOp
from gradspec.spec.language.evaluate import on_reference
from refgrad import Tensor
from refgrad.compilation import Tracer
from refgrad.core import is_float

_ORDERINGS = ("greater", "greater_equal", "less", "less_equal")


def has_own_formulas(ops: Iterable[str]) -> bool:
    return any(op.spec.body.backward or op.spec.body.band.forward for op in with_callees(ops))


def with_inner_ops(ops: Sequence[str]) -> list[str]:
    """Put the ops that a defined op calls by name in its place."""
    inner = (name for op in with_callees(ops) for name, _ in op.spec.body.forward.calls())
    return [op for op in dict.fromkeys([*ops, *inner]) if not isinstance(op, SpecOp)]


def unfolding(call: CallOp, keeps_own_formulas: bool) -> CallOp:
    """Run a defined op by passing each op of its `forward` to `call`."""

    def unfolded(node: Node, arguments: Sequence[Any]) -> Any:
        op = node.op
        if not isinstance(op, SpecOp):
            return call(node, arguments)
        if keeps_own_formulas and (op.body.backward or op.body.band.forward):
            return call(node, arguments)
        return op.forward(arguments, node.options, inner)

    def inner(op: str, *inputs: Any, **options: Any) -> Any:
        arguments = [list(x) if isinstance(x, tuple) else x for x in inputs]
        options = {**signature(op).options, **options}
        arguments += [*signature(op).inputs.values()][len(arguments) :]
        node = Node(op, (), options, (), _returns_tuple(op, arguments, options))
        return unfolded(node, arguments)

    return unfolded


def meets_a_boundary(node: Node, arguments: Sequence[Any]) -> bool:
    """Whether a defined op compares two equal numbers, as `where(x > 0, x, 0.1 * x)` does at 0.

    The reference then takes the derivative of one side, and a kernel may take that of the other.
    """
    ties = []

    def watching(op: str, *inputs: Any, **options: Any) -> Any:
        if isinstance(op, SpecOp):
            return op.forward(inputs, options, watching)
        if op in _ORDERINGS and any(is_float(x.dtype) for x in inputs if isinstance(x, Tensor)):
            ties.append(on_reference("equal", *inputs).numpy().any())
        return on_reference(op, *inputs, **options)

    if isinstance(node.op, SpecOp):
        node.op.forward(arguments, node.options, watching)
    return any(ties)


def _returns_tuple(op: str, arguments: Sequence[Any], options: dict[str, Any]) -> bool:
    """Try the call in a trace of its own, so that it leaves nothing in the graph."""

    def like(x: Any) -> Any:
        if isinstance(x, list):
            return [*map(like, x)]
        return tracer.input(x.shape, x.dtype) if hasattr(x, "shape") else x

    with Tracer().active() as tracer:
        return isinstance(on_reference(op, *map(like, arguments), **options), tuple)
