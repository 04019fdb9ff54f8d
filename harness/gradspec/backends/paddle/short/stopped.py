"""Find the parameters that may receive a tensor with `stop_gradient`."""

from collections.abc import Iterable

from gradspec.codegen.templates import Types
from gradspec.program.ir import Node
from gradspec.program.script import Script
from gradspec.program.steps import Block, Call, Step, Vjp, flattened, makes, reads


def stopped_parameters(script: Script) -> set[tuple[str, str]]:
    """Return pairs of a function and a parameter. It errs on the side of listing one."""
    found = set[tuple[str, str]]()
    leaves = set(script.leaves)

    def live_after(steps: Iterable[Step], live: set[str], types: Types) -> set[str]:
        """Add the results that surely need a gradient to those in `live`."""
        for step in steps:
            match step:
                case Block("no_grad", inside):
                    live_after(inside, set(), types)
                    live -= {name for inner in flattened(inside) for name in makes(inner)}
                case Block(_, inside):
                    live = live_after(inside, live, types)
                case Call(name, arguments, results) | Vjp(name, arguments, _, results):
                    fn = script.functions[name]
                    pairs = zip(fn.parameters, arguments, strict=True)
                    given = {x for x, y in pairs if y in live or isinstance(step, Vjp)}
                    found.update((name, x) for x in fn.parameters if x not in given)
                    own = live_after(fn.steps, given | (leaves - {*fn.parameters}), fn.types)
                    if isinstance(step, Call):
                        live |= {
                            x for x, y in zip(results, fn.results, strict=True) if x and y in own
                        }
                case Node(op) if op != "stop_gradient" and live.intersection(reads(step)):
                    live |= {name for name in step.results if types[name].kind == "float"}
        return live

    live_after(script.steps, set(leaves), script.types)
    for fn in script.functions.values():
        if fn.custom:
            live_after(fn.custom.backward.steps, set(), fn.custom.backward.types)
    return found
