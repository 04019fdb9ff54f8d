"""Append an op to a program, as a model would that uses its result."""

from dataclasses import replace
from typing import Any

from gradspec.program.dtypes import Shape
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Argument, Node, Program, fresh_name


def appended(
    program: Program, op: str, arguments: tuple[Argument, ...], wanted: str, **options: Any
) -> tuple[Program, str]:
    """Add an op, and return the name of its result. That is no output yet."""
    name = fresh_name(wanted, program.names)
    return replace(program, nodes=(*program.nodes, Node(op, arguments, options, (name,)))), name


def with_input_like(
    program: Program, like: str, wanted: str, differentiated: bool, shape: Shape | None = None
) -> tuple[Program, str]:
    name, x = fresh_name(wanted, program.names), infer_types(program)[like]
    own = replace(x.like(name, shape or x.shape), differentiated=differentiated)
    return replace(program, inputs=(*program.inputs, own)), name


def with_output_replaced(program: Program, old: str, new: str) -> Program:
    return replace(program, outputs=tuple(new if name == old else name for name in program.outputs))


def float_outputs(program: Program) -> list[str]:
    types = infer_types(program)
    return [name for name in program.outputs if types[name].kind == "float"]
