"""Small changes to a drawn program. Each exposes a kind of bug that no input values would."""

from dataclasses import replace

from gradspec.generate.chooser import Chooser
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node, Program, fresh_name

_FACTORS = (2.0, 3.0, 10.0, -1.5)


def with_tensor_twice(program: Program, choose: Chooser) -> Program:
    floats = [x for x in program.inputs if x.differentiated]
    pairs = [
        (kept, dropped)
        for kept in floats
        for dropped in floats
        if kept.like("") == dropped.like("")
        and kept != dropped
        and dropped.domain.includes(kept.domain)
    ]
    if not pairs:
        return program
    kept, dropped = choose.pick(pairs)
    nodes = tuple(node.renamed({dropped.name: kept.name}) for node in program.nodes)
    return Program(tuple(x for x in program.inputs if x != dropped), nodes, program.outputs)


def with_result_updated(program: Program, output: str, choose: Chooser) -> tuple[Program, str]:
    """Scale an output in place, which breaks a backward that saved it. Return its new name too."""
    # The result may be a view of an input, and a leaf cannot be updated in place.
    for x in program.inputs:
        program = _through_a_copy(program, x)[0] if x.kind == "float" else program
    program = _scaled_in_place(program, output, choose)
    outputs = tuple(name for name in program.outputs if name != output)
    return replace(program, outputs=outputs), outputs[-1]


def with_argument_overwritten(program: Program, choose: Chooser) -> Program:
    """Scale an argument, or the input that it was computed from, in place after its use."""
    x = choose.pick([x for x in program.inputs if x.kind == "float"])
    program, source = _through_a_copy(program, x)
    return _overwritten(program, source, choose) or _scaled_in_place(program, x.name, choose)


def with_input_overwritten(program: Program, choose: Chooser) -> Program:
    x = choose.pick([x for x in program.inputs if x.kind == "float"])
    return _overwritten(program, x.name, choose) or program


def _overwritten(program: Program, name: str, choose: Chooser) -> Program | None:
    """Overwrite an input, which a compiler might read again. That input cannot have a gradient."""
    inputs = [replace(x, differentiated=False) if x.name == name else x for x in program.inputs]
    if not any(x.differentiated for x in inputs):
        return None
    return _scaled_in_place(replace(program, inputs=tuple(inputs)), name, choose)


def _scaled_in_place(program: Program, target: str, choose: Chooser) -> Program:
    name = fresh_name("updated", program.names)
    update = Node("multiply", (target, choose.pick(_FACTORS)), {}, (name,), in_place=True)
    return replace(program, nodes=(*program.nodes, update), outputs=(*program.outputs, name))


def with_other_output(program: Program, choose: Chooser) -> tuple[Program, str]:
    """Add an output that bypasses the ops, so that their own outputs can be left unused."""
    x = choose.pick([x for x in program.inputs if x.differentiated])
    name = fresh_name("other", program.names)
    nodes = (Node("multiply", (x.name, 2.0), {}, (name,)), *program.nodes)
    return Program(program.inputs, nodes, (name, *program.outputs)), name


def _through_a_copy(program: Program, x: Input) -> tuple[Program, str]:
    """Make `x` an intermediate by negating a new input. That is exact, and no compiler drops it."""
    name, domain = fresh_name(f"minus_{x.name}", program.names), x.domain
    also = tuple(0 - value for value in domain.also)
    ends = (-domain.high, -domain.low, domain.high_open, domain.low_open)
    mirrored = Domain(*ends, also, domain.invertible)
    inputs = tuple(replace(x, name=name, domain=mirrored) if y is x else y for y in program.inputs)
    # Subtracting from 0 never gives -0, as multiplying by -1 would.
    negation = Node("subtract", (0.0, name), {}, (x.name,))
    domains = {**program.domains, x.name: domain}
    return Program(inputs, (negation, *program.nodes), program.outputs, domains), name
