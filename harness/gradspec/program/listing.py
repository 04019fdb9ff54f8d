"""Print a case for people to read, in the notation of specs."""

from collections.abc import Iterable, Iterator

from gradspec.program.case import Case, Structure
from gradspec.program.dtypes import Array
from gradspec.program.ir import Argument, Node
from gradspec.program.modes import Mode
from gradspec.program.numbers import input_text
from gradspec.program.remarks import usage_remarks
from gradspec.program.script import Script
from gradspec.program.signature import signature
from gradspec.program.steps import (
    Action,
    Backward,
    Block,
    Call,
    Function,
    Grad,
    Observe,
    ObserveLayout,
    Placement,
    Step,
    Vjp,
)
from gradspec.program.usage import Derivative

_ELEMENTS_SHOWN = 24
_IN_PLACE = {"multiply_in_place": "*=", "add_in_place": "+="}


def listing(case: Case) -> list[str]:
    script = case.script
    lines = []
    for x in script.inputs:
        layout = script.layout(x.name) if "sharded" in case.mode else ()
        lines.append(
            _given(case, script, x.name, x.passed_as or x.precision, *map(_placed, layout))
        )
    cotangents = [_given(case, script, g.name) for g in script.cotangents]
    if isinstance(case.runnable, Structure):
        return [*lines, *_straight(case.runnable, case.mode), *cotangents]
    return [*lines, *cotangents, *_scripted(script, case.mode)]


def _given(case: Case, script: Script, name: str, *remarks: str | None) -> str:
    strides = f"{script.strides[name]} in memory" if name in script.strides else None
    return _commented(f"{name} = {_elements(case.values[name])}", [*remarks, strides])


def _commented(line: str, remarks: Iterable[str | None]) -> str:
    comment = ", ".join(filter(None, remarks))
    return f"{line}  # {comment}" if comment else line


def _placed(placement: Placement) -> str:
    remarks = {"replicate": "", "partial": "a partial sum on each rank"}
    return remarks.get(str(placement), f"split along axis {placement}")


def _straight(structure: Structure, mode: Mode) -> Iterator[str]:
    usage, steps = structure.usage, structure.script(mode).every_step()
    updates = {step.results for step in steps if isinstance(step, Node) and step.in_place}
    if usage.first_without_gradients:
        yield "# called once before, without gradients"
    for index, node in enumerate(structure.program.nodes):
        recomputed = "recompute" in mode and any(a <= index < b for a, b in structure.plan.regions)
        remarks = {"in place": node.results in updates, "recomputed": recomputed}
        yield _commented(_op(node), (remark for remark, holds in remarks.items() if holds))
    if usage.derivative != Derivative.REVERSE:
        yield f"# derivative: {usage.derivative}"
    yield from (f"# {remark}" for remark in usage_remarks(structure, mode))


def _scripted(script: Script, mode: Mode) -> Iterator[str]:
    def defined(name: str, function: Function, remarks: Iterable[str]) -> Iterator[str]:
        yield _commented(f"def {name}({', '.join(function.parameters)}):", remarks)
        yield from _indented([*_steps(function.steps), f"return {_names(function.results)}"])

    for function in script.called(script.steps):
        marks = [m for m in ("static", "recompute") if m in function.marks and m in mode]
        yield from defined(function.name, function, [*marks, "custom" if function.custom else ""])
        if function.custom:
            yield from defined(f"backward_of_{function.name}", function.custom.backward, ())
    yield from _steps(script.steps)


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


def _names(names: Iterable[str | None]) -> str:
    return ", ".join(map(str, names))


def _steps(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        match step:
            case Node():
                yield _op(step)
            case Call(function, arguments, results):
                yield f"{_names(x or '_' for x in results)} = {function}({_names(arguments)})"
            case Vjp(function, arguments, cotangents, results):
                given = _names([function, *arguments])
                yield f"{_names(results)} = vjp({given}, g={_one(cotangents)})"
            case Grad(outputs, cotangents, inputs, results):
                given = f"{_one(outputs)}, {_one(inputs)}"
                yield f"{_names(results)} = grad({given}, g={_one(cotangents)})"
            case Backward(outputs, cotangents, retain):
                given = f", g={_one(cotangents)}" if cotangents else ""
                yield f"backward({_one(outputs)}{given}{', retain_graph=True' if retain else ''})"
            case Action("read_gradient" | "watched"):
                pass
            case Action(verb, (x, *others)) if verb in _IN_PLACE:
                yield f"{x} {_IN_PLACE[verb]} {others[0] if others else step.options['y']}"
            case Action(verb, arguments, results, options):
                given = _names([*arguments, *(str(v) for k, v in options.items() if k != "shape")])
                yield f"{_names(results)} = {verb}({given})" if results else f"{verb}({given})"
            case Block(kind, inside, options):
                yield f"with {kind}({_names(map(repr, options.values()))}):"
                yield from _indented(_steps(inside))
            case Observe(key) | ObserveLayout(key):
                yield f"expect({key})"


def _one(names: tuple[str, ...]) -> str:
    return names[0] if len(names) == 1 else f"({_names(names)})"


def _elements(array: Array) -> str:
    def nested(part: object) -> str:
        if isinstance(part, list):
            return f"[{', '.join(map(nested, part))}]"
        return input_text(part) if isinstance(part, float) else str(part)

    return nested(array.tolist()) if 0 < array.size <= _ELEMENTS_SHOWN else f"<shape {array.shape}>"


def _op(node: Node) -> str:
    def operand(argument: Argument) -> str:
        return f"[{', '.join(argument)}]" if isinstance(argument, tuple) else str(argument)

    arguments = [operand(argument) for argument in node.arguments]
    while node.arguments[len(arguments) - 1] is None:
        arguments.pop()
    defaults = signature(node.op).options
    options = [f"{k}={v!r}" for k, v in node.options.items() if v != defaults[k]]
    return f"{', '.join(node.results)} = {node.op}({', '.join([*arguments, *options])})"
