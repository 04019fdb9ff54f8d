"""Find out whether a conjugate, missing or in excess, explains a wrong gradient."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace

from gradspec.backends.pairs import conjugated
from gradspec.check.cases.variations import CheckCases
from gradspec.check.differences.verification import agrees_with_differences
from gradspec.check.running.calls import Arrays, PassError, PassInputs, PassResult, PassRunner
from gradspec.check.truth.band import Source

_INPUTS_TRIED = 4


def _with_conjugates(arrays: Arrays, names: Collection[str]) -> Arrays:
    return {name: conjugated(x) if name in names else x for name, x in arrays.items()}


def _without_imaginary_parts(arrays: Arrays, names: Collection[str]) -> Arrays:
    return {name: x * [1, 0] if name in names else x for name, x in arrays.items()}


@dataclass(frozen=True)
class _Repaired:
    """A runner that conjugates some tensors on their way into and out of a backward pass."""

    runner: PassRunner
    inputs: Collection[str] = ()
    cotangents: Collection[str] = ()
    gradients: Collection[str] = ()

    def run(self, call: PassInputs) -> list[PassResult]:
        if not call.cotangents:
            return self.runner.run(call)
        values = _with_conjugates(call.values, self.inputs)
        seeds = _with_conjugates(call.cotangents, self.cotangents)
        result = self.runner.run(replace(call, values=values, cotangents=seeds))[0]
        return [replace(result, gradients=dict(_with_conjugates(result.gradients, self.gradients)))]


def conjugate_cause(cases: CheckCases, own: Source, call: PassInputs, name: str) -> str | None:
    """Return the cause, if finite differences accept the gradient once a conjugate is put in."""
    subject, runner, outputs = cases.subject, own.runner, cases.complex_outputs
    inputs, framework = subject.complex_slots, subject.framework
    if not ((inputs or outputs) and call.cotangents and name in cases.domains):
        return None
    call = PassInputs(call.values, call.seed, call.cotangents, own.precision)
    gradient = [name] if name in inputs else []
    # `g * d` and `g * conj(d)` turn into each other if `g` and the product are conjugated.
    repairs = [_Repaired(runner, (), outputs, gradient)]
    if outputs and gradient:
        repairs += [_Repaired(runner, cotangents=outputs), _Repaired(runner, gradients=gradient)]
    repairs += [_Repaired(runner, inputs=[other]) for other in inputs[:_INPUTS_TRIED]]
    convention = framework.complex_convention
    with suppress(PassError):
        if agrees_with_differences(cases, runner, call, name) is not False:
            return None
        if any(agrees_with_differences(cases, repair, call, name) for repair in repairs):
            excess = ", or one too many" if framework.conjugates_gradients else ""
            return f"the gradient is what a missing conjugate would give{excess}. {convention}"
        values = _without_imaginary_parts(call.values, inputs)
        seeds = _without_imaginary_parts(call.cotangents or {}, outputs)
        on_real_axis = replace(call, values=values, cotangents=seeds)
        if agrees_with_differences(cases, runner, on_real_axis, name):
            return (
                "the gradient is right if all imaginary parts are zero, so look for a missing"
                f" conjugate or a lost imaginary part. {convention}"
            )
    return None
