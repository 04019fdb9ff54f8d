"""The kinds of structure that every spec gets, and the order in which they come."""

import enum
from collections.abc import Sequence
from dataclasses import replace

from gradspec.generate import mutations
from gradspec.generate.chooser import Chooser
from gradspec.generate.numbers import with_python_number
from gradspec.generate.plans import draw_plan
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.signature import signature
from gradspec.program.usage import Derivative, Strides, Usage
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance
from gradspec.spec.place import InvalidDraw
from refgrad.ops.facts import FACTS


class Kind(enum.Enum):
    PLAIN = enum.auto()
    LONG = enum.auto()
    PYTHON_NUMBER = enum.auto()
    TENSOR_TWICE = enum.auto()
    SECOND_ORDER = enum.auto()
    FORWARD = enum.auto()
    FORWARD_TWICE = enum.auto()
    RESULT_UPDATED = enum.auto()
    ARGUMENT_OVERWRITTEN = enum.auto()
    OUTPUT_UNUSED = enum.auto()
    FIRST_WITHOUT_GRADIENTS = enum.auto()
    EXTRA = enum.auto()  # One of `generate/extras/`.
    EXTRA_WITH_OPS = enum.auto()

    @property
    def adds_ops(self) -> bool:
        updates = (Kind.RESULT_UPDATED, Kind.ARGUMENT_OVERWRITTEN)
        return self in (*updates, Kind.OUTPUT_UNUSED, Kind.EXTRA_WITH_OPS)

    @property
    def is_extra(self) -> bool:
        """Return True if it needs more than the spec's own ops and a first reverse derivative."""
        return self not in (Kind.PLAIN, Kind.LONG, Kind.PYTHON_NUMBER, Kind.TENSOR_TWICE)


_DERIVATIVES = {
    Kind.SECOND_ORDER: Derivative.REVERSE_TWICE,
    Kind.FORWARD: Derivative.FORWARD,
    Kind.FORWARD_TWICE: Derivative.FORWARD_TWICE,
}
_PARTIAL_EVERY = 5
_STRIDES: Sequence[Strides] = ("transposed", "transposed", "channels last", "stepped")
_CYCLE = (
    *(Kind.LONG, Kind.RESULT_UPDATED, Kind.PLAIN, Kind.FORWARD_TWICE),
    *(Kind.FIRST_WITHOUT_GRADIENTS, Kind.PLAIN, Kind.SECOND_ORDER, Kind.ARGUMENT_OVERWRITTEN),
    *(Kind.TENSOR_TWICE, Kind.PLAIN, Kind.OUTPUT_UNUSED, Kind.FORWARD),
)
_CYCLE_OF_GRAPHS = (
    *(Kind.PLAIN, Kind.PLAIN, Kind.PLAIN, Kind.SECOND_ORDER, Kind.PLAIN, Kind.PLAIN),
    *(Kind.FORWARD, Kind.PLAIN, Kind.FIRST_WITHOUT_GRADIENTS, Kind.PLAIN, Kind.PLAIN),
    *(Kind.FORWARD_TWICE, Kind.PLAIN),
)


def kind_at(spec: Spec, position: int, turn: int) -> Kind:
    """Choose the kind by position, not at random: a slow mode runs only the first few structures.

    `turn` shifts the start of the cycle, so that short runs with other seeds meet other kinds.
    """
    if spec.body.is_behaviour or not position:
        return Kind.PLAIN
    if spec.body.graph:
        return _CYCLE_OF_GRAPHS[(turn + position) % len(_CYCLE_OF_GRAPHS)]
    takes_number = spec.op and sum(x.may_be_scalar for x in spec.body.inputs.values()) > 1
    first = (
        Kind.PYTHON_NUMBER if takes_number else Kind.PLAIN,
        Kind.SECOND_ORDER,
        (Kind.FORWARD, Kind.FORWARD_TWICE)[turn % 2],
    )
    if position <= len(first):
        return first[position - 1]
    rounds, place = divmod(turn + position, len(_CYCLE))
    is_number = _CYCLE[place] is Kind.PLAIN and (rounds + place) % 3 == 0
    return Kind.PYTHON_NUMBER if is_number else _CYCLE[place]


