"""Write a short reproducer for a framework that records an autograd tape."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from gradspec.codegen.short.steps import MAIN, up_to
from gradspec.codegen.short.tidy import WIDTH, comment
from gradspec.codegen.short.writer import ShortWriter, wrappable
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.templates import Code, Types, subscripted
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mode
from gradspec.program.script import SEED
from gradspec.program.steps import (
    PLACING,
    Action,
    Backward,
    Block,
    Call,
    Function,
    Grad,
    Observe,
    ObserveLayout,
    Step,
    flattened,
    reads,
)


class ShortTapeWriter(ShortWriter):
    """Besides the emitter's snippets, it needs "ones like", "finite" and "gathered"."""

    @abstractmethod
    def tensor(self, x: Input, needs_gradient: bool) -> str:
        """Return the expression for a slot's whole tensor, with its values and its strides."""

    @abstractmethod
    def distributed(self, x: Input, whole: str) -> str:
        """Return the expression that places a whole tensor, and makes it a leaf if it is one."""

    @abstractmethod
    def wrapped(self, fn: Function, inner: str, feature: str) -> str:
        """Return the expression for the function `inner`, compiled or checkpointed."""

    @abstractmethod
    def on_ranks(self, lines: Sequence[str]) -> Iterable[str]:
        """Return lines that start the ranks, define `mesh` in each, and run `lines` there."""

    def lines(self) -> Iterable[str]:
        method = self.brief.method
        self.require(method not in ("reverse", "differences"), f"the method {method!r}")
        if method != "eager":
            lines = self.single_pass()
        else:
            lines = self.whole_then_sharded() if "sharded" in self.mode else self.eager_and_not()
        return self.launched(lines)

    def launched(self, lines: Sequence[str]) -> Iterable[str]:
        lines = [*self.deadline(), *lines]
        return self.on_ranks(lines) if "sharded" in self.mode else lines

    def single_pass(self) -> list[str]:
        steps = self.steps()
        lines = [*self.tensors(steps), *self.definitions(steps), *self.statements(steps)]
        if self.brief.method == "subgradient":
            return [*lines, *self.bounded_sum(self.actual)]
        return [*lines, self.assertion_line(self.actual())] if self.brief.claim else lines

    def eager_and_not(self) -> list[str]:
        """Put the steps in a function that takes the function on which the mode acts."""
        steps = self.steps()
        called = self.called_by(steps)
        acted_on = [fn for fn in called if self.features(fn)]
        self.require(len(acted_on) == 1, "one function on which the mode acts")
        (fn,) = acted_on
        callers = [x for x in called if fn in self.called_by(x.steps)]
        closures = (x for x in called if self.script.closed_over(x))
        self.require(not any(closures), "functions that stand alone")
        role = self.observed.role if self.observed else ""
        name = "gradient" if role == "gradient" else "result"
        body = [*self.tensors(steps), *map(self.definition, callers), *self.statements(steps)]
        body.append(f"return {self.actual()}")
        return [
            *(self.definition(x) for x in called if x not in callers),
            function(name, [fn.name], body),
            f"actual = {name}({self.in_mode(fn)})",
            self.assertion_line("actual", f"{name}({fn.name})"),
        ]

    def whole_then_sharded(self) -> list[str]:
        script, mode = self.script, self.mode
        is_pure = len(script.untouched) == len(script.inputs) + len(script.cotangents)
        is_global = not any(getattr(step, "verb", "") in PLACING for step in script.every_step())
        self.require(is_pure and is_global, "steps that can run twice, on any tensors")
        steps = self.steps()
        called = self.called_by(steps)
        wrapping = [f"{fn.name} = {self.in_mode(fn)}" for fn in called if self.features(fn)]
        placing = [f"{x.name} = {self.distributed(x, self.detached(x))}" for x in script.inputs]
        again = [*self.seeding(), *self.statements(steps)]
        sharded = self.actual()
        self.mode = Mode()
        whole = [*self.tensors(steps), *map(self.definition, called), *self.statements(steps)]
        whole.append(f"expected = {self.actual()}")
        self.mode = mode
        has_own_gradient = any(x.differentiated for x in script.cotangents)
        self.require(not (has_own_gradient and self.claims_a_cotangent), "a gradient of an input")
        return [*whole, *placing, *wrapping, *again, self.assertion_line(sharded, "expected")]

    def detached(self, x: Input) -> str:
        return self.snippet("detach", x=x.name) if x.differentiated else x.name

    def steps(self) -> list[Step]:
        """Return the steps up to the claim's tensor. A program that no mode wraps is inlined."""
        steps = up_to(self.script.steps, self.observed)
        if self.script.is_behaviour:
            return steps
        if self.brief.is_forward_only:
            steps = [step for step in steps if not isinstance(step, Grad | Backward)]
        main = self.functions[MAIN]
        is_inlined = not (self.features(main) or self.has_steps(Block) or self.script.calls)
        is_main = (isinstance(step, Call) and step.function == MAIN for step in steps)
        pairs = zip(steps, is_main, strict=True)
        return [x for step, own in pairs for x in (main.steps if own and is_inlined else [step])]

    def in_mode(self, fn: Function) -> str:
        expression = fn.name
        for feature in self.features(fn):
            expression = self.wrapped(fn, expression, feature)
        return expression

    def definitions(self, steps: Sequence[Step]) -> Iterator[str]:
        for fn in self.called_by(steps):
            yield self.definition(fn)
            if self.features(fn):
                yield f"{fn.name} = {self.in_mode(fn)}"

    def tensors(self, steps: Sequence[Step]) -> Iterator[str]:
        """Make the inputs, and the cotangents that are read and are not simply ones."""
        read = {name for step in flattened(steps) for name in reads(step)}
        for x in self.script.inputs:
            if "sharded" not in self.mode:
                yield f"{x.name} = {self.tensor(x, x.differentiated)}"
                continue
            whole = self.tensor(x, False)
            if len(line := f"{x.name} = {self.distributed(x, whole)}") < WIDTH - 2:
                yield line
            else:
                yield from (f"{x.name} = {whole}", f"{x.name} = {self.distributed(x, x.name)}")
        for x in self.script.cotangents:
            if x.name in read and not self.is_ones(x.name):
                yield f"{x.name} = {self.tensor(x, x.differentiated)}"
        yield from self.seeding()

    def seeding(self) -> list[str]:
        seed = self.brief.case.values.get(SEED)
        return [] if seed is None else [self.snippet("seed", seed=int(seed))]

    def is_ones(self, name: str) -> bool:
        """Whether a slot is a cotangent of ones that needs no variable of its own."""
        x = next((x for x in self.script.cotangents if x.name == name), None)
        if not x or x.differentiated or name in self.script.strides:
            return False
        others = (s for s in flattened(self.script.steps) if not isinstance(s, Backward | Grad))
        is_named = any(name in reads(step) for step in others) or self.is_overwritten(name)
        return bool(np.all(self.values[name] == 1)) and not is_named

    def is_overwritten(self, name: str) -> bool:
        return bool(self.observed and self.observed.name == name)

    def actual(self, step: Observe | None = None) -> str:
        """Return an observed tensor, whole: by default the claim's. Call `statements` first."""
        step = step or self.observed
        assert step
        tensor = self.emitter.inlined.get(step.name, step.name)
        return tensor if self.is_whole(step.of or step.name) else self.snippet("gathered", x=tensor)

    def gathered(self, name: str) -> str:
        return name if self.is_whole(name) else self.snippet("gathered", x=name)

    def is_whole(self, name: str) -> bool:
        is_local = self.script.types[name].is_local or any(
            x.name == name for x in self.script.cotangents
        )
        return is_local or "sharded" not in self.mode

    def statements(self, steps: Iterable[Step]) -> list[str]:
        return [line for step in steps for line in self.statement(step, self.script.types)]

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        match step:
            case Observe() | ObserveLayout():
                pass
            case Backward():
                yield self.backward(step)
            case Grad(outputs, _, inputs, results):
                fields = {"outputs": one(map(self.gathered, outputs)), "inputs": one(inputs)}
                gradients = self.snippet("grad", cotangents=self.cotangents(step), **fields)
                if step.is_last:
                    gradients = gradients.replace(", create_graph=True", "")
                yield f"{wrappable(listed(results))} = {gradients}"
            case Block("train", inside):
                yield from self.statements(inside)
            case Block("may_raise", inside):
                handling = [comment("To refuse is right too."), "raise SystemExit"]
                yield from ["try:", *indented(self.statements(inside) or ["pass"])]
                yield from ["except Exception:", *indented(handling)]
            case Block(kind, inside, options):
                yield f"with {self.snippet(kind, **options)}:"
                lines = [line for x in inside for line in self.statement(x, types)]
                yield from indented(lines or ["pass"])
            case Action(verb, (x,), (result,)) if verb in PLACING and "sharded" not in self.mode:
                yield f"{result} = {x} * 1"
            case Node(
                "setitem", (str(x), str(value)), options, (result,), in_place=False, variables=()
            ):
                yield f"{result} = {x}.clone()"
                yield f"{subscripted(Code(result), options['key'])} = {value}"
            case _:
                yield from super().statement(step, types)

    def cotangents(self, step: Backward | Grad) -> str:
        return one(map(self.cotangent, step.outputs, step.cotangents))

    def cotangent(self, output: str, name: str) -> str:
        if not self.is_ones(name):
            return self.gathered(name)
        if "sharded" in self.mode:  # The output is distributed, but its cotangent is not.
            return self.tensor(self.script.types[name], False)
        return self.snippet("ones like", x=output)

    def backward(self, step: Backward) -> str:
        outputs, retain = (
            one(map(self.gathered, step.outputs)),
            ["retain_graph=True"] if step.retain else [],
        )
        if len(step.outputs) > 1:
            fields = {
                "cotangents": self.cotangents(step),
                "retain": "".join(f", {x}" for x in retain),
            }
            return self.snippet("backward of several", outputs=outputs, **fields)
        is_implied = all(self.is_ones(g) and self.values[g].size == 1 for g in step.cotangents)
        cotangent = [] if is_implied else [self.cotangents(step)]
        return f"{outputs}.backward({', '.join([*cotangent, *retain])})"


def one(items: Iterable[str]) -> str:
    """Write a single tensor bare, and several as a list."""
    texts = list(items)
    return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"
