"""Trace the forward and backward pass of a program into one graph of primitives.

There are two such graphs. The accurate one gives the truth. The textbook one computes each op by
its spec's plain formula, cancellation included, and shows how much a correct backend may round.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np

import refgrad
from gradspec.program.case import Values
from gradspec.program.dtypes import Array, Shape
from gradspec.program.interpreter.programs import call_reference, symbolic_inputs
from gradspec.program.interpreter.scripts import (
    CallOp,
    interpret_script,
    interpret_script_on_values,
)
from gradspec.program.ir import Input, Node
from gradspec.program.script import Runnable
from gradspec.program.signature import signature
from gradspec.spec.catalogue import op_spec
from gradspec.spec.defined.op import SpecOp
from gradspec.spec.language.evaluate import evaluate, on_reference
from gradspec.spec.language.gradients import GradientScope, declared_gradients
from gradspec.spec.model import SpecFile
from gradspec.spec.place import InvalidDraw
from refgrad import Tensor
from refgrad.autodiff import as_tuple
from refgrad.compilation import Tracer
from refgrad.core import is_complex
from refgrad.graph import Graph
from refgrad.ops.define import REPLAYS
from refgrad.primitives.elementwise import convert
from refgrad.primitives.parts import conjugate
from refgrad.tape import recording, setting
from refgrad.tensors import as_tensor

Interpret = Callable[[Mapping[str, Tensor], CallOp], Mapping[str, Tensor | None]]


def observed_key(name: str) -> str:
    return f"{name} as observed"


def observed_shapes(runnable: Runnable) -> dict[str, Shape]:
    return {step.key: runnable.eager.types[step.name].shape for step in runnable.observe_steps}


def graph_inputs(runnable: Runnable) -> list[Input]:
    """List the inputs, the cotangents, and the results of random ops, which reveal their draws."""
    script, shapes = runnable.eager, observed_shapes(runnable)
    observed = [Input(observed_key(key), shapes[key]) for key in script.draws]
    return [*script.inputs, *script.cotangents, *observed]


def with_reference_draws(runnable: Runnable, values: Values) -> dict[str, Array]:
    """Add the reference's own result for each random op to the values, as if it was observed."""
    script = runnable.eager
    observed = interpret_script_on_values(script, values) if script.draws else {}
    return {**values, **{observed_key(key): observed[key] for key in script.draws}}


def trace(
    runnable: Runnable, call: CallOp = call_reference, interpret: Interpret | None = None
) -> Graph:
    """Trace from `graph_inputs` to the observed tensors. `interpret` can replace the script."""
    script = runnable.eager
    with Tracer().active() as tracer:
        inputs = symbolic_inputs(tracer, graph_inputs(runnable))
        slots = [Tensor(x.value) for x in inputs.values()]  # The script may change an input.
        draws = (inputs[observed_key(key)] for key in script.draws)

        def idealised(node: Node, arguments: Sequence[Any]) -> Any:
            if node.op in REPLAYS:
                return REPLAYS[node.op](next(draws), *map(as_tensor, arguments), **node.options)
            if node.op != "astype":
                return call(node, arguments)
            # The truth ignores a cast's rounding. Two exact operations add its noise.
            wide = Input.scalar(node.options["dtype"]).wide_dtype
            return convert(arguments[0] * 2 / 2, wide)

        observed = (interpret or partial(interpret_script, script))(inputs, idealised)
    types = [(step.key, script.types[step.name]) for step in runnable.observe_steps]
    results = [
        Tensor(x.holding(np.zeros(x.shape))) if observed[k] is None else observed[k]
        for k, x in types
    ]
    return tracer.graph(slots, results)


def call_textbook(
    node: Node,
    arguments: Sequence[Any],
    is_second_order: bool = False,
    is_strict: bool = False,
    without: Collection[str] = (),
) -> Any:
    """Run an op by the plain formulas of its spec.

    The spec's backward formula is used if the spec asks for that, and for second derivatives, which
    frameworks get by differentiating it. It is not used for the ops in `without`. Where a formula
    does not support the sizes or options, the reference runs instead, unless `is_strict`.
    """
    spec = op_spec(node.op)
    if spec is None:
        return call_reference(node, arguments)
    backward = spec.body.band.backward or (is_second_order and _backward_stands_alone(node.op))
    textbook = _TextbookOp(spec.body, node, arguments, is_strict)
    return textbook.apply(uses_backward=backward and node.op not in without)


