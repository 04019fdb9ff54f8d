"""Source for frameworks that differentiate functions.

A backward pass becomes a call of `vjp` on a function of the steps that lead to it. What only a tape
can do is unsupported: to act it out here would check gradspec, and not the framework.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import ClassVar

from gradspec.codegen.emitter import Emitter, Types
from gradspec.codegen.source import function, listed
from gradspec.codegen.target import Target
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
    """The phrase "pull" gives a function's outputs and gradients; "vjp" only the gradients."""

    has_asides: ClassVar[bool] = False
    """Whether the function for "pull" returns (outputs, asides). The asides come back third."""

    def __init__(self, target: Target, script: Script, mode: Mode) -> None:
        super().__init__(target, script, mode)
        self.history: list[Step] = []
        """The steps that make values. Each is written where its value is first needed."""
        self.bound = {x.name for x in script.slots}
        self.passes: Counter[str] = Counter()
        """For each input, the backward passes since it was last cleared."""
        self.numbers = count(1)
        self.rates: dict[str, float] = {}

    def constant(self, x: Input, value: float) -> str:
        """A tensor like `x` that holds one number throughout."""
        return self.tensor(x, f"np.full({x.shape}, {value}, {self.script.carrier_of(x)!r})")

    def descended(self, x: Input, gradient: str, rate: float) -> str:
        return f"{x.name} - {rate!r} * {gradient}"

    def dumping(self, name: str, inputs: Sequence[str], cotangents: Sequence[str]) -> Iterable[str]:
        """Lines that put the framework's dumps of a function and its gradient in `seen`."""
        return ()

    def nested(self, step: Grad, **fields: object) -> str:
        """The expression for gradients that are differentiated in turn."""
        return self.snippet("filled grad" if step.fills else "vjp", **fields)

    def unused_outputs(self, step: Backward, steps: Sequence[Step]) -> list[str]:
        """Those results of the steps that "pull" is to get too, with None for a cotangent."""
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
                    self.readings[result] = self.gradient(x)
                case Action("optimizer", _, (handle,)):
                    self.rates[handle] = step.options["rate"]
                case Action("descend"):
                    yield from self.descend(*step.arguments)
                case Observe() | ObserveLayout():
                    yield from self.show(step)
                case Block("train"):
                    pass
                case Block("no_grad", inside) if not any(map(makes, inside)):
                    pass  # Outside `vjp` nothing is differentiated.
                case Action(verb) | Block(verb):
                    raise self.without_tape(verb.replace("_", " "))

    def without_tape(self, what: str) -> Unsupported:
        return Unsupported(f"{self.target.name} is run without a tape, which this needs: {what}")

    def gradient(self, x: str) -> str:
        if self.passes[x] != 1:
            raise self.without_tape("a gradient that accumulates")
        return f"grad_{x}"

    def descend(self, optimizer: str, *parameters: str) -> Iterator[str]:
        for x in self.script.inputs:
            if x.name in parameters:
                updated = self.descended(x, self.gradient(x.name), self.rates[optimizer])
                yield f"{x.name} = {updated}"
                self.passes[x.name] = 0
        self.history.clear()

    def leading_to(self, names: Iterable[str]) -> list[Step]:
        live, kept = set(names), []
        for step in reversed(self.history):
            if live.intersection(makes(step)):
                kept.append(step)
                # A gradient brings its own copy of the steps that it differentiates.
                live.update(step.cotangents if isinstance(step, Grad) else reads(step))
        return kept[::-1]

    def lines(self, steps: Sequence[Step]) -> list[str]:
        statements = (line for step in steps for line in self.statement(step, self.script.types))
        return [*self.closures(steps), *statements]

    def binding(self, names: Iterable[str]) -> list[str]:
        wanted = set(names) - self.bound - self.readings.keys()
        steps = [step for step in self.leading_to(wanted) if not self.bound.issuperset(makes(step))]
        self.bound.update(name for step in steps for name in makes(step))
        if not wanted <= self.bound:
            raise self.without_tape("a tensor from before an update")
        return self.lines(steps)

    def show(self, step: Observe | ObserveLayout) -> Iterator[str]:
        is_at_hand = step.name in self.bound or step.name in self.readings
        # Another call would draw again, and an adapter need not hand back integers.
        draws = self.script.draws and self.passes
        if is_at_hand or not (draws or self.script.types[step.name].kind != "float"):
            yield from self.binding([step.name])
            yield from self.statement(step, self.script.types)

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        if not isinstance(step, Grad):
            yield from super().statement(step, types)
            return
        if not {x.name for x in self.script.inputs}.issuperset(step.inputs):
            raise self.without_tape("the gradient of an intermediate")
        name = f"pulled{next(self.numbers)}"
        body = [*self.lines(self.leading_to(step.outputs)), f"return {listed(step.outputs)}"]
        fields = {"inputs": ", ".join(step.inputs), "cotangents": ", ".join(step.cotangents)}
        yield function(name, step.inputs, body)
        yield f"{listed(step.results)} = {self.nested(step, function=name, **fields)}"

    def backward(self, step: Backward) -> Iterator[str]:
        script, types = self.script, self.script.types
        yield from self.binding(step.cotangents)
        shown = [s for s in script.shows if s.role == "output"]
        draws = [s.name for s in shown if s.key in script.draws]
        steps = self.leading_to([*step.outputs, *draws])
        made = {name for one in steps for name in makes(one)} - set(step.outputs)
        outputs = list(step.outputs)
        cotangents = list(step.cotangents) or [self.constant(types[outputs[0]], 1)]
        if self.has_asides:
            asides = list(dict.fromkeys(s.name for s in shown if s.name in made))
            returned = f"({listed(outputs)}), ({listed(asides)})"
        else:
            # Only what is differentiated comes back, so a random draw goes along with zeros.
            asides, extra = [], [name for name in draws if name in made]
            unused = self.unused_outputs(step, steps)
            outputs += [*extra, *unused]
            cotangents += [self.constant(types[name], 0) for name in extra] + ["None"] * len(unused)
            returned = listed(outputs)
        name = f"pulled{next(self.numbers)}"
        inputs = script.leaves
        yield function(name, inputs, [*self.lines(steps), f"return {returned}"])
        yield from self.dumping(name, inputs, cotangents) if script.dumps else ()
        assigned = [outputs, [f"grad_{x}" for x in inputs], *[asides] * self.has_asides]
        pull = self.snippet(
            "pull", function=name, inputs=", ".join(inputs), cotangents=", ".join(cotangents)
        )
        yield f"{', '.join(f'({listed(names)})' for names in assigned)} = {pull}"
        self.bound.update([*outputs, *asides])
        self.passes.update(inputs)
