"""Propose candidates that call the same program in a simpler way."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gradspec.engine.shrink.candidate import Candidate, with_nodes
from gradspec.engine.shrink.dtypes import plainer_dtypes
from gradspec.engine.shrink.stacks import (
    fewer_constructs,
    simpler_calls_of_the_stack,
    simpler_constructs,
    simpler_derivatives,
)
from gradspec.engine.shrink.updates import fewer_updates
from gradspec.program.case import Case, Structure, Values
from gradspec.program.ir import fresh_name


def plainer_usages(case: Case) -> Iterator[Candidate]:
    structure, usage = case.structure, case.usage
    usages = [replace(usage, strides={}), replace(usage, first_without_gradients=False)]
    usages += [replace(usage, threads=count) for count in (1, 2) if count < usage.threads]
    usages += plainer_dtypes(structure)
    usages += [*fewer_constructs(structure), *simpler_derivatives(usage)]
    usages += [*simpler_calls_of_the_stack(usage), *simpler_constructs(structure)]
    usages += [replace(usage, strides=dict([item])) for item in usage.strides.items()]
    yield from (Candidate(structure.used_as(other)) for other in usages if other != usage)
    yield from fewer_updates(structure)
    nodes = structure.program.nodes
    for index, node in enumerate(nodes):
        if node.in_place:
            copying = (*nodes[:index], replace(node, in_place=False), *nodes[index + 1 :])
            yield Candidate(with_nodes(structure, copying))
    yield from _without_unused_outputs(structure)
    yield from _with_tensors_apart(structure)


def _without_unused_outputs(structure: Structure) -> Iterator[Candidate]:
    program, idle = structure.program, structure.idle_nodes
    if not idle:
        return
    kept = [index for index, node in enumerate(program.nodes) if node not in idle]
    made = {name for index in kept for name in program.nodes[index].results}
    outputs = tuple(name for name in program.outputs if name in made)
    shorter = replace(structure, program=replace(program, outputs=outputs))
    shorter = replace(shorter, plan=structure.plan.over(kept))
    yield Candidate(with_nodes(shorter, (program.nodes[index] for index in kept)))


def _with_tensors_apart(structure: Structure) -> Iterator[Candidate]:
    """If a single op gets one input twice, pass a copy the second time."""
    program = structure.program
    for x in program.inputs if len(program.nodes) == 1 else ():
        (node,), copy = program.nodes, fresh_name(f"{x.name}2", program.names)
        if node.arguments.count(x.name) > 1:
            arguments = list(node.arguments)
            arguments[arguments.index(x.name, arguments.index(x.name) + 1)] = copy
            inputs = (*program.inputs, replace(x, name=copy))
            nodes = (replace(node, arguments=tuple(arguments)),)
            apart = replace(program, inputs=inputs, nodes=nodes)
            yield Candidate(replace(structure, program=apart), [partial(_copied, x.name, copy)])


def _copied(name: str, copy: str, values: Values) -> Values:
    return {**values, copy: values[name]}
