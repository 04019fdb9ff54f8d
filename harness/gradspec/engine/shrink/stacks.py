"""Propose simpler stacks of transformations, and simpler control flow."""

from collections.abc import Iterator
from dataclasses import replace

from gradspec.program.case import Structure
from gradspec.program.constructs import Branches, Construct, CustomRule, Loop
from gradspec.program.usage import BASIC_DERIVATIVES, Batch, Derivative, Usage

_PLAINER_STEPS = {"jacrev": ("reverse",), "jacfwd": ("forward", "jacrev"), "forward": ("reverse",)}


def simpler_derivatives(usage: Usage) -> Iterator[Usage]:
    """Yield the simplest first, since those tell whether the stack is needed at all."""
    derivative, steps = usage.derivative, usage.derivative.steps
    usual = replace(usage, batches=(), interface="usual", compiled_at=None, recomputed_at=0)
    for basic in BASIC_DERIVATIVES:
        is_part = basic.order <= derivative.order and basic.is_forward <= derivative.is_forward
        if is_part and replace(usual, derivative=basic) != usage:
            yield replace(usual, derivative=basic)
        if basic == derivative:
            break
    for place, step in enumerate(steps):
        if step == "vmap" or derivative.order > 1:
            yield _without_step(usage, place)
    for place, step in enumerate(steps):
        for other in () if derivative in BASIC_DERIVATIVES else _PLAINER_STEPS.get(step, ()):
            plainer = Derivative.of(*steps[:place], other, *steps[place + 1 :])
            yield _spelled_alike(usage, replace(usage, derivative=plainer))


def _without_step(usage: Usage, place: int) -> Usage:
    steps, batches = usage.derivative.steps, list(usage.batches)
    if steps[place] == "vmap":
        del batches[steps[:place].count("vmap")]
    level = usage.compiled_at
    shorter = replace(
        usage,
        derivative=Derivative.of(*steps[:place], *steps[place + 1 :]),
        batches=tuple(batches),
        compiled_at=level and level - (place < level),
        recomputed_at=usage.recomputed_at - (place < usage.recomputed_at),
    )
    return _spelled_alike(usage, shorter)


def _spelled_alike(old: Usage, new: Usage) -> Usage:
    """Keep to the functional interface, where the usual one for the new stack is `backward()`."""
    return replace(new, interface="functions") if new.calls_backward > old.calls_backward else new


def simpler_calls_of_the_stack(usage: Usage) -> Iterator[Usage]:
    yield replace(usage, interface="usual", compiled_at=None, recomputed_at=0)
    if not (usual := replace(usage, interface="usual")).calls_backward:
        yield usual
    if usual.calls_backward and usage.interface != "usual":
        yield replace(usage, interface="functions")
    yield replace(usage, compiled_at=None)
    yield replace(usage, recomputed_at=0)
    for place, batch in enumerate(usage.batches):
        for other in _simpler_batches(batch):
            yield replace(
                usage, batches=(*usage.batches[:place], other, *usage.batches[place + 1 :])
            )


def _simpler_batches(batch: Batch) -> Iterator[Batch]:
    seeds = None if batch.seeds is None else 0
    yield Batch(min(batch.size, 2), dict.fromkeys(batch.inputs, 0), seeds)
    yield replace(batch, size=min(batch.size, 2))
    yield replace(batch, is_last_in_results=False)
    yield replace(batch, seeds=None)
    for name in batch.inputs:
        yield replace(batch, inputs={x: axis for x, axis in batch.inputs.items() if x != name})


def fewer_constructs(structure: Structure) -> Iterator[Usage]:
    usage, constructs = structure.usage, tuple(structure.constructs)
    yield replace(usage, constructs=())
    for place in range(len(constructs)):
        yield replace(usage, constructs=(*constructs[:place], *constructs[place + 1 :]))


def simpler_constructs(structure: Structure) -> Iterator[Usage]:
    constructs = tuple(structure.constructs)
    for place, construct in enumerate(constructs):
        for other in (x for x in _simpler_forms(construct) if x != construct):
            others = (*constructs[:place], other, *constructs[place + 1 :])
            yield replace(structure.usage, constructs=others)


def _simpler_forms(own: Construct) -> Iterator[Construct]:
    if isinstance(own, Branches):
        yield from (replace(own, in_python=False), replace(own, closes_over=False))
    if isinstance(own, Loop):
        yield replace(own, length=min(own.length, 2), reverse=False, in_python=False)
        yield from (replace(own, reverse=False), replace(own, scanned=()))
    if isinstance(own, CustomRule):
        yield CustomRule(own.ops)
        yield replace(own, slope="constant", control="")
        yield from (replace(own, has_jvp=False), replace(own, has_batching_rule=False))
