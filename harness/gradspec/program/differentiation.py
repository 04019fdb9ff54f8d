"""Build the steps that differentiate the function `program` by a backward pass.

Every other derivative is a stack of transformations: see `program/transformations.py`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from gradspec.program.ir import Input
from gradspec.program.script import PROGRAM
from gradspec.program.steps import Action, Backward, Call, Function, Grad, Names, Observe, Step

Types = Mapping[str, Input]
Inputs = tuple[Input, ...]
SECOND_ORDER = "second-order"
"""The prefix of the keys of second derivatives."""
ORDER_PREFIXES = {1: "", 2: f"{SECOND_ORDER} ", 3: "third-order "}


def cotangent_name(output: str) -> str:
    return f"g_{output}"


def gradient_key(name: str) -> str:
    return f"gradient of {name}"


@dataclass(frozen=True)
class Differentiation:
    inputs: tuple[Input, ...]
    cotangents: tuple[Input, ...]
    """The cotangents and the tangents."""
    steps: tuple[Step, ...]
    types: Types
    functions: tuple[Function, ...] = ()
    """A function for each transformation of `program`, with the outermost last."""


def names_of(tensors: Iterable[Input]) -> Names:
    return tuple(x.name for x in tensors)


def like(tensors: Iterable[Input], prefix: str) -> tuple[Input, ...]:
    return tuple(x.like(prefix + x.name) for x in tensors)


def _with(types: Types, *more: Input) -> Types:
    return {**types, **{x.name: x for x in more}}


def observe_gradients(leaves: Iterable[Input], key: Callable[[str], str]) -> Iterator[Step]:
    for x in leaves:
        yield Action("read_gradient", (x.name,), (f"grad_{x.name}",))
        yield Observe(key(x.name), f"grad_{x.name}", "gradient", x.name)


def reverse(inputs: Inputs, types: Types, observed: Names, used: Names) -> Differentiation:
    leaves = [x for x in inputs if x.differentiated]
    cotangents = like((types[name] for name in used), cotangent_name(""))
    steps = (
        Call(PROGRAM, names_of(inputs), observed),
        Backward(used, names_of(cotangents)),
        *(Observe(name, name) for name in observed),
        *observe_gradients(leaves, gradient_key),
    )
    types = _with(types, *cotangents, *like(leaves, "grad_"))
    return Differentiation(inputs, cotangents, steps, types)


def reverse_for_some(inputs: Inputs, types: Types, observed: Names, used: Names) -> Differentiation:
    """Ask for the gradients of the differentiated inputs by name, since others require one too."""
    leaves = [x for x in inputs if x.differentiated]
    cotangents = like((types[name] for name in used), cotangent_name(""))
    found = like(leaves, "grad_")
    steps: tuple[Step, ...] = (
        Call(PROGRAM, names_of(inputs), observed),
        Grad(used, names_of(cotangents), names_of(leaves), names_of(found), True, is_last=True),
        *(Observe(name, name) for name in observed),
        *(Observe(gradient_key(x.name), f"grad_{x.name}", "gradient", x.name) for x in leaves),
    )
    return Differentiation(inputs, cotangents, steps, _with(types, *cotangents, *found))


def reverse_twice(inputs: Inputs, types: Types, observed: Names, used: Names) -> Differentiation:
    """Differentiate the cotangents too, since a linear op has no other second derivative."""
    leaves = [x for x in inputs if x.differentiated]
    plain = like((types[name] for name in used), cotangent_name(""))
    inner = tuple(replace(x, differentiated=True) for x in plain)
    firsts = like(leaves, "first_grad_")
    outer = like(firsts, cotangent_name(""))
    pairs = zip(leaves, firsts, strict=True)
    steps = (
        Call(PROGRAM, names_of(inputs), observed),
        Grad(used, names_of(inner), names_of(leaves), names_of(firsts), fills=True),
        Backward(names_of(firsts), names_of(outer)),
        *(Observe(name, name) for name in observed),
        *(Observe(gradient_key(x.name), first.name, "gradient", x.name) for x, first in pairs),
        *observe_gradients([*leaves, *inner], lambda name: f"{SECOND_ORDER} {gradient_key(name)}"),
    )
    types = _with(types, *inner, *firsts, *outer, *like([*leaves, *inner], "grad_"))
    return Differentiation(inputs, (*inner, *outer), steps, types)
