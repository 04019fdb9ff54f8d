"""Write a stack of transformations as a person would: each function returns only what is needed.

The snippets take functions that return a single result bare. "short jvp" gives a pair, "short vjp"
and "short vjp on tape" a tuple of gradients, and the others what their function's shape implies.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gradspec.codegen.composition import Snippets, closure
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
    functions = dict(script.functions)
    calls = [step for step in script.steps if isinstance(step, Call)]
    places = [x.results.index(claim.name) for x in calls if claim and claim.name in x.results]
    if claim and not places:
        raise Unsupported("a short reproducer needs a claim about a result of the stack")
    place, fn = places[0] if places else 0, functions[calls[-1].function]
    steps = tuple(
        replace(x, results=(x.results[place],)) if isinstance(x, Call) else x for x in script.steps
    )
    wanted: Names = (str(fn.results[place]),)
    while True:
        functions[fn.name] = replace(fn, results=wanted)
        if not (step := transformation_in(fn)):
            return replace(script, functions=functions, steps=steps)
        fn, wanted = functions[step.function], sources_of(step, wanted)


def sources_of(step: Transformed, wanted: Names) -> Names:
    """Return the results of the inner function that these results of the step come from."""
    if isinstance(step, Vmap):
        return wanted
    if isinstance(step, Jvp):
        half = len(step.results) // 2
        return tuple(step.results[step.results.index(name) % half] for name in wanted)
    count = len(step.cotangents) if isinstance(step, Pullback) else step.count
    return step.results[:count] if wanted[0] in derivatives_of(step) else wanted


def derivatives_of(step: Pullback | Jacobians) -> Names:
    return step.results[-len(step.moved) * (step.count if isinstance(step, Jacobians) else 1) :]


def call_of(step: Transformed) -> str:
    return f"{step.function}({', '.join(step.arguments)})"


def loss_of(step: Pullback) -> str:
    """Return the sum of the function's results times the cotangents."""
    cotangents = f"({', '.join(step.cotangents)})"
    if step.cotangents[1:]:
        return f"sum((y * g).sum() for y, g in zip({call_of(step)}, {cotangents}))"
    return f"({call_of(step)} * {cotangents}).sum()"


def level_body(emitter: Snippets, fn: Function, step: Transformed) -> Iterator[str]:
    """Yield the lines of a function of a `narrowed` script."""
    wanted = tuple(map(str, fn.results))
    if isinstance(step, Vmap):
        is_usual = set(step.axes) == {0} and not step.result_axis
        axes = "" if is_usual else f", {step.axes}{', -1' if step.result_axis else ''}"
        mapped = emitter.snippet("short vmap", function=step.function, axes=axes)
        yield f"return {mapped}({', '.join(step.arguments)})"
        return
    function = closure(step.function, step.moved, step.arguments)
    if isinstance(step, Jvp):
        yield from _jvp(emitter, step, function, wanted)
    elif wanted[0] not in derivatives_of(step):
        yield f"return {_primal(emitter, step, function)}"
    elif isinstance(step, Pullback):
        yield from _pullback(emitter.snippet, step, function, wanted)
    else:
        yield from _jacobian(emitter.snippet, step, function, wanted)


def _jvp(emitter: Snippets, step: Jvp, function: str, wanted: Names) -> Iterator[str]:
    half, snippet = len(step.results) // 2, emitter.snippet
    sides = {step.results.index(name) // half for name in wanted}
    _require(len(sides) == 1)
    side = sides.pop()
    part = ("primal", "tangent")[side]
    fields = {"inputs": listed(step.moved), "tangents": listed(step.tangents)}
    if not step.on_tape:
        yield f"return {snippet('short jvp', function=function, **fields)}[{side}]"
        return
    if "short dual" not in emitter.snippets:
        yield f"return {snippet(f'short {part} on tape', function=function, **fields)}"
        return
    _require(not wanted[1:])
    tangents = dict(zip(step.moved, step.tangents, strict=True))
    duals = (
        snippet("short dual", x=x, tangent=tangents[x]) if x in tangents else x
        for x in step.arguments
    )
    yield snippet("short jvp on tape", call=f"{step.function}({', '.join(duals)})", part=part)


def _primal(emitter: Snippets, step: Pullback | Jacobians, function: str) -> str:
    """Return the function's own results as reverse mode computes them. A tape just calls it."""
    _require(not (isinstance(step, Jacobians) and step.is_forward))
    name = "short primal on tape" if step.on_tape else "short primal"
    if name not in emitter.snippets:
        return call_of(step)
    return emitter.snippet(name, function=function, inputs=", ".join(step.moved))


def _pullback(snippet: Snippet, step: Pullback, function: str, wanted: Names) -> Iterator[str]:
    gradients, inputs = derivatives_of(step), ", ".join(step.moved)
    if step.is_of_a_loss:
        loss = f"lambda {inputs}: {loss_of(step)}"
        found = f"{snippet('short grad', function=loss, argnums=_argnums(step.moved))}({inputs})"
        yield from returning(found, gradients, wanted, is_bare=not gradients[1:])
        return
    name = "short vjp on tape" if step.on_tape else "short vjp"
    fields = {"call": call_of(step), "cotangents": f"({', '.join(step.cotangents)})"}
    yield from returning(
        snippet(name, function=function, inputs=inputs, **fields), gradients, wanted
    )


def _jacobian(snippet: Snippet, step: Jacobians, function: str, wanted: Names) -> Iterator[str]:
    blocks = derivatives_of(step)
    name = f"short {'jacfwd' if step.is_forward else 'jacrev'}{' on tape' if step.on_tape else ''}"
    found = snippet(
        name, function=function, argnums=_argnums(step.moved), inputs=", ".join(step.moved)
    )
    if step.count > 1 and step.moved[1:]:
        found = f"sum({found}, ())"  # It is a tuple for each result.
    yield from returning(found, blocks, wanted, is_bare=not blocks[1:])


def _argnums(moved: Names) -> str:
    return f", {tuple(range(len(moved)))}" if moved[1:] else ""


def returning(value: str, names: Names, wanted: Names, is_bare: bool = False) -> Iterator[str]:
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
