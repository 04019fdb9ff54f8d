"""The faults that Paddle's own docs allow."""

from collections.abc import Collection, Iterable

from gradspec.codegen.documented import Citation, Fault
from gradspec.program.script import Script
from gradspec.program.steps import Call, Step, flattened

GRADIENT_MUST_BE_A_TENSOR = Citation(
    "Paddle's docs forbid the backward of a PyLayer to return None for an input that needs "
    "a gradient.",
    "https://paddlepaddle.org.cn/documentation/docs/en/api/paddle/autograd/PyLayer_en.html",
)
_REJECTS_NONE = "Not support op type NULL TYPE"
"""The main words of the exception that Paddle raises when it compiles such a backward."""


def citation(fault: Fault) -> Citation | None:
    if fault.kind != "raised" or _REJECTS_NONE not in fault.site:
        return None
    script = fault.case.runnable.eager
    differentiated = {x.name for x in script.inputs if x.differentiated}
    is_forbidden = _omits_a_gradient(script, script.steps, differentiated)
    return GRADIENT_MUST_BE_A_TENSOR if is_forbidden else None


def _omits_a_gradient(script: Script, steps: Iterable[Step], needing: Collection[str]) -> bool:
    """Tell whether a custom backward returns None for one of the tensors in `needing`.

    It follows them through calls, but not through ops, whose results may need no gradient.
    """
    for call in (step for step in flattened(steps) if isinstance(step, Call)):
        function = script.functions[call.function]
        arguments = dict(zip(function.parameters, call.arguments, strict=True))
        passed = {name for name, argument in arguments.items() if argument in needing}
        if function.custom:
            gradients = dict(zip(arguments, function.custom.backward.results, strict=True))
            if any(gradients[name] is None for name in passed):
                return True
        elif _omits_a_gradient(script, function.steps, passed):
            return True
    return False
