"""Operands that an op converts by itself: a real one beside complex ones, or any to `dtype=`."""

from collections.abc import Callable
from functools import partial

from gradspec.generate.extras.request import Extra, Request, unless_recomputed
from gradspec.generate.extras.stacks import Stack
from gradspec.generate.instances import DrawOptions
from gradspec.program.case import Structure
from gradspec.program.dtypes import COMPLEX_DTYPES, HALF_DTYPES, is_complex_dtype, real_dtype
from gradspec.program.ir import Program
from gradspec.program.usage import Derivative, Usage
from refgrad.ops.facts import FACTS


def _real_operand(request: Request, program: Program) -> Usage:
    """Pass one complex input as a real one. Its gradient is then real too."""
    operands = [x.name for x in program.inputs if x.is_complex]
    if len(operands) < 2 or len(program.nodes) > 1:
        request.refuse("there is no single op with two complex operands")
    # An op that writes into its first operand would drop the imaginary part of the others.
    chosen = request.choose.pick(operands[not FACTS[program.nodes[0].op].pointwise :])
    return Usage(dtypes={chosen: real_dtype(request.dtype)})


def _dtype_argument(request: Request, program: Program) -> Usage:
    """Pass a narrower or a real input, and ask the op for a result in the dtype under test."""
    (node, *others), dtype = program.nodes, request.dtype
    if others or not FACTS[node.op].takes_a_dtype:
        request.refuse("the op takes no dtype")
    narrower = "float32" if dtype == "float64" else request.choose.pick(HALF_DTYPES)
    given = real_dtype(dtype) if is_complex_dtype(dtype) else narrower
    return Usage(dtypes={str(node.arguments[0]): given}, has_dtype_argument=True)


def _build(
    usage: Callable[[Request, Program], Usage], derivative: Derivative, request: Request
) -> Structure:
    if request.source.spec.body.graph:
        request.refuse("it needs a single op")
    program = request.instance(16, DrawOptions(has_every_input=True)).program
    return Stack(derivative).applied(request, program, usage(request, program))


_COMPLEX, _WIDE = tuple(COMPLEX_DTYPES), ("float32", "float64", *COMPLEX_DTYPES)
EXTRAS = (
    Extra("real operand", partial(_build, _real_operand, Derivative.REVERSE), dtypes=_COMPLEX),
    Extra("dtype argument", partial(_build, _dtype_argument, Derivative.REVERSE), dtypes=_WIDE),
    Extra(
        "real operand in forward mode",
        partial(_build, _real_operand, Derivative.FORWARD),
        unless_recomputed,
        _COMPLEX,
    ),
)
