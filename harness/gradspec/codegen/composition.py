"""Write the steps that take a function: transformations and control flow.

Each is one snippet of the backend, whose fields are named here. A snippet for a transformation
gives a pair, the function's results and the derivatives. Any other gives one flat tuple.
"""

from collections.abc import Iterator, Mapping
from typing import Protocol

from gradspec.codegen.labels import in_phase
from gradspec.codegen.names import unmarked
from gradspec.codegen.source import listed
from gradspec.codegen.templates import Types
from gradspec.program.script import PROGRAM
from gradspec.program.steps import (
    Cond,
    ControlFlow,
    Jacobians,
    Jvp,
    Names,
    Pullback,
    Scan,
    Transformed,
    Vmap,
    While,
)


class Snippets(Protocol):
    """What these steps need of an `Emitter`."""

    snippets: Mapping[str, str]

    def snippet(self, name: str, **fields: object) -> str: ...

    def zeros(self, names: Names, types: Types) -> Mapping[str, str]: ...


def closure(function: str, parameters: Names, arguments: Names) -> str:
    """Return a function of `parameters` that passes `arguments`, and closes over the others."""
    if parameters == arguments:
        return function
    return f"{f'lambda {listed(parameters)}'.rstrip(', ')}: {function}({', '.join(arguments)})"


def transformation(emitter: Snippets, step: Transformed, types: Types) -> str:
    if isinstance(step, Vmap):
        fields = {"axes": step.axes, "result_axis": step.result_axis}
        call = emitter.snippet(
            "vmap", function=step.function, inputs=listed(step.arguments), **fields
        )
        return f"{listed(step.results)} = {call}"
    function = closure(step.function, step.moved, step.arguments)
    spellings: list[str]
    match step:
        case Jvp():
            spellings, count = ["jvp"], len(step.results) // 2
            fields = {"tangents": listed(step.tangents)}
        case Pullback():
            spellings = ["pullback of a loss", "pullback"] if step.is_of_a_loss else ["pullback"]
            count = len(step.moved)
            fields = {"cotangents": listed(step.cotangents), **emitter.zeros(step.moved, types)}
        case Jacobians():
            spellings = ["jacfwd" if step.is_forward else "jacrev"]
            count, fields = step.count * len(step.moved), {"count": step.count}
    if step.on_tape:
        spellings.insert(0, f"{spellings[-1]} on tape")
    # A framework with only one way to ask for a derivative uses it for every interface.
    name = next((name for name in spellings if name in emitter.snippets), spellings[-1])
    call = emitter.snippet(name, function=function, inputs=listed(step.moved), **fields)
    line = f"({listed(step.results[:-count])}), ({listed(step.results[-count:])}) = {call}"
    # Such a call runs the program's forward pass and nothing else.
    is_forward = isinstance(step, Jvp) and function != step.function
    return in_phase(line, "forward") if is_forward and unmarked(step.function) == PROGRAM else line


def control_flow(emitter: Snippets, step: ControlFlow) -> Iterator[str]:
    results = listed(step.results)
    if isinstance(step, Cond | While) and step.in_python:
        yield from _in_python(emitter, step)
    elif isinstance(step, Cond):
        first, second = (
            closure(name, step.operands, (*step.operands, *step.closed))
            for name in (step.function, step.otherwise)
        )
        fields = {"if_true": first, "if_false": second, "operands": listed(step.operands)}
        yield f"{results} = {emitter.snippet('cond', predicate=step.control, **fields)}"
    else:
        taken = (*step.carries, *(step.scanned if isinstance(step, Scan) else ()))
        function, carries = (
            closure(step.function, taken, (*taken, *step.closed)),
            listed(step.carries),
        )
        own: dict[str, object]
        if isinstance(step, Scan):
            own = {"scanned": listed(step.scanned), "length": step.length, "reverse": step.reverse}
        else:
            own = {"count": step.control, "limit": step.limit}
        name = "scan" if isinstance(step, Scan) else "while"
        yield f"{results} = {emitter.snippet(name, function=function, carries=carries, **own)}"


def _in_python(emitter: Snippets, step: Cond | While) -> Iterator[str]:
    results = listed(step.results)
    if isinstance(step, Cond):
        arguments = ", ".join((*step.operands, *step.closed))
        yield f"if {emitter.snippet('python condition', x=step.control)}:"
        yield f"    {results} = {step.function}({arguments})"
        yield "else:"
        yield f"    {results} = {step.otherwise}({arguments})"
        return
    yield f"{results} = {listed(step.carries)}"
    yield f"remaining = {step.control}"
    yield f"while {emitter.snippet('python condition', x='remaining > 0')}:"
    yield f"    {results} = {step.function}({', '.join((*step.results, *step.closed))})"
    yield "    remaining = remaining - 1"
