"""Write the steps of a short reproducer for a framework that differentiates functions."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.stacks import transformation_in
from gradspec.codegen.short.steps import MAIN, up_to
from gradspec.codegen.short.writer import ShortWriter
from gradspec.codegen.source import function, listed
from gradspec.codegen.templates import Types
from gradspec.program.ir import Node
from gradspec.program.steps import (
    PLACING,
    Action,
    Backward,
    Call,
    Function,
    Grad,
    Names,
    Step,
    Vjp,
    flattened,
    makes,
    reads,
)


class ShortFunctionalWriter(ShortWriter):
    """For a script that the emitter supports. `module` has `grad`, `vjp` and `jvp`, as JAX does."""

    module: str
    emitter: FunctionalEmitter

    def __init__(self, emitter: FunctionalEmitter, brief: Brief) -> None:
        super().__init__(emitter, brief)
        if not self.is_scripted:
            moved = self.function_of_moved()
            self.functions[MAIN] = replace(
                self.functions[MAIN], parameters=moved.parameters, results=moved.results
            )

    @abstractmethod
    def wrappers(self, fn: Function) -> Sequence[str]:
        """Return the calls that apply the mode to `fn`, innermost first."""

    def computation(self) -> tuple[list[str], list[str]]:
        """Return lines that follow the definition of the slots, and the `reported` tensors."""
        if self.brief.case.usage.derivative.is_forward and not self.is_scripted:
            self.require(not self.brief.bounded, "reverse mode")
            main = self.functions[MAIN]
            name, lines = self.tangent_functions(main, self.module)
            return [self.definition(main), *lines], [f"{name}({', '.join(main.parameters)})"]
        steps = list(flattened(up_to(self.script.steps, self.observed)))
        history, rates, read = self.emitter.history, dict[str, float](), dict[str, str]()
        lines, backward = list[str](), None
        for step in steps:
            match step:
                case Call(name) if name == MAIN and not self.is_scripted:
                    main = self.functions[MAIN]
                    history += [Call(MAIN, main.parameters, main.results)] if makes(step) else []
                case Call() if self.is_of_an_earlier_call(step):
                    history.append(step)
                    is_pulled = any(
                        isinstance(x, Backward) and x.outputs[0] in step.results for x in steps
                    )
                    lines += [] if is_pulled else self.statements([step])
                case Backward() if self.is_of_an_earlier_call(step):
                    own = self.script.of_the_same_call(step.outputs[0])
                    leaves = [x for x in self.script.leaves if x in own]
                    lines += self.backward(step, leaves, [f"grad_{x}" for x in leaves])
                case Node() | Call() | Grad():
                    history.append(step)
                case Action(verb) if verb in PLACING:
                    history.append(step)
                case Backward():
                    backward = step
                case Action("read_gradient", (x,), (result,)):
                    read[result] = x
                case Action("optimizer", _, (handle,)):
                    rates[handle] = step.options["rate"]
                case Action("descend", (handle, *trained)) if backward:
                    lines += self.backward(backward, trained, [f"grad_{x}" for x in trained])
                    lines += [f"{x} = {x} - {rates[handle]!r} * grad_{x}" for x in trained]
                    history.clear()
                    backward = None
        known = {x.name for x in self.script.slots}.union(*map(makes, history), read)
        names = [x.name for x in self.reported if x.name in known]
        names = [x for x in names if x in self.last_call] if self.script.calls else names
        gradients = [name for name in names if name in read and backward]
        # A backward pass runs all the steps that lead to it.
        results = gradients or [name for name in names if name not in read]
        self.require(results, "a tensor from after the last update")
        is_whole = not self.brief.bounded or len(results) == len(self.reported)
        self.require(is_whole, "a bound on one kind of tensor")
        if backward and gradients:
            lines += self.backward(backward, [read[name] for name in gradients], gradients)
        else:
            lines += self.forward(results)
        used = (fn for fn in self.called_by(steps) if fn.name in "\n".join(lines))
        called = self.called_by(Call(fn.name, (), ()) for fn in used)
        return [*self.definitions(fn for fn in called if not self.is_closure(fn)), *lines], results

    @property
    def last_call(self) -> Collection[str]:
        """The names of the call in which the fault shows, if the script has several calls."""
        return self.script.of_the_same_call(self.reported[-1].name)

    def is_of_an_earlier_call(self, step: Call | Backward) -> bool:
        return bool(self.script.calls) and reads(step)[0] not in self.last_call

    def forward(self, names: Sequence[str]) -> list[str]:
        steps = self.emitter.steps_for(names)
        if self.is_scripted or len(steps) > 1 or not steps:
            return self.statements(steps)
        main = self.functions[MAIN]
        if self.brief.follows_the_run:  # A derivative rule computes the output in its own way.
            arguments = ", ".join([MAIN, *main.parameters])
            return [f"{', '.join(makes(steps[0]))} = {self.module}vjp({arguments})[0]"]
        return self.statements(steps) if self.wrappers(main) else self.body(main)

    def is_closure(self, fn: Function) -> bool:
        """Whether a function reads a leaf, and so belongs inside what is differentiated."""
        return bool(set(self.script.closed_over(fn)).intersection(self.script.leaves))

    def definition(self, fn: Function) -> str:
        """Name the op itself if the function only passes its parameters on."""
        if fn.name in self.keeping_tuples or transformation_in(fn):
            return super().definition(fn)
        (*others, last), results = self.body(fn) or [""], ", ".join(map(str, fn.results))
        pattern = rf"{re.escape(results)} = ([\w.]+)\({', '.join(fn.parameters)}\)"
        found = None if others else re.fullmatch(pattern, last)
        return f"{fn.name} = {found[1]}" if found else super().definition(fn)

    def definitions(self, functions: Iterable[Function]) -> Iterator[str]:
        for fn in functions:
            yield self.definition(fn)
            yield from (f"{fn.name} = {call}" for call in self.wrappers(fn))

    def statements(self, steps: Sequence[Step]) -> list[str]:
        closures = self.definitions(filter(self.is_closure, self.called_by(steps)))
        return [*closures, *(x for step in steps for x in self.statement(step, self.script.types))]

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        match step:
            case Grad(outputs, cotangents, inputs, results):
                name, lines = self.as_function("«forward»", inputs, outputs)
                yield from lines
                if self.are_ones(cotangents):
                    yield f"{', '.join(results)} = {self.grad(name, inputs, inputs, outputs)}"
                else:
                    yield f"{listed(results)} = {self.vjp(name, inputs, cotangents)}"
            case Vjp(name, arguments, cotangents, results):
                yield f"{listed(results)} = {self.vjp(name, arguments, cotangents)}"
            case Action(verb, (x,), (result,)) if verb in PLACING and "sharded" not in self.mode:
                yield f"{result} = {x}"
            case _:
                yield from super().statement(step, types)

    def backward(self, step: Backward, wanted: Sequence[str], results: Sequence[str]) -> list[str]:
        """Return lines that put the gradients of the leaves in `wanted` in `results`."""
        leaves = [x for x in self.script.leaves if x in wanted or not self.is_ones(x)]
        if self.script.calls:
            leaves = [x for x in leaves if x in self.script.of_the_same_call(step.outputs[0])]
        is_second = any(isinstance(x, Grad) for x in self.emitter.steps_for(step.outputs))
        name, lines = self.as_function("«df»" if is_second else "«loss»", leaves, step.outputs)
        lines = [*self.statements(self.emitter.steps_for(step.cotangents)), *lines]
        if not step.cotangents or self.are_ones(step.cotangents):
            return [
                *lines,
                f"{', '.join(results)} = {self.grad(name, leaves, wanted, step.outputs)}",
            ]
        pulled, names = (
            self.vjp(name, leaves, step.cotangents),
            dict(zip(wanted, results, strict=True)),
        )
        if len(wanted) == 1:
            return [*lines, f"{results[0]} = {pulled}[{leaves.index(wanted[0])}]"]
        return [*lines, f"{listed(names.get(x, '_') for x in leaves)} = {pulled}"]

    def as_function(
        self, name: str, inputs: Sequence[str], outputs: Names
    ) -> tuple[str, list[str]]:
        """Return a function from the inputs to the outputs, and the lines that define it."""
        steps = self.emitter.steps_for(outputs)
        match steps:
            case [Call(own, arguments, results)] if (arguments, results) == ((*inputs,), outputs):
                if not self.is_closure(self.functions[own]):
                    return own, []
            case [Grad(inner, cotangents, moved, results)] if results == outputs:
                own, lines = self.as_function("«forward»", moved, inner)
                if moved == (*inputs,) and self.are_ones(cotangents):
                    return self.grad(own, moved, moved, inner).rpartition("(")[0], lines
        while name in self.functions or name in self.script.types:
            name = name.replace("»", "_»")
        body = [*self.statements(steps), f"return {', '.join(outputs)}"]
        return name, [function(name, inputs, body)]

    def grad(self, name: str, inputs: Sequence[str], wanted: Sequence[str], outputs: Names) -> str:
        """Return the call that gives the gradient of the sum of a function's one output."""
        arguments, places = ", ".join(inputs), tuple(map(inputs.index, wanted))
        if self.script.types[outputs[0]].shape:
            moved, places = ", ".join(wanted), tuple(range(len(wanted)))
            name, arguments = f"lambda {moved}: {name}({arguments}).sum()", moved
        argnums = f", {places}" if places[1:] else f", {places[0]}" if places[0] else ""
        return f"{self.module}grad({name}{argnums})({arguments})"

    def vjp(self, name: str, inputs: Sequence[str], cotangents: Names) -> str:
        cotangent = f"({', '.join(cotangents)})"
        return f"{self.module}vjp({name}, {', '.join(inputs)})[1]({cotangent})"

    def are_ones(self, cotangents: Names) -> bool:
        return len(cotangents) == 1 and self.is_ones(cotangents[0])

    def is_ones(self, name: str) -> bool:
        """Whether a cotangent can be left to `grad`. A compiler would fold a constant one away."""
        if self.brief.follows_the_run or "static" in self.mode or "sharded" in self.mode:
            return False
        if self.script.has_complex:  # `grad` needs a real result.
            return False
        own = (x.cotangents for x in self.script.steps if isinstance(x, Backward | Grad))
        is_claimed = any(step.of == name for step in self.reported)
        is_drawn = any(x.name == name for x in self.script.cotangents)
        return (
            is_drawn and (name,) in own and not is_claimed and bool(np.all(self.values[name] == 1))
        )
