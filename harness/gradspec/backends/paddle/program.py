"""Write a module that builds a whole script into one Program, and runs it with an Executor."""

from collections.abc import Mapping

from gradspec.backends.paddle.dynamic import ENABLE_GRAD, DynamicEmitter
from gradspec.backends.paddle.ops import TEMPLATES
from gradspec.codegen.emitter import DUMP
from gradspec.codegen.source import by_name, dictionary, function
from gradspec.errors import Unsupported
from gradspec.program.case import afterwards_key
from gradspec.program.ir import Input
from gradspec.program.script import SEED
from gradspec.program.steps import Backward, Function, Observe

_SAME_AS_EAGER = (
    "scalar",
    "detach",
    "needs gradient",
    "no_grad",
    "autocast",
    "cond",
    "while",
    "jacrev",
)


class ProgramEmitter(DynamicEmitter):
    # Paddle says that `x[key] = value` "should not be used" in a Program, and offers this function.
    templates = TEMPLATES | {"setitem": "paddle.static.setitem({x}.clone(), {key}, {value})"}
    snippets: Mapping[str, str] = {
        **{name: DynamicEmitter.snippets[name] for name in _SAME_AS_EAGER},
        "grad": "differentiate([{outputs}], [{inputs}], [{cotangents}])",
        "filled grad": "static_gradients([{outputs}], [{inputs}], [{cotangents}])",
        "vjp": "static_vjp({function}, [{inputs}], [{cotangents}])",
        "pullback": "static_pullback({function}, [{inputs}], [{cotangents}])",
        "read_gradient": "accumulated.get({x!r})",
        "clear": "accumulated.pop({x!r}, None)",
    }

    def lacking(self, snippet: str) -> Unsupported:
        return Unsupported(f"{super().lacking(snippet)} in a Program")

    def tensor(self, x: Input, array: str) -> str:
        described = f"{array!r}, {list(x.shape)}, {self.script.dtype_of(x)!r}"
        return f"placeholder({described}, stop_gradient={not self.is_leaf(x)})"

    def observed_value(self, step: Observe, tensor: str) -> str:
        return self.widened(tensor)  # The Executor fetches it.

    def wrapped(self, fn: Function, feature: str) -> str:
        if feature == "recompute":
            return f"{fn.name} = mark_region({fn.name})"
        return self.recording_custom_nodes(fn)

    def applied(self, layer: str, fn: Function) -> str:
        return f"pylayer({layer}, {', '.join(fn.parameters)})"

    def backward(self, step: Backward) -> list[str]:
        inputs = by_name(self.script.leaves)
        cotangents = ", ".join(step.cotangents or [f"paddle.ones_like({step.outputs[0]})"])
        return [f"backward([{', '.join(step.outputs)}], [{cotangents}], {inputs}, accumulated)"]

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("True", "apply_recompute_pass(main_program)")

    def dump_program(self, into: str) -> list[str]:
        line = f"{into}[{DUMP + 'program.txt'!r}] = str(main_program)"
        return [line] if self.script.dumps else []

    def run(self) -> str:
        script = self.script
        given = (*script.inputs, *script.cotangents)
        lines = [
            *map(self.bind_slot, given),
            "observed, accumulated = {}, {}",
            *self.closures(script.steps),
            *self.statements(script.steps),
            f"observed['evidence'] = {dictionary(self.evidence())}",
            *self.dump_program("observed"),
            "return observed | facts",
        ]
        afterwards = dictionary({afterwards_key(x.name): x.name for x in script.untouched})
        running = [ENABLE_GRAD]
        if script.draws:
            running.append(f"paddle.seed(int({SEED}))")
        running.append(f"return execute(build, {by_name(x.name for x in given)}) | {afterwards}")
        build = function("build", ["main_program"], lines)
        return f"{build}\n\n\n{function('run', [x.name for x in script.slots], running)}"
