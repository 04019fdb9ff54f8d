"""Straight-line programs of primitives, and the symbols that record them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from refgrad.core import Boxed, DType, Params, Primitive, Shape, Value, evaluate


@dataclass(eq=False)
class Symbol(Boxed):
    """A value with only a shape and a dtype. Using it appends an instruction to `record`."""

    priority = 2
    is_symbolic = True

    shape: Shape
    dtype: DType
    record: list[Instruction]

    def interpret(self, primitive: Primitive, operands: Sequence[Value], params: Params) -> Value:
        result = Symbol(*primitive.result_type(operands, params), self.record)
        self.record.append(Instruction(primitive, tuple(operands), params, result))
        return result

    def __repr__(self) -> str:
        return f"{self.dtype}{list(self.shape)}"


@dataclass(frozen=True, eq=False)
class Instruction:
    """One application of a primitive. An operand that is not a symbol is a constant."""

    primitive: Primitive
    operands: tuple[Value, ...]
    params: Params
    result: Symbol


@dataclass(frozen=True, eq=False)
class Graph:
    """A sequence of instructions with its inputs and outputs. An output of None means zero."""

    inputs: tuple[Symbol, ...]
    instructions: tuple[Instruction, ...]
    outputs: tuple[Value | None, ...]

    def run(self, inputs: Sequence[Value | None]) -> list[Value | None]:
        """Evaluate the graph on values of any kind. An input that is never read may be None."""
        known = dict(zip(self.inputs, inputs, strict=True))

        def read(operand: Value) -> Value:
            value = known[operand] if isinstance(operand, Symbol) else operand
            assert value is not None
            return value

        for step in self.instructions:
            known[step.result] = evaluate(step.primitive, [*map(read, step.operands)], step.params)
        return [None if output is None else read(output) for output in self.outputs]

    def reads(self) -> list[Symbol]:
        """Return the symbols that the graph uses but does not compute, in order of first use."""
        used = [operand for step in self.instructions for operand in step.operands]
        computed = {step.result for step in self.instructions}
        symbols = (value for value in (*used, *self.outputs) if isinstance(value, Symbol))
        return [symbol for symbol in dict.fromkeys(symbols) if symbol not in computed]

    def pruned(self) -> Graph:
        """Return the graph without the instructions that no output depends on."""
        live = {output for output in self.outputs if isinstance(output, Symbol)}
        kept = []
        for step in reversed(self.instructions):
            if step.result in live:
                kept.append(step)
                live.update(operand for operand in step.operands if isinstance(operand, Symbol))
        return replace(self, instructions=tuple(reversed(kept)))

    def without(self, absent: Collection[Symbol], present: Collection[Symbol]) -> Graph:
        """Simplify a backward graph for the case that the `absent` cotangents are zero.

        Passing real zeros would be wrong, because zero times an infinite derivative is NaN.
        """
        zero, linear = set(absent), set(present)

        def among(symbols: set[Symbol]) -> Callable[[Value | None], bool]:
            return lambda value: isinstance(value, Symbol) and value in symbols

        is_zero, is_linear = among(zero), among(linear)
        kept = []
        for step in self.instructions:
            if any(map(is_linear, step.operands)):
                linear.add(step.result)
            elif any(map(is_zero, step.operands)):
                zero.add(step.result)
                continue
            operands = tuple(np.zeros(x.shape, x.dtype) if is_zero(x) else x for x in step.operands)
            kept.append(replace(step, operands=operands))
        outputs = tuple(None if is_zero(output) else output for output in self.outputs)
        return Graph(self.inputs, tuple(kept), outputs).pruned()
