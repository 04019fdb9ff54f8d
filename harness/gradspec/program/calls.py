"""Split a structure that is called several times into one structure for each call, and back.

The calls of one function may differ in sizes, Python numbers, strides, and the inputs that ask for
a gradient. All the rest is their *outline*. `program/merging.py` makes one script of them.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gradspec.program.domain import Domain
from gradspec.program.ir import Node, Program
from gradspec.program.one_call import OneCall
from gradspec.program.signature import signature
from gradspec.program.usage import Numbers, OtherCall, Usage

CallT = TypeVar("CallT", bound=OneCall)

T = TypeVar("T")
MOST_CALLS = 7
"""Each call may compile anew, and PyTorch compiles a function at most 8 times."""
OF_A_CALL = re.compile(r"_call\d$")


def name_in_call(name: str, index: int) -> str:
    return f"{name}_call{index + 1}" if index else name


def values_of_call(values: Mapping[str, T], index: int) -> dict[str, T]:
    """Return one call's values under their plain names. The first call's fill in for the rest."""
    first = {name: x for name, x in values.items() if not OF_A_CALL.search(name)}
    suffix = name_in_call("", index)
    return first | {x.removesuffix(suffix): values[x] for x in values if x.endswith(suffix)}


def values_of_all(each: Sequence[Mapping[str, T]]) -> dict[str, T]:
    return {name_in_call(x, index): own[x] for index, own in enumerate(each) for x in own}


def is_number(value: Any) -> bool:
    """Whether a function could take this as a parameter: a number, or a tuple of numbers."""
    items = value if isinstance(value, tuple) else (value,)
    return bool(items) and all(type(item) in (int, float) for item in items)


def numbers_of(node: Node) -> dict[str, Any]:
    """Return the operands and options that are numbers, by the name of their parameter."""
    given = {**dict(zip(signature(node.op).inputs, node.arguments, strict=True)), **node.options}
    return {name: value for name, value in given.items() if is_number(value)}


def with_numbers(node: Node, numbers: Mapping[str, Any]) -> Node:
    pairs = zip(signature(node.op).inputs, node.arguments, strict=True)
    return replace(
        node,
        arguments=tuple(numbers.get(name, value) for name, value in pairs),
        options={name: numbers.get(name, value) for name, value in node.options.items()},
    )


def node_outline(node: Node) -> Node:
    zeros = {k: (0,) * len(v) if isinstance(v, tuple) else 0 for k, v in numbers_of(node).items()}
    return with_numbers(node, zeros)


def program_outline(program: Program) -> Program:
    inputs = (
        replace(x, shape=(0,) * len(x.shape), domain=Domain(), differentiated=False)
        for x in program.inputs
    )
    return Program(tuple(inputs), tuple(map(node_outline, program.nodes)), program.outputs)


def outline(structure: CallT) -> CallT:
    batches = tuple(replace(batch, size=0) for batch in structure.usage.batches)
    usage = replace(structure.usage, strides={}, batches=batches)
    return replace(structure, program=program_outline(structure.program), usage=usage)


def changed_numbers(first: Program, other: Program) -> Numbers:
    changed = {}
    for old, new in zip(first.nodes, other.nodes, strict=True):
        before = numbers_of(old)
        # Compare by repr, because 1 and 1.0 are equal, and so are 0.0 and -0.0.
        if own := {k: v for k, v in numbers_of(new).items() if repr(v) != repr(before.get(k))}:
            changed[new.results[0]] = own
    return changed


def program_difference(first: Program, other: Program) -> OtherCall:
    pairs = list(zip(first.inputs, other.inputs, strict=True))
    return OtherCall(
        {x.name: y.shape for x, y in pairs if x.shape != y.shape},
        {x.name: y.domain for x, y in pairs if x.domain != y.domain},
        changed_numbers(first, other),
    )


def difference(first: OneCall, other: OneCall) -> OtherCall:
    """Say how a call differs from the first. Raises ValueError if it needs another function."""
    if outline(first) != outline(other):
        raise ValueError("these are not calls of the same function")
    before, usage = first.usage, other.usage
    wanted = other.differentiated
    return replace(
        program_difference(first.program, other.program),
        batch_sizes=() if usage.batches == before.batches else tuple(x.size for x in usage.batches),
        strides=None if usage.strides == before.strides else usage.strides,
        differentiated=None if wanted == first.differentiated else tuple(wanted),
    )


def as_one(calls: Sequence[CallT], forwards_first: bool = False) -> CallT:
    """Undo `each_call`."""
    first, *others = calls
    further = tuple(difference(first, other) for other in others)
    is_delayed = forwards_first and bool(further)
    return first.used_as(replace(first.usage, calls=further, forwards_first=is_delayed))


def each_call(structure: CallT) -> list[CallT]:
    usage = structure.usage
    if not usage.calls:
        return [structure]
    first = structure.used_as(replace(usage, calls=(), forwards_first=False))
    return [first, *(called_as(first, call) for call in usage.calls)]


def called_as(first: CallT, call: OtherCall) -> CallT:
    wanted = first.differentiated if call.differentiated is None else call.differentiated
    inputs = tuple(
        replace(
            x,
            shape=call.shapes.get(x.name, x.shape),
            domain=call.domains.get(x.name, x.domain),
            differentiated=x.name in wanted and x.kind == "float",
        )
        for x in first.program.inputs
    )

    def changed(node: Node) -> Node:
        own = call.numbers.get(node.results[0], {})
        return with_numbers(node, {name: own[name] for name in numbers_of(node) if name in own})

    program = replace(first.program, inputs=inputs, nodes=tuple(map(changed, first.program.nodes)))
    return replace(first, program=program, usage=_usage_of(first.usage, call))


def _usage_of(usage: Usage, call: OtherCall) -> Usage:
    sizes = dict(enumerate(call.batch_sizes))
    batches = tuple(replace(x, size=sizes.get(n, x.size)) for n, x in enumerate(usage.batches))
    strides = usage.strides if call.strides is None else call.strides
    return replace(usage, batches=batches, strides=strides)
