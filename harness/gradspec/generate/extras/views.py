"""Run an op in place, or beside views that are updated, or change a tensor before backward."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import numpy as np

from gradspec.generate.extras.neighbours import float_outputs
from gradspec.generate.extras.request import Extra, Request
from gradspec.generate.extras.view_chains import Link
from gradspec.generate.extras.view_editor import ELEMENTS, Editor
from gradspec.program.case import Structure
from gradspec.program.domain import Domain
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.usage import Change, Derivative, Usage
from refgrad.ops.facts import FACTS

_MATRIX_DRAWS = 6


def _can_hold_its_result(node: Node, types: dict[str, Input]) -> bool:
    x, result = node.arguments[0], types[node.results[0]]
    if node.returns_tuple or not isinstance(x, str) or {types[x].kind, result.kind} != {"float"}:
        return False
    fits = FACTS[node.op].view or types[x].shape == result.shape
    return fits and types[x].is_complex == result.is_complex


def _without_broadcast_target(program: Program) -> Program:
    """Give the first argument of a single op the shape of the result, if that changes nothing."""
    (node, *others), types = program.nodes, infer_types(program)
    name, result = node.arguments[0], types[node.results[0]]
    if others or not isinstance(name, str):
        return program
    inputs = (replace(x, shape=result.shape) if x.name == name else x for x in program.inputs)
    widened = replace(program, inputs=tuple(inputs))
    with suppress(*SHAPE_ERRORS):
        is_broadcast = np.broadcast_shapes(types[name].shape, result.shape) == result.shape
        return widened if is_broadcast and infer_types(widened)[result.name] == result else program
    return program


def _reinterpreted(editor: Editor) -> Structure:
    """Update the result of an op such as `view_as_real`, which has no in-place form itself.

    A framework must then redo the op from its base, with any in-place view op that came between.
    """
    (x,), (result,) = editor.program.inputs, editor.program.outputs
    # Only with two equal sizes can a forgotten transposition go unnoticed by a check of shapes.
    consumed = x.shape[len(editor.type_of(result).shape) :]
    shape = x.shape if editor.request.repetition else (2, 2, *consumed)
    editor.substitute(x, editor.base_for(replace(x, shape=shape), [], 1.0))
    editor.position += 1
    axes = list(range(len(editor.type_of(result).shape)))
    if len(axes) > 1 and (not editor.request.repetition or editor.choose.chance(70)):
        result = editor.update("permute_dims", (result,), axes=(1, 0, *axes[2:]))
    result = editor.update("multiply", (result, 2.0))
    editor.program = replace(editor.program, outputs=(result,))
    return editor.structure()


def _own_form(request: Request) -> Structure:
    """Do one op in place, on a copy of its first argument, which in repetitions lies in a view."""
    editor, choose = Editor(request), request.choose
    if len(editor.program.nodes) == 1 and FACTS[editor.program.nodes[0].op].reinterprets:
        return _reinterpreted(editor)
    editor.program = program = _without_broadcast_target(editor.program)
    types, inputs = infer_types(program), {x.name: x for x in program.inputs}
    active = program.downstream(x.name for x in program.inputs if x.differentiated)
    fitting = [
        x for x in program.nodes if _can_hold_its_result(x, types) and x.results[0] in active
    ]
    # The spec of one op may put others around it, which have specs of their own.
    if (own := request.source.spec.id.removeprefix("ops/")) in program.ops:
        fitting = [x for x in fitting if x.op == own]
    if not fitting:
        request.refuse("no result has the shape of the op's first argument")
    node = choose.pick([x for x in fitting if FACTS[x.op].pointwise] or fitting)
    editor.position, first = program.nodes.index(node), str(node.arguments[0])
    is_in_a_view = request.repetition % 2 and request.attempt < 2 and first in inputs
    if is_in_a_view and sum(name == first for x in program.nodes for name in x.reads) == 1:
        chain = editor.chain(inputs[first])
        base = editor.base_for(inputs[first], chain, 1.0)
        editor.substitute(inputs[first], editor.view(base, chain))
        # After a view op, only a later update shows where the view lies.
        if FACTS[node.op].view:
            editor.position += 1
            editor.update("multiply", (node.results[0], 2.0))
        editor.output(base)
    elif first not in inputs:
        target = editor.op("multiply", (first, 1.0), "target")
        nodes = list(editor.program.nodes)
        nodes[editor.position] = replace(node, arguments=(target, *node.arguments[1:]))
        editor.program = replace(editor.program, nodes=tuple(nodes))
    editor.updates.append(node.results[0])
    return editor.structure()


def _through_a_view(request: Request) -> Structure:
    """Write a result into a view of a larger tensor, and differentiate that tensor."""
    editor, choose = Editor(request), request.choose
    program = editor.program
    if not (outputs := float_outputs(program)):
        request.refuse("there is no float output")
    editor.position, result = len(program.nodes), choose.pick(outputs)
    editor.program = replace(program, outputs=tuple(x for x in program.outputs if x != result))
    x = editor.type_of(result)
    if 0 in x.shape:
        request.refuse("the result is empty")
    chain = editor.chain(x)
    base = editor.base_for(replace(x, differentiated=choose.chance(75)), chain, 2.0)
    earlier = editor.view(base, chain[:1]) if choose.chance(35) else None
    view = editor.view(base, chain, may_update=True)
    if (op := choose.pick(("setitem", "setitem", "add", "multiply"))) == "setitem":
        editor.hidden.append(editor.update(op, (view, result), key=...))
    else:
        editor.hidden.append(editor.update(op, (view, result)))
    editor.output(base, *([editor.op("multiply", (earlier, 2.0), "seen")] if earlier else []))
    return editor.structure()


def _stale_view(request: Request) -> Structure:
    """Let the program read a view, whose base is doubled after the view was taken."""
    editor = Editor(request)
    chain = editor.chain(x := editor.float_input())
    base = editor.base_for(x, chain, 0.5)
    view = editor.view(base, chain, may_update=True)
    is_direct = request.choose.chance(65)
    editor.update("multiply", (base if is_direct else editor.view(base, chain[:1]), 2.0))
    editor.substitute(x, view)
    return editor.structure()


def _survives_halving(domain: Domain) -> bool:
    return domain.low <= 0 <= domain.high and not (domain.invertible or domain.also)


def _aliased_inputs(request: Request) -> Structure:
    """Pass a view and an alias of it. The function may double the alias before it reads either."""
    editor, choose = Editor(request), request.choose
    x, is_updated = editor.float_input(), not request.repetition or choose.chance(55)
    kinds = ["same", "base", *(["transposed"] if len(x.shape) > 1 else [])]
    long_axes = [axis for axis, size in enumerate(x.shape) if size > 1]
    if long_axes and not x.domain.invertible and (_survives_halving(x.domain) or not is_updated):
        kinds += ["overlapping"] * 2
    kind, key = choose.pick(kinds), cast(Any, ...)
    chain = editor.chain(x) if kind == "base" else []
    if kind == "overlapping":
        axis = choose.pick(long_axes)
        longer = tuple(size + (n == axis) for n, size in enumerate(x.shape))
        first, key = ((*[slice(None)] * axis, part) for part in (slice(None, -1), slice(1, None)))
        chain = [Link(longer, "getitem", {"key": first})]
    base = editor.base_for(x, chain, 0.5 if is_updated else 1.0)
    view = editor.view(base, chain)
    if kind == "transposed":
        alias = editor.op("matrix_transpose", (base,), "alias")
    else:
        alias = editor.op("getitem", (base,), "alias", key=key)
    editor.caller_ops = tuple(node.results[0] for node in editor.program.nodes[: editor.position])
    editor.substitute(x, view)
    shape = editor.type_of(alias).shape
    partners = [
        y
        for y in editor.program.inputs[:-1]
        if y.differentiated and (y.like(""), y.domain) == (x.like("", shape), x.domain)
    ]
    if is_updated:
        editor.update("multiply", (alias, 2.0))
        editor.output(*([base] if choose.chance(60) else []))
    if partners and choose.chance(70):
        editor.substitute(partners[0], alias)
    elif not is_updated:
        editor.output(editor.op("multiply", (alias, alias), "other"))
    return editor.structure()


def _with_matrices(request: Request) -> Program:
    """Prefer plain matrices, of which backward may save a transposed view and not a copy."""

    def fewest_axes(program: Program) -> int:
        floats = (x for x in program.inputs if x.kind == "float")
        return min(sum(size > 1 for size in x.shape[-2:]) for x in floats)

    instances = [request.instance(ELEMENTS)]
    if request.repetition or len(instances[0].program.nodes) > 1:
        return instances[0].program
    while len(instances) < _MATRIX_DRAWS and fewest_axes(instances[-1].program) < 2:
        instances.append(request.instance(2 * ELEMENTS))
    request.drawn = max(instances, key=lambda instance: fewest_axes(instance.program))
    program = request.drawn.program
    # Options and indices may refer to the leading axes. Otherwise those only hold a batch.
    if not program.nodes[0].options and all(x.kind == "float" for x in program.inputs):
        inputs = tuple(replace(x, shape=x.shape[-2:]) for x in program.inputs)
        with suppress(*SHAPE_ERRORS):
            infer_types(unbatched := replace(program, inputs=inputs))
            return unbatched
    return program


def _changed(choose_tensor: Callable[[Editor], str], request: Request) -> Structure:
    editor, choose = Editor(request, _with_matrices(request)), request.choose
    last = editor.program.nodes[-1]
    # A view op saves nothing, but the op after it saves the view.
    if FACTS[last.op].view or (request.repetition and choose.chance(35)):
        editor.position, result = len(editor.program.nodes), float_outputs(editor.program)[-1]
        gain = editor.new_input(replace(editor.type_of(result), differentiated=True), "gain")
        editor.output(editor.op("multiply", (result, gain), "scaled"))
    name = choose_tensor(editor)
    is_second = request.repetition and choose.chance(25)
    usage = Usage(
        Derivative.REVERSE_TWICE if is_second else Derivative.REVERSE,
        changed=Change(name, through_view=bool(request.repetition) and choose.chance(50)),
    )
    structure = request.structure(editor.program, float_outputs(editor.program), usage)
    return request.maybe_strided(structure) if request.repetition else structure


def _an_input(editor: Editor) -> str:
    """Prefer an input without a gradient, such as a batch whose buffer is filled again."""
    program, choose = editor.program, editor.choose
    floats = [x for x in program.inputs if x.kind == "float"]
    # Each input is saved by other code, so they take turns. Either of the first two may begin.
    turns = [*floats[1::-1], *floats[2:]] if editor.request.source.seed % 2 else floats
    x = turns[editor.request.repetition % len(turns)]
    has_others = any(y.differentiated for y in floats if y is not x)
    if has_others and (not editor.request.repetition or choose.chance(60)):
        inputs = (replace(y, differentiated=False) if y is x else y for y in program.inputs)
        editor.program = replace(program, inputs=tuple(inputs))
    return x.name


def _an_output(editor: Editor) -> str:
    return editor.choose.pick(float_outputs(editor.program))


def _in_a_function(mode: Mode) -> bool:
    return "static" in mode or "recompute" in mode


IN_PLACE_FORM = Extra("in-place form", _own_form)
EXTRAS = (
    IN_PLACE_FORM,
    Extra("input changed before backward", partial(_changed, _an_input)),
    Extra("update through a view", _through_a_view),
    Extra("aliased inputs", _aliased_inputs, _in_a_function),
    Extra("view read after an update", _stale_view),
    Extra("output changed before backward", partial(_changed, _an_output)),
)
