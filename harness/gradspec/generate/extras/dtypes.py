"""The dtypes that models use: integer operands, floats of two widths, and autocast."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gradspec.generate.extras.request import (
    Extra,
    Request,
    in_every_mode,
    unless_recomputed,
    when_compiled,
)
from gradspec.generate.extras.stacks import Stack, random_stack
from gradspec.generate.instances import DrawOptions
from gradspec.generate.whole import whole_numbers
from gradspec.program.case import Structure
from gradspec.program.constructs import Autocast
from gradspec.program.dtypes import FORMATS, HALF_DTYPES, WHOLE_DTYPES
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Input, Program
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative, Usage

_Dtypes = Callable[[Request, Program, Derivative], tuple[Program, Usage]]


@dataclass(frozen=True)
class _Builder:
    dtypes: _Dtypes
    stack: Stack | None
    """None for a random one."""
    least_floats: int = 2

    def __call__(self, request: Request) -> Structure:
        spec = request.source.spec
        floats = [x for x in spec.body.inputs.values() if x.kind == "float"]
        if spec.op and sum(2 if x.count else 1 for x in floats) < self.least_floats:
            request.refuse("the op has too few float inputs")
        stack = self.stack or random_stack(request.choose, max(3 - request.attempt, 2))
        # Optional inputs are mostly the weights, which are what has another dtype in a model.
        options = DrawOptions(has_every_input=request.repetition < 2)
        program = request.instance(stack.elements(request), options).program
        structure = stack.applied(request, *self.dtypes(request, program, stack.derivative))
        # The other stacks vary this, and a fault of it would hide those of the dtypes.
        batches = tuple(replace(x, is_last_in_results=False) for x in structure.usage.batches)
        return structure.used_as(replace(structure.usage, batches=batches))


def _operands(program: Program) -> list[Input]:
    """Return the float inputs that meet another float tensor in each op that reads them."""
    types = infer_types(program)
    groups = [{x for x in node.reads if types[x].kind == "float"} for node in program.nodes]
    paired = {x for group in groups for x in group} - {x for g in groups if len(g) < 2 for x in g}
    return [x for x in program.inputs if x.name in paired and not x.precision]


def _in_turn(request: Request, inputs: Sequence[Input], turns: Sequence[int]) -> Input:
    """Pick the input at each of these positions in the first repetitions, and later any."""
    if not inputs:
        request.refuse("no op has two float operands that may differ in dtype")
    is_turn = request.repetition < len(turns) and request.source.spec.op
    return inputs[turns[request.repetition]] if is_turn else request.choose.pick(inputs)


def _integer(request: Request, program: Program, _: Derivative) -> tuple[Program, Usage]:
    """Pass one input as integers: at first the last, which is a target, a mask or an exponent."""

    def fitting(x: Input) -> list[str]:
        return [dtype for dtype in WHOLE_DTYPES if whole_numbers(x.domain, dtype).size > 1]

    x = _in_turn(request, [x for x in _operands(program) if fitting(x)], (-1, 0))
    dtype = request.choose.pick(fitting(x)) if request.repetition > 1 else "int64"
    inputs = tuple(replace(y, differentiated=False) if y is x else y for y in program.inputs)
    return replace(program, inputs=inputs), Usage(dtypes={x.name: dtype})


def _mixed(request: Request, program: Program, derivative: Derivative) -> tuple[Program, Usage]:
    """Give some inputs another dtype: at first the first, as activations are beside weights.

    That dtype is mostly the narrower one. The cast of the result then does nothing, and so cannot
    hide a tangent of the wrong dtype.
    """
    choose, operands = request.choose, _operands(program)
    chosen, dtype = [_in_turn(request, operands, (0, -1))], "float32"
    if request.dtype == "float32":
        # The band of half precision is too wide for the numbers of a second derivative.
        is_wide = choose.chance(60 if derivative.is_second_order else 15 * request.repetition)
        dtype = "float64" if is_wide else choose.pick(HALF_DTYPES)
    if request.repetition > 1:
        inputs = request.source.spec.body.inputs
        scalars = [x for x in operands if x.name in inputs and inputs[x.name].may_be_scalar]
        if scalars and request.source.spec.op and choose.chance(60):
            # In PyTorch, a tensor of rank 0 does not widen the result as other tensors do.
            chosen = [choose.pick(scalars)]
            own = (replace(x, shape=()) if x in chosen else x for x in program.inputs)
            program = replace(program, inputs=tuple(own))
            dtype = "float64" if request.dtype == "float32" and choose.chance(60) else dtype
        elif operands[2:]:
            chosen = choose.subset(operands)[: len(operands) - 1]
    return program, Usage(dtypes={x.name: dtype for x in chosen})


def _autocast(request: Request, program: Program, _: Derivative) -> tuple[Program, Usage]:
    """Put ops under autocast. At first the first input has its dtype, as after a matmul."""
    choose, repetition = request.choose, request.repetition
    dtype, nodes = choose.pick(HALF_DTYPES), program.nodes
    if repetition and choose.chance(40):
        start = choose.integer(0, len(nodes) - 1)
        nodes = nodes[start : choose.integer(start + 1, len(nodes))]
    read = {name for node in nodes for name in node.reads}
    floats = [x for x in program.inputs if x.name in read and x.kind == "float" and not x.precision]
    halves = floats[:1] if not repetition else []
    if repetition > 1 and floats:
        halves = floats[:1] if choose.chance(50) else choose.subset(floats)
    ops = tuple(node.results[0] for node in nodes)
    block = Autocast(ops, holds_checkpoints=not repetition or choose.chance(50), dtype=dtype)
    return program, Usage(constructs=(block,), dtypes={x.name: dtype for x in halves})


def _autocast_outside(request: Request, program: Program, own: Derivative) -> tuple[Program, Usage]:
    program, usage = _autocast(request, program, own)
    (block,) = usage.constructs
    assert isinstance(block, Autocast)
    return program, replace(usage, constructs=(replace(block, is_outside_the_compiler=True),))


def unless_compiled(mode: Mode) -> bool:
    return "static" not in mode


def _only_eagerly(mode: Mode) -> bool:
    return not mode.parts


def _extra(
    name: str, dtypes: _Dtypes, stack: Stack | None, suits: Callable[[Mode], bool] = in_every_mode
) -> Extra:
    if dtypes in (_autocast, _autocast_outside):
        # Autocast leaves float64 as it is.
        return Extra(name, _Builder(dtypes, stack, 1), suits, ("float32",))
    return Extra(name, _Builder(dtypes, stack), suits, tuple(FORMATS))


_REVERSE, _FORWARD = Stack(Derivative.REVERSE), Stack(Derivative.FORWARD)
_TWICE = Stack(Derivative.REVERSE_TWICE)
_BATCHED = Stack(Derivative("vmap over reverse"), "tape", maps_seeds_only=True)

EXTRAS = (
    _extra("autocast", _autocast, _REVERSE),
    _extra("integer operand in forward mode", _integer, _FORWARD, unless_recomputed),
    _extra("mixed dtypes", _mixed, _REVERSE),
    _extra("autocast with batched cotangents", _autocast, _BATCHED, unless_compiled),
    _extra("mixed dtypes in second order", _mixed, _TWICE, unless_compiled),
    _extra("integer operand", _integer, _REVERSE),
    _extra("autocast around the compiler", _autocast_outside, _REVERSE, when_compiled),
    _extra("mixed dtypes in forward mode", _mixed, _FORWARD, unless_recomputed),
    _extra("integer operand in a stack", _integer, None, _only_eagerly),
    _extra("autocast in a stack", _autocast, None, unless_compiled),
    _extra("mixed dtypes in a stack", _mixed, None, _only_eagerly),
)
