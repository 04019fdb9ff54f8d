"""Find the results that a function must copy before it can be a branch or the body of a loop.

PyTorch's control flow takes no result that shares memory with an argument or with another result.
A needless copy would hide faults, since the tensor that backward saves would then be no result.
"""

from gradspec.program.ir import Node
from gradspec.program.script import Script
from gradspec.program.steps import Call, ControlFlow, Function, Step, makes, reads
from refgrad.ops.define import REPLAYS
from refgrad.ops.facts import FACTS

_FAMILIES_WITH_VIEWS = ("shape", "casts", "indexing", "defined")
_OTHER_VIEWS = ("einsum",)


def aliased_results(script: Script, function: Function) -> list[bool]:
    """Tell for each result whether it may share memory with an argument or an earlier result."""
    memory = {name: {name} for name in function.parameters}
    for step in function.steps:
        sources = reads(step) if _may_alias(script, step) else ()
        shared = set[str]().union(*(memory.get(name, ()) for name in sources))
        memory |= {name: {name, *shared} for name in makes(step)}
    taken, aliased = set(function.parameters), []
    for name in function.results:
        own = memory.get(str(name), set())
        aliased.append(not taken.isdisjoint(own))
        taken |= own
    return aliased


def _may_alias(script: Script, step: Step) -> bool:
    if isinstance(step, Node):
        has_views = FACTS[step.op].family in _FAMILIES_WITH_VIEWS or step.op in _OTHER_VIEWS
        return has_views or FACTS[step.op].reinterprets or step.in_place or step.op in REPLAYS
    if isinstance(step, Call):
        return any(aliased_results(script, script.functions[step.function]))
    return not isinstance(step, ControlFlow) or getattr(step, "in_python", False)
