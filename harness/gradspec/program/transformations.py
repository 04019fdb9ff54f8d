"""Build the steps for a stack of transformations of the function `program`.

Each transformation defines a function that calls the previous one. It returns the new derivatives
first, for the next transformation to act on, and then all that the previous function returned.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gradspec.program.differentiation import (
    ORDER_PREFIXES,
    Differentiation,
    Inputs,
    Types,
    cotangent_name,
    gradient_key,
    names_of,
)
from gradspec.program.ir import unused_name
from gradspec.program.limits.sizes import check_shape
from gradspec.program.script import PROGRAM
from gradspec.program.stacked import with_axis
from gradspec.program.steps import (
    Call,
    Function,
    Jacobians,
    Jvp,
    Names,
    Observe,
    Pullback,
    Step,
    Vmap,
)
from gradspec.program.usage import FORWARD_STEPS, REVERSE_STEPS, Batch, Usage


class _Active(NamedTuple):
    """A result that the next transformation differentiates."""

    name: str
    subject: str
    """What a key calls it, such as "the gradient of x"."""
    of: str


def transformed(
    inputs: Inputs, types: Types, observed: Names, used: Names, usage: Usage
) -> Differentiation:
    """`observed` must begin with `used`. Raises ValueError if the usage contradicts itself."""
    steps = usage.derivative.steps
    if steps.count("vmap") != len(usage.batches):
        raise ValueError(f"{usage.derivative} needs {steps.count('vmap')} batches")
    stack, batches = _Stack(inputs, types, observed, used, usage), iter(usage.batches)
    if stack.on_tape:
        _check_for_the_tape(usage)
    for step in steps:
        if step == "vmap":
            stack.vmap(next(batches))
        elif step == "reverse":
            stack.pullback()
        elif step == "forward":
            stack.jvp()
        else:
            stack.jacobians(is_forward=step == "jacfwd")
    return stack.differentiation()


def _check_for_the_tape(usage: Usage) -> None:
    """A tape and dual tensors cannot be stacked as freely as functions can."""
    steps, batches = usage.derivative.steps, iter(usage.batches)
    if sum(step in FORWARD_STEPS for step in steps) > 1:
        raise ValueError("dual tensors have only one level")
    if {"jacrev", "jacfwd"}.intersection(steps[:-1]):
        raise ValueError("on a tape, only the outermost transformation can be a Jacobian")
    for position in (n for n, step in enumerate(steps) if step == "vmap"):
        if next(batches).inputs and set(steps[:position]) - {"vmap"}:
            raise ValueError(
                "on a tape, only the cotangents or tangents of a derivative are mapped"
            )


class _Stack:
    def __init__(
        self, inputs: Inputs, types: Types, observed: Names, used: Names, usage: Usage
    ) -> None:
        self.usage, self.on_tape = usage, usage.interface == "tape"
        self.inputs, self.seeds = names_of(inputs), Names()
        self.types = {**types, **{x.name: x for x in inputs}}
        """The types as the outermost function so far sees them. `vmap` changes them."""
        self.function, self.results = PROGRAM, observed
        self.active = [_Active(name, name, name) for name in used]
        self.observes = [Observe(name, name) for name in observed]
        self.functions: list[Function] = []
        self.order = 0
        self.wanted = names_of(x for x in inputs if x.differentiated)
        self.cotangents = Names()
        """Those of a first derivative. A linear op has no second derivative but through them."""
        self.leaves = set(self.wanted)

    @property
    def parameters(self) -> Names:
        return (*self.inputs, *self.seeds)

    def new(self, wanted: str, like: str, shape: tuple[int, ...] | None = None) -> str:
        name, x = unused_name(wanted, self.types), self.types[like]
        self.types[name] = x.like(name, shape)
        check_shape(self.types[name].shape, name)
        return name

    def next_order(self, moves_cotangents: bool = True) -> tuple[Names, str]:
        """Return the arguments to differentiate by, and the order's suffix for names."""
        self.order += 1
        moved = (*self.wanted, *(self.cotangents if moves_cotangents else ()))
        self.leaves.update(moved)
        self.cotangents = ()
        return moved, str(self.order) if self.order > 1 else ""

    def require_real(self, names: Iterable[str], what: str) -> None:
        if any(self.types[name].is_complex for name in names):
            raise ValueError(f"frameworks define {what} only for real tensors")

    def add(self, step: Step, stem: str, seeds: Names, active: Sequence[_Active]) -> None:
        self.seeds = (*self.seeds, *seeds)
        self.active = list(active)
        self.results = tuple(dict.fromkeys([*(x.name for x in active), *self.results]))
        self.function = unused_name(f"{stem}{len(self.functions) + 1}", self.types)
        self.functions.append(
            Function(self.function, self.parameters, (step,), self.results, dict(self.types))
        )

    def observe(self, keys: Iterable[str], is_tangent: bool = False) -> None:
        self.observes += [
            Observe(
                ORDER_PREFIXES[self.order] + key,
                x.name,
                "tangent" if is_tangent else "derivative",
                x.of,
            )
            for key, x in zip(keys, self.active, strict=True)
        ]

    def pullback(self) -> None:
        moved, suffix = self.next_order()
        cotangents = tuple(self.new(cotangent_name(x.name), x.name) for x in self.active)
        active = [
            _Active(self.new(f"grad{suffix}_{x}", x), f"the gradient of {x}", x) for x in moved
        ]
        results = (*self.results, *(x.name for x in active))
        # A complex result has no weighted sum that both conventions differentiate alike.
        is_real = not any(self.types[x.name].is_complex for x in self.active)
        is_of_a_loss = self.usage.interface == "loss" and is_real
        step = Pullback(
            self.function, self.parameters, moved, cotangents, results, self.on_tape, is_of_a_loss
        )
        self.add(step, "vjp", cotangents, active)
        self.observe(map(gradient_key, moved))
        self.cotangents = cotangents if self.order == 1 else ()

    def jvp(self) -> None:
        moved, suffix = self.next_order()
        tangents = tuple(self.new(f"tangent{suffix}_{x}", x) for x in moved)
        pushed = {name: self.new(f"tangent{suffix}_{name}", name) for name in self.results}
        results = (*self.results, *pushed.values())
        step = Jvp(self.function, self.parameters, moved, tangents, results, self.on_tape)
        self.add(step, "pushed", tangents, [x._replace(name=pushed[x.name]) for x in self.active])
        self.observe((f"tangent of {x.subject}" for x in self.active), is_tangent=True)

    def jacobians(self, is_forward: bool) -> None:
        moved, _ = self.next_order(moves_cotangents=False)
        self.require_real([*moved, *(y.name for y in self.active)], "a Jacobian")

        def block(y: _Active, x: str) -> _Active:
            shape = (*self.types[y.name].shape, *self.types[x].shape)
            # A VJP has the dtype of the input, and a JVP that of the result.
            name = self.new(f"d{y.name}_d{x}", y.name if is_forward else x, shape)
            return _Active(name, f"{y.subject} by {x}", x)

        active = [block(y, x) for y in self.active for x in moved]
        results, count = (*self.results, *(x.name for x in active)), len(self.active)
        step = Jacobians(
            self.function, self.parameters, moved, count, results, is_forward, self.on_tape
        )
        self.add(step, "jacobian", (), active)
        self.observe(f"Jacobian of {x.subject}" for x in active)

    def vmap(self, batch: Batch) -> None:
        wanted = [batch.inputs.get(x) for x in self.inputs] + [batch.seeds] * len(self.seeds)
        axes = {
            name: min(axis, len(self.types[name].shape))
            for name, axis in zip(self.parameters, wanted, strict=True)
            if axis is not None
        }
        if not axes:
            raise ValueError("a vmap must map over something")
        if axes.keys() & self.results:
            raise ValueError("a vmap cannot return one of its inputs")
        mapped, result_axis = tuple(map(axes.get, self.parameters)), -batch.is_last_in_results
        step = Vmap(self.function, self.parameters, mapped, result_axis, self.results)
        axes |= {x: len(self.types[x].shape) if result_axis else 0 for x in self.results}
        self.types |= {x: with_axis(self.types[x], axis, batch.size) for x, axis in axes.items()}
        self.add(step, "vmap", (), self.active)

    def differentiation(self) -> Differentiation:
        # Only a tape needs to be told beforehand which tensors it will differentiate by.
        has_leaves = self.on_tape and set(self.usage.derivative.steps).intersection(REVERSE_STEPS)
        inputs, seeds = (
            tuple(
                replace(self.types[x], differentiated=bool(has_leaves) and x in self.leaves)
                for x in names
            )
            for names in (self.inputs, self.seeds)
        )
        steps: tuple[Step, ...] = (
            Call(self.function, self.parameters, self.results),
            *self.observes,
        )
        return Differentiation(inputs, seeds, steps, self.types, tuple(self.functions))
