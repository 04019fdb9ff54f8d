"""Run a program on the reference, with real or symbolic tensors."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import Any

import numpy as np

import refgrad
from gradspec.program.dtypes import Array, real_dtype
from gradspec.program.ir import Argument, Input, Kind, Node, Program
from refgrad import Tensor
from refgrad.compilation import Tracer
from refgrad.core import is_complex
from refgrad.random import Stream, stream
from refgrad.tape import setting

SHAPE_ERRORS = (ValueError, IndexError, TypeError, ArithmeticError)
"""The exceptions with which the reference rejects an op's arguments."""
_AFFORDABLE_ELEMENTS = 60_000
_LARGEST_TO_TRACE_BACKWARD = 2_500
_AFFORDABLE_OUTPUTS = 17


def call_reference(node: Node, arguments: Sequence[Any]) -> Any:
    return refgrad.OPS[node.op](*arguments, **node.options)


def resolve(argument: Argument, known: Mapping[str, Tensor]) -> Any:
    if isinstance(argument, tuple):
        return [known[name] for name in argument]
    return known[argument] if isinstance(argument, str) else argument


def interpret(
    program: Program,
    inputs: Mapping[str, Tensor],
    call: Callable[[Node, Sequence[Any]], Any] = call_reference,
) -> dict[str, Tensor]:
    """Run the program, and return all of its tensors by name."""
    known = dict(inputs)
    for node in program.nodes:
        returned = call(node, [resolve(argument, known) for argument in node.arguments])
        results = returned if isinstance(returned, tuple) else (returned,)
        known.update(zip(node.results, results, strict=True))
    return known


def symbolic_inputs(tracer: Tracer, inputs: Sequence[Input]) -> dict[str, Tensor]:
    return {x.name: tracer.input(x.shape, x.wide_dtype, x.differentiated) for x in inputs}


def infer_types(program: Program) -> dict[str, Input]:
    """Return the shape and kind of every tensor. An invalid program raises `SHAPE_ERRORS`."""
    with Tracer().active() as tracer, refgrad.no_grad():
        tensors = interpret(program, symbolic_inputs(tracer, program.inputs))
    precisions = {x.name: x.precision for x in program.inputs}
    for node in program.nodes:
        floats = (precisions[name] for name in node.reads if kind_of(tensors[name]) == "float")
        precisions |= dict.fromkeys(node.results, result_precision(node.op, node.options, floats))
    return {name: type_of(name, x, precisions[name]) for name, x in tensors.items()}


def type_of(name: str, x: Tensor, precision: str | None = None) -> Input:
    return Input(name, x.shape, kind_of(x), precision=precision, is_complex=is_complex(x.dtype))


def is_affordable(program: Program) -> bool:
    """Return True if the truth is quick to compute. Some ops cost far more than their size."""
    with Tracer().active() as tracer:
        inputs = symbolic_inputs(tracer, program.inputs)
        tensors = interpret(program, inputs)
        operands = (x for step in tracer.record for x in step.operands)
        if (
            max((_size_if_filled(x.shape) for x in operands), default=0)
            > _LARGEST_TO_TRACE_BACKWARD
        ):
            return False
        # Backward can cost far more than forward: a determinant's has a matrix for each element.
        refgrad.grad([tensors[name] for name in program.outputs], list(inputs.values()))
    is_small = sum(prod(step.result.shape) for step in tracer.record) <= _AFFORDABLE_ELEMENTS
    return is_small and len(program.outputs) <= _AFFORDABLE_OUTPUTS


def _size_if_filled(shape: Iterable[int]) -> int:
    """An empty batch makes no index table smaller."""
    return prod(max(size, 1) for size in shape)


def result_precision(
    op: str, options: Mapping[str, Any], given: Iterable[str | None]
) -> str | None:
    """Return a result's dtype. An op's float inputs must share one, as promotion rules differ."""
    if op == "astype":
        return real_dtype(str(options["dtype"]))
    if len(precisions := set(given)) > 1:
        raise ValueError(f"the inputs of {op} may differ in dtype; cast them with astype")
    return next(iter(precisions), None)


def kind_of(tensor: Tensor) -> Kind:
    return "bool" if tensor.dtype == bool else "int" if tensor.dtype.kind in "iu" else "float"


def run_on_reference(program: Program, values: Mapping[str, Array]) -> dict[str, Array]:
    """Return every tensor of the program in float64. Random ops draw the same numbers each time."""
    with setting(stream, Stream(np.zeros(2, np.uint64))):
        inputs = {x.name: Tensor(x.holding(values[x.name])) for x in program.inputs}
        tensors = interpret(program, inputs)
    return {name: tensor.numpy() for name, tensor in tensors.items()}
