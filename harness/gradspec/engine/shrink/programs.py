"""Propose candidates with fewer ops, a simpler plan, or options nearer to their defaults."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

from gradspec.engine.shrink.candidate import Candidate, with_nodes
from gradspec.engine.shrink.dtypes import usages_after_a_cut
from gradspec.program.case import Case, Structure, Values
from gradspec.program.domain import Domain
from gradspec.program.interpreter.programs import run_on_reference
from gradspec.program.ir import Input, Node, Program, fresh_name, needed_nodes
from gradspec.program.signature import REQUIRED, signature
from gradspec.program.steps import Placement
from gradspec.program.usage import Batch, Usage

_PLACEMENTS_PER_CUT = 10
_SIMPLEST = {"shape": (-1,), "key": (), "kernel_size": 1}
"""The simplest values of options that have no default."""


def single_ops(case: Case) -> Iterator[Candidate]:
    for index in range(len(case.structure.program.nodes)):
        yield from _cut(case, [index])


def fewer_ops(case: Case) -> Iterator[Candidate]:
    """Yield programs with fewer ops.

    In a sharded mode, the placement of an intermediate that becomes an input must be guessed. So
    the candidates that need no guess, or only one, come before those that need several.
    """
    program = case.structure.program
    nodes, count = program.nodes, len(program.nodes)
    if count < 2:
        return

    def leading_to(outputs: Sequence[str], without: Node | None = None) -> tuple[int, ...]:
        needed = needed_nodes([node for node in nodes if node is not without], outputs)
        return tuple(index for index, node in enumerate(nodes) if node in needed)

    beginnings = sorted((leading_to(node.results) for node in nodes), key=len)
    endings = sorted((leading_to(program.outputs, node) for node in nodes), key=len)
    others = [*zip(range(count)), tuple(range(count // 2)), tuple(range(count // 2, count))]
    others += [(*range(index), *range(index + 1, count)) for index in reversed(range(count))]
    for kept in beginnings:
        yield from _cut(case, kept) if len(kept) < count else ()
    yield from _bypasses(case)
    for kept in dict.fromkeys([*endings, *others]):
        yield from _cut(case, kept) if kept else ()


def _bypasses(case: Case) -> Iterator[Candidate]:
    """Replace the result of an op by one of its arguments, whose placement needs no guess."""
    old, program = case.structure, case.structure.program
    for node in (node for node in reversed(program.nodes) if not node.returns_tuple):
        (result,) = node.results
        form = attrgetter("shape", "kind", "is_complex")
        alike = (x for x in node.reads if form(old.types[x]) == form(old.types[result]))
        is_free = result not in program.outputs and result not in program.domains
        for name in dict.fromkeys(alike) if is_free else ():
            rewired = [x if x is node else x.renamed({result: name}) for x in program.nodes]
            needed = needed_nodes(rewired, program.outputs)
            kept = [index for index, x in enumerate(rewired) if x in needed]
            yield Candidate(with_nodes(replace(old, plan=old.plan.over(kept)), needed), is_cut=True)


def _cut(case: Case, kept: Sequence[int]) -> Iterator[Candidate]:
    """Keep some nodes. What they read from the dropped nodes becomes an input."""
    old, program = case.structure, case.structure.program
    nodes = tuple(program.nodes[index] for index in kept)
    made = [name for node in nodes for name in node.results]
    read = dict.fromkeys(name for node in nodes for name in node.reads)
    active, known = program.downstream(old.differentiated), {x.name: x for x in program.inputs}
    if active.isdisjoint(read):  # Such ops can still fail, but a case must differentiate something.
        known = {name: replace(x, differentiated=x.kind == "float") for name, x in known.items()}
        active = set(program.names)
    computed = [
        replace(old.types[name], domain=program.domains.get(name, Domain()))
        for name in read
        if name not in made and name not in known
    ]
    inputs = (
        *(known[name] for name in read if name in known),
        *(replace(x, differentiated=x.kind == "float" and x.name in active) for x in computed),
    )
    # A tensor that only the other branch of a `cond` gives is no output.
    hidden = {y for own in old.constructs for x, y in own.pairs.items() if x in made}
    outputs = tuple(x for x in made if x in program.outputs or not (x in read or x in hidden))
    needed = {*old.used, *(name for n in needed_nodes(program.nodes, old.used) for name in n.reads)}
    floats = [name for name in outputs if old.types[name].kind == "float" and name in active]
    # An op on which no differentiated output depends can still be wrong, or raise.
    used = tuple(name for name in floats if name in needed) or tuple(floats)
    if not used or not any(x.differentiated for x in inputs):
        return
    for placements in likely_placements(computed if "sharded" in case.mode else ()):
        plan = replace(old.plan.over(kept), placements={**old.plan.placements, **placements})
        cut = Program(inputs, nodes, outputs, program.domains)
        for usage in usages_after_a_cut(old, _with_batched(old, computed), computed):
            structure = Structure(cut, old.dtype, used, plan, usage)
            yield Candidate(structure, [partial(_with_intermediates, old)], is_cut=True)


def _with_batched(old: Structure, computed: Sequence[Input]) -> Usage:
    """Map over each new input that was computed from a mapped one."""

    def extended(batch: Batch) -> Batch:
        mapped = old.program.downstream(batch.inputs)
        added = {x.name: 0 for x in computed if x.name in mapped}
        return replace(batch, inputs={**batch.inputs, **added})

    return replace(old.usage, batches=tuple(map(extended, old.usage.batches)))


def likely_placements(inputs: Sequence[Input]) -> Iterator[dict[str, Placement]]:
    """Yield the likeliest placements of intermediates, since the framework's choice is unknown."""
    ways: list[list[Placement]] = [[*range(len(x.shape)), "replicate"] for x in inputs]
    for x, options in zip(inputs, ways, strict=True):
        options += ["partial"] if x.kind == "float" else []
    for chosen in itertools.islice(itertools.product(*ways), _PLACEMENTS_PER_CUT):
        yield {x.name: placement for x, placement in zip(inputs, chosen, strict=True)}


