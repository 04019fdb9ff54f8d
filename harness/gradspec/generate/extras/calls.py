"""Calls that differ: one compiled function gets other sizes, numbers, strides and gradients.

A compiler may specialise on the first call and generalise on the second. So the third call is the
first that runs code which was compiled for other sizes or numbers than its own.
"""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gradspec.generate.extras.cost import is_truth_affordable
from gradspec.generate.extras.neighbours import (
    appended,
    float_outputs,
    with_input_like,
    with_output_replaced,
)
from gradspec.generate.extras.request import Extra, Request, when_compiled
from gradspec.generate.extras.stacks import Stack, random_stack
from gradspec.generate.instances import DrawOptions
from gradspec.generate.kinds import draw_strides
from gradspec.generate.numbers import NUMBERS, ROUND_NUMBERS, numbers_for, with_number
from gradspec.generate.redraws import Redrawer, Score, grown
from gradspec.program.calls import each_call, numbers_of, program_difference, program_outline
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import Input, Program
from gradspec.program.usage import Derivative, OtherCall, Usage
from gradspec.spec.lowering import Arguments

_CANDIDATES = 12
_Aim = Callable[[Sequence[Arguments]], Score]
"""Makes the score of the next call from the calls before it."""


def _sizes(arguments: Arguments) -> list[int]:
    return [size for x in arguments.tensors for size in x.shape]


def _params(arguments: Arguments, kind: type) -> dict[str, Any]:
    def holds(value: Any) -> bool:
        return any(map(holds, value)) if isinstance(value, tuple) else type(value) is kind

    return {name: value for name, value in arguments.settings.items() if holds(value)}


def _new_sizes(earlier: Sequence[Arguments], variety: float = 0) -> Score:
    """Ask for sizes that no axis had before. `variety` rewards unequal ones."""

    def score(new: Arguments) -> float:
        if _params(new, float) != _params(earlier[-1], float):
            return -math.inf
        sizes = _sizes(new)
        before = zip(*map(_sizes, earlier), strict=True)
        changed = (size > 1 and size not in old for size, old in zip(sizes, before, strict=True))
        return sum(changed) + variety * len({*sizes})

    return score


def _equal_sizes(earlier: Sequence[Arguments]) -> Score:
    return _new_sizes(earlier, -0.25)


def _unequal_sizes(earlier: Sequence[Arguments]) -> Score:
    return _new_sizes(earlier, 0.25)


def _a_size_of_one(earlier: Sequence[Arguments]) -> Score:
    last = earlier[-1]
    return lambda new: (
        _params(new, float) == _params(last, float) and _sizes(new).count(1) > _sizes(last).count(1)
    )


def _new_numbers(earlier: Sequence[Arguments], kinds: Sequence[type] = (float,)) -> Score:
    """Ask for options that no call had before, or at least not the last one."""

    def score(new: Arguments) -> float:
        if _sizes(new) != _sizes(earlier[-1]):
            return -math.inf
        before = {name: [x.settings[name] for x in earlier] for name in new.settings}
        own = (item for kind in kinds for item in _params(new, kind).items())
        return sum((value not in before[name]) + (value != before[name][-1]) for name, value in own)

    return score


def _new_integers_too(earlier: Sequence[Arguments]) -> Score:
    return _new_numbers(earlier, (float, int))


def _new_floats_or_else_integers(earlier: Sequence[Arguments]) -> Score:
    """A framework may spell an op differently for each integer, which would lose the floats too."""
    return _new_numbers(earlier) if _params(earlier[0], float) else _new_integers_too(earlier)


