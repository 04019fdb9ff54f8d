"""Try an op on its spec's worked examples, to learn which faults would matter for it.

Generated cases play no part in this, so a gap in the generator cannot excuse itself.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

import refgrad
from gradspec.audit.faults.fault import OpCall, tensors_in
from gradspec.backends.reference import Reference
from gradspec.engine.validate.examples import example_values
from gradspec.program.dtypes import Array
from gradspec.program.interpreter.programs import (
    SHAPE_ERRORS,
    call_reference,
    interpret,
)
from gradspec.program.ir import Node
from gradspec.spec.examples import read_example
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance
from refgrad.tape import Saved, on_save, setting


def example_calls(spec: Spec) -> Iterator[OpCall]:
    calls: list[OpCall] = []

    def record(node: Node, arguments: Sequence[Any]) -> Any:
        if node.op == spec.op:
            right = refgrad.OPS[node.op]
            calls.append(OpCall(Reference(), node.op, right, arguments, node.options))
        return call_reference(node, arguments)

    for index in range(len(spec.body.examples)):
        example = read_example(spec, index)
        assert isinstance(example.instance, Instance)
        program = example.instance.program
        values = example_values(example, example.instance.structure("float64"))
        inputs = {
            x.name: refgrad.tensor(values[x.name], x.wide_dtype, x.differentiated)
            for x in program.inputs
        }
        interpret(program, inputs, record)
        yield from calls
        calls.clear()


def in_an_example(holds: Callable[..., bool]) -> Callable[..., bool]:
    """Turn a test of a call into an `OpFault.fits`."""

    def fits(spec: Spec, *subject: Any) -> bool:
        for call in example_calls(spec):
            with suppress(*SHAPE_ERRORS, np.linalg.LinAlgError):
                if holds(call, *subject):
                    return True
        return False

    return fits


def gradients(call: OpCall, result: Any) -> list[Array]:
    """Return the gradient of each float input, for cotangents that are all different."""
    outputs, inputs = tensors_in(result), call.floats()
    cotangents = [np.sqrt(np.arange(y.size) + 2.0).reshape(y.shape) for y in outputs]
    found = refgrad.grad(outputs, inputs, cotangents, retain_graph=True)
    pairs = zip(inputs, found, strict=True)
    return [np.zeros(x.shape) if g is None else g.numpy() for x, g in pairs]


def saving(call: OpCall) -> tuple[Any, list[Saved]]:
    """Return the op's result, and what it saves for backward."""
    saved: list[Saved] = []
    with setting(on_save, saved.append):
        return call(), saved
