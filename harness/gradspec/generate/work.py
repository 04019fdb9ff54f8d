"""Measure what the reference does for a program, by tracing its forward and backward pass."""

from dataclasses import dataclass
from math import prod

import refgrad
from gradspec.program.interpreter.programs import interpret, symbolic_inputs
from gradspec.program.ir import Program
from gradspec.program.limits.sizes import MAX_INSIDE, TooLarge
from refgrad.compilation import Tracer
from refgrad.core import Arithmetic
from refgrad.graph import Instruction, Symbol
from refgrad.primitives.choices import Choice
from refgrad.primitives.positions import POSITIONS

_STEP_COST = 400
"""One primitive costs as much as this many noisy elements."""
_CHEAP = 8
"""An element without noise, or one that is only read, costs this many times less."""
_PRODUCTS_PER_ELEMENT = 150
_ROWS_PER_ELEMENT = 30
_ON_MATRICES = (Arithmetic.FACTORS, Arithmetic.REFLECTS, Arithmetic.ITERATES)
_SLOW = {"polygamma": 25, "sinc": 10, "lgamma": 6, "bessel_i": 4, "erfc": 4}
_VIEWS = ("permute", "regroup")


@dataclass(frozen=True)
class Work:
    cost: float
    """The number of elements for which rounding is simulated, or their equivalent."""
    forward_reduction: int
    """The most elements that are combined into one in the forward pass."""
    reduction: int
    """The same in both passes."""
    has_ties: bool
    """Whether equal elements would put the program on a kink, as for `max` or `sort`."""
    has_kinks: bool
    has_factorisations: bool


def measure_work(program: Program) -> Work:
    tracer = Tracer()
    tracer.record = _Record()
    with tracer.active():
        inputs = symbolic_inputs(tracer, program.inputs)
        tensors = interpret(program, inputs)
        forward = len(tracer.record)
        outputs = [y for y in (tensors[name] for name in program.outputs) if y.requires_grad]
        # Constant cotangents would be folded away, with much of the backward pass.
        cotangents = [tracer.input(y.shape, y.dtype) for y in outputs]
        refgrad.grad(outputs, list(inputs.values()), cotangents)
    cost = sum(x.size for x in (*inputs.values(), *outputs)) / 2
    noisy: set[Symbol] = set()
    for step in tracer.record:
        primitive, size = step.primitive, prod(step.result.shape)
        reads_noise = any(x in noisy for x in step.operands if isinstance(x, Symbol))
        if step.result.dtype.kind == "f" and (
            reads_noise or primitive.arithmetic not in (Arithmetic.MOVES, Arithmetic.CHOOSES)
        ):
            noisy.add(step.result)
        is_dear = step.result in noisy and primitive.name not in _VIEWS
        cost += _STEP_COST + (size * _SLOW.get(primitive.name, 1) if is_dear else size / _CHEAP)
        if primitive.name == "matmul":
            cost += size * _reduced(step) / _PRODUCTS_PER_ELEMENT
        if primitive.arithmetic in _ON_MATRICES:
            matrix = step.operands[0].shape
            cost += prod(matrix) * (1 + min(matrix[-2:]) / _ROWS_PER_ELEMENT)
        if primitive is POSITIONS:
            cost += size
        if _reduced(step) > 1:
            cost += sum(prod(x.shape) for x in step.operands) / (2 if reads_noise else _CHEAP)
    lengths = [*map(_reduced, tracer.record), 1]
    primitives = {step.primitive for step in tracer.record}
    choices = {x.name for x in primitives if isinstance(x, Choice) or x is POSITIONS}
    factorises = any(x.arithmetic in _ON_MATRICES for x in primitives)
    longest = max([*lengths[:forward], 1]), max(lengths)
    return Work(cost, *longest, bool(choices - {"side"}), bool(choices), factorises)


def _reduced(step: Instruction) -> int:
    """Return about how many elements the step combines into one."""
    name, last = step.primitive.name, step.operands[-1].shape
    if name in ("matmul", "cumsum", "ordered", "positions"):
        return int(step.operands[0].shape[-1])
    if name in ("sum", "largest", "scatter"):
        return prod(last) // max(prod(step.result.shape), 1)
    return 1


class _Record(list[Instruction]):
    """Stops a trace before the reference builds a huge table."""

    def append(self, step: Instruction) -> None:
        if prod(step.result.shape) > MAX_INSIDE:
            raise TooLarge(f"the reference would need over {MAX_INSIDE:,} elements")
        super().append(step)
