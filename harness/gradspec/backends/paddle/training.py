"""Source that trains with `dist.to_static`, which on the CPU works on one rank only."""

from collections.abc import Iterator, Mapping

from gradspec.backends.paddle import helpers
from gradspec.backends.paddle.dynamic import DynamicSyntax
from gradspec.backends.source import function, indented
from gradspec.backends.syntax import DUMP
from gradspec.program.steps import Action, Block, Call, Function, Show

_ONE_RANK = "it ran on one rank, since dist.to_static fails on more on the CPU"

_TRAINER = """\
def trainer(layer, weights, batch, rate):
    for name, weight in weights.items():
        layer.add_parameter(name, weight)
    describe = dist.auto_parallel.static.dist_input_spec.DistributedInputSpec.from_dtensor
    # The layer gives the loss itself, so the label is only there because one is demanded.
    inputs = [describe(x, f"input{{n}}") for n, x in enumerate(batch)]
    specs = [inputs, [describe(batch[0], "label")]]
    optimizer = paddle.optimizer.SGD(rate, parameters=list(weights.values()))
    strategy = dist.Strategy({{"recompute": {{"enable": {recomputes}}}}})
    try:
        model = dist.to_static(layer, None, lambda loss, label: loss, optimizer, strategy, specs)
        model.train()
    finally:
        paddle.disable_static()
    return model"""


class DistModelSyntax(DynamicSyntax):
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
        optimizer, forward = block.steps[:2]
        assert isinstance(optimizer, Action) and isinstance(forward, Call)
        weights = optimizer.arguments
        batch = [x for x in forward.arguments if x not in weights]
        arguments = ", ".join(f"self.{x}" if x in weights else x for x in forward.arguments)
        body = [f"return {forward.function}({arguments})[0]"]
        yield "class Model(paddle.nn.Layer):"
        yield from indented([function("forward", ["self", *batch], body)])
        named = ", ".join(f"{x!r}: {x}" for x in weights)
        rate = optimizer.options["rate"]
        yield f"dist_model = trainer(Model(), {{{named}}}, [{', '.join(batch)}], {rate})"
        for step in block.steps:
            match step:
                case Call(results=(loss,)):
                    yield f"{loss} = paddle.to_tensor(dist_model({', '.join(batch)}, {batch[0]}))"
                case Action("descend"):
                    yield from (f"{x} = dist_model.state_dict('param')[{x!r}]" for x in weights)
                case Show():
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
