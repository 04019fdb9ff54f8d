"""Write a stack of transformations as a person would: each function returns only what is needed.

The snippets take functions that return a single result bare. "short jvp" gives a pair, "short vjp"
and "short vjp on tape" a tuple of gradients, and the others what their function's shape implies.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from gradspec.codegen.composition import closure
from gradspec.codegen.source import listed
from gradspec.errors import Unsupported
from gradspec.program.script import Script
from gradspec.program.steps import (
    Call,
    Function,
    Jacobians,
    Jvp,
    Names,
    Observe,
    Pullback,
    Transformed,
    Vmap,
)

Snippet = Callable[..., str]


def transformation_in(fn: Function) -> Transformed | None:
    return fn.steps[0] if fn.steps and isinstance(fn.steps[0], Transformed) else None


def narrowed(script: Script, claim: Observe | None) -> Script:
    """Let each function return only what leads to the claim, or else to the last derivative."""
    functions, steps = dict(script.functions), list(script.steps)
    place, call = next((n, x) for n, x in reversed(list(enumerate(steps))) if isinstance(x, Call))
    fn = functions[call.function]
    wanted: Names = (claim.name,) if claim else (str(fn.results[0]),)
    if wanted[0] not in call.results:
        raise Unsupported("a short reproducer needs a claim about a result of the stack")
    steps[place] = replace(call, results=wanted)
    while True:
        functions[fn.name] = replace(fn, results=wanted)
        if not (step := transformation_in(fn)):
            return replace(script, functions=functions, steps=tuple(steps))
        fn, wanted = functions[step.function], _sources(step, wanted)


def _sources(step: Transformed, wanted: Names) -> Names:
    """Return the results of the inner function that these results of the step come from."""
    if isinstance(step, Vmap):
        return wanted
    if isinstance(step, Jvp):
        half = len(step.results) // 2
        return tuple(step.results[step.results.index(name) % half] for name in wanted)
    count = len(step.cotangents) if isinstance(step, Pullback) else step.count
    return step.results[:count]


def level_body(
    snippet: Snippet, fn: Function, step: Transformed, functions: Mapping[str, Function]
) -> Iterator[str]:
    """Yield the lines of a function of a `narrowed` script."""
    wanted = tuple(map(str, fn.results))
    given = tuple(map(str, functions[step.function].results))
    if isinstance(step, Vmap):
        is_usual = set(step.axes) == {0} and not step.result_axis
        axes = "" if is_usual else f", {step.axes}{', -1' if step.result_axis else ''}"
        mapped = snippet("short vmap", function=step.function, axes=axes)
        yield f"return {mapped}({', '.join(step.arguments)})"
        return
    function = closure(step.function, step.moved, step.arguments)
    if isinstance(step, Jvp):
        yield from _jvp(snippet, step, function, wanted)
    elif isinstance(step, Pullback):
        yield from _pullback(snippet, step, function, given, wanted)
    else:
        yield from _jacobian(snippet, step, function, wanted)


def _jvp(snippet: Snippet, step: Jvp, function: str, wanted: Names) -> Iterator[str]:
    half = len(step.results) // 2
    sides = {step.results.index(name) // half for name in wanted}
    _require(len(sides) == 1 and not (step.on_tape and wanted[1:]))
    side = sides.pop()
    if not step.on_tape:
        fields = {"inputs": listed(step.moved), "tangents": listed(step.tangents)}
        yield f"return {snippet('short jvp', function=function, **fields)}[{side}]"
        return
    tangents = dict(zip(step.moved, step.tangents, strict=True))
    duals = (
        snippet("short dual", x=x, tangent=tangents[x]) if x in tangents else x
        for x in step.arguments
    )
    call = f"{step.function}({', '.join(duals)})"
    yield snippet("short jvp on tape", call=call, part=("primal", "tangent")[side])


def _pullback(
    snippet: Snippet, step: Pullback, function: str, given: Names, wanted: Names
) -> Iterator[str]:
    gradients, inputs = step.results[-len(step.moved) :], ", ".join(step.moved)
    _require(set(wanted) <= set(gradients))
    call = f"{step.function}({', '.join(step.arguments)})"
    cotangents = f"({', '.join(step.cotangents)})"
    if step.is_of_a_loss:
        pairs = f"zip({call}, {cotangents})"
        loss = (
            f"sum((y * g).sum() for y, g in {pairs})"
            if given[1:]
            else f"({call} * {cotangents}).sum()"
        )
        loss = f"lambda {inputs}: {loss}"
        found = f"{snippet('short grad', function=loss, argnums=_argnums(step.moved))}({inputs})"
        yield from _returning(found, gradients, wanted, is_bare=not gradients[1:])
        return
    name = "short vjp on tape" if step.on_tape else "short vjp"
    found = snippet(name, function=function, call=call, inputs=inputs, cotangents=cotangents)
    yield from _returning(found, gradients, wanted, is_bare=False)


def _jacobian(snippet: Snippet, step: Jacobians, function: str, wanted: Names) -> Iterator[str]:
    blocks = step.results[-step.count * len(step.moved) :]
    _require(set(wanted) <= set(blocks) and 1 in (step.count, len(step.moved)))
    name = f"short {'jacfwd' if step.is_forward else 'jacrev'}{' on tape' if step.on_tape else ''}"
    found = snippet(
        name, function=function, argnums=_argnums(step.moved), inputs=", ".join(step.moved)
    )
    yield from _returning(found, blocks, wanted, is_bare=not blocks[1:])


def _argnums(moved: Names) -> str:
    return f", {tuple(range(len(moved)))}" if moved[1:] else ""


def _returning(value: str, names: Names, wanted: Names, is_bare: bool) -> Iterator[str]:
    """Return the wanted ones of the tensors in `value`, which is a tuple unless `is_bare`."""
    if is_bare or (wanted == names and names[1:]):
        yield f"return {value}"
    elif not wanted[1:]:
        yield f"return {value}[{names.index(wanted[0])}]"
    else:
        yield from (f"{listed(names)} = {value}", f"return {', '.join(wanted)}")


def _require(holds: object) -> None:
    if not holds:
        raise Unsupported("a short reproducer of this stack needs the helpers of the run")
