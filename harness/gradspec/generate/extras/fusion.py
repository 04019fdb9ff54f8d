"""Put an op beside a reduction, with which a compiler fuses it.

The backward pass of a minimum finds its argument by `==`. A compiler that computes the argument
twice, in kernels that round differently, loses the gradient. Maxima share that code.
"""

from dataclasses import replace

from gradspec.generate.extras.neighbours import appended, float_outputs, with_output_replaced
from gradspec.generate.extras.request import Extra, Request, when_compiled
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Program
from gradspec.program.usage import Usage
from refgrad.ops.facts import FACTS

_SHAPES = ((3, 5), (3, 6), (3, 7))
"""A compiler reduces a few short rows in scalar code, but vectorises the backward pass."""


def _before_a_minimum(request: Request) -> Structure:
    choose, program = request.choose, request.instance().program
    if all(FACTS[node.op].pointwise for node in program.nodes):
        program = _with_shape(program, choose.pick(_SHAPES))
    output = choose.pick(float_outputs(program))
    shape = infer_types(program)[output].shape
    if not shape or shape[-1] < 2:
        request.refuse("the result has no rows")
    program, least = appended(program, "min", (output,), "least", axis=(-1,), keepdims=False)
    return request.structure(with_output_replaced(program, output, least), [least], Usage())


def _with_shape(program: Program, shape: tuple[int, ...]) -> Program:
    return replace(program, inputs=tuple(replace(x, shape=shape) for x in program.inputs))


EXTRAS = (Extra("fused with a reduction", _before_a_minimum, when_compiled, ("float32",)),)