def _programs(request: Request, aims: Sequence[_Aim], elements: int = 24) -> list[Program]:
    """Draw a program for the first call, and one for each aim."""
    source, choose = request.source, request.choose
    elements = max(elements >> request.attempt, 2)
    if source.spec.body.graph:
        programs = [request.instance(elements).program]
        for aim in aims:
            resizes = aim in (_equal_sizes, _unequal_sizes)
            programs.append(grown(programs[-1], choose) if resizes else programs[0])
        return programs

    def usefulness(arguments: Arguments) -> float:
        """A compiler keeps a size of 1 fixed, and an input that is left out cannot be a number."""
        sizes, size = _sizes(arguments), max(math.prod(x.shape) for x in arguments.tensors)
        parts = min(len(arguments.tensors), 3) + len(_params(arguments, float)) + min(len(sizes), 2)
        return parts - sizes.count(1) / 2 - abs(math.log(size / elements))

    is_long = _unequal_sizes in aims and elements > 16 and choose.chance(40)
    rng = random.Random(choose.integer(0, 2**32))
    redrawer = Redrawer(source.spec, source.pinned, DrawOptions(is_long=is_long), rng)
    draws = [redrawer.best(_CANDIDATES, usefulness) or request.refuse("no draw has elements")]
    for aim in aims:
        draws.append(redrawer.improved(draws[-1], aim([draw.instance for draw in draws])))
    request.drawn = draws[0].instance
    return [draw.instance.program for draw in draws]


def _with_numbers_as_operands(request: Request, programs: list[Program]) -> list[Program]:
    """Pass Python numbers for the inputs that may have rank 0, but keep one float tensor."""
    spec, choose = request.source.spec, request.choose
    assert request.drawn
    floats = [x for x in programs[0].inputs if x.differentiated]
    floats = choose.shuffled(floats) if request.repetition and choose.chance(30) else floats
    declared = [
        request.drawn.inputs[name] for name, x in spec.body.inputs.items() if x.may_be_scalar
    ]
    for x in (x for x in floats[1:] if x in declared):
        numbers = _sequence(request, x, len(programs))
        if not numbers or (request.repetition and choose.chance(25)):
            continue
        changed = [with_number(own, x.name, n) for own, n in zip(programs, numbers, strict=True)]
        programs = changed if all(map(_is_valid, changed)) else programs
    return programs


def _is_valid(program: Program) -> bool:
    try:
        return bool(infer_types(program))
    except SHAPE_ERRORS:
        return False


def _sequence(request: Request, x: Input, count: int) -> list[float]:
    """Draw a number for each call: plain ones, and then those that have shortcuts."""
    choose = request.choose
    plain, special = (
        choose.shuffled([*dict.fromkeys(numbers_for(x, request.dtype, pool))])
        for pool in (NUMBERS, ROUND_NUMBERS)
    )
    leading = choose.integer(0, 3) if request.repetition else 3
    if {-1.0, -2.0} <= {*special} and choose.chance(50):
        # Python gives these two the same hash, which misleads a cache that compares hashes.
        leading, special = min(leading, 2), [-1.0, -2.0, *special]
    numbers = [*plain[:leading], *special, *plain]
    return (numbers * count)[:count]


def _scaled(request: Request, programs: list[Program]) -> list[Program]:
    """Multiply an output by a number, if possible one that is also an option of an op.

    A compiler may keep a number symbolic in arithmetic, and yet fix it in the option.
    """
    shared = (
        each
        for nodes in zip(*(own.nodes for own in programs), strict=True)
        for name in nodes[0].options.keys() & numbers_of(nodes[0]).keys()
        for each in [[node.options[name] for node in nodes]]
        if len({*each}) > 1 and all(type(n) is float and math.isfinite(n) for n in each)
    )
    factors = min(shared, default=None) or _sequence(request, Input("", ()), len(programs))
    output = request.choose.pick(float_outputs(programs[0]))

    def scaled(program: Program, factor: float) -> Program:
        program, result = appended(program, "multiply", (output, factor), "scaled")
        return with_output_replaced(program, output, result)

    return [*map(scaled, programs, factors)]


def _with_other_numbers(request: Request, programs: list[Program]) -> list[Program]:
    changed = _with_numbers_as_operands(request, programs)
    has_operands = len(changed[0].inputs) < len(programs[0].inputs)
    is_enough = has_operands and not (request.repetition and request.choose.chance(30))
    return changed if is_enough else _scaled(request, changed)


def _differences(programs: Sequence[Program]) -> list[OtherCall]:
    """Leave out a call that only repeats the one before it."""
    first = programs[0]
    pairs = zip(programs[1:], programs, strict=False)
    kept = (x for x, last in pairs if x != last and program_outline(x) == program_outline(first))
    return [program_difference(first, other) for other in kept]


