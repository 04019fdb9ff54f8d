"""Write a training script so that the optimizer is inside the compiled program."""

from collections.abc import Iterator, Mapping

from gradspec.backends.paddle.dynamic import ENABLE_GRAD, DynamicEmitter
from gradspec.backends.paddle.program import ProgramEmitter
from gradspec.codegen.emitter import DUMP
from gradspec.codegen.source import by_name, function, indented
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.steps import Action, Block, Call, Function, Observe

_ONE_RANK = "it ran on one rank, since dist.to_static fails on more on the CPU"


def optimizer_and_forward(block: Block) -> tuple[Action, Call]:
    optimizer, forward = block.steps[:2]
    assert isinstance(optimizer, Action) and isinstance(forward, Call)
    return optimizer, forward


class DistModelEmitter(DynamicEmitter):
    """Trains with `dist.to_static`, which on the CPU works on one rank only."""

    def wrapped(self, fn: Function, feature: str) -> str:
        """Wrap only for recompute, because the whole model is compiled anyway."""
        if feature == "static":
            return ""
        # to_static takes no function of *inputs, so the wrapper is written out.
        region = f"region_{fn.name}"
        call = f"dist.fleet.utils.recompute({', '.join([region, *fn.parameters])})"
        return f"{region} = {fn.name}\n{function(fn.name, fn.parameters, [f'return {call}'])}"

    def block(self, step: Block) -> list[str]:
        return list(self.training(step)) if step.kind == "train" else super().block(step)

    def training(self, block: Block) -> Iterator[str]:
        optimizer, forward = optimizer_and_forward(block)
        weights = optimizer.arguments
        batch = [x for x in forward.arguments if x not in weights]
        # A layer has attributes of its own, such as `training`, so the spec's names are not used.
        keys = {x: f"weight{number}" for number, x in enumerate(weights)}
        arguments = ", ".join(f"self.{keys[x]}" if x in keys else x for x in forward.arguments)
        body = [f"return {forward.function}({arguments})[0]"]
        yield "class Model(paddle.nn.Layer):"
        yield from indented([function("forward", ["self", *batch], body)])
        rate = optimizer.options["rate"]
        tensors = f"[{', '.join(weights)}], [{', '.join(batch)}]"
        checkpoint = "recompute" in self.mode
        yield f"dist_model = trainer(Model(), {tensors}, {rate}, {checkpoint=})"
        for step in block.steps:
            match step:
                case Call(results=(loss,)):
                    yield f"{loss} = paddle.to_tensor(dist_model({', '.join(batch)}, {batch[0]}))"
                case Action("descend"):
                    yield from (f"{x} = dist_model.state_dict('param')[{keys[x]!r}]" for x in keys)
                case Observe():
                    yield from self.statement(step, self.script.types)
        if self.script.dumps:
            yield f"observed[{DUMP + 'program.txt'!r}] = str(dist_model.dist_main_program())"

    def main(self) -> list[str]:
        return [*self.closures(self.script.steps), *self.statements(self.script.steps)]

    def evidence(self) -> Mapping[str, str]:
        main = "dist_model.dist_main_program()"
        evidence = {
            "compiled": "isinstance(dist_model, dist.DistModel)",
            "on one rank": f"{main}.global_block().ops[0].dist_attr is not None",
            "notes": repr([_ONE_RANK]),
        }
        if "recompute" in self.mode:
            evidence["recomputed"] = f"recomputes({main})"
        return evidence


class MinimizeEmitter(ProgramEmitter):
    """Trains with `minimize`. The weights start from a case's values, so each builds a Program."""

    def tensor(self, x: Input, array: str) -> str:
        is_trained = x.name in self.script.trained
        return f"trainable(starts[{array!r}])" if is_trained else super().tensor(x, array)

    def run(self) -> str:
        script = self.script
        block, *others = script.steps
        if others or not isinstance(block, Block) or script.draws or "bfloat16" in script.dtypes:
            raise Unsupported("a Program that trains does nothing else, and takes no bfloat16")
        if "recompute" in self.mode:
            raise Unsupported("Paddle recomputes in training only through dist.to_static")
        optimizer, forward = optimizer_and_forward(block)
        weights, (loss,) = ", ".join(optimizer.arguments), forward.results
        building = [
            *map(self.bind_slot, script.inputs),
            *self.closures(script.steps),
            *self.statement(forward, script.types),
            f"paddle.optimizer.SGD({optimizer.options['rate']}).minimize({loss})",
            *self.dump_program("facts"),
            f"return {loss}, [{weights}]",
        ]
        calls = [step for step in block.steps if isinstance(step, Call)]
        fed = (x.name for x in script.inputs if x.name not in script.trained)
        lines = [
            ENABLE_GRAD,
            f"starts = {by_name(optimizer.arguments)}",
            function("build", ["main_program"], building),
            f"history = minimizing(build, {by_name(fed)}, {len(calls)})",
            "observed = {'evidence': {'compiled': True}}",
        ]
        for step in block.steps:
            if isinstance(step, Call):
                lines.append(f"{step.results[0]}, {weights} = history.pop(0)")
            elif isinstance(step, Observe):
                lines += self.statement(step, script.types)
        return function("run", [x.name for x in script.slots], [*lines, "return observed | facts"])
