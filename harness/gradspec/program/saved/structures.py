"""The saved form of a structure, and its validation."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import prod
from typing import Any

from gradspec.program.calls import each_call
from gradspec.program.case import Structure
from gradspec.program.constructs import Loop
from gradspec.program.interpreter.programs import (
    SHAPE_ERRORS,
    infer_types,
    resolve,
    symbolic_inputs,
)
from gradspec.program.ir import Input, Node, Program
from gradspec.program.limits.options import check_option
from gradspec.program.limits.sizes import MAX_TOTAL, check_call, check_shape, elements
from gradspec.program.one_call import Plan
from gradspec.program.saved import codecs
from gradspec.program.saved.calls import DOMAIN, DTYPE, NAME, PLACEMENT, TENSOR_FIELDS, node_codec
from gradspec.program.saved.codecs import BadCase, Codec, Field, Key, expect, sequence, table
from gradspec.program.saved.usages import USAGE_FIELDS
from gradspec.program.steps import Placement
from gradspec.program.usage import Usage
from refgrad.compilation import Tracer

_MOST_OPS_RUN = 20_000
_LARGEST_JACOBIAN = 100_000
_REGION = sequence(codecs.integer(0, codecs.MAX_ITEMS), 2, 2)


def tensors(name: Codec) -> Codec:
    """Make a codec for a mapping from names to tensor types."""
    return codecs.converted(
        table(name, codecs.record(dict, TENSOR_FIELDS)),
        dict,
        lambda types: {own: Input(own, **parts) for own, parts in types.items()},
    )


def declared(name: Codec) -> Codec:
    """Make a codec for a list of inputs. Their order matters, and some JSON tools sort keys."""
    return sequence(codecs.record(Input, {"name": Field("name", name), **TENSOR_FIELDS}))


_FLAT = codecs.record(
    dict,
    {
        "dtype": Field("dtype", DTYPE),
        "inputs": Field("inputs", declared(NAME)),
        "ops": Field("nodes", sequence(node_codec(NAME))),
        "outputs": Field("outputs", sequence(NAME, least=1), ["out"]),
        "used": Field("used", sequence(NAME, least=1), ["out"]),
        "domains": Field("domains", table(NAME, DOMAIN), {}),
        "regions": Field("regions", sequence(_REGION), [[0, 1]]),
        "placements": Field("placements", table(NAME, PLACEMENT), {}),
        **USAGE_FIELDS,
    },
)


def _dump(own: Structure) -> Any:
    parts = {**vars(own.program), **vars(own.plan), **vars(own.usage)}
    return _FLAT.dump({**parts, "dtype": own.dtype, "used": own.used})


def _load(data: Any, key: Key) -> Structure:
    flat = _FLAT.load(data, key)
    structure = Structure(
        Program(flat["inputs"], flat["nodes"], flat["outputs"], flat["domains"]),
        flat["dtype"],
        flat["used"],
        Plan(flat["regions"], flat["placements"]),
        Usage(**{field.attribute: flat[field.attribute] for field in USAGE_FIELDS.values()}),
    )
    _check(structure, key)
    return structure


STRUCTURE = Codec(_dump, _load)


def check_size(x: Input, key: Key) -> None:
    try:
        check_shape(x.shape, x.name)
    except ValueError as error:
        raise BadCase(key, str(error)) from None


def check_placement(x: Input, placement: Placement, key: Key) -> None:
    if isinstance(placement, int) and placement >= len(x.shape):
        raise BadCase(key, f"{x.name} has no axis {placement}")


def result_types(node: Node, known: Mapping[str, Input], key: Key) -> dict[str, Input]:
    """Infer the result types of one op. Going op by op, a huge tensor is refused before its use."""
    for name in (name for name in node.reads if name not in known):
        raise BadCase(key, f"{name} is read, but nothing before has made it")
    given = tuple(replace(known[name], precision=None) for name in dict.fromkeys(node.reads))
    program = Program(given, (node,), node.results)
    try:
        tensors = symbolic_inputs(Tracer(), given)
        check_call(node.op, [resolve(x, tensors) for x in node.arguments], node.options)
        types = infer_types(program)
    except (*SHAPE_ERRORS, AttributeError, KeyError, MemoryError) as error:
        raise BadCase(key, f"{node.op} does not take these arguments: {error}") from None
    for name in node.results:
        check_size(types[name], key)
    return {name: types[name] for name in node.results}


def _check(structure: Structure, key: Key) -> None:
    program = structure.program
    if repeated := [name for name, count in Counter(program.names).items() if count > 1]:
        raise BadCase(key, f"two tensors are named {repeated[0]}")
    known = {x.name: x for x in program.inputs}
    for index, x in enumerate(program.inputs):
        check_size(x, (*key, "inputs", index))
        check_placement(x, structure.plan.placement(x.name), (*key, "placements", x.name))
        if (x.differentiated or x.is_complex) and x.kind != "float":
            what = "has a gradient" if x.differentiated else "can be complex"
            raise BadCase((*key, "inputs", index), f"only a float tensor {what}")
    if not structure.differentiated:
        raise BadCase((*key, "inputs"), "no input has `grad`, so nothing would be checked")
    for index, node in enumerate(program.nodes):
        known |= result_types(node, known, (*key, "ops", index))
    for name in program.outputs:
        expect(name in known, (*key, "outputs"), "the name of a tensor", name)
    for name in structure.used:
        is_float = name in program.outputs and known[name].kind == "float"
        expect(is_float, (*key, "used"), "the name of a float output", name)
    ends = [end for region in structure.plan.regions for end in region]
    in_order = ends == sorted(ends) and max(ends, default=0) <= len(program.nodes)
    expect(in_order, (*key, "regions"), "disjoint ranges of ops, in order", ends)
    for index, call in enumerate(each_call(structure)[1:]):
        _check_call(call.program, (*key, "calls", index))
    try:
        structure.eager  # noqa: B018
    except SHAPE_ERRORS as error:
        raise BadCase(key, str(error)) from None
    for call in each_call(structure):
        _check_repeats(call, key)


def _check_repeats(call: Structure, key: Key) -> None:
    """Bound the work of the truth, which unrolls loops and batches, and a Jacobian row by row."""
    repeats = prod(own.length for own in call.constructs if isinstance(own, Loop))
    repeats *= prod(batch.size for batch in call.usage.batches)
    if repeats > 1 and repeats * len(call.program.nodes) > _MOST_OPS_RUN:
        raise BadCase(key, f"its loops and batches would run over {_MOST_OPS_RUN:,} ops")
    if repeats > 1 and repeats * sum(elements(x.shape) for x in call.types.values()) > MAX_TOTAL:
        raise BadCase(key, f"its loops and batches would make over {MAX_TOTAL:,} elements")
    script = call.eager
    largest = max(elements(script.types[step.name].shape) for step in script.observe_steps)
    if call.derivative.has_jacobian and largest > _LARGEST_JACOBIAN:
        raise BadCase(key, f"a Jacobian is over the limit of {_LARGEST_JACOBIAN:,} elements")


def _check_call(program: Program, key: Key) -> None:
    """Check the sizes and numbers of a further call, as those of the first were."""
    known = {x.name: x for x in program.inputs}
    for x in program.inputs:
        check_size(x, (*key, "shapes", x.name))
    for node in program.nodes:
        place = (*key, "numbers", node.results[0])
        for operand in (x for x in node.arguments if not isinstance(x, str | float | None)):
            is_list = isinstance(operand, tuple) and all(isinstance(x, str) for x in operand)
            expect(is_list, place, "a float as the operand", operand)
        for name, value in node.options.items():
            try:
                check_option(node.op, name, value)
            except ValueError as error:
                raise BadCase((*place, name), str(error)) from None
        known |= result_types(node, known, key)
