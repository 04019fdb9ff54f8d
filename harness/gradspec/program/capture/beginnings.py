"""Cut a script short after each of its steps, also inside its functions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gradspec.program.capture.dataflow import op_of
from gradspec.program.capture.names import FreshNames
from gradspec.program.capture.probes import opaque_functions
from gradspec.program.ir import Input, Node
from gradspec.program.script import Script
from gradspec.program.steps import (
    Action,
    Backward,
    Block,
    Call,
    Function,
    Observe,
    ObserveLayout,
    Step,
    callees,
    flattened,
    makes,
    reads,
)


@dataclass(frozen=True)
class Beginning:
    script: Script
    last: Step | None
    """The step that it ends with. None if it ends with copies of what the next op reads."""


@dataclass(frozen=True)
class _Cut:
    steps: tuple[Step, ...]
    types: Mapping[str, Input]
    last: Step | None
    shortened: tuple[Function, ...] = ()
    """The shortened functions that the steps call, with callees first."""


def beginnings(script: Script) -> list[Beginning]:
    """Return ever longer beginnings. The last one is the script itself.

    Each reports what it has computed, so that no compiler or lazy framework can skip a step.
    """
    cutter, found = _Cutter(script), []
    for cut in cutter.cuts(script.steps, script.types):
        whole = (x for x in cutter.pending(cut) if not cut.types[x].is_local)
        reading = (Observe(cutter.names.name(f"value_{x}"), x) for x in whole)
        shortened = {function.name: function for function in cut.shortened}
        others = {name: f for name, f in script.functions.items() if name not in shortened}
        steps, functions = (*cut.steps, *reading), others | shortened
        short = replace(script, functions=functions, steps=steps, types=cut.types)
        found.append(Beginning(short, cut.last))
    return [*found[:-1], Beginning(script, found[-1].last if found else None)]


def _only_reports(step: Step) -> bool:
    is_reading = isinstance(step, Action) and step.verb in ("read_gradient", "watched")
    return is_reading or isinstance(step, Observe | ObserveLayout)


class _Cutter:
    def __init__(self, script: Script) -> None:
        self.script, self.names, self.opaque = script, FreshNames(script), opaque_functions(script)

    def cuts(self, steps: Sequence[Step], types: Mapping[str, Input]) -> Iterator[_Cut]:
        for index, step in enumerate(steps):
            before = tuple(steps[:index])
            if isinstance(step, Block):
                for cut in self.cuts(step.steps, types):
                    yield replace(cut, steps=(*before, replace(step, steps=cut.steps)))
            elif not _only_reports(step):
                if op := op_of(step, self.script, self.opaque):
                    yield self.stand_in(before, op, step, types)
                elif isinstance(step, Call) and makes(step):
                    for cut in self.inside(step, types):
                        yield replace(cut, steps=(*before, *cut.steps))
                later = range(index + 1, len(steps))
                stop = next((n for n in later if not _only_reports(steps[n])), len(steps))
                yield _Cut(tuple(steps[:stop]), types, step)

    def inside(self, call: Call, types: Mapping[str, Input]) -> Iterator[_Cut]:
        function = self.script.functions[call.function]
        is_shared = sum(function.name in callees(s) for s in self.script.every_step()) > 1
        for cut in self.cuts(function.steps, function.types):
            name = self.names.name(f"start_of_{function.name}") if is_shared else function.name
            results, outside = self.pending(cut), dict(types)
            short = Function(
                name, function.parameters, cut.steps, results, cut.types, function.marks
            )
            received = tuple(self.names.like(cut.types[x], "kept_", outside) for x in results)
            step = Call(name, call.arguments, received)
            yield _Cut((step,), outside, cut.last, (*cut.shortened, short))

    def stand_in(
        self, before: tuple[Step, ...], op: str, step: Step, types: Mapping[str, Input]
    ) -> _Cut:
        """End with copies in place of an op. If that fails too, the op is not the cause."""
        known = {**self.script.types, **types}
        other, neutral = ("add", 0.0) if op == "multiply" else ("multiply", 1.0)
        given = [known[x] for x in dict.fromkeys(reads(step)) if known[x].kind == "float"]
        copies = [
            Node(other, (x.name, neutral), {}, (self.names.like(x, "copy_", known),)) for x in given
        ]
        return _Cut((*before, *copies), known, None)

    def pending(self, cut: _Cut) -> tuple[str, ...]:
        """Return the tensors that were computed since the last backward pass."""
        names: list[str] = []
        for step in flattened(cut.steps):
            if isinstance(step, Backward):
                names.clear()
            elif isinstance(step, Call) or op_of(step, self.script, self.opaque):
                names += makes(step)
        return tuple(names)
