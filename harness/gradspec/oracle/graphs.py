"""A structure's forward and backward pass as one graph of primitives.

There are two such graphs. The accurate one gives the truth. The textbook one spells each op as its
spec does, cancellations included, and shows how much rounding a sound implementation may suffer.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import refgrad
from gradspec.program.case import Structure, Values, gradient_key
from gradspec.program.dtypes import Array
from gradspec.program.interpret import call_reference, interpret, run_on_reference, symbolic_inputs
from gradspec.program.ir import Input, Node
from gradspec.program.signature import signature
from gradspec.spec.catalogue import op_spec
from gradspec.spec.evaluate import evaluate
from gradspec.spec.gradients import Scope, declared_gradients
from gradspec.spec.model import SpecFile
from refgrad import Tensor
from refgrad.autodiff import as_tuple, zeros_like
from refgrad.compilation import Tracer
from refgrad.graph import Graph
from refgrad.ops.define import REPLAYS
from refgrad.tensors import as_tensor

Call = Callable[[Node, Sequence[Any]], Any]
Backward = Callable[[Structure, Mapping[str, Tensor]], Sequence[Tensor | None]]


def observed_key(name: str) -> str:
    return f"{name} as observed"


def graph_inputs(structure: Structure) -> list[Input]:
    """A random op's result is an input too: the draw is recovered from it."""
    observed = [Input(observed_key(name), structure.types[name].shape) for name in structure.draws]
    return [*structure.program.inputs, *structure.cotangents, *observed]


def with_reference_draws(structure: Structure, values: Values) -> dict[str, Array]:
    """The values, with what the reference draws for each random op in place of an observation."""
    tensors = run_on_reference(structure.program, values) if structure.draws else {}
    return {**values, **{observed_key(name): tensors[name] for name in structure.draws}}


def result_keys(structure: Structure) -> list[str]:
    return [*structure.shown, *map(gradient_key, structure.differentiated)]


def _backpropagate(structure: Structure, tensors: Mapping[str, Tensor]) -> list[Tensor | None]:
    return refgrad.grad(
        [tensors[name] for name in structure.used],
        [tensors[name] for name in structure.differentiated],
        [tensors[cotangent.name] for cotangent in structure.cotangents],
    )


def trace(
    structure: Structure, call: Call = call_reference, backward: Backward = _backpropagate
) -> Graph:
    """From `graph_inputs` to `result_keys`."""
    with Tracer().active() as tracer:
        inputs = symbolic_inputs(tracer, graph_inputs(structure))

        def replaying(node: Node, arguments: Sequence[Any]) -> Any:
            if node.op not in REPLAYS:
                return call(node, arguments)
            observed = inputs[observed_key(node.results[0])]
            return REPLAYS[node.op](observed, *map(as_tensor, arguments), **node.options)

        tensors = interpret(structure.program, inputs, replaying)
        gradients = backward(structure, tensors)
    primals = [inputs[name] for name in structure.differentiated]
    filled = [zeros_like(x) if g is None else g for x, g in zip(primals, gradients, strict=True)]
    return tracer.graph([*inputs.values()], [*(tensors[name] for name in structure.shown), *filled])


def call_textbook(node: Node, arguments: Sequence[Any]) -> Any:
    spec = op_spec(node.op)
    if spec is None:
        return call_reference(node, arguments)
    return _TextbookOp(spec.body, node, arguments).apply()


class _TextbookOp:
    def __init__(self, body: SpecFile, node: Node, arguments: Sequence[Any]) -> None:
        self.body = body
        self.node = node
        # Each argument as a list of tensors: empty if it is left out.
        self.groups = {
            name: [] if value is None else value if isinstance(value, list) else [as_tensor(value)]
            for name, value in zip(signature(node.op).inputs, arguments, strict=True)
        }

    def apply(self) -> Any:
        flat = [tensor for group in self.groups.values() for tensor in group]
        needed = {name for name, group in self.groups.items() if any(x.edge for x in group)}
        if not (self.body.band.backward and needed <= self.body.backward.keys()):
            return self.forward(*flat)
        outputs = refgrad.custom_vjp(self.forward, self.backward)(*flat)
        return outputs if self.node.returns_tuple else outputs[0]

    def arguments(self, flat: Sequence[Tensor]) -> dict[str, Any]:
        remaining = iter(flat)
        taken = {name: tuple(next(remaining) for _ in group) for name, group in self.groups.items()}
        return {
            name: tensors if self.body.inputs[name].count else tensors[0] if tensors else None
            for name, tensors in taken.items()
        }

    def forward(self, *flat: Tensor) -> Any:
        arguments = self.arguments(flat)
        if self.body.band.forward is None:
            return call_reference(self.node, list(arguments.values()))
        return evaluate(
            self.body.band.forward, Scope(self.body, {**arguments, **self.node.options}).__getitem__
        )

    def backward(
        self, flat: Sequence[Tensor], outputs: Sequence[Tensor], cotangents: Sequence[Tensor]
    ) -> list[Tensor | None]:
        names = Scope(self.body, {**self.arguments(flat), **self.node.options})
        for name, tensors in (("out", outputs), ("g", cotangents)):
            names[name] = as_tuple(tensors) if self.node.returns_tuple else tensors[0]
        gradients: list[Tensor | None] = []
        for name, group in self.groups.items():
            if any(tensor.requires_grad for tensor in group):
                gradients += declared_gradients(name, names)
            else:
                gradients += [None] * len(group)
        return gradients