def has_partial_sums(position: int) -> bool:
    return position % _PARTIAL_EVERY == 1


def as_kind(
    kind: Kind,
    position: int,
    spec: Spec,
    instance: Instance,
    dtype: str,
    choose: Chooser,
    wanted: Sequence[str] = (),
) -> Structure:
    """Build a structure of this kind from an instance.

    `wanted` lists the inputs to differentiate, through all outputs. If it is empty, both the inputs
    and the outputs are drawn.
    """
    program, outputs = _mutated(kind, spec, instance, dtype, choose)

    def reached(names: Sequence[str]) -> list[str]:
        return [name for name in outputs if name in program.downstream(names)]

    differentiated = list(wanted) or [x.name for x in program.inputs if x.differentiated]
    if not reached(differentiated):
        raise InvalidDraw(spec.place("forward"), "no output depends on a differentiated input")
    if not wanted and choose.chance(30) and reached(fewer := choose.subset(differentiated)):
        differentiated = fewer
    used = reached(differentiated)
    if not wanted and choose.chance(40):
        used = choose.subset(used)
    inputs = tuple(replace(x, differentiated=x.name in differentiated) for x in program.inputs)
    derivative = _DERIVATIVES.get(kind, Derivative.REVERSE)
    nodes = map(with_true_gradient, program.nodes) if derivative.is_forward else program.nodes
    program = replace(program, inputs=inputs, nodes=tuple(nodes))
    plan = draw_plan(program, choose, has_partial_sums(position))
    structure = Structure(program, dtype, tuple(used), plan, Usage(derivative))
    slots = (*inputs, *structure.cotangents) if choose.chance(45) else ()
    strides = {x.name: draw_strides(x, choose) for x in slots if choose.chance(75)}
    # An earlier call would consume random numbers, and so change what the later call draws.
    is_second_call = kind is Kind.FIRST_WITHOUT_GRADIENTS and not structure.draws
    return structure.used_as(Usage(derivative, strides, is_second_call))


def draw_strides(x: Input, choose: Chooser) -> Strides:
    """Draw a memory layout. Reordering axes has no effect unless two of them are longer than 1."""
    if x.is_complex and choose.chance(50):
        return "conjugated"
    return choose.pick(_STRIDES) if sum(size > 1 for size in x.shape) > 1 else "stepped"


def with_true_gradient(node: Node) -> Node:
    """Reset the options that change the gradient but not the function: they define no tangent."""
    defaults = signature(node.op).options
    reset = FACTS[node.op].gradient_options
    options = {k: defaults[k] if k in reset else v for k, v in node.options.items()}
    return replace(node, options=options)


def _mutated(
    kind: Kind, spec: Spec, instance: Instance, dtype: str, choose: Chooser
) -> tuple[Program, Sequence[str]]:
    """Apply the kind's mutation. Return the program and the outputs that may be differentiated."""
    program, floats = instance.program, instance.float_outputs
    graph = spec.body.graph
    if graph and graph.in_place and "multiply" in program.ops and choose.chance(50):
        return mutations.with_input_overwritten(program, choose), floats
    match kind:
        case Kind.PYTHON_NUMBER:
            return with_python_number(spec, instance, dtype, choose), floats
        case Kind.TENSOR_TWICE:
            return mutations.with_tensor_twice(program, choose), floats
        case Kind.RESULT_UPDATED:
            output = choose.pick(floats)
            program, updated = mutations.with_result_updated(program, output, choose)
            return program, [updated if name == output else name for name in floats]
        case Kind.ARGUMENT_OVERWRITTEN:
            return mutations.with_argument_overwritten(program, choose), floats
        case Kind.OUTPUT_UNUSED:
            program, other = mutations.with_other_output(program, choose)
            return program, [other]
    return program, floats
