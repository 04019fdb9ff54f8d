"""Run an op in place, or beside views that are updated, or change a tensor before backward."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import numpy as np

from gradspec.generate.extras.neighbours import float_outputs
from gradspec.generate.extras.request import Extra, Request
from gradspec.generate.extras.stacks import Stack, random_stack
from gradspec.generate.extras.view_chains import Link, draw_chain
from gradspec.program.case import Structure
from gradspec.program.domain import Domain
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import Argument, Input, Node, Program, fresh_name, needed_nodes
from gradspec.program.modes import Mode
from gradspec.program.usage import Batch, Change, Derivative, Usage
from refgrad.ops.facts import FACTS

_ELEMENTS = 12
_MATRIX_DRAWS = 6
_WITH_IN_PLACE_FORMS = ("permute_dims", "matrix_transpose", "squeeze", "expand_dims")
"""The view ops that every framework with views can do in place."""


class _Editor:
    """Inserts ops into a program, at a position that moves on with each."""

    def __init__(self, request: Request, program: Program | None = None) -> None:
        self.request, self.choose = request, request.choose
        program = program or request.instance(max(_ELEMENTS >> request.attempt, 2)).program
        self.program = replace(
            program, nodes=tuple(replace(x, in_place=False) for x in program.nodes)
        )
        self.position = 0
        self.updates: list[str] = []
        self.caller_ops: tuple[str, ...] = ()
        self.hidden: list[str] = []
        """Updates whose results need be no outputs, because an output sees them."""
        self.taken = set(program.names)

    def name(self, wanted: str) -> str:
        self.taken.add(name := fresh_name(wanted, self.taken))
        return name

    def type_of(self, name: str) -> Input:
        return infer_types(self.program)[name]

    def insert(self, node: Node) -> None:
        nodes, at = self.program.nodes, self.position
        self.program = replace(self.program, nodes=(*nodes[:at], node, *nodes[at:]))
        self.position += 1

    def op(self, op: str, arguments: tuple[Argument, ...], wanted: str, **options: Any) -> str:
        self.insert(Node(op, arguments, options, (name := self.name(wanted),)))
        return name

    def update(self, op: str, arguments: tuple[Argument, ...], **options: Any) -> str:
        self.updates.append(self.op(op, arguments, "updated", **options))
        return self.updates[-1]

    def new_input(self, like: Input, wanted: str) -> str:
        x = replace(like, name=self.name(wanted))
        self.program = replace(self.program, inputs=(*self.program.inputs, x))
        return x.name

    def output(self, *names: str) -> None:
        self.program = replace(self.program, outputs=(*self.program.outputs, *names))

    def chain(self, x: Input) -> list[Link]:
        return draw_chain(x.shape, self.choose, x.domain.invertible, not self.request.repetition)

    def view(self, base: str, chain: Sequence[Link], may_update: bool = False) -> str:
        """Take a view. With `may_update`, an op on an earlier view may be done in place."""
        name = base
        for link in chain:
            results = tuple(self.name("view") for _ in range(link.parts or 1))
            self.insert(Node(link.op, (name,), link.options, results, bool(link.parts)))
            can_update = may_update and name != base and link.op in _WITH_IN_PLACE_FORMS
            name = results[link.part]
            self.updates += [name] if can_update and self.choose.chance(60) else []
        return name

    def base_for(self, x: Input, chain: Sequence[Link], factor: float) -> str:
        """Make an intermediate, since a leaf cannot be updated. Powers of two keep `x` exact."""
        whole = self.new_input(replace(x, shape=chain[0].source if chain else x.shape), "source")
        return self.op("multiply", (whole, factor), "base")

    def float_input(self) -> Input:
        inputs = [x for x in self.program.inputs if x.differentiated]
        return self.choose.pick(inputs) if self.request.repetition else inputs[0]

    def substitute(self, x: Input, name: str) -> None:
        """Let the program read a tensor in place of one of its inputs."""
        self.program = replace(
            self.program,
            inputs=tuple(other for other in self.program.inputs if other.name != x.name),
            nodes=tuple(node.renamed({x.name: name}) for node in self.program.nodes),
            domains={**self.program.domains, name: x.domain},
        )

    def with_mapped_targets(self, batch: Batch) -> Batch:
        """A tensor that all samples share has no room for the update of each."""
        nodes = self.program.nodes
        targets = [str(node.arguments[0]) for node in nodes if node.results[0] in self.updates]
        read = {*targets, *(x for node in needed_nodes(nodes, targets) for x in node.reads)}
        sources = {x.name: 0 for x in self.program.inputs if x.name in read}
        return replace(batch, inputs={**sources, **batch.inputs}) if batch.inputs else batch

    def structure(self) -> Structure:
        request, choose = self.request, self.choose
        is_plain = not request.repetition or request.attempt > 1 or choose.chance(50)
        stack = Stack(Derivative.REVERSE) if is_plain else random_stack(choose, 2)
        # A program's own dataflow does not show what an update reaches, so its result stands in.
        program = replace(self.program, outputs=(*self.program.outputs, *self.hidden))
        structure = stack.applied(request, program, Usage())
        usage = replace(structure.usage, updates=tuple(self.updates), caller_ops=self.caller_ops)
        usage = replace(usage, batches=tuple(map(self.with_mapped_targets, usage.batches)))
        if self.caller_ops and not is_plain:
            usage = replace(usage, compiled_at=0)
        structure = structure.used_as(usage)
        used = tuple(name for name in structure.used if name not in self.hidden)
        if not self.hidden or not used or choose.chance(25):
            return structure
        program = replace(structure.program, outputs=self.program.outputs)
        return replace(structure, program=program, used=used)


def _can_hold_its_result(node: Node, types: dict[str, Input]) -> bool:
    x, result = node.arguments[0], types[node.results[0]]
    if node.returns_tuple or not isinstance(x, str) or {types[x].kind, result.kind} != {"float"}:
        return False
    return FACTS[node.op].view or types[x].shape == result.shape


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


def _own_form(request: Request) -> Structure:
    """Do one op in place, on a copy of its first argument, which in repetitions lies in a view."""
    editor, choose = _Editor(request), request.choose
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
    editor, choose = _Editor(request), request.choose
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
    editor = _Editor(request)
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
    editor, choose = _Editor(request), request.choose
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
        if y.differentiated and (y.shape, y.domain, y.precision) == (shape, x.domain, x.precision)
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

    instances = [request.instance(_ELEMENTS)]
    if request.repetition or len(instances[0].program.nodes) > 1:
        return instances[0].program
    while len(instances) < _MATRIX_DRAWS and fewest_axes(instances[-1].program) < 2:
        instances.append(request.instance(2 * _ELEMENTS))
    request.drawn = max(instances, key=lambda instance: fewest_axes(instance.program))
    program = request.drawn.program
    # Options and indices may refer to the leading axes. Otherwise those only hold a batch.
    if not program.nodes[0].options and all(x.kind == "float" for x in program.inputs):
        inputs = tuple(replace(x, shape=x.shape[-2:]) for x in program.inputs)
        with suppress(*SHAPE_ERRORS):
            infer_types(unbatched := replace(program, inputs=inputs))
            return unbatched
    return program


def _changed(choose_tensor: Callable[[_Editor], str], request: Request) -> Structure:
    editor, choose = _Editor(request, _with_matrices(request)), request.choose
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


def _an_input(editor: _Editor) -> str:
    """Prefer an input without a gradient, such as a batch whose buffer is filled again."""
    program, choose = editor.program, editor.choose
    floats = [x for x in program.inputs if x.kind == "float"]
    x = choose.pick(floats) if editor.request.repetition else choose.pick(floats[:2])
    has_others = any(y.differentiated for y in floats if y is not x)
    if has_others and (not editor.request.repetition or choose.chance(60)):
        inputs = (replace(y, differentiated=False) if y is x else y for y in program.inputs)
        editor.program = replace(program, inputs=tuple(inputs))
    return x.name


def _an_output(editor: _Editor) -> str:
    return editor.choose.pick(float_outputs(editor.program))


def _in_a_function(mode: Mode) -> bool:
    return "static" in mode or "recompute" in mode


EXTRAS = (
    Extra("in-place form", _own_form),
    Extra("input changed before backward", partial(_changed, _an_input)),
    Extra("update through a view", _through_a_view),
    Extra("aliased inputs", _aliased_inputs, _in_a_function),
    Extra("view read after an update", _stale_view),
    Extra("output changed before backward", partial(_changed, _an_output)),
)
