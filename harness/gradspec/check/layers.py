"""Finding the layer of a module in which a gradient goes wrong."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from typing import Any

from gradspec.check.cases.sizes import Dimensions
from gradspec.check.cases.variations import CheckCase, CheckCases
from gradspec.check.constants import with_constants
from gradspec.check.examination import Examination
from gradspec.check.overwrites import Overwrites
from gradspec.check.report import Report
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject import trees
from gradspec.check.subject.function import FunctionUnderTest, NothingToCheck
from gradspec.check.survey import survey
from gradspec.program.modes import Mode


def failing_layer(whole: Examination) -> str | None:
    """Each layer is checked alone, on the arguments that it got in the case that failed."""
    (mode, case, call), subject = whole.failures[0], whole.subject
    modules, finding = subject.captures.modules, whole.report.findings[0]
    is_mutation = finding.kind == "mutation"
    splits = {(axis, call.values[name].shape[axis]) for name, axis in whole.axes.items()}
    with _layer_calls(subject, call) as calls:
        for name, args, kwargs in calls:
            twin = modules.get(f"ref.{name}")
            report = Report(name, "", 0)
            try:
                layer = FunctionUnderTest(subject.framework, modules[name], args, kwargs, twin)
                survey(layer)
                layer = with_constants(layer, report)
                cases = CheckCases(layer, Dimensions(None, layer), call.seed)
                axes = {
                    slot.name: axis
                    for slot in layer.passed
                    for axis, size in splits
                    if layer.examples[slot.name].shape[axis : axis + 1] == (size,)
                }
                even = replace(
                    cases.example.point, has_even_cotangent=case.point.has_even_cotangent
                )
                cases.example = CheckCase(
                    case.label, even, case.input_layout, case.cotangent_layout
                )
                is_alone = case.wanted is None and (finding.index or not case.is_contiguous)
                examination = Examination(cases, axes, Overwrites(None, layer), report)
                examination.run([mode], cases.example if is_alone else None)
            except NothingToCheck:
                continue
            if any((own.kind == "mutation") == is_mutation for own in report.findings):
                return f"{name} ({type(modules[name]).__name__})"
    return None


@contextmanager
def _layer_calls(
    subject: FunctionUnderTest, call: PassInputs
) -> Iterator[list[tuple[str, Any, Any]]]:
    """Each layer's name and arguments, in backward order and before the layers that hold it.

    Meanwhile the layers have the parameters of the call.
    """
    framework, calls = subject.framework, list[Any]()

    def record(name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        copies: list[Any] = []

        def position(x: Any, path: str) -> int:
            is_plain = framework.can_stand_in(x)
            copies.append(
                framework.tensor(framework.numpy(x), framework.dtype(x), x) if is_plain else x
            )
            return len(copies) - 1

        calls.append((name, *trees.builder((args, kwargs), "", framework, position)(copies)))

    with ExitStack() as stack, suppress(PassError):
        for name, module in subject.captures.modules.items():
            if name and name.split(".")[0] != "ref":
                hook = framework.on_call(module, lambda *own, name=name: record(name, *own))
                stack.callback(hook.remove)
        LocalRunner(subject, "fn", Mode()).run(PassInputs(call.values, call.seed))
    stand_ins = {}
    for key, slot in subject.held.items():
        tensor = framework.tensor(call.values[slot.name], slot.dtype, slot.original)
        stand_ins[key] = framework.leaf(tensor, slot.original, slot.is_differentiated)
        if attributes := getattr(slot.original, "__dict__", None):
            vars(stand_ins[key]).update(attributes)
        if slot.is_differentiated:
            framework.copy_hooks(slot.original, stand_ins[key])
    with subject.captures.replaced(stand_ins):
        yield calls[::-1]
