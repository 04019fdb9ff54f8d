"""Propose usages with one dtype, and in which every gradient that exists is asked for."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from gradspec.engine.shrink.candidate import Candidate
from gradspec.program.case import Case, Structure
from gradspec.program.dtypes import WHOLE_DTYPES
from gradspec.program.ir import Input
from gradspec.program.usage import Usage


def plainer_dtypes(structure: Structure) -> Iterator[Usage]:
    usage, retyped, block = structure.usage, structure.retyped, structure.autocast
    if block:
        others = tuple(own for own in structure.constructs if own is not block)
        yield replace(usage, constructs=others, dtypes={})
        plain = replace(block, is_outside_the_compiler=False)
        yield replace(
            usage, constructs=tuple(plain if x is block else x for x in structure.constructs)
        )
    plain_call = replace(usage, has_dtype_argument=False)
    yield from (replace(plain_call, dtypes={}), plain_call, replace(usage, unasked=()))
    for name, dtype in retyped.items():
        yield replace(usage, dtypes={x: own for x, own in retyped.items() if x != name})
        if dtype in WHOLE_DTYPES:
            yield replace(usage, dtypes={**retyped, name: "int64"})
    for name in usage.unasked:
        yield replace(usage, unasked=tuple(x for x in usage.unasked if x != name))


def in_one_dtype(dtypes: Collection[str], case: Case) -> Iterator[Candidate]:
    """Run everything in the narrowest dtype, if the run has that: its kernel may be at fault."""
    structure, narrowest = case.structure, case.runnable.format.name
    if case.runnable.has_complex or structure.usage.has_dtype_argument:
        return
    if narrowest in dtypes and (structure.autocast or narrowest in structure.retyped.values()):
        constructs = tuple(own for own in structure.constructs if own is not structure.autocast)
        whole = {x: own for x, own in structure.retyped.items() if own in WHOLE_DTYPES}
        usage = replace(structure.usage, constructs=constructs, dtypes=whole)
        yield Candidate(structure.used_as(usage).with_dtype(narrowest))


def usages_after_a_cut(old: Structure, usage: Usage, computed: Sequence[Input]) -> Iterator[Usage]:
    """Yield the usage, and then what else the intermediates that became inputs may have been.

    Autocast may have narrowed one, and one that comes from an unasked input requires a gradient.
    """
    floats = [x.name for x in computed if x.kind == "float"]
    requiring = old.program.downstream(old.unasked)
    usage = replace(usage, unasked=(*usage.unasked, *(x for x in floats if x in requiring)))
    yield usage
    if block := old.autocast:
        inside = (node for node in old.program.nodes if node.results[0] in block.ops)
        halves = {x: block.dtype for node in inside for x in node.results if x in floats}
        if halves:
            yield replace(usage, dtypes={**usage.dtypes, **halves})
