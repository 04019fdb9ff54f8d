"""Source that builds a whole script into one Program, and runs that with an Executor."""

from collections.abc import Mapping
from types import MappingProxyType

from gradspec.backends.paddle import helpers
from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.codegen.emitter import DUMP, FACT
from gradspec.codegen.source import function
from gradspec.errors import Unsupported
from gradspec.program.case import afterwards_key
from gradspec.program.ir import Input
from gradspec.program.script import SEED, nodes_key
from gradspec.program.steps import Backward, Function, Observe

_AS_ON_THE_TAPE = ("aside", "needs gradient", "vjp", "no_grad", "autocast")


class ProgramEmitter(DynamicEmitter):
    snippets = MappingProxyType(
        {name: DynamicEmitter.snippets[name] for name in _AS_ON_THE_TAPE}
        | {
            "grad": "differentiate([{outputs}], [{inputs}], [{cotangents}])",
            "filled grad": "filled([{outputs}], [{inputs}], [{cotangents}])",
            "read_gradient": "accumulated.get({x!r})",
            "clear": "accumulated.pop({x!r}, None)",
        }
    )

    def lacking(self, snippet: str) -> Unsupported:
        return Unsupported(f"{super().lacking(snippet)} in a Program")

    def tensor(self, x: Input, array: str) -> str:
        described = f"{array!r}, {list(x.shape)}, {self.script.dtype_of(x)!r}"
        return f"placeholder({described}, stop_gradient={not x.differentiated})"

    def read(self, show: Observe, tensor: str) -> str:
        return f"numpy({tensor})" if self.widening() else tensor

    def wrapped(self, own: Function, feature: str) -> str:
        if feature != "static":
            return super().wrapped(own, feature)
        closed_over = ", ".join(f"{x!r}: {x}" for x in self.script.closed_over(own))
        key = FACT + nodes_key(own.name)
        return f"{own.name} = static({own.name}, {key!r}, {own.parameters}, {{{closed_over}}})"

    def applied(self, layer: str, own: Function) -> str:
        return f"pylayer({layer}, {', '.join(own.parameters)})"

    def backward(self, step: Backward) -> list[str]:
        inputs = ", ".join(f"{name!r}: {name}" for name in self.script.leaves)
        cotangents = ", ".join(step.cotangents or [f"paddle.ones_like({step.outputs[0]})"])
        return [f"backward([{', '.join(step.outputs)}], [{cotangents}], {{{inputs}}}, accumulated)"]

    def helpers(self) -> Mapping[str, str]:
        return helpers.PROGRAM | {"numpy": helpers.FETCHABLE.format(widening=self.widening())}

    def evidence(self) -> Mapping[str, str]:
        return {"compiled": "True"} | (
            {"recomputed": "recomputes(main_program)"} if "recompute" in self.mode else {}
        )

    def run(self) -> str:
        script = self.script
        given = (*script.inputs, *script.cotangents)
        evidence = ", ".join(f"{key!r}: {proof}" for key, proof in self.evidence().items())
        lines = [
            *(f"{x.name} = {self.tensor(x, x.name)}" for x in given),
            "seen, accumulated = {}, {}",
            *self.closures(script.steps),
            *self.statements(script.steps),
            f"seen['evidence'] = {{{evidence}}}",
            *[f"seen[{DUMP + 'program.txt'!r}] = str(main_program)"] * script.dumps,
            "return seen | facts",
        ]
        feed = ", ".join(f"{x.name!r}: {x.name}" for x in given)
        afterwards = ", ".join(f"{afterwards_key(x.name)!r}: {x.name}" for x in script.untouched)
        running = [
            "paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.",
            *[f"paddle.seed(int({SEED}))"] * bool(script.draws),
            f"return execute(build, {{{feed}}}) | {{{afterwards}}}",
        ]
        build = function("build", ["main_program"], lines)
        return f"{build}\n\n\n{function('run', [x.name for x in script.slots], running)}"
