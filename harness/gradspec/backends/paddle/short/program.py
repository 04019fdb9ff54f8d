"""Write a short reproducer that builds one Program, and runs it with an Executor."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.backends.paddle.short.dynamic import DynamicWriter, layer_name
from gradspec.codegen.emitter import Emitter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.tape import one
from gradspec.codegen.short.writer import elements, wrappable
from gradspec.codegen.source import dictionary, listed
from gradspec.codegen.templates import Types
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mode
from gradspec.program.steps import Action, Backward, Function, Grad, Observe, Step, Vjp, makes

_FORWARD_OPS = """\
main = paddle.static.default_main_program()
forward_ops = len(main.global_block().ops)"""
_RECOMPUTE_PASS = """\
for position, op in enumerate(main.global_block().ops):
    op.op_role = int(position >= forward_ops)
options = {'refined_ops_patterns': []}
dist.passes.new_pass('auto_parallel_recompute_pir', options).apply([main], [None])"""


class ProgramWriter(DynamicWriter):
    def __init__(self, emitter: Emitter, brief: Brief) -> None:
        super().__init__(emitter, brief)
        self.feed: dict[str, str] = {}
        self.terms: dict[str, list[str]] = {}
        """The gradients of each leaf from the backward passes so far, which `.grad` would sum."""
        self.passes = 0

    def lines(self) -> Iterable[str]:
        self.require(self.brief.method not in ("reverse", "differences"), "another method")
        self.require(not (self.is_stack and "recompute" in self.mode), "one backward pass")
        if self.brief.method == "eager":
            return [*self.settings(), *self.eager_then_static()]
        steps = self.steps()
        building = [*self.tensors(steps), *self.definitions(steps), *self.statements(steps)]
        start = [*self.settings(), *self.deadline(), "paddle.enable_static()"]
        return [*start, *building, *self.running()]

    def eager_then_static(self) -> list[str]:
        """Run the same functions on tensors and then on placeholders, with the tensors as feed."""
        script, steps = self.script, self.steps()
        called = self.called_by(steps)
        is_alike = not (self.is_stack or any(fn.custom for fn in called)) and not any(
            isinstance(step, Node) and step.op == "setitem" for step in script.every_step()
        )
        self.require(is_alike and "bfloat16" not in script.dtypes, "code that runs in both modes")
        source = DynamicEmitter(self.emitter.target, self.brief.case.script, Mode())
        eager = DynamicWriter(source, self.brief)
        eager.functions = self.functions
        placeholders = list(self.tensors(steps))
        given = {name: f"{name}.numpy()" for name in self.feed}
        wrapping = [f"{fn.name} = {self.in_mode(fn)}" for fn in called if self.features(fn)]
        return [
            *eager.tensors(steps),
            f"feed = {dictionary(given)}",
            *map(self.definition, called),
            *eager.statements(steps),
            f"expected = {eager.actual()}.numpy()",
            "paddle.enable_static()",
            *placeholders,
            *wrapping,
            *self.statements(steps),
            *self.running("expected"),
        ]

    def running(self, expected: str | None = None) -> Iterator[str]:
        """Fetch the tensors that matter, and assert what the brief says of them."""
        if self.brief.method == "exists":
            yield self.assertion_line(self.actual())
            return
        if "recompute" in self.mode and self.passes:
            yield _RECOMPUTE_PASS
        if not expected:  # Otherwise the feed is made of the eager tensors.
            yield f"feed = {dictionary(self.feed)}"
        made = {name for step in self.script.steps for name in makes(step)}
        steps = [x for x in self.reported if (self.passes or not x.of) and not self.is_stack]
        steps += [x for x in self.reported if self.is_stack and x.name in made]
        fetched = f"[{', '.join(map(self.fetched, steps))}]"
        if self.brief.method == "run" and self.passes:
            fetched = f"[v for v in {fetched} if v is not None]"
        run = f"paddle.static.Executor().run(feed=feed, fetch_list={fetched})"
        if self.brief.method == "run":
            yield run
        elif self.brief.bounded:
            yield f"results = {run}"
            yield from self.bounded_sum(lambda step: f"results[{steps.index(step)}]")
        else:
            yield from (f"actual = {run}[0]", self.assertion_line("actual", expected))

    def fetched(self, step: Observe) -> str:
        is_widened = self.dtype_of(step) == "bfloat16" and self.brief.method != "run"
        return self.actual(step) + (".astype('float32')" if is_widened else "")

    def as_array(self, tensor: str, step: Observe) -> str:
        return tensor

    def array(self, x: Input) -> str:
        values, dtype = self.values[x.name], self.script.carrier_of(x)
        if not values.size or (values.size > 2 and np.all(values == 1)):
            return f"np.ones({list(x.shape)}, {dtype!r})"
        return f"np.array({elements(values.astype(dtype))}, {dtype!r})"

    def tensor(self, x: Input, needs_gradient: bool) -> str:
        self.feed[x.name] = self.array(x)
        tensor = f"paddle.static.data({x.name!r}, {list(x.shape)}, {self.script.carrier_of(x)!r})"
        if self.script.dtype_of(x) == "bfloat16":
            tensor += ".astype('bfloat16')"
        return f"{tensor}\n{x.name}.stop_gradient = False" if self.emitter.is_leaf(x) else tensor

    def cotangent(self, output: str, name: str) -> str:
        x = self.script.types[name]
        ones = f"paddle.ones({list(x.shape)}, {self.script.dtype_of(x)!r})"
        return ones if self.is_ones(name) else name

    def gradients(
        self, step: Backward | Grad, inputs: Sequence[str], results: Sequence[str]
    ) -> str:
        arguments = [self.outputs(step), one(inputs), *self.given_cotangents(step)]
        return f"{wrappable(listed(results))} = paddle.static.gradients({', '.join(arguments)})"

    def gradient_call(self, arguments: Sequence[str], create_graph: bool, may_be_none: bool) -> str:
        return f"paddle.static.gradients({', '.join(arguments)})"

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        if isinstance(step, Backward | Grad):
            self.passes += 1
            if "recompute" in self.mode:
                self.require(self.passes == 1, "one backward pass, for the recompute pass")
                yield _FORWARD_OPS
        match step:
            case Grad(_, _, inputs, results):
                yield self.gradients(step, inputs, results)
            case Backward():
                leaves = self.script.leaves
                names = [f"grad{self.passes if self.passes > 1 else ''}_{x}" for x in leaves]
                for x, name in zip(leaves, names, strict=True):
                    self.terms.setdefault(x, []).append(name)
                yield self.gradients(step, leaves, names)
            case Action("read_gradient", (x,), (result,)):
                first, *others = self.terms.get(x) or ["None"]
                self.emitter.inlined[result] = f"({' + '.join([first, *others])})"
            case Action("clear", (x,)):
                self.terms.pop(x, None)
            case Vjp(name, arguments, cotangents, results):
                call = self.called(self.functions[name], ["*leaves"])
                yield f"leaves = [paddle.assign(t) for t in ({listed(arguments)})]"
                yield from ("for t in leaves:", "    t.stop_gradient = False")
                gradients = f"paddle.static.gradients({call}, leaves, {one(cotangents)})"
                yield f"{wrappable(listed(results))} = {gradients}"
            case Node():
                yield from self.op_lines(step, types)
            case _:
                yield from super().statement(step, types)

    def features(self, fn: Function) -> list[str]:
        """The whole script is compiled, so no function needs a wrapper for that."""
        return [feature for feature in super().features(fn) if feature != "static"]

    def needs_a_function(self, fn: Function) -> bool:
        return True

    def applying(self, fn: Function) -> list[str]:
        is_live = any((fn.name, x) not in self.stopped for x in fn.parameters)
        self.require(is_live, "a custom function with an input that needs a gradient")
        forward, backward = (f"partial({layer_name(fn)}.{x}, ctx)" for x in ("forward", "backward"))
        inputs = f"[{', '.join(fn.parameters)}]"
        return [
            "ctx = paddle.jit.dy2static.py_layer.StaticPyLayerContext()",
            f"return paddle.static.nn.static_pylayer({forward}, {inputs}, {backward})",
        ]
