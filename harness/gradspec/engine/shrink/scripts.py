"""Propose candidates for a failed script: one op alone, one step fewer, or smaller tensors."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from gradspec.engine.shrink.candidate import Candidate
from gradspec.engine.shrink.programs import likely_placements
from gradspec.program.case import Case, Structure, Values
from gradspec.program.interpreter.programs import call_reference, kind_of, type_of
from gradspec.program.interpreter.scripts import interpret_script_on_values
from gradspec.program.ir import Input, Node, Program
from gradspec.program.one_call import Plan
from gradspec.program.saved.codecs import BadCase
from gradspec.program.saved.soundness import check_script
from gradspec.program.script import Script
from gradspec.program.steps import Block, Observe, Step, flattened, makes, reads
from refgrad import Tensor

_SMALL = 2


def ops_alone(case: Case) -> Iterator[Candidate]:
    """Yield each op alone. If a behaviour fails because of one op, the finding is that op's."""
    script, calls = case.script, list[tuple[Node, dict[str, Tensor]]]()

    def noting(node: Node, arguments: Sequence[Any]) -> Any:
        flat = [x for item in arguments for x in (item if isinstance(item, list) else [item])]
        tensors = (Tensor(x.value, x.edge) for x in flat if isinstance(x, Tensor))
        calls.append((node, dict(zip(node.reads, tensors, strict=True))))
        return call_reference(node, arguments)

    interpret_script_on_values(script, case.values, noting)
    for node, tensors in calls if len(script.dtypes) == 1 else ():
        # Inside a custom function nothing requires a gradient, but the value can still be wrong.
        any_needs = any(x.requires_grad for x in tensors.values())
        inputs = tuple(_input(name, x, any_needs) for name, x in tensors.items())
        whole = Structure(Program(inputs, (node,), node.results), script.dtype, (), Plan())
        used = tuple(name for name in node.results if whole.types[name].kind == "float")
        sharded = inputs if "sharded" in case.mode else ()
        for placements in likely_placements(sharded) if used else ():
            structure = replace(whole, used=used, plan=Plan(((0, 1),), placements))
            yield Candidate(structure, [partial(_arguments, structure, tensors)], is_cut=True)


def _input(name: str, x: Tensor, any_needs: bool) -> Input:
    differentiated = x.requires_grad if any_needs else kind_of(x) == "float"
    return replace(type_of(name, x), differentiated=differentiated)


def _arguments(structure: Structure, tensors: dict[str, Tensor], values: Values) -> Values:
    arrays = {name: np.array(x.numpy()) for name, x in tensors.items()}
    return {**values, **structure.format.as_inputs(arrays)}


def fewer_steps(case: Case) -> Iterator[Candidate]:
    script = case.script
    for steps in _without_one(script.steps):
        if shorter := _tidied(replace(script, steps=steps)):
            yield Candidate(shorter)


def _without_one(steps: Sequence[Step]) -> Iterator[tuple[Step, ...]]:
    """Drop each step, last first. Training stays whole: a backend may run it as one program."""
    for index, step in reversed(list(enumerate(steps))):
        before, after = steps[:index], steps[index + 1 :]
        yield (*before, *after)
        if isinstance(step, Block) and step.kind != "train":
            for inside in filter(None, _without_one(step.steps)):
                yield (*before, replace(step, steps=inside), *after)


def _tidied(script: Script) -> Script | None:
    """Remove what is no longer used. Return None if a step reads something that is gone."""
    steps = list(flattened(script.steps))
    known = {x.name for x in script.slots} | {name for step in steps for name in makes(step)}
    read = {name for step in steps for name in reads(step)}
    observed = {step.key for step in steps if isinstance(step, Observe)}
    if not (read <= known and observed and observed.issuperset(script.draws)):
        return None
    return replace(
        script,
        cotangents=tuple(x for x in script.cotangents if x.name in read),
        functions={function.name: function for function in script.called(script.steps)},
    )


def smaller_sizes(case: Case) -> Iterator[Candidate]:
    """Cut all axes, or else those of one size, to two elements. Each rank then still has one."""
    script = case.script
    sizes = sorted({size for x in script.inputs for size in x.shape if size > _SMALL}, reverse=True)
    for cut in dict.fromkeys([(*sizes,), *zip(sizes)] if sizes else []):
        smaller = _resized(script, cut)
        try:
            check_script(smaller, ())
        except BadCase:  # Some size follows from these, as after `concat`.
            continue
        yield Candidate(smaller, [partial(_cropped, smaller)])


def _resized(part: Any, sizes: Collection[int]) -> Any:
    """Copy a part of a script, with each of `sizes` in a shape replaced."""

    def field(name: object, value: Any) -> Any:
        if name == "shape" and isinstance(value, tuple):
            return tuple(_SMALL if size in sizes else size for size in value)
        return _resized(value, sizes)

    if is_dataclass(type(part)):
        return replace(part, **{x.name: field(x.name, getattr(part, x.name)) for x in fields(part)})
    if isinstance(part, Mapping):
        return {name: field(name, value) for name, value in part.items()}
    return tuple(_resized(item, sizes) for item in part) if isinstance(part, tuple) else part


def _cropped(script: Script, values: Values) -> Values:
    corners = {x.name: tuple(slice(size) for size in x.shape) for x in script.slots}
    return {name: np.asarray(values[name][corner]) for name, corner in corners.items()}
