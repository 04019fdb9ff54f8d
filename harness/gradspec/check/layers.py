"""Find the layer of a module in which a gradient goes wrong."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any

from gradspec.backends.subclass_hook import subclass_hook
from gradspec.check.cases.sizes import Dimensions
from gradspec.check.cases.variations import CheckCase, CheckCases
from gradspec.check.checker import Checker
from gradspec.check.constants import detect_constants
from gradspec.check.inspection import inspect_function
from gradspec.check.layer_trace import layer_trace
from gradspec.check.overwrites import Overwrites
from gradspec.check.report import CheckFinding, Report
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject import keras_layers, trees
from gradspec.check.subject.function import FunctionUnderTest, NothingToCheck
from gradspec.compare.divergence import first_divergence
from gradspec.program.modes import Mode

_LayerCall = tuple[str, Sequence[Any], Mapping[str, Any]]


def with_failing_layer(whole: Checker) -> CheckFinding:
    """Return the first finding with the name and class of the layer at fault, if one is found."""
    finding = whole.report.findings[0]
    with _layer_calls(whole.subject, whole.failures[0][2]) as calls:
        alone = _first_to_fail_alone(whole, calls)
    name = alone.report.name if alone else _first_to_diverge(whole, [name for name, _, _ in calls])
    if alone and alone.conjugate_cause:  # The other layers hide this from the whole module.
        finding = replace(finding, pattern=alone.conjugate_cause)
    layer = name and f"{name} ({type(whole.subject.captures.modules[name]).__name__})"
    return replace(finding, layer=layer)


def _first_to_diverge(whole: Checker, layers: Sequence[str]) -> str | None:
    """Find a layer that passes alone, but gives a wrong gradient inside the whole module.

    For example, it may mishandle the transposed cotangent that the next layer gives it.
    """
    (mode, _, call), truths = whole.failures[0], whole.truths
    if mode.parts or not truths or whole.report.findings[0].kind not in ("gradient", "nan"):
        return None
    call = replace(call, precision=truths.own.precision, watches=False, uses_originals=False)
    behind_the_fault = ""
    for position, name in enumerate(layers):
        if not hasattr(whole.subject.captures.modules[name], "forward"):
            continue
        # Once a layer has received a wrong gradient, only the layers around it can be the cause.
        if behind_the_fault and not behind_the_fault.startswith(f"{name}."):
            continue
        with suppress(PassError, TypeError):  # Not every kind of output can be rebuilt.
            trace = layer_trace(whole.subject, call, name, layers[position + 1 :].count(name))
            if first_divergence(trace) is not None:
                # Differences would also refute a gradient that `ref` changes on purpose.
                return name if truths.ref_is_derivative(call) else None
            if trace and trace[-1].agrees is False:
                behind_the_fault = name
    return None


def _first_to_fail_alone(whole: Checker, calls: Sequence[_LayerCall]) -> Checker | None:
    """Check each layer on its own, with the arguments that it got in the failed case."""
    (mode, case, call), subject = whole.failures[0], whole.subject
    modules, finding = subject.captures.modules, whole.report.findings[0]
    is_mutation = finding.kind == "mutation"
    splits = {(axis, call.values[name].shape[axis]) for name, axis in whole.axes.items()}
    for name, args, kwargs in calls:
        in_ref = modules.get(f"ref.{name}")
        report = Report(name, "", 0)
        try:
            layer = FunctionUnderTest(subject.framework, modules[name], args, kwargs, in_ref)
            inspect_function(layer)
            layer = detect_constants(layer, report)
            cases = CheckCases(layer, Dimensions(None, layer), call.seed)
            axes = {
                slot.name: axis
                for slot in layer.passed
                for axis, size in splits
                if layer.shape(slot.name)[axis : axis + 1] == (size,)
            }
            point = replace(cases.example.point, has_ones_cotangent=case.point.has_ones_cotangent)
            cases.example = CheckCase(case.label, point, case.input_layout, case.cotangent_layout)
            is_alone = case.wanted is None and (finding.index or not case.is_contiguous)
            checker = Checker(cases, axes, Overwrites(None, layer), report)
            checker.run([mode], cases.example if is_alone else None)
        except NothingToCheck:
            continue
        if any((own.kind == "mutation") == is_mutation for own in report.findings):
            return checker
    return None


@contextmanager
def _layer_calls(subject: FunctionUnderTest, call: PassInputs) -> Iterator[list[_LayerCall]]:
    """Yield the name and arguments of each layer call, in backward order, inner layers first.

    Inside the context, the layers' parameters have the values of `call`.
    """
    framework, calls = subject.framework, list[Any]()

    def copied(x: Any, _: str) -> Any:
        is_plain = framework.can_rebuild(x)
        return framework.tensor(framework.numpy(x), framework.dtype(x), x) if is_plain else x

    def record(name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        calls.append((name, *trees.mapped((args, kwargs), framework, copied)))

    with ExitStack() as stack, suppress(PassError):
        for name, module in subject.captures.modules.items():
            if name and name.split(".")[0] != "ref":
                add = subclass_hook if keras_layers.is_layer(module) else framework.add_pre_hook
                hook = add(module, lambda *own, name=name: record(name, *own))
                stack.callback(hook.remove)
        LocalRunner(subject, "fn", Mode()).run(PassInputs(call.values, call.seed))
    stand_ins = {}
    for key, slot in subject.captured.items():
        tensor = framework.tensor(call.values[slot.name], slot.dtype, slot.original)
        stand_ins[key] = framework.leaf(tensor, slot.original, slot.is_differentiated)
        if attributes := framework.attributes(slot.original):
            vars(stand_ins[key]).update(attributes)
        if slot.is_differentiated:
            framework.copy_hooks(slot.original, stand_ins[key])
    are_bound = any(map(framework.is_bound_when_compiled, stand_ins.values()))
    with (
        subject.captures.replaced(stand_ins),
        framework.uncompiled() if are_bound else nullcontext(),
    ):
        yield calls[::-1]
