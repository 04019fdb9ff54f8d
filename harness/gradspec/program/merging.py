"""Make one script of several calls, which share their functions.

A Python number that differs between the calls becomes a parameter of the functions.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gradspec.program.calls import (
    OF_A_CALL,
    each_call,
    name_in_call,
    node_outline,
    numbers_of,
    outline,
)
from gradspec.program.ir import Input, Node, unused_name
from gradspec.program.modes import Mode
from gradspec.program.one_call import OneCall
from gradspec.program.script import Script
from gradspec.program.steps import Backward, Block, Call, Function, Observe, Step

_NAME_FIELDS = ("arguments", "results", "outputs", "cotangents", "inputs", "name", "of")
"""The fields that name tensors, in the steps outside the functions."""


def script_of_calls(structure: OneCall, mode: Mode) -> Script:
    """Raises ValueError if the calls cannot share their functions."""
    calls = each_call(structure)
    if any(outline(call) != outline(calls[0]) for call in calls):
        raise ValueError("a further call changes the rank of an input or the length of an option")
    if any(map(OF_A_CALL.search, structure.program.names)):
        raise ValueError("a tensor is named like one of a further call")
    scripts = [_script(call, mode) for call in _with_parameters(calls)]
    if any(own.functions.keys() != scripts[0].functions.keys() for own in scripts):
        raise ValueError("these calls need different functions")
    functions = {
        name: _shared([own.functions[name] for own in scripts]) for name in scripts[0].functions
    }
    scripts = [_renamed(own, index) for index, own in enumerate(scripts)]
    return replace(
        scripts[0],
        inputs=tuple(x for own in scripts for x in own.inputs),
        cotangents=tuple(x for own in scripts for x in own.cotangents),
        functions=functions,
        steps=_in_order([own.steps for own in scripts], structure.usage.forwards_first),
        types={name: x for own in scripts for name, x in own.types.items()},
        layouts={name: x for own in scripts for name, x in own.layouts.items()},
        draws=tuple(key for own in scripts for key in own.draws),
        strides={name: x for own in scripts for name, x in own.strides.items()},
        overwritten=frozenset(name for own in scripts for name in own.overwritten),
        is_basic=False,
        calls=tuple(frozenset(own.types) for own in scripts),
    )


def _with_parameters(calls: Sequence[OneCall]) -> list[OneCall]:
    """Add an input for each number that differs. Numbers that are equal in every call share one."""
    taken, names = {*calls[0].types, *(x.name for x in calls[0].inputs)}, dict[str, str]()
    values: dict[str, list[Any]] = {}
    variables: list[dict[str, str]] = []
    for nodes in zip(*(call.program.nodes for call in calls), strict=True):
        variables.append({})
        for parameter in numbers_of(nodes[0]):
            each = [numbers_of(node)[parameter] for node in nodes]
            if len(set(map(repr, each))) > 1:
                name = names.setdefault(repr(each), unused_name(parameter, {*taken, *values}))
                variables[-1][parameter], values[name] = name, each

    def extended(index: int, call: OneCall) -> OneCall:
        added = (Input(name, (), "int", number=each[index]) for name, each in values.items())
        pairs = zip(call.program.nodes, variables, strict=True)
        nodes = tuple(replace(node, variables=tuple(own.items())) for node, own in pairs)
        program = replace(call.program, inputs=(*call.program.inputs, *added), nodes=nodes)
        return replace(call, program=program)

    return [extended(index, call) for index, call in enumerate(calls)]


def _script(call: OneCall, mode: Mode) -> Script:
    """Return a call's script, in which the numbers have types but are no slots."""
    script = call.script(mode)
    numbers = {x.name: x for x in call.program.inputs if x.number is not None}
    script = replace(
        script,
        inputs=tuple(x for x in script.inputs if x.name not in numbers),
        functions={
            k: replace(f, types={**f.types, **numbers}) for k, f in script.functions.items()
        },
        types={**script.types, **numbers},
    )
    if call.differentiated:
        return script
    if not call.usage.calls_backward or call.derivative.is_second_order:
        raise ValueError(f"{call.derivative} needs an input with a gradient in every call")
    steps = tuple(step for step in script.steps if not isinstance(step, Backward))
    return replace(script, cotangents=(), steps=steps)


def _shared(versions: Sequence[Function]) -> Function:
    def blank(fn: Function) -> Function:
        return replace(
            fn, steps=tuple(node_outline(x) if isinstance(x, Node) else x for x in fn.steps)
        )

    first, *others = versions
    if any(blank(other) != blank(first) for other in others):
        raise ValueError(f"these calls need different functions {first.name}")
    return replace(first, other_types=tuple(fn.types for fn in others if fn.types != first.types))


def _renamed(script: Script, index: int) -> Script:
    def name(old: str) -> str:
        return name_in_call(old, index)

    def key(old: str) -> str:
        return f"{old} in call {index + 1}" if index else old

    def tensor(x: Input) -> Input:
        return replace(x, name=name(x.name))

    return replace(
        script,
        inputs=tuple(map(tensor, script.inputs)),
        cotangents=tuple(map(tensor, script.cotangents)),
        steps=tuple(_renamed_step(step, name, key) for step in script.steps),
        types={name(old): tensor(x) for old, x in script.types.items()},
        layouts={name(old): layout for old, layout in script.layouts.items()},
        draws=tuple(map(key, script.draws)),
        strides={name(old): strides for old, strides in script.strides.items()},
        overwritten=frozenset(map(name, script.overwritten)),
    )


def _renamed_step(step: Step, name: Callable[[str], str], key: Callable[[str], str]) -> Step:
    def new(old: Any) -> Any:
        return tuple(map(new, old)) if isinstance(old, tuple) else old and name(old)

    if isinstance(step, Block):
        return replace(step, steps=tuple(_renamed_step(x, name, key) for x in step.steps))
    changes = {field: new(getattr(step, field)) for field in _NAME_FIELDS if hasattr(step, field)}
    if isinstance(step, Observe):
        changes["key"] = key(step.key)
    return replace(step, **changes)


def _in_order(calls: Sequence[Sequence[Step]], forwards_first: bool) -> tuple[Step, ...]:
    def end_of_forward(steps: Sequence[Step]) -> int:
        places = (n + 1 for n, step in enumerate(steps) if isinstance(step, Call))
        return next(places, len(steps)) if forwards_first else len(steps)

    parts = [steps[: end_of_forward(steps)] for steps in calls]
    parts += [steps[end_of_forward(steps) :] for steps in calls]
    return tuple(step for part in parts for step in part)