def _called(
    request: Request, first: Structure, calls: Sequence[OtherCall], delay_percent: int = 40
) -> Structure:
    """Add the calls. One more may return to the first, which costs no compilation."""
    if all(call == OtherCall() for call in calls):
        request.refuse("nothing can differ between the calls")
    choose = request.choose
    returns = calls[-1] != OtherCall() and (not request.repetition or choose.chance(50))
    calls = (*calls, OtherCall()) if returns else tuple(calls)
    is_delayed = first.usage.calls_backward and choose.chance(delay_percent)
    structure = first.used_as(replace(first.usage, calls=calls, forwards_first=is_delayed))
    if not all(map(is_truth_affordable, each_call(structure))):
        request.refuse("the truth would take too long")
    return structure


def _plain(request: Request, program: Program) -> Structure:
    return request.structure(program, float_outputs(program), Usage())


def _other_sizes(request: Request) -> Structure:
    aims = [_equal_sizes, _unequal_sizes, _a_size_of_one]
    programs = _programs(request, aims)
    if request.repetition:
        programs = request.choose.shuffled(programs)
    first = request.maybe_strided(_plain(request, programs[0]))
    return _called(request, first, _differences(programs))


def _other_numbers(request: Request) -> Structure:
    aims = [_new_numbers, _new_numbers, _new_floats_or_else_integers]
    if request.repetition and request.choose.chance(50):
        aims = [_new_integers_too] * 3
    programs = _programs(request, aims)
    programs = _with_other_numbers(request, programs)
    # A compiler may store a graph in its cache only after the graph's first backward pass.
    delay_percent = 30 if request.repetition else 0
    return _called(request, _plain(request, programs[0]), _differences(programs), delay_percent)


def _other_strides_and_gradients(request: Request) -> Structure:
    """Change one thing at a time, since either change alone should bring a new compilation."""
    choose, (program,) = request.choose, _programs(request, [])
    if sum(x.differentiated for x in program.inputs) < 2:
        output = choose.pick(float_outputs(program))
        program, weight = with_input_like(program, output, "weight", True)
        program, result = appended(program, "multiply", (output, weight), "weighed")
        program = with_output_replaced(program, output, result)
    whole = _plain(request, program)
    every = [x.name for x in program.inputs if x.differentiated]
    frozen = choose.pick(every) if request.repetition else every[0]
    inputs = (
        replace(x, differentiated=x.name in every and x.name != frozen) for x in program.inputs
    )
    first = replace(whole, program=replace(whole.program, inputs=tuple(inputs)))
    slots = (*first.inputs, *first.cotangents)
    strides = {x.name: draw_strides(x, choose) for x in slots if x.shape}
    with_all = OtherCall(differentiated=tuple(every))
    calls = [with_all, replace(with_all, strides=strides)] if strides else [with_all]
    if request.repetition:
        fewer = () if choose.chance(50) and not first.draws else tuple(choose.subset(every))
        calls = choose.shuffled([*calls, OtherCall(differentiated=fewer)])
    return _called(request, first, calls, 50 if request.repetition else 100)


def _in_a_stack(request: Request) -> Structure:
    choose = request.choose
    stack = Stack(Derivative("vmap over reverse"), "loss", is_per_sample=True)
    if request.repetition or request.attempt > 1:
        stack = random_stack(choose, 2)
    programs = _programs(request, [_unequal_sizes, _unequal_sizes], stack.elements(request) // 2)
    if request.repetition and choose.chance(50):
        programs = _with_other_numbers(request, programs)
    first = stack.applied(request, programs[0], Usage())
    calls = [program_difference(programs[0], other) for other in programs[1:]]
    sizes = [batch.size for batch in first.usage.batches]
    calls = [replace(x, batch_sizes=tuple(k + n + 1 for k in sizes)) for n, x in enumerate(calls)]
    return _called(request, first, calls)


EXTRAS = (
    Extra("calls with other numbers", _other_numbers, when_compiled),
    Extra("calls with other sizes", _other_sizes, when_compiled),
    Extra("calls with other strides and gradients", _other_strides_and_gradients, when_compiled),
    Extra("calls of a stack with other sizes", _in_a_stack, when_compiled),
)
