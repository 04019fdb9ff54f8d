"""Source that trains with the optimizer inside a compiled program, which runs once a step."""

from collections.abc import Iterable, Iterator, Mapping

from gradspec.backends.paddle import helpers
from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.backends.paddle.program import ProgramEmitter
from gradspec.codegen.emitter import DUMP
from gradspec.codegen.source import function, indented
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.steps import Action, Block, Call, Function, Observe

_ONE_RANK = "it ran on one rank, since dist.to_static fails on more on the CPU"

_TRAINER = """\
def trainer(layer, weights, batch, rate):
    for number, weight in enumerate(weights):
        layer.add_parameter(f"weight{{number}}", weight)
    describe = dist.auto_parallel.static.dist_input_spec.DistributedInputSpec.from_dtensor
    # The layer gives the loss itself, so the label is only there because one is demanded.
    inputs = [describe(x, f"input{{n}}") for n, x in enumerate(batch)]
    specs = [inputs, [describe(batch[0], "label")]]
    optimizer = paddle.optimizer.SGD(rate, parameters=weights)
    strategy = dist.Strategy({{"recompute": {{"enable": {recomputes}}}}})
    try:
        model = dist.to_static(layer, None, lambda loss, label: loss, optimizer, strategy, specs)
        model.train()
    finally:
        paddle.disable_static()
    return model"""

_WEIGHT = """\
def trainable(array):
    start = paddle.nn.initializer.Assign(array)
    return paddle.create_parameter(array.shape, array.dtype.name, default_initializer=start)"""

_MINIMIZING = """\
def minimizing(build, feed, steps):
    paddle.enable_static()
    try:
        main, startup = paddle.static.Program(), paddle.static.Program()
        with paddle.static.program_guard(main, startup):
            loss, weights = build(main)
        executor = paddle.static.Executor()
        scope, history = paddle.static.Scope(), []
        with paddle.static.scope_guard(scope):
            executor.run(startup)
            for _ in range(steps):
                (value,) = executor.run(main, feed=feed, fetch_list=[loss])
                found = [np.array(scope.find_var(x.name).get_tensor()) for x in weights]
                history.append([value, *found])
        return history
    finally:
        paddle.disable_static()"""


def _parts(block: Block) -> tuple[Action, Call]:
    optimizer, forward = block.steps[:2]
    assert isinstance(optimizer, Action) and isinstance(forward, Call)
    return optimizer, forward


class DistModelEmitter(DynamicEmitter):
    """With `dist.to_static`, which on the CPU works on one rank only."""

    def wrapped(self, own: Function, feature: str) -> str:
        """The whole model is compiled, whatever is marked."""
        if feature == "static":
            return ""
        # to_static takes no function of *inputs, so the wrapper is written out.
        region = f"region_{own.name}"
        call = f"dist.fleet.utils.recompute({', '.join([region, *own.parameters])})"
        return f"{region} = {own.name}\n{function(own.name, own.parameters, [f'return {call}'])}"

    def block(self, step: Block) -> list[str]:
        return list(self.training(step)) if step.kind == "train" else super().block(step)

    def training(self, block: Block) -> Iterator[str]:
        optimizer, forward = _parts(block)
        weights = optimizer.arguments
        batch = [x for x in forward.arguments if x not in weights]
        # A layer has attributes of its own, such as `training`, so the spec's names are not used.
        keys = {x: f"weight{number}" for number, x in enumerate(weights)}
        arguments = ", ".join(f"self.{keys[x]}" if x in keys else x for x in forward.arguments)
        body = [f"return {forward.function}({arguments})[0]"]
        yield "class Model(paddle.nn.Layer):"
        yield from indented([function("forward", ["self", *batch], body)])
        rate = optimizer.options["rate"]
        yield f"dist_model = trainer(Model(), [{', '.join(weights)}], [{', '.join(batch)}], {rate})"
        for step in block.steps:
            match step:
                case Call(results=(loss,)):
                    yield f"{loss} = paddle.to_tensor(dist_model({', '.join(batch)}, {batch[0]}))"
                case Action("descend"):
                    yield from (f"{x} = dist_model.state_dict('param')[{keys[x]!r}]" for x in keys)
                case Observe():
                    yield from self.statement(step, self.script.types)
        if self.script.dumps:
            yield f"seen[{DUMP + 'program.txt'!r}] = str(dist_model.dist_main_program())"

    def main(self) -> list[str]:
        return [*self.closures(self.script.steps), *self.statements(self.script.steps)]

    def helpers(self) -> Mapping[str, str]:
        trainer = _TRAINER.format(recomputes="recompute" in self.mode)
        return {**super().helpers(), "trainer": trainer, "reruns": helpers.PROGRAM["reruns"]}

    def evidence(self) -> Mapping[str, str]:
        main = "dist_model.dist_main_program()"
        evidence = {
            "compiled": "isinstance(dist_model, dist.DistModel)",
            "on one rank": f"{main}.global_block().ops[0].dist_attr is not None",
            "notes": repr([_ONE_RANK]),
        }
        if "recompute" in self.mode:
            evidence["recomputed"] = f"reruns({main})"
        return evidence


class MinimizeEmitter(ProgramEmitter):
    """With `minimize` in a Program. Its weights start from a case's values, so each builds one."""

    def tensor(self, x: Input, array: str) -> str:
        is_trained = x.name in self.script.trained
        return f"trainable(starts[{array!r}])" if is_trained else super().tensor(x, array)

    def helpers(self) -> Mapping[str, str]:
        return {**super().helpers(), "trainable": _WEIGHT, "minimizing": _MINIMIZING}

    def run(self) -> str:
        script = self.script
        block, *others = script.steps
        if others or not isinstance(block, Block) or script.draws or self.widening():
            raise Unsupported("a Program that trains does nothing else, and takes no bfloat16")
        if "recompute" in self.mode:
            raise Unsupported("Paddle recomputes in training only through dist.to_static")
        optimizer, forward = _parts(block)
        weights, (loss,) = ", ".join(optimizer.arguments), forward.results
        building = [
            *(f"{x.name} = {self.tensor(x, x.name)}" for x in script.inputs),
            *self.closures(script.steps),
            *self.statement(forward, script.types),
            f"paddle.optimizer.SGD({optimizer.options['rate']}).minimize({loss})",
            *[f"facts[{DUMP + 'program.txt'!r}] = str(main_program)"] * script.dumps,
            f"return {loss}, [{weights}]",
        ]
        calls = [step for step in block.steps if isinstance(step, Call)]
        fed = (x.name for x in script.inputs if x.name not in script.trained)
        lines = [
            "paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.",
            f"starts = {_by_name(optimizer.arguments)}",
            function("build", ["main_program"], building),
            f"history = minimizing(build, {_by_name(fed)}, {len(calls)})",
            "seen = {'evidence': {'compiled': True}}",
        ]
        for step in block.steps:
            if isinstance(step, Call):
                lines.append(f"{step.results[0]}, {weights} = history.pop(0)")
            elif isinstance(step, Observe):
                lines += self.statement(step, script.types)
        return function("run", [x.name for x in script.slots], [*lines, "return seen | facts"])


def _by_name(names: Iterable[str]) -> str:
    return f"{{{', '.join(f'{name!r}: {name}' for name in names)}}}"
