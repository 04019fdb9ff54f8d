"""Stacks of transformations: the ones that people use, and random ones."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from gradspec.generate.chooser import Chooser
from gradspec.generate.extras.cost import is_truth_affordable
from gradspec.generate.extras.neighbours import (
    appended,
    float_outputs,
    with_input_like,
    with_output_replaced,
)
from gradspec.generate.extras.request import (
    Extra,
    Request,
    in_every_mode,
    unless_recomputed,
    when_compiled,
    when_recomputed,
)
from gradspec.generate.instances import DrawOptions
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Program
from gradspec.program.modes import Mode
from gradspec.program.usage import (
    FORWARD_STEPS,
    REVERSE_STEPS,
    Batch,
    Derivative,
    Interface,
    Transformation,
    Usage,
)

_IN_REVERSE: dict[Transformation, Transformation] = {"forward": "reverse", "jacfwd": "jacrev"}
_BY_DIRECTION = {"jacrev": "reverse", "jacfwd": "forward"}
"""What replaces a whole Jacobian, which frameworks define only for real tensors."""
_WITH_A_POWER = (1, 2)
"""The repetitions in which even a linear op gets the highest derivative."""
_BATCH_SIZES = (2, 2, 2, 3, 3, 3, 1)
_ELEMENTS_FOR_JACOBIANS = {1: 6, 2: 3, 3: 2}


@dataclass(frozen=True)
class Stack:
    """A derivative, with the way in which it is asked for. What it leaves open is drawn."""

    derivative: Derivative
    interface: Interface = "usual"
    maps_seeds_only: bool = False
    is_per_sample: bool = False
    """Whether the usual form maps the differentiated inputs, and shares all the others."""
    compiles_inside: bool = False
    recomputes_outside: bool = False
    is_flexible: bool = False
    """Whether a backend without forward mode or vmap gets the nearest stack that it has."""

    def within(self, missing: Collection[str]) -> "Stack":
        if not self.is_flexible:
            return self
        steps = [step for step in self.derivative.steps if step != "vmap" or step not in missing]
        if "forward" in missing:
            steps = [_IN_REVERSE.get(step, step) for step in steps]
        # A Hessian that is asked for by name must not become a plain second derivative.
        if "jacrev" in missing and self.interface != "usual":
            steps = ["reverse" if step == "jacrev" else step for step in steps]
        if "jacfwd" in missing and self.interface != "usual":
            steps = ["forward" if step == "jacfwd" else step for step in steps]
        return replace(self, derivative=Derivative.of(*steps))

    def __call__(self, request: Request) -> Structure:
        # A stack is drawn too seldom to leave the optional inputs to chance.
        is_whole = request.attempt < 2 and (request.repetition < 3 or request.choose.chance(50))
        options = DrawOptions(has_every_input=is_whole)
        program = request.instance(self.elements(request), options).program
        if self.derivative.is_second_order or request.choose.chance(30):
            program = _with_a_neighbour(program, request, self.derivative)
        return self.applied(request, program, Usage())

    def elements(self, request: Request) -> int:
        derivative = self.derivative
        usual = _ELEMENTS_FOR_JACOBIANS[derivative.order] if derivative.has_jacobian else 16
        return max(usual >> request.attempt, 2)

    def applied(self, request: Request, program: Program, usage: Usage) -> Structure:
        """Make a structure of the program, with this stack added to `usage`."""
        choose, derivative = request.choose, self.within(request.source.missing).derivative
        if any(x.is_complex for x in infer_types(program).values()) and self.is_flexible:
            derivative = Derivative.of(*(_BY_DIRECTION.get(x, x) for x in derivative.steps))
        steps = derivative.steps
        usage = replace(usage, derivative=derivative, interface=self.interface)
        if self.interface == "tape":
            # A compiler cannot trace a call of the tape, so it holds only the vmaps inside that.
            level = next(n for n, step in enumerate(steps) if step != "vmap")
            usage = replace(usage, compiled_at=level)
        elif self.compiles_inside:
            usage = replace(usage, compiled_at=choose.integer(0, len(steps) - 1))
        if self.recomputes_outside:
            last = max(n for n, step in enumerate(steps) if step in REVERSE_STEPS)
            usage = replace(usage, recomputed_at=choose.integer(min(last, 1), last))
        most = 4 if not derivative.has_jacobian else 1 if derivative.is_second_order else 2
        structure = request.structure(program, float_outputs(program), usage, most)
        if derivative.has_jacobian:
            structure = replace(structure, used=(choose.pick(structure.used),))
        positions = (n for n, step in enumerate(steps) if step == "vmap")
        batches = tuple(self.batch(request, structure, steps[:n]) for n in positions)
        structure = structure.used_as(replace(usage, batches=batches))
        if not is_truth_affordable(structure):
            request.refuse("the truth would take too long")
        # Compilers fail on strided inputs in forward mode whatever the op, which would mask it.
        is_usual = derivative.is_forward and not request.repetition
        return structure if is_usual else request.maybe_strided(structure)

    def batch(self, request: Request, structure: Structure, inside: Sequence[str]) -> Batch:
        choose, inputs = request.choose, structure.inputs
        size, has_seeds = choose.pick(_BATCH_SIZES), "reverse" in inside or "forward" in inside
        own = {x.name for x in structure.program.inputs}
        if self.is_per_sample and not request.repetition:
            mapped = (x.name for x in inputs if x.differentiated or x.name not in own)
            return Batch(max(size, 2), dict.fromkeys(mapped, 0))
        # PyTorch cannot put the axis last in a result that is not batched, which would mask the op.
        is_last = choose.chance(25) and bool(request.repetition or not has_seeds)
        is_on_tape = self.interface == "tape" and has_seeds
        if self.maps_seeds_only or is_on_tape:
            return Batch(size, {}, choose.pick((0, 0, 1, 2)), is_last)
        chosen = inputs if choose.chance(30) else choose.subset(inputs)
        axes = {x.name: choose.integer(0, len(x.shape)) for x in chosen}
        seeds = choose.integer(0, 2) if has_seeds and choose.chance(50) else None
        return Batch(size, axes, seeds, is_last)


def _with_a_neighbour(program: Program, request: Request, derivative: Derivative) -> Program:
    """Weigh an output by a constant, or raise it to a power, or leave it.

    A power gives a linear op higher derivatives, and any op a cotangent that depends on its input.
    A constant has a tangent of zero, which frameworks keep symbolic and treat apart.
    """
    choose, output = request.choose, request.choose.pick(float_outputs(program))
    kind = choose.pick(("weighed", "weighed", "squared", "left"))
    if derivative.nests(FORWARD_STEPS, FORWARD_STEPS) and not request.repetition:
        kind = "weighed"
    elif derivative.nests(REVERSE_STEPS, FORWARD_STEPS) and not request.repetition:
        kind = "squared"  # The tangent of a linear op does not depend on its input.
    elif derivative.is_second_order and request.repetition in _WITH_A_POWER:
        kind = "cubed" if derivative.order > 2 else "squared"
    if kind == "left":
        return program
    factor = output
    if kind == "cubed":
        program, factor = appended(program, "multiply", (output, output), "squared")
    if kind == "weighed":
        shape = infer_types(program)[output].shape or (2,)
        program, factor = with_input_like(program, output, "factor", False, shape)
    program, result = appended(program, "multiply", (output, factor), kind)
    return with_output_replaced(program, output, result)


def random_stack(choose: Chooser, most_steps: int = 4) -> Stack:
    steps = [choose.pick(("reverse", "reverse", "forward")) for _ in range(choose.integer(1, 3))]
    steps = steps[:most_steps]
    if len(steps) < 3 and choose.chance(25):
        place = choose.integer(0, len(steps) - 1)
        steps[place] = "jacrev" if steps[place] == "reverse" else "jacfwd"
    for _ in range(2):
        if len(steps) < most_steps and choose.chance(60 if len(steps) < 2 else 35):
            steps.insert(choose.integer(0, len(steps)), "vmap")
    fits_a_tape = sum(step in FORWARD_STEPS for step in steps) < 2
    fits_a_tape &= {"jacrev", "jacfwd"}.isdisjoint(steps[:-1])
    interfaces: list[Interface] = ["functions", "loss", "tape" if fits_a_tape else "functions"]
    return Stack(Derivative.of(*steps), choose.pick(interfaces), is_flexible=True)


def _random(request: Request) -> Structure:
    return random_stack(request.choose, max(4 - request.attempt, 2))(request)


def _compiled_inside(request: Request) -> Structure:
    return replace(random_stack(request.choose, 3), compiles_inside=True)(request)


def _recomputed_outside(request: Request) -> Structure:
    choose = request.choose
    inner = choose.pick(("reverse", "reverse", "forward", "vmap"))
    interface: Interface = choose.pick(("tape", "tape", "functions"))
    derivative = Derivative.of(inner, "reverse")
    return Stack(derivative, interface, recomputes_outside=True, is_flexible=True)(request)


def _named(
    name: str,
    derivative: str,
    interface: Interface = "usual",
    suits: Callable[[Mode], bool] = in_every_mode,
    **options: bool,
) -> Extra:
    return Extra(name, Stack(Derivative(derivative), interface, **options), suits)


EXTRAS = (
    _named("per-sample gradients", "vmap over reverse", "loss", is_per_sample=True),
    _named("forward over reverse", "forward over reverse"),
    _named("third order", "reverse over reverse over reverse", "tape"),
    _named("dual tensors", "forward", "tape", unless_recomputed),
    _named("Hessian", "jacfwd over jacrev", is_flexible=True),
    _named("gradient of a vmap", "reverse over vmap", "tape"),
    Extra("random stack", _random),
    _named("batched cotangents", "vmap over reverse", "tape", maps_seeds_only=True),
    _named("reverse over forward", "reverse over forward"),
    _named("Hessian in forward mode", "jacfwd over jacfwd", suits=unless_recomputed),
    _named("vmap of a VJP", "vmap over reverse"),
    Extra("compiler inside a stack", _compiled_inside, when_compiled),
    _named("batched Hessian", "vmap over jacfwd over jacrev", is_per_sample=True),
    _named("Jacobian", "jacrev", "tape"),
    Extra("checkpoint around a transformation", _recomputed_outside, when_recomputed),
    _named("vmap of a JVP", "vmap over forward", suits=unless_recomputed),
)