def _with_intermediates(old: Structure, values: Values) -> Values:
    return {**values, **old.format.as_inputs(run_on_reference(old.program, values))}


def simpler_plans(case: Case) -> Iterator[Candidate]:
    structure, plan = case.structure, case.structure.plan
    if (tidy := with_nodes(structure, structure.program.nodes)) != structure:
        yield Candidate(tidy)
    for name in structure.used if len(structure.used) > 1 else ():
        yield Candidate(replace(structure, used=(name,)))
    for region in plan.regions if "recompute" in case.mode and len(plan.regions) > 1 else ():
        yield Candidate(replace(structure, plan=replace(plan, regions=(region,))))
    for x in structure.program.inputs if "sharded" in case.mode else ():
        if plan.placement(x.name) != "replicate":
            placements = {name: p for name, p in plan.placements.items() if name != x.name}
            yield Candidate(replace(structure, plan=replace(plan, placements=placements)))


def simpler_calls(case: Case) -> Iterator[Candidate]:
    nodes = case.structure.program.nodes
    for index, node in enumerate(nodes):
        for simpler in _simpler_nodes(node):
            changed = (*nodes[:index], simpler, *nodes[index + 1 :])
            yield Candidate(with_nodes(case.structure, changed))


def _simpler_nodes(node: Node) -> Iterator[Node]:
    expected, arguments = signature(node.op), node.arguments
    defaults = expected.inputs.values()
    for index, (argument, default) in enumerate(zip(arguments, defaults, strict=True)):
        simpler: list[Any] = [None] if default is None and argument is not None else []
        if isinstance(argument, tuple) and len(argument) > 1:
            simpler += [argument[:i] + argument[i + 1 :] for i in range(len(argument))]
        for value in simpler:
            yield replace(node, arguments=(*arguments[:index], value, *arguments[index + 1 :]))
    for name, default in expected.options.items():
        if name in expected.implied:
            continue  # Such an option cannot be traced at its default.
        for value in _simpler_options(name, node.options[name], default):
            yield replace(node, options={**node.options, name: value})


def _simpler_options(name: str, value: Any, default: Any) -> Iterator[Any]:
    simplest = _SIMPLEST.get(name, REQUIRED) if default is REQUIRED else default
    if simplest is not REQUIRED and value != simplest:
        yield simplest
    if name == "axis" and isinstance(value, tuple):
        yield from value


def usual_names(case: Case) -> Iterator[Candidate]:
    """Rename the tensors of an op that was cut out of a program after the op's own signature."""
    old = case.structure
    if len(old.program.nodes) != 1:
        return
    (node,) = old.program.nodes
    pairs = zip(node.arguments, signature(node.op).inputs, strict=True)
    names = {given: own for given, own in reversed(list(pairs)) if isinstance(given, str)}
    names |= {x: f"out{n}" if node.returns_tuple else "out" for n, x in enumerate(node.results)}
    names = {x: fresh_name(names.get(x, x), ()) for x in old.program.names}
    if len(set(names.values())) < len(names) or all(x == y for x, y in names.items()):
        return
    inputs = tuple(replace(x, name=names[x.name]) for x in old.program.inputs)
    outputs, used = (tuple(map(names.__getitem__, x)) for x in (old.program.outputs, old.used))
    placements = {names[x]: p for x, p in old.plan.placements.items() if x in names}
    program = Program(inputs, (node.renamed(names),), outputs)
    controls = {x.control: x.control for x in old.constructs if x.control}
    if controls.keys() & names.values():
        return
    usage = old.usage.renamed(names | controls)
    new = Structure(program, old.dtype, used, replace(old.plan, placements=placements), usage)
    slots = {x.name: y.name for x, y in zip(old.slots, new.slots, strict=True)}
    strides = {slots[x]: how for x, how in old.usage.strides.items() if x in slots}
    yield Candidate(new.used_as(replace(usage, strides=strides)), [partial(_renamed, slots)])


def _renamed(names: Mapping[str, str], values: Values) -> Values:
    return {new: values[old] for old, new in names.items()}
