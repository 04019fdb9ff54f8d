"""Write a short reproducer for training, with the optimizer inside the compiled program."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gradspec.backends.paddle.short.dynamic import DynamicWriter
from gradspec.backends.paddle.short.program import ProgramWriter
from gradspec.backends.paddle.training import optimizer_and_forward
from gradspec.codegen.source import dictionary, function, indented
from gradspec.program.ir import Input
from gradspec.program.modes import Mesh
from gradspec.program.steps import Block, Call, Function, Names, Observe


class _Loop(NamedTuple):
    weights: Names
    rate: float
    forward: Call
    header: str
    """The `for` statement that takes as many steps as the claim needs."""


def _loop(writer: DynamicWriter) -> _Loop:
    writer.require(writer.brief.method in ("run", "constants", "finite"), "another method")
    block, *others = writer.steps()
    is_alone = isinstance(block, Block) and not others and not writer.script.draws
    writer.require(is_alone, "a script that only trains")
    assert isinstance(block, Block)
    optimizer, forward = optimizer_and_forward(block)
    count = sum(isinstance(step, Call) for step in block.steps)
    return _Loop(
        optimizer.arguments, optimizer.options["rate"], forward, f"for _ in range({count}):"
    )


class MinimizeWriter(ProgramWriter):
    def lines(self) -> Iterable[str]:
        loop, step = _loop(self), self.observed
        (loss,) = loop.forward.results
        yield from (*self.settings(), *self.deadline(), "paddle.enable_static()")
        yield from (*self.tensors([loop.forward]), *self.definitions([loop.forward]))
        yield from self.statements([loop.forward])
        yield f"paddle.optimizer.SGD({loop.rate}).minimize({loss})"
        yield "executor = paddle.static.Executor()"
        yield "executor.run(paddle.static.default_startup_program())"
        yield from (f"feed = {dictionary(self.feed)}", loop.header)
        yield f"    results = executor.run(feed=feed, fetch_list=[{loss}])"
        if step:
            weight = f"np.array(paddle.static.global_scope().find_var({step.of}.name).get_tensor())"
            yield self.assertion_line(weight if step.of else "results[0]")

    def tensor(self, x: Input, needs_gradient: bool) -> str:
        if x.name not in self.script.trained:
            return super().tensor(x, needs_gradient)
        start = f"default_initializer=paddle.nn.initializer.Assign({self.array(x)})"
        return f"paddle.create_parameter({list(x.shape)}, {self.script.dtype_of(x)!r}, {start})"


class DistModelWriter(DynamicWriter):
    """Trains with `dist.to_static`, which on the CPU works on one rank only."""

    imports = DynamicWriter.imports | {
        "DistributedInputSpec": (
            "from paddle.distributed.auto_parallel.static.dist_input_spec import "
            "DistributedInputSpec"
        )
    }

    @property
    def mesh(self) -> Mesh:
        return (1,)

    def lines(self) -> Iterable[str]:
        return [*self.settings(), *self.launched(list(self.training()))]

    def training(self) -> Iterator[str]:
        loop, step = _loop(self), self.observed
        forward, keys = loop.forward, {x: f"weight{n}" for n, x in enumerate(loop.weights)}
        batch = [x for x in forward.arguments if x not in keys]
        arguments = [f"self.{keys[x]}" if x in keys else x for x in forward.arguments]
        fn, strategy = self.functions[forward.function], "None"
        call = self.called(fn, arguments)
        if "recompute" in self.mode:
            strategy = "dist.Strategy({'recompute': {'enable': True}})"
            call = f"recompute({', '.join([fn.name, *arguments])})"
        called = self.called_by([forward])
        is_whole = all(("recompute" in x.marks) == (x is fn) for x in called)
        self.require(is_whole or "recompute" not in self.mode, "the model as one region")
        yield from (*self.tensors([forward]), *map(self.definition, called))
        yield "class Model(paddle.nn.Layer):"
        yield from indented([function("forward", ["self", *batch], [f"return {call}"])])
        yield "layer = Model()"
        yield f"{', '.join(f'layer.{key}' for key in keys.values())} = {', '.join(keys)}"
        yield f"optimizer = paddle.optimizer.SGD({loop.rate}, parameters=layer.parameters())"
        # The layer returns the loss itself. Paddle demands a label all the same.
        yield f"batch = [{', '.join([*batch, batch[0]])}]"
        yield "specs = [DistributedInputSpec.from_dtensor(t, f'x{n}') for n, t in enumerate(batch)]"
        options = f"lambda loss, label: loss, optimizer, {strategy}, [specs[:-1], specs[-1:]]"
        yield f"model = dist.to_static(layer, None, {options})"
        yield from ("model.train()", "paddle.disable_static()")
        yield from (loop.header, "    last_loss = model(*batch)")
        if step:
            weight = f"model.state_dict('param')[{keys.get(step.of)!r}]._local_value().numpy()"
            yield self.assertion_line(weight if step.of else "last_loss")

    def features(self, fn: Function) -> list[str]:
        return []

    def as_array(self, tensor: str, step: Observe) -> str:
        return tensor
