"""Build the steps that take each kind of derivative of the function `program`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from gradspec.program.ir import Input
from gradspec.program.script import PROGRAM
from gradspec.program.steps import Action, Backward, Call, Function, Grad, Jvp, Names, Observe, Step
from gradspec.program.usage import Derivative

Types = Mapping[str, Input]
Inputs = tuple[Input, ...]
SECOND_ORDER = "second-order"
"""The prefix of the keys of second derivatives."""


def cotangent_name(output: str) -> str:
    return f"g_{output}"


def gradient_key(name: str) -> str:
    return f"gradient of {name}"


@dataclass(frozen=True)
class Differentiation:
    inputs: tuple[Input, ...]
    cotangents: tuple[Input, ...]
    """In forward mode, these are the tangents."""
    steps: tuple[Step, ...]
    types: Types
    functions: tuple[Function, ...] = ()
    """The functions that wrap `program`, with the outermost last."""


def _names(tensors: Iterable[Input]) -> Names:
    return tuple(x.name for x in tensors)


def _like(tensors: Iterable[Input], prefix: str) -> tuple[Input, ...]:
    return tuple(Input(prefix + x.name, x.shape, precision=x.precision) for x in tensors)


def _with(types: Types, *more: Input) -> Types:
    return {**types, **{x.name: x for x in more}}


def observe_gradients(leaves: Iterable[Input], key: Callable[[str], str]) -> Iterator[Step]:
    for x in leaves:
        yield Action("read_gradient", (x.name,), (f"grad_{x.name}",))
        yield Observe(key(x.name), f"grad_{x.name}", "gradient", x.name)


def _reverse(inputs: Inputs, types: Types, observed: Names, used: Names) -> Differentiation:
    leaves = [x for x in inputs if x.differentiated]
    cotangents = _like((types[name] for name in used), cotangent_name(""))
    steps = (
        Call(PROGRAM, _names(inputs), observed),
        Backward(used, _names(cotangents)),
        *(Observe(name, name) for name in observed),
        *observe_gradients(leaves, gradient_key),
    )
    types = _with(types, *cotangents, *_like(leaves, "grad_"))
    return Differentiation(inputs, cotangents, steps, types)


def _reverse_twice(inputs: Inputs, types: Types, observed: Names, used: Names) -> Differentiation:
    """Differentiate the cotangents too, since a linear op has no other second derivative."""
    leaves = [x for x in inputs if x.differentiated]
    plain = _like((types[name] for name in used), cotangent_name(""))
    inner = tuple(replace(x, differentiated=True) for x in plain)
    firsts = _like(leaves, "first_grad_")
    outer = _like(firsts, cotangent_name(""))
    pairs = zip(leaves, firsts, strict=True)
    steps = (
        Call(PROGRAM, _names(inputs), observed),
        Grad(used, _names(inner), _names(leaves), _names(firsts), fills=True),
        Backward(_names(firsts), _names(outer)),
        *(Observe(name, name) for name in observed),
        *(Observe(gradient_key(x.name), first.name, "gradient", x.name) for x, first in pairs),
        *observe_gradients([*leaves, *inner], lambda name: f"{SECOND_ORDER} {gradient_key(name)}"),
    )
    types = _with(types, *inner, *firsts, *outer, *_like([*leaves, *inner], "grad_"))
    return Differentiation(inputs, (*inner, *outer), steps, types)


def _forward(
    order: int, inputs: Inputs, types: Types, observed: Names, used: Names
) -> Differentiation:
    """Wrap each order around the previous one, so that a compiler sees the whole derivative."""
    moved = [x for x in inputs if x.differentiated]
    functions: list[Function] = []
    tangents: tuple[Input, ...] = ()
    inner, results = PROGRAM, observed
    for prefix in ("tangent_", "tangent2_")[:order]:
        given, arguments = _like(moved, prefix), _names((*inputs, *tangents))
        pushed = _like((types[name] for name in results), prefix)
        tangents, results = (*tangents, *given), (*results, *_names(pushed))
        types = _with(types, *given, *pushed)
        step = Jvp(inner, arguments, _names(moved), _names(given), results)
        inner = f"pushed{len(functions) + 1}"
        functions.append(Function(inner, _names((*inputs, *tangents)), (step,), results, types))
    keys = {"tangent_": "tangent of", "tangent2_tangent_": f"{SECOND_ORDER} tangent of"}
    steps: tuple[Step, ...] = (
        Call(inner, _names((*inputs, *tangents)), results),
        *(Observe(name, name) for name in observed),
        *(
            Observe(f"{key} {name}", prefix + name, "tangent", name)
            for prefix, key in list(keys.items())[:order]
            for name in used
        ),
    )
    constant = tuple(replace(x, differentiated=False) for x in inputs)
    return Differentiation(constant, tangents, steps, types, tuple(functions))


DIFFERENTIATIONS: Mapping[Derivative, Callable[..., Differentiation]] = {
    Derivative.REVERSE: _reverse,
    Derivative.REVERSE_TWICE: _reverse_twice,
    Derivative.FORWARD: partial(_forward, 1),
    Derivative.FORWARD_TWICE: partial(_forward, 2),
}
