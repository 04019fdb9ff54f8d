"""Write a script for frameworks that differentiate functions, such as JAX.

A backward pass becomes a call of `vjp` on a function made of the steps that lead to it. Steps that
need a tape are unsupported, because emulating a tape would test gradspec and not the framework.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import ClassVar

from gradspec.codegen.emitter import Emitter
from gradspec.codegen.labels import in_phase
from gradspec.codegen.source import function, listed
from gradspec.codegen.target import Target
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import (
    PLACING,
    Action,
    Backward,
    Block,
    Call,
    Grad,
    Observe,
    ObserveLayout,
    Step,
    flattened,
    makes,
    reads,
)


class FunctionalEmitter(Emitter):
    """The snippet "pull" returns outputs and gradients, and "vjp" returns only gradients."""

    has_aux: ClassVar[bool] = False
    """Whether "pull" takes a function that returns (outputs, aux), and returns aux third."""

    def __init__(self, target: Target, script: Script, mode: Mode) -> None:
        super().__init__(target, script, mode)
        self.history: list[Step] = []
        """The steps that compute tensors. Each is written where its result is first needed."""
        self.bound = {x.name for x in self.script.slots}
        """The tensors that are variables of `run` so far."""
        self.passes: Counter[str] = Counter()
        """For each input, the number of backward passes since its gradient was cleared."""
        self.numbers = count(1)
        self.rates: dict[str, float] = {}

    def constant(self, x: Input, value: float) -> str:
        """Return the expression for a tensor like `x` that is filled with `value`."""
        return self.tensor(x, f"np.full({x.shape}, {value}, {self.script.carrier_of(x)!r})")

    def sgd_step(self, x: Input, gradient: str, rate: float) -> str:
        return f"{x.name} - {rate!r} * {gradient}"

    def dump_lines(self, name: str, inputs: list[str], cotangents: list[str]) -> list[str]:
        """Return lines that put dumps of a function and of its gradient in `observed`."""
        return []

    def differentiable_gradients(self, step: Grad, **fields: object) -> str:
        return self.snippet("filled grad" if step.fills else "vjp", **fields)

    def unused_outputs(self, step: Backward, steps: Sequence[Step]) -> list[str]:
        """Return further results of the steps to pass to "pull", with None as their cotangent."""
        return []

    def main(self) -> Iterator[str]:
        for step in flattened(self.script.steps):
            match step:
                case Call() if not makes(step):
                    yield from self.lines([step])
                case Node() | Call() | Grad():
                    self.history.append(step)
                case Action(verb) if verb in PLACING:
                    self.history.append(step)
                case Backward():
                    yield from self.backward(step)
                case Action("read_gradient", (x,), (result,)):
                    self.inlined[result] = self.gradient(x)
                case Action("optimizer", _, (handle,)):
                    self.rates[handle] = step.options["rate"]
                case Action("descend"):
                    yield from self.descend(*step.arguments)
                case Observe() | ObserveLayout():
                    yield from self.observe(step)
                case Block("train"):
                    pass
                case Block("no_grad", inside) if not any(map(makes, inside)):
                    pass  # Outside `vjp` nothing is differentiated.
                case Action(verb) | Block(verb):
                    raise self.needs_tape(verb.replace("_", " "))

    def needs_tape(self, what: str) -> Unsupported:
        return Unsupported(f"{self.target.name} is run without a tape, which this needs: {what}")

    def gradient(self, x: str) -> str:
        if self.passes[x] != 1:
            raise self.needs_tape("a gradient that accumulates")
        return f"grad_{x}"

    def descend(self, optimizer: str, *parameters: str) -> Iterator[str]:
        for x in self.script.inputs:
            if x.name in parameters:
                updated = self.sgd_step(x, self.gradient(x.name), self.rates[optimizer])
                yield f"{x.name} = {updated}"
                self.passes[x.name] = 0
        self.history.clear()

    def steps_for(self, names: Iterable[str]) -> list[Step]:
        """Return the steps in `history` that these tensors depend on."""
        live, kept = set(names), []
        for step in reversed(self.history):
            if live.intersection(makes(step)):
                kept.append(step)
                # A `Grad` step writes its own copy of the steps that it differentiates.
                live.update(step.cotangents if isinstance(step, Grad) else reads(step))
        return kept[::-1]

    def lines(self, steps: Sequence[Step]) -> list[str]:
        statements = (line for step in steps for line in self.statement(step, self.script.types))
        return [*self.closures(steps), *statements]

    def compute(self, names: Iterable[str]) -> list[str]:
        """Return the lines that make these tensors variables of `run`."""
        wanted = set(names) - self.bound - self.inlined.keys()
        steps = [step for step in self.steps_for(wanted) if not self.bound.issuperset(makes(step))]
        self.bound.update(name for step in steps for name in makes(step))
        if not wanted <= self.bound:
            raise self.needs_tape("a tensor from before an update")
        return self.lines(steps)

    def observe(self, step: Observe | ObserveLayout) -> Iterator[str]:
        is_computed = step.name in self.bound or step.name in self.inlined
        # A second call would draw new random numbers, and an adapter need not return integers.
        draws = self.script.draws and self.passes
        if is_computed or not (draws or self.script.types[step.name].kind != "float"):
            yield from self.compute([step.name])
            yield from self.statement(step, self.script.types)

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        if not isinstance(step, Grad):
            yield from super().statement(step, types)
            return
        if step.is_last:
            raise self.needs_tape("an input that requires a gradient which is not asked for")
        if not {x.name for x in self.script.inputs}.issuperset(step.inputs):
            raise self.needs_tape("the gradient of an intermediate")
        name = f"pulled{next(self.numbers)}"
        body = [*self.lines(self.steps_for(step.outputs)), f"return {listed(step.outputs)}"]
        fields = {"inputs": ", ".join(step.inputs), "cotangents": ", ".join(step.cotangents)}
        yield function(name, step.inputs, body)
        gradients = self.differentiable_gradients(step, function=name, **fields)
        yield in_phase(f"{listed(step.results)} = {gradients}", "backward")

    def backward(self, step: Backward) -> Iterator[str]:
        script, types = self.script, self.script.types
        yield from self.compute(step.cotangents)
        own = script.of_the_same_call(step.outputs[0])
        observes = [s for s in script.observe_steps if s.role == "output" and s.name in own]
        draws = [s.name for s in observes if s.key in script.draws]
        steps = self.steps_for([*step.outputs, *draws])
        made = {name for one in steps for name in makes(one)} - set(step.outputs)
        outputs = list(step.outputs)
        cotangents = list(step.cotangents) or [self.constant(types[outputs[0]], 1)]
        if self.has_aux:
            aux = list(dict.fromkeys(s.name for s in observes if s.name in made))
            returned = f"({listed(outputs)}), ({listed(aux)})"
        else:
            # Only differentiated outputs come back, so a random result gets a zero cotangent.
            aux, extra = [], [name for name in draws if name in made]
            unused = self.unused_outputs(step, steps)
            outputs += [*extra, *unused]
            cotangents += [self.constant(types[name], 0) for name in extra] + ["None"] * len(unused)
            returned = listed(outputs)
        name = f"pulled{next(self.numbers)}"
        inputs = [x for x in script.leaves if x in own]
        yield function(name, inputs, [*self.lines(steps), f"return {returned}"])
        if script.dumps:
            yield from self.dump_lines(name, inputs, cotangents)
        assigned = [outputs, [f"grad_{x}" for x in inputs]]
        if self.has_aux:
            assigned.append(aux)
        fields = {"inputs": ", ".join(inputs), "cotangents": ", ".join(cotangents)}
        pull = self.snippet("pull", function=name, **fields)
        targets = ", ".join(f"({listed(names)})" for names in assigned)
        yield in_phase(f"{targets} = {pull}", "backward")
        self.bound.update([*outputs, *aux])
        self.passes.update(inputs)
