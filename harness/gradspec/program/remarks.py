"""Say in words how a program is called, where its listing does not show that."""

from collections.abc import Iterable, Iterator

from gradspec.program.case import Structure
from gradspec.program.constructs import Autocast, Branches, Construct, CustomRule, Loop
from gradspec.program.modes import Mode
from gradspec.program.usage import Batch, OtherCall, Usage

_INTERFACES = {
    "functions": "taken with the functional interface",
    "loss": "taken as the gradient of a weighted sum",
    "tape": "taken on the tape, with dual tensors for forward mode",
}
_SLOPES = {"constant": "1.5", "input": "its input", "branch": "1.5 if {control} else -3, by a cond"}


def usage_remarks(structure: Structure, mode: Mode) -> Iterator[str]:
    usage, steps = structure.usage, structure.derivative.steps
    for construct in reversed(structure.constructs):
        inside = [x.results[0] for x in structure.program.nodes if x.results[0] in construct.ops]
        yield f"{_listed(inside)}: {_construct(construct)}"
    inputs = {x.name for x in structure.inputs}
    yield from (_batch(batch, inputs) for batch in usage.batches)
    if structure.unasked:
        yield f"requiring a gradient that is not asked for: {_listed(structure.unasked)}"
    yield from _memory(structure)
    if usage.threads > 1:
        yield f"on {usage.threads} threads"
    if usage.interface in _INTERFACES:
        yield _INTERFACES[usage.interface]
    levels = {"static": usage.compiled_at, "recompute": usage.recomputed_at or None}
    for feature, level in levels.items():
        if feature in mode and level is not None and not usage.calls_backward:
            inside = [*reversed(steps[:level]), "the program"]
            yield f"{'compiled' if feature == 'static' else 'recomputed'}: {' over '.join(inside)}"
    yield from _further_calls(usage)


def _memory(structure: Structure) -> Iterator[str]:
    memory, changed = structure.memory, structure.usage.changed
    if outside := memory.nodes[: memory.outside]:
        yield f"made before the call: {_listed(x for node in outside for x in node.results)}"
    if memory.needs_views:
        yield "a view shares the memory of its base"
    if changed and changed.name in structure.program.names:
        how = ", through a view" if changed.through_view else ""
        yield f"{changed.name} is scaled in place after the call and before backward{how}"


def _further_calls(usage: Usage) -> Iterator[str]:
    for number, call in enumerate(usage.calls, 2):
        yield f"call {number}: {_listed(_differences(call)) or 'like the first'}"
    if usage.forwards_first:
        yield "every forward pass comes before the first backward pass"


def _differences(call: OtherCall) -> Iterator[str]:
    yield from (f"{name} of shape {shape}" for name, shape in call.shapes.items())
    for result, numbers in call.numbers.items():
        yield from (f"{name}={value!r} for {result}" for name, value in numbers.items())
    if call.batch_sizes:
        yield f"vmap over {' and '.join(map(str, call.batch_sizes))} samples"
    if call.strides is not None:
        yield "other strides"
    if call.differentiated is not None:
        yield f"a gradient for {' and '.join(call.differentiated) or 'no input'}"


def _listed(items: Iterable[str]) -> str:
    return ", ".join(items)


def _batch(batch: Batch, inputs: set[str]) -> str:
    mapped = [f"axis {axis} of {name}" for name, axis in batch.inputs.items() if name in inputs]
    mapped += [] if batch.seeds is None else [f"axis {batch.seeds} of the cotangents and tangents"]
    last = ", with the batch last in the results" if batch.is_last_in_results else ""
    return f"vmap over {batch.size} samples, along {_listed(mapped)}{last}"


def _construct(own: Construct) -> str:
    if isinstance(own, Branches):
        others = _listed(f"{x} = {y}" for x, y in own.pairs.items()) or "the same"
        return f"inside {'an if' if own.in_python else 'a cond'} on {own.control}, else {others}"
    if isinstance(own, Loop):
        carried = _listed(f"{x} carried into {y}" for x, y in own.pairs.items())
        if own.control:
            return f"inside a {'Python ' if own.in_python else ''}while of {own.control}, {carried}"
        over = f" over {_listed(own.scanned)}" if own.scanned else ""
        return f"inside a {'reverse ' if own.reverse else ''}scan of {own.length}{over}, {carried}"
    if isinstance(own, Autocast):
        around = ", which is outside any compiler" if own.is_outside_the_compiler else ""
        return f"under autocast to {own.dtype}{around}"
    assert isinstance(own, CustomRule)
    slope = _SLOPES[own.slope].format(control=own.control)
    return f"a custom function whose declared derivative is {slope}"