@cache
def _backward_stands_alone(op: str) -> bool:
    """Return False if the op's spec wraps it in other ops, or its backward reads further names."""
    spec, own = op_spec(op), signature(op)
    assert spec
    names = [*own.inputs, *own.options, *spec.body.let, "g", "out"]
    formulas = (*spec.body.let.values(), *spec.body.backward.values())
    is_one_call = sum(name in refgrad.OPS for name, _ in spec.body.forward.calls()) == 1
    return is_one_call and not any(True for formula in formulas for _ in formula.errors(names))


def _inside_a_formula(op: str, *inputs: Any, **options: Any) -> Any:
    """Run an op in a backward formula. Some use their textbook form, whose derivative cancels."""
    if op in ("sigmoid", "tanh", "cholesky_solve", "lu_solve", "ormqr"):
        return call_textbook(Node(op, tuple(signature(op).inputs), options, ("out",)), inputs)
    return on_reference(op, *inputs, **options)


class _TextbookOp:
    def __init__(
        self, body: SpecFile, node: Node, arguments: Sequence[Any], is_strict: bool
    ) -> None:
        self.body, self.node = body, node
        self.tolerated = () if is_strict else (InvalidDraw,)
        # Each argument as a list of tensors: empty if it is left out.
        self.groups = {
            name: [] if value is None else value if isinstance(value, list) else [as_tensor(value)]
            for name, value in zip(signature(node.op).inputs, arguments, strict=True)
        }
        self.has_complex_input = any(
            is_complex(x.dtype) and body.inputs[name].dtype != "complex"
            for name, group in self.groups.items()
            for x in group
        )
        """Whether the op gets complex input, for which the spec's formulas were not written."""

    def apply(self, uses_backward: bool) -> Any:
        flat = [tensor for group in self.groups.values() for tensor in group]
        needed = {name for name, group in self.groups.items() if any(x.edge for x in group)}
        if not (uses_backward and needed <= self.body.backward.keys()):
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

    def names(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        if isinstance(op := self.node.op, SpecOp):  # Its formulas may read its dims too.
            return op.names(list(arguments.values()), self.node.options)
        return {**arguments, **self.node.options}

    def forward(self, *flat: Tensor) -> Any:
        arguments = self.arguments(flat)
        if self.body.band.forward:
            names = GradientScope(self.body, self.names(arguments))
            with suppress(*self.tolerated):
                result = evaluate(self.body.band.forward, names.__getitem__)
                if not self.has_complex_input or _dtypes(result) == _dtypes(self.plain(arguments)):
                    return result
        return self.plain(arguments)

    def plain(self, arguments: Mapping[str, Any]) -> Any:
        return call_reference(self.node, list(arguments.values()))

    def backward(
        self, flat: Sequence[Tensor], outputs: Sequence[Tensor], cotangents: Sequence[Tensor]
    ) -> list[Tensor | None]:
        with suppress(*self.tolerated):
            return self.declared_backward(flat, outputs, cotangents)
        with setting(recording, True):
            # Copies, so that a tensor which is passed twice gets each term once.
            copies = [x * 1 if x.requires_grad else x for x in flat]
            results = self.forward(*copies)
        return refgrad.grad(results, copies, cotangents, create_graph=recording.get())

    def declared_backward(
        self, flat: Sequence[Tensor], outputs: Sequence[Tensor], cotangents: Sequence[Tensor]
    ) -> list[Tensor | None]:
        given = self.names(self.arguments(flat))
        names = GradientScope(self.body, given, _inside_a_formula)
        # Only the sizes of the terms count. A real formula holds as it stands for a norm, and
        # needs these conjugates for a holomorphic function.
        is_holomorphic = self.has_complex_input and all(is_complex(y.dtype) for y in outputs)
        conjugated = conjugate if is_holomorphic else as_tensor
        for name, tensors in (("out", outputs), ("g", [*map(conjugated, cotangents)])):
            names[name] = as_tuple(tensors) if self.node.returns_tuple else tensors[0]
        gradients: list[Tensor | None] = []
        for name, group in self.groups.items():
            if any(tensor.requires_grad for tensor in group):
                gradients += map(conjugated, declared_gradients(name, names))
            else:
                gradients += [None] * len(group)
        return gradients


def _dtypes(results: Any) -> list[Any]:
    return [as_tensor(y).dtype for y in (results if isinstance(results, tuple) else [results])]
